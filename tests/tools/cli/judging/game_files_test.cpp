#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

class GameFolders : public Cli {
 protected:
  GameFolders() { std::filesystem::copy(source_path("docs/examples/game"), path() / "game"); }
};

TEST_F(GameFolders, NeedIncludeAndSaySo) {
  const Ran alone = sokoscope("check game");
  EXPECT_EQ(alone.status, 2);
  EXPECT_THAT(alone.err, testing::HasSubstr("--include '*.tmx'"));
  EXPECT_EQ(json("info game --include '*.tmx'")["levels"][0]["title"], "Yard");

  write("game/hall.xsb", kCorridor);
  write("game/source.txt", bytes_of(source_path("tests/fuzz/seeds/puzzlescript/game")));
  const nlohmann::json mixed = json("lint game");
  EXPECT_EQ(mixed["levels"], 1);
  EXPECT_EQ(mixed["findings"][0]["rule"], "no-levels");
  EXPECT_EQ(json("lint game --include source.txt")["levels"], 2);
}

TEST_F(GameFolders, AMapMayNameOnlyPlainFiles) {
  for (const std::string make : {"mkfifo", "mkdir", "ln -s /dev/null"}) {
    const Ran ran = run("rm -r game/tiles.tsx && " + make +
                        " game/tiles.tsx && timeout 60 sokoscope info game/yard.tmx");
    EXPECT_EQ(ran.status, 2) << make;
    EXPECT_THAT(ran.err, testing::HasSubstr("yard.tmx:6:32: the tile set \"tiles.tsx\" cannot be "
                                            "read: it is not a plain file"));
  }
}

TEST_F(GameFolders, TheOrderOfPairsIsAFlagOrASetting) {
  write("square.json", R"({"map": ["#####", "#   #", "#   #", "#   #", "#####"],
                           "player": [1, 2], "boxes": [[2, 2]], "goals": [[3, 2]]})");
  EXPECT_THAT(sokoscope("info square.json").err, testing::HasSubstr("--pairs"));
  write("sokoscope.toml", "pairs = \"rc\"\n");
  EXPECT_EQ(json("info square.json")["levels"][0]["board"][1], "# @ #");
  EXPECT_EQ(json("info square.json --pairs xy")["levels"][0]["board"][2], "#@$.#");
}

}  // namespace
}  // namespace sokoscope
