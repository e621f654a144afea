#include "tools/workbench/ui/board/reverse_view.h"

#include <fmt/core.h>

#include "core/text/display.h"
#include "tools/workbench/ui/board/marks.h"

namespace sokoscope {
namespace {

void draw_reverse_controls(const Ui& ui, const ReverseGame& game, Rect rect) {
  const bool is_editing = ui.mode() == Mode::Edit;
  ui.painter.fill(rect, ui.theme.panel);
  rect = rect.inset(ui.px(15), ui.px(10));
  Rect strip = rect.cut_top(ui.px(28));
  for (const auto& [action, icon] : {std::pair(ActionId::ReverseStart, Icon::First),
                                     {ActionId::ReverseBack, Icon::Back},
                                     {ActionId::ReverseForward, Icon::Forward},
                                     {ActionId::ReverseEnd, Icon::Last}}) {
    action_icon(ui, strip.cut_left(ui.px(32)), action, icon);
    strip.cut_left(ui.px(4));
  }
  strip.cut_left(ui.px(8));
  if (is_editing) action_button(ui, strip, ActionId::UsePulledStart, Look::Primary);
  action_button(ui, strip, ActionId::LeaveReverse, Look::Plain,
                is_editing ? "Cancel" : "Play Forward");
  ui.painter.text(strip,
                  fmt::format("step {} / {}   {}", grouped(game.frame()),
                              grouped(game.last_frame()), counted(game.pulls(), "pull")),
                  ui.theme.text, Font::Mono, Align::Right);
  rect.cut_top(ui.px(6));
  ui.painter.paragraph(
      rect,
      fmt::format("Reverse play: the arrow keys pull boxes; hold Shift to move without pulling. A "
                  "click {} there. {}",
                  game.pulls() == 0 ? "puts the player" : "walks",
                  ui.session().level().is_in_doubt() ? unknown_because(ui.session().level())
                  : is_editing                       ? "Wherever you stop, the level can be solved."
                               : "Pull the boxes onto the outlines to find a solution."),
      ui.theme.muted, Font::Small);
}

}  // namespace

void ReverseView::draw(const Ui& ui, const ReverseGame& game, Rect rect) {
  draw_reverse_controls(ui, game, rect.cut_bottom(ui.px(86)));
  const Clip clip(rect);
  const Grid& grid =
      picture_.show({ui.bench.navigator.reverse().revision(), 0, -1}, [&] { return game.grid(); });
  camera_.follow(camera_.look(ui, rect, grid, 0), game.player());
  const Geometry geometry = camera_.look(ui, rect, grid, 0);
  picture_.draw_ground(ui, geometry, Direction::Down);
  picture_.draw_pieces(ui, geometry, {});
  if (ui.mode() != Mode::Edit)
    mark_cells(ui, geometry, ui.session().shown().boxes, ui.theme.warning);
  draw_coordinates(ui, geometry, grid);
  ui.painter.landmark("board", geometry.rect_of(Region::of(grid)));
  if (!touch("reverse board", geometry.viewport).was_clicked) return;
  ui.ask([cell = geometry.cell_at(ImGui::GetMousePos())](Workbench& bench) {
    bench.navigator.reverse().go_to(cell);
  });
}

}  // namespace sokoscope
