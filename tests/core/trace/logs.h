#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "core/trace/reader.h"

namespace sokoscope::trace {

/// A log from its parts: one that starts with `#` is the middle row of a walled corridor, any other
/// a line as it is.
inline std::string corridor_log(const std::vector<std::string>& parts) {
  std::string log;
  for (const std::string& part : parts) {
    const std::string wall(part.size(), '#');
    log += part.starts_with('#') ? fmt::format("{0}\n{1}\n{0}\n\n", wall, part) : part + '\n';
  }
  return log;
}

/// "3 frames, 2 bad-undo", or the error.
inline std::string verdict_on(std::string_view log, const TraceOptions& options = {}) {
  const Result<Trace> trace = read_trace(log, options);
  if (!trace) return trace.error().text();
  std::string verdict = fmt::format("{} frames", trace->frame_count());
  for (const Fault& fault : trace->faults()) {
    verdict += fmt::format(", {} {}", fault.frame, name_of(fault.kind));
  }
  return verdict;
}

}  // namespace sokoscope::trace
