#include "tools/host/files.h"

#include <gmock/gmock.h>
#include <grp.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/scratch.h"
#include "tools/host/folders.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

/// Runs `work` in a process of its own, and gives its wait status.
template <typename Work>
int status_of_child(Work work) {
  const pid_t child = fork();
  if (child == 0) _exit(work() ? 0 : 1);
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

TEST(Files, AWriteFollowsLinksKeepsPermissionsAndLeavesNothingElse) {
  const Scratch scratch;
  const fs::path real = scratch.write("real", "old");
  const fs::perms permissions = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(real, permissions);
  fs::create_symlink("real", scratch / "link");
  ASSERT_TRUE(write_atomically(scratch / "link", "new"));
  EXPECT_TRUE(fs::is_symlink(scratch / "link"));
  EXPECT_EQ(scratch.read("real"), "new");
  EXPECT_EQ(fs::status(real).permissions(), permissions);
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST(Files, WhatAKilledWriteLeftIsGoneAfterTheNext) {
  const Scratch scratch;
  const fs::path file = scratch.write("a", "old");
  const int status = status_of_child([&] {
    scratch.write(".sokoscope-" + std::to_string(getpid()) + "-99.tmp", "half");
    return static_cast<bool>(write_atomically(file, "new", [] {
      raise(SIGKILL);
      return Result<>();
    }));
  });
  ASSERT_TRUE(WIFSIGNALED(status));
  EXPECT_EQ(scratch.read("a"), "old");
  const fs::path of_a_running_save = scratch.write(".sokoscope-1-0.tmp", "half");
  ASSERT_TRUE(write_atomically(file, "new"));
  EXPECT_THAT(std::vector<fs::path>(fs::directory_iterator(scratch.path()), {}),
              testing::UnorderedElementsAre(file, of_a_running_save));
}

TEST(Files, ATeammateKeepsTheGroup) {
  if (geteuid() != 0) GTEST_SKIP() << "it takes root to act as two users";
  constexpr gid_t kTeam = 4000;
  const Scratch scratch;
  const fs::path file = scratch.write("a", "old");
  ASSERT_EQ(chown(file.c_str(), 4001, kTeam), 0);
  fs::permissions(file, fs::perms::group_write, fs::perm_options::add);
  fs::permissions(scratch.path(), fs::perms::all);
  EXPECT_EQ(status_of_child([&] {
              return chdir(scratch.path().c_str()) == 0 && setgroups(1, &kTeam) == 0 &&
                     setgid(4002) == 0 && setuid(4002) == 0 && write_atomically("a", "new");
            }),
            0);
  struct stat now {};
  ASSERT_EQ(stat(file.c_str(), &now), 0);
  EXPECT_EQ(now.st_gid, kTeam);
  EXPECT_EQ(scratch.read("a"), "new");
}

TEST(Folders, APrivateOneIsItsOwnersAloneAndLeavesOthersAsTheyAre) {
  const Scratch scratch;
  fs::permissions(scratch.path(), fs::perms::all);
  ASSERT_TRUE(make_private_folder(scratch / "share/sokoscope"));
  EXPECT_EQ(fs::status(scratch / "share/sokoscope").permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(scratch.path()).permissions(), fs::perms::all);
  EXPECT_FALSE(make_private_folder(scratch.write("file", "") / "below"));
}

}  // namespace
}  // namespace sokoscope
