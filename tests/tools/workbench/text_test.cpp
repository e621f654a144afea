#include "tests/tools/workbench/fixture.h"
#include "tools/workbench/ui/kit/fonts.h"
#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

/// UTF-8, for a character from U+0800 to U+FFFF.
std::string three_bytes_of(char32_t character) {
  return {static_cast<char>(0xe0 | character >> 12),
          static_cast<char>(0x80 | (character >> 6 & 63)),
          static_cast<char>(0x80 | (character & 63))};
}

class TextFields : public WindowTest {
 protected:
  void edit_title(const std::string& title) {
    open("a.xsb", pack_titled(title));
    press("E");
    press("F2");
  }
  static std::string pack_titled(const std::string& title) {
    return "#####\n#@$.#\n#####\nTitle: " + title + "\n";
  }
  std::string saved() {
    press("Enter");
    press("Ctrl+S");
    settle();
    return read("a.xsb");
  }
};

TEST_F(TextFields, AnUntouchedTitleKeepsEveryCharacter) {
  edit_title("📦 a 𠮷 \ua000 \ue000");
  EXPECT_EQ(saved(), pack_titled("📦 a 𠮷 \ua000 \ue000"));
}

TEST_F(TextFields, WideCharactersAreTypedDeletedCopiedAndPasted) {
  edit_title("📦a🧱");
  press("End Backspace");
  interface().push(TypedCharacter{U'🎯'});
  clipboard = "𠮷\ua000";
  press("Ctrl+V");
  press("Ctrl+A Ctrl+C");
  EXPECT_EQ(clipboard, "📦a🎯𠮷\ua000");
  EXPECT_EQ(saved(), pack_titled("📦a🎯𠮷\ua000"));
}

TEST_F(TextFields, TheNumberPadTypesOrMovesTheCaretButNotBoth) {
  edit_title("ab");
  press("End");
  interface().push(KeyPress{.key = "Left", .pad_digit = "4"});
  interface().push(TypedCharacter{'4'});
  interface().push(KeyPress{.key = "Left", .pad_digit = "4"});
  press("Delete");
  type("c");
  EXPECT_EQ(saved(), pack_titled("abc"));
}

TEST_F(TextFields, WhatIsTypedRightAfterATabLandsInTheNextField) {
  edit_title("a");
  interface().push(KeyPress{"Tab"});
  interface().push(TypedCharacter{'b'});
  EXPECT_THAT(saved(), testing::AllOf(HasSubstr("Title: a\n"), HasSubstr("Author: b\n")));
}

using NumberPad = WindowTest;

TEST_F(NumberPad, MovesInPlayAndChoosesABrushInEdit) {
  open("room.xsb", kOneBoxRoom);
  interface().push(KeyPress{.key = "Left", .pad_digit = "4"});
  interface().push(KeyPress{.key = "Up", .pad_digit = "8"});
  settle();
  EXPECT_EQ(lurd(), "u");
  press("E");
  interface().push(KeyPress{.key = "Left", .pad_digit = "4"});
  settle();
  click(cell(1, 3));
  EXPECT_EQ((grid()[{1, 3}]), kGoal);
}

TEST(StandIns, BringBackBytesThatAreNoTextAndRefuseTooMany) {
  forget_stand_ins();
  const std::string odd("a\xff\0\xf0\x9f", 5);
  EXPECT_EQ(without_stand_ins(with_stand_ins(odd).value()), odd);
  EXPECT_EQ(with_stand_ins(odd)->find('\0'), std::string::npos);
  std::string many;
  for (char32_t character = 0xa000; character < 0xac00; ++character) {
    many += three_bytes_of(character);
  }
  EXPECT_EQ(with_stand_ins(many), std::nullopt);
  forget_stand_ins();
  EXPECT_EQ(without_stand_ins(with_stand_ins(many).value()), many);
  forget_stand_ins();
}

class CountingGraphics final : public Graphics {
 public:
  std::uintptr_t upload(const Image& /*image*/) override { return 1; }
  void release(std::uintptr_t /*texture*/) override {}
  std::optional<FontFile> find_font(Typeface typeface, char32_t character) override {
    return find_installed_font(typeface, character);
  }
  void font_atlas_changed() override { ++builds; }

  int builds = 0;
};

TEST(FontAtlas, NewCharactersDoNotRebuildIt) {
  ASSERT_TRUE(find_installed_font(Typeface::Text, U'仓')) << "no Chinese font is installed";
  ImGui::CreateContext();
  imgui::run_without_renderer();
  CountingGraphics graphics;
  Fonts fonts(graphics);
  fonts.update(1);
  for (char32_t character = 0x4e00; character < 0x4e00 + 100; ++character) {
    fonts.need(three_bytes_of(character));
    fonts.update(1);
#ifdef SOKOSCOPE_IMGUI_STATIC_ATLAS
    ASSERT_NE(fonts.face(Font::Heading)->FindGlyphNoFallback(character), nullptr) << +character;
#endif
  }
  // An atlas that loads its own glyphs has to be given the Chinese font once.
  EXPECT_EQ(graphics.builds, imgui::kLoadsGlyphsAsNeeded ? 2 : 1);
  ImGui::DestroyContext();
}

}  // namespace
}  // namespace sokoscope
