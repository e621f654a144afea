#include <gmock/gmock.h>

#include "tests/support/packs.h"
#include "tests/support/scratch.h"
#include "tools/app/check/run.h"
#include "tools/app/documents/open.h"
#include "tools/app/project/keep_setting.h"
#include "tools/app/project/project_settings.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;

const std::string kEitherWay = "1111111\n1203041\n1111111\n";
const std::string kOneWay = "1111111\n1200001\n1030301\n1400041\n1111111\n";
constexpr std::string_view kTheirLegend = "floor=0,wall=1,player=2,box=3,goal=4";

TEST(LegendsOfARun, OneIsWorkedOutFromAllFilesAndLeavesUsualOnesAlone) {
  const Scratch scratch;
  scratch.write("a.txt", kEitherWay);
  scratch.write("b.txt", kOneWay);
  scratch.write("c.txt", kRoom);
  const LoadedFiles loaded = load_files({scratch.path()}, {.infers_legend = true});
  ASSERT_EQ(loaded.files.size(), 3U);
  EXPECT_EQ(grids_of(*loaded.files[0].pack), grids_of(pack_from(kCorridor)));
  EXPECT_EQ(loaded.files[1].pack->legend.text(), kTheirLegend);
  EXPECT_TRUE(loaded.files[2].pack->legend.empty());

  const Error alone = load_file(scratch / "a.txt", {.infers_legend = true}).error();
  EXPECT_EQ(alone.kind, ErrorKind::AmbiguousLegend);
  EXPECT_THAT(alone.suggestion, testing::HasSubstr("player=4"));
  scratch.write("sokoscope.toml", "legend = 'auto'\n");
  EXPECT_TRUE(load_file(scratch / "b.txt")->has_inferred_legend);
}

TEST(LegendsOfARun, TheCodeOfAFolderIsAskedAndItsOtherGridsAreNot) {
  const Scratch scratch;
  scratch.write("level1.txt", kEitherWay);
  scratch.write("level2.txt", "8888888\n8577778\n8767678\n8977798\n8888888\n");
  scratch.write("tiles.h", "// The cells.\nenum { WALL = 1, GOAL = 2, BOX = 3, PLAYER = 4 };\n");
  const LoadedFiles loaded = load_files({scratch.path()});
  ASSERT_EQ(loaded.files.size(), 2U);
  const Legend& legend = loaded.files[0].pack->legend;
  EXPECT_EQ(legend.text(), "floor=0,wall=1,player=4,box=3,goal=2");
  EXPECT_THAT(legend.entries()[2].file, testing::EndsWith("tiles.h"));
  EXPECT_EQ(legend.entries()[2].line, 2);
  EXPECT_EQ(loaded.files[1].pack->legend.text(), "floor=7,wall=8,player=5,box=6,goal=9");
}

TEST(LegendsOfARun, AUsualSymbolThatAnotherFileCallsSomethingElseIsNoPass) {
  const Scratch scratch;
  scratch.write("level1.txt", "#######\n#@$.* #\n#######\n");
  scratch.write("tiles.py", "WALL = '#'\nBOX = '$'\nBOMB = '*'\n");
  const Level level = load_files({scratch.path()}).files.at(0).pack->levels.at(0);
  EXPECT_THAT(level.source.doubts.at(0).message, testing::HasSubstr("tiles.py:3"));
}

TEST(LegendsOfARun, OnlyAGameWithoutWallsGetsAWallForItsEdge) {
  const auto edge_with = [](const std::string& level) {
    const Scratch scratch;
    scratch.write("level1.txt", level);
    scratch.write("tiles.h", "enum { FLOOR, WALL, PLAYER, BOX, GOAL };\n");
    return load_files({scratch.path()}).files.at(0).pack->levels.at(0).grid.rules.edge;
  };
  EXPECT_EQ(edge_with("0000000\n0203040\n0011100\n0000000\n"), EdgeRule::Wall);
  EXPECT_EQ(edge_with("1111111\n1203040\n1111111\n"), EdgeRule::Open);
}

