#include "core/trace/log_lines.h"

#include <algorithm>
#include <charconv>

#include "core/model/limits.h"
#include "core/text/display.h"

namespace sokoscope::trace {
namespace {

constexpr char kEscape = '\x1b';

/// Room for the largest board as a nested list on one line; the rest of a line is dropped.
constexpr std::size_t kLongestLogLine = std::size_t{8} * kMaxSide * kMaxSide;

/// A parameter of a control sequence, which is 1 where it is left out.
int parameter_of(std::string_view text) {
  int value = 1;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return std::clamp(value, 1, 4 * kMaxSide);
}

}  // namespace

void LogLines::feed(std::string_view chunk) {
  while (!chunk.empty()) {
    std::size_t plain = 0;
    if (state_ == State::Text && returns_ == 0) {
      while (plain < chunk.size() && static_cast<unsigned char>(chunk[plain]) >= ' ') ++plain;
      line_ += chunk.substr(0, plain);
    }
    if (plain == 0) take(chunk[plain++]);
    if (line_.size() > kLongestLogLine) line_.resize(kLongestLogLine);
    chunk.remove_prefix(plain);
  }
}

void LogLines::finish() {
  if (!line_.empty()) end_line();
}

void LogLines::take(char byte) {
  // No code holds a line feed, so a broken one swallows one line at most.
  if (byte == '\n') state_ = State::Text;
  switch (state_) {
    case State::Text: take_text(byte); break;
    case State::Escape: take_escape(byte); break;
    case State::Charset: state_ = State::Text; break;
    case State::Command:
      if (byte == '\a' || byte == kEscape) state_ = byte == '\a' ? State::Text : State::Escape;
      break;
    case State::Sequence:
      if (byte >= '@' && byte <= '~') {
        state_ = State::Text;
        obey(byte);
      } else if (parameters_.size() < 32) {
        parameters_ += byte;
      }
      break;
  }
}

void LogLines::take_text(char byte) {
  switch (byte) {
    case '\r': ++returns_; return;
    case '\n':
      returns_ = 0;
      has_line_feeds_ = true;
      end_line();
      ++number_;
      return;
    case kEscape: state_ = State::Escape; return;
    case '\a':
    case '\x0f':  // shift in, which follows a colour reset on some terminals
    case '\x1a': return;
    default: break;
  }
  settle_returns();
  if (byte == '\f') {
    end_screen();
  } else if (byte != '\b') {
    line_ += byte;
  } else if (!line_.empty()) {
    line_.pop_back();
  }
}

void LogLines::take_escape(char byte) {
  state_ = State::Text;
  parameters_.clear();
  if (byte == '[') state_ = State::Sequence;
  if (byte == ']' || byte == 'P') state_ = State::Command;
  if (byte == '(' || byte == ')') state_ = State::Charset;
  if (byte == 'c' || byte == '8') end_screen();
}

void LogLines::obey(char command) {
  const std::size_t semicolon = parameters_.find(';');
  const int first = parameter_of(parameters_);
  const int second =
      semicolon == std::string::npos ? 1 : parameter_of(parameters_.substr(semicolon + 1));
  switch (command) {
    case 'J':  // the whole screen; 0 only clears what lies below the cursor
      if (first > 1) end_screen();
      break;
    case 'A':
    case 'F':
    case 'u': end_screen(); break;
    case 'H':
    case 'f': move_cursor(first, second); break;
    case 'E': move_cursor(screen_row_ + first, 1); break;
    case 'C':
      settle_returns();
      line_.append(first, ' ');
      break;
    case 'B':
    case 'D': note_jump(); break;
    case 'd':  // go to a row
    case 'b':  // repeat a character
    case 'r':  // set the rows that scroll
      has_curses_codes_ = has_curses_codes_ || !parameters_.empty();
      note_jump();
      break;
    case 'G':
      if (first > 1) note_jump();
      break;
    default: break;
  }
}

void LogLines::note_jump() {
  is_cursor_placed_ = true;
  ++cursor_jumps_;
}

void LogLines::move_cursor(int row, int column) {
  settle_returns();
  const bool goes_back = row == screen_row_ && column <= display_width(line_);
  if (row < screen_row_ || row > screen_row_ + 1 || goes_back || (row == 1 && column == 1)) {
    end_screen();
  } else if (row > screen_row_) {
    end_line();
  }
  screen_row_ = row;
  if (row > 1 || column > 1) note_jump();
  line_.append(std::max(0, column - 1 - display_width(line_)), ' ');
}

void LogLines::settle_returns() {
  for (; returns_ > 0; --returns_) {
    if (!has_line_feeds_ || !line_.empty()) end_line();
    if (!has_line_feeds_) ++number_;
  }
}

void LogLines::end_line() {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  const std::size_t skipped = line_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  on_line_({std::string_view(line_).substr(skipped), number_, is_cursor_placed_});
  is_cursor_placed_ = false;
  line_.clear();
  screen_row_ = std::min(screen_row_ + 1, 4 * kMaxSide);
}

void LogLines::end_screen() {
  settle_returns();
  if (!line_.empty()) end_line();
  end_line();
  screen_row_ = 1;
  has_redrawn_ = true;
}

}  // namespace sokoscope::trace
