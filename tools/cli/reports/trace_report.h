#pragma once

#include <array>
#include <string>

#include "core/trace/trace.h"
#include "tools/cli/console.h"

namespace sokoscope {

/// The text report, fault by fault as they are found. One bug often spoils thousands of frames, so
/// unless all are asked for, each kind has a few in full, some in a line each, and then a count.
class TraceText {
 public:
  TraceText(std::string_view file, bool shows_all);

  /// The faults that have not been shown yet.
  std::string more(const trace::Trace& trace);

  /// The counts, and what went unchecked.
  std::string summary(const trace::Trace& trace) const;

 private:
  std::string tally(const trace::Trace& trace) const;
  std::string describe(const trace::Trace& trace, const trace::Fault& fault);

  std::string file_;
  bool shows_all_;
  Pen pen_ = Pen::for_output();
  std::size_t shown_ = 0;
  std::array<int, trace::kFaultNames.size()> counts_{};
};

void print_trace_json(const trace::Trace& trace);

/// Indented under its label, in lines that fit a usual terminal.
std::string labelled(std::string_view label, Tint tint, std::string_view sentences, const Pen& pen);

}  // namespace sokoscope
