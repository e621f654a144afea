#include "tools/workbench/ui/debug/window_view.h"

namespace sokoscope {

void GameWindowView::draw_tiles(const Ui& ui, Rect rect, const pixels::TileSheet& sheet) {
  const std::vector<Texture>& textures = tiles_.get({sheet.picture, sheet.tiles.size()}, [&] {
    std::vector<Texture> all;
    all.reserve(sheet.tiles.size());
    for (const pixels::NamedTile& tile : sheet.tiles) all.push_back(ui.art.picture(tile.image));
    return all;
  });
  ui.painter.text(rect.cut_top(ui.px(20)), "Click a tile to correct it", ui.theme.muted,
                  Font::Small);
  // Each has a line with its meaning if there is room for that, and else only a badge.
  const auto count = static_cast<float>(textures.size());
  const bool has_captions = count * ui.px(24) <= rect.height();
  const float side = std::floor(
      std::min(ui.px(38), has_captions ? rect.height() / count
                                       : std::sqrt(rect.width() * rect.height() / count) * 0.85F));
  Rect row;
  for (int index = 0; index < std::ssize(textures); ++index) {
    const pixels::NamedTile& tile = sheet.tiles[index];
    if (row.width() < side) row = rect.cut_top(side);
    Rect place = row.cut_left(has_captions ? row.width() : side);
    ImGui::PushID(index);
    const Touch touched = touch("tile", place);
    ImGui::PopID();
    if (touched.was_clicked)
      ui.ask([index](Workbench& bench) { bench.debugger.ask_about_tile(index); });
    if (touched.is_hovered) ui.painter.fill(place, ui.theme.hovered, ui.px(4));
    if (touched.is_hovered && !has_captions) ui.painter.tooltip(tile.caption());
    Rect picture = place.cut_left(side).inset(ui.px(2));
    ui.painter.image(textures[index], picture);
    const bool is_asked = tile.meaning == kUnknown;
    if (is_asked) ui.painter.outline(picture, ui.theme.warning, 0, ui.px(2));
    if (has_captions) {
      ui.painter.text(place.inset(ui.px(6), 0), tile.caption(),
                      is_asked ? ui.theme.warning : ui.theme.text);
    } else if (!is_asked) {
      const float badge = std::floor(side / 2);
      ui.art.draw_cell(ui.painter, tile.meaning, picture.cut_bottom(badge).cut_right(badge));
    }
  }
}

void GameWindowView::draw(const Ui& ui, Rect rect, const DebugRun& run) {
  const Clip clip(rect);
  if (!run.sheet.tiles.empty()) {
    draw_tiles(ui, rect.cut_right(std::min(ui.px(170), std::floor(rect.width() / 2))), run.sheet);
    rect.cut_right(ui.px(10));
  }
  const Texture& texture = picture_.get(run.picture, [&] { return ui.art.picture(*run.picture); });
  const Rect place = rect.fitted(texture.size());
  ui.painter.image(texture, place);
  ui.painter.landmark("the game's window", place);
  if (!run.takes_clicks() || !touch("window", place).was_clicked) return;
  const float scale = texture.size().x / place.width();
  const ImVec2 pointer = ImGui::GetIO().MousePos;
  ui.ask([x = static_cast<int>((pointer.x - place.left) * scale),
          y = static_cast<int>((pointer.y - place.top) * scale)](Workbench& bench) {
    bench.debugger.start_with_click(x, y);
  });
}

}  // namespace sokoscope
