#include <imgui_stdlib.h>

#include "tools/workbench/ui/kit/controls.h"
#include "tools/workbench/ui/kit/imgui_versions.h"
#include "tools/workbench/ui/kit/stand_ins.h"

namespace sokoscope {

FieldEvent text_field(const Painter& painter, const char* id, Rect rect, std::string& text,
                      const FieldOptions& options) {
  if (rect.empty()) return {};
  painter.fonts.need(text);
  if (!imgui::is_typing()) forget_stand_ins();
  const std::optional<std::string> before = with_stand_ins(text);
  std::string edited = before.value_or(text);
  const ImGuiInputTextFlags flags = before ? 0 : ImGuiInputTextFlags_ReadOnly;
  FieldEvent event;
  ImGui::PushID(id);
  ImGui::SetCursorScreenPos(rect.min());
  if (options.take_focus) ImGui::SetKeyboardFocusHere();
  if (options.is_multiline) {
    ImGui::InputTextMultiline("##field", &edited, {rect.width(), rect.height()}, flags);
  } else {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {painter.px(9), std::floor((rect.height() - ImGui::GetFontSize()) / 2)});
    ImGui::SetNextItemWidth(rect.width());
    event.was_entered =
        ImGui::InputText("##field", &edited, flags | ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::PopStyleVar();
  }
  if (ImGui::IsItemActive()) painter.outline(rect, painter.theme.accent, painter.px(5), 1);
  ImGui::PopID();
  event.was_changed = before && edited != *before;
  if (event.was_changed) text = without_stand_ins(edited);
  if (text.empty()) painter.text(rect.inset(painter.px(9), 0), options.hint, painter.theme.muted);
  painter.landmark(id, rect);
  return event;
}

}  // namespace sokoscope
