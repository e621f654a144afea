#pragma once

#include <set>
#include <unordered_map>
#include <utility>

#include "core/probe/model.h"

namespace sokoscope::probe {

/// The moves that play keeps away from, since the game does not get past them.
struct Barriers {
  SituationSet everywhere;
  SituationSet somewhere;
  std::set<std::pair<int, Square>> places;  ///< a situation's index, and where the player stands

  void bar(int situation, Square player) {
    somewhere.set(situation);
    places.emplace(situation, player);
  }
  bool bars(int situation, Square player) const {
    return everywhere[situation] || (somewhere[situation] && places.contains({situation, player}));
  }
  bool empty() const { return everywhere.none() && somewhere.none(); }

  /// Whether the inputs can be played from the level's start: none is barred or doubtful, and none
  /// but the last may win.
  bool let_through(const ProbeLevel& level, std::span<const Input> inputs) const;
};

/// Lists every move from every position that can be reached, nearest first. It goes on through
/// neither a barrier nor a win.
class MoveSearch {
 public:
  struct Step {
    Situation situation;
    Square player = 0;  ///< before the move
    int length = 0;     ///< of the way here, with this move
    int placed = 0;     ///< boxes on goals after it
    bool is_barred = false;
    bool may_win = false;
    bool is_win = false;  ///< by the level's own rule
    int node = 0;
  };

  /// How often a long search should ask whether the run goes on.
  static constexpr int kStepsPerPoll = 4096;

  /// `level` and `barriers` must outlive the search.
  MoveSearch(const ProbeLevel& level, const Position& from, const Barriers& barriers,
             int most_positions);

  /// Null at the end. Valid until the next call.
  const Step* next();

  /// At the end: no position was left out.
  bool is_complete() const { return !is_cut_; }

  InputList inputs_to(const Step& step) const;
  const SquareSet& boxes_before(const Step& step) const {
    return piles_[nodes_[step.node].pile].position.boxes;
  }
  Position position_before(const Step& step) const;
  Position position_after(const Step& step) const;

 private:
  struct BoxSet {
    Position position;  ///< its player is that of the latest step
    SquareSet visited;  ///< where the player has stood among them
    std::uint64_t hash = 0;
    int placed = 0;
  };
  struct Node {
    int pile = 0;
    Square player = 0;
    int parent = -1;
    int length = 0;
    Direction came_by = Direction::Up;
  };

  void go_on(const Node& from, const Step& step);

  const ProbeLevel& level_;
  const Barriers& barriers_;
  std::size_t most_nodes_;
  std::size_t most_piles_;
  std::vector<BoxSet> piles_;
  std::unordered_map<std::uint64_t, int> pile_of_;
  std::vector<Node> nodes_;
  std::size_t next_move_ = 0;  ///< four a node
  bool is_cut_ = false;
  Step step_;
};

/// The fewest moves from `from` whose last is `wanted`, with no barred move and no win.
template <typename Wanted>
std::optional<InputList> nearest(const ProbeLevel& level, const Position& from,
                                 const Barriers& barriers, int most_positions, Wanted wanted) {
  MoveSearch search(level, from, barriers, most_positions);
  while (const MoveSearch::Step* step = search.next()) {
    if (!step->is_barred && !step->may_win && wanted(*step)) return search.inputs_to(*step);
  }
  return std::nullopt;
}

/// The fewest moves after which neither a box nor the player hides `square`; none where it is bare
/// already, or that takes more than a short search.
InputList uncovering(const ProbeLevel& level, const Position& from, const Barriers& barriers,
                     Square square);

}  // namespace sokoscope::probe
