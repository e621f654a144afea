#include "tools/workbench/ui/panels/grid_inspector.h"

#include <fmt/format.h>

#include "core/model/own_symbol.h"
#include "core/text/display.h"
#include "tools/workbench/ui/board/marks.h"

namespace sokoscope {
namespace {

std::string cell_text(const Ui& ui, Cell cell) {
  const Grid& grid = ui.session().shown().grid;
  const Flags flags = grid[cell];
  if (is_own_symbol(flags)) return own_symbol_of(flags);
  if (ui.view().notation == CellNotation::RawFlags) return std::to_string(flags & ~kAllLabels);
  if ((flags & kUnknown) != 0) return std::string(ui.session().level().source.stray_at(cell));
  if (ui.view().notation == CellNotation::LegendValues) {
    const Legend& legend = ui.bench.navigator.legend();
    return legend.value_of(Labels(legend.labels()).adopt(flags, grid.labels).value_or(flags));
  }
  std::string text = ui.derived.tiles(ui.bench).text(cell);
  if (text.back() == ' ') text.pop_back();
  return text;
}

Colour ink_of(const Theme& theme, Flags flags) {
  if (is_own_symbol(flags)) return theme.text;
  if ((flags & kUnknown) != 0) return theme.bad;
  if ((flags & kPlayer) != 0) return theme.accent;
  if ((flags & kBox) != 0 && !is_placed(flags)) return theme.warning;
  if ((flags & (kGoal | kExit)) != 0) return theme.good;
  if ((flags & kBeyondClassic) != 0) return theme.text;
  return flags == kFloor ? theme.faint : theme.muted;
}

void draw_notations(const Ui& ui, Rect strip) {
  std::vector<std::string> labels{"Symbols", "Flags"};
  if (!ui.bench.navigator.legend().empty()) labels.emplace_back("Legend");
  const int chosen = static_cast<int>(ui.view().notation) % static_cast<int>(labels.size());
  if (const int index = choice(ui.painter, "notation", strip, labels, chosen); index != chosen) {
    ui.ask([index](Workbench& bench) {
      bench.shell.view.notation = static_cast<CellNotation>(index);
    });
  }
  if (ui.view().notation != CellNotation::RawFlags) return;
  ui.painter.text(strip, "# 1  . 2  $ 4  @ 8", ui.theme.muted, Font::MonoSmall, Align::Right);
}

void draw_facts(const Ui& ui, Rect rect) {
  constexpr std::array kDeadlocks{"box on a dead square", "boxes are stuck",
                                  "too few goals in reach", "area fenced off"};
  const ShownFrame& shown = ui.session().shown();
  const float height = rect.height() / 3;
  fact(ui.painter, rect.cut_top(height), "Player",
       shown.players.empty() ? "none" : to_string(shown.players),
       shown.players.size() == 1 || ui.bench.board.has_own_game() ? ui.theme.text : ui.theme.bad);
  std::string placed = fmt::format("{} of {}", grouped(shown.placed), grouped(shown.boxes.size()));
  const bool is_even = shown.boxes.size() == shown.goals.size();
  if (!is_even) placed += ", " + counted(shown.goals.size(), "goal");
  const bool is_classic = shown.mechanics == kClassic && !ui.bench.board.has_own_game();
  const bool only_counts = shown.goals.empty() && !is_classic;
  fact(ui.painter, rect.cut_top(height), only_counts ? "Boxes" : "Boxes on goals",
       only_counts ? grouped(shown.boxes.size()) : placed,
       is_even || !is_classic ? ui.theme.text : ui.theme.bad);
  if (const trace::Trace* const trace = ui.session().trace();
      trace != nullptr && trace->line_of(0) > 0) {
    return fact(ui.painter, rect, "Line of the log", grouped(trace->line_of(ui.session().frame())),
                ui.theme.text);
  }
  if (const external::GameHistory* const game = ui.session().game()) {
    const std::string& state = game->answer().state;
    const bool has_changed =
        game->frame() > 0 && game->line().answer_at(game->frame() - 1).state != state;
    return fact(ui.painter, rect, "State", state.empty() ? "none" : state,
                has_changed     ? ui.theme.accent
                : state.empty() ? ui.theme.muted
                                : ui.theme.text);
  }
  if (!shown.is_deadlock_tested)
    return fact(ui.painter, rect, "Deadlock", "unknown", ui.theme.muted);
  fact(ui.painter, rect, "Deadlock",
       shown.deadlock ? kDeadlocks[static_cast<int>(shown.deadlock->kind)] : "none found",
       shown.deadlock ? ui.theme.bad : ui.theme.muted);
}

}  // namespace

void GridInspector::draw(const Ui& ui, Rect rect) {
  rect = rect.inset(ui.px(16), 0);
  rect.cut_bottom(ui.px(8));
  draw_facts(ui, rect.cut_bottom(ui.px(21) * 3));
  rect.cut_bottom(ui.px(4));
  draw_notations(ui, rect.cut_bottom(ui.px(22)));
  rect.cut_bottom(ui.px(4));
  draw_cells(ui, rect);
}

void GridInspector::scroll(const Ui& ui, Rect rect, int rows, int columns) {
  const ShownFrame& shown = ui.session().shown();
  if (Painter::is_pointed_at(rect)) {
    const ImGuiIO& io = ImGui::GetIO();
    (io.KeyShift ? first_.column : first_.row) -= static_cast<int>(io.MouseWheel * 3);
    first_.column -= static_cast<int>(io.MouseWheelH * 3);
  }
  std::optional<Cell> focus = Painter::is_pointed_at(rect) ? followed_ : ui.view().hovered;
  if (!focus && !shown.players.empty()) focus = shown.players.front();
  if (std::exchange(followed_, focus) != focus && focus) {
    const auto reveal = [](int first, int wanted, int count) {
      const int margin = std::min(2, (count - 1) / 2);
      return std::min(std::max(first, wanted + margin + 1 - count), wanted - margin);
    };
    first_ = {reveal(first_.row, focus->row, rows), reveal(first_.column, focus->column, columns)};
  }
  first_ = {std::clamp(first_.row, 0, shown.grid.height() - rows),
            std::clamp(first_.column, 0, shown.grid.width() - columns)};
}

void GridInspector::draw_cells(const Ui& ui, Rect rect) {
  const ShownFrame& shown = ui.session().shown();
  const Grid& grid = shown.grid;
  const Rect gutter = rect.cut_left(ui.px(24));
  const Rect header = rect.cut_top(ui.px(20));
  const float width = std::clamp(std::floor(rect.width() / grid.width()), ui.px(16), ui.px(30));
  const float height = std::clamp(std::floor(rect.height() / grid.height()), ui.px(15), ui.px(26));
  const int rows = std::min(grid.height(), static_cast<int>(rect.height() / height));
  const int columns = std::min(grid.width(), static_cast<int>(rect.width() / width));
  if (rows < 1 || columns < 1) return;
  scroll(ui, rect, rows, columns);
  const Rect table = Rect::at(rect.min(), columns * width, rows * height);
  ui.painter.landmark("grid", table);
  const Touch state = touch("cells", table);
  const Font font = height < ui.px(19) || width < ui.px(19) ? Font::MonoSmall : Font::Mono;
  const int every = numbering_step(ui, width, grid.width());
  const auto number = [&](Rect place, int value) {
    ui.painter.text(place.inset(-ui.px(6), 0), std::to_string(value), ui.theme.muted,
                    Font::MonoSmall, Align::Centre);
  };
  for_each_cell({first_, rows, columns}, [&](Cell cell) {
    const Rect place = Rect::at({table.left + (cell.column - first_.column) * width,
                                 table.top + (cell.row - first_.row) * height},
                                width, height);
    if (cell.row == first_.row && cell.column % every == 0) {
      number({place.left, header.top, place.right, header.bottom}, cell.column);
    }
    if (cell.column == first_.column)
      number({gutter.left, place.top, gutter.right - ui.px(4), place.bottom}, cell.row);
    const bool has_changed = std::binary_search(shown.changed.begin(), shown.changed.end(), cell);
    ui.painter.fill(place.inset(1), has_changed ? ui.theme.accent.faded(0.32F) : ui.theme.sunken,
                    ui.px(2));
    ui.painter.text(place, cell_text(ui, cell), ink_of(ui.theme, grid[cell]), font, Align::Centre);
    if (cell == ui.view().hovered) ui.painter.outline(place, ui.theme.text, ui.px(3), 1);
    if (!state.is_hovered || !place.contains(ImGui::GetMousePos())) return;
    ui.requests.hovered = cell;
    if (state.was_clicked) ui.ask_select(cell);
  });
}

}  // namespace sokoscope