TEST(LegendsOfARun, ARefusalOrAFailingLevelSuggestsTheOneThatFits) {
  EXPECT_EQ(file_from_text("a.txt", kOneWay).error().suggestion, kTheirLegend);
  const auto suggestions = [](const std::string& text) {
    std::vector<std::string> found;
    for (const Problem& problem : lint_files(FileSet({*file_from_text("a.txt", text)})).problems) {
      if (!problem.suggestion.empty()) found.push_back(problem.suggestion);
    }
    return found;
  };
  EXPECT_THAT(suggestions("#######\n#+    #\n# @ @ #\n#*   *#\n#######\n"),
              ElementsAre("wall=#,player=+,box=@,goal=*"));
  EXPECT_THAT(suggestions("XXXXXXX\nXA    X\nX o o X\nXx   xX\nXXXXXXX\n"),
              ElementsAre("wall=X,player=A,box=o,goal=x"));
  EXPECT_THAT(suggestions("#######\n#$@$ .#\n#######\n"), ElementsAre("win=all-goals"));
}

TEST(UnreadFiles, ABoardThatWasNotReadFailsItsFolder) {
  const auto errors_beside = [](const std::string& text) {
    const Scratch scratch;
    scratch.write("good.xsb", kRoom);
    scratch.write("other.txt", text);
    return lint_files(FileSet(load_files({scratch.path()}).files)).count(Severity::Error);
  };
  EXPECT_EQ(errors_beside("1111111\n1003041\n1000001\n1111111\n"), 1);
  EXPECT_EQ(errors_beside("XXXXXXX\nXA o xX\nXXXXXXX\n"), 2);
  EXPECT_EQ(errors_beside(kCorridor + "\nXXXXXXX\nXA o xX\nXXXXXXX\n"), 1);
  EXPECT_EQ(errors_beside("####### #@$ .# #######\n"), 1);
  EXPECT_EQ(errors_beside(kCorridor + "Solution = rRR\n"), 0);
  EXPECT_EQ(errors_beside("Si=0;\nSj=0;\nPi=0;\n"), 0);
  EXPECT_EQ(errors_beside("Ideas for the next pack\n"), 0);
}

TEST(UnreadFiles, APatternThatMatchesNothingIsAnError) {
  const Scratch scratch;
  scratch.write("good.xsb", kRoom);
  const LoadedFiles loaded = load_files({scratch.path()}, {.include = {"*.xsb", "*.tmx"}});
  ASSERT_EQ(loaded.errors.size(), 1U);
  EXPECT_THAT(loaded.errors[0].message, testing::HasSubstr("*.tmx"));
}

TEST(KeptSettings, ChangeOneKeyAndNoOtherText) {
  const auto kept = [](std::string_view toml) { return *with_setting(toml, "legend", "wall=\""); };
  const std::string line = R"(legend = "wall=\"")";
  EXPECT_EQ(kept(""), line + "\n");
  EXPECT_EQ(kept("# é\r\nlegend = 'wall=█'  # mine\r\n"), "# é\r\n" + line + "  # mine\r\n");
  EXPECT_EQ(kept("legend = { wall = 1 }\n"), line + "\n");
  EXPECT_EQ(kept("ignore = [\n  'decoration',\n]"),
            "ignore = [\n  'decoration',\n]\n" + line + "\n");
  EXPECT_EQ(kept("# rules\n[rules]\nunproven = 'off'\n"),
            line + "\n# rules\n[rules]\nunproven = 'off'\n");
  EXPECT_EQ(kept("[legend]\nwall = 1 # brick\n"), line + "\n# [legend]\n# wall = 1 # brick\n");
  EXPECT_FALSE(with_setting("broken = [", "legend", "wall=1"));
}

TEST(KeptSettings, DirectionsAreATextOrATable) {
  for (const char* toml : {"directions = 'down=2,left=3,right=1,up=0'",
                           "directions = {up = 0, right = 1, down = 2, left = 3}"}) {
    EXPECT_EQ(parse_project_settings(toml)->directions.text(), "down=2,left=3,right=1,up=0");
  }
  EXPECT_EQ(parse_project_settings("\ndirections = 'up=w'").error().place.line, 2);
}

}  // namespace
}  // namespace sokoscope
