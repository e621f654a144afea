#include "tools/cli/terminal/keys.h"

#include <cctype>
#include <utility>

namespace sokoscope {
namespace {

constexpr char with_control(char letter) { return static_cast<char>(letter & 0x1f); }

std::optional<GameKey> key_of_letter(char letter) {
  switch (std::tolower(static_cast<unsigned char>(letter))) {
    case 'w': return GameKey::Up;
    case 'a': return GameKey::Left;
    case 's': return GameKey::Down;
    case 'd': return GameKey::Right;
    case 'u':
    case 'z':
    case with_control('z'): return GameKey::Undo;
    case 'y':
    case with_control('y'): return GameKey::Redo;
    case 'r': return GameKey::Restart;
    case 'n': return GameKey::NextLevel;
    case 'p': return GameKey::PreviousLevel;
    case '\n':
    case '\r': return GameKey::Continue;
    case 'q':
    case with_control('d'): return GameKey::Quit;
    default: return std::nullopt;
  }
}

std::optional<GameKey> key_of_code(const std::string& code) {
  if (code == "\x1b[5~") return GameKey::PreviousLevel;
  if (code == "\x1b[6~") return GameKey::NextLevel;
  switch (code.back()) {
    case 'A': return GameKey::Up;
    case 'B': return GameKey::Down;
    case 'C': return GameKey::Right;
    case 'D': return GameKey::Left;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<GameKey> KeyDecoder::take(char byte) {
  if (byte == '\x1b') {
    code_ = byte;
    return std::nullopt;
  }
  if (code_.size() == 1 && byte != '[' && byte != 'O') code_.clear();  // the Esc key by itself
  if (code_.empty()) return key_of_letter(byte);
  code_ += byte;
  if (code_.size() == 2 || (byte >= ' ' && byte < '@')) return std::nullopt;
  return key_of_code(std::exchange(code_, {}));
}

}  // namespace sokoscope
