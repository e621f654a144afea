#pragma once

#include <cstddef>
#include <string_view>

namespace sokoscope {

// A game may have actions besides its four directions. A list of moves spells one as `{wait}`.

/// A small letter, and then small letters, digits and hyphens.
constexpr bool is_action_name(std::string_view name) {
  return !name.empty() && name[0] >= 'a' && name[0] <= 'z' &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

/// The bytes of the action that `text` starts with, braces included; 0 if it starts otherwise.
constexpr std::size_t action_size(std::string_view text) {
  if (!text.starts_with('{')) return 0;
  const std::size_t end = text.find_first_of("{}", 1);
  const bool is_closed = end != std::string_view::npos && text[end] == '}';
  return is_closed && is_action_name(text.substr(1, end - 1)) ? end + 1 : 0;
}

/// Of a solution in plain letters and actions, with no run lengths.
constexpr int move_count(std::string_view solution) {
  int count = 0;
  for (; !solution.empty(); ++count) {
    const std::size_t size = action_size(solution);
    solution.remove_prefix(size > 0 ? size : 1);
  }
  return count;
}

}  // namespace sokoscope
