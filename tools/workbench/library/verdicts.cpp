#include "tools/workbench/library/verdicts.h"

#include <tuple>

#include "core/analysis/reach.h"
#include "core/model/region.h"
#include "core/model/rules.h"

namespace sokoscope {
namespace {

int size_of_play_area(const Grid& grid) {
  const Board board(grid);
  const std::optional<Position> start = board.position_of(grid);
  return start ? play_area(board, start->player).size() : 0;
}

/// Saving crops a level's empty margins. They matter only if the player can walk into them.
Grid without_idle_margins(const Grid& grid) {
  Grid tight = cropped(grid);
  return tight == grid || size_of_play_area(tight) == size_of_play_area(grid) ? tight : grid;
}

bool is_better(const BoardVerdict& verdict, const BoardVerdict& known) {
  if (known.status != Status::Solved) return verdict.status && !known.is_proven();
  return verdict.status == Status::Solved && std::tuple(verdict.pushes, verdict.solution.size()) <
                                                 std::tuple(known.pushes, known.solution.size());
}

}  // namespace

BoardVerdict verdict_of(const LevelResult& result, Objective objective) {
  const bool is_fewest = result.status == Status::Solved && objective == Objective::FewestPushes;
  return {result.status, result.solution, result.pushes, is_fewest, result.reason};
}

BoardVerdict verdict_of(const Grid& grid, const Moves& moves) {
  const Board board(grid);
  const std::optional<Position> start = board.position_of(grid);
  if (!start) return {};
  Playback played = play(board, *start, moves);
  if (!played.solved || played.illegal) return {};
  return {Status::Solved, std::move(played.lurd), played.pushes};
}

std::string unknown_because(const Level& level) {
  return "Unknown whether this level can be solved: " + level.source.doubts.front().message + ".";
}

BoardVerdict& Verdicts::entry_of(const Grid& grid) { return by_board_[without_idle_margins(grid)]; }

void Verdicts::learn(const Grid& grid, const BoardVerdict& verdict) {
  BoardVerdict& known = entry_of(grid);
  const bool is_fewest = known.has_fewest_pushes || verdict.has_fewest_pushes;
  const std::shared_ptr<const BoardReview> review = verdict.review ? verdict.review : known.review;
  if (is_better(verdict, known)) known = verdict;
  known.review = review;
  known.has_fewest_pushes = is_fewest;
  ++revision_;
}

}  // namespace sokoscope
