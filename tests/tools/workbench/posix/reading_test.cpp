#include "tests/support/open_counter.h"
#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using ReadingFiles = WindowTest;

TEST_F(ReadingFiles, EachIsReadOnceWhenOpened) {
  write("files/two.xsb", kTwoLevels);
  write("files/two.sol", "rRR\n");
  write("files/a.way", way_of(kOneBoxRoom, "ur"));
  write("files/grid.txt", "1 1 1 1 1\n1 9 3 4 1\n1 1 1 1 1\n");
  write("files/game.log", "######\n#@ $.#\n######\n\n######\n# @$.#\n######\n");
  OpenCounter opened(path("files"));
  for (const std::string name : {"two.xsb", "a.way", "grid.txt"}) {
    drop(path("files") / name);
    wait(2);
    EXPECT_EQ(opened.count(name), 1) << name;
  }
  EXPECT_EQ(opened.count("two.xsb"), 1);
  EXPECT_EQ(opened.count("two.sol"), 1);

  // A log is then kept open, to be followed from its end.
  drop(path("files/game.log"));
  EXPECT_EQ(opened.count("game.log"), 1);
  wait(2);
  EXPECT_EQ(bench().navigator.activity<TraceActivity>()->log().follower->bytes_read(), 0);
}

}  // namespace

}  // namespace sokoscope
