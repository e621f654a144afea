#include "tools/cli/log_source.h"

#include "tools/app/logs/log_follower.h"
#include "tools/host/files.h"
#include "tools/host/signals.h"

namespace sokoscope {
namespace {

Result<trace::Trace> follow_until_interrupted(const std::string& path, const LogReading& reading,
                                              const OnTraceGrowth& on_growth) {
  const InterruptWatch watch;
  LogFollower follower(path, reading);
  while (!watch.token().stop_requested()) {
    const Result<LogFollower::Change> change = follower.poll(std::chrono::milliseconds(100));
    if (!change) return change.error();
    if (*change == LogFollower::Change::Ended) break;
    on_growth(follower.trace(), *change == LogFollower::Change::Restarted);
  }
  return std::move(follower).finish();
}

}  // namespace

Result<trace::Trace> read_log(const LogSource& source, const trace::TraceOptions& options,
                              const OnTraceGrowth& on_growth) {
  const LogReading reading{options, source.encoding};
  std::error_code ignored;
  const bool is_live =
      source.follows || source.path == "-" || std::filesystem::is_fifo(source.path, ignored);
  const Result<std::string> bytes = is_live ? std::string() : read_bytes(source.path);
  if (!bytes) return bytes.error();
  Result<trace::Trace> trace = is_live ? follow_until_interrupted(source.path, reading, on_growth)
                                       : read_log(*bytes, reading);
  if (!trace) return in_file(trace.error(), source.path);
  on_growth(*trace, false);
  return trace;
}

}  // namespace sokoscope
