#include "core/trace/hidden_ground.h"

#include <algorithm>

namespace sokoscope::trace {
namespace {

constexpr Flags kCovers = kBox | kPlayer | kUnknown;
constexpr Flags kWholeDoor = labelled(kDoor, kLastLabel);

/// No piece stands on a hole, so none hides one.
constexpr Flags kSpecialGround = kIce | kHazard | kExit | kPlate | kWholeDoor;

}  // namespace

HiddenGround::HiddenGround(const TraceOptions& options)
    : hidden_(options.hidden_goals ? kWholeGoal : kFloor) {
  for (const Legend::Entry& entry : options.legend.entries()) {
    if (entry.flags & kBeyondClassic) hidden_ |= kSpecialGround | (kWholeGoal & kAllLabels);
    const Flags kind = entry.flags & kSpecialGround;
    if (kind != kFloor && std::ranges::count(kinds_, kind) == 0) kinds_.push_back(kind);
  }
}

void HiddenGround::learn(const Grid& shown) {
  if (hidden_ == kFloor) return;
  const bool is_new = ground_.empty();
  if (is_new) ground_ = Grid(shown.height(), shown.width());
  for (int index = 0; index < std::ssize(shown.cells()); ++index) {
    const Cell cell = shown.cell_at(index);
    if (!ground_.contains(cell)) continue;
    Flags& ground = ground_[cell];
    if (is_new || (ground & kUnknown)) {
      ground = (ground & ~kUnknown) | (shown[cell] & hidden_) |
               (shown[cell] & kCovers ? kUnknown : kFloor);
    } else if (ground == kFloor && (shown[cell] & kDoor)) {
      ground = shown[cell] & kWholeDoor;  // it was open so far
    }
  }
}

Grid HiddenGround::completed(Grid grid) const {
  for (int index = 0; index < std::ssize(ground_.cells()); ++index) {
    const Flags ground = ground_.cells()[index] & ~kUnknown;
    const Cell cell = ground_.cell_at(index);
    if (ground == kFloor || !grid.contains(cell)) continue;
    Flags& shown = grid[cell];
    if (shown & (kBox | kPlayer)) {
      shown |= (shown | ground) & kGoal ? ground : ground & ~kWholeGoal;
    } else if (shown == kFloor && (ground & kDoor)) {
      shown = ground & kWholeDoor;
    }
  }
  return grid;
}

std::vector<HiddenGround> HiddenGround::guesses() const {
  constexpr std::size_t kMostGuesses = 64;
  std::vector<HiddenGround> all;
  for (const Cell cell : ground_.find(kUnknown)) {
    for (const Flags kind : kinds_) {
      if ((ground_[cell] & kSpecialGround) || all.size() == kMostGuesses) continue;
      all.emplace_back(*this).ground_[cell] |= kind;
    }
  }
  return all;
}

void HiddenGround::take_goals(const Grid& shown, const std::vector<Cell>& cells) {
  for (const Cell cell : cells) {
    if (!ground_.contains(cell) || !shown.contains(cell)) continue;
    ground_[cell] = (ground_[cell] & kSpecialGround) | (shown[cell] & kWholeGoal & hidden_);
  }
}

bool may_look_like(const Grid& expected, const Grid& actual) {
  const auto fits = [](Flags due, Flags shown) {
    if (due == shown) return true;
    const bool differs_in_label = (due & shown & kBox) && !((due ^ shown) & ~kWholeBox);
    return differs_in_label &&
           (label_of(due, kBox) == 0 || (label_of(shown, kBox) == 0 && (shown & kGoal)));
  };
  return expected.width() == actual.width() &&
         std::ranges::equal(expected.cells(), actual.cells(), fits);
}

}  // namespace sokoscope::trace
