#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/fuzz/targets/targets.h"

namespace {

/// The one that SOKOSCOPE_FUZZ_TARGET names.
const sokoscope::FuzzTarget& chosen_target() {
  const char* name = std::getenv("SOKOSCOPE_FUZZ_TARGET");
  for (const sokoscope::FuzzTarget& target : sokoscope::fuzz_targets()) {
    if (name != nullptr && target.name == name) return target;
  }
  std::fputs("SOKOSCOPE_FUZZ_TARGET must name a folder of tests/fuzz/seeds\n", stderr);
  std::_Exit(2);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const sokoscope::FuzzTarget& target = chosen_target();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
