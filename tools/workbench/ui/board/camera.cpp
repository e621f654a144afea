#include "tools/workbench/ui/board/camera.h"

namespace sokoscope {

Geometry Camera::look(const Ui& ui, Rect viewport, const Grid& grid, int margin) {
  const Rect room{viewport.left + ui.px(28), viewport.top + ui.px(24), viewport.right - ui.px(28),
                  viewport.bottom - ui.px(4)};
  const float columns = std::max(1, grid.width() + 2 * margin);
  const float rows = std::max(1, grid.height() + 2 * margin);
  const float fitted = std::min({room.width() / columns, room.height() / rows, ui.px(76)});
  const int chosen = ui.bench.shell.settings().tile_size;
  const float base = std::max(0.05F, chosen > 0 ? static_cast<float>(chosen) : fitted);
  largest_zoom_ = std::max(1.F, Settings::kLargestTile / base);
  if (ui.view().zoom > largest_zoom_) {
    ui.ask([most = largest_zoom_](Workbench& bench) { bench.shell.view.zoom = most; });
  }
  tile_ = base * std::min(ui.view().zoom, largest_zoom_);
  if (tile_ >= 2) tile_ = std::floor(tile_);

  const float slack_x = std::max(0.F, (columns - room.width() / tile_) / 2);
  const float slack_y = std::max(0.F, (rows - room.height() / tile_) / 2);
  offset_ = {std::clamp(offset_.x, -slack_x, slack_x), std::clamp(offset_.y, -slack_y, slack_y)};
  return {{std::round(room.centre().x + (offset_.x - grid.width() / 2.F) * tile_),
           std::round(room.centre().y + (offset_.y - grid.height() / 2.F) * tile_)},
          tile_,
          viewport};
}

void Camera::zoom_at(const Ui& ui, const Geometry& geometry, ImVec2 point, float factor) {
  factor = std::min(factor, largest_zoom_ / ui.view().zoom);
  const ImVec2 centre = geometry.viewport.centre();
  pan({(point.x - centre.x) * (1 / factor - 1), (point.y - centre.y) * (1 / factor - 1)});
  ui.ask([factor](Workbench& bench) { bench.shell.view.zoom_by(factor); });
}

void Camera::follow(const Geometry& geometry, Cell cell) {
  const Rect& viewport = geometry.viewport;
  const Rect calm = viewport.inset(viewport.width() / 5, viewport.height() / 5);
  if (calm.empty()) return;
  const ImVec2 point = geometry.rect_of(cell).centre();
  pan({std::clamp(point.x, calm.left, calm.right) - point.x,
       std::clamp(point.y, calm.top, calm.bottom) - point.y});
}

}  // namespace sokoscope
