#include "tools/app/store/play_timer.h"

#include <gtest/gtest.h>

namespace sokoscope {
namespace {

TEST(PlayTimer, CountsFromTheFirstMoveAndCapsALongPause) {
  PlayTimer timer(10);
  for (const double now : {500, 503, 5000}) timer.note_move(now);
  EXPECT_EQ(timer.seconds(), 10 + 3 + PlayTimer::kLongestPause);
}

TEST(PlayTimer, LeavesOutTheTimeAwayFromTheLevel) {
  PlayTimer timer;
  timer.note_move(1);
  timer.pause();
  timer.note_move(50);
  timer.note_move(52);
  EXPECT_EQ(timer.seconds(), 2);
}

}  // namespace
}  // namespace sokoscope
