#pragma once

#include <memory>
#include <tuple>

#include "tools/app/store/recovery.h"
#include "tools/app/store/resume.h"
#include "tools/workbench/model/opening.h"

namespace sokoscope {

/// What is written as the user works, so that a crash costs about a second.
struct Keeping {
  Resume resume;
  std::unique_ptr<Recovery> recovery;  ///< none until `start`, and nothing is kept before that
  std::tuple<int, int, Mode> kept;     ///< the revisions of session and library
  double kept_at = 0;
  Job writing;
};

/// Opens the request's files, or else where the user last was, or else the levels folder. Then
/// brings back edits that a crash left behind.
void start(Workbench& workbench, OpenRequest request);

/// Writes the game and unsaved edits, if they have changed and a moment has passed.
void keep_state(Workbench& workbench);

/// Ends all work, and writes where the user is for the next start.
void shut_down(Workbench& workbench);

}  // namespace sokoscope
