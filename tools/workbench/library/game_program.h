#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "tools/app/external/game_process.h"
#include "tools/workbench/library/library.h"
#include "tools/workbench/shell/shell.h"

namespace sokoscope {

/// The idle processes of one version of the game. Any thread may use it.
class GamePool : public std::enable_shared_from_this<GamePool> {
 public:
  explicit GamePool(std::vector<std::string> command) : command_(std::move(command)) {}

  /// An idle process, else a new one, which comes back here once the pointer is gone. It may take
  /// long, so it is for background work.
  Result<std::shared_ptr<GameProcess>> borrow(const std::stop_token& stop);

  /// The program has changed since, so its answers are of no more use.
  std::atomic<bool> is_outdated = false;

 private:
  std::vector<std::string> command_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<GameProcess>> idle_;
};

/// The program of `Shell::game_command`: starts it, and starts it again when its files change.
class GameProgram {
 public:
  GameProgram(const Library& library, Shell& shell) : library_(library), shell_(shell) {}

  /// Goes up with each start.
  int version() const { return version_; }

  /// None while it starts, and where it could not.
  const std::optional<external::Greeting>& greeting() const { return greeting_; }

  /// Why it could not be started; else empty.
  const std::string& failure() const { return failure_; }

  const std::shared_ptr<GamePool>& pool() const { return pool_; }

  /// A change to one of these starts it again.
  int watched_file_count() const { return static_cast<int>(stamps_.size()); }

  void restart();

  /// A further process of it could not be started.
  void fail(std::string why);

  void update();

 private:
  using Stamps = std::map<std::filesystem::path, FileStamp>;

  const Library& library_;
  Shell& shell_;
  int version_ = 0;
  std::shared_ptr<GamePool> pool_;
  std::optional<external::Greeting> greeting_;
  std::string failure_;
  Job starting_;
  Stamps stamps_;  ///< from before it was started
  Stamps seen_;    ///< at the last poll
  double polled_at_ = 0;
};

}  // namespace sokoscope
