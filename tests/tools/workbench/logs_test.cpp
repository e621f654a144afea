#include "tests/core/trace/logs.h"

#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using LogsInTheWindow = WindowTest;

const std::string kCountingLog =
    trace::corridor_log({"#@  $.#", "moves: 0", "pushes: 0", "move: r", "# @ $.#", "moves: 1",
                         "pushes: 0", "move: r", "#  @$.#", "moves: 2", "pushes: 0", "move: r",
                         "#   @*#", "moves: 3", "pushes: 1", "won: yes"});

TEST_F(LogsInTheWindow, SeveralStayOpenEachAtItsFrame) {
  interface().push(
      FileDrop{{write("a.log", kCountingLog),
                write("b.log", trace::corridor_log({"#@*  #", "move: r", "# @$ #"}))}});
  settle();
  EXPECT_THAT(errors(), testing::IsEmpty());
  EXPECT_TRUE(shows("1 fault · 2 frames"));
  click("a.log");
  press("Right Right");
  open("two.xsb", kTwoLevels);
  click("Logs");
  click("b.log");
  EXPECT_EQ(session().frames().last_frame(), 1);
  press("Ctrl+W");
  EXPECT_EQ(session().source.filename(), "a.log");
  EXPECT_EQ(session().frame(), 2);
  open("a.log", kCountingLog);
  EXPECT_EQ(bench().navigator.logs().entries().size(), 1);
  press("Ctrl+W");
  EXPECT_EQ(level_number(), 1);
}

TEST_F(LogsInTheWindow, ValuesAreShownMarkedAndBrokenOn) {
  open("a.log", kCountingLog);
  click("Values");
  press("Right");
  EXPECT_TRUE(shows("moves changed"));
  EXPECT_FALSE(shows("pushes changed"));
  click(find("moves changed").moved(0, find("moves changed").height()).centre());
  press("F5");
  settle();
  EXPECT_EQ(session().frame(), 3);
  EXPECT_TRUE(shows("Stopped at frame 3: 'pushes' changes"));
}

TEST_F(LogsInTheWindow, NoFaultSaysWhatWentUnchecked) {
  open("frozen.log", trace::corridor_log({"#@$.#", "won: no", "#@$.#"}));
  EXPECT_TRUE(shows("A game that ignores its keys would pass"));
  EXPECT_FALSE(shows("Every frame follows the rules"));
  open("a.log", kCountingLog);
  EXPECT_TRUE(shows("Every frame follows the rules"));
}

TEST_F(LogsInTheWindow, AdviceNamesAFieldOfLogOptionsThatMendsIt) {
  open("keys.log", trace::corridor_log({"#@ $.#", "move: d", "# @$.#"}));
  press("F8");
  EXPECT_TRUE(shows("give them under Directions in Log Options"));
  EXPECT_FALSE(shows("--"));
  click("Log Options…");
  click(find("u, d, l, r, or").centre());
  type("up=w,down=s,left=a,right=d");
  press("Enter");
  settle();
  EXPECT_THAT(session().trace()->faults(), testing::IsEmpty());
  restart(Ending::Quit);
  EXPECT_THAT(session().trace()->faults(), testing::IsEmpty());
}

}  // namespace
}  // namespace sokoscope
