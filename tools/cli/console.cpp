#include "tools/cli/console.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <array>
#include <cstdio>

#include "core/text/display.h"
#include "tools/cli/advice.h"
#include "tools/host/program.h"
#include "tools/host/terminal.h"

namespace sokoscope {

void print(std::string_view text) { write_text_to(stdout, text); }

void print_aside(std::string_view text) { write_text_to(stderr, text); }

bool flush_output() { return std::fflush(stdout) == 0 && std::ferror(stdout) == 0; }

ExitStatus refuse(const Error& error) {
  spdlog::error(with_advice(error).text());
  return ExitStatus::Refused;
}

void warn(const Error& doubt) { spdlog::warn(with_advice(doubt).text()); }

Pen Pen::for_output() {
  Pen pen;
  pen.has_colour_ = shows_colour(OutputStream::Standard);
  return pen;
}

std::string Pen::operator()(Tint tint, std::string_view text) const {
  constexpr std::array kCodes{"1", "2", "1;31", "1;33", "1;32", "1;34", "1;7;31"};
  if (!has_colour_) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<int>(tint)], text);
}

ProgressBar::ProgressBar() : is_wanted_(shows_colour(OutputStream::Errors)) {}

ProgressBar::~ProgressBar() {
  if (is_wanted_) print_aside("\r\x1b[K");
}

void ProgressBar::show(int done, int total, std::string_view remark) {
  constexpr int kWidth = 24;
  const auto now = std::chrono::steady_clock::now();
  if (!is_wanted_ || now - last_drawn_ < std::chrono::milliseconds(100)) return;
  if (done > 0) last_drawn_ = now;
  const int filled = total > 0 ? static_cast<int>(std::int64_t{kWidth} * done / total) : 0;
  print_aside(fmt::format("\r[{:<{}}] {} of {}  {}\x1b[K", std::string(filled, '='), kWidth,
                          grouped(done), grouped(total), remark));
}

}  // namespace sokoscope
