#include "tools/workbench/ui/kit/controls.h"

#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

/// Draws the face of a button, and returns the colour of what stands on it.
Colour button_face(const Painter& painter, Rect rect, Look look, const Touch& state) {
  const Theme& theme = painter.theme;
  const bool is_lit = state.is_hovered && !state.is_held;
  const auto face = [&](Colour colour) { painter.fill(rect, colour, painter.px(5)); };
  switch (look) {
    case Look::Plain: face(is_lit ? theme.hovered : theme.raised); return theme.text;
    case Look::Primary: face(theme.accent.faded(is_lit ? 0.88F : 1)); return theme.on_accent;
    case Look::Quiet:
      if (is_lit) face(theme.raised);
      return is_lit ? theme.text : theme.muted;
    case Look::Chosen: face(theme.selected); return theme.accent;
    case Look::Disabled: break;
  }
  face(theme.raised.faded(0.5F));
  return theme.faint;
}

}  // namespace

Touch touch(const char* id, Rect rect, ImGuiButtonFlags buttons) {
  if (rect.empty()) return {};
  // A click outside a text field must both end the typing and land.
  if (imgui::is_typing() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
      Painter::is_pointed_at(rect)) {
    imgui::stop_typing();
  }
  ImGui::SetCursorScreenPos(rect.min());
  const bool was_clicked = ImGui::InvisibleButton(id, {rect.width(), rect.height()}, buttons);
  return {ImGui::IsItemHovered(), ImGui::IsItemActive(), was_clicked};
}

float button_width(const Painter& painter, std::string_view label) {
  return painter.width_of(label) + painter.px(24);
}

bool button(const Painter& painter, const char* id, Rect rect, std::string_view label, Look look,
            std::string_view tip) {
  const Touch state = touch(id, rect);
  painter.text(rect, label, button_face(painter, rect, look, state), Font::Text, Align::Centre);
  if (state.is_hovered && !state.is_held && !tip.empty()) painter.tooltip(tip);
  return state.was_clicked && look != Look::Disabled;
}

bool icon_button(const Painter& painter, const char* id, Rect rect, Icon icon, std::string_view tip,
                 Look look) {
  const Touch state = touch(id, rect);
  const Colour colour = button_face(painter, rect, look, state);
  draw_icon(painter, icon, rect.centre(), std::min(painter.px(17), rect.height() * 0.6F), colour);
  painter.landmark(tip, rect);
  if (state.is_hovered && !state.is_held) painter.tooltip(tip);
  return state.was_clicked && look != Look::Disabled;
}

bool checkbox(const Painter& painter, const char* id, Rect rect, std::string_view label,
              bool is_on) {
  const Theme& theme = painter.theme;
  const Touch state = touch(id, rect);
  const Rect box = rect.cut_left(painter.px(16)).centred(painter.px(16), painter.px(16));
  painter.fill(box,
               is_on              ? theme.accent
               : state.is_hovered ? theme.hovered
                                  : theme.raised,
               painter.px(4));
  if (is_on) draw_icon(painter, Icon::Tick, box.centre(), painter.px(12), theme.on_accent);
  rect.cut_left(painter.px(8));
  painter.text(rect, label, theme.text);
  return state.was_clicked;
}

int tabs(const Painter& painter, const char* id, Rect& strip, std::span<const std::string> labels,
         int chosen) {
  float text_width = 0;
  for (const std::string& label : labels) text_width += painter.width_of(label, Font::Bold);
  const float gap =
      std::clamp((strip.width() - text_width) / labels.size(), painter.px(8), painter.px(24));
  const int shown = chosen;
  ImGui::PushID(id);
  for (int index = 0; index < std::ssize(labels); ++index) {
    Rect tab = strip.cut_left(painter.width_of(labels[index], Font::Bold) + std::floor(gap));
    ImGui::PushID(index);
    const Touch state = touch("tab", tab);
    ImGui::PopID();
    if (state.was_clicked) chosen = index;
    const bool is_lit = index == shown || state.is_hovered;
    painter.text(tab, labels[index], is_lit ? painter.theme.text : painter.theme.muted,
                 index == shown ? Font::Bold : Font::Text, Align::Centre);
    if (index == shown) {
      painter.fill(tab.inset(std::floor(gap / 4), painter.px(3)).cut_bottom(painter.px(2)),
                   painter.theme.accent);
    }
  }
  ImGui::PopID();
  return chosen;
}

int choice(const Painter& painter, const char* id, Rect& strip, std::span<const std::string> labels,
           int chosen) {
  const int shown = chosen;
  ImGui::PushID(id);
  for (int index = 0; index < std::ssize(labels); ++index) {
    const Rect rect = strip.cut_left(painter.width_of(labels[index], Font::Small) + painter.px(16));
    ImGui::PushID(index);
    const Touch state = touch("choice", rect);
    ImGui::PopID();
    const Colour colour =
        button_face(painter, rect, index == shown ? Look::Chosen : Look::Quiet, state);
    painter.text(rect, labels[index], colour, Font::Small, Align::Centre);
    if (state.was_clicked) chosen = index;
  }
  ImGui::PopID();
  return chosen;
}

void progress_bar(const Painter& painter, Rect rect, float share) {
  Rect bar = rect.centred(rect.width(), painter.px(6));
  painter.fill(bar, painter.theme.raised, painter.px(3));
  painter.fill(bar.cut_left(bar.width() * share), painter.theme.accent, painter.px(3));
}

void fact(const Painter& painter, Rect row, std::string_view name, std::string_view value,
          Colour colour) {
  row.cut_left(painter.text(row, name, painter.theme.muted) + painter.px(8));
  painter.text(row, value, colour, Font::Mono, Align::Right);
}

void guidance(const Painter& painter, Rect rect, std::string_view text) {
  const Clip clip(rect);
  const float width = std::min(rect.width() - painter.px(32), painter.px(420));
  const float height = std::min(painter.height_of_paragraph(text, width), rect.height());
  painter.paragraph(rect.centred(width, height), text, painter.theme.muted, Font::Text,
                    Align::Centre);
}

std::optional<float> splitter(const Painter& painter, const char* id, Rect border, Axis axis) {
  const bool is_upright = axis == Axis::Vertical;
  const Rect handle =
      is_upright ? border.inset(-painter.px(3), 0) : border.inset(0, -painter.px(3));
  const Touch state = touch(id, handle);
  const bool is_lit = state.is_hovered || state.is_held;
  painter.fill(border, is_lit ? painter.theme.accent : painter.theme.line);
  painter.landmark(id, handle);
  if (is_lit) {
    ImGui::SetMouseCursor(is_upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  }
  if (!state.is_held || !ImGui::IsMousePosValid()) return std::nullopt;
  return is_upright ? ImGui::GetMousePos().x : ImGui::GetMousePos().y;
}

}  // namespace sokoscope
