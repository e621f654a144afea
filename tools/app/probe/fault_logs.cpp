#include "tools/app/probe/fault_logs.h"

#include <fmt/core.h>

#include "tools/app/documents/output.h"

namespace sokoscope {

Result<> save_fault_logs(const probe::Report& report, const std::filesystem::path& folder) {
  std::vector<OutputFile> logs;
  for (const probe::GameFault& fault : report.faults) {
    const std::string name = fmt::format("fault-{}-{}.log", logs.size() + 1, fault.kind);
    logs.push_back({folder / name, probe::log_of(fault)});
  }
  return write_outputs(logs, Purpose::FaultLog);
}

}  // namespace sokoscope
