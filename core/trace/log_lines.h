#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace sokoscope::trace {

struct PlainLine {
  std::string_view text;
  int number = 0;                 ///< in the log; several may share one
  bool is_cursor_placed = false;  ///< a code has moved the cursor to where some of it stands
};

/// Turns what a game wrote to its terminal into plain lines. Colour and other codes are dropped;
/// those that clear the screen or take the cursor back up give an empty line, which ends a frame.
class LogLines {
 public:
  using OnLine = std::function<void(const PlainLine&)>;

  explicit LogLines(OnLine on_line) : on_line_(std::move(on_line)) {}

  void feed(std::string_view chunk);

  /// Gives out a last line that nothing has ended.
  void finish();

  bool has_redrawn() const { return has_redrawn_; }

  /// How often a code has put the cursor anywhere but at the top or the start of a line.
  int cursor_jumps() const { return cursor_jumps_; }

  /// Whether it has met a code that only a library such as curses writes.
  bool has_curses_codes() const { return has_curses_codes_; }

 private:
  enum class State : std::uint8_t { Text, Escape, Charset, Sequence, Command };

  void take(char byte);
  void take_text(char byte);
  void take_escape(char byte);
  void obey(char command);
  void move_cursor(int row, int column);
  void note_jump();
  void settle_returns();
  void end_line();
  void end_screen();

  OnLine on_line_;
  State state_ = State::Text;
  std::string line_;
  std::string parameters_;
  int number_ = 1;
  int screen_row_ = 1;
  int returns_ = 0;  ///< carriage returns that a line feed may yet follow
  bool has_line_feeds_ = false;
  bool has_redrawn_ = false;
  bool is_cursor_placed_ = false;
  bool has_curses_codes_ = false;
  int cursor_jumps_ = 0;
};

}  // namespace sokoscope::trace
