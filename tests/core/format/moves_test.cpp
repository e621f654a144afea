#include "core/format/moves/moves.h"

#include <gmock/gmock.h>

#include "tests/support/boards.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

TEST(MoveText, ExpandsRunLengthsGroupsAndWords) {
  EXPECT_EQ(parse_moves("2(3(dr)R)")->moves, moves_from("drdrdrrdrdrdrr"));
  EXPECT_EQ(parse_moves("1\n0l u")->moves, moves_from("llllllllllu"));
  EXPECT_EQ(parse_moves("Right, up\nLEFT 2down")->moves, moves_from("ruldd"));
  EXPECT_EQ(parse_moves("9()")->moves, Moves());
}

TEST(MoveText, TheStarCountsTheMovesBeforeIt) {
  EXPECT_EQ(parse_moves("rr")->current, std::nullopt);
  EXPECT_EQ(parse_moves("*rr")->current, 0);
  EXPECT_EQ(parse_moves("3(rl)*2u")->current, 6);
  EXPECT_EQ(parse_moves("2(r)*")->current, 2);
}

TEST(MoveText, AFaultHasItsPlace) {
  const auto place_of_fault = [](std::string_view text) {
    return parse_moves(text, {5, 11}).error().place;
  };
  EXPECT_EQ(place_of_fault("rrx"), (Place{5, 13}));
  EXPECT_EQ(place_of_fault("rr\n u(l"), (Place{6, 3}));
  EXPECT_EQ(place_of_fault("r)"), (Place{5, 12}));
  EXPECT_EQ(place_of_fault("r12"), (Place{5, 12}));
  EXPECT_EQ(place_of_fault("(r2)"), (Place{5, 13}));
  EXPECT_EQ(place_of_fault("0r"), (Place{5, 11}));
}

TEST(MoveText, LimitsAreExactAndNamed) {
  EXPECT_EQ(*count_moves("10000000r"), 10'000'000);
  EXPECT_THAT(count_moves("10000000rl").error().message, HasSubstr("10,000,000"));
  for (const char* bomb : {"99999(99999(99999(99999(rl))))", "18446744073709551617r"}) {
    EXPECT_EQ(parse_moves(bomb).error().kind, ErrorKind::OverLimit) << bomb;
  }
  const auto nested = [](int depth) {
    return std::string(depth, '(') + 'r' + std::string(depth, ')');
  };
  EXPECT_EQ(*count_moves(nested(64)), 1);
  EXPECT_THAT(count_moves(nested(65)).error().message, HasSubstr("64"));
}

TEST(MoveText, FindsAMoveInAnyTurnOfAGroup) {
  const MoveList list{"", "u2(l3(d))\nr", {3, 1}};
  EXPECT_EQ(place_of_move(list, 1), (Place{3, 1}));
  EXPECT_EQ(place_of_move(list, 6), (Place{3, 4}));
  EXPECT_EQ(place_of_move(list, 9), (Place{3, 7}));
  EXPECT_EQ(place_of_move(list, 10), (Place{4, 1}));
}

TEST(MoveText, PushesAreWorkedOutFromTheBoard) {
  EXPECT_EQ(lurd_of(grid_from(kCorridor), moves_from("RrrUR")), "rRRur");
}

}  // namespace
}  // namespace sokoscope
