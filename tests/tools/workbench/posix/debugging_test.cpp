#include "core/text/strings.h"
#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

class DebugAGame : public WindowTest {
 protected:
  /// The Python adapter's example, with `from` changed to `to`.
  void debug_example(std::string_view from, std::string_view to) {
    write("sokoscope.py", bytes_of(source_path("tools/adapters/python/sokoscope.py")));
    const std::filesystem::path game = write(
        "game.py", replaced(bytes_of(source_path("tools/adapters/python/example.py")), from, to));
    press("F4");
    type("python3 '" + game.string() + "'");
    click("The game speaks the line protocol");
    click("Start");
    settle();
  }
};

TEST_F(DebugAGame, ShowsTheSituationsAndStepsThroughAFault) {
  debug_example(" or beyond in self.boxes", "");
  ASSERT_EQ(mode(), Mode::Debug);
  EXPECT_TRUE(shows("from floor, push a box into a box"));
  EXPECT_TRUE(shows("A push does not test the cell behind the box"));
  click("fault mark");
  ASSERT_EQ(mode(), Mode::Trace);
  EXPECT_TRUE(shows("box-count: there is"));
  press("Left");
  EXPECT_EQ(grid(), bench().debugger.run()->report.faults[0].before());
  EXPECT_THAT(bench().navigator.logs().entries(), testing::IsEmpty());
  command("Show the Game's Report");
  click("Save Logs…");
  choose_file(path("faults").string());
  EXPECT_THAT(read("faults/fault-1-box-count.log"), HasSubstr("move: "));
}

TEST_F(DebugAGame, ACrashKeepsItsNameAndItsOutputInTheViewer) {
  debug_example("if self.history:", "if True:");
  click("Last output: IndexError");
  EXPECT_TRUE(shows("crash: the game ended with status 1"));
  EXPECT_TRUE(shows("pop from empty list"));
}

TEST_F(DebugAGame, AFolderThatIsTooLargeToCopyNeedsTheSwitch) {
  std::filesystem::resize_file(write("film", ""), std::uintmax_t{2} << 30);
  debug_example("import", "import");
  EXPECT_TRUE(shows("too large to copy"));
  EXPECT_TRUE(shows("turn on Run in place"));
  click("Options…");
  click("Run in place:");
  click("Start");
  settle();
  EXPECT_TRUE(shows("No fault"));
}

TEST_F(DebugAGame, SaysWhatIsWrongWithAFieldOrACommand) {
  press("F4");
  press("Enter");
  EXPECT_TRUE(shows("Command: say how"));
  type("./no-such-game");
  click("Run in place");
  click("Start");
  settle();
  EXPECT_TRUE(shows("could not be started or understood"));
  EXPECT_TRUE(shows("no such file"));
  EXPECT_FALSE(shows("--"));
}

}  // namespace
}  // namespace sokoscope
