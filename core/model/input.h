#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/model/cell.h"

namespace sokoscope {

/// What is done to somebody's game, and so leads to its next frame. The directions come first,
/// numbered as in Direction.
enum class Input : std::uint8_t { Up, Right, Down, Left, Undo, Redo, Restart, NewLevel, Unknown };

constexpr Input input_of(Direction direction) { return static_cast<Input>(direction); }

constexpr std::optional<Direction> direction_of(Input input) {
  if (input > Input::Left) return std::nullopt;
  return static_cast<Direction>(input);
}

/// "up", "undo", "new level"; empty for Unknown.
constexpr std::string_view name_of(Input input) {
  constexpr std::array<std::string_view, 9> kNames{"up",   "right",   "down",      "left", "undo",
                                                   "redo", "restart", "new level", ""};
  return kNames[static_cast<int>(input)];
}

}  // namespace sokoscope
