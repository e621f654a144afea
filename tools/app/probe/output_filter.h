#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace sokoscope {

/// Makes a program's output safe for libvterm 0.1, which overruns its buffers on long lists of
/// parameters, loops on a repeat of nothing, and takes newer emoji to be narrow. Only whole
/// characters and the sequences that draw a screen are let through.
class OutputFilter {
 public:
  /// The character that libvterm was given `code` for.
  static char32_t original(char32_t code);

  /// Hands `write` the safe bytes. `is_repaint` marks those that begin by clearing the screen or
  /// going to its corner, after something was drawn.
  void feed(std::string_view bytes,
            const std::function<void(std::string_view safe, bool is_repaint)>& write);

 private:
  // Each takes what `bytes` starts with, and returns its length, or 0 if it is not whole yet.
  std::size_t take_character(std::string_view bytes);
  std::size_t take_escape(std::string_view bytes);
  std::size_t take_control_sequence(std::string_view bytes);

  void pass_control_sequence(std::string_view parameters, char command);

  std::string unfinished_;
  std::string piece_;  ///< what the last of them came to
  std::string last_character_;
  bool piece_repaints_ = false;
  bool has_drawn_ = false;
  bool is_in_string_ = false;  ///< such as a window's title
  bool is_joined_ = false;     ///< the next character is a part of the last emoji
};

}  // namespace sokoscope
