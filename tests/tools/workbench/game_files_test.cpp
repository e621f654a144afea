#include "tests/support/scratch.h"
#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

class OpeningGameFiles : public WindowTest {};

TEST_F(OpeningGameFiles, AFolderOfMapsOpensWithNoPattern) {
  for (const std::string name : {"yard.tmx", "tiles.tsx"}) {
    write("game/" + name, bytes_of(source_path("docs/examples/game") / name));
  }
  drop(path("game"));
  EXPECT_TRUE(shows("Levels in game"));
  press("Enter");
  EXPECT_EQ(session().level().title, "Yard");
}

TEST_F(OpeningGameFiles, AFoldersGuessIsSettledOnAPictureAndKept) {
  write("game/main.c", "int main() {}\n");
  write("game/a/map.txt", "1111111\n1200001\n1030301\n1400041\n1111111\n");
  write("game/b/map.txt", "1111111\n1200091\n1030301\n1400041\n1111111\n");
  write("game/tests/map.txt", kCorridor);
  drop(path("game"));
  for (const char* text : {"a/map.txt", "b/map.txt", "Left out: tests", "What is \"9\"?"})
    EXPECT_TRUE(shows(text)) << text;
  click("wall");
  EXPECT_TRUE(shows("All are settled"));
  click("Keep this in sokoscope.toml");
  press("Enter");
  EXPECT_TRUE(shows("1 level in b/map.txt"));
  EXPECT_THAT(bytes_of(path("game/sokoscope.toml")), testing::HasSubstr("wall=9"));
  press("PageDown");
  EXPECT_EQ(grid().rows()[1], "#@   ##");
  EXPECT_FALSE(session().level().is_in_doubt());

  drop(path("game"));
  EXPECT_FALSE(shows("Levels in game"));
}

TEST_F(OpeningGameFiles, TheOrderOfPairsIsAskedOnceAndOutlastsARestart) {
  open("square.json", R"({"map": ["#####", "#   #", "#   #", "#   #", "#####"],
                          "player": [1, 2], "boxes": [[2, 2]], "goals": [[3, 2]]})");
  click("Row, then column");
  EXPECT_EQ(grid().rows()[1], "# @ #");
  restart(Ending::Quit);
  EXPECT_EQ(grid().rows()[1], "# @ #");
}

TEST_F(OpeningGameFiles, AGuessOrAThingCanBeSettledInTheWindow) {
  open("pairs.json", bytes_of(source_path("tests/examples/guessed-symbol.json")));
  EXPECT_FALSE(document().level(0).source.doubts.empty());
  click("Row, then column");
  EXPECT_TRUE(document().level(0).source.doubts.empty());

  open("door.json", bytes_of(source_path("tests/examples/not-modelled.json")));
  EXPECT_TRUE(shows("Unknown whether this level can be solved"));
  command("Reopen With a Legend");
  press("Ctrl+A");
  type("door");
  press("Enter");
  EXPECT_TRUE(document().level(0).source.doubts.empty());
  EXPECT_FALSE(shows("Unknown whether this level can be solved"));
}

TEST_F(OpeningGameFiles, ASaveThatWouldDropAPartOfTheEditWritesNothingAndSaysWhy) {
  const std::string code = R"({"map": ["#######", "#@ $ .#", "#######"]})";
  open("game.json", code);
  press("E");
  press("F2");
  type("Hall");
  press("Enter");
  press("Ctrl+S");
  EXPECT_TRUE(shows("Save as another file?"));
  EXPECT_TRUE(document().has_unsaved_edits());
  EXPECT_EQ(bytes_of(path("game.json")), code);
}

TEST_F(OpeningGameFiles, TheFirstSaveShowsTheDifferenceAndWaits) {
  const std::string level = "  {par: 3, map: ['#######', '#@ $ .#', '#######']},\n";
  open("game.js", "const levels = [\n" + level + "];\n");
  const std::string before = bytes_of(path("game.js"));
  press("E");
  press("Ctrl+D");
  press("Ctrl+S");
  EXPECT_TRUE(shows("+  {par: 3, map: ['#######', '#@ $ .#', '#######']},"));
  press("Escape");
  EXPECT_EQ(bytes_of(path("game.js")), before);
  press("Ctrl+S");
  press("Enter");
  EXPECT_EQ(bytes_of(path("game.js")), "const levels = [\n" + level + level + "];\n");
  press("Ctrl+Z");
  press("Ctrl+S");
  EXPECT_EQ(bytes_of(path("game.js")), before);
}

}  // namespace
}  // namespace sokoscope
