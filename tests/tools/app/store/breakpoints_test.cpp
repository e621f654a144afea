#include "tools/app/store/breakpoints.h"

#include <gtest/gtest.h>

#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

using enum replay::BreakKind;

TEST(StoredBreakpoints, ComeBackWhole) {
  const Scratch scratch;
  const std::vector<UserBreakpoint> set{
      {{BoxLeavesGoal, Cell{1, 2}, replay::BoxOrigin{{3, 4}, 5},
        replay::PlacedTest{replay::PlacedTest::Relation::AtMost, 2}, false, 7},
       false,
       "123"},
      {{.kind = ValueChanges, .name = "sc\"ore\xff"}}};
  ASSERT_TRUE(save_breakpoints(set, scratch.path()));
  EXPECT_EQ(load_breakpoints(scratch.path()).value, set);
}

TEST(StoredBreakpoints, ASaveKeepsWhatOthersWrote) {
  const Scratch scratch;
  scratch.write("breakpoints.toml",
                "version = 1\nbreakpoints = [{when = 'box-moves'}, {when = 'later'}, 3, "
                "{when = 'deadlock-appears', cell = 'x'}]\n");
  ASSERT_TRUE(save_breakpoints({{{PlayerMoves}}}, scratch.path(), {{{BoxMoves}}}));
  EXPECT_EQ(load_breakpoints(scratch.path()).value,
            (std::vector<UserBreakpoint>{{{PlayerMoves}}, {{DeadlockAppears}}}));
  EXPECT_NE(scratch.read("breakpoints.toml").find("later"), std::string::npos);
}

}  // namespace
}  // namespace sokoscope
