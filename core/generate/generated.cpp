#include "core/generate/generated.h"

#include "core/model/rules.h"
#include "core/solver/optimize.h"

namespace sokoscope {
namespace {

constexpr std::uint64_t kNodesForShortening = 20'000;

}  // namespace

Generated finished(const PulledStart& start, const KeepGoing& keep_going) {
  const Board board(start.grid);
  const Position position = board.position_of(start.grid).value();
  Generated level{.grid = start.grid,
                  .solution = moves_for(board, position, start.pushes).value(),
                  .is_fewest = start.is_fewest,
                  .difficulty = difficulty_of(start.grid, keep_going)};
  if (!start.is_fewest) {
    const SolverLimits limits{.nodes = kNodesForShortening};
    level.solution =
        optimize(board, position, level.solution, limits, Objective::FewestPushes).value().solution;
  }
  level.pushes = play(board, position, level.solution).pushes;
  level.is_fewest = level.pushes == start.least_pushes || start.is_fewest ||
                    (level.difficulty && level.pushes == level.difficulty->fewest_pushes);
  return level;
}

bool is_easier(const Generated& a, const Generated& b) {
  const auto rank = [](const Generated& level) {
    return std::pair(level.difficulty ? level.difficulty->figure : 0, level.pushes);
  };
  return rank(a) < rank(b);
}

}  // namespace sokoscope
