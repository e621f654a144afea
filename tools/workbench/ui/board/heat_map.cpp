#include "tools/workbench/ui/board/heat_map.h"

#include "tools/workbench/ui/board/board_picture.h"
#include "tools/workbench/ui/board/marks.h"

namespace sokoscope {
namespace {

/// Unlike every piece, and as plain on a dark floor as on a light one.
constexpr Colour kHeat = Colour::rgb(0xb45cf0);

/// Null unless the heat map is on, and is of the board that is shown.
const LevelAttempts* heat_to_show(const Ui& ui, const Geometry& geometry) {
  const Playtests& playtests = ui.bench.playtests;
  const Grid& grid = ui.session().level().grid;
  const bool is_shown = playtests.shows_heat_map() && playtests.is_up_to_date() &&
                        !playtests.current().attempts.empty() &&
                        grid == ui.bench.library.level(*ui.bench.board.level()).grid &&
                        !BoardPicture::is_dense(geometry, grid);
  return is_shown ? &playtests.current() : nullptr;
}

/// An arrowhead with a count, on the edge that the box crosses.
void draw_losing_push(const Ui& ui, const Geometry& geometry, const LosingPush& push) {
  const ImVec2 from = geometry.rect_of(push.box).centre();
  const Cell way = neighbour({}, push.direction);
  const auto at = [&](float forward, float aside) {
    return ImVec2(from.x + geometry.tile * (way.column * forward - way.row * aside),
                  from.y + geometry.tile * (way.row * forward + way.column * aside));
  };
  ui.painter.triangle(at(0.8F, 0), at(0.36F, 0.26F), at(0.36F, -0.26F), ui.theme.bad);
  if (geometry.tile < ui.px(36)) return;
  const Rect label = Rect::at(at(0.51F, 0), 0, 0).centred(geometry.tile, ui.px(16));
  ui.painter.text(label, std::to_string(push.attempts), ui.theme.on_accent, Font::MonoSmall,
                  Align::Centre);
}

}  // namespace

void draw_heat(const Ui& ui, const Geometry& geometry) {
  const LevelAttempts* const played = heat_to_show(ui, geometry);
  if (played == nullptr) return;
  const Grid& grid = ui.session().level().grid;
  const auto most = static_cast<float>(std::ranges::max(played->visits));
  for_each_cell(geometry.visible(grid), [&](Cell cell) {
    const int visits = played->visits[grid.index_of(cell)];
    if (visits == 0) return;
    ui.painter.fill(geometry.rect_of(cell), kHeat.faded(0.08F + 0.45F * visits / most));
  });
}

void draw_heat_marks(const Ui& ui, const Geometry& geometry) {
  const LevelAttempts* const played = heat_to_show(ui, geometry);
  if (played == nullptr) return;
  const Grid& grid = ui.session().level().grid;
  for_each_cell(geometry.visible(grid), [&](Cell cell) {
    const int visits = played->visits[grid.index_of(cell)];
    if (visits > 0) corner_number(ui, geometry.rect_of(cell), visits, ui.theme.text, Align::Left);
  });
  for (const LosingPush& push : played->losing_pushes) draw_losing_push(ui, geometry, push);
}

}  // namespace sokoscope
