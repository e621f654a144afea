#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tools/workbench/board/board_state.h"

namespace sokoscope {

/// Another replay, shown beside the session frame for frame.
class Comparison {
 public:
  Comparison(std::string name, std::shared_ptr<const Frames> other, const Session& session);

  const std::string& name() const { return name_; }
  const Frames& other() const { return *other_; }

  /// Tells it from every other comparison.
  int id() const { return id_; }

  /// Whether the two have been compared as they are now, and with what result.
  bool is_ready() const { return ready_revision_ == session_.frames_revision(); }
  std::optional<int> first_difference() const {
    return is_ready() ? first_difference_ : std::nullopt;
  }

  /// Compares them again if the session's frames have changed.
  void update(Background& background);

 private:
  std::string name_;
  std::shared_ptr<const Frames> other_;
  const Session& session_;
  int id_;
  std::optional<int> first_difference_;
  int started_revision_ = -1;  ///< both of the session's frames
  int ready_revision_ = -1;
  Job job_;
};

}  // namespace sokoscope
