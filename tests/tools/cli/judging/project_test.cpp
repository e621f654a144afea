#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

class Project : public Cli {
 protected:
  Project() {
    write("game/main.c", "int main() {}\n");
    write("game/maps/1.txt", "1111111\n1200001\n1030301\n1400041\n1111111\n");
    write("game/maps/2.txt", "1111111\n1020001\n1003001\n1000041\n1111111\n");
  }

  Ran in_game(const std::string& words) const { return run("cd game && sokoscope " + words); }
  std::string settings() const { return read("game/sokoscope.toml"); }
};

TEST_F(Project, InitWritesWhatABareCommandUsesFromAnyFolderBelow) {
  EXPECT_THAT(in_game("check").err, HasSubstr("sokoscope init"));
  ASSERT_EQ(in_game("init").status, 0);
  EXPECT_THAT(settings(), HasSubstr("\"maps/*.txt\""));
  EXPECT_THAT(settings(), HasSubstr("\nlegend = \"floor=0,wall=1,player=2,box=3,goal=4\"\n"));
  for (const std::string command : {"check", "lint", "review"}) {
    EXPECT_THAT(run("cd game/maps && sokoscope " + command).out, HasSubstr("Passed. 2 levels"));
  }
  EXPECT_THAT(in_game("init").out, HasSubstr("up to date"));
  EXPECT_EQ(in_game("init maps").status, 2);
}

TEST_F(Project, WhatEarlierRunsPrintedHoldsNoLevels) {
  in_game("info . --format json >info.json");
  in_game("check . --format html -o report.html");
  EXPECT_THAT(in_game("check .").out, HasSubstr("Passed. 2 levels"));
}

TEST_F(Project, AGuessIsWrittenAsACommentThatCanBeUsed) {
  write("game/maps/3.txt", "1111111\n1200091\n1030301\n1400041\n1111111\n");
  EXPECT_THAT(in_game("init").out, HasSubstr("1 guess"));
  EXPECT_THAT(in_game("check").out, HasSubstr("[guessed-symbol]"));
  EXPECT_THAT(in_game("init").out, HasSubstr("up to date"));
  ASSERT_EQ(run("sed -i 's/^# legend/legend/' game/sokoscope.toml").status, 0);
  EXPECT_EQ(in_game("check").status, 0);
}

TEST_F(Project, InitLosesNothingOfAFileAndAddsWhatIsNew) {
  write("game/old.xsb", kCorridor);
  const std::string head = "# Mine\r\ninclude = [\r\n  'old.xsb'";
  const std::string tail = ",  # first\r\n]\r\n[rules]\r\nunproven = 'off' # slow";
  write("game/sokoscope.toml", head + tail);
  ASSERT_EQ(in_game("init").status, 0);
  EXPECT_THAT(settings(), testing::StartsWith(head + ", \"maps/*.txt\"" + tail + "\r\n"));
  EXPECT_THAT(in_game("check").out, HasSubstr("Passed. 3 levels"));

  write("game/sokoscope.toml", "include = [");
  EXPECT_THAT(in_game("init").err, HasSubstr("TOML"));
  EXPECT_EQ(settings(), "include = [");
}

TEST_F(Project, PatternsLeaveOutOtherFilesButNoBrokenLevel) {
  write("game/maps/credits.txt", "Thanks to all\n");
  write("game/maps/3.txt", "");
  write("game/odd [1]/a \"b\".xsb", kCorridor);
  ASSERT_EQ(in_game("init --rules push=2").status, 0);
  const Ran ran = in_game("check");
  EXPECT_THAT(ran.out, HasSubstr("3 levels, 3 solved: 1 error."));
  EXPECT_THAT(ran.out, HasSubstr("3.txt:1:1: error"));
  EXPECT_THAT(settings(), HasSubstr("rules = \"push=2\""));
}

}  // namespace
}  // namespace sokoscope
