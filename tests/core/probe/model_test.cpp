#include "core/probe/model.h"

#include <gmock/gmock.h>

namespace sokoscope::probe {
namespace {

TEST(ProbeLevels, WithSpareBoxesOrGoalsOneIsLostOnceTooFewBoxesCanBePlaced) {
  const auto is_lost = [](const std::string& top, const std::string& middle) {
    const ProbeLevel level(
        Grid::from_rows({"#######", top, middle, "# .@  #", "#     #", "#######"}));
    return level.is_lost(level.start());
  };
  EXPECT_FALSE(is_lost("#$    #", "#  $  #"));
  EXPECT_TRUE(is_lost("#$ $  #", "#     #"));
  EXPECT_TRUE(is_lost("# $$  #", "# $$  #"));
  EXPECT_TRUE(is_lost("#$    #", "#  $..#"));
  EXPECT_FALSE(is_lost("#*    #", "#  $..#"));
}

}  // namespace
}  // namespace sokoscope::probe
