#pragma once

#include <functional>
#include <string>

#include "core/trace/reader.h"

namespace sokoscope {

/// Where a game's log comes from.
struct LogSource {
  std::string path;      ///< `-` is standard input
  std::string encoding;  ///< guessed if empty
  bool follows = false;  ///< a file is watched as it grows
};

/// Told whenever the trace has grown. `is_new` says that a followed file has begun again, and the
/// trace with it.
using OnTraceGrowth = std::function<void(const trace::Trace& trace, bool is_new)>;

/// Reads a log to its end. For a pipe or a followed file, Ctrl+C is an end too.
Result<trace::Trace> read_log(const LogSource& source, const trace::TraceOptions& options,
                              const OnTraceGrowth& on_growth);

}  // namespace sokoscope
