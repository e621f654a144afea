#include "tools/workbench/ui/kit/row_list.h"

#include "tools/workbench/ui/kit/controls.h"

namespace sokoscope {

std::optional<int> RowList::draw(const Painter& painter, const char* id, Rect rect, int count,
                                 float row_height, int selected,
                                 const std::function<void(const Row&)>& draw_row) {
  if (rect.empty()) return std::nullopt;
  const double visible = rect.height() / row_height;
  row_height_ = row_height;
  if (selected >= 0) follow(selected);
  if (const std::optional<int> row = std::exchange(revealed_, std::nullopt)) {
    const double margin = std::clamp(std::floor((visible - 1) / 2), 0.0, 2.0);
    first_ = std::min(std::max(first_, *row + 1 + margin - visible), *row - margin);
  }
  if (Painter::is_pointed_at(rect)) {
    first_ -= ImGui::GetIO().MouseWheel * std::max(1.F, painter.px(72) / row_height);
  }

  const Clip clip(rect);
  ImGui::PushID(id);
  const Rect track = Rect(rect).cut_right(painter.px(9));
  if (count > visible) scroll_bar(painter, track, visible, count);
  most_first_ = std::max(0.0, count - visible);
  first_ = std::clamp(first_, 0.0, most_first_);
  rect = {rect.left + painter.px(6), rect.top,
          count > visible ? track.left : rect.right - painter.px(6), rect.bottom};

  std::optional<int> clicked;
  for (int index = static_cast<int>(first_); index < count && index < first_ + visible; ++index) {
    const float top = rect.top + static_cast<float>(std::round((index - first_) * row_height));
    const Rect row = Rect::at({rect.left, top}, rect.width(), row_height);
    const bool is_hovered = Painter::is_pointed_at(row);
    if (index == selected || is_hovered) {
      painter.fill(row,
                   index == selected ? painter.theme.selected : painter.theme.raised.faded(0.6F),
                   painter.px(5));
    }
    ImGui::PushID(index);
    draw_row({index, row, is_hovered});
    if (touch("row", row).was_clicked) clicked = index;
    ImGui::PopID();
  }
  ImGui::PopID();
  return clicked;
}

bool RowList::scroll_towards_pointer(const Painter& painter, Rect rect) {
  constexpr float kSpeed = 14;  // pixels a second, for each pixel that the pointer is past the edge
  const ImVec2 pointer = ImGui::GetMousePos();
  if (pointer.x < rect.left || pointer.x > rect.right) return false;
  const Rect calm = rect.inset(0, painter.px(10));
  const float past = pointer.y - std::min(std::max(pointer.y, calm.top), calm.bottom);
  const double wanted = first_ + past * kSpeed * ImGui::GetIO().DeltaTime / row_height_;
  const double before = std::exchange(first_, std::clamp(wanted, 0.0, most_first_));
  return first_ != before;
}

void RowList::scroll_bar(const Painter& painter, Rect track, double visible, int count) {
  const double hidden = count - visible;
  const float length = std::min(track.height() - 1,
                                std::max<float>(painter.px(24), track.height() * visible / count));
  const float travel = track.height() - length;
  const auto thumb_top = [&] {
    return track.top + static_cast<float>(std::clamp(first_ / hidden, 0.0, 1.0)) * travel;
  };
  const Touch state = touch("scroll", track);
  if (state.is_held && ImGui::IsMousePosValid()) {
    const float pointer = ImGui::GetMousePos().y;
    if (ImGui::IsItemActivated()) {
      grip_ = pointer - thumb_top();
      if (grip_ < 0 || grip_ > length) grip_ = length / 2;
    }
    first_ = (pointer - grip_ - track.top) / travel * hidden;
  }
  const Rect thumb =
      Rect::at({track.left, thumb_top()}, track.width(), length).inset(painter.px(2));
  painter.fill(thumb,
               state.is_hovered || state.is_held ? painter.theme.faint : painter.theme.hovered,
               painter.px(3));
}

}  // namespace sokoscope
