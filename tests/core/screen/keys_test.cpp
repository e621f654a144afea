#include "core/screen/keys.h"

#include <gmock/gmock.h>

namespace sokoscope::screen {
namespace {

using testing::ElementsAre;

TEST(TypedKeys, AreReadAsPeopleWriteThem) {
  EXPECT_THAT(TypedKey::parse("w+enter")->strokes(), ElementsAre("w", "Enter"));
  EXPECT_THAT(TypedKey::parse("++Enter")->strokes(), ElementsAre("+", "Enter"));
  EXPECT_THAT(TypedKey::parse("ctrl+Z")->strokes(), ElementsAre("Ctrl+z"));
  EXPECT_EQ(to_string(*parse_direction_keys("Right=6, LEFT = 4,down=2,up=8,")),
            "up=8,down=2,left=4,right=6");
  for (const char* wrong :
       {"up=w", "up=w,down=w,left=a,right=d", "north=w", "up=,down=s", "up=w+"}) {
    EXPECT_FALSE(parse_direction_keys(wrong)) << wrong;
  }
}

}  // namespace
}  // namespace sokoscope::screen
