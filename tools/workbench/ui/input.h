#pragma once

#include <imgui.h>

#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sokoscope {

struct Modifiers {
  bool ctrl = false;
  bool shift = false;
  bool alt = false;
};

/// A press or a repeat. Keys are named as the action table names them: "Z", "Left", "F1", "Pad A".
struct KeyPress {
  std::string key;
  Modifiers modifiers;
  std::string pad_digit{};  ///< "8" for the number pad's Up: the key, where Up does nothing

  /// "Ctrl+Shift+Z".
  std::string chord() const;
};
struct TypedCharacter {
  unsigned character = 0;
};
struct PointerMove {
  ImVec2 position;
};
struct ButtonChange {
  int button = 0;
  bool is_down = false;
  Modifiers modifiers;
};
struct WheelTurn {
  ImVec2 amount;
  Modifiers modifiers;
};
struct FileDrop {
  std::vector<std::filesystem::path> paths;
};
using InputEvent =
    std::variant<KeyPress, TypedCharacter, PointerMove, ButtonChange, WheelTurn, FileDrop>;

/// Keeps input in order and loses none of it. ImGui sees one state of the keys and buttons a frame,
/// so its events are spread over frames; keys for the board all land at once, however many came.
class InputQueue {
 public:
  struct Receiver {
    std::function<bool()> is_keyboard_taken;  ///< by a text field, menu or dialog
    std::function<void(const KeyPress&)> on_key;
    std::function<void(const FileDrop&)> on_drop;
  };

  void push(InputEvent event) { events_.push_back(std::move(event)); }
  bool empty() const { return events_.empty() && !held_key_ && frames_to_hold_ == 0; }

  /// Hands on as much as one frame can take. Call it before ImGui::NewFrame.
  void drain(const Receiver& receiver);

  /// Hands on nothing in the next frames, as while a text field is taking the keyboard.
  void hold(int frames) { frames_to_hold_ = frames; }

 private:
  /// What ImGui has been given in this frame.
  struct Given {
    bool move = false;
    bool text = false;
    bool key_release = false;
  };
  enum class Fate : std::uint8_t { Taken, TakenAsLast, MustWait };

  Fate hand_on(const InputEvent& event, const Receiver& receiver, Given& given);
  Fate hand_on_key(const KeyPress& press, const Receiver& receiver, const Given& given);

  std::deque<InputEvent> events_;
  std::optional<int> held_key_;
  int frames_to_hold_ = 0;
};

}  // namespace sokoscope
