#include <gmock/gmock.h>

#include <numeric>

#include "core/playtest/losses.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

using ::testing::ElementsAre;

/// Won by rRR. A box that is pushed against the upper or the lower wall is lost.
const Grid kTestedRoom = grid_from("#######\n#     #\n#@ $ .#\n#     #\n#######");

std::vector<Attempt> page_attempts(const std::vector<MoveList>& lists) {
  return attempts_of(kTestedRoom, std::vector{PlayRecord{"Ann", lists, true}});
}

std::vector<std::string_view> outcomes_of(const std::vector<Attempt>& attempts) {
  std::vector<std::string_view> names;
  names.reserve(attempts.size());
  for (const Attempt& attempt : attempts) names.push_back(name_of(attempt.outcome()));
  return names;
}

TEST(Attempts, AreLostOnlyWhereThatIsProven) {
  std::vector<Attempt> attempts = page_attempts(
      {{"Attempt 1", "rdrUl"}, {"Attempt 2", "rR"}, {"Attempt 3", "*"}, {"Attempt 4", "rRR"}});
  EXPECT_EQ(count_plays(attempts), (PlayCount{4, 1}));
  find_losses(kTestedRoom, attempts, {.keep_going = [](std::uint64_t) { return false; }});
  EXPECT_THAT(outcomes_of(attempts), ElementsAre("given up", "given up", "given up", "won"));
  EXPECT_FALSE(attempts[0].lines[0].is_decided);

  find_losses(kTestedRoom, attempts, {});
  EXPECT_THAT(outcomes_of(attempts), ElementsAre("lost", "given up", "given up", "won"));
  EXPECT_EQ(attempts[0].lines[0].loss->frame, 4);
  EXPECT_TRUE(attempts[1].lines[0].is_decided);
}

TEST(Attempts, AStepThroughADoorCanLoseAndTheHeatFollowsSlides) {
  // The door shuts behind the player.
  const Grid grid = grid_from("#########\n# Do@~~E#\n#########", "ice=~,exit=E,door=D,plate=o");
  const std::vector<MoveList> lists{{"Attempt 1", "lll"}, {"Attempt 2", "ll"}, {"Attempt 3", "r"}};
  std::vector<Attempt> attempts = attempts_of(grid, std::vector{PlayRecord{"Ann", lists, true}});
  find_losses(grid, attempts, {});
  EXPECT_THAT(outcomes_of(attempts), ElementsAre("lost", "given up", "won"));
  const std::vector<LosingPush> pushes = losing_pushes(grid, attempts);
  ASSERT_EQ(pushes.size(), 1);
  EXPECT_TRUE(pushes[0].is_walk);
  EXPECT_EQ(pushes[0].box, (Cell{1, 2}));
  const std::vector<int> visits = visits_of(grid, attempts);
  EXPECT_THAT(std::vector(visits.begin() + 10, visits.begin() + 17),
              ElementsAre(1, 2, 2, 3, 1, 1, 1));
}

TEST(Attempts, ALosingPushCountsOnceAnAttemptEvenIfItWasUndone) {
  std::vector<Attempt> attempts = page_attempts({{"Attempt 1", "rRR"},
                                                 {"Attempt 1, undone 1", "r*drU"},
                                                 {"Attempt 1, undone 2", "r*drU"},
                                                 {"Attempt 2", "urrD"},
                                                 {"Attempt 3", "drrU"}});
  find_losses(kTestedRoom, attempts, {});
  const std::vector<LosingPush> pushes = losing_pushes(kTestedRoom, attempts);
  ASSERT_EQ(pushes.size(), 2);
  EXPECT_EQ(pushes[0].box, (Cell{2, 3}));
  EXPECT_EQ(pushes[0].direction, Direction::Up);
  EXPECT_EQ(pushes[0].attempts, 2);
  EXPECT_EQ(std::pair(pushes[0].attempt, pushes[0].line), std::pair(2, 0));
  EXPECT_EQ(pushes[1].attempts, 1);
}

