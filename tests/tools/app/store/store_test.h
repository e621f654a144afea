#pragma once

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>

#include "tests/support/scratch.h"
#include "tools/app/text/files.h"

namespace sokoscope {

/// Another running copy.
class ForkedTest {
 public:
  explicit ForkedTest(const std::function<void()>& work) : id_(::fork()) {
    if (id_ != 0) return;
    work();
    std::_Exit(0);
  }

  bool succeeds() const { return status() == 0; }
  int status() const {
    int status = -1;
    ::waitpid(id_, &status, 0);
    return status;
  }

 private:
  pid_t id_;
};

class Store : public testing::Test {
 protected:
  const std::filesystem::path& folder() const { return scratch_.path(); }

  static void put(const std::filesystem::path& file, std::string_view text) {
    ASSERT_TRUE(write_atomically(file, text));
  }
  static std::string content(const std::filesystem::path& file) { return *read_bytes(file); }

  /// What the first release stored. These files never change.
  void copy_version_1() const {
    std::filesystem::copy(SOKOSCOPE_SOURCE_DIR "/tests/tools/app/store/version-1", folder(),
                          std::filesystem::copy_options::recursive);
  }

  /// Runs `save` in a process that is killed once 20 bytes of a file are written.
  static void kill_in_mid_save(const std::function<void()>& save) {
    const int status = ForkedTest([&] {
                         std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
                         limit_files();
                         save();
                       }).status();
    ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
  }

  /// Whether `save` reports a failure on a disk that is full after 20 bytes.
  static bool fails_on_a_full_disk(const std::function<Result<>()>& save) {
    return ForkedTest([&] {
             std::signal(SIGXFSZ, SIG_IGN);
             limit_files();
             if (save()) std::_Exit(1);
           })
        .succeeds();
  }

 private:
  static void limit_files() {
    const rlimit limit{20, 20};
    ::setrlimit(RLIMIT_FSIZE, &limit);
  }

  Scratch scratch_;
};

}  // namespace sokoscope
