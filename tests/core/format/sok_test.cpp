#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/format/formats.h"
#include "core/format/moves/saved_game.h"
#include "core/text/strings.h"
#include "tests/support/boards.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;

/// The titles that a program finds which knows only title lines: the last text line before a board,
/// if a blank line is before it or it is the only one there.
std::vector<std::string> title_lines_of(const std::string& text) {
  std::vector<std::string> titles;
  std::vector<std::string_view> gap;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.starts_with('#')) {
      gap.push_back(line);
      continue;
    }
    if (gap.empty() && !titles.empty()) continue;
    while (!gap.empty() && gap.back().empty()) gap.pop_back();
    const bool is_title = gap.size() == 1 || (gap.size() > 1 && gap[gap.size() - 2].empty());
    titles.emplace_back(is_title ? gap.back() : "");
    gap.clear();
  }
  return titles;
}

TEST(Sok, CollectionNamesThePackAndCommentsAreNoDescription) {
  const Pack pack = pack_from(
      "::::::\n:: Format 0.17\n::::::\n\nCollection: Halls\nAuthor: Me\n"
      "Four rooms.\n:: mine\n\nOne\n\n" +
      kCorridor);
  EXPECT_EQ(std::tie(pack.title, pack.author, pack.notes),
            std::tuple("Halls", "Me", "Four rooms."));
  EXPECT_EQ(pack.levels.at(0).notes, "");
  EXPECT_EQ(pack_from("Collection: Halls\n" + kCorridor).title, "Halls");
  EXPECT_THAT(kSokFormat.write(pack, {}).text, testing::StartsWith("Collection: Halls\n"));
}

TEST(Sok, ALoneLineWithAColonIsATitleUnlessItsKeyIsKnown) {
  for (const char* gap : {"\n", "\n\n"}) {
    const auto titles = [&](const std::string& first, const std::string& second) {
      return titles_of(
          pack_from(fmt::format("{1}{0}{2}\n{3}{0}{4}", gap, first, kCorridor, second, kRoom)));
    };
    EXPECT_THAT(titles("Intro: steps", "Bonus: hall"), ElementsAre("Intro: steps", "Bonus: hall"));
    EXPECT_THAT(titles("Author: Me", "Date: today"), ElementsAre("", ""));
  }
  EXPECT_THAT(titles_of(pack_from("Act: one\n" + kCorridor + "Act: two\n" + kRoom)),
              ElementsAre("Act: one", "Act: two"));
  const Pack keyed = pack_from(kCorridor + "Played: 3\n" + kRoom + "Played: 4\n");
  EXPECT_THAT(titles_of(keyed), ElementsAre("", ""));
  EXPECT_EQ(pack_from("Rank: hard\n\n" + kCorridor + "Title: One\n").levels[0].title, "One");
}

TEST(Sok, OtherProgramsFindEachTitleAboveItsBoard) {
  const Grid grid = grid_from(kCorridor);
  const Collection collection{.levels = {{grid, "One"}, {grid, ""}, {grid, "Act: three", "Me"}}};
  const std::string text = kSokFormat.write(collection, {}).text;
  EXPECT_THAT(title_lines_of(text), ElementsAre("One", "Untitled", "Act: three"));
  const Pack pack = pack_from(text);
  EXPECT_EQ(pack.levels, collection.levels);

  std::vector<Level> levels = pack.levels;
  levels[0].title = "Uno";
  levels[1].title = "Due";
  levels.push_back({grid, "New"});
  const std::string edited = rewrite_pack(pack, levels)->text;
  EXPECT_THAT(title_lines_of(edited), ElementsAre("Uno", "Due", "Act: three", "New"));
  EXPECT_EQ(pack_from(edited).levels, levels);
}

TEST(Sok, TheNotesOfASolutionStayWithIt) {
  const Pack pack =
      pack_from(kCorridor +
                "Author: Me\nA corridor.\n\nSolution\nrRR\nSolver: Ann\n"
                "Author: Ann\nAllow: decoration\n\nSnapshot\nr*R\nhalf way\n\nTwo\n\n" +
                kRoom);
  const Level& level = pack.levels.at(0);
  EXPECT_EQ(level.author, "Me");
  EXPECT_EQ(level.note("Allow"), "decoration");
  ASSERT_EQ(level.lists.size(), 2U);
  EXPECT_EQ(level.lists[0].notes, "Solver: Ann\nAuthor: Ann");
  EXPECT_EQ(level.lists[1].notes, "half way");
  EXPECT_EQ(pack_from(kSokFormat.write(pack, {}).text).levels, pack.levels);
  EXPECT_EQ(with_history(level, *history_of(level), CursorMark::Always).lists, level.lists);
  EXPECT_EQ(pack_from(kCorridor + "Solution: rRR\nAuthor: Me\n").levels[0].author, "Me");
}

}  // namespace
}  // namespace sokoscope
