#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

class GameFolders : public Cli {
 protected:
  GameFolders() { std::filesystem::copy(source_path("docs/examples/game"), path() / "game"); }
};

TEST_F(GameFolders, AreSearchedAndSayWhatWasFound) {
  write("game/README.md", kRoom);
  const Ran ran = sokoscope("lint game");
  EXPECT_THAT(ran.err, testing::HasSubstr("game/yard.tmx"));
  EXPECT_THAT(ran.err, testing::HasSubstr("left out game/README.md (documentation)"));
  const nlohmann::json search = json("info game --include '*.tmx'")["search"];
  EXPECT_EQ(search["found"].back()["files"][0], "game/yard.tmx");
  EXPECT_EQ(search["left_out"][0]["reason"], "documentation");
}

TEST_F(Cli, TheBoardsOfTestsDoNotPassAGame) {
  write("game/main.py", "print('hello')\n");
  write("game/tests/one.xsb", kCorridor);
  const Ran ran = sokoscope("check game");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, testing::HasSubstr("--include tests/one.xsb"));
  EXPECT_EQ(sokoscope("check game --include tests/one.xsb").status, 0);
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
