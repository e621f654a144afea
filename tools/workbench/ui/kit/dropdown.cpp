#include "tools/workbench/ui/kit/dropdown.h"

#include "tools/workbench/ui/kit/controls.h"

namespace sokoscope {

std::optional<int> Dropdown::draw(const Painter& painter, const char* id, Rect rect,
                                  const Menu& menu) {
  constexpr int kMostRows = 10;
  if (rect.empty()) return std::nullopt;
  ImGui::PushID(id);
  if (button(painter, "open", rect, "")) {
    rows_ = {};
    ImGui::OpenPopup("menu");
  }
  painter.landmark(id, rect);
  Rect face = rect;
  draw_icon(painter, Icon::Unfolded, face.cut_right(painter.px(24)).centre(), painter.px(11),
            painter.theme.muted);
  face.cut_left(painter.px(9));
  painter.text(face, menu.shown, painter.theme.text);

  const float row_height = painter.px(25);
  const float padding = painter.px(5);
  const float height = std::min(menu.count, kMostRows) * row_height + 2 * padding;
  const bool fits_below = rect.bottom + height < ImGui::GetIO().DisplaySize.y;
  const Rect list = Rect::at({rect.left, fits_below ? rect.bottom + 1 : rect.top - height - 1},
                             rect.width(), height);
  ImGui::SetNextWindowPos(list.min());
  ImGui::SetNextWindowSize({list.width(), list.height()});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  const bool is_open =
      ImGui::BeginPopup("menu", ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollbar |
                                    ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  std::optional<int> picked;
  if (is_open) {
    picked =
        rows_.draw(painter, "items", list.inset(0, padding), menu.count, row_height, -1,
                   [&](const RowList::Row& row) {
                     const std::string label = menu.label_of(row.index);
                     painter.text(row.rect.inset(painter.px(4), 0), label,
                                  label == menu.shown ? painter.theme.accent : painter.theme.text);
                     if (row.is_hovered && menu.on_pointed) menu.on_pointed(row.index);
                   });
    if (picked) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  ImGui::PopID();
  return picked;
}

}  // namespace sokoscope
