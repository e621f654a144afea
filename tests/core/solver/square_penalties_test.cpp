#include "core/solver/strategies/square_penalties.h"

#include <gtest/gtest.h>

namespace sokoscope {
namespace {

TEST(SquarePenalties, RiseWhereBoxesStayAstrayAndFadeOnceTheyDoNot) {
  const std::vector<Square> boxes{1, 2};
  const std::vector<Square> others{2, 3};
  SquarePenalties penalties(4);
  penalties.record(boxes, others);
  EXPECT_EQ(penalties.at(1), 1);
  for (int climb = 0; climb < 1'000; ++climb) penalties.record(boxes, others);
  EXPECT_EQ(penalties.at(1), 9);
  EXPECT_EQ(penalties.at(2), 0);
  EXPECT_EQ(penalties.at(3), 0);
  for (int climb = 0; climb < 30; ++climb) penalties.record(boxes, boxes);
  EXPECT_EQ(penalties.at(1), 0);
}

}  // namespace
}  // namespace sokoscope
