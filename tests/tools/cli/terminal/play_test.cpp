#include <gmock/gmock.h>
#include <sys/wait.h>

#include <csignal>

#include "tests/tools/cli/terminal/pseudo_terminal.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;
using testing::Not;

class Play : public testing::Test {
 protected:
  Play() {
    scratch.write("pack.xsb",
                  "######\n#@$ .#\n#    #\n######\nTitle: First \x1b[2J\n\n#####\n#.$@#\n#####\n");
  }

  Scratch scratch;
};

TEST_F(Play, KeysMoveUndoRedoAndRestart) {
  PseudoTerminal terminal(scratch);
  ASSERT_TRUE(terminal.shows("##@ $   . ##"));
  EXPECT_FALSE(terminal.is_as_it_was());
  for (const auto& [keys, shown] : std::initializer_list<std::pair<const char*, const char*>>{
           {"\x1b[C", "##  @ $ . ##"},
           {"wS\x1bOD", "Moves 3   Pushes 1"},
           {"u\x1a", "Moves 1   Pushes 1"},
           {"\x19", "Moves 2   Pushes 1"},
           {"r", "Moves 0   Pushes 0"},
           {"u", "Moves 2   Pushes 1"},
           {"\x1b[6~", "level 2"},
           {"p", "Moves 2   Pushes 1"}}) {
    terminal.type(keys);
    ASSERT_TRUE(terminal.shows(shown)) << terminal.screen();
  }
  terminal.type("q");
  EXPECT_EQ(terminal.wait(), 0);
  EXPECT_TRUE(terminal.is_as_it_was());
  EXPECT_THAT(terminal.output(), Not(HasSubstr("\x1b[2J"))) << "by the game, or by a level's title";
}

TEST_F(Play, ALevelsOwnRulesAreShownAndPlayed) {
  scratch.write("pack.xsb",
                "#########\n#@r~o####\n#-D-RE-O#\n#########\nRules: win=all-boxes\n"
                "Legend: box:red=r,goal:red=R,ice=~,plate=o,door=D,exit=E,hole=O\n");
  PseudoTerminal terminal(scratch);
  ASSERT_TRUE(terminal.shows("##  D   .RE   O ##")) << terminal.screen();
  EXPECT_TRUE(terminal.shows("/ open door"));
  terminal.resize(24, 80);
  EXPECT_TRUE(terminal.shows("What moves onto ice slides"));
  terminal.type("d");
  EXPECT_TRUE(terminal.shows("##  @ ~ $R##")) << terminal.screen();
  EXPECT_TRUE(terminal.shows("##  /   .RE   O ##")) << terminal.screen();
}

TEST_F(Play, AMoveWritesOnlyTheLinesThatChange) {
  PseudoTerminal terminal(scratch);
  ASSERT_TRUE(terminal.shows("Q quit"));
  terminal.type("d");
  ASSERT_TRUE(terminal.shows("##  @ $ . ##"));
  const std::string move = terminal.output().substr(terminal.output().find("Moves 1"));
  EXPECT_EQ(std::ranges::count(move, 'H'), 1);
}

TEST_F(Play, AWinIsOnRecordAtOnceAndTheNextStartGoesOn) {
  {
    PseudoTerminal terminal(scratch);
    ASSERT_TRUE(terminal.shows("Solved 0 of 2"));
    terminal.type("dd");
    ASSERT_TRUE(terminal.shows("Best 2/2   Solved 1 of 2"));
  }
  EXPECT_THAT(scratch.run("sokoscope replay sokoscope/records/*/*.way").out,
              HasSubstr("solved after 2 moves"));
  PseudoTerminal terminal(scratch);
  ASSERT_TRUE(terminal.shows("level 2"));
  terminal.type("a");
  ASSERT_TRUE(terminal.shows("the last one left"));
  terminal.type("\r");
  EXPECT_TRUE(terminal.shows("Best 2/2   Solved 2 of 2"));
}

TEST_F(Play, AWinThatCannotBeSavedIsPrintedAtTheEnd) {
  scratch.write("sokoscope/records", "in the way");
  PseudoTerminal terminal(scratch);
  ASSERT_TRUE(terminal.shows("Q quit"));
  terminal.type("dd");
  ASSERT_TRUE(terminal.shows("not saved"));
  terminal.type("q");
  terminal.wait();
  EXPECT_THAT(terminal.output(), HasSubstr("its moves: RR"));
}

TEST_F(Play, TheTerminalIsPutBackWhateverEndsTheGame) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT}) {
    PseudoTerminal terminal(scratch);
    ASSERT_TRUE(terminal.shows("Q quit"));
    signal == SIGINT ? terminal.type("\x03") : terminal.send(signal);
    EXPECT_EQ(WTERMSIG(terminal.wait()), signal);
    EXPECT_TRUE(terminal.is_as_it_was()) << signal;
  }
}

TEST_F(Play, AStoppedGameGivesTheTerminalBackAndTakesItAgain) {
  PseudoTerminal terminal(scratch);
  ASSERT_TRUE(terminal.shows("Q quit"));
  terminal.send(SIGTSTP);
  ASSERT_TRUE(WIFSTOPPED(terminal.wait()));
  EXPECT_TRUE(terminal.is_as_it_was());
  terminal.send(SIGCONT);
  terminal.type("d\n");
  EXPECT_TRUE(terminal.shows("Moves 1"));
  EXPECT_FALSE(terminal.is_as_it_was());
}

TEST_F(Play, TheViewFollowsThePlayerAndTheTerminalsSize) {
  const std::string wall(100, '#');
  scratch.write("pack.xsb", wall + "\n#@" + std::string(95, ' ') + "$.#\n" + wall + '\n');
  PseudoTerminal terminal(scratch);
  ASSERT_TRUE(terminal.shows("Q quit"));
  terminal.type(std::string(95, 'd'));
  ASSERT_TRUE(terminal.shows("@ $ . ##"));
  terminal.resize(12, 250);
  EXPECT_TRUE(terminal.shows(wall + wall));
}

TEST_F(Play, NeedsATerminal) {
  const Ran ran = scratch.run("sokoscope play pack.xsb");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("needs a terminal"));
}

}  // namespace
}  // namespace sokoscope
