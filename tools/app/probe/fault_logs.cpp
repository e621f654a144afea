#include "tools/app/probe/fault_logs.h"

#include <fmt/core.h>

#include "tools/host/files.h"

namespace sokoscope {

Result<> save_fault_logs(const ProbeReport& report, const std::filesystem::path& folder) {
  int number = 0;
  for (const GameFault& fault : report.faults) {
    const std::string name = fmt::format("fault-{}-{}.log", ++number, fault.kind);
    if (Result<> written = write_atomically(folder / name, log_of(fault)); !written) return written;
  }
  return {};
}

}  // namespace sokoscope
