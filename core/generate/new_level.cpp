#include "core/generate/new_level.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <random>
#include <set>

#include "core/analysis/reach.h"
#include "core/solver/solver.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

constexpr int kNodesForRoom = 24'000;

/// The first rooms get fewer nodes, so that even a short run has tried several.
constexpr int kNodesForFirstRoom = 4'000;

/// Nodes charged for each room, so that a node limit also ends a run of rooms in which no box can
/// be pulled.
constexpr int kNodesForSettingUp = 20;

/// Random rooms to choose from, before the best is changed.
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

constexpr int kRoomsBeforeRestart = 600;
constexpr int kRoomsBeforeGivingUp = 6'000;

class RoomMaker {
 public:
  RoomMaker(const LevelOrder& order, std::uint64_t seed) : order_(order), random_(seed) {}

  /// Floor is dug in small patches, each touching the last, until there is enough for the boxes.
  Grid random_room() {
    Grid room(order_.height, order_.width);
    for (int index = 0; index < std::ssize(room.cells()); ++index)
      room[room.cell_at(index)] = kWall;
    const int inside = (order_.height - 2) * (order_.width - 2);
    const int wanted = std::clamp(inside * (36 + below(15)) / 100,
                                  std::min(inside, 4 * order_.boxes + below(6)), inside);
    std::vector<Cell> floor;
    for (Cell at = inner_cell(); std::ssize(floor) < wanted;) {
      const Direction along = kDirections[below(4)];
      const bool is_wide = below(4) == 0;
      for (int length = 2 + below(3); length > 0 && is_inner(at);
           --length, at = neighbour(at, along)) {
        for (const Cell cell : {at, is_wide ? neighbour(at, turned(along, 1)) : at}) {
          if (!is_inner(cell) || room[cell] != kWall) continue;
          room[cell] = kFloor;
          floor.push_back(cell);
        }
      }
      at = floor[below(static_cast<int>(floor.size()))];
    }
    for (int goal = 0; goal < order_.boxes; ++goal) add_goal(room);
    return room;
  }

  /// A wall more or less, a wall moved, or a goal moved. None where that would part the goals.
  std::optional<Grid> changed(Grid room) {
    const int kind = below(10);
    if (kind < 3) {
      room[room.find(kGoal)[below(order_.boxes)]] = kFloor;
      add_goal(room);
      return room;
    }
    if (kind < 8) toggle(room, kWall);
    if (kind >= 5) toggle(room, kFloor);
    const Board board(room);
    const SquareSet joined = play_area(board, board.square_of(room.find(kGoal).front()));
    for (int index = 0; index < std::ssize(room.cells()); ++index) {
      const Cell cell = room.cell_at(index);
      if (joined.contains(board.square_of(cell))) continue;
      if (room[cell] & kGoal) return std::nullopt;
      room[cell] = kWall;
    }
    return room;
  }

 private:
  /// Not by a distribution of the standard library, as those differ from one to another.
  int below(int bound) { return static_cast<int>(random_() % bound); }

  Cell inner_cell() {
    const int row = 1 + below(order_.height - 2);
    return {row, 1 + below(order_.width - 2)};
  }

  bool is_inner(Cell cell) const {
    return cell.row > 0 && cell.column > 0 && cell.row < order_.height - 1 &&
           cell.column < order_.width - 1;
  }

  /// A random cell that holds exactly `flags`. One for which `suits` is true is preferred, for a
  /// few tries.
  template <typename Suits>
  std::optional<Cell> pick(const Grid& room, Flags flags, Suits suits) {
    std::vector<Cell> cells;
    for (int index = 0; index < std::ssize(room.cells()); ++index) {
      if (room.cells()[index] == flags && is_inner(room.cell_at(index)))
        cells.push_back(room.cell_at(index));
    }
    if (cells.empty()) return std::nullopt;
    for (int tries = 1;; ++tries) {
      const Cell cell = cells[below(static_cast<int>(cells.size()))];
      if (tries == 20 ||
          std::ranges::any_of(kDirections, [&](Direction side) { return suits(cell, side); }))
        return cell;
    }
  }

