#include <gmock/gmock.h>

#include "core/format/formats.h"
#include "tests/support/packs.h"
#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

std::vector<MoveList> lists_after_corridor(const std::string& text) {
  return pack_from(kCorridor + text).levels.at(0).lists;
}

TEST(PackText, FindsTitlesWhereverAuthorsPutThem) {
  const std::vector<std::string> wanted{"A", "Two"};
  const std::vector<std::string> texts{
      "; Pack\n\n; some\n; words\n\n" + kCorridor + "; A\n\n" + kRoom + "; Two\n",
      "; A\n" + kCorridor + ";Two\n" + kRoom,
      "Pack\nby me\n\nA\n\n" + kCorridor + "\nTwo\n\n-----\n\n" + kRoom,
      "; Notes\n;\n; A\n\n" + kCorridor + "\n; Two\n\n" + kRoom,
      kCorridor + "A\n\n" + kRoom + "Two\n",
      kCorridor + "TITLE: A\n" + kRoom + "title:Two",
      "1\n" + kCorridor + "\nTitle: A\n\n2\n\n" + kRoom + "; Title: Two\n",
      "Title: A\n" + kCorridor + "Title: Two\n" + kRoom,
      "lone\n\nA\nAuthor: x\n" + kCorridor + "below\n\nTwo\n\n" + kRoom + "below\n",
      "A\n" + kCorridor + "Solution\nrRR\nTwo\n" + kRoom,
  };
  for (const std::string& text : texts) EXPECT_EQ(titles_of(pack_from(text)), wanted) << text;
}

TEST(PackText, ATitleMayLookLikeMovesOrLikeAKey) {
  for (const std::string title : {"Level 1: The start", "LL4", "Dull", "D", "3-1", "#01"}) {
    for (const char* gap : {"\n", "\n\n"}) {
      const Pack pack =
          pack_from(std::string(kCorridor).append("\n").append(title).append(gap).append(kRoom));
      EXPECT_EQ(pack.levels.at(1).title, title);
      EXPECT_TRUE(pack.levels[0].lists.empty()) << title;
    }
  }
}

TEST(PackText, KeysBeforeTheFirstBoardAreThePacks) {
  const Pack pack = pack_from("Title: P\nAuthor: Me\nLicence: free\n\n" + kCorridor +
                              "Author: You\nDate: now\n" + kRoom);
  EXPECT_EQ(pack.title, "P");
  EXPECT_EQ(pack.notes, "Licence: free");
  EXPECT_EQ(pack.author_of(pack.levels[0]), "You");
  EXPECT_EQ(pack.author_of(pack.levels[1]), "Me");
  EXPECT_EQ(pack.levels[0].note("DATE"), "now");
}

TEST(PackText, ACommentBlockIsNotesWhateverItHolds) {
  const std::string block = "Comment:\nTitle: no\n\n" + kRoom + "dull\nComment-End:";
  const Pack pack = pack_from(kCorridor + block + '\n');
  ASSERT_EQ(pack.levels.size(), 1U);
  EXPECT_EQ(pack.levels[0], (Level{.grid = pack.levels[0].grid, .notes = block}));
}

TEST(PackText, AnArrayQuotedInItIsNoLevel) {
  const std::string array = "['#####', '#@$.#', '#####']\n";
  const std::vector<std::string> notes{"Title: " + array, "; " + array,
                                       "Comment:\n" + array + "Comment-End:"};
  for (const std::string& note : notes)
    EXPECT_EQ(grids_of(pack_from(kRoom + note)), grids_of(pack_from(kRoom))) << note;
}

TEST(PackText, ReadsListsWithAndWithoutTitles) {
  using Lists = std::vector<MoveList>;
  EXPECT_EQ(lists_after_corridor("rRR\n"), (Lists{{"", "rRR"}}));
  EXPECT_EQ(lists_after_corridor("\nrRR\n\n" + kRoom), (Lists{{"", "rRR"}}));
  EXPECT_EQ(lists_after_corridor("Solution: r\nRR\n" + kRoom), (Lists{{"Solution", "r\nRR"}}));
  EXPECT_EQ(lists_after_corridor("Solution:\nrRR\nSnapshot\n*\n"),
            (Lists{{"Solution", "rRR"}, {"Snapshot", "*"}}));
  EXPECT_EQ(lists_after_corridor("\n; Best solution 3/2\n\nr1\n0\n0(l)\n\n"),
            (Lists{{"Best solution 3/2", "r1\n0\n0(l)"}}));
  EXPECT_EQ(lists_after_corridor("Solution\nrRR\n2\n" + kRoom), (Lists{{"Solution", "rRR"}}));
  EXPECT_EQ(lists_after_corridor("Solution\nrRxR\n"), (Lists{{"Solution", "rRxR"}}));
  EXPECT_EQ(lists_after_corridor("; rRR\n; Solution: rRR\nSolution: unknown\n"), Lists());
  EXPECT_EQ(lists_after_corridor("\nSolution:  rRR").at(0).place, (Place{5, 12}));
}

TEST(PackText, ALongColumnOfNumbersIsNotes) {
  std::string text = kCorridor;  // each line could start a list, but must not be read to its end
  for (int line = 0; line < 50'000; ++line) text += "1\n";
  EXPECT_TRUE(pack_from(text).levels.at(0).lists.empty());
}

TEST(PackText, MovesAloneKeepTheirLines) {
  const Pack pack = pack_from("; found today\nSolution\n\nrR\n; a remark\nRx\n");
  EXPECT_EQ(pack.format, &kMovesOnlyFormat);
  EXPECT_EQ(pack.moves, (MoveList{"Solution", "rR\n\nRx"}));
  EXPECT_EQ(pack.moves.place, (Place{4, 1}));
}

TEST(WayFile, VersionOneOpensWhole) {
  const Pack pack = pack_from(bytes_of(source_path("tests/fixtures/version-1.way")));
  EXPECT_EQ(pack.format, &kWayFormat);
  const Level wanted{Grid::from_rows({"#######", "#@ $ .#", "#     #", "#######"}),
                     "Première",
                     "Sokoscope",
                     "Pack: first.xsb\nLevel: 3",
                     {{"Solution", "2(rl)r\n2R"}, {"Snapshot", "r*R"}, {"Branch", "drr"}}};
  EXPECT_EQ(pack.levels, std::vector{wanted});
}

TEST(WayFile, ALaterVersionIsRefusedByName) {
  EXPECT_THAT(read_pack("\n:: way 2\n\n" + kCorridor).error().message,
              testing::HasSubstr("version 2"));
}

}  // namespace
}  // namespace sokoscope
