#include <gmock/gmock.h>

#include "tools/app/text/files.h"

namespace sokoscope {
namespace {

TEST(Encodings, OneWithShiftsEndsInItsFirstState) {
  EXPECT_THAT(*encode("倉", {"ISO-2022-JP"}), testing::EndsWith("\x1b(B"));
}

}  // namespace
}  // namespace sokoscope
