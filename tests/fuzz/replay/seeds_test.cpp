#include <gtest/gtest.h>

#include "tests/fuzz/targets/targets.h"
#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

TEST(FuzzSeeds, EveryTargetKeepsItsPromisesOnItsSeeds) {
  for (const FuzzTarget& target : fuzz_targets()) {
    int seeds = 0;
    for (const auto& seed :
         std::filesystem::directory_iterator(source_path("tests/fuzz/seeds") / target.name)) {
      EXPECT_NO_THROW(target.run(bytes_of(seed.path()))) << seed.path();
      ++seeds;
    }
    EXPECT_GT(seeds, 0) << target.name;
  }
}

}  // namespace
}  // namespace sokoscope
