#include "tools/workbench/ui/kit/theme.h"

#include <initializer_list>

namespace sokoscope {

void style_imgui(const Theme& theme, float scale) {
  ImGuiStyle style;
  style.WindowPadding = {12, 10};
  style.FramePadding = {9, 6};
  style.ItemSpacing = {16, 8};
  style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 5;
  style.PopupRounding = 6;
  style.ScrollbarSize = 11;
  style.ScaleAllSizes(scale);
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.FrameBorderSize = style.PopupBorderSize = 1;

  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImColor(packed(colour));
  };
  paint(theme.text, {ImGuiCol_Text});
  paint(theme.faint,
        {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(theme.panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_PopupBg});
  paint(theme.sunken, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  paint(theme.hovered, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  paint(theme.selected, {ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
  paint(theme.accent, {ImGuiCol_CheckMark});
  paint(theme.accent.faded(0.35F), {ImGuiCol_TextSelectedBg});
  paint({}, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
  paint({0, 0, 0, 120}, {ImGuiCol_ModalWindowDimBg});
  ImGui::GetStyle() = style;
}

}  // namespace sokoscope
