#pragma once

#include <deque>
#include <memory>
#include <string>

#include "core/lint/finding.h"

namespace sokoscope {

struct LogLine {
  std::string time;
  Severity severity = Severity::Note;
  std::string text;
};

/// The latest output of spdlog's default logger, from any thread, for as long as this lives.
class LogBuffer {
 public:
  LogBuffer();
  LogBuffer(const LogBuffer&) = delete;
  LogBuffer& operator=(const LogBuffer&) = delete;
  ~LogBuffer();

  /// Takes in what has been logged since the last call, and says whether there was anything.
  bool collect();
  const std::deque<LogLine>& lines() const { return lines_; }

 private:
  class Sink;
  std::shared_ptr<Sink> sink_;
  std::deque<LogLine> lines_;
};

}  // namespace sokoscope
