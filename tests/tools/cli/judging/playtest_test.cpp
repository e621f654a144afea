#include "core/text/strings.h"
#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using ::testing::HasSubstr;

std::string attempts_by(const std::string& tester) {
  const std::string notes = "Collection: good\nTester: " + tester + "\n\nAttempt 1\n";
  return ":: playtest 1\n\n" + kRoom + "Title: Two\n" + notes + "rU\n\n" + kCorridor +
         "Title: One\n" + notes + "r\n\nAttempt 2\nrRR\n";
}

TEST_F(Cli, ATestersFileAddsListsToTheLevelsOfItsPack) {
  write("ann.sok", attempts_by("Ann"));
  const nlohmann::json levels = json("info ann.sok good.xsb")["levels"];
  ASSERT_EQ(levels.size(), 2);
  EXPECT_EQ(levels[0]["lists"][1]["moves"], "rRR");
  EXPECT_EQ(levels[1]["lists"][0]["moves"], "rU");
  EXPECT_EQ(sokoscope("check good.xsb ann.sok --strict").status, 0);
  EXPECT_EQ(json("replay ann.sok --pack good.xsb --level 1 --list 2")["status"], "solved");
  EXPECT_EQ(json("replay ann.sok --level 2 --list 2")["status"], "solved");
}

TEST_F(Cli, ATestersFileIsKnownWithAnyLineEnds) {
  std::string text = attempts_by("Ann");
  std::ranges::replace(text, '\n', '\r');
  write("ann.sok", text);
  EXPECT_EQ(json("lint good.xsb ann.sok")["levels"], 2);
}

TEST_F(Cli, ATestersFileLosesNoPlayInAMail) {
  const std::string file = attempts_by("Ann");
  const std::string quoted = "> " + replaced(file, "\n", "\n> ");
  const std::vector<std::string> mails{
      "Hi, here it is!\n\n" + file,
      "From: Ann\nSubject: levels\n\nHere: " + file + "\n-- \nAnn\n",
      file + "\nCheers\nLD\n",
      "On Monday, Ann wrote:\n" + quoted,
      replaced(quoted, "\n", "\r\n>\r\n"),
      replaced(file, "\n", "\n\n"),
      replaced(file, "\n", "<br>\n"),
      replaced(file, " ", "\u00A0"),
  };
  for (const std::string& mail : mails) {
    SCOPED_TRACE(mail);
    write("mail.sok", mail);
    const nlohmann::json reviews = json("review good.xsb mail.sok")["reviews"];
    ASSERT_EQ(reviews.size(), 2);
    EXPECT_EQ(reviews[0]["plays"], 2);
    EXPECT_EQ(reviews[0]["wins"], 1);
    EXPECT_EQ(reviews[1]["plays"], 1);
    EXPECT_EQ(sokoscope("check good.xsb mail.sok --strict").status, 0);
  }
}

TEST_F(Cli, WithoutThePackEachBoardOfTestersFilesIsOneLevel) {
  write("ann.sok", attempts_by("Ann"));
  write("bo.sok", attempts_by("Bo"));
  const nlohmann::json levels = json("info ann.sok bo.sok")["levels"];
  ASSERT_EQ(levels.size(), 2);
  EXPECT_EQ(levels[1]["lists"].size(), 4);
  EXPECT_EQ(sokoscope("check ann.sok bo.sok --strict").status, 0);
  EXPECT_EQ(sokoscope("solve ann.sok --store").status, 2);
  EXPECT_EQ(read("ann.sok"), attempts_by("Ann"));
}

TEST_F(Cli, AttemptsAtABoardThatWasEditedAreNamedAndFailNothing) {
  write("ann.sok", attempts_by("Ann"));
  write("good.xsb", "; One\n#####\n#.$@#\n#####\n");
  const Ran ran = sokoscope("check good.xsb ann.sok --strict");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("1 level,"));
  EXPECT_THAT(ran.err, HasSubstr("ann.sok:3:1: the board of \"Two\" was edited"));
}

TEST_F(Cli, OnlyATestersFileIsRefusedForItsVersion) {
  write("later.sok", ":: playtest 2" + attempts_by("Ann").substr(13));
  EXPECT_THAT(sokoscope("info later.sok").err, HasSubstr("version 2"));
  write("remark.sok", ":: playtest 2\n\n" + kCorridor);
  EXPECT_EQ(sokoscope("solve remark.sok --store").status, 0);
}

TEST_F(Cli, ThePageSaysWhichLevelsCannotBePlayed) {
  write("pack.sok", kCorridor + "\n#####\n# $.#\n#####\n");
  EXPECT_THAT(sokoscope("convert pack.sok -o play.html").err, HasSubstr("level 2 has 0 players"));
  EXPECT_THAT(read("play.html"), HasSubstr(R"("title":"pack")"));
}

}  // namespace
}  // namespace sokoscope
