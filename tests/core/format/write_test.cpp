
#include <gmock/gmock.h>

#include "core/format/array/arrays.h"
#include "core/format/formats.h"
#include "core/format/moves/moves.h"
#include "core/format/slc/slc.h"
#include "core/text/strings.h"
#include "tests/support/boards.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

constexpr int kSeeds = 150;

std::string run_length_rows(const Grid& grid) {
  std::string text;
  for (int row = 0; row < grid.height(); ++row) {
    for (int begin = 0, end = 0; begin < grid.width(); begin = end) {
      while (end < grid.width() && grid[{row, end}] == grid[{row, begin}]) ++end;
      if (end - begin > 1) text += std::to_string(end - begin);
      text += grid[{row, begin}] == kFloor ? '-' : symbol_of(grid[{row, begin}]);
    }
    text += row + 1 < grid.height() ? '|' : '\n';
  }
  return text;
}

TEST(Writing, TextThenReadingGivesTheSamePack) {
  for (int seed = 0; seed < kSeeds; ++seed) {
    std::mt19937 random(seed);
    const Collection wanted = random_collection(random);
    const Written written = kSokFormat.write(wanted, {});
    const Pack got = pack_from(written.text);
    ASSERT_EQ(got.levels, wanted.levels) << written.text;
    ASSERT_EQ(std::tie(got.title, got.author, got.notes),
              std::tie(wanted.title, wanted.author, wanted.notes))
        << written.text;
    ASSERT_TRUE(written.losses.empty());
  }
}

TEST(Writing, OtherFormatsKeepBoardsAndTitlesAndNameTheRest) {
  for (int seed = 0; seed < kSeeds; ++seed) {
    std::mt19937 random(seed);
    const Collection wanted = random_collection(random);
    const bool has_lists =
        std::ranges::any_of(wanted.levels, [](const Level& each) { return !each.lists.empty(); });
    for (const Format* format : {&kSlcFormat, &kCFormat, &kCSharpFormat, &kJsonFormat}) {
      const std::string_view legend =
          format->writes_with_legend && seed % 2 == 0 ? kExampleLegend : "";
      const Written written = format->write(wanted, *Legend::parse(legend));
      const Pack got = pack_from(written.text, legend);
      ASSERT_EQ(grids_of(got), grids_of(wanted)) << written.text;
      ASSERT_EQ(titles_of(got), titles_of(wanted)) << written.text;
      ASSERT_EQ(got.author_of(got.levels[0]), wanted.author_of(wanted.levels[0])) << written.text;
      ASSERT_EQ(testing::Value(written.losses, testing::Contains(testing::HasSubstr("move list"))),
                has_lists && format != &kJsonFormat);
    }
  }
}

TEST(Writing, EverySpellingOfAPackGivesTheSameLevels) {
  using Spelling = std::string (*)(const Grid&);
  const std::vector<Spelling> spellings{
      board_text,
      run_length_rows,
      [](const Grid& grid) { return replaced(board_text(grid), " ", "_"); },
      [](const Grid& grid) { return replaced(board_text(grid), " ", "\u00a0"); },
      [](const Grid& grid) { return replaced(replaced(board_text(grid), "$", "b"), "@", "p"); },
      [](const Grid& grid) {
        return replaced('\n' + board_text(grid), "\n", "  \n\t ").substr(3) + '\n';
      }};
  const std::vector<std::string> line_ends{"\n", "\r\n", "\r"};
  for (int seed = 0; seed < kSeeds; ++seed) {
    std::mt19937 random(seed);
    const Collection wanted = random_collection(random);
    std::string text;
    for (const Level& level : wanted.levels) {
      text.append("; title\n").append(spellings[random() % spellings.size()](level.grid));
      if (random() % 2 == 0) text += '\n';
    }
    ASSERT_EQ(grids_of(pack_from(replaced(text, "\n", line_ends[seed % 3]))), grids_of(wanted))
        << text;
  }
}

TEST(Writing, AWayIsAsTheManualShowsIt) {
  const Level level{grid_from(kCorridor), "First push", "", "Pack: old.xsb", {{"Solution", "rRR"}}};
  EXPECT_EQ(write_way(level, "starter.xsb", 1),
            ":: way 1\n\n" + kCorridor +
                "Title: First push\nPack: starter.xsb\nLevel: 1\n\nSolution\nrRR\n");
}

TEST(Writing, LongListsAreWrappedAndReadBack) {
  const Level level{.grid = grid_from(kCorridor),
                    .lists = {{"Snapshot", std::string(140, 'r') + "*"}}};
  const std::string text = write_way(level);
  EXPECT_EQ(text.find(std::string(71, 'r')), std::string::npos);
  EXPECT_EQ(parse_moves(pack_from(text).levels.at(0).lists.at(0))->current, 140);
}

TEST(Writing, NoTitleCanBreakOutOfItsPlace) {
  Collection collection{.levels = {{grid_from(kCorridor), "a\n###\n###\n###\n\x01*/\\"}}};
  for (const Format* format : {&kSokFormat, &kSlcFormat, &kCFormat, &kJsonFormat}) {
    const std::string text = format->write(collection, {}).text;
    EXPECT_EQ(grids_of(pack_from(text)), grids_of(collection)) << text;
    EXPECT_EQ(text.find("\\\n") != std::string::npos, format == &kSokFormat);
  }
}

