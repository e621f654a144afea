#include "core/probe/move_search.h"

#include <algorithm>

#include "core/model/rules.h"

namespace sokoscope::probe {
namespace {

constexpr std::size_t kMostPileBits = std::size_t{1} << 28;
constexpr int kUncoveringPositions = 2'000;

/// The finalizer of SplitMix64.
std::uint64_t hash_of_square(Square square) {
  std::uint64_t bits = (square + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

}  // namespace

bool Barriers::let_through(const ProbeLevel& level, std::span<const Input> inputs) const {
  return std::ranges::none_of(steps_of(level, inputs), [&](const ModelStep& step) {
    const Square player = step.before.player;
    return (step.before.has_pushed && level.may_win_with(level.placed(step.before.boxes))) ||
           (step.situation &&
            (bars(step.situation->index(), player) || level.is_doubtful(player, *step.situation)));
  });
}

MoveSearch::MoveSearch(const ProbeLevel& level, const Position& from, const Barriers& barriers,
                       int most_positions)
    : level_(level),
      barriers_(barriers),
      most_nodes_(most_positions),
      most_piles_(kMostPileBits / level.board().square_count()),
      piles_{{from.boxes, SquareSet(level.board().square_count()), 0, level.placed(from.boxes)}},
      pile_of_{{0, 0}},
      nodes_{{.player = from.player}} {
  piles_[0].visited.insert(from.player);
}

const MoveSearch::Step* MoveSearch::next() {
  while (next_move_ / 4 < nodes_.size()) {
    const int index = static_cast<int>(next_move_ / 4);
    const auto direction = static_cast<Direction>(next_move_++ % 4);
    const Node node = nodes_[index];
    const BoxSet& pile = piles_[node.pile];
    const Situation situation = level_.situation(pile.boxes, node.player, direction);
    if (level_.is_doubtful(node.player, situation)) continue;
    step_ = {.situation = situation,
             .player = node.player,
             .length = node.length + 1,
             .placed = pile.placed,
             .is_barred = barriers_.bars(situation.index(), node.player),
             .node = index};
    if (situation.is_push()) {
      step_.placed += (situation.beyond == Ahead::Goal) - (situation.next == Ahead::BoxOnGoal);
      step_.may_win = level_.may_win_with(step_.placed);
    }
    if (!situation.is_blocked() && !step_.is_barred && !step_.may_win) go_on(node, step_);
    return &step_;
  }
  return nullptr;
}

void MoveSearch::go_on(const Node& from, const Step& step) {
  if (nodes_.size() >= most_nodes_ || piles_.size() >= most_piles_) {
    is_cut_ = true;
    return;
  }
  const int offset = level_.board().offset(step.situation.direction);
  const Square to = from.player + offset;
  int pile = from.pile;
  if (step.situation.is_push()) {
    const std::uint64_t hash = piles_[pile].hash ^ hash_of_square(to) ^ hash_of_square(to + offset);
    const auto [known, is_new] = pile_of_.try_emplace(hash, piles_.size());
    if (is_new) {
      piles_.push_back({position_after(step).boxes, SquareSet(level_.board().square_count()), hash,
                        step.placed});
    }
    pile = known->second;
  }
  SquareSet& visited = piles_[pile].visited;
  if (visited.contains(to)) return;
  visited.insert(to);
  nodes_.push_back({pile, to, step.node, step.length, step.situation.direction});
}

InputList MoveSearch::inputs_to(const Step& step) const {
  InputList inputs{input_of(step.situation.direction)};
  for (int node = step.node; node > 0; node = nodes_[node].parent) {
    inputs.push_back(input_of(nodes_[node].came_by));
  }
  std::ranges::reverse(inputs);
  return inputs;
}

Position MoveSearch::position_after(const Step& step) const {
  Position position{step.player, boxes_before(step)};
  sokoscope::step(level_.board(), position, step.situation.direction);
  return position;
}

InputList uncovering(const ProbeLevel& level, const Position& from, const Barriers& barriers,
                     Square square) {
  if (from.player != square && !from.boxes.contains(square)) return {};
  // A box that is pushed away leaves the player in its place, so the last move is the player's.
  const auto leaves = [&](const MoveSearch::Step& step) {
    return step.player == square && !step.situation.is_blocked();
  };
  return nearest(level, from, barriers, kUncoveringPositions, leaves).value_or(InputList());
}

}  // namespace sokoscope::probe
