#include "tests/support/scratch.h"
#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

class OpeningGameFiles : public WindowTest {};

TEST_F(OpeningGameFiles, AFolderOfMapsAsksWhichFilesToTake) {
  for (const std::string name : {"yard.tmx", "tiles.tsx"}) {
    write("game/" + name, bytes_of(source_path("docs/examples/game") / name));
  }
  drop(path("game"));
  EXPECT_TRUE(shows("Open a game's own files"));
  press("Enter");
  EXPECT_EQ(session().level().title, "Yard");
}

TEST_F(OpeningGameFiles, TheOrderOfPairsIsAskedOnceAndOutlastsARestart) {
  open("square.json", R"({"map": ["#####", "#   #", "#   #", "#   #", "#####"],
                          "player": [1, 2], "boxes": [[2, 2]], "goals": [[3, 2]]})");
  click("Row, then column");
  EXPECT_EQ(grid().rows()[1], "# @ #");
  restart(Ending::Quit);
  EXPECT_EQ(grid().rows()[1], "# @ #");
}

}  // namespace
}  // namespace sokoscope
