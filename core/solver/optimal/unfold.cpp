#include "core/solver/optimal/unfold.h"

#include <algorithm>
#include <iterator>
#include <optional>

#include "core/solver/tidy/trial.h"

namespace sokoscope {
namespace {

std::optional<Push> push_between(const Layout& area, Key before, Key after) {
  std::vector<Square> changed;
  std::ranges::set_difference(boxes_of(before), boxes_of(after), std::back_inserter(changed));
  std::ranges::set_difference(boxes_of(after), boxes_of(before), std::back_inserter(changed));
  for (int direction = 0; direction < 4 && changed.size() == 2; ++direction) {
    if (changed[0] + area.offset(direction) == changed[1]) return Push{changed[0], direction};
  }
  return std::nullopt;
}

}  // namespace

Pushes unfold(const Task& task, const Symmetries& symmetries,
              const std::vector<std::vector<Square>>& positions, Objective objective) {
  // The solution is already proven, so a time or node limit must not interrupt this.
  const SolverLimits no_limits;
  Budget unlimited(no_limits);
  Trial trial(task, unlimited);
  std::vector<Square> before = task.boxes;
  before.push_back(task.player);
  std::vector<Square> image;
  for (const std::vector<Square>& position : positions) {
    const std::size_t played = trial.played().size();
    std::optional<Push> chosen;
    int fewest_moves = kNoWay;
    for (const Symmetries::Map& map : symmetries.maps()) {
      Symmetries::write_image(map, position, image);
      const std::optional<Push> push = push_between(task.area, before, image);
      if (!push || !trial.play(std::span(&*push, 1))) continue;
      const int walk = trial.router().distance(trial.player(), image.back());
      const bool is_there = objective == Objective::FewestMoves ? walk == 0 : walk != kNoWay;
      if (is_there && trial.moves() < fewest_moves) {
        fewest_moves = trial.moves();
        chosen = push;
      }
      trial.rewind(played);
    }
    trial.play(std::span(&chosen.value(), 1));
    move_box(before, chosen->box, trial.end_of(*chosen));
  }
  return trial.played();
}

}  // namespace sokoscope
