#include <fstream>

#include "tests/support/packs.h"
#include "tests/windows/unit/programs.h"
#include "tools/host/files.h"
#include "tools/host/folders.h"
#include "tools/host/paths.h"
#include "tools/host/terminal_process.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

class WindowsCli : public testing::Test, public Scratch {
 protected:
  Launch launch_of(std::vector<std::string> command) const {
    return {std::move(command), path(), {{"APPDATA", (path() / "data").string()}}};
  }

  Ran sokoscope(std::vector<std::string> words, std::string_view input = {}) const {
    words.insert(words.begin(), kSokoscope);
    return run_to_end(launch_of(words), input);
  }

  /// On a pseudo-console.
  void start_in_console(const std::string& words) {
    console_ = std::move(*TerminalProcess::start(
        launch_of({kHelper, "console", '"' + kSokoscope + "\" " + words}), {40, 120}));
  }

  void type(std::string_view keys) { console_->write(keys); }

  testing::AssertionResult shows(std::string_view text) {
    const bool is_shown = eventually([&] {
      shown_ += console_->read(std::chrono::milliseconds(20));
      return shown_.find(text) != shown_.npos;
    });
    return testing::AssertionResult(is_shown) << testing::PrintToString(shown_);
  }

  std::optional<int> final_status() {
    const bool has_ended = eventually([&] {
      shown_ += console_->read(std::chrono::milliseconds(20));
      return console_->exit().has_value();
    });
    return has_ended ? std::optional(console_->exit()->status) : std::nullopt;
  }

 private:
  std::unique_ptr<TerminalProcess> console_;
  std::string shown_;
};

const std::string kGoodFrames = "######\n#@$ .#\n######\n\n######\n# @$.#\n######\n\n";
const std::string kGoalLost = "######\n# @$ #\n######\n\n";

TEST_F(WindowsCli, TakesUnicodeWildcardsAndDriveLetters) {
  write("my é/仓库 📦.xsb", "; 一\n#####\n#$ .#\n# @ #\n#####\n");
  write("my é/other.xsb", kCorridor);
  EXPECT_TRUE(is_plain_file(path() / L"my é/仓库 📦.xsb"));
  const Ran ran = sokoscope({"lint", (path() / "MY é" / "*.xsb").string()});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("仓库 📦.xsb:"), HasSubstr("2 levels")));
  EXPECT_THAT(sokoscope({"replay", "my é\\*.xsb"}).err, HasSubstr("matches 2 files"));
}

TEST_F(WindowsCli, ReadsListsAndWritesPastThe260Characters) {
  const std::string part(100, 'x');
  const std::filesystem::path deep = std::filesystem::path(part) / part / part;
  ASSERT_TRUE(make_folder(path() / deep));
  ASSERT_TRUE(write_atomically(path() / deep / "a.xsb", kCorridor));
  EXPECT_EQ(
      sokoscope({"convert", (deep / "a.xsb").string(), "-o", (deep / "b.slc").string()}).status, 0);
  EXPECT_THAT(sokoscope({"lint", part}).out, HasSubstr("2 levels"));
}

TEST_F(WindowsCli, NeverOverwritesItsInputUnderAnotherLetterCase) {
  const std::string pack = "; One\n" + kCorridor + "\n; Two\n" + kRoom;
  write("pack.xsb", pack);
  EXPECT_EQ(sokoscope({"convert", "pack.xsb", "--level", "1", "-o", "PACK.XSB"}).status, 2);
  EXPECT_EQ(read("pack.xsb"), pack);
}

TEST_F(WindowsCli, NamesFilesToGitHubWithForwardSlashes) {
  write("levels/a.xsb", "#####\n#$ .#\n# @ #\n#####\n");
  EXPECT_THAT(sokoscope({"lint", ".\\levels", "--format", "github"}).out,
              HasSubstr("file=levels/a.xsb,"));
  EXPECT_THAT(sokoscope({"lint", path().string(), "--format", "sarif"}).out,
              HasSubstr("\"file:///" + path().generic_string().substr(0, 3)));
}

TEST_F(WindowsCli, ProbesAGameThroughPipes) {
  const Ran ran = sokoscope({"probe", "--protocol", "--time-limit", "60", "--",
                             (program_folder() / "protocol-game").string()});
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}

TEST_F(WindowsCli, ProbesAGameOnAPseudoConsole) {
  // With no word from the system on when a game waits, a busy machine can spoil a run.
  Ran ran;
  const auto has_found_the_fault = [&] {
    return ran.status == 1 && ran.out.find("[goal-changed]") != ran.out.npos;
  };
  for (int runs = 0; runs < 4 && !has_found_the_fault(); ++runs) {
    ran = sokoscope({"probe", "--time-limit", "40", "--", kHelper, "game", "faulty"});
  }
  EXPECT_TRUE(has_found_the_fault()) << ran.out << ran.err;
}

TEST_F(WindowsCli, RunsAReader) {
  write("a b&c.map", "WWWWW\nW@$.W\nWWWWW\n");
  const Ran ran = sokoscope({"check", "a b&c.map", "--reader", '"' + kHelper + "\" reader"});
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}

TEST_F(WindowsCli, FollowsAPipeToItsEnd) {
  EXPECT_EQ(sokoscope({"trace", "-", "--follow"}, kGoodFrames).status, 0);
  EXPECT_EQ(sokoscope({"trace", "-", "--follow"}, kGoodFrames + kGoalLost).status, 1);
}

TEST_F(WindowsCli, FollowsAGrowingLogInAConsoleUntilCtrlC) {
  std::ofstream log(path() / "game.log", std::ios::binary);
  log << kGoodFrames << std::flush;
  start_in_console("trace game.log --follow");
  log << kGoalLost << kGoalLost << std::flush;
  ASSERT_TRUE(shows("goal"));
  std::ofstream(path() / "ctrl-c").close();
  EXPECT_TRUE(shows("1 fault"));
  EXPECT_EQ(final_status(), 1);
}

TEST_F(WindowsCli, PlaysInAConsoleAndKeepsTheWinUnderAppData) {
  write("a.xsb", "; Café\n" + kCorridor);
  start_in_console("play a.xsb");
  ASSERT_TRUE(shows("Café"));
  type("\x1b[Cddq");
  EXPECT_EQ(final_status(), 0);
  EXPECT_EQ(expand_wildcards((path() / "data/Sokoscope/records/*/*.way").string()).size(), 1);
  EXPECT_TRUE(is_folder(path() / "data/Sokoscope/records"));
}

}  // namespace
}  // namespace sokoscope
