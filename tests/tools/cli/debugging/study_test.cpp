#include <gmock/gmock.h>

#include "tests/support/scratch.h"
#include "tools/picture/image.h"

namespace sokoscope {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Study : public testing::Test {
 protected:
  Study() {
    const std::string room = "#######\n#     #\n#@$.  #\n#     #\n#######\n";
    scratch.write("a.way", room + "\nSnapshot\ndrUdlrr\n\nSolution\nduR\n");
    scratch.write("pack.xsb", room + "\n####\n#$.#\n####\n");
  }

  Image rendered(const std::string& arguments) const {
    const Ran ran = scratch.run("sokoscope render -o out.png " + arguments);
    EXPECT_EQ(ran.status, 0) << ran.err;
    return *decode_image(scratch.read("out.png"));
  }

  Scratch scratch;
};

TEST_F(Study, AnalyzeGivesTheMoveTheReasonAndAWinningLine) {
  EXPECT_THAT(scratch.run("sokoscope replay a.way --analyze").out,
              AllOf(HasSubstr("Move 3 loses the level: the box at row 1, column 2"),
                    HasSubstr("From frame 2, this wins: luR")));
  EXPECT_THAT(scratch.run("sokoscope replay a.way --analyze --format json").out,
              HasSubstr(R"("last_winnable":2,"first_lost":3)"));
}

TEST_F(Study, WithNoTimeNothingIsGuessed) {
  const std::string command = "sokoscope replay a.way --analyze --time-limit 1e-12";
  EXPECT_THAT(scratch.run(command).out, HasSubstr("A higher --time-limit"));
  EXPECT_THAT(scratch.run(command + " --format json").out,
              HasSubstr(R"("last_winnable":null,"first_lost":null)"));
}

TEST_F(Study, AgainstTakesAReplayABranchOrPlainMoves) {
  scratch.write("b.sol", "drU");
  const auto against = [&](const std::string& other) {
    return scratch.run("sokoscope replay a.way --format json --against " + other);
  };
  EXPECT_THAT(against("a.way").out, HasSubstr(R"("diverges_at":null)"));
  EXPECT_THAT(against("a.way --against-list 2").out,
              HasSubstr(R"("diverges_at":2,"against":{"status":"solved","moves":3,"pushes":1})"));
  EXPECT_THAT(against("b.sol").out, HasSubstr(R"("diverges_at":4)"));
  EXPECT_EQ(against("pack.xsb").status, 2);
}

TEST_F(Study, RenderDrawsAFrameABrokenLevelAPackAndALog) {
  const Image start = rendered("a.way --tile 10");
  EXPECT_EQ(start.width(), 80);
  EXPECT_EQ(rendered("pack.xsb --level 1 --tile 10"), start);
  EXPECT_NE(rendered("a.way --tile 10 --frame 3"), start);
  EXPECT_NE(rendered("a.way --tile 10 --theme light"), start);
  EXPECT_EQ(rendered("pack.xsb --level 2 --tile 10").width(), 50);
  EXPECT_GT(rendered("pack.xsb --tile 10").width(), 160);
  scratch.run("faulty-game none dd >game.log");
  EXPECT_EQ(rendered("game.log --frame 2 --tile 10").width(), 100);
  EXPECT_EQ(scratch.run("sokoscope render a.way --tile 10 -o a.GIF && head -c 6 a.GIF").out,
            "GIF89a");
}

TEST_F(Study, RenderSaysWhyItCannot) {
  EXPECT_THAT(scratch.run("sokoscope render a.way -o a.jpg").err, HasSubstr(".png or .gif"));
  EXPECT_THAT(scratch.run("sokoscope render a.way --frame 8 -o a.png").err,
              HasSubstr("the last is 7"));
  EXPECT_THAT(scratch.run("sokoscope render pack.xsb -o a.gif").err, HasSubstr("no stored moves"));
  EXPECT_EQ(scratch.run("sokoscope render a.way -o gone/a.png").status, 2);
  EXPECT_EQ(scratch.run("ls").out, "a.way\npack.xsb\n");
}

}  // namespace
}  // namespace sokoscope
