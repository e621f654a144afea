#include "core/probe/steering.h"

#include <algorithm>

#include "core/analysis/router.h"
#include "core/model/rules.h"
#include "core/solver/solver.h"

namespace sokoscope::probe {
namespace {

constexpr int kPositionsFromStart = 250'000;
constexpr int kPositionsFromSolution = 2'000;
constexpr std::size_t kMostSolutionStops = 24;
constexpr std::uint64_t kSolverNodes = 50'000;
constexpr int kRoutesPerSituation = 60;
constexpr std::size_t kMostNearWins = 8;
constexpr std::size_t kSolverBytes = std::size_t{256} << 20;
constexpr SideSet kAnySide = 0b1111;

using Places = std::array<std::vector<Square>, Situation::kCount>;

bool moves_classically(const ProbeLevel& level) {
  return level.board().uses_only(kSpareBoxes | kSpareGoals);
}

/// Every square that some box could get to if no other were in its way or the player's.
SquareSet box_range(const ProbeLevel& level, const Layout& layout) {
  SquareSet range = level.start().boxes;
  for (std::vector<Square> open = layout.inside(range); !open.empty();) {
    const Square box = open.back();
    open.pop_back();
    for (const int offset : layout.offsets()) {
      const Square to = box + offset;
      if (layout.has(to, kWall) || layout.has(box - offset, kWall) || range.contains(to)) continue;
      range.insert(to);
      open.push_back(to);
    }
  }
  return range;
}

/// Where the player would have to stand for each situation. One with no place is impossible. It
/// knows only the classic moves.
Places places_of(const ProbeLevel& level) {
  if (!moves_classically(level)) return {};
  const Layout layout(level.board(), level.start().player);
  const SquareSet range = box_range(level, layout);
  Position position{.boxes = SquareSet(level.board().square_count())};
  SquareSet& boxes = position.boxes;
  Places places;
  for (const Square player : layout.floor()) {
    position.player = player;
    for (const Direction direction : kDirections) {
      const int offset = level.board().offset(direction);
      std::vector<Square> row;
      for (Square box = player + offset;; box += offset) {
        places[level.situation(position, direction).index()].push_back(player);
        if (std::ssize(row) == std::min(level.box_count(), 2) || !range.contains(box)) break;
        boxes.insert(row.emplace_back(box));
      }
      for (const Square box : row) boxes.erase(box);
    }
  }
  return places;
}

/// Builds a list of moves that brings boxes and the player to given squares.
class Haulier {
 public:
  Haulier(const ProbeLevel& level, Position from)
      : board_(level.board()),
        position_(std::move(from)),
        layout_(board_, position_.player),
        router_(layout_) {
    layout_.set(layout_.inside(position_.boxes), kBox);
  }

  /// Takes the nearest box that can get there, other than the one at `kept`.
  bool bring_box(Square to, Square kept, SideSet end_sides) {
    if (position_.boxes.contains(to)) return true;
    constexpr std::size_t kMostBoxes = 6;
    std::vector<Square> boxes = layout_.inside(position_.boxes);
    std::erase(boxes, kept);
    std::ranges::stable_sort(boxes, {}, [&](Square box) {
      const Cell one = board_.cell_of(box);
      const Cell other = board_.cell_of(to);
      return std::abs(one.row - other.row) + std::abs(one.column - other.column);
    });
    boxes.resize(std::min(boxes.size(), kMostBoxes));
    for (Square box : boxes) {
      const std::optional<Moves> pushes = router_.pushes(position_.player, box, to, end_sides);
      if (!pushes) continue;
      for (const Direction push : *pushes) {
        if (!make_move(box - board_.offset(push), push)) return false;
        layout_.clear(box, kBox);
        layout_.set(box += board_.offset(push), kBox);
      }
      return true;
    }
    return false;
  }

  bool make_move(Square from, Direction direction) {
    if (!router_.walk(position_.player, from, moves_)) return false;
    position_.player = from;
    step(board_, position_, moves_.emplace_back(direction));
    return true;
  }

  InputList inputs() const { return inputs_of(moves_); }

 private:
  const Board& board_;
  Position position_;
  Layout layout_;
  Router router_;
  Moves moves_;
};

InputList routed(const ProbeLevel& level, const Position& from, const Situation& situation,
                 Square player) {
  const int offset = level.board().offset(situation.direction);
  const Square next = player + offset;
  const auto players_side =
      static_cast<SideSet>(1 << static_cast<int>(opposite(situation.direction)));
  Haulier haulier(level, from);
  const bool has_two = situation.beyond >= Ahead::Box;
  if (has_two && !haulier.bring_box(next + offset, next, kAnySide)) return {};
  if (situation.meets_box() &&
      !haulier.bring_box(next, has_two ? next + offset : -1, players_side)) {
    return {};
  }
  return haulier.make_move(player, situation.direction) ? haulier.inputs() : InputList();
}

class ItineraryPlanner {
 public:
  ItineraryPlanner(const ProbeLevel& level, const Barriers& barriers,
                   const std::function<bool()>& keep_going)
      : level_(level), barriers_(barriers), keep_going_(keep_going), places_(places_of(level)) {}

