#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

class OwnCode : public Cli {
 protected:
  OwnCode() {
    write("game.py", bytes_of(source_path("tests/games/lever_game.py")));
    write("gate.xsb", "#######\n#/@G$.#\n#######\n");
  }

  const std::string game_ = " --game 'python3 game.py'";
};

TEST_F(OwnCode, ASolutionWithAnActionIsWrittenReusedAndReplayed) {
  const std::string check = "check gate.xsb --write-solutions proofs" + game_;
  nlohmann::json report = json(check + " --optimal moves");
  EXPECT_EQ(report["findings"].size(), 0U) << report;
  EXPECT_EQ(report["results"][0]["solution"], "l{lever}rrR");
  EXPECT_EQ(report["results"][0]["moves"], 5);
  EXPECT_EQ(json(check)["results"][0]["stored"], true);
  report = json("replay proofs/gate-1.way --frame 2" + game_);
  EXPECT_EQ(report["status"], "solved");
  EXPECT_EQ(report["state"], "open=True");
  EXPECT_EQ(report["board"][1], "#@  $.#");
}

TEST_F(OwnCode, AnAnswerThatIsNeitherWonNorNotWonProvesNothing) {
  EXPECT_EQ(json("solve gate.xsb --game 'python3 game.py wordy'")["results"][0]["status"],
            "unknown");
}

TEST_F(OwnCode, AMisspeltActionBreaksASolution) {
  for (const char* moves : {"l{Lever}rrR", "l{lever rrR", "l{pull_it}rrR"}) {
    write("typo.sok", read("gate.xsb") + "\nSolution\n" + moves + "\n");
    EXPECT_EQ(json("check typo.sok" + game_)["findings"][0]["rule"], "broken-solution") << moves;
  }
}

TEST_F(OwnCode, AProofThatAChangedGameBreaksIsReplaced) {
  sokoscope("check gate.xsb --write-solutions proofs" + game_);
  const std::string changed = " --game 'python3 game.py stiff'";
  EXPECT_EQ(sokoscope("check gate.xsb proofs" + changed).status, 1);
  EXPECT_EQ(sokoscope("check gate.xsb --write-solutions proofs" + changed).status, 0);
  EXPECT_EQ(sokoscope("check gate.xsb proofs" + changed).status, 0);
}

TEST_F(OwnCode, AGameMayEndAtAWin) {
  EXPECT_EQ(sokoscope("check gate.xsb --game 'python3 game.py quit'").status, 0);
}

TEST_F(OwnCode, AChangedGameBreaksAStoredSolutionAtItsMove) {
  write("a.sok", "######\n#@ $.#\n######\n\nSolution\nrR\n");
  const nlohmann::json report = json("check a.sok --game 'python3 game.py heavy'");
  EXPECT_EQ(report["findings"][0]["rule"], "broken-solution");
  EXPECT_EQ(report["findings"][0]["move"], 2);
  EXPECT_EQ(report["results"][0]["status"], "unsolvable");
}

TEST_F(OwnCode, ACrashIsAnErrorAndTheOtherLevelsAreJudged) {
  write("a.xsb", "#######\n#!@G$.#\n#######\n\n" + read("gate.xsb"));
  const nlohmann::json report = json("check a.xsb -j 1 --allow-unproven" + game_);
  ASSERT_EQ(report["findings"].size(), 1U) << report;
  EXPECT_EQ(report["findings"][0]["rule"], "game-fault");
  EXPECT_THAT(report["findings"][0]["message"].get<std::string>(),
              testing::ContainsRegex("status 1 at the last of the moves l;.*the mine"));
  EXPECT_EQ(report["results"][1]["status"], "solved");
}

TEST_F(OwnCode, AProgramThatCannotServeIsRefused) {
  for (const std::string command : {"./absent", "true", "echo sokoscope 1 undo"}) {
    const Ran ran = sokoscope("check gate.xsb --game '" + command + "'");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, testing::HasSubstr("the game "));
  }
}

}  // namespace
}  // namespace sokoscope
