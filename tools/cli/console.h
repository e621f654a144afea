#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/model/result.h"
#include "tools/cli/command.h"
#include "tools/host/signals.h"

namespace sokoscope {

/// To standard output, and to standard error, as it is: pass users' text through `printable`.
void print(std::string_view text);
void print_aside(std::string_view text);

/// Whether all that was printed has arrived.
bool flush_output();

/// These log to standard error, and make the text safe themselves.
ExitStatus refuse(const Error& error);
void warn(const Error& doubt);

enum class Tint : std::uint8_t { Bold, Dim, Red, Yellow, Green, Blue, Marked };

/// Colours text, or leaves it as it is.
class Pen {
 public:
  /// One that colours only if standard output is a terminal and NO_COLOR is not set.
  static Pen for_output();

  std::string operator()(Tint tint, std::string_view text) const;
  bool has_colour() const { return has_colour_; }

 private:
  bool has_colour_ = false;
};

/// A bar on standard error, where that is a terminal. It is gone with this.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Draws at most ten times a second.
  void show(int done, int total, std::string_view remark);

 private:
  bool is_wanted_;
  std::chrono::steady_clock::time_point last_drawn_;
};

}  // namespace sokoscope
