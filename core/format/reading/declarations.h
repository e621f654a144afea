#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/array/syntax.h"

namespace sokoscope {

/// A name that a game's code gives to a value. The name is a view into the text.
struct NamedValue {
  enum class Form : std::uint8_t {
    Loose,     ///< around `=` or `:`, where it may as well be a statement, as `case '$': floor` is
    Constant,  ///< `WALL = '#'`, or an entry such as `"#": "wall"`
    Define,
    Listed,  ///< in an enum or a comment that lists the tiles
  };

  std::string_view name;
  std::string value;
  Form form = Form::Loose;
  bool is_in_comment = false;
};

/// Those whose value is a number or one character.
std::vector<NamedValue> named_values_in(std::string_view text, const Syntax& syntax = kAnySyntax);

/// `COIN` and `RED_DOOR_TILE` do, and `KEY_UP` and `coins = 3` do not.
bool declares_other_thing(const NamedValue& named);

/// As the `ZOOM_KEY` of a keyboard is; a plain `KEY` opens a door.
bool is_keyboard_key(std::string_view name);

}  // namespace sokoscope
