#include <gmock/gmock.h>

#include "tests/tools/cli/terminal/pseudo_terminal.h"

namespace sokoscope {
namespace {

TEST(InitOnATerminal, AsksAboutAGuessUntilItHasAnAnswer) {
  const Scratch scratch;
  scratch.write("game/a.txt", "1111111\n1200001\n1030301\n1400041\n1111111\n");
  scratch.write("game/b.txt", "1111111\n1200091\n1030301\n1400041\n1111111\n");
  PseudoTerminal terminal(scratch, "init", "game");
  terminal.type("lava\nwall\n");
  EXPECT_EQ(terminal.wait(), 0);
  EXPECT_THAT(terminal.output(), testing::HasSubstr("What is \"9\"?"));
  EXPECT_THAT(terminal.output(), testing::HasSubstr("Not taken"));
  EXPECT_THAT(scratch.read("game/sokoscope.toml"), testing::HasSubstr("wall=9"));
  EXPECT_EQ(scratch.run("cd game && sokoscope check").status, 0);
}

}  // namespace
}  // namespace sokoscope
