#include "tools/workbench/ui/board/marks.h"

#include "tools/workbench/ui/board/board_picture.h"

namespace sokoscope {
namespace {

/// Calls `visit` for the visible cells, if there is room to show anything in them.
void survey_visible(const Ui& ui, const Geometry& geometry,
                    const std::function<void(Rect, Flags, const CellSurvey&)>& visit) {
  const Grid& grid = ui.session().shown().grid;
  Overlays overlays = ui.overlays();
  overlays.set(Overlay::Coordinates, false);
  if (overlays == Overlays{} || BoardPicture::is_dense(geometry, grid)) return;
  const std::vector<CellSurvey>& survey = ui.derived.survey(ui.bench);
  for_each_cell(geometry.visible(grid), [&](Cell cell) {
    visit(geometry.rect_of(cell), grid[cell], survey[grid.index_of(cell)]);
  });
}

/// On the box itself, with a rim: the player may stand on the cell that it points to, in its
/// colour.
void draw_push_arrow(const Ui& ui, ImVec2 from, ImVec2 to) {
  const ImVec2 along{to.x - from.x, to.y - from.y};
  const auto at = [&](float forward, float aside) {
    return ImVec2(from.x + along.x * forward - along.y * aside,
                  from.y + along.y * forward + along.x * aside);
  };
  const auto draw = [&](float rim, Colour colour) {
    ui.painter.line(at(-0.3F - rim, 0), at(0.08F, 0), colour,
                    std::hypot(along.x, along.y) * (0.14F + 2 * rim));
    ui.painter.triangle(at(0.38F + 2 * rim, 0), at(0.04F - rim, 0.24F + 2 * rim),
                        at(0.04F - rim, -0.24F - 2 * rim), colour);
  };
  draw(0.04F, Colour::rgb(0x10141a));
  draw(0, Colour::rgb(0xffffff));
  ui.painter.landmark("hint's arrowhead", Rect::at(at(0.46F, 0), 0, 0));
}

/// The pushes nearest to the current frame.
void draw_trail(const Ui& ui, const Geometry& geometry) {
  constexpr std::ptrdiff_t kReach = 500;
  const CellTimeline& timeline = ui.derived.timeline(ui.bench);
  const std::ptrdiff_t done =
      std::ranges::upper_bound(timeline.pushes, ui.session().frame()) - timeline.pushes.begin();
  const std::ptrdiff_t end = std::min(std::ssize(timeline.pushes), done + kReach);
  for (std::ptrdiff_t push = std::max<std::ptrdiff_t>(0, done - kReach); push < end; ++push) {
    const Colour colour = ui.theme.accent.faded(push < done ? 0.9F : 0.4F);
    const ImVec2 from = geometry.rect_of(timeline.trail[push]).centre();
    ui.painter.line(from, geometry.rect_of(timeline.trail[push + 1]).centre(), colour, ui.px(2));
    ui.painter.disc(from, std::min(ui.px(4), geometry.tile / 5), colour);
  }
}

}  // namespace

int numbering_step(const Ui& ui, float width, int count) {
  const float needed = ui.painter.width_of(std::to_string(count - 1), Font::MonoSmall) + ui.px(9);
  int every = 1;
  for (const int step : {2, 5, 10, 20, 50, 100, 200}) {
    if (every * width < std::max(needed, ui.px(15))) every = step;
  }
  return every;
}

void corner_number(const Ui& ui, Rect cell, int number, Colour colour, Align align) {
  const std::string text = std::to_string(number);
  const float width = ui.painter.width_of(text, Font::MonoSmall) + ui.px(4);
  if (width > cell.width() || cell.height() < ui.px(16)) return;
  Rect strip = align == Align::Left ? cell.cut_top(ui.px(15)) : cell.cut_bottom(ui.px(15));
  const Rect label = align == Align::Left ? strip.cut_left(width) : strip.cut_right(width);
  ui.painter.fill(label, ui.theme.sunken.faded(0.75F), ui.px(3));
  ui.painter.text(label, text, colour, Font::MonoSmall, Align::Centre);
}

void draw_coordinates(const Ui& ui, const Geometry& geometry, const Grid& grid) {
  if (!ui.view().overlays.has(Overlay::Coordinates)) return;
  const float width = ui.px(26);
  const float height = ui.px(20);
  const int every = numbering_step(ui, geometry.tile, grid.width());
  const Region visible = geometry.visible(grid);
  const Rect board = geometry.rect_of(visible);
  const Rect& viewport = geometry.viewport;
  const Rect across = Rect::at({viewport.left, std::max(viewport.top, board.top - height)},
                               viewport.width(), height);
  const Rect down = Rect::at({std::max(viewport.left, board.left - width), viewport.top}, width,
                             viewport.height());
  if (across.bottom > board.top) ui.painter.fill(across, ui.theme.sunken.faded(0.9F));
  if (down.right > board.left) ui.painter.fill(down, ui.theme.sunken.faded(0.9F));
  const Cell hovered = ui.view().hovered.value_or(Cell{-1, -1});
  const auto label = [&](Rect rect, int number, int lit) {
    if (number % every != 0) return;
    ui.painter.text(rect.centred(width, height), std::to_string(number),
                    number == lit ? ui.theme.text : ui.theme.muted, Font::MonoSmall, Align::Centre);
  };
  for (int column = visible.corner.column; column <= visible.last().column; ++column) {
    const Rect cell = geometry.rect_of(Cell{0, column});
    label({cell.left, across.top, cell.right, across.bottom}, column, hovered.column);
  }
  for (int row = visible.corner.row; row <= visible.last().row; ++row) {
    const Rect cell = geometry.rect_of(Cell{row, 0});
    label({down.left, cell.top, down.right, cell.bottom}, row, hovered.row);
  }
}

void draw_floor_overlays(const Ui& ui, const Geometry& geometry) {
  const Theme& theme = ui.theme;
  // In a trace, red is kept for the faults.
  const bool shows_dead =
      ui.overlays().has(Overlay::DeadSquares) &&
      (ui.session().trace() == nullptr || ui.session().trace()->faults().empty());
  survey_visible(ui, geometry, [&](Rect rect, Flags flags, const CellSurvey& cell) {
    if (cell.is_reached) ui.painter.fill(rect, theme.accent.faded(0.16F));
    if (cell.is_fenced_off) {
      ui.painter.fill(rect, theme.warning.faded(0.14F));
      ui.painter.line({rect.left, rect.bottom}, {rect.right, rect.top}, theme.warning.faded(0.4F),
                      1);
    }
    if (cell.visits > 0) {
      ui.painter.fill(rect,
                      theme.accent.faded(std::min(0.55F, 0.1F * std::log2(1.F + cell.visits))));
    }
    if (cell.is_dead && shows_dead && (flags & kGoal) == 0) {
      const Rect cross = rect.inset(rect.width() * 0.41F);
      const float thickness = std::clamp(rect.width() / 32, 1.F, ui.px(2));
      const Colour colour = theme.bad.faded(0.42F);
      ui.painter.line(cross.min(), cross.max(), colour, thickness);
      ui.painter.line({cross.left, cross.bottom}, {cross.right, cross.top}, colour, thickness);
    }
  });
}

void draw_top_overlays(const Ui& ui, const Geometry& geometry) {
  const bool shows_distance = ui.view().overlays.has(Overlay::PushDistance);
  survey_visible(ui, geometry, [&](Rect rect, Flags /*flags*/, const CellSurvey& cell) {
    if (cell.is_frozen) {
      const Rect ice = rect.inset(rect.width() * 0.07F);
      ui.painter.fill(ice, Colour::rgb(0xbfe6ff).faded(0.55F), rect.width() / 8);
      ui.painter.outline(ice, ui.theme.accent, rect.width() / 8, ui.px(2));
    }
    if (cell.visits > 0) corner_number(ui, rect, cell.visits, ui.theme.accent, Align::Left);
    if (shows_distance && cell.push_distance >= 0) {
      corner_number(ui, rect, cell.push_distance, ui.theme.warning, Align::Right);
    }
  });
}

void draw_guides(const Ui& ui, const Geometry& geometry) {
  const Workbench& bench = ui.bench;
  if (const std::optional<SelectedCell>& selected = bench.board.selected_cell()) {
    draw_trail(ui, geometry);
    mark_cells(ui, geometry, {&selected->cell, 1}, ui.theme.accent);
  }
  const auto* const playing = bench.navigator.activity<PlayActivity>();
  if (playing != nullptr && playing->grab() != nullptr) {
    const PlayActivity::Grab& grab = *playing->grab();
    mark_cells(ui, geometry, {&grab.box, 1}, ui.theme.accent);
    for (const Cell target : grab.targets) {
      const ImVec2 centre = geometry.rect_of(target).centre();
      if (!geometry.viewport.contains(centre)) continue;
      ui.painter.disc(centre, geometry.tile * (target == bench.shell.view.hovered ? 0.2F : 0.1F),
                      ui.theme.accent);
    }
  }
  if (const std::optional<Shift> hint = bench.navigator.search().hint()) {
    mark_cells(ui, geometry, {&hint->from, 1}, ui.theme.accent);
    draw_push_arrow(ui, geometry.rect_of(hint->from).centre(), geometry.rect_of(hint->to).centre());
  }
}

void mark_cells(const Ui& ui, const Geometry& geometry, std::span<const Cell> cells,
                Colour colour) {
  constexpr std::size_t kMostMarks = 4'000;
  const float side = std::max(geometry.tile - 2, ui.px(9));
  const float thickness = std::clamp(geometry.tile / 18, ui.px(1.5F), ui.px(3));
  std::size_t drawn = 0;
  for (const Cell cell : cells) {
    const Rect rect = geometry.rect_of(cell).centred(side, side);
    if (!geometry.viewport.inset(-side).contains(rect.centre())) continue;
    if (++drawn > kMostMarks) return;
    ui.painter.outline(rect, colour, side / 6, thickness);
  }
}

}  // namespace sokoscope
