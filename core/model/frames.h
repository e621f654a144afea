#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

struct Shift {
  Cell from;
  Cell to;

  bool operator==(const Shift&) const = default;
};

/// How a frame came from the one before it, as far as that is known.
struct Transition {
  std::optional<Direction> direction;
  std::string_view word;  ///< where the input was no direction: "undo", "redo", "restart"
  std::optional<Shift> player;
  std::optional<Shift> box;  ///< of a chain, the front one
  int boxes_behind = 0;      ///< how many more moved one cell each, between the player and `box`
  bool fills = false;        ///< `box` ended in a hole, and both are gone

  /// All boxes that moved, the front one first.
  std::vector<Shift> boxes() const;
};

struct CellChange {
  Cell cell;
  Flags before = kFloor;
  Flags after = kFloor;

  bool operator==(const CellChange&) const = default;
};

/// What board, timeline and inspector look at. Frames need not obey the rules, nor have one size:
/// they may come from the log of somebody else's game. Frame 0 always exists.
class Frames {
 public:
  virtual ~Frames() = default;

  virtual int last_frame() const = 0;

  /// Costs about a pass over the board, whatever the frame.
  virtual Grid grid_at(int frame) const = 0;

  /// For frames from 1; both cost only as much as the frame changed.
  virtual Transition transition_at(int frame) const = 0;
  virtual std::vector<CellChange> changes_at(int frame) const = 0;

  /// The frames in which a box moved, ascending.
  virtual std::span<const int> push_frames() const = 0;

  int pushes_until(int frame) const;

  /// The nearest push frame after or before `frame`; the last or first frame where there is none.
  int next_push(int frame) const;
  int previous_push(int frame) const;
};

}  // namespace sokoscope
