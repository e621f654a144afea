#include "core/solver/pruning/target_reach.h"

#include <algorithm>
#include <bit>

namespace sokoscope {
namespace {

constexpr int kNobody = -1;
constexpr int kReserved = -2;

}  // namespace

TargetReach::TargetReach(const Subproblem& problem, Budget& budget)
    : problem_(problem),
      budget_(budget),
      layout_(problem.layout),
      sides_(problem.walls),
      number_of_(layout_.square_count()),
      frozen_sets_(layout_, &budget) {
  for (int target = 0; target < problem.box_count(); ++target) {
    number_of_[problem.targets[target]] = target;
  }
  of_label_.resize(layout_.piece_count() / layout_.square_count());
  of_label_[0] = ~Targets{0};
  for (const Piece target : problem.target_pieces) {
    of_label_[target / layout_.square_count()] |= Targets{1}
                                                  << number_of_[layout_.square_of(target)] % 64;
  }
}

bool TargetReach::can_match(const SearchState& state, std::span<const Square> frozen,
                            std::span<const Square> taken) {
  const TargetsByStance& table = table_for(frozen);
  owner_.assign(problem_.box_count(), kNobody);
  for (const Square target : frozen) owner_[number_of_[target]] = kReserved;
  for (const Square target : taken) owner_[number_of_[target]] = kReserved;
  vacant_ = ~Targets{0};
  reachable_.clear();
  budget_.spend(12 * problem_.box_count());
  auto next_frozen = frozen.begin();
  for (const Square box : state.boxes()) {
    if (next_frozen != frozen.end() && *next_frozen == box) {
      ++next_frozen;
      continue;
    }
    const Targets* const four = &table[stance_of(box, 0)];
    const int side = state.reachable_side(box);
    reachable_.push_back(side >= 0 ? four[side] : four[0] | four[1] | four[2] | four[3]);
    if (const int label = state.label_part(box); label != 0) {
      reachable_.back() &= of_label_[label / layout_.square_count()];
    }
    Targets untried = ~Targets{0};
    if (!place(static_cast<int>(reachable_.size()) - 1, untried)) return false;
  }
  return true;
}

/// Each call uses up a bit of `untried`, so it goes at most 64 deep.
bool TargetReach::place(int box, Targets& untried) {
  for (Targets left = reachable_[box] & vacant_; left != 0; left &= left - 1) {
    const int bit = std::countr_zero(left);
    for (int target = bit; target < std::ssize(owner_); target += 64) {
      if (owner_[target] != kNobody) continue;
      owner_[target] = box;
      return true;
    }
    vacant_ &= ~(Targets{1} << bit);
  }
  while ((reachable_[box] & untried) != 0) {
    const int bit = std::countr_zero(reachable_[box] & untried);
    untried &= ~(Targets{1} << bit);
    for (int target = bit; target < std::ssize(owner_); target += 64) {
      if (owner_[target] == kReserved || !place(owner_[target], untried)) continue;
      owner_[target] = box;
      return true;
    }
  }
  return false;
}

const TargetReach::TargetsByStance& TargetReach::table_for(std::span<const Square> frozen) {
  if (const int known = frozen_sets_.find(frozen); known >= 0) return tables_[known];
  const std::size_t stances = layout_.square_count() * 4;
  const std::size_t most_bytes = std::min<std::size_t>(budget_.memory_limit() / 16, 32 << 20);
  if (tables_.size() * stances * sizeof(Targets) > most_bytes) {
    tables_.clear();
    frozen_sets_.clear();
  }
  frozen_sets_.insert(frozen);
  TargetsByStance& table = tables_.emplace_back(stances, 0, &budget_);
  fill(table, frozen);
  return table;
}

std::vector<TargetReach::Targets> TargetReach::by_square(std::span<const Square> blocked) {
  TargetsByStance table(layout_.square_count() * 4, 0, &budget_);
  fill(table, blocked);
  std::vector<Targets> targets(layout_.square_count());
  for (std::size_t stance = 0; stance < table.size(); ++stance)
    targets[stance / 4] |= table[stance];
  return targets;
}

void TargetReach::fill(TargetsByStance& table, std::span<const Square> blocked) {
  sides_.set_boxes(blocked);
  layout_.set(blocked, kBox);
  const LoneBox lone_box(layout_, sides_, kSolid);
  layout_.clear(blocked, kBox);
  std::vector<int> queue;
  std::vector<std::uint8_t> is_queued(table.size());
  queue.reserve(table.size());
  const auto add = [&](int stance, Targets targets) {
    table[stance] |= targets;
    if (lone_box.joined(stance) != 0 && std::exchange(is_queued[stance], 1) == 0) {
      queue.push_back(stance);
    }
  };
  for (const Square target : problem_.targets) {
    for (int side = 0; side < 4; ++side) {
      add(stance_of(target, side), Targets{1} << number_of_[target] % 64);
    }
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    layout_.poll(head);
    is_queued[queue[head]] = 0;
    const Targets targets = table[queue[head]];
    const int before = lone_box.after(queue[head], reverse_of(problem_.motion));
    if (before < 0 || (targets & ~table[before]) == 0) continue;
    for (unsigned sides = lone_box.joined(before); sides != 0; sides &= sides - 1) {
      add((before & ~3) + std::countr_zero(sides), targets);
    }
  }
  budget_.spend(20 * problem_.floor_size() + 6 * std::ssize(queue));
}

}  // namespace sokoscope
