#include "core/replay/losing_move.h"

#include <gmock/gmock.h>

#include <random>

#include "tests/core/replay/lines.h"
#include "tests/support/exhaustive.h"

namespace sokoscope::replay {
namespace {

using testing::HasSubstr;

constexpr std::string_view kRoom = "#######\n#     #\n#@$.  #\n#     #\n#######";

Line random_walk(const Puzzle& puzzle, std::uint32_t seed) {
  std::mt19937 random(seed);
  Line line = line_from(puzzle, {});
  for (int tries = 0; tries < 60; ++tries) line.append(kDirections[random() % 4]);
  return line;
}

/// By frame.
std::vector<bool> true_fates(const Line& line) {
  const Exhaustive all(line.board(), line.start());
  std::vector<bool> can_win;
  for (int frame = 0; frame <= line.last_frame(); ++frame) {
    const Position position = line.position_at(frame);
    int index = 0;
    while (all.position(index) != position) ++index;
    can_win.push_back(all.can_win(index));
  }
  return can_win;
}

TEST(LosingMove, AgreesWithExhaustiveSearchOnRandomWalks) {
  int lost_midway = 0;
  int left_open = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    const Line line = random_walk(Puzzle(random_tiny_level(seed)), seed);
    const std::vector<bool> can_win = true_fates(line);
    const LosingMove full = find_losing_move(line, {});
    const LosingMove starved = find_losing_move(line, {.nodes = 1});
    for (int frame = 0; frame <= line.last_frame(); ++frame) {
      const Outlook truth = can_win[frame] ? Outlook::Winnable : Outlook::Lost;
      ASSERT_EQ(full.outlook_at(frame), truth);
      if (starved.outlook_at(frame) == truth) continue;
      ASSERT_EQ(starved.outlook_at(frame), Outlook::Unknown);
      ASSERT_EQ(starved.shortage, Shortage::Nodes);
    }
    if (full.last_winnable) {
      EXPECT_TRUE(
          play(line.board(), line.position_at(*full.last_winnable), full.winning_line).solved);
    }
    lost_midway += full.is_exact();
    left_open += starved.shortage != Shortage::None;
  }
  EXPECT_GT(lost_midway, 40);
  EXPECT_GT(left_open, 10);
}

TEST(LosingMove, NamesTheMoveAndTheBox) {
  const Line line = line_from(kRoom, "drUdlrr");
  const LosingMove result = find_losing_move(line, {});
  EXPECT_EQ(describe(result, line),
            "Move 3 loses the level: the box at row 1, column 2 can never reach a goal.");
  EXPECT_THAT(result.cells, testing::ElementsAre(Cell{1, 2}));
}

TEST(LosingMove, AWinOnTheWayIsWinnableEvenWithNoBudget) {
  const Line line = line_from(kRoom, "RudRRR");
  const LosingMove result = find_losing_move(line, {.keep_going = [](auto) { return false; }});
  EXPECT_EQ(result.last_winnable, 3);
  EXPECT_EQ(result.first_lost, std::nullopt);
  EXPECT_EQ(result.shortage, Shortage::Stopped);
  EXPECT_THAT(describe(result, line), HasSubstr("later frames are unknown"));
}

TEST(LosingMove, UnequalCountsAreLostFromTheStart) {
  const Line line = line_from("######\n#@$..#\n######", "R");
  EXPECT_EQ(describe(find_losing_move(line, {}), line),
            "The level is lost from the start: the level has 1 box and 2 goals.");
}

TEST(LosingMove, BoundsOnlyCloseIn) {
  std::vector<int> gaps;
  const Line line = line_from(kRoom, "RRRR");
  find_losing_move(line, {}, [&](const LosingMove& bounds) {
    gaps.push_back(bounds.first_lost.value_or(99) - bounds.last_winnable.value_or(-1));
  });
  ASSERT_GE(gaps.size(), 2);
  EXPECT_TRUE(std::ranges::is_sorted(gaps, std::greater()));
  EXPECT_EQ(gaps.back(), 1);
}

}  // namespace
}  // namespace sokoscope::replay