TEST(Rewriting, ChangesOnlyWhatChanged) {
  const std::string text = replaced(
      ":: mine\nTitle: P\n\n;  One \n  #######\n  #@-$-.#\n  #######\nOdd-Key: "
      "1\n\n\n7#|#.-$-@#|7#\n\x1a",
      "\n", "\r\n");
  const Pack pack = pack_from(text);
  EXPECT_EQ(rewrite_pack(pack, pack.levels)->text, text);

  std::vector<Level> levels = pack.levels;
  std::swap(levels[0].grid[{1, 1}], levels[0].grid[{1, 2}]);
  levels[0].title = "Uno";
  levels[0].lists.push_back({"Solution", "RR"});
  EXPECT_EQ(rewrite_pack(pack, levels)->text,
            replaced(replaced(replaced(text, "#@-$", "#-@$"), "One", "Uno"), "Key: 1\r\n",
                     "Key: 1\r\n\r\nSolution\r\nRR\r\n"));
}

TEST(Rewriting, AnyEditReadsBackAsItWasMade) {
  for (int seed = 0; seed < kSeeds; ++seed) {
    std::mt19937 random(seed);
    const Format* format = seed % 3 == 0 ? &kSlcFormat : &kSokFormat;
    const Pack pack = pack_from(format->write(random_collection(random), {}).text);
    const Pack other = pack_from(format->write(random_collection(random), {}).text);
    std::vector<Level> levels = pack.levels;
    levels[0].grid = other.levels[0].grid;
    levels.back().title = other.levels[0].title;
    levels.back().author = other.levels.back().author;
    if (seed % 2 == 0) levels[0].notes = other.levels[0].notes;
    levels.push_back(other.levels.back());
    levels.back().source = {};
    levels.push_back(levels[0]);
    std::ranges::shuffle(levels, random);
    levels.pop_back();
    const Result<Written> written = rewrite_pack(pack, levels);
    ASSERT_TRUE(written) << written.error().message << pack.text;
    const Pack got = pack_from(written->text);
    ASSERT_EQ(got.levels, levels) << written->text;
    ASSERT_EQ(got.notes, pack.notes) << written->text;
  }
}

TEST(Rewriting, KeepsWhatItDoesNotKnowOfSlc) {
  const std::string text =
      "<SokobanLevels><!-- mine --><LevelCollection>\n <Level Id='a' Width=\"5\" Mine='1'>\n  "
      "<L>#####</L>\n"
      "  <L>#@$.#</L>\n  <L>#####</L>\n  <Extra>x</Extra>\n "
      "</Level>\n</LevelCollection></SokobanLevels>";
  const Pack pack = pack_from(text);
  std::vector<Level> levels = pack.levels;
  levels[0].grid = grid_from(kCorridor);
  levels[0].title = "b'";
  EXPECT_EQ(rewrite_pack(pack, levels)->text,
            replaced(replaced(replaced(text, "#####", "#######"), "@$.", "@ $ ."),
                     "'a' Width=\"5\"", "'b&apos;' Width=\"7\""));
}

TEST(Rewriting, SourceCodeKeepsItsForm) {
  for (const std::string text :
       {"int m[3][5] = {{1,1,1,1,1}, // top\n {1,2,3,4,1},\n {1,1,1,1,1}}; go();",
        "m = [\n '11111',\n '12341',\n '11111'\n]", "A\n1 1 1 1 1\n1 2 3 4 1\n1 1 1 1 1\n"}) {
    const Pack pack = pack_from(text, kExampleLegend);
    std::vector<Level> levels = pack.levels;
    levels.at(0).grid[{1, 3}] = kBox | kGoal;
    EXPECT_EQ(rewrite_pack(pack, levels)->text, replaced(text, "4", "7"));
  }
  const Pack code = pack_from("m = ['#####', '#@$.#', '#####']");
  EXPECT_FALSE(rewrite_pack(code, {code.levels[0], code.levels[0]}));
}

TEST(Rewriting, RefusesABoardThatWouldBeLost) {
  const Pack pack = pack_from(kCorridor + '\n' + kRoom);
  std::vector<Level> levels = pack.levels;
  levels[1].grid = grid_from("#@$.#");
  EXPECT_THAT(rewrite_pack(pack, levels).error().message, testing::HasSubstr("level 2"));
}

TEST(Rewriting, KeepsALevelThatIsOverALimit) {
  const Pack pack = pack_from("9999#|#|#\n\n" + kRoom);
  EXPECT_THAT(rewrite_pack(pack, {pack.levels[1], pack.levels[0]})->text,
              testing::HasSubstr("9999#|#|#"));
  EXPECT_THAT(kXsbFormat.write(pack, {}).losses,
              testing::ElementsAre(testing::HasSubstr("level 1")));
}

}  // namespace
}  // namespace sokoscope
