#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using StarterLevels = WindowTest;

TEST_F(StarterLevels, OpenByDefaultAndEachReplaysToAWin) {
  restart(Ending::Crash);
  const std::vector<LevelRef> levels = bench().levels.listed();
  EXPECT_EQ(session().level().title, "First push");
  EXPECT_TRUE(summary().findings.empty());
  restart(Ending::Quit);
  EXPECT_EQ(lurd(), "");
  press("Tab");
  int from_replay_files = 0;
  for (const LevelRef id : levels) {
    press("End");
    EXPECT_EQ(bench().board.level(), id);
    EXPECT_NE(session().level().title, "");
    from_replay_files += session().source.extension() == ".way";
    EXPECT_TRUE(session().history()->is_solved()) << session().level().title;
    press("PageDown");
  }
  EXPECT_GE(from_replay_files, 20);
  press("Tab");
  for (std::size_t back = 1; back < levels.size(); ++back) press("PageUp");
  EXPECT_EQ(lurd(), "");
}

}  // namespace
}  // namespace sokoscope
