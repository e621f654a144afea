#include "tools/app/probe/emulator.h"

#include <gmock/gmock.h>

namespace sokoscope {
namespace {

using testing::ElementsAre;

screen::Screen screen_after(std::string_view bytes) {
  Emulator emulator(8, 20);
  emulator.feed(bytes);
  return emulator.screen();
}

TEST(Emulator, DrawsByCursorAndRepeats) {
  EXPECT_THAT(screen_after("#\x1b[4b\r\n#@ .#\x1b[2;2H @\x1b]0;a title\a").lines(),
              ElementsAre("#####", "# @.#"));
}

TEST(Emulator, BytesMayBeCutAnywhere) {
  const std::string_view bytes = "\x1b[31m墙\x1b[m🧱\xa1\xf6\x1b[3;3H\x1b[44m \x1b(0q";
  Emulator emulator(8, 20);
  for (const char byte : bytes) emulator.feed({&byte, 1});
  EXPECT_EQ(emulator.screen(), screen_after(bytes));
}

TEST(Emulator, NewEmojiAreWideAndStrayBytesStayApart) {
  EXPECT_EQ(screen_after("🧱x").at({0, 2}).code, U'x');
  EXPECT_EQ(screen_after("🧱x").at({0, 0}).code, U'🧱');
  const screen::Screen gbk = screen_after("\xa1\xf6");
  EXPECT_NE(gbk.at({0, 0}), gbk.at({0, 1}));
}

TEST(Emulator, AColourThatFillsTheScreenIsBlank) {
  const screen::Screen screen = screen_after("\x1b[44m\x1b[2J\x1b[41m \x1b[44m  ");
  ASSERT_EQ(screen.height(), 1);
  EXPECT_THAT(screen.rows[0], ElementsAre(screen::Glyph{.paper = screen::kIndexedColour + 1}));
}

TEST(Emulator, TakesAttributesWithColons) {
  const auto glyph_with = [](const std::string& attributes) {
    return screen_after("\x1b[" + attributes + "mx").at({0, 0});
  };
  const screen::Glyph expected{'x', screen::kIndexedColour + 9, screen::kRgbColour | 0x0A001E,
                               screen::Glyph::kUnderline};
  for (const char* attributes :
       {"4;38;5;9;48;2;10;0;30", "48:2::10:0:30;38:5:9;4:3", "4:1;48:2:10::30;38:5:9",
        "48:2:0:10:0:30::0;4;38;5;9;58:2::0:0:0", "0;0;0;0;4;58;5;0;38;5;9;48;2;10;0;30"}) {
    EXPECT_EQ(glyph_with(attributes), expected) << attributes;
  }
  EXPECT_EQ(glyph_with("31;4;4:0"), glyph_with("31"));
  EXPECT_EQ(glyph_with("31;"), glyph_with(""));
  EXPECT_EQ(glyph_with("48:2:1"), glyph_with(""));
}

TEST(Emulator, SurvivesWhatTheLibraryDoesNot) {
  EXPECT_THAT(
      screen_after("\x1b[9b\x1b[" + std::string(100, ';') + "m\x1b[99999999999999Dok\xc2\x9b")
          .lines(),
      ElementsAre("ok"));
}

TEST(Emulator, AnswersQuestionsAndSendsTheArrowsThatWereAskedFor) {
  Emulator emulator(8, 20);
  EXPECT_EQ(emulator.bytes_of("Up"), "\x1b[A");
  emulator.feed("\x1b[?1hab\x1b[6n");
  EXPECT_EQ(emulator.bytes_of("Up"), "\x1bOA");
  EXPECT_EQ(emulator.bytes_of("Ctrl+z"), "\x1a");
  EXPECT_EQ(emulator.take_replies(), "\x1b[1;3R");
}

}  // namespace
}  // namespace sokoscope
