#include "core/solver/general/general_search.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "core/analysis/reach.h"
#include "core/model/rules.h"
#include "core/solver/search/rank.h"

namespace sokoscope {
namespace {

/// Under these a push is classic, walks are reversible, and it does not matter where the player
/// ends. So pushes may change places as PI-corral pruning needs.
constexpr Mechanics kPiCorralsHold = kSpareBoxes | kSpareGoals | kLabels;

/// With more boxes, the greedy search only guesses at the bound of a push until that has its turn.
constexpr std::size_t kMostMeasuredBoxes = 24;

constexpr std::size_t kMostGeneralNodes = std::size_t{1} << 30;

/// By square, the length of a walk to an exit, were there only walls.
std::vector<int> distances_to_exits(const PackedGame& game) {
  const Layout& area = game.area();
  std::vector<int> distances(area.square_count(), kNoWay);
  std::vector<Square> queue;
  for (const Square square : area.floor()) {
    if (!game.is_exit(square)) continue;
    distances[square] = 0;
    queue.push_back(square);
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    area.poll(head);
    for (const int offset : area.offsets()) {
      const Square next = queue[head] + offset;
      if (area.has(next, kWall) || distances[next] != kNoWay) continue;
      distances[next] = distances[queue[head]] + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

}  // namespace

GeneralSearch::GeneralSearch(PackedGame& game, PushBound& bound, Objective objective,
                             Budget& budget)
    : game_(game),
      bound_(bound),
      objective_(objective),
      budget_(budget),
      number_of_(game.area().square_count()),
      arrangements_(game.area(), &budget),
      known_(&budget),
      visits_(&budget),
      nodes_(&budget),
      frontier_(&budget),
      layout_(game.area()),
      reach_(layout_),
      corrals_(layout_) {
  int count = 0;
  for (const Square square : layout_.floor()) {
    layout_.poll(count);
    number_of_[square] = count++;
    if (bound.paths().is_dead_for_all(square)) layout_.set(square, kDead);
  }
  if (objective == Objective::FewestMoves) {
    no_visits_.assign(count, std::numeric_limits<std::uint32_t>::max());
  } else {
    no_visits_.resize(count / 32 + 1);
  }
  if (objective == Objective::AnySolution && game.board().uses(kExits)) {
    to_exit_ = distances_to_exits(game);
  }
  budget.count_node();
  after_ = game.pack(game.start());
  const int start = add_arrangement(after_, 0);
  add({start, game.start().player}, known_[start].bound);
}

void GeneralSearch::keep_near(std::span<const Direction> solution, int leeway) {
  leeway_ = leeway;
  Position position = game_.start();
  for (const Direction direction : solution) {
    if (step(game_.board(), position, direction).is_push()) {
      add_arrangement(game_.pack(position), 0);
    }
  }
}

int GeneralSearch::add_arrangement(PackedBoxes boxes, int detour) {
  const auto [number, is_new] = arrangements_.insert(boxes);
  if (is_new) known_.push_back({bound_.of(boxes), detour});
  known_[number].detour = std::min(known_[number].detour, detour);
  return number;
}

void GeneralSearch::advance() {
  const bool is_greedy = objective_ == Objective::AnySolution;
  const int number = (is_greedy ? frontier_.pop() : frontier_.pop_best()).node;
  Node& node = nodes_[number];
  budget_.spend(100);
  if (node.arrangement == kUnmeasured) {
    game_.load(arrangements_[nodes_[node.parent].arrangement]);
    game_.push({{node.stand}, node.direction}, after_);
    node.arrangement = add_pushed(node.parent);
  }
  if (node.arrangement == kWon) won_ = number;
  if (node.arrangement == kWon || known_[node.arrangement].bound.least == kNoWay) return;
  if (is_visited(node)) return;
  walk(node);

  if (game_.board().uses(kExits) && game_.is_complete(arrangements_[node.arrangement])) {
    for (const auto [square, moves] : game_.stands()) {
      if (game_.is_exit(square))
        add({kWon, square, cost_after(node, moves, 0), number, square}, {});
    }
  }
  const std::optional<std::span<const Square>> only = boxes_to_move(node);
  for (const PackedGame::Approach& approach : game_.approaches()) {
    const Square box = approach.stand.square + layout_.offset(approach.direction);
    if (!only || std::ranges::binary_search(*only, box)) try_push(number, approach);
  }
}

void GeneralSearch::walk(const Node& node) {
  std::uint32_t*& kept = known_[node.arrangement].visits;
  if (kept == nullptr) kept = visits_.add(no_visits_).data();
  std::uint32_t* const visits = kept;
  const int* const number_of = number_of_.data();
  game_.load(arrangements_[node.arrangement]);
  if (objective_ == Objective::FewestMoves) {
    game_.walk_from(node.player, [=](PackedGame::Stand stand) {
      std::uint32_t& least = visits[number_of[stand.square]];
      const auto cost = static_cast<std::uint32_t>(node.cost + stand.moves);
      return cost < std::exchange(least, std::min(least, cost));
    });
  } else {
    game_.walk_from(node.player, [=](PackedGame::Stand stand) {
      const unsigned number = number_of[stand.square];
      std::uint32_t& word = visits[number / 32];
      return (std::exchange(word, word | 1U << number % 32) >> number % 32 & 1) == 0;
    });
  }
  budget_.spend(12 * std::ssize(game_.stands()) + std::ssize(no_visits_));
  if (to_exit_.empty()) return;
  exit_distance_ = kNoWay;
  for (const PackedGame::Stand stand : game_.stands()) {
    exit_distance_ = std::min(exit_distance_, to_exit_[stand.square]);
  }
}

bool GeneralSearch::is_visited(const Node& node) const {
  const std::uint32_t* const visits = known_[node.arrangement].visits;
  if (visits == nullptr) return false;
  const unsigned number = number_of_[node.player];
  if (objective_ == Objective::FewestMoves) return std::cmp_less_equal(visits[number], node.cost);
  return (visits[number / 32] >> number % 32 & 1) != 0;
}

/// The fence of a PI-corral, if there is one and only that needs to be pushed.
std::optional<std::span<const Square>> GeneralSearch::boxes_to_move(const Node& node) {
  if (!game_.board().uses_only(kPiCorralsHold) || objective_ == Objective::FewestMoves ||
      leeway_ != kNoWay) {
    return std::nullopt;
  }
  squares_.clear();
  for (const int packed : arrangements_[node.arrangement]) {
    const Square box = PackedGame::box_of(packed).square;
    if (!layout_.has(box, kWall)) squares_.push_back(box);
  }
  if (game_.stands().size() + squares_.size() == layout_.floor().size()) return std::nullopt;
  layout_.set(squares_, kBox);
  reach_.run(layout_, node.player);
  corrals_.find(layout_, squares_, reach_);
  const auto fence = corrals_.pi_corral_boxes(layout_, reach_);
  layout_.clear(squares_, kBox);
  budget_.spend(8 * std::ssize(layout_.floor()));
  return fence;
}

void GeneralSearch::try_push(int parent, const PackedGame::Approach& approach) {
  const auto [player, front] = game_.push(approach, after_);
  budget_.spend(100 + 6 * std::ssize(after_));
  if (player == 0) return;
  if (!PackedGame::is_in_hole(front) && bound_.paths().is_dead(PackedGame::box_of(front))) return;
  const Node& from = nodes_[parent];
  if (known_[from.arrangement].detour >= leeway_ && arrangements_.find(after_) < 0) {
    has_left_out_ = true;
    return;
  }
  Node node{kUnmeasured,
            player,
            cost_after(from, approach.stand.moves, 1),
            parent,
            approach.stand.square,
            approach.direction};
  PushBound::Measure measure = known_[from.arrangement].bound;
  if (objective_ == Objective::AnySolution && after_.size() > kMostMeasuredBoxes) {
    const Square box = approach.stand.square + layout_.offset(approach.direction);
    const PackedBoxes before = arrangements_[from.arrangement];
    measure.steps = std::max(0, measure.steps + bound_.guess_change(before, box, front));
  } else {
    node.arrangement = add_pushed(parent);
    if (node.arrangement != kWon) measure = known_[node.arrangement].bound;
  }
  add(node, measure);
}

/// The number of `after_`, or kWon.
int GeneralSearch::add_pushed(int parent) {
  budget_.count_node();
  const int number = add_arrangement(after_, known_[nodes_[parent].arrangement].detour + 1);
  const bool is_won =
      known_[number].bound.least == 0 && !game_.board().uses(kExits) && game_.is_complete(after_);
  return is_won ? kWon : number;
}

void GeneralSearch::add(const Node& node, PushBound::Measure measure) {
  const bool is_won = node.arrangement == kWon;
  const int least = is_won ? 0 : measure.least;
  if (least == kNoWay || (node.arrangement >= 0 && is_visited(node))) return;
  if (nodes_.size() == kMostGeneralNodes) throw OutOfBudget{Shortage::Memory};
  const int number = static_cast<int>(nodes_.size());
  nodes_.push_back(node);
  if (objective_ != Objective::AnySolution) {
    frontier_.push(node.cost + least, {is_won ? -1 : least, number});
  } else if (is_won) {
    won_ = number;
  } else {
    frontier_.push(greedy_cell(measure.steps), {node.cost, number});
  }
}

/// For `after_`. The bound knows nothing of holes and doors in the way, so filling and opening make
/// cells of their own, which get turns even where they seem to bring nothing.
CellName GeneralSearch::greedy_cell(int steps) const {
  const auto kept =
      static_cast<int>(after_.size() - std::ranges::count_if(after_, PackedGame::is_in_hole));
  const int left = steps + std::min(exit_distance_, kMostRank);
  const int unpressed = kLastLabel + 1 - std::popcount(game_.pressed());
  return rank_by({left / (kMostRank + 1), left % (kMostRank + 1), kept, unpressed});
}

std::optional<Moves> GeneralSearch::solution() const {
  if (won_ < 0) return std::nullopt;
  std::vector<int> path;
  for (int node = won_; nodes_[node].parent >= 0; node = nodes_[node].parent) path.push_back(node);
  std::ranges::reverse(path);
  Position position = game_.start();
  WalkFinder walks(game_.board());
  Moves moves;
  for (const int number : path) {
    const Node& node = nodes_[number];
    const Moves walk = walks.walk(position, node.stand).value();
    moves.insert(moves.end(), walk.begin(), walk.end());
    if (node.direction == kNoPush) continue;
    position.player = node.stand;
    step(game_.board(), position, moves.emplace_back(static_cast<Direction>(node.direction)));
  }
  return moves;
}

}  // namespace sokoscope
