#include "tools/workbench/library/game_program.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// Of programs that are run as they are. No other file is watched unless it holds levels, as a game
/// that writes its own log would then be started again and again.
bool is_program_file(const std::filesystem::path& path) {
  constexpr std::array<std::string_view, 16> kEndings{".py",  ".js",  ".cjs", ".mjs", ".ts", ".gd",
                                                      ".lua", ".rb",  ".pl",  ".php", ".sh", ".exe",
                                                      ".dll", ".jar", ".pck", ".love"};
  return std::ranges::count(kEndings, lower_case(path.extension().string())) > 0;
}

/// The files that a script may import: the programs in its folder and below, nearest first.
std::vector<std::filesystem::path> files_beside(const std::filesystem::path& script) {
  constexpr std::size_t kMostFiles = 200;
  constexpr std::size_t kMostFolders = 50;
  std::vector<std::filesystem::path> files;
  std::vector folders{script.parent_path()};
  for (std::size_t at = 0; at < std::min(folders.size(), kMostFolders); ++at) {
    const Result<std::vector<FolderEntry>> entries = list_folder(folders[at]);
    for (const FolderEntry& entry : entries ? *entries : std::vector<FolderEntry>()) {
      if (entry.is_hidden || entry.name == "node_modules") continue;
      std::filesystem::path path = folders[at] / entry.name;
      if (entry.is_folder) {
        folders.push_back(std::move(path));
      } else if (is_program_file(path) && files.size() < kMostFiles) {
        files.push_back(std::move(path));
      }
    }
  }
  return files;
}

}  // namespace

Result<std::shared_ptr<GameProcess>> GamePool::borrow(const std::stop_token& stop) {
  std::unique_ptr<GameProcess> process;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    process = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!process) {
    Result<std::unique_ptr<GameProcess>> started = GameProcess::start(command_, stop);
    if (!started) return started.error();
    process = std::move(*started);
  }
  process->stop_by(stop);
  return std::shared_ptr<GameProcess>(process.release(),
                                      [pool = shared_from_this()](GameProcess* returned) {
                                        const std::lock_guard lock(pool->mutex_);
                                        pool->idle_.emplace_back(returned);
                                      });
}

void GameProgram::restart() {
  ++version_;
  if (pool_) pool_->is_outdated = true;
  pool_ = std::make_shared<GamePool>(shell_.game_command);
  greeting_.reset();
  failure_.clear();
  stamps_.clear();
  starting_ = shell_.background.start(
      [this, pool = pool_, command = shell_.game_command](const Background::Worker& worker) {
        Stamps stamps;
        for (const std::string& word : command) {
          const std::filesystem::path path = absolute_path(path_from(word));
          // A program that is named by its path may have yet to be built.
          const bool is_program = &word == command.data() && path_from(word).has_parent_path();
          if (!is_program && !is_program_file(path)) continue;
          stamps[path] = stamp_of(path);
          if (!is_program_file(path)) continue;
          for (const std::filesystem::path& other : files_beside(path))
            stamps[other] = stamp_of(other);
        }
        worker.post([this, stamps] { stamps_.insert(stamps.begin(), stamps.end()); });
        const Result<std::shared_ptr<GameProcess>> process = pool->borrow(worker.stop);
        if (!process) return worker.post([this, why = process.error().message] { fail(why); });
        worker.post([this, greeting = (*process)->greeting()] { greeting_ = greeting; });
      });
}

void GameProgram::fail(std::string why) {
  failure_ = std::move(why);
  greeting_.reset();
}

void GameProgram::update() {
  if (version_ == 0) return restart();
  if (shell_.now - polled_at_ < Shell::kPollSeconds) return;
  polled_at_ = shell_.now;
  // A file of levels that the command names may hold the rules too, as one of PuzzleScript does.
  for (const std::string& word : shell_.game_command) {
    const Document* const open = library_.find(absolute_path(path_from(word)));
    if (open != nullptr) stamps_.try_emplace(open->path(), stamp_of(open->path()));
  }
  Stamps now = stamps_;
  for (auto& [path, stamp] : now) stamp = stamp_of(path);
  const bool stands_still = std::exchange(seen_, now) == now;
  if (stands_still && now != stamps_) restart();
}

}  // namespace sokoscope
