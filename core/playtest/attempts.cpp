#include "core/playtest/attempts.h"

#include <algorithm>
#include <map>

#include "core/format/moves.h"
#include "core/model/rules.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::size_t moves_made(const Attempt& attempt) {
  std::size_t count = 0;
  for (const AttemptLine& line : attempt.lines) count += line.moves.size() - line.first_own_move;
  return count;
}

int shared_moves(const Moves& a, const Moves& b) {
  return static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
}

class AttemptCollector {
 public:
  AttemptCollector(const Board& board, const Position& start, int first_list)
      : board_(board), start_(start), next_list_(first_list) {}

  void add(const PlayRecord& record) {
    const std::span<const MoveList> lists = record.lists;
    const auto starts_attempt = [&](const MoveList& list) {
      return record.is_from_page && !contains_any_case(list.title, "undone");
    };
    for (auto first = lists.begin(); first != lists.end();) {
      const auto last = std::find_if(first + 1, lists.end(), starts_attempt);
      keep(attempt_of(record, {first, last}), first->title);
      first = last;
    }
  }

  std::vector<Attempt> attempts() && {
    std::ranges::stable_sort(attempts_, is_naturally_before, &Attempt::tester);
    for (std::size_t at = 0; at < attempts_.size(); ++at) {
      const bool follows = at > 0 && attempts_[at - 1].tester == attempts_[at].tester;
      attempts_[at].number = follows ? attempts_[at - 1].number + 1 : 1;
    }
    return std::move(attempts_);
  }

 private:
  Attempt attempt_of(const PlayRecord& record, std::span<const MoveList> lists) {
    Attempt attempt{.tester = record.tester};
    for (const MoveList& list : lists) {
      const int index = next_list_++;
      Result<ParsedMoves> parsed = parse_moves(list);
      if (!parsed) continue;
      const Playback played = play(board_, start_, parsed->moves);
      if (played.illegal) continue;
      // The page marks with a `*` how far a line was undone.
      const int first_own = record.is_from_page ? parsed->current.value_or(0) : 0;
      attempt.lines.push_back({index, std::move(parsed->moves), first_own, {}, played.solved});
      if (attempt.lines.size() == 1 || (played.solved && !attempt.is_won)) {
        std::swap(attempt.lines.front(), attempt.lines.back());
        attempt.is_won = played.solved;
        attempt.pushes = played.pushes;
      }
    }
    if (attempt.lines.empty()) return attempt;
    attempt.lines[0].first_own_move = 0;
    for (std::size_t at = 1; at < attempt.lines.size() && !record.is_from_page; ++at) {
      attempt.lines[at].first_own_move =
          shared_moves(attempt.lines[at].moves, attempt.lines[0].moves);
    }
    return attempt;
  }

  /// The page titles an attempt with the time at which it was begun. Of two saves of one attempt,
  /// the later has the more moves.
  void keep(Attempt attempt, const std::string& title) {
    if (attempt.lines.empty()) return;
    if (contains_any_case(title, "begun")) {
      const auto [known, is_new] = by_title_.try_emplace({attempt.tester, title}, attempts_.size());
      if (!is_new) {
        Attempt& earlier = attempts_[known->second];
        const auto progress = [](const Attempt& each) {
          return std::pair(moves_made(each), each.lines.size());
        };
        if (progress(attempt) > progress(earlier)) earlier = std::move(attempt);
        return;
      }
    }
    attempts_.push_back(std::move(attempt));
  }

  const Board& board_;
  const Position& start_;
  int next_list_;
  std::vector<Attempt> attempts_;
  std::map<std::pair<std::string, std::string>, std::size_t> by_title_;
};

}  // namespace

std::string_view name_of(AttemptOutcome outcome) {
  if (outcome == AttemptOutcome::Won) return "won";
  return outcome == AttemptOutcome::Lost ? "lost" : "given up";
}

AttemptOutcome Attempt::outcome() const {
  if (is_won) return AttemptOutcome::Won;
  return lines.front().loss ? AttemptOutcome::Lost : AttemptOutcome::GivenUp;
}

std::vector<Attempt> attempts_of(const Grid& grid, std::span<const PlayRecord> records,
                                 int first_list) {
  if (records.empty()) return {};
  const Board board(grid);
  const std::optional<Position> start = board.position_of(grid);
  if (!start) return {};
  AttemptCollector collector(board, *start, first_list);
  for (const PlayRecord& record : records) collector.add(record);
  return std::move(collector).attempts();
}

PlayCount count_plays(std::span<const Attempt> attempts) {
  return {static_cast<int>(attempts.size()),
          static_cast<int>(std::ranges::count(attempts, true, &Attempt::is_won))};
}

std::vector<int> visits_of(const Grid& grid, std::span<const Attempt> attempts) {
  std::vector<int> visits(grid.cells().size());
  if (attempts.empty()) return visits;
  const Cell start = grid.find(kPlayer).front();
  for (const Attempt& attempt : attempts) {
    ++visits[grid.index_of(start)];
    for (const AttemptLine& line : attempt.lines) {
      Cell player = start;
      for (int move = 0; move < std::ssize(line.moves); ++move) {
        player = neighbour(player, line.moves[move]);
        if (move >= line.first_own_move) ++visits[grid.index_of(player)];
      }
    }
  }
  return visits;
}

}  // namespace sokoscope
