#pragma once

#include <functional>
#include <memory>
#include <string>

#include "tools/app/probe/folder_copy.h"
#include "tools/host/process.h"

namespace sokoscope {

/// Java takes its home from here, and not from HOME.
inline constexpr const char* kJavaOptions = "JAVA_TOOL_OPTIONS";

/// Clears away what earlier starts of a game have left, and says how to start it. The game must
/// have ended.
using FreshLaunch = std::function<Result<Launch>()>;

/// Keeps a game's saves away from the user's files, and from its own next start: it gets an empty
/// home, and runs in a copy of its folder. This is no defence against a hostile program.
class GameSandbox {
 public:
  /// The working folder is copied, and so is that of a game that the command names outside it. If
  /// only the second is small enough, and no working folder was chosen, the game runs there.
  static Result<GameSandbox> make(Launch launch, bool is_in_place, FolderCopy::Limits limits = {});

  /// See FreshLaunch.
  Result<Launch> fresh_launch(const std::function<bool()>& keep_going);

  /// For the report, where the game runs in another folder than the user would think; else empty.
  const std::string& note() const { return note_; }

 private:
  void give_home();
  Result<> copy_folders();

  std::shared_ptr<void> janitor_;
  std::unique_ptr<FolderCopy> files_;
  Launch launch_;
  std::string note_;
};

}  // namespace sokoscope
