#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

/// No command may lose what it was not asked to lose.
class Overwriting : public Cli {
 protected:
  void expect_refused(const std::string& words, const std::string& file) const {
    const std::string before = read(file);
    const Ran ran = sokoscope(words);
    EXPECT_EQ(ran.status, 2) << words;
    EXPECT_THAT(ran.err, HasSubstr(file)) << words;
    EXPECT_EQ(read(file), before) << words;
  }
};

TEST_F(Overwriting, ConvertKeepsWhatElseAnInputHolds) {
  write("game.c", "const char* a[] = {\"#####\", \"#@$.#\", \"#####\"};\nint main() {}\n");
  write("game.json", R"({"speed": 3, "map": ["#####", "#@$.#", "#####"]})");
  for (const std::string game : {"game.c", "game.json"}) {
    const std::string before = read(game);
    expect_refused(std::string("convert good.xsb ").append(game).append(" -o ").append(game), game);
    expect_refused(std::string("convert --to sok ").append(game).append(" -o ").append(game), game);
    EXPECT_EQ(sokoscope(std::string("convert ").append(game).append(" -o ").append(game)).status,
              0);
    EXPECT_EQ(read(game), before);
  }
}

TEST_F(Overwriting, ConvertKeepsEveryLevelOfAnInput) {
  expect_refused("convert good.xsb --level 2 -o good.xsb", "good.xsb");
  std::filesystem::create_symlink("good.xsb", path() / "link.xsb");
  expect_refused("convert good.xsb --level 2 -o link.xsb", "link.xsb");
  expect_refused("convert good.xsb good.way --level 2 -o good.way", "good.way");
  EXPECT_EQ(sokoscope("convert good.xsb bad.xsb -o good.xsb").status, 0);
  EXPECT_EQ(json("lint good.xsb")["levels"], 3);
}

TEST_F(Overwriting, ASplitSparesItsNeighbours) {
  write("maps/0.xsb", kRoom);
  write("maps/1.xsb", kCorridor);
  expect_refused("convert maps -o maps", "maps/1.xsb");
  write("out/2.xsb", read("good.xsb"));
  expect_refused("convert good.xsb -o out", "out/2.xsb");
  EXPECT_FALSE(std::filesystem::exists(path() / "out/1.xsb"));
}

TEST_F(Overwriting, ConvertReplacesItsOwnEarlierOutput) {
  write("src/pack.sok", read("good.xsb"));
  for (const std::string output :
       {"src/all.slc", "src/out/", "src/level.txt --split", "out/ --to json"}) {
    for (int round = 0; round < 2; ++round) {
      EXPECT_EQ(json("convert src -o " + output)["levels"], 2) << output;
    }
    run("rm -r src/all.slc src/out src/level?.txt");
  }
  write("src/pack.sok", kRoom + "\n" + kCorridor);
  EXPECT_EQ(sokoscope("convert src -o out/ --to json").status, 0);
  EXPECT_THAT(read("out/2.json"), HasSubstr("#@ $ .#"));
}

TEST_F(Overwriting, AReportOrAPictureReplacesNoInput) {
  write("good.sol", "rRR\n");
  write("numbers.txt", "1 1 1 1 1\n1 2 3 4 1\n1 1 1 1 1\n");
  write("art.png", "art");
  expect_refused("lint good.xsb -o good.xsb", "good.xsb");
  expect_refused("lint good.xsb -o good.sol", "good.sol");
  expect_refused("lint good.xsb numbers.txt -o numbers.txt", "numbers.txt");
  expect_refused("render good.xsb --tile-sheet art.png -o art.png", "art.png");
}

TEST_F(Overwriting, NoOutputReplacesAFileOfTheUsers) {
  write("sokoscope.toml", "version = 1\n");
  write("other.xsb", kCorridor);
  write("other.way", read("good.way"));
  write("lv1.c", "const char* a[] = {\"#####\", \"#@$.#\", \"#####\"};\nint main() {}\n");
  write("tiles.png", "\x89PNG art");
  write("index.html", "<!doctype html><title>My game</title>");
  write("strings.json", "{\n  \"errors\": []\n}\n");
  for (const std::string file : {"sokoscope.toml", "other.xsb", "index.html", "strings.json"}) {
    for (const std::string command : {"lint good.xsb", "check good.xsb --format json",
                                      "review good.xsb --format html", "convert good.xsb --to html",
                                      "convert good.xsb --to json", "convert good.xsb --to xsb"}) {
      expect_refused(std::string(command).append(" -o ").append(file), file);
    }
  }
  expect_refused("convert other.xsb -o other.xsb --to html", "other.xsb");
  expect_refused("convert good.xsb -o lv.c --split", "lv1.c");
  expect_refused("render good.xsb -o tiles.png", "tiles.png");
  expect_refused("generate --size 6x6 --boxes 1 --node-limit 500 -o other.xsb", "other.xsb");
  expect_refused("optimize good.xsb --level 1 --moves rRR -o other.way", "other.way");
  EXPECT_FALSE(std::filesystem::exists(path() / "lv2.c"));
}

TEST_F(Overwriting, AnOutputThatShowsItsOriginIsReplacedOnAnyMachine) {
  for (const std::string words :
       {"lint a.xsb -o r.txt", "lint a.xsb --format github -o g.txt",
        "check a.xsb --format json -o r.json", "check a.xsb --format sarif -o r.sarif",
        "review a.xsb --format html -o r.html", "render a.xsb -o a.png",
        "render a.xsb --moves r -o a.gif", "convert a.xsb -o play.html"}) {
    const std::string after = words.substr(words.find("-o ") + 3);
    const std::string output = after.substr(0, after.find(' '));
    write("a.xsb", kCorridor);
    ASSERT_EQ(sokoscope(words).status, 0) << words;
    const std::string first = read(output);
    write("a.xsb", "########\n#@ $ $.#\n#      #\n########\n");
    const Ran again = run("rm -rf $XDG_DATA_HOME; sokoscope " + words);
    EXPECT_NE(again.status, 2) << words << again.err;
    EXPECT_NE(read(output), first) << words;
  }
}

TEST_F(Overwriting, ALevelFileIsReplacedUntilItIsEditedOrWantedForSomethingElse) {
  ASSERT_EQ(sokoscope("convert good.xsb -o out.sok").status, 0);
  ASSERT_EQ(sokoscope("convert bad.xsb -o out.sok").status, 0);
  EXPECT_THAT(read("out.sok"), HasSubstr("Corner"));
  expect_refused("generate --size 6x6 --boxes 1 --node-limit 500 -o out.sok", "out.sok");
  expect_refused("lint good.xsb -o out.sok", "out.sok");
  write("out.sok", read("out.sok") + "Comment: mine\n");
  expect_refused("convert good.xsb -o out.sok", "out.sok");
  for (const std::string seed : {"1", "2"}) {
    EXPECT_EQ(sokoscope("generate --size 6x6 --boxes 1 --node-limit 500 -o new.sok --seed " + seed)
                  .status,
              0);
  }
}

TEST_F(Overwriting, ARepairLeavesAGamesOwnSymbolsAndCoordinates) {
  write("a.js", "const map = ['#######', '#@-$-.#', '#######'];\n");
  EXPECT_EQ(json("lint a.js --fix").at("fixes").size(), 0U);
  write("b.c", "char map[3][8] = {\"#### ##\", \"#@ $ .#\", \"#######\"};\n");
  expect_refused("lint b.c --fix", "b.c");
}

TEST_F(Overwriting, ConvertFailsWhereTheNewFileHidesADoubt) {
  write("door.json", R"({"grid": ["#######", "#@$  .#", "#######"], "door": {"x": 4, "y": 1}})");
  const Ran ran = sokoscope("convert door.json -o out.sok");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("may not be as in the game"));
}

TEST_F(Overwriting, AReportAmongTheLevelsDoesNotChangeTheNextRun) {
  for (const std::string command :
       {"lint", "review", "check --format json", "lint --format github"}) {
    const int levels = json("lint .")["levels"];
    const int status = sokoscope(command + " . -o report.txt").status;
    EXPECT_EQ(sokoscope(command + " . -o report.txt").status, status) << command;
    EXPECT_EQ(json("lint .")["levels"], levels) << command;
    EXPECT_EQ(json("lint .")["findings"].size(), 1U) << command;
  }
  run("sokoscope lint good.xsb >>bad.xsb");
  expect_refused("lint good.xsb -o bad.xsb", "bad.xsb");
}

TEST_F(Overwriting, OutputToAStreamIsAddedToIt) {
  write("log", "earlier\n");
  EXPECT_EQ(sokoscope("lint good.xsb --format github -o /dev/stdout >> log").status, 0);
  EXPECT_THAT(read("log"), testing::MatchesRegex("earlier\nPassed[^\n]*\n2 levels[^\n]*\n"));
}

TEST_F(Overwriting, ProofsOfNamesakePacksStandSideBySide) {
  write("one/levels.xsb", kCorridor);
  write("two/levels.xsb", kRoom);
  ASSERT_EQ(sokoscope("check one --write-solutions proofs").status, 0);
  const std::string first = read("proofs/levels-1.way");
  EXPECT_THAT(first, HasSubstr("Pack path: ../one/levels.xsb"));
  ASSERT_EQ(sokoscope("check two --write-solutions proofs").status, 0);
  EXPECT_EQ(read("proofs/levels-1.way"), first);
  EXPECT_EQ(sokoscope("check two proofs --strict").status, 0);
  EXPECT_EQ(json("lint one two proofs")["solutions_verified"], 2);
}

TEST_F(Overwriting, OnlyABareProofIsReplacedWhenItsLevelIsEdited) {
  write("a.sok", kCorridor + "Comment: first draft\n");
  ASSERT_EQ(sokoscope("check a.sok --write-solutions proofs").status, 0);
  const std::string proof = read("proofs/a-1.way");
  write("a.sok", kRoom + "Comment: second draft\n");
  for (const std::string note : {"Bookmark: 1 2 the trick\n", "Ask Ann why this is so short\n"}) {
    std::string noted = proof;
    write("proofs/a-1.way", noted.insert(noted.find("Level:"), note));
    EXPECT_EQ(sokoscope("check a.sok --write-solutions proofs").status, 0);
    EXPECT_EQ(read("proofs/a-1.way"), noted);
    std::filesystem::remove(path() / "proofs/a-1.2.way");
  }
  write("proofs/a-1.way", proof);
  ASSERT_EQ(sokoscope("check a.sok --write-solutions proofs").status, 0);
  EXPECT_EQ(sokoscope("check a.sok proofs --strict").status, 0);
}

TEST_F(Overwriting, AProofOfRelease01IsStillReplaced) {
  write("a.sok", kRoom + "Comment: mine\n");
  write("proofs/a-1.way", ":: way 1\n\n" + kCorridor +
                              "Title:\nPack: a.sok\nLevel: 1\n; Comment: mine\n\nSolution\nrRR\n");
  ASSERT_EQ(sokoscope("check a.sok --write-solutions proofs").status, 0);
  EXPECT_EQ(sokoscope("check a.sok proofs --strict").status, 0);
}

}  // namespace
}  // namespace sokoscope
