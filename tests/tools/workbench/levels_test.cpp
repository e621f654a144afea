#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using StarterLevels = WindowTest;

TEST_F(StarterLevels, OpenByDefaultAndEachReplaysToAWin) {
  restart(Ending::Crash);
  const std::vector<LevelRef> levels = bench().levels.listed();
  EXPECT_GE(levels.size(), 20U);
  EXPECT_TRUE(summary().findings.empty());
  restart(Ending::Quit);
  EXPECT_EQ(lurd(), "");
  press("Tab");
  for (const LevelRef id : levels) {
    press("End");
    EXPECT_EQ(bench().board.level(), id);
    EXPECT_NE(session().level().title, "");
    EXPECT_EQ(session().source.extension(), ".way");
    EXPECT_TRUE(session().history()->is_solved()) << session().level().title;
    press("PageDown");
  }
  press("Tab PageUp");
  EXPECT_EQ(lurd(), "");
}

}  // namespace
}  // namespace sokoscope
