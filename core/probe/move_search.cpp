#include "core/probe/move_search.h"

#include <algorithm>

#include "core/model/rules.h"

namespace sokoscope::probe {
namespace {

constexpr std::size_t kMostPileBits = std::size_t{1} << 28;
constexpr int kFilledLabel = kLastLabel + 1;
constexpr int kUncoveringPositions = 2'000;

/// The finalizer of SplitMix64.
std::uint64_t hash_of_square(Square square, int label) {
  std::uint64_t bits = (square + 1 + (std::uint64_t{1} << 32) * label) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

}  // namespace

bool Barriers::let_through(const ProbeLevel& level, std::span<const Input> inputs) const {
  return std::ranges::none_of(steps_of(level, inputs), [&](const ModelStep& step) {
    const Square player = step.before.player;
    return ((step.before.has_pushed || level.board().uses(kExits)) && level.may_win(step.before)) ||
           (step.situation && (bars(step.situation->index(), player) ||
                               level.is_doubtful(step.before, *step.situation)));
  });
}

MoveSearch::MoveSearch(const ProbeLevel& level, const Position& from, const Barriers& barriers,
                       int most_positions)
    : level_(level),
      barriers_(barriers),
      most_nodes_(most_positions),
      most_piles_(kMostPileBits / level.board().square_count()),
      piles_{{from, SquareSet(level.board().square_count()), 0, level.placed(from)}},
      pile_of_{{0, 0}},
      nodes_{{.player = from.player}} {
  piles_[0].visited.insert(from.player);
}

const MoveSearch::Step* MoveSearch::next() {
  while (next_move_ / 4 < nodes_.size()) {
    const int index = static_cast<int>(next_move_ / 4);
    const auto direction = static_cast<Direction>(next_move_++ % 4);
    const Node node = nodes_[index];
    BoxSet& pile = piles_[node.pile];
    pile.position.player = node.player;
    const Situation situation = level_.situation(pile.position, direction);
    if (level_.is_doubtful(pile.position, situation)) continue;
    step_ = {.situation = situation,
             .player = node.player,
             .length = node.length + 1,
             .placed = pile.placed,
             .is_barred = barriers_.bars(situation.index(), node.player),
             .node = index};
    const Board& board = level_.board();
    if (board.is_classic() && situation.is_push()) {
      step_.placed += (situation.beyond == Ahead::Goal) - (situation.next == Ahead::BoxOnGoal);
      step_.may_win = level_.may_win_with(step_.placed);
      step_.is_win = step_.may_win && level_.is_winnable();
    } else if (situation.is_push() ||
               (situation.is_special() && situation.is_walk() && board.uses(kExits))) {
      const Position after = position_after(step_);
      step_.placed = level_.placed(after);
      step_.may_win = level_.may_win(after);
      step_.is_win = step_.may_win && is_solved(board, after);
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
  const Position& before = piles_[from.pile].position;
  const StepOutcome outcome = outcome_of(level_.board(), before, step.situation.direction);
  const Square to = outcome.player;
  int pile = from.pile;
  if (outcome.is_push()) {
    std::uint64_t hash = piles_[pile].hash;
    for (int behind = 0; behind <= outcome.boxes_behind; ++behind) {
      const Square box = outcome.box.from - behind * outcome.offset;
      const int label = before.label_at(box);
      hash ^= hash_of_square(box, label);
      hash ^= behind > 0 ? hash_of_square(box + outcome.offset, label)
                         : hash_of_square(outcome.box.to, outcome.fills ? kFilledLabel : label);
    }
    const auto [known, is_new] = pile_of_.try_emplace(hash, piles_.size());
    if (is_new) {
      piles_.push_back(
          {position_after(step), SquareSet(level_.board().square_count()), hash, step.placed});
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

Position MoveSearch::position_before(const Step& step) const {
  Position position = piles_[nodes_[step.node].pile].position;
  position.player = step.player;
  return position;
}

Position MoveSearch::position_after(const Step& step) const {
  Position position = position_before(step);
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
