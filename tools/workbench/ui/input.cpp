#include "tools/workbench/ui/input.h"

#include <algorithm>

#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

void give_modifiers(Modifiers modifiers) {
  imgui::set_modifiers(modifiers.ctrl, modifiers.shift, modifiers.alt);
}

}  // namespace

std::string KeyPress::chord() const {
  return std::string(modifiers.ctrl ? "Ctrl+" : "") + (modifiers.alt ? "Alt+" : "") +
         (modifiers.shift ? "Shift+" : "") + key;
}

void InputQueue::drain(const Receiver& receiver) {
  Given given;
  if (held_key_) {
    imgui::set_key(*std::exchange(held_key_, std::nullopt), false);
    give_modifiers({});
    given.key_release = true;
  }
  if (frames_to_hold_ > 0) {
    --frames_to_hold_;
    return;
  }
  while (!events_.empty()) {
    const Fate fate = hand_on(events_.front(), receiver, given);
    if (fate != Fate::MustWait) events_.pop_front();
    if (fate != Fate::Taken) return;
  }
}

InputQueue::Fate InputQueue::hand_on(const InputEvent& event, const Receiver& receiver,
                                     Given& given) {
  if (const auto* press = std::get_if<KeyPress>(&event))
    return hand_on_key(*press, receiver, given);
  if (const auto* typed = std::get_if<TypedCharacter>(&event)) {
    if (!imgui::is_typing()) return Fate::Taken;
    give_modifiers({});
    ImGui::GetIO().AddInputCharacter(stand_in_for(typed->character).value_or(0));
    given.text = true;
    return Fate::Taken;
  }
  if (const auto* move = std::get_if<PointerMove>(&event)) {
    imgui::set_pointer(move->position);
    given.move = true;
    return Fate::Taken;
  }
  // A frame must first show what is under the pointer.
  if (given.move || given.text) return Fate::MustWait;
  if (const auto* button = std::get_if<ButtonChange>(&event)) {
    give_modifiers(button->modifiers);
    imgui::set_button(button->button, button->is_down);
  } else if (const auto* wheel = std::get_if<WheelTurn>(&event)) {
    give_modifiers(wheel->modifiers);
    imgui::add_wheel(wheel->amount.x, wheel->amount.y);
    const bool more_follow = events_.size() > 1 && std::holds_alternative<WheelTurn>(events_[1]);
    if (more_follow) return Fate::Taken;
  } else {
    receiver.on_drop(std::get<FileDrop>(event));
  }
  return Fate::TakenAsLast;
}

InputQueue::Fate InputQueue::hand_on_key(const KeyPress& press, const Receiver& receiver,
                                         const Given& given) {
  const bool has_character =
      events_.size() > 1 && std::holds_alternative<TypedCharacter>(events_[1]);
  if (!receiver.is_keyboard_taken()) {
    receiver.on_key(press);
    // The key's own character must not land in a field that the key has opened.
    if (has_character) events_.erase(events_.begin() + 1);
    return receiver.is_keyboard_taken() ? Fate::TakenAsLast : Fate::Taken;
  }
  const auto known = std::ranges::find(imgui::kKeys, std::string_view(press.key),
                                       [](const auto& entry) { return entry.first; });
  const bool is_typed_letter = (press.key.size() == 1 && !press.modifiers.ctrl) ||
                               (!press.pad_digit.empty() && has_character && imgui::is_typing());
  if (known == imgui::kKeys.end() || is_typed_letter) return Fate::Taken;
  if (given.text || given.key_release) return Fate::MustWait;
  give_modifiers(press.modifiers);
  imgui::set_key(known->second, true);
  held_key_ = known->second;
  // ImGui takes two frames to give the next field the keyboard, and drops what comes meanwhile.
  if (press.key == "Tab") hold(3);
  return Fate::TakenAsLast;
}

}  // namespace sokoscope
