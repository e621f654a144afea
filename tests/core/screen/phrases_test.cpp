#include "core/screen/phrases.h"

#include <gmock/gmock.h>

namespace sokoscope::screen {
namespace {

TEST(Phrases, AWinIsNotAHintOrACount) {
  for (const char* line :
       {"You win!", "won: yes", "LEVEL COMPLETE", "All boxes placed, you won", "恭喜过关!"}) {
    EXPECT_TRUE(announces_win(line)) << line;
  }
  for (const char* line :
       {"won: no", "Solved 1/3", "Box completed", "Tip: you win when all are placed", "window"}) {
    EXPECT_FALSE(announces_win(line)) << line;
  }
}

}  // namespace
}  // namespace sokoscope::screen
