#include "core/generate/new_level.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "core/generate/room_maker.h"
#include "core/solver/solver.h"

namespace sokoscope {
namespace {

constexpr int kNodesForRoom = 24'000;

/// The first rooms get fewer nodes, so that even a short run has tried several.
constexpr int kNodesForFirstRoom = 4'000;

/// Nodes charged for each room, so that a node limit also ends a run of rooms in which no box can
/// be pulled.
constexpr int kNodesForSettingUp = 20;

/// The most random rooms to choose from, before the best is changed.
constexpr int kRoomsToStartFrom = 100;

/// A change that lowers the score by up to this much is still kept, so that hill climbing can
/// escape a local maximum.
constexpr int kTolerance = 10;

/// If a change lowers a room's promise (see PulledStart) by more than this, it is dropped without
/// running the solver.
constexpr int kMostLostPromise = 14;

/// The score for each doubling of the solver's nodes.
constexpr int kDoublingWeight = 22;
constexpr std::uint64_t kNodesForward = 16'000;

/// The doublings that are assumed where the room is too large for either search to finish.
constexpr int kDoublingsOfLargeRoom = 9;

/// The score that is lost for each point of difficulty, and each push, by which a level misses.
constexpr int kMissedPointWeight = 50;
constexpr int kMissedPushWeight = 50;

/// A level whose difficulty is this near to the aim ends the search.
constexpr double kNearEnough = 0.15;

constexpr int kRoomsBeforeRestart = 600;
constexpr int kRoomsBeforeGivingUp = 6'000;

/// How many rooms in a row may fail to beat the best level. A small order has few rooms, so a long
/// search would be slow for nothing, and would lead every seed to the same few levels.
int patience_for(const LevelOrder& order) {
  constexpr int kLeastPatience = 40;
  constexpr int kSquaredSizeForRoom = 24;
  const std::int64_t size = std::int64_t{order.width - 2} * (order.height - 2) * order.boxes;
  return static_cast<int>(std::clamp<std::int64_t>(size * size / kSquaredSizeForRoom,
                                                   kLeastPatience, kRoomsBeforeGivingUp));
}

/// The score of a level. Its promise alone favours long corridors, in which there is nothing to
/// decide. So the score also counts the positions that the solver looks at to prove the fewest
/// pushes.
int score_of(const PulledStart& start, NodeMeter& meter) {
  if (!start.is_fewest) return start.promise + kDoublingWeight * kDoublingsOfLargeRoom;
  const Board board(start.grid);
  const std::uint64_t visited = solve(board, board.position_of(start.grid).value(),
                                      {.nodes = kNodesForward}, Objective::FewestPushes)
                                    .nodes;
  meter.spend(visited);
  // A logarithm in whole numbers, so that every machine agrees.
  const int doublings = static_cast<int>(std::bit_width(visited | 1)) - 1;
  return start.promise + kDoublingWeight * doublings +
         static_cast<int>(kDoublingWeight * visited >> doublings);
}

/// A room with the start that suits the order best.
struct Candidate {
  Grid room;
  PulledStart start;
  int score = 0;
  bool is_in_range = true;
  bool is_near_enough = false;
};

class RoomClimb {
 public:
  RoomClimb(const LevelOrder& order, std::uint64_t seed, const GeneratorLimits& limits,
            double share)
      : order_(order), maker_(order, seed), limits_(limits), meter_(limits) {
    if (order.difficulty) aim_ = order.difficulty->at(share);
    if (!order.pushes) return;
    const double pushes = order.difficulty ? order.pushes->most : order.pushes->at(share);
    most_pushes_ = std::max(order.boxes, static_cast<int>(std::lround(pushes)));
  }

