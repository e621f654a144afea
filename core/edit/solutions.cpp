#include "core/edit/solutions.h"

#include <algorithm>

#include "core/format/moves/moves.h"
#include "core/model/rules.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kBestTitle = "Solution by Sokoscope";
constexpr std::string_view kBestMovesTitle = "Solution by Sokoscope, best moves";
constexpr std::string_view kBestPushesTitle = "Solution by Sokoscope, best pushes";

bool has_fewer_moves(std::string_view lurd, std::string_view other) {
  return other.empty() ||
         std::pair(lurd.size(), count_pushes(lurd)) < std::pair(other.size(), count_pushes(other));
}

bool has_fewer_pushes(std::string_view lurd, std::string_view other) {
  return other.empty() ||
         std::pair(count_pushes(lurd), lurd.size()) < std::pair(count_pushes(other), other.size());
}

}  // namespace

int count_pushes(std::string_view lurd) {
  return static_cast<int>(std::ranges::count_if(lurd, [](char c) { return c != lower_case(c); }));
}

void BestSolutions::offer(const std::string& solution) {
  if (solution.empty()) return;
  if (has_fewer_moves(solution, by_moves)) by_moves = solution;
  if (has_fewer_pushes(solution, by_pushes)) by_pushes = solution;
}

void BestSolutions::offer(const Grid& grid, const MoveList& list) {
  const Board board(grid);
  const std::optional<Position> start = board.position_of(grid);
  const Result<ParsedMoves> parsed = parse_moves(list);
  if (!start || !parsed) return;
  if (const Playback played = play(board, *start, parsed->moves); played.solved) offer(played.lurd);
}

MoveList list_to_store(std::string title, std::string_view lurd) {
  constexpr std::size_t kLineLength = 70;
  MoveList list{std::move(title)};
  for (std::size_t at = 0; at < lurd.size(); at += kLineLength) {
    append_line(list.text, lurd.substr(at, kLineLength));
  }
  return list;
}

bool is_stored_best(const MoveList& list) {
  return list.title == kBestTitle || list.title == kBestMovesTitle ||
         list.title == kBestPushesTitle;
}

Level with_best_solutions(Level level, const BestSolutions& best) {
  if (best.empty()) return level;
  BestSolutions authors;
  BestSolutions ours;  // what is stored goes first, and so stays unless it is beaten
  for (const MoveList& list : level.lists) {
    if (list.is_solution()) (is_stored_best(list) ? ours : authors).offer(level.grid, list);
  }
  ours.offer(best.by_moves);
  ours.offer(best.by_pushes);

  std::vector<MoveList> wanted;
  const auto want = [&](std::string_view title, const std::string& lurd) {
    wanted.push_back(list_to_store(std::string(title), lurd));
  };
  const bool beats_moves = has_fewer_moves(ours.by_moves, authors.by_moves);
  const bool beats_pushes = has_fewer_pushes(ours.by_pushes, authors.by_pushes);
  if (beats_moves && beats_pushes && !has_fewer_pushes(ours.by_pushes, ours.by_moves)) {
    want(kBestTitle, ours.by_moves);
  } else {
    if (beats_moves) want(kBestMovesTitle, ours.by_moves);
    if (beats_pushes) want(kBestPushesTitle, ours.by_pushes);
  }

  std::vector<MoveList> lists;
  auto next = wanted.begin();
  for (MoveList& list : level.lists) {
    if (!is_stored_best(list)) {
      lists.push_back(std::move(list));
    } else if (next != wanted.end()) {
      next->notes = std::move(list.notes);
      lists.push_back(std::move(*next++));
    } else if (!list.notes.empty()) {  // which somebody else wrote
      append_line(lists.empty() ? level.notes : lists.back().notes, list.notes);
    }
  }
  std::move(next, wanted.end(), std::back_inserter(lists));
  level.lists = std::move(lists);
  return level;
}

}  // namespace sokoscope
