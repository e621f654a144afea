#pragma once

#include "core/model/line.h"

namespace sokoscope::replay {

/// A line's frames in runs that are alike to a solver, numbered from 0. On a classic board a walk
/// can be walked back and wins nothing, so a stage lasts from one push to the next. Elsewhere any
/// move may lose, and each frame is a stage.
class Stages {
 public:
  /// `line` must outlive this.
  explicit Stages(const Line& line) : line_(line), is_by_push_(line.board().is_classic()) {}

  int last() const { return of_frame(line_.last_frame()); }
  int of_frame(int frame) const { return is_by_push_ ? line_.pushes_until(frame) : frame; }
  int first_frame_of(int stage) const {
    return is_by_push_ && stage > 0 ? line_.push_frames()[stage - 1] : stage;
  }
  int last_frame_of(int stage) const {
    return stage == last() ? line_.last_frame() : first_frame_of(stage + 1) - 1;
  }

 private:
  const Line& line_;
  bool is_by_push_;
};

}  // namespace sokoscope::replay