  std::optional<PulledStart> run(const std::function<bool(const Grid&)>& is_wanted) && {
    const int patience = patience_for(order_);
    const int first_rooms = std::min(kRoomsToStartFrom, patience / 4);
    std::optional<PulledStart> best;
    int best_score = 0;
    int rooms_since_best = 0;
    for (int rooms = 0; !meter_.is_spent(); ++rooms) {
      // An aim is worth a longer search, as the first to reach it ends that.
      if (++rooms_since_best >= (best && !aim_ ? patience : kRoomsBeforeGivingUp)) break;
      meter_.spend(kNodesForSettingUp);
      if (rooms_since_best % std::min(kRoomsBeforeRestart, patience) == 0)
        restart(best.has_value());
      const bool is_climbing = ++rooms_in_climb_ > first_rooms && current_;
      std::optional<Grid> room =
          is_climbing ? maker_.changed(current_->room) : maker_.random_room();
      if (!room || !tried_.emplace(room->cells().begin(), room->cells().end()).second) continue;
      std::optional<Candidate> found =
          judge(*room, {.most_nodes = rooms < first_rooms ? kNodesForFirstRoom : kNodesForRoom,
                        .most_pushes = most_pushes_,
                        .must_exhaust = is_climbing && current_->start.is_fewest});
      if (!found) continue;
      if (found->is_in_range && (!best || found->score > best_score) &&
          (!is_wanted || is_wanted(found->start.grid))) {
        best = found->start;
        best_score = found->score;
        rooms_since_best = 0;
        if (found->is_near_enough) break;
      }
      if (!current_ || found->score >= current_->score - kTolerance) current_ = std::move(found);
    }
    return best;
  }

 private:
  void restart(bool has_level) {
    current_.reset();
    tried_.clear();
    rooms_in_climb_ = 0;
    // The levels with so few pushes may all be taken.
    if (!has_level && most_pushes_ && *most_pushes_ < order_.pushes->most) ++*most_pushes_;
  }

  std::optional<Candidate> judge(const Grid& room, const PullRequest& request) {
    std::vector<PulledStart> starts = hardest_starts(room, request, meter_);
    if (starts.empty() ||
        (current_ && starts[0].promise < current_->start.promise - kMostLostPromise))
      return std::nullopt;
    Candidate found{room, std::move(starts[0])};
    if (aim_ && !approach_aim(found, request)) return std::nullopt;
    if (!aim_) found.score = score_of(found.start, meter_);
    if (order_.pushes) {
      const int wanted = aim_ ? static_cast<int>(order_.pushes->least) : *most_pushes_;
      found.score -= kMissedPushWeight * std::max(0, wanted - found.start.least_pushes);
      found.is_in_range &= order_.pushes->holds(found.start.least_pushes);
    }
    return found;
  }

  /// Scores by difficulty. While the start is too hard, it takes one with fewer pushes. False where
  /// it cannot be rated.
  bool approach_aim(Candidate& found, PullRequest request) {
    const int least =
        std::max(order_.boxes, order_.pushes ? static_cast<int>(order_.pushes->least) : 1);
    for (;;) {
      const std::optional<Difficulty> difficulty =
          difficulty_of(found.start.grid, limits_.keep_going);
      if (!difficulty) return false;
      meter_.spend_work(difficulty->work);
      const double miss = difficulty->figure - *aim_;
      found.score = -static_cast<int>(kMissedPointWeight * std::abs(miss));
      found.is_in_range = order_.difficulty->holds(difficulty->figure);
      found.is_near_enough = std::abs(miss) <= kNearEnough;
      const int pushes = found.start.least_pushes;
      const bool is_too_hard = miss > kNearEnough || (miss > 0 && !found.is_in_range);
      if (!is_too_hard || pushes <= least || meter_.is_spent()) return true;
      request.most_pushes = std::max(least, static_cast<int>(pushes * *aim_ / difficulty->figure));
      std::vector<PulledStart> easier = hardest_starts(found.room, request, meter_);
      if (easier.empty()) return true;
      found.start = std::move(easier[0]);
    }
  }

  const LevelOrder& order_;
  RoomMaker maker_;
  const GeneratorLimits& limits_;
  NodeMeter meter_;
  std::optional<double> aim_;  ///< of difficulty
  std::optional<int> most_pushes_;
  std::optional<Candidate> current_;
  std::set<std::vector<Flags>> tried_;
  int rooms_in_climb_ = 0;
};

}  // namespace

std::optional<PulledStart> new_level(const LevelOrder& order, std::uint64_t seed,
                                     const GeneratorLimits& limits, double share,
                                     const std::function<bool(const Grid&)>& is_wanted) {
  return RoomClimb(order, seed, limits, share).run(is_wanted);
}

}  // namespace sokoscope
