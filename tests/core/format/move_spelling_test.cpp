#include <gmock/gmock.h>

#include "core/format/moves/moves.h"
#include "core/lint/lint.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

constexpr std::string_view kKeys = "up=w,down=s,left=a,right=d";
constexpr std::string_view kNumbers = "up=0,right=1,down=2,left=3";

std::string letters_in(const MoveList& list) {
  const Result<ParsedMoves> parsed = parse_moves(list);
  if (!parsed) return parsed.error().text();
  std::string letters;
  for (const Direction move : parsed->moves) letters += letter_of(move);
  return letters;
}

std::string letters_in(const std::string& text, std::string_view spelling) {
  return letters_in(in_lurd({"", text, {1, 1}}, *MoveSpelling::parse(spelling)));
}

TEST(Spellings, MovesMayBeKeysNumbersOrWords) {
  EXPECT_EQ(letters_in("wWs a\nd", kKeys), "uudlr");
  EXPECT_EQ(letters_in("0123", kNumbers), "urdl");
  EXPECT_EQ(letters_in("[0, 1,2]", kNumbers), "urd");
  EXPECT_EQ(letters_in("38,37 40", "up=38,down=40,left=37,right=39"), "uld");
  EXPECT_EQ(letters_in("-1,1,-10", "up=-10,down=10,left=-1,right=1"), "lru");
  EXPECT_EQ(letters_in(R"(["North", "EAST"])", "up=north,down=south,left=west,right=east"), "ur");
  EXPECT_EQ(letters_in("↑→上", "up=↑,up=上,down=↓,left=←,right=→"), "uru");
  EXPECT_EQ(letters_in("aAbB", "up=a,down=A,left=b,right=B"), "udlr");
  EXPECT_EQ(letters_in(R"(["right", "U"])", ""), "ru");
}

TEST(Spellings, AValueThatIsNoMoveIsNamedWithItsPlace) {
  EXPECT_THAT(letters_in("ww\nsr", kKeys), testing::StartsWith("2:2: \"r\" is not a move"));
  EXPECT_THAT(letters_in("1, 12", kNumbers), testing::StartsWith("1:4: \"12\" is not a move"));
  EXPECT_THAT(letters_in("[0, 1]", ""), HasSubstr("numbers"));
  EXPECT_EQ(place_of_move(in_lurd({"", "↑ north", {3, 5}},
                                  *MoveSpelling::parse("up=↑,down=north,left=a,right=b")),
                          2),
            (Place{3, 7}));
}

TEST(Spellings, NamesWhatIsWrongWithOne) {
  EXPECT_THAT(MoveSpelling::parse("up=w,down=s,left=a").error().message, HasSubstr("right"));
  EXPECT_THAT(MoveSpelling::parse("up=w,down=w").error().message, HasSubstr("twice"));
  EXPECT_THAT(MoveSpelling::parse("wasd").error().message, HasSubstr("DIRECTION=VALUE"));
  EXPECT_EQ(MoveSpelling::parse(" UP = w,down=s,left=a,right=d")->text(), kKeys);
}

TEST(Spellings, ApplyToMovesAloneAndNeverToAPack) {
  const ReadOptions keys{.file_name = "a.sol", .directions = *MoveSpelling::parse(kKeys)};
  EXPECT_EQ(letters_in(read_pack("; mine\nSolution\nddd\nsw\n", keys)->moves), "rrrdu");
  EXPECT_EQ(letters_in(read_pack(kCorridor + "Solution: ddd\n", keys)->levels.at(0).lists.at(0)),
            "ddd");
  EXPECT_EQ(letters_in(read_pack("[\n  \"right\",\n  \"up\"\n]")->moves), "ru");
}

TEST(Spellings, MovesInAnUnknownSpellingAreABrokenSolution) {
  for (const char* text : {"wwasd", "[1, 1, 1]", R"(["north", "north", "east", "east"])"}) {
    const Result<Pack> moves = read_pack(text, {.file_name = "a.sol"});
    const std::vector<const MoveList*> lists{&moves->moves};
    const LevelLint lint = lint_level(pack_from(kCorridor).levels[0], lists, {});
    ASSERT_EQ(lint.findings.size(), 1U) << text;
    EXPECT_EQ(lint.findings[0].rule, "broken-solution");
    EXPECT_EQ(lint.findings[0].kind, ErrorKind::NeedsDirections) << text;
  }
}

}  // namespace
}  // namespace sokoscope