  /// Adds a goal where a box can be pulled off it. Half of the time it is beside another goal,
  /// where the order of filling matters most.
  void add_goal(Grid& room) {
    const bool wants_company = below(2) == 0;
    const auto suits = [&](Cell cell, Direction side) {
      const Cell next = neighbour(cell, side);
      if (wants_company && std::ranges::none_of(kDirections, [&](Direction other) {
            return room[neighbour(cell, other)] == kGoal;
          }))
        return false;
      return room[next] != kWall && room[neighbour(next, side)] != kWall;
    };
    room[pick(room, kFloor, suits).value()] = kGoal;
  }

  /// Turns a cell of floor into wall or the other way round, where the two meet.
  void toggle(Grid& room, Flags from) {
    const Flags to = from == kWall ? kFloor : kWall;
    const auto suits = [&](Cell cell, Direction side) {
      return from == kFloor || room[neighbour(cell, side)] != kWall;
    };
    if (const std::optional<Cell> cell = pick(room, from, suits)) room[*cell] = to;
  }

  LevelOrder order_;
  std::mt19937_64 random_;
};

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

}  // namespace

Result<> check_order(const LevelOrder& order) {
  if (std::max(order.width, order.height) > kMostGeneratedSide) {
    return Error{fmt::format("a generated level can be at most {0}x{0}", kMostGeneratedSide)};
  }
  if (order.boxes < 1 || order.boxes > kMostGeneratedBoxes) {
    return Error{fmt::format("a generated level can have 1 to {} boxes", kMostGeneratedBoxes)};
  }
  const auto [narrow, wide] = std::minmax({order.width - 2, order.height - 2});
  if (narrow < 1 || wide < 3) {
    return Error{
        fmt::format("{}x{} leaves no room for a push: the smallest level is 5x3, with its walls",
                    order.width, order.height)};
  }
  // Along a corridor the player gets at one box on either hand. In a room no box can leave a
  // corner, and the player needs a cell.
  const int most = narrow == 1 ? (wide >= 5 ? 2 : 1) : narrow * wide - 4;
  if (order.boxes > most) {
    return Error{fmt::format("a level of {}x{}, with its walls, has no room for {} that all move",
                             order.width, order.height, counted(order.boxes, "box"))};
  }
  return {};
}

std::optional<PulledStart> new_level(const LevelOrder& order, std::uint64_t seed,
                                     const GeneratorLimits& limits,
                                     const std::function<bool(const Grid&)>& is_wanted) {
  RoomMaker maker(order, seed);
  NodeMeter meter(limits);
  struct Rung {
    Grid room;
    int promise = 0;
    int score = 0;
    bool is_exact = false;
  };
  Rung current;
  std::set<std::vector<Flags>> tried;
  std::optional<PulledStart> best;
  int best_score = 0;
  int rooms_in_climb = 0;
  int rooms_since_best = 0;
  for (int rooms = 0; !meter.is_spent() && ++rooms_since_best < kRoomsBeforeGivingUp; ++rooms) {
    meter.spend(kNodesForSettingUp);
    if (rooms_since_best % kRoomsBeforeRestart == 0) {
      current = {};
      tried.clear();
      rooms_in_climb = 0;
    }
    const bool is_climbing = ++rooms_in_climb > kRoomsToStartFrom && !current.room.empty();
    std::optional<Grid> room = is_climbing ? maker.changed(current.room) : maker.random_room();
    if (!room || !tried.emplace(room->cells().begin(), room->cells().end()).second) continue;
    const int nodes = rooms < kRoomsToStartFrom ? kNodesForFirstRoom : kNodesForRoom;
    std::vector<PulledStart> starts = hardest_starts(
        *room, {.most_nodes = nodes, .must_exhaust = is_climbing && current.is_exact}, meter);
    if (starts.empty() || starts[0].promise < current.promise - kMostLostPromise) continue;
    const int score = score_of(starts[0], meter);
    if (score < current.score - kTolerance) continue;
    current = {std::move(*room), starts[0].promise, score, starts[0].is_fewest};
    if (score <= best_score || (is_wanted && !is_wanted(starts[0].grid))) continue;
    best = std::move(starts[0]);
    best_score = score;
    rooms_since_best = 0;
  }
  return best;
}

}  // namespace sokoscope
