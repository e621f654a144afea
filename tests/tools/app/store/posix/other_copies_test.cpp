#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>

#include "tests/support/open_counter.h"
#include "tests/tools/app/store/stored_examples.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Another running copy.
class OtherCopy {
 public:
  explicit OtherCopy(const std::function<void()>& work) : id_(::fork()) {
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

void limit_files() {
  const rlimit limit{20, 20};
  ::setrlimit(RLIMIT_FSIZE, &limit);
}

/// Runs `save` in a process that is killed once 20 bytes of a file are written.
void kill_in_mid_save(const std::function<void()>& save) {
  const int status = OtherCopy([&] {
                       std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
                       limit_files();
                       save();
                     }).status();
  ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

/// Whether `save` reports a failure on a disk that is full after 20 bytes.
bool fails_on_a_full_disk(const std::function<Result<>()>& save) {
  return OtherCopy([&] {
           std::signal(SIGXFSZ, SIG_IGN);
           limit_files();
           if (save()) std::_Exit(1);
         })
      .succeeds();
}

TEST_F(Store, AWinReadsNoEarlierRecordAgain) {
  Records records(folder());
  const std::filesystem::path first = records.add(practice_level(), win_by("udRR"))->record.file;
  OpenCounter in_board(first.parent_path());
  EXPECT_TRUE(records.add(practice_level(), win_by("RR"))->is_best_by_moves);
  EXPECT_EQ(records.of(board_key(practice_level().grid)).size(), 2);
  EXPECT_EQ(in_board.count(first.filename().string()), 0);
}

TEST_F(Store, TwoRunningCopiesKeepEachOthersRecords) {
  Records watcher(folder());
  const auto win_often = [&](std::string_view detour) {
    Records records(folder());
    std::string lurd = "RR";
    for (int win = 0; win < 10; ++win) {
      if (!records.add(practice_level(), win_by(lurd.insert(0, detour)))) std::_Exit(1);
    }
  };
  OtherCopy one([&] { win_often("ud"); });
  OtherCopy other([&] { win_often("du"); });
  EXPECT_TRUE(one.succeeds());
  EXPECT_TRUE(other.succeeds());
  watcher.refresh();
  EXPECT_EQ(watcher.of(board_key(practice_level().grid)).size(), 20);
}

TEST_F(Store, AKillWhileAWinIsSavedHarmsNoRecord) {
  ASSERT_TRUE(Records(folder()).add(practice_level(), win_by("udRR")));
  kill_in_mid_save([&] { (void)Records(folder()).add(practice_level(), win_by("RR")); });
  EXPECT_THAT(moves_on_record(folder()), ElementsAre(4));
}

TEST_F(Store, NeitherAKillNorAFullDiskInMidSaveLosesAnything) {
  copy_version_1();
  const auto keep_another = [&] {
    Recovery recovery(folder());
    recovery.recover();
    return recovery.keep({kUnsaved.path});
  };
  const std::vector<std::function<Result<>()>> saves{
      [&] { return save_settings({}, kSettings, folder()); },
      [&] { return save_resume({}, folder()); }, keep_another};
  for (const auto& save : saves) {
    kill_in_mid_save([&] { (void)save(); });
    EXPECT_TRUE(fails_on_a_full_disk(save));
    expect_everything_in(folder());
  }
}

}  // namespace
}  // namespace sokoscope
