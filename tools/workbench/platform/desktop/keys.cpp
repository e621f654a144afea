#include "tools/workbench/platform/desktop/keys.h"

#include <GLFW/glfw3.h>

#include <array>
#include <cctype>
#include <map>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::string_view printed_on(int key, int scancode = 0) {
  const char* const printed = glfwGetKeyName(key, scancode);
  return printed != nullptr ? printed : "";
}

/// Hebrew and Greek have ASCII signs on some letter keys, so no single key tells.
bool has_latin_layout() {
  int letters = 0;
  for (int key = GLFW_KEY_A; key <= GLFW_KEY_Z; ++key) {
    const std::string_view name = printed_on(key);
    letters += name.size() == 1 && is_letter(name[0]) ? 1 : 0;
  }
  return letters > (GLFW_KEY_Z - GLFW_KEY_A) / 2;
}

/// The number pad's arrows always move. Its other keys are digits while Num Lock is on.
KeyPress number_pad_press(int key, int glfw_modifiers) {
  constexpr std::array<std::string_view, 10> kNames{
      "Insert", "End", "Down", "PageDown", "Left", "5", "Right", "Home", "Up", "PageUp"};
  const int digit = key - GLFW_KEY_KP_0;
  const bool is_arrow = digit > 0 && digit % 2 == 0;
  const bool is_digit = !is_arrow && (glfw_modifiers & GLFW_MOD_NUM_LOCK) != 0;
  return {is_digit ? std::to_string(digit) : std::string(kNames[digit]),
          modifiers_of(glfw_modifiers), std::to_string(digit)};
}

std::string name_of_key(int key, int scancode) {
  static const std::map<int, const char*> names{{GLFW_KEY_UP, "Up"},
                                                {GLFW_KEY_DOWN, "Down"},
                                                {GLFW_KEY_LEFT, "Left"},
                                                {GLFW_KEY_RIGHT, "Right"},
                                                {GLFW_KEY_HOME, "Home"},
                                                {GLFW_KEY_END, "End"},
                                                {GLFW_KEY_PAGE_UP, "PageUp"},
                                                {GLFW_KEY_PAGE_DOWN, "PageDown"},
                                                {GLFW_KEY_INSERT, "Insert"},
                                                {GLFW_KEY_DELETE, "Delete"},
                                                {GLFW_KEY_BACKSPACE, "Backspace"},
                                                {GLFW_KEY_ENTER, "Enter"},
                                                {GLFW_KEY_KP_ENTER, "Enter"},
                                                {GLFW_KEY_ESCAPE, "Escape"},
                                                {GLFW_KEY_TAB, "Tab"},
                                                {GLFW_KEY_SPACE, "Space"},
                                                {GLFW_KEY_KP_ADD, "+"},
                                                {GLFW_KEY_KP_SUBTRACT, "-"}};
  if (const auto found = names.find(key); found != names.end()) return found->second;
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  const std::string_view name = printed_on(key, scancode);
  // AZERTY has its digits on Shift, so they go by their place.
  const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
  if (name.size() == 1 && !is_digit && has_latin_layout())
    return {static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])))};
  return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? std::string{static_cast<char>(key)}
                                                              : "";
}

}  // namespace

std::optional<KeyPress> key_press_of(int key, int scancode, int glfw_modifiers) {
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return number_pad_press(key, glfw_modifiers);
  std::string name = name_of_key(key, scancode);
  if (name.empty()) return std::nullopt;
  return KeyPress{std::move(name), modifiers_of(glfw_modifiers)};
}

Modifiers modifiers_of(int glfw_modifiers) {
  return {(glfw_modifiers & GLFW_MOD_CONTROL) != 0, (glfw_modifiers & GLFW_MOD_SHIFT) != 0,
          (glfw_modifiers & GLFW_MOD_ALT) != 0};
}

std::optional<std::vector<std::string>> gamepad_buttons() {
  // In GLFW's order.
  constexpr std::array<const char*, GLFW_GAMEPAD_BUTTON_LAST + 1> kNames{
      "A",     "B",  "X",  "Y",  "LB",    "RB",   "Back", "Start",
      "Guide", "LS", "RS", "Up", "Right", "Down", "Left"};
  constexpr float kTilt = 0.6F;
  std::optional<std::vector<std::string>> down;
  for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; ++pad) {
    GLFWgamepadstate state;
    if (glfwGetGamepadState(pad, &state) == GLFW_FALSE) continue;
    if (!down) down.emplace();
    const auto add = [&](const char* name) { down->push_back(std::string("Pad ") + name); };
    for (std::size_t button = 0; button < kNames.size(); ++button) {
      if (state.buttons[button] == GLFW_PRESS) add(kNames[button]);
    }
    const float x = state.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
    const float y = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y];
    if (std::max(std::abs(x), std::abs(y)) < kTilt) continue;
    add(std::abs(x) > std::abs(y) ? (x < 0 ? "Left" : "Right") : (y < 0 ? "Up" : "Down"));
  }
  return down;
}

}  // namespace sokoscope
