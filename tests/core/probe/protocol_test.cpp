#include "core/probe/protocol.h"

#include <gtest/gtest.h>

#include "tests/support/boards.h"

namespace sokoscope::probe {
namespace {

TEST(Protocol, ALevelIsOneLineOfWholeRows) {
  EXPECT_EQ(start_command({}), "start\n");
  EXPECT_EQ(start_command(grid_from(" ###\n#@*#\n###")), "load  ###|#@*#|### \n");
  EXPECT_EQ(input_command(Input::Undo), "undo\n");
}

TEST(Protocol, TheGreetingMayFollowAnEnginesBanner) {
  ProtocolReader reader({});
  reader.feed("Engine 3.2\nsokoscope is here\nok\n");
  EXPECT_FALSE(reader.greeting());
  reader.feed("\xef\xbb\xbfsokoscope 1  undo later\r\n");
  ASSERT_TRUE(reader.greeting());
  EXPECT_EQ(reader.greeting()->version, 1);
  EXPECT_TRUE(reader.greeting()->has_undo);
  EXPECT_FALSE(reader.greeting()->takes_levels);
  EXPECT_FALSE(reader.take_answer());
}

TEST(Protocol, AnAnswerIsTheLastFrameBeforeItsOk) {
  ProtocolReader reader(*Legend::parse("wall=X"));
  reader.feed("sokoscope 1\n");
  reader.begin_answer(true);
  for (const char byte : std::string_view(
           "XXXXX\nX@$.X\nXXXXX\nstep: 1\nXXXXX\r\nX @*X\r\nXXXXX\r\nwon: True\r\nok\r")) {
    reader.feed({&byte, 1});
    ASSERT_FALSE(reader.take_answer());
  }
  reader.feed("\nwon: no\n");
  const ProtocolAnswer answer = reader.take_answer().value();
  EXPECT_EQ(answer.frame.value().grid, grid_from("#####\n# @*#\n#####"));
  EXPECT_EQ(answer.claim, WinClaim::Won);
  reader.begin_answer(false);
  reader.feed("ok\n");
  EXPECT_FALSE(reader.take_answer().value().frame);
}

}  // namespace
}  // namespace sokoscope::probe
