#include "tools/workbench/ui/gamepad.h"

#include <algorithm>
#include <array>

namespace sokoscope {

std::vector<KeyPress> Gamepad::presses(const std::vector<std::string>& down, double now) {
  constexpr double kFirstRepeat = 0.3;
  constexpr double kNextRepeat = 0.11;
  constexpr std::array<std::string_view, 6> kRepeating{"Pad Up",    "Pad Down", "Pad Left",
                                                       "Pad Right", "Pad B",    "Pad X"};
  std::erase_if(next_repeat_,
                [&](const auto& held) { return std::ranges::count(down, held.first) == 0; });
  std::vector<KeyPress> pressed;
  for (const std::string& button : down) {
    const auto [held, is_new] = next_repeat_.emplace(button, now + kFirstRepeat);
    const bool repeats = now >= held->second && std::ranges::count(kRepeating, button) > 0;
    if (repeats) held->second = now + kNextRepeat;
    if (is_new || repeats) pressed.push_back({button});
  }
  return pressed;
}

}  // namespace sokoscope
