#include "core/format/formats.h"

#include <gmock/gmock.h>

#include <set>

#include "core/format/array/arrays.h"
#include "core/lint/fix.h"
#include "core/text/strings.h"
#include "tests/support/boards.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(FormatTable, EachRowIsFoundByItsNameAndReadsWhatItWrites) {
  std::set<std::string_view> names;
  for (const Format* format : all_formats())
    EXPECT_TRUE(names.insert(format->name).second) << format->name;
  for (const Format* format : writable_formats()) {
    const std::string file_name = "A" + std::string(format->extension_list()[0]);
    EXPECT_EQ(*writable_format_named(format->name), format);
    EXPECT_EQ(*writable_format_of_file(file_name + ".GZ"), format);
    if (format->read == nullptr) continue;
    const Result<Pack> pack =
        read_pack(write_levels(pack_from(kRoom), *format)->text, {{}, file_name});
    EXPECT_THAT(grids_of(*pack), ElementsAre(grid_from(kRoom))) << format->name;
    EXPECT_TRUE(is_written_in(*pack, *format, {})) << format->name;
  }
  EXPECT_THAT(writable_format_named("doc").error().message, HasSubstr("xsb, sok"));
}

TEST(FormatTable, AReplayHoldsOneLevel) {
  EXPECT_EQ(write_levels(pack_from(kRoom + '\n' + kCorridor), kWayFormat).error().kind,
            ErrorKind::OneLevelOnly);
}

TEST(Exporting, ALegendThatLacksAValueIsAnErrorThatNamesTheKind) {
  const Pack pack = pack_from("######\n#+$  #\n#    #\n######\n");
  const Format& c = kCFormat;
  const Error error =
      write_levels(pack, c, *Legend::parse("wall=0,floor=1,goal=2,box=4,player=5")).error();
  EXPECT_EQ(error.kind, ErrorKind::LegendLacksValue);
  EXPECT_THAT(error.message, HasSubstr("player-on-goal"));
  EXPECT_TRUE(write_levels(pack, c, *Legend::parse(error.suggestion)));
  EXPECT_TRUE(write_levels(pack, c, *Legend::parse("wall=X")));
  EXPECT_THAT(write_levels(pack, c, *Legend::parse("wall=+")).error().message,
              HasSubstr("player-on-goal"));

  for (const char* text : {"11111\n12341\n11111\n", "m = [[1,1,1,1,1],[1,2,3,4,1],[1,1,1,1,1]]"}) {
    const Pack grid = pack_from(text, "floor=0,wall=1,player=2,box=3,goal=4");
    std::vector<Level> levels = grid.levels;
    levels.at(0).grid[{1, 3}] = kBox | kGoal;
    EXPECT_THAT(rewrite_pack(grid, levels).error().message, HasSubstr("box-on-goal")) << text;
  }
}

TEST(Exporting, ALegendMayNameTheOutside) {
  const std::string_view legend = "outside=9,floor=0,wall=1,player=2,box=3,goal=4";
  const Pack pack = pack_from("  ####\n###  #\n#@$ .#\n# ####\n###\n");
  const std::string text = write_levels(pack, kJsonFormat, *Legend::parse(legend))->text;
  EXPECT_THAT(text, HasSubstr("[9, 9, 1, 1, 1, 1],\n        [1, 1, 1, 0, 0, 1]"));
  EXPECT_THAT(text, HasSubstr("[1, 1, 1, 9, 9, 9]"));
  EXPECT_EQ(grids_of(pack_from(text, legend)), grids_of(pack));
  EXPECT_EQ(Legend::parse(legend)->text(), legend);
}

