#include "tools/workbench/ui/panels/breakpoint_editor.h"

#include "core/analysis/reach.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// The cells that an event of that kind can happen at: the selected one, then goals, doors and
/// other special ground, then plain floor.
std::vector<Cell> cells_for(replay::BreakKind kind, const ShownFrame& shown,
                            const std::optional<SelectedCell>& selected) {
  const Grid& grid = shown.grid;
  std::vector<Cell> cells = shown.goals;
  const bool needs_goal =
      kind == replay::BreakKind::BoxReachesGoal || kind == replay::BreakKind::BoxLeavesGoal;
  if (!needs_goal && (grid.kinds() & kUnknown)) {
    // A game's own symbols may lead anywhere.
    cells = grid.find(kFloor);
    std::erase_if(cells, [&](Cell cell) { return grid[cell] == kWall; });
  } else if (!needs_goal && !shown.players.empty()) {
    const Board board(grid);
    cells = board.cells_of(play_area(board, board.square_of(shown.players.front())));
  }
  std::ranges::stable_sort(cells, {}, [&](Cell cell) {
    if (selected && selected->cell == cell) return 0;
    return (grid[cell] & (kGoal | kBeyondClassic)) != 0 ? 1 : 2;
  });
  return cells;
}

}  // namespace

void BreakpointEditor::draw(const Ui& ui, Rect rect, int index) {
  constexpr int kMostRows = 6;
  const replay::Breakpoint& before = ui.bench.board.breakpoints().all()[index].breakpoint;
  replay::Breakpoint breakpoint = before;
  row_height_ = std::min(ui.px(34), std::floor(rect.height() / kMostRows));
  pick_event(ui, rect, breakpoint);
  if (takes_box(before.kind)) pick_box(ui, rect, breakpoint);
  if (takes_cell(before.kind)) pick_cell(ui, rect, breakpoint);
  pick_conditions(ui, rect, breakpoint);
  const std::string sentence = "Stop when " + describe(before) + ".";
  rect.cut_top(ui.px(8));
  if (ui.painter.height_of_paragraph(sentence, rect.width(), Font::Small) <= rect.height())
    ui.painter.paragraph(rect, sentence, ui.theme.muted, Font::Small);
  if (breakpoint == before) return;
  ui.ask([=](Workbench& bench) { bench.board.breakpoints().change(index, breakpoint); });
}

std::optional<int> BreakpointEditor::draw_row(const Ui& ui, Rect& rect, const char* name,
                                              const Dropdown::Menu& menu) {
  Rect row = rect.cut_top(row_height_).inset(0, ui.px(3));
  ui.painter.text(row.cut_left(ui.px(78)), name, ui.theme.muted);
  return dropdown_.draw(ui.painter, (std::string(name) + " menu").c_str(), row, menu);
}

void BreakpointEditor::pick_event(const Ui& ui, Rect& rect, replay::Breakpoint& breakpoint) {
  using enum replay::BreakKind;
  std::vector<replay::Breakpoint> events{{BoxMoves},    {BoxReachesGoal}, {BoxLeavesGoal},
                                         {PlayerMoves}, {CellChanges},    {DeadlockAppears}};
  if (const external::GameHistory* const game = ui.session().game()) {
    events.pop_back();
    for (const auto& value : game->line().values_at(game->frame()))
      events.push_back({.kind = ValueChanges, .name = value.first});
  }
  if (const trace::Trace* const trace = ui.session().trace()) {
    for (const trace::FrameValue& value : trace->values_at(ui.session().frame()))
      events.push_back({.kind = ValueChanges, .name = value.name});
  }
  const std::optional<int> picked =
      draw_row(ui, rect, "Stop when",
               {describe(replay::Breakpoint{.kind = breakpoint.kind, .name = breakpoint.name}),
                static_cast<int>(events.size()), [&](int item) { return describe(events[item]); }});
  if (!picked) return;
  breakpoint.kind = events[*picked].kind;
  breakpoint.name = events[*picked].name;
}

// In each of the menus below, item 0 sets no condition.