TEST(Attempts, TheHeatMapCountsEachMoveThatWasMadeOnce) {
  const std::vector<int> visits = visits_of(
      kTestedRoom, page_attempts({{"Attempt 1", "rRR"}, {"Attempt 1, undone 1", "r*du"}}));
  EXPECT_EQ(std::accumulate(visits.begin(), visits.end(), 0), 1 + 3 + 2);
  EXPECT_EQ(visits[kTestedRoom.index_of({2, 2})], 2);
  EXPECT_EQ(visits[kTestedRoom.index_of({3, 2})], 1);
}

TEST(Attempts, OneThatWasSavedTwiceCountsOnceAsItWasLater) {
  const std::vector<MoveList> early{{"Attempt 1, begun 10:00", "r"}};
  const std::vector<MoveList> late{{"Attempt 1, begun 10:00", "rRR"},
                                   {"Attempt 2, begun 10:01", "u"}};
  const std::vector<Attempt> attempts = attempts_of(
      kTestedRoom,
      std::vector<PlayRecord>{{"Bo", early, true}, {"Ann", late, true}, {"Ann", early, true}});
  EXPECT_THAT(outcomes_of(attempts), ElementsAre("won", "given up", "given up"));
  EXPECT_EQ(attempts[0].lines[0].list, 1);
  EXPECT_EQ(std::pair(attempts[1].tester, attempts[1].number), std::pair(std::string("Ann"), 2));
  EXPECT_EQ(std::pair(attempts[2].tester, attempts[2].number), std::pair(std::string("Bo"), 1));
}

PlayCount page_plays(const std::vector<std::pair<std::string, std::vector<MoveList>>>& saves) {
  std::vector<PlayRecord> records;
  records.reserve(saves.size());
  for (const auto& [tester, lists] : saves) records.push_back({tester, lists, true});
  return count_plays(attempts_of(kTestedRoom, records));
}

TEST(Attempts, OneWithAnIdCountsOnceUnderAnyNameAndNumber) {
  EXPECT_EQ(page_plays({{"copied", {{"Snapshot, begun 10:00, id 1f", "r"}}},
                        {"Ann", {{"Attempt 1, begun 10:00, id 1f", "rR"}}},
                        {"Ann Lee", {{"Attempt 2, begun 10:00, id 1f", "rRR"}}},
                        {"Bo", {{"Attempt 1, begun 10:00, id 2e", "rRR"}}}}),
            (PlayCount{2, 2}));
}

TEST(Attempts, TwoThatWereBegunInOneSecondStayTwo) {
  const std::vector<MoveList> lists{{"Attempt 1, begun 10:00", "r"},
                                    {"Attempt 2, begun 10:00", "rRR"}};
  EXPECT_EQ(page_plays({{"Ann", lists}, {"ann", lists}}), (PlayCount{2, 1}));
}

TEST(Attempts, ACopyWithNoTimeIsKnownByItsMoves) {
  const std::vector<MoveList> saved{{"Attempt 1, begun 10:00", "rRR"},
                                    {"Attempt 1, undone 1", "r*du"}};
  EXPECT_EQ(page_plays({{"Ann", {{"Snapshot", "rd"}}}, {"Ann", saved}}), (PlayCount{1, 1}));
  EXPECT_EQ(page_plays({{"Ann", {{"Solution", "rRR"}}}, {"Ann", saved}}), (PlayCount{2, 2}));
  EXPECT_EQ(page_plays({{"Bo", {{"Snapshot", "rd"}}}, {"Ann", saved}}), (PlayCount{2, 1}));
  EXPECT_EQ(page_plays({{"Ann", {{"Snapshot", "r"}}}, {"Ann", {{"Solution", "rRR"}}}}),
            (PlayCount{1, 1}));
}

TEST(Attempts, TheBranchesOfAReplayAreOnePlayAndABrokenReplayIsNone) {
  const std::vector<MoveList> branches{{"Snapshot", "r*d"}, {"Solution", "rRR"}};
  const std::vector<MoveList> broken{{"Solution", "lll"}};
  const std::vector<Attempt> attempts =
      attempts_of(kTestedRoom, std::vector<PlayRecord>{{"a", branches}, {"b", broken}, {"c"}});
  EXPECT_EQ(count_plays(attempts), (PlayCount{1, 1}));
  EXPECT_EQ(attempts[0].lines[0].list, 1);
  EXPECT_EQ(attempts[0].lines[1].first_own_move, 1);
}

}  // namespace
}  // namespace sokoscope
