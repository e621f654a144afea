#include "tools/app/logs/terminal_replay.h"

#include <algorithm>
#include <utility>

namespace sokoscope {
namespace {

/// The log does not say how large the terminal was.
constexpr int kReplayRows = 100;
constexpr int kReplayColumns = 250;

/// A terminal's driver adds a return to each line feed, but a pipe gets the text before that.
/// Curses, which sets the rows that scroll, turns the adding off.
bool lacks_returns(std::string_view text) {
  if (text.find("\r\n") != text.npos) return false;
  for (std::size_t at = 0; (at = text.find("\x1b[1;", at)) != text.npos; ++at) {
    const std::size_t end = text.find_first_not_of("0123456789", at + 4);
    if (end != text.npos && text[end] == 'r') return false;
  }
  return true;
}

}  // namespace

TerminalReplay::TerminalReplay(std::string_view beginning)
    : emulator_(kReplayRows, kReplayColumns), adds_returns_(lacks_returns(beginning)) {}

Result<> TerminalReplay::feed(std::string_view text, trace::TraceReader& reader) {
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' '; };
  while (!text.empty()) {
    if (is_control(text[0])) {
      if (Result<> shown = show(reader); !shown) return shown;
    }
    const std::string_view piece(text.begin(),
                                 std::find_if(text.begin() + 1, text.end(), is_control));
    if (piece[0] == '\n') {
      if (adds_returns_) emulator_.feed("\r");
      ++line_;
    }
    emulator_.feed(piece);
    emulator_.take_replies();
    has_drawn_ = true;
    text.remove_prefix(piece.size());
  }
  return {};
}

Result<> TerminalReplay::show(trace::TraceReader& reader) {
  if (!std::exchange(has_drawn_, false)) return {};
  return reader.feed_screen(emulator_.screen().lines(), line_);
}

}  // namespace sokoscope
