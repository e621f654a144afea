#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sokoscope {

/// The directions come first, numbered as in Direction.
enum class GameKey : std::uint8_t {
  Up,
  Right,
  Down,
  Left,
  Undo,
  Redo,
  Restart,
  NextLevel,
  PreviousLevel,
  Continue,
  Quit,
};

/// Turns a terminal's bytes into keys. A key's code may arrive in parts.
class KeyDecoder {
 public:
  std::optional<GameKey> take(char byte);

 private:
  std::string code_;  ///< from its escape on
};

}  // namespace sokoscope
