#include <gmock/gmock.h>

#include "core/text/display.h"
#include "tests/support/packs.h"
#include "tools/app/text/files.h"
#include "tools/app/text/gzip.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

TEST(Encodings, AreGuessedFromATitleAndWrittenBack) {
  const std::vector<std::pair<Encoding, std::vector<std::string>>> cases{
      {{"UTF-8"}, {"Café 仓库", "plain"}},
      {{"UTF-8", true}, {"Café"}},
      {{"UTF-8", false, true}, {"Café"}},
      {{"UTF-16LE"}, {"Café 仓库", "plain"}},
      {{"UTF-16BE"}, {"Склад"}},
      {{"UTF-16LE", true}, {"仓库"}},
      {{"UTF-16BE", true, true}, {"仓库"}},
      {{"UTF-32LE", true}, {"仓库"}},
      {{"GB18030"}, {"第一关：把箱子推到右边的目标点上"}},
      {{"CP932"}, {"\"表\"", "はじめの一歩", "はじめの一歩 a\\b"}},
      {{"WINDOWS-1252"},
       {"Café", "Größe", "Lição", "LIÇÃO", "Don’t push", "© 1999", "déjà été", "Über", "“Go”\\n",
        "#\u00a0\u00a0\u00a0\u00a0#"}},
      {{"WINDOWS-1251"},
       {"Склад", "Уровень 1", "Первый уровень: толкайте ящик направо до самой цели"}}};
  for (const auto& [encoding, titles] : cases) {
    for (const std::string& title : titles) {
      const std::string text = std::string("; ").append(title).append("\r\n").append(kCorridor);
      const Result<DecodedText> decoded = decode(*encode(text, encoding));
      ASSERT_TRUE(decoded) << title;
      EXPECT_EQ(decoded->text, text) << encoding.name;
      EXPECT_EQ(decoded->encoding, encoding) << title << ' ' << decoded->encoding.name;
    }
  }
}

TEST(Encodings, AWrongGuessKeepsTheBoardAndTheBytes) {
  const std::string board = "\n#######\n#@ $ .#\n#######\n";
  std::mt19937 random(11);
  for (int round = 0; round < 300; ++round) {
    std::string bytes = "; ";
    for (int count = 1 + random() % 24; count > 0; --count) {
      bytes += static_cast<char>(random() % 4 == 0 ? 'a' + random() % 26 : 128 + random() % 128);
    }
    bytes += board;
    const Result<DecodedText> decoded = decode(bytes);
    ASSERT_TRUE(decoded) << printable(bytes);
    EXPECT_THAT(decoded->text, testing::EndsWith(board));
    EXPECT_EQ(*encode(decoded->text, decoded->encoding), bytes) << decoded->encoding.name;
  }
}

TEST(Encodings, NoBreakSpacesStayFloorUnderAnyTitle) {
  const std::string board =
      "\n#######\n#@\u00a0$\u00a0.#\n#\u00a0\u00a0\u00a0\u00a0\u00a0#\n#######\n";
  for (const std::string title : {"Склад", "первый уровень", "a"}) {
    EXPECT_THAT(decode(*encode(title + board, {"WINDOWS-1251"}))->text, testing::EndsWith(board));
  }
}

TEST(Encodings, ABoardOfGlyphsIsFoundByItsLegend) {
  const std::string board = "■■■■■\n■♀☆◎■\n■■■■■\n";
  const Legend legend = *Legend::parse("wall=■,player=♀,box=☆,goal=◎");
  for (const std::string name : {"GB18030", "CP932", "UTF-8"}) {
    EXPECT_EQ(decode(*encode(board, {name}), {}, legend)->text, board) << name;
  }
}

TEST(Encodings, TheLastCharacterIsNotHeldBack) {
  EXPECT_EQ(decode("a\xe0", "windows-1255")->text, "aא");  // it waits for a vowel point
}

TEST(Encodings, AStrayNulIsNoSignOfUtf16) {
  EXPECT_EQ(decode(std::string("; a\0b\n", 6) + kRoom)->encoding.name, "UTF-8");
}

TEST(Encodings, ANameOverrulesTheGuess) {
  EXPECT_EQ(decode("\xc3\xa9", "Latin_1")->text, "Ã©");
  EXPECT_EQ(decode(std::string("\xff\xfe#\0", 4), "utf-16")->text, "#");
  EXPECT_THAT(decode("a", "klingon").error().message, HasSubstr("klingon"));
  EXPECT_EQ(decode("ab\nc\xe9!", "utf-8").error().place, (Place{2, 2}));
}

TEST(Encodings, XmlIsReadAsItDeclares) {
  EXPECT_THAT(decode("<?xml version='1.0' encoding='ISO-8859-2'?><a>\xb3</a>")->text,
              HasSubstr("ł"));
  EXPECT_EQ(decode("<?xml version='1.0' encoding='ISO-8859-1'?><a/>")->encoding.name, "ISO-8859-1");
}

TEST(Encodings, NamesACharacterThatCannotBeWritten) {
  EXPECT_THAT(encode("a仓", {"ISO-8859-1"}).error().message, HasSubstr("仓"));
}

TEST(Encodings, BinaryDataIsRefusedButAStrayControlCharacterIsNot) {
  std::mt19937 random(1);
  std::string noise(300, '\0');
  for (char& c : noise) c = static_cast<char>(random());
  EXPECT_EQ(decode(noise).error().kind, ErrorKind::Binary);
  EXPECT_EQ(decode(std::string(64, '\0')).error().kind, ErrorKind::Binary);
  EXPECT_TRUE(decode("; \x1b[2J\x07\n" + kCorridor));
}

TEST(Gzip, JoinsMembersAndRefusesWhatIsCutShortOrTooLarge) {
  EXPECT_EQ(*unzipped(zipped("a") + zipped("b")), "ab");
  EXPECT_THAT(decode(zipped(kRoom).substr(0, 20)).error().message, HasSubstr("gzip"));
  const std::string mebibyte = zipped(std::string(1 << 20, '#'));
  std::string bomb;
  for (int count = 0; count <= 256; ++count) bomb += mebibyte;
  EXPECT_THAT(decode(bomb).error().message, HasSubstr("256 MiB"));
}

}  // namespace
}  // namespace sokoscope
