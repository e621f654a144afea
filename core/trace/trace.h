#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "core/model/frames.h"
#include "core/model/input.h"
#include "core/trace/fault.h"
#include "core/trace/unchecked.h"

namespace sokoscope::trace {

/// Something that a game says of itself in a frame, such as a counter. Both are safe to print.
struct FrameValue {
  std::string name;
  std::string value;

  bool operator==(const FrameValue&) const = default;
};

/// The frames of a game's log with their faults, kept as differences with a checkpoint now and
/// then. It serves as Frames once it has a frame. A push frame is one in which a box left its cell
/// for another, by whatever input; the first frame of a level is none.
class Trace final : public Frames {
 public:
  int frame_count() const { return static_cast<int>(entries_.size()); }

  /// By frame, and one a frame at most.
  const std::vector<Fault>& faults() const { return faults_; }
  const Fault* fault_at(int frame) const;

  /// What the user should know of the log as a whole, such as a last frame that was cut short.
  const std::vector<std::string>& notes() const { return notes_; }

  /// What the log has not let us check so far, in the order of the kinds. A report of no fault
  /// should show it.
  std::vector<Unchecked> unchecked() const;

  /// The game's own `name: value` lines of the frame, in their order.
  std::span<const FrameValue> values_at(int frame) const;

  /// The value of that name in the nearest earlier frame that has one; else null.
  const FrameValue* value_before(int frame, std::string_view name) const;

  /// The line of the log that holds the frame's first row.
  int line_of(int frame) const { return entries_[frame].line; }

  /// As logged, or as worked out where the log names no move.
  Input input_at(int frame) const { return entries_[frame].input; }

  int last_frame() const override { return frame_count() - 1; }
  Grid grid_at(int frame) const override;
  Transition transition_at(int frame) const override;
  std::vector<CellChange> changes_at(int frame) const override;
  std::span<const int> push_frames() const override { return push_frames_; }

  const Grid& last_grid() const { return last_grid_; }
  void add_frame(Grid grid, Input input, int line);
  void add_fault(Fault fault) { faults_.push_back(std::move(fault)); }
  void add_note(std::string note) { notes_.push_back(std::move(note)); }

  /// Counts one more of that kind, or forgets them all.
  void add_unchecked(UncheckedKind kind, int line);
  void drop_unchecked(UncheckedKind kind) { unchecked_[static_cast<int>(kind)] = {}; }

  /// To the last frame, in the place of one with that name. A frame keeps a few dozen at most.
  void add_value(FrameValue value);

 private:
  struct Entry {
    std::size_t changes_end = 0;
    int checkpoint = 0;
    int line = 0;
    Input input = Input::Unknown;
    std::size_t values_end = 0;
  };
  struct Checkpoint {
    Grid grid;
    std::size_t changes_end = 0;
  };

  std::span<const CellChange> changes_of(int frame) const;

  std::vector<Entry> entries_;
  std::vector<CellChange> changes_;
  std::vector<Checkpoint> checkpoints_;
  Grid last_grid_;
  std::vector<int> push_frames_;
  std::vector<Fault> faults_;
  std::vector<std::string> notes_;
  std::array<Unchecked, kUncheckedNames.size()> unchecked_{};
  std::vector<FrameValue> values_;
};

}  // namespace sokoscope::trace
