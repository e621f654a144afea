#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/model/result.h"

namespace sokoscope::pixels {

inline constexpr std::string_view kClickPrefix = "click:";

/// One stroke of a TypedKey, as X11 and browsers want it.
struct Stroke {
  /// From such as `w`, `Up`, `Ctrl+z`, `click:120,340` or `click:Start`.
  static Result<Stroke> parse(std::string_view text);

  bool is_click = false;
  int x = 0;
  int y = 0;
  std::string label;  ///< the text to click on, in the place of x and y

  std::uint32_t keysym = 0;
  std::string key;   ///< a page's KeyboardEvent.key
  std::string code;  ///< its .code
  int key_code = 0;  ///< its .keyCode
  std::string text;  ///< what it types
  bool has_control = false;
};

}  // namespace sokoscope::pixels
