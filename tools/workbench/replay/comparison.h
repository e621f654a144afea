#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "tools/workbench/board/board_state.h"

namespace sokoscope {

/// Another replay, shown beside the session.
///
/// A position is a frame of the session, or goes on past its last one while the other replay still
/// has frames to show.
class Comparison {
 public:
  enum class Alignment : std::uint8_t {
    ByMove,  ///< frame for frame
    ByPush,  ///< both make their nth push at once, however they walk to it
  };

  Comparison(std::string name, std::shared_ptr<const Frames> other, const Session& session);

  const std::string& name() const { return name_; }
  const Frames& other() const { return *other_; }

  /// Tells it from every other comparison.
  int id() const { return id_; }

  Alignment alignment() const { return alignment_; }
  void set_alignment(Alignment alignment) { alignment_ = alignment; }

  /// At which both have ended.
  int last_position() const { return position_of_other(other_->last_frame()); }
  int other_frame_at(int position) const;

  /// For a frame that the other replay reaches only after the session has ended; else the session's
  /// last.
  int position_of_other(int other_frame) const;

  /// Whether the two have been compared as they are now.
  bool is_ready() const { return ready_revision_ == session_.frames_revision(); }

  /// The position of the first move, or push, in which they differ.
  std::optional<int> first_difference() const;

  /// From 1.
  std::optional<int> first_different_push() const {
    return is_ready() ? different_push_ : std::nullopt;
  }

  /// Compares them again if the session's frames have changed.
  void update(Background& background);

 private:
  int aligned_frame(int own_frame) const;

  std::string name_;
  std::shared_ptr<const Frames> other_;
  const Session& session_;
  int id_;
  Alignment alignment_ = Alignment::ByMove;
  std::optional<int> different_frame_;
  std::optional<int> different_push_;
  int started_revision_ = -1;  ///< both of the session's frames
  int ready_revision_ = -1;
  Job job_;
};

}  // namespace sokoscope
