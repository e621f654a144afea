#include <gtest/gtest.h>

#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

TEST(Display, SpellsOutWhatWouldCommandATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\x07\x7f\n\tb"), "a\\x1b[2J\\x07\\x7f\\n\\tb");
  EXPECT_EQ(printable("\xc2\x9b"), "\\u009b");
  EXPECT_EQ(printable(std::string{'\xe2', '\x80', '\xae'}), "\\u202e");
  EXPECT_EQ(printable("caf\xe9 仓库"), "caf\\xe9 仓库");
  EXPECT_EQ(valid_utf8("caf\xe9"), "caf\uFFFD");
}

TEST(Display, CountsColumnsAsATerminalDoes) {
  EXPECT_EQ(display_width("仓库"), 4);
  EXPECT_EQ(display_width("Склад"), 5);
  EXPECT_EQ(display_width("e\u0301"), 1);
  EXPECT_EQ(padded("仓", 4), "仓  ");
  EXPECT_EQ(shortened("仓库番", 6), "仓库番");
  EXPECT_EQ(shortened("仓库番", 4), "仓…");
}

TEST(Display, WritesNumbersAndPlurals) {
  EXPECT_EQ(grouped(-123456), "-123,456");
  EXPECT_EQ(counted(1, "push"), "1 push");
  EXPECT_EQ(counted(1200, "box"), "1,200 boxes");
  EXPECT_EQ(counted(0, "move"), "0 moves");
}

TEST(Strings, NaturalOrderComparesNumbersOfAnyLength) {
  const std::vector<std::string_view> sorted{
      "A1", "a1", "a02", "a2", "A10", "a99999999999999999999", "a100000000000000000000", "b"};
  for (std::size_t a = 0; a < sorted.size(); ++a) {
    for (std::size_t b = 0; b < sorted.size(); ++b) {
      EXPECT_EQ(is_naturally_before(sorted[a], sorted[b]), a < b) << sorted[a] << ' ' << sorted[b];
    }
  }
}

TEST(Strings, SuggestsOnlyANameThatIsNear) {
  const std::vector<std::string_view> names{"frozen-box", "no-player"};
  EXPECT_EQ(nearest_name("frozn_box", names), "frozen-box");
  EXPECT_EQ(nearest_name("player", names), "no-player");
  EXPECT_EQ(nearest_name("colour", names), "");
}

}  // namespace
}  // namespace sokoscope
