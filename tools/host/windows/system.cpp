#include "tools/host/system.h"

#include <algorithm>
#include <bit>

#include "tools/host/windows/api.h"

namespace sokoscope {

int core_count() {
  DWORD_PTR ours = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
  return std::max(1, std::popcount(ours));
}

std::string user_name() { return to_utf8(environment_variable(L"USERNAME")); }

}  // namespace sokoscope
