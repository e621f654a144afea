#include "tools/app/store/records.h"

#include <gmock/gmock.h>

#include "tests/support/boards.h"
#include "tests/tools/app/store/stored_examples.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Store, AWorseWinNeverReplacesABetterOne) {
  Records records(folder());
  EXPECT_TRUE(records.add(practice_level(), win_by("udRR"))->is_first);
  EXPECT_TRUE(records.add(practice_level(), win_by("RR"))->is_best_by_moves);
  const SavedWin worse = *records.add(practice_level(), win_by("ududRR"));
  EXPECT_FALSE(worse.is_first || worse.is_best_by_moves || worse.is_best_by_pushes);
  EXPECT_TRUE(records.add(practice_level(), win_by("RR")));
  EXPECT_THAT(moves_on_record(folder()), ElementsAre(2, 4, 6));
}

TEST_F(Store, TheBestByMovesAndByPushesMayDiffer) {
  const std::array two{Record{.moves = 9, .pushes = 4}, Record{.moves = 12, .pushes = 2}};
  EXPECT_EQ(best_of(two, Measure::ByMoves), &two[0]);
  EXPECT_EQ(best_of(two, Measure::ByPushes), &two[1]);
}

TEST_F(Store, RecordsFollowTheBoardAndKeepAnyName) {
  const std::string name = "Zoë: #@$.# 100%";
  const Record saved = Records(folder()).add(practice_level(), win_by("RR", name))->record;
  EXPECT_EQ(saved.player, name);
  EXPECT_EQ(saved.seconds, 4.5);
  Records later(folder());
  EXPECT_THAT(later.of(board_key(practice_level().grid.window({-1, -2}, 9, 12))),
              ElementsAre(saved));
  EXPECT_EQ(later.progress(board_key(grid_from("#####\n#@$.#\n#####"))), Progress::Unsolved);
}

TEST_F(Store, TheSolversWinsAreMarkedAndRankedApart) {
  Records records(folder());
  ASSERT_TRUE(records.add(practice_level(), {.moves = moves_from("RR"), .by_solver = true}));
  const BoardKey key = board_key(practice_level().grid);
  EXPECT_EQ(Records(folder()).progress(key), Progress::SolvedBySolver);
  EXPECT_TRUE(records.add(practice_level(), win_by("udRR"))->is_first);
  EXPECT_EQ(records.progress(key), Progress::Solved);
}

TEST_F(Store, MovesThatDoNotWinAreNoRecord) {
  EXPECT_THAT(Records(folder()).add(practice_level(), win_by("R")).error().message,
              HasSubstr("do not solve"));
}

TEST_F(Store, ADamagedRecordIsSetAsideAndALaterOneLeftAlone) {
  Records records(folder());
  const auto file = records.add(practice_level(), win_by("RR"))->record.file;
  const auto later = file.parent_path() / "later.way";
  ASSERT_TRUE(records.add(practice_level(), win_by("udRR")));
  put(file, ":: way 1\n\n####");
  put(later, ":: way 2\n");
  Records next(folder());
  EXPECT_EQ(next.of(board_key(practice_level().grid)).size(), 1);
  EXPECT_THAT(next.take_messages(), ElementsAre(HasSubstr("set aside"), HasSubstr("is skipped")));
  EXPECT_EQ(content(file.string() + ".aside-1"), ":: way 1\n\n####");
  EXPECT_EQ(content(later), ":: way 2\n");
}

TEST_F(Store, AWinThatCannotBeSavedSaysSoAndCanBeSavedLater) {
  put(folder() / "records", "in the way");
  Records records(folder());
  EXPECT_THAT(records.add(practice_level(), win_by("RR")).error().text(), HasSubstr("records"));
  std::filesystem::remove(folder() / "records");
  EXPECT_TRUE(records.add(practice_level(), win_by("RR"))->is_first);
}

TEST_F(Store, RecordsOfVersion1Open) {
  copy_version_1();
  Records records(folder());
  const std::span<const Record> found = records.of(board_key(practice_level().grid));
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0], (Record{found[0].file, "Ada", 4, 2, 4.5, "2025-03-14 15:09", false}));
}

}  // namespace
}  // namespace sokoscope