TEST(Exporting, JsonKeepsNotesAndSolutionsWithTheBestCounts) {
  const Pack pack =
      pack_from(kCorridor +
                "Date: today\n\nSolution\nrlr2r\nSolver: Ann\n\nSolution 2\nrRR\n\nSnapshot\nr*\n");
  const Written written = kJsonFormat.write(pack, {});
  for (const char* part :
       {R"("notes": "Date: today")", R"("lurd": "rlrRR", "notes": "Solver: Ann")",
        R"("lurd": "r*")", R"("best_moves": 3)", R"("best_pushes": 2)"}) {
    EXPECT_THAT(written.text, HasSubstr(part));
  }
  EXPECT_THAT(written.losses, testing::IsEmpty());
  const Level back = pack_from(written.text).levels.at(0);
  EXPECT_EQ(back.notes, "Date: today");
  EXPECT_EQ(back.lists.at(0), (MoveList{"Solution", "rlrRR", {}, "Solver: Ann"}));
}

TEST(Exporting, ATitleWithALetterForEachCellIsNoBoard) {
  const Collection collection{.levels = {{grid_from("#####\n#@$.#\n#####"), "Fifteen letters"}}};
  for (const Format* target : {&kCFormat, &kCSharpFormat}) {
    EXPECT_EQ(pack_from(target->write(collection, {}).text).levels, collection.levels);
  }
}

TEST(Exporting, LevelsCanBeAddedToCodeThatIsAsItWasExported) {
  const Pack pack = pack_from(kCFormat.write(pack_from(kCorridor), {}).text);
  const std::string text = rewrite_pack(pack, {pack.levels.at(0), {grid_from(kRoom)}})->text;
  EXPECT_EQ(pack_from(text).levels.size(), 2U);
}

std::string text_after_fix(const std::string& text, std::string_view legend = {},
                           bool normalises = true) {
  const Pack pack = pack_from(text, legend);
  std::vector<Level> levels = pack.levels;
  const FixedLevel fixed = fix_level(levels.at(0), {}, {}, normalises);
  if (!fixed.is_changed()) return text;
  levels[0].grid = fixed.grid;
  return rewrite_pack(pack, levels, {{0, fixed.respelling}})->text;
}

TEST(Repairs, ALevelThatFailsKeepsItsLetters) {
  EXPECT_EQ(text_after_fix("#######\n#@ B .#\n#######\n"), "#######\n#@ B .#\n#######\n");
  EXPECT_EQ(text_after_fix("### ###\n#@-B .#\n#######\n"), "  ###  \n### ###\n#@-B .#\n#######\n");
  EXPECT_EQ(text_after_fix("#######\n#@b.B #\n#######\n"), "#######\n#@$.* #\n#######\n");
}

TEST(Repairs, NoByteChangesOutsideTheRepair) {
  for (const std::string text :
       {"\uFEFF  #######  \r\n  #@-$_.#\t\n  #######\r", "> #######\n> #@-$_.#\r\n> #######",
        "[code]#######\n#@-$_.#\n#######[/code]",
        ("<LevelCollection><Level>\n<L>#######  </L><!-- a -->\r\n "
         "<L>#@-$_.#</L>\n<L>#######</L></Level></LevelCollection>"),
        "m = ['#######', // top\r\n '#@-$_.#',\n '#######']"}) {
    EXPECT_EQ(text_after_fix(text), replaced(text, "-$_", " $ "));
  }
  EXPECT_EQ(text_after_fix("\t### ##\r\n\t#@b-.#  \n\t######\r\n", {}, false),
            "\t  ###\n\t### ##\r\n\t#@b-.#  \n\t######\r\n");
}

TEST(Rewriting, MarginsOfAGamesGridStay) {
  for (const std::string text :
       {"0000000\n0111110\n0123410\n0111110\n0000000\n",
        "m = [[0,0,0,0,0,0],\n[0,1,1,1,1,1],\n[0,1, 2, 3, 4,1],\n[0,1,1,1,1,0x1]]"}) {
    const Pack pack = pack_from(text, kExampleLegend);
    EXPECT_EQ(pack.levels.at(0).title, "");
    std::vector<Level> levels = pack.levels;
    levels[0].grid[{1, 3}] = kBox | kGoal;
    EXPECT_EQ(rewrite_pack(pack, levels)->text, replaced(text, "4", "7"));
  }
}

}  // namespace
}  // namespace sokoscope
