#include "tools/workbench/ui/panels/cell_inspector.h"

#include <fmt/format.h>

#include "core/replay/cell_history.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void draw_cell_column(const Ui& ui, Rect rect, RowList& rows, const char* noun,
                      const std::vector<Cell>& cells,
                      const std::function<Remark(Cell)>& remark_on) {
  ui.painter.text(rect.cut_top(ui.px(26)).inset(ui.px(14), 0),
                  counted(cells.size(), noun) + " (row,col)", ui.theme.muted, Font::Small);
  const auto draw_row = [&](const RowList::Row& row) {
    const Cell cell = cells[row.index];
    const Remark remark = remark_on(cell);
    if (row.is_hovered) ui.requests.hovered = cell;
    if (cell == ui.view().hovered) ui.painter.outline(row.rect, ui.theme.faint, ui.px(5), 1);
    Rect rest = row.rect.inset(ui.px(8), 0);
    rest.cut_left(ui.painter.text(rest, short_text_of(cell), ui.theme.text, Font::Mono));
    ui.painter.text(rest, remark.text, ui.colour_of(remark.tone), Font::Small, Align::Right);
  };
  if (const auto clicked = rows.draw(ui.painter, noun, rect, static_cast<int>(cells.size()),
                                     ui.px(24), -1, draw_row)) {
    ui.ask_select(cells[*clicked]);
  }
}

std::string change_of(const Frames& frames, int frame, Cell cell, const Labels& labels) {
  for (const CellChange& change : frames.changes_at(frame)) {
    if (change.cell == cell)
      return fmt::format("{} → {}", describe(change.before, labels),
                         describe(change.after, labels));
  }
  if (std::ranges::count(replay::doors_moved(frames, frame), cell) == 0)
    return "the next box of a chain";
  const Grid grid = frames.grid_at(frame);
  return TileMap(grid).is_shut(cell) ? "the door shuts" : "the door opens";
}

}  // namespace

void BoxList::draw(const Ui& ui, Rect rect) {
  const ShownFrame& shown = ui.session().shown();
  const auto on_box = [&](Cell cell) -> Remark {
    if (shown.deadlock &&
        std::binary_search(shown.deadlock->boxes.begin(), shown.deadlock->boxes.end(), cell)) {
      return {"deadlocked", Tone::Bad};
    }
    const Flags flags = shown.grid[cell];
    if (is_placed(flags)) return {"on a goal", Tone::Good};
    if ((flags & kGoal) != 0) return {"on a wrong goal", Tone::Warning};
    // The distances are those of classic pushes to a goal of any label.
    if ((shown.mechanics & ~(kSpareBoxes | kSpareGoals | kExits)) != 0) {
      return {describe(flags, shown.grid.labels)};
    }
    const int distance = ui.derived.survey(ui.bench)[shown.grid.index_of(cell)].push_distance;
    return {distance < 0 ? "" : counted(distance, "push") + " away"};
  };
  const auto on_goal = [&](Cell cell) {
    const Flags flags = shown.grid[cell];
    if (is_placed(flags)) return Remark{"filled", Tone::Good};
    if ((flags & kBox) != 0) return Remark{"wrong box", Tone::Warning};
    const std::string label(shown.grid.labels.name_of(label_of(flags, kGoal)));
    return Remark{label.empty() ? "empty" : label + ", empty"};
  };
  draw_cell_column(ui, rect.cut_left(std::floor(rect.width() * 0.58F)), box_rows_, "box",
                   shown.boxes, on_box);
  draw_cell_column(ui, rect, goal_rows_, "goal", shown.goals, on_goal);
}

void CellInspector::draw(const Ui& ui, Rect rect) {
  const Session& session = ui.session();
  const std::optional<SelectedCell>& selected = ui.bench.board.selected_cell();
  const std::optional<Cell> cell = selected ? std::optional(selected->cell) : std::nullopt;
  if (!cell || !session.shown().grid.contains(*cell)) {
    return guidance(ui.painter, rect,
                    "Click a cell in Replay or in the grid, or right-click it in Play, to list the "
                    "frames in which it changed and see a box's trail.");
  }
  const CellTimeline& timeline = ui.derived.timeline(ui.bench);
  const Flags flags = session.shown().grid[*cell];
  fact(ui.painter, rect.cut_top(ui.px(28)).inset(ui.px(16), 0),
       fmt::format("Row {}, column {}", cell->row, cell->column),
       fmt::format("{} (flags {})", ui.derived.description(ui.bench, *cell), flags & ~kAllLabels),
       ui.theme.text);
  std::vector<std::string> labels{"This cell: " + counted(timeline.frames.size(), "change")};
  if (!timeline.trail.empty())
    labels.push_back("Its box: " + counted(timeline.pushes.size(), "push"));
  Rect strip = rect.cut_top(ui.px(28)).inset(ui.px(12), ui.px(3));
  follows_box_ =
      choice(ui.painter, "subject", strip, labels, timeline.trail.empty() ? 0 : follows_box_);
  const std::vector<int>& frames = follows_box_ != 0 ? timeline.pushes : timeline.frames;
  if (frames.empty()) return guidance(ui.painter, rect, "It never changes.");
  const auto draw_row = [&](const RowList::Row& row) {
    const int frame = frames[row.index];
    Rect rest = row.rect.inset(ui.px(10), 0);
    const Colour colour = frame <= session.frame() ? ui.theme.text : ui.theme.faint;
    ui.painter.text(rest.cut_left(ui.px(76)), grouped(frame), colour, Font::Mono);
    ui.painter.text(rest,
                    follows_box_ != 0
                        ? "to " + to_string(timeline.trail[row.index + 1])
                        : change_of(session.frames(), frame, *cell, session.shown().grid.labels),
                    colour);
  };
  const int latest =
      static_cast<int>(std::ranges::upper_bound(frames, session.frame()) - frames.begin()) - 1;
  if (const auto clicked = rows_.draw(ui.painter, "frames", rect, static_cast<int>(frames.size()),
                                      ui.px(24), latest, draw_row)) {
    ui.ask_seek(frames[*clicked]);
  }
}

}  // namespace sokoscope