  Itinerary plan() {
    plan_.is_complete = search({}, kPositionsFromStart);
    if (!plan_.is_complete) {
      const std::vector<InputList> stops = solution_stops();
      for (const InputList& stop : stops) search(stop, kPositionsFromSolution);
      for (int index = 0; index < Situation::kCount; ++index) route(index, stops);
    }
    for (int index = 0; index < Situation::kCount; ++index) {
      plan_.impossible[index] =
          plan_.situations[index].empty() &&
          (plan_.is_complete || (moves_classically(level_) && places_[index].empty()));
    }
    return std::move(plan_);
  }

 private:
  /// Whether it has seen every position.
  bool search(const InputList& lead, int most_positions) {
    MoveSearch search(level_, position_after(level_, lead), barriers_, most_positions);
    for (int count = 0; const MoveSearch::Step* step = search.next(); ++count) {
      if (count % MoveSearch::kStepsPerPoll == 0 && !keep_going_()) return false;
      if (step->is_barred) continue;
      const auto keep = [&](InputList& way) {
        if (way.empty()) way = joined(lead, search.inputs_to(*step));
      };
      const Situation& situation = step->situation;
      const int index = situation.index();
      if (step->may_win)
        keep(step->is_win ? plan_.wins[static_cast<int>(situation.direction)] : plan_.other_win);
      if (!step->may_win && only_wins_[index]) plan_.situations[index].clear();
      if (plan_.situations[index].empty()) only_wins_[index] = step->may_win;
      keep(plan_.situations[index]);
      if (step->may_win || step->placed + 1 != level_.goal_count()) continue;
      if (situation.next == Ahead::Goal) keep(plan_.onto_last_goal);
      if (situation.beyond == Ahead::Goal && plan_.near_wins.size() < kMostNearWins) {
        const SquareSet boxes = search.position_after(*step).boxes;
        level_.board().goals().for_each([&](Square goal) {
          if (!boxes.contains(goal)) keep(plan_.near_wins[goal]);
        });
      }
    }
    return search.is_complete();
  }

  /// Where to search on from: the start, and each point of a solution just before a box is placed.
  std::vector<InputList> solution_stops() {
    const InputList solution = solution_from(level_, level_.start(), keep_going_);
    const std::vector<ModelStep> steps = steps_of(level_, solution);
    std::vector<InputList> stops;
    for (auto length = std::ssize(steps) - 1; length > 0; --length) {
      const Situation& situation = *steps[length].situation;
      const bool is_last = length + 1 == std::ssize(steps);
      if ((situation.beyond != Ahead::Goal && !is_last) || stops.size() == kMostSolutionStops)
        continue;
      InputList stop(solution.begin(), solution.begin() + length);
      if (barriers_.let_through(level_, stop)) stops.push_back(std::move(stop));
    }
    stops.emplace_back();
    std::ranges::reverse(stops);
    return stops;
  }

  void route(int index, const std::vector<InputList>& stops) {
    const std::vector<Square>& places = places_[index];
    if (places.empty() || barriers_.everywhere[index]) return;
    for (int attempt = 0; attempt < kRoutesPerSituation; ++attempt) {
      const std::size_t stop =
          attempt / std::min<std::size_t>(places.size(), kRoutesPerSituation / 3);
      if (!plan_.situations[index].empty() || stop >= stops.size() || !keep_going_()) return;
      const InputList& lead = stops[stop];
      const InputList rest = routed(level_, position_after(level_, lead), Situation::at(index),
                                    places[attempt % places.size()]);
      InputList way = joined(lead, rest);
      if (!rest.empty() && steps_of(level_, way).back().situation->index() == index &&
          barriers_.let_through(level_, way)) {
        plan_.situations[index] = std::move(way);
      }
    }
  }

  const ProbeLevel& level_;
  const Barriers& barriers_;
  const std::function<bool()>& keep_going_;
  Places places_;
  Itinerary plan_;
  SituationSet only_wins_;  ///< the way to it ends the game, so another would be better
};

}  // namespace

Itinerary plan_itinerary(const ProbeLevel& level, const Barriers& barriers,
                         const std::function<bool()>& keep_going) {
  return ItineraryPlanner(level, barriers, keep_going).plan();
}

InputList solution_from(const ProbeLevel& level, const Position& position,
                        const std::function<bool()>& keep_going) {
  if (!level.is_winnable()) return {};
  const SolverLimits limits{.nodes = kSolverNodes,
                            .memory_bytes = kSolverBytes,
                            .keep_going = [&](std::uint64_t) { return keep_going(); }};
  return inputs_of(solve(level.board(), position, limits).solution);
}

}  // namespace sokoscope::probe