void BreakpointEditor::pick_box(const Ui& ui, Rect& rect, replay::Breakpoint& breakpoint) {
  const Session& session = ui.session();
  const std::vector<Cell>& boxes = session.shown().boxes;
  const auto label_of = [&](int item) {
    return item == 0 ? "any box" : "now at " + to_string(boxes[item - 1]);
  };
  const auto point = [&](int item) {
    if (item > 0) ui.requests.hovered = boxes[item - 1];
  };
  const std::optional<int> picked =
      draw_row(ui, rect, "Box",
               {breakpoint.box ? "from " + to_string(breakpoint.box->cell) : label_of(0),
                static_cast<int>(boxes.size()) + 1, label_of, point});
  if (picked) breakpoint.box.reset();
  if (picked > 0)
    breakpoint.box = replay::origin_of_box(session.frames(), session.frame(), boxes[*picked - 1]);
}

void BreakpointEditor::pick_cell(const Ui& ui, Rect& rect, replay::Breakpoint& breakpoint) {
  const ShownFrame& shown = ui.session().shown();
  const std::optional<SelectedCell>& selected = ui.bench.board.selected_cell();
  const std::vector<Cell>& cells =
      cells_.get({ui.session().revision(), breakpoint.kind, selected},
                 [&] { return cells_for(breakpoint.kind, shown, selected); });
  const auto name_of_cell = [&](std::optional<Cell> cell) -> std::string {
    if (!cell) return "anywhere";
    const Flags ground =
        shown.grid.contains(*cell) ? shown.grid[*cell] & ~(kBox | kPlayer) : kFloor;
    return to_string(*cell) + ((ground & (kGoal | kBeyondClassic)) != 0
                                   ? ": " + describe(ground, shown.grid.labels)
                                   : "");
  };
  const auto cell_of = [&](int item) {
    return item == 0 ? std::nullopt : std::optional(cells[item - 1]);
  };
  if (const std::optional<int> picked =
          draw_row(ui, rect, "Cell",
                   {name_of_cell(breakpoint.cell), static_cast<int>(cells.size()) + 1,
                    [&](int item) { return name_of_cell(cell_of(item)); },
                    [&](int item) { ui.requests.hovered = cell_of(item); }})) {
    breakpoint.cell = cell_of(*picked);
  }
}

void BreakpointEditor::pick_conditions(const Ui& ui, Rect& rect, replay::Breakpoint& breakpoint) {
  using replay::PlacedTest;
  constexpr int kRelations = 3;
  constexpr int kMostHits = 1'000;
  const int counts = static_cast<int>(ui.session().shown().goals.size()) + 1;
  const auto test_of = [&](int item) -> std::optional<PlacedTest> {
    if (item-- == 0) return std::nullopt;
    return PlacedTest{static_cast<PlacedTest::Relation>(item / counts), item % counts};
  };
  const auto name_of_test = [](std::optional<PlacedTest> test) {
    return test ? describe(*test) : "any number";
  };
  if (const auto picked = draw_row(ui, rect, "On goals",
                                   {name_of_test(breakpoint.placed), 1 + kRelations * counts,
                                    [&](int item) { return name_of_test(test_of(item)); }})) {
    breakpoint.placed = test_of(*picked);
  }

  if (breakpoint.kind != replay::BreakKind::DeadlockAppears && ui.session().game() == nullptr) {
    constexpr std::array kWords{"either way", "in a deadlock", "none found"};
    constexpr std::array<std::optional<bool>, 3> kWanted{std::nullopt, true, false};
    const auto chosen = std::ranges::find(kWanted, breakpoint.is_deadlocked) - kWanted.begin();
    if (const auto picked =
            draw_row(ui, rect, "Deadlock",
                     {kWords[chosen], kWords.size(), [&](int item) { return kWords[item]; }})) {
      breakpoint.is_deadlocked = kWanted[*picked];
    }
  }

  const auto name_of_hit = [](int item) {
    return item == 0 ? "every time" : "from hit " + grouped(item + 1) + " on";
  };
  if (const auto picked = draw_row(
          ui, rect, "Hits", {name_of_hit(breakpoint.first_hit - 1), kMostHits, name_of_hit})) {
    breakpoint.first_hit = *picked + 1;
  }
}

}  // namespace sokoscope
