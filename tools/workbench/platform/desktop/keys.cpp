#include "tools/workbench/platform/desktop/keys.h"

#include <GLFW/glfw3.h>

#include <array>
#include <cctype>
#include <map>

namespace sokoscope {

std::string name_of_key(int key, int scancode) {
  static const std::map<int, const char*> names{
      {GLFW_KEY_UP, "Up"},          {GLFW_KEY_DOWN, "Down"},           {GLFW_KEY_LEFT, "Left"},
      {GLFW_KEY_RIGHT, "Right"},    {GLFW_KEY_HOME, "Home"},           {GLFW_KEY_END, "End"},
      {GLFW_KEY_PAGE_UP, "PageUp"}, {GLFW_KEY_PAGE_DOWN, "PageDown"},  {GLFW_KEY_INSERT, "Insert"},
      {GLFW_KEY_DELETE, "Delete"},  {GLFW_KEY_BACKSPACE, "Backspace"}, {GLFW_KEY_ENTER, "Enter"},
      {GLFW_KEY_KP_ENTER, "Enter"}, {GLFW_KEY_ESCAPE, "Escape"},       {GLFW_KEY_TAB, "Tab"},
      {GLFW_KEY_SPACE, "Space"}};
  if (const auto found = names.find(key); found != names.end()) return found->second;
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  const char* const printed = glfwGetKeyName(key, scancode);
  const std::string_view name = printed != nullptr ? printed : "";
  // A layout without Latin letters, or with digits on Shift, goes by the key's place.
  const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
  if (name.size() == 1 && !is_digit)
    return {static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])))};
  return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? std::string{static_cast<char>(key)}
                                                              : "";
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
