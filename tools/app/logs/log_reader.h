#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/trace/reader.h"
#include "tools/app/logs/terminal_replay.h"
#include "tools/app/text/encoding.h"

namespace sokoscope {

struct LogReading {
  trace::TraceOptions trace;
  std::string encoding;  ///< guessed if empty
};

/// A TraceReader for a log's bytes, in any encoding and cut into chunks anywhere. A zipped log is
/// read whole, at a pause and at `finish`. A log that turns out to be drawn by cursor is read again
/// from its start, through a terminal emulator.
class LogReader {
 public:
  explicit LogReader(LogReading reading);

  Result<> feed(std::string_view bytes);
  void pause();
  const trace::Trace& trace() const { return unzipped_ ? *unzipped_ : reader_.trace(); }
  Result<trace::Trace> finish() &&;

 private:
  bool is_utf8_as_is(std::string_view bytes) const;
  Result<> decode_pending(bool is_end);
  Result<> feed_text(std::string_view text);
  Result<> replay_on_terminal();
  Result<> finish_reading();

  LogReading reading_;
  trace::TraceReader reader_;
  std::optional<Encoding> encoding_;      ///< none while the log has been plain ASCII
  std::string pending_;                   ///< bytes that cannot be decoded until more have come
  std::size_t searched_ = 0;              ///< of `pending_`, for a line's end
  std::string start_;                     ///< the log's first bytes
  std::optional<trace::Trace> unzipped_;  ///< of a zipped log, as of the last pause
  std::size_t unzipped_bytes_ = 0;
  int lines_fed_ = 0;
  std::optional<std::string> all_text_{std::in_place};  ///< none once it is long, or replayed
  std::unique_ptr<TerminalReplay> terminal_;
};

/// A whole log.
Result<trace::Trace> read_log(std::string_view bytes, const LogReading& reading);

}  // namespace sokoscope
