#include <gtest/gtest.h>

#include <random>

#include "core/replay/push_curve.h"
#include "core/replay/rated_pushes.h"
#include "tests/core/replay/lines.h"
#include "tests/support/exhaustive.h"

namespace sokoscope::replay {
namespace {

int true_pushes(const Exhaustive& all, const Position& position) {
  int index = 0;
  while (all.position(index) != position) ++index;
  return all.fewest_pushes(index).value_or(PushesNeeded::kNoWin);
}

/// Classic levels and those with mechanics in turn, each with a walk at random.
Line random_line(std::uint32_t seed, int moves) {
  const Grid grid =
      seed % 2 == 0 ? random_tiny_level(seed / 2, 2) : random_room_with_mechanics(seed / 2);
  Line line = line_from(Puzzle(grid), {});
  std::mt19937 random(seed);
  for (int move = 0; move < moves; ++move) line.append(kDirections[random() % 4]);
  return line;
}

TEST(PushCurve, IsExactGivenTimeAndNeverWrongWithout) {
  int wastes = 0;
  int bounds = 0;
  for (std::uint32_t seed = 0; seed < 840 / kThinning; ++seed) {
    const Line line = random_line(seed, 24);
    const PushCurve full = chart_pushes_needed(line, {});
    const PushCurve hasty = chart_pushes_needed(line, {.nodes = seed % 3});
    const Exhaustive all(line.board(), line.start());
    int earlier_total = 0;
    for (int frame = 0; frame <= line.last_frame(); ++frame) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", frame " << frame);
      const int pushes = true_pushes(all, line.position_at(frame));
      ASSERT_EQ(full.at(line, frame), (PushesNeeded{pushes, pushes}));
      ASSERT_LE(hasty.at(line, frame).least, pushes);
      ASSERT_GE(hasty.at(line, frame).most, pushes);
      bounds += !hasty.at(line, frame).is_settled();
      const PushCurve::Waste* const waste = full.waste_at(frame);
      if (pushes == PushesNeeded::kNoWin) {
        ASSERT_EQ(waste, nullptr);
        continue;
      }
      const int total = pushes + line.pushes_until(frame);
      const bool has_risen = frame > 0 && total > earlier_total;
      earlier_total = total;
      ASSERT_TRUE(!has_risen || waste != nullptr);
      ASSERT_TRUE(has_risen || waste == nullptr || waste->first_frame < frame);
      wastes += has_risen;
    }
  }
  EXPECT_GT(wastes, 0);
  EXPECT_GT(bounds, 0);
}

constexpr std::string_view kOpenRoom = "       \n       \n  @$ . \n       ";

TEST(PushCurve, AWasteLastsUntilItIsMadeUpFor) {
  const Line line = line_from(kOpenRoom, "drUluRurDR");
  const PushCurve curve = chart_pushes_needed(line, {});
  EXPECT_EQ(describe(curve.at(line, 3)), "3 pushes to win");
  ASSERT_EQ(curve.wastes.size(), 1U);
  EXPECT_EQ(curve.wastes[0].first_frame, 3);
  EXPECT_EQ(curve.wastes[0].last_frame, 6);
  EXPECT_EQ(curve.wastes[0].pushes, 2);
}

TEST(PushCurve, ALongLineIsKnownFromFewPoints) {
  std::string moves;
  for (int round = 0; round < 20'000; ++round) moves += "ud";
  const Line line = line_from(Puzzle(grid_from("   ~\n@$ .", "ice=~")), moves_from(moves + "R"));
  const PushCurve curve = chart_pushes_needed(line, {});
  EXPECT_EQ(curve.at(line, 12'345), (PushesNeeded{2, 2}));
  EXPECT_LT(curve.points.size(), 5'000U);
}

TEST(RatedPushes, AgreeWithExhaustiveSearch) {
  int winning = 0;
  int losing = 0;
  for (std::uint32_t seed = 0; seed < 840 / kThinning; ++seed) {
    SCOPED_TRACE(seed);
    const Line line = random_line(seed, 6);
    const Board& board = line.board();
    const Exhaustive all(board, line.end());
    int fewest = PushesNeeded::kNoWin;
    for (const RatedPush& push : rate_pushes(board, line.end(), {})) {
      const Playback played = play(board, line.end(), moves_for(board, line.end(), push));
      ASSERT_EQ(played.pushes, 1);
      const int pushes = true_pushes(all, played.end);
      ASSERT_EQ(push.needed, (PushesNeeded{pushes, pushes}.plus(1)));
      ++(push.needed.is_lost() ? losing : winning);
      fewest = std::min(fewest, push.needed.most);
    }
    // No push is left out, or the best one would be at times.
    if (const int pushes = true_pushes(all, line.end()); pushes > 0) {
      ASSERT_EQ(fewest, pushes);
    }
  }
  EXPECT_GT(winning, 20);
  EXPECT_GT(losing, 20);
}

}  // namespace
}  // namespace sokoscope::replay
