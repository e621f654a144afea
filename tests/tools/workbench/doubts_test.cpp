#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

/// Level 1 is in doubt, and level 2 has the same board and is not.
class InDoubt : public WindowTest {
 protected:
  void open_twins(const std::string& board) {
    open("twins.sok", board + "\n" + board);
    Level level = document().level(0);
    level.title = "With a door";
    level.source.doubts = {{.message = "there is a door"}};
    bench().navigator.edit_pack(document().id(), ReplaceLevel{0, std::move(level)});
    settle();
  }

  std::optional<Status> status(int index) {
    return bench().analysis.verdict({document().id(), index}).status;
  }
};

TEST_F(InDoubt, NoWinSearchOrTwinMakesItSolved) {
  open_twins(kOneBoxRoom);
  press("Right Right Right");
  EXPECT_FALSE(shows("Solved in"));
  EXPECT_TRUE(shows("1 of 2 solved")) << "the twin, whose board was won";
  EXPECT_TRUE(shows("Unknown whether this level can be solved: there is a door."));
  press("Home F6 F7 Ctrl+Shift+K");
  EXPECT_THAT(bench().navigator.search().outcome().text, HasSubstr("Unknown"));
  EXPECT_TRUE(shows("1 of 2 solvable, 1 unknown"));
  EXPECT_TRUE(document().level(0).lists.empty());
  EXPECT_EQ(bench().solutions.progress().tone, Tone::Warning);
  press("E");
  EXPECT_FALSE(shows("Solvable in"));
  press("F3");
  EXPECT_EQ(status(0), Status::Unknown);
  EXPECT_EQ(status(1), Status::Solved);
}

TEST_F(InDoubt, NoGameOfItIsCalledLost) {
  open_twins(kOneBoxRoom);
  press("PageDown Right Down Right Up");
  EXPECT_TRUE(shows("Deadlock: "));
  press("PageUp");
  ASSERT_EQ(lurd(), "rdrU");
  EXPECT_FALSE(session().shown().deadlock);
  press("H");
  EXPECT_THAT(bench().navigator.search().outcome().text, HasSubstr("Unknown"));
  press("Tab");
  EXPECT_FALSE(bench().navigator.losing_move()->first_lost);
  press("PageDown");
  EXPECT_TRUE(bench().navigator.losing_move()->first_lost);
}

TEST_F(InDoubt, AnUnsolvableTwinDoesNotAccuseIt) {
  open_twins("######\n#@ .$#\n######\n");
  press("F7");
  EXPECT_EQ(status(0), Status::Unknown);
  EXPECT_EQ(status(1), Status::Unsolvable);
}

}  // namespace
}  // namespace sokoscope
