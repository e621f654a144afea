#pragma once

#include <filesystem>

#include "core/model/frames.h"
#include "core/model/level.h"
#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Another replay, shown beside the session frame for frame.
struct Comparison {
  std::string name;
  std::shared_ptr<const Frames> other;
  int number = 0;  ///< tells it from earlier comparisons
  std::optional<int> first_difference;
  int frames_revision = -1;  ///< of the session, once `first_difference` is known
  int started_revision = -1;
  Job job;
};

void compare_with(Workbench& workbench, std::string name, std::shared_ptr<const Frames> other);

void compare_with_list(Workbench& workbench, std::string name, const MoveList& list);

void compare_with_file(Workbench& workbench, const std::filesystem::path& path);

void keep_comparison_fresh(Workbench& workbench);

}  // namespace sokoscope
