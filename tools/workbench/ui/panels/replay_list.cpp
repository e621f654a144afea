#include "tools/workbench/ui/panels/replay_list.h"

#include "core/text/display.h"

namespace sokoscope {
namespace {

void draw_notes(const Ui& ui, Rect& rect, const std::string& all) {
  if (all.empty()) return;
  const std::string notes = valid_utf8(all.substr(0, 1'000));
  const float height = ui.painter.height_of_paragraph(notes, rect.width() - ui.px(24), Font::Small);
  const Rect place = rect.cut_bottom(std::min(height + ui.px(20), rect.height() / 2));
  const Clip clip(place);
  ui.painter.fill(Rect(place).cut_top(1), ui.theme.line);
  ui.painter.paragraph(place.inset(ui.px(12), ui.px(10)), notes, ui.theme.muted, Font::Small);
}

void draw_replay_heading(const Ui& ui, Rect rect, const ReplayRow& row) {
  const bool has_plays = !ui.bench.playtests.current().attempts.empty();
  ActionId action = has_plays ? ActionId::ShowHeatMap : ActionId::ExportPage;
  std::string_view label = has_plays ? "Heat Map" : "Export Page…";
  if (row.kind == ReplayRow::Kind::StoredHeading) {
    action = ActionId::StoreSolution;
    label = "Store";
  }
  ui.painter.fill(rect, ui.theme.panel);  // a heading does not light up under the pointer
  Rect strip = rect.inset(ui.px(6), ui.px(4)).cut_bottom(ui.px(26));
  Rect slot = strip.cut_right(button_width(ui.painter, label));
  action_button(ui, slot, action, Look::Plain, label);
  ui.painter.text(strip.inset(ui.px(2), 0), row.title, ui.theme.text, Font::Bold);
}

/// Cuts the buttons of a row under the pointer off the right of `strip`.
void draw_list_buttons(const Ui& ui, Rect& strip, const ReplayRow& row) {
  const auto slot = [&] { return strip.cut_right(ui.px(24)); };
  const auto offer = [&](const char* id, Icon icon, std::string_view tip,
                         void (SolutionStore::*change)(int)) {
    if (!icon_button(ui.painter, id, slot(), icon, tip, Look::Quiet)) return;
    ui.ask([change, list = row.index](Workbench& same) { (same.solutions.*change)(list); });
  };
  if (row.kind == ReplayRow::Kind::StoredList) {
    offer("delete", Icon::Close, "Delete", &SolutionStore::remove);
    offer("rename", Icon::Pencil, "Rename", &SolutionStore::ask_to_rename);
    if (ui.bench.solutions.has_win()) {
      offer("replace", Icon::Restart, "Replace with the win on the board", &SolutionStore::replace);
    }
  }
  if (row.kind == ReplayRow::Kind::LosingPush || ui.bench.board.has_own_game() ||
      !button(ui.painter, "compare", strip.cut_right(button_width(ui.painter, "Compare")),
              "Compare", Look::Quiet)) {
    return;
  }
  const Workbench& bench = ui.bench;
  ui.ask([title = row.title,
          list = *list_of_row(row, bench.library, *bench.board.level(), bench.playtests)](
             Workbench& same) { same.navigator.start_viewer().compare_with_list(title, list); });
}

void draw_replay_row(const Ui& ui, const RowList::Row& place, const ReplayRow& row) {
  if (row.kind == ReplayRow::Kind::StoredHeading || row.kind == ReplayRow::Kind::PlaysHeading) {
    return draw_replay_heading(ui, place.rect, row);
  }
  Rect rest = place.rect.inset(ui.px(8), ui.px(3));
  if (row.kind == ReplayRow::Kind::Note) {
    ui.painter.fill(place.rect, ui.theme.panel);
    ui.painter.paragraph(rest, row.title, ui.theme.muted, Font::Small);
    return;
  }
  ui.painter.text(rest.cut_top(ui.px(20)), row.title, ui.theme.text);
  tone_mark(ui, rest.cut_left(ui.px(11)), row.detail.tone);
  rest.cut_left(ui.px(5));
  // Text that is shortened would get a tip, which would cover the buttons.
  Rect uncovered = rest;
  if (place.is_hovered) draw_list_buttons(ui, uncovered, row);
  const Clip clip(uncovered);
  ui.painter.text(rest, row.detail.text, ui.theme.muted, Font::Small);
}

void open_row(Workbench& bench, const ReplayRow& row) {
  const std::vector<LosingPush>& pushes = bench.playtests.current().losing_pushes;
  if (row.kind == ReplayRow::Kind::StoredList || row.kind == ReplayRow::Kind::OtherList) {
    bench.navigator.show_stored_list(row.index);
  } else if (row.kind == ReplayRow::Kind::Attempt) {
    bench.playtests.show_attempt(row.index, 0);
  } else if (row.kind == ReplayRow::Kind::LosingPush && row.index < std::ssize(pushes)) {
    bench.playtests.show_attempt(pushes[row.index].attempt, pushes[row.index].line);
  }
}

}  // namespace

void ReplayList::draw(const Ui& ui, Rect rect) {
  const Workbench& bench = ui.bench;
  if (!bench.board.level()) return guidance(ui.painter, rect, "Choose a level to see its replays.");
  const LevelRef level = *bench.board.level();
  const Playtests& playtests = bench.playtests;
  draw_notes(ui, rect, bench.library.level(level).notes);
  if (!playtests.is_up_to_date()) return;
  const std::vector<ReplayRow>& rows =
      rows_.get({playtests.revision() + bench.analysis.revision(), playtests.is_judging()},
                [&] { return replay_rows(bench.library, bench.analysis, level, playtests); });
  const int open = open_row_.get({playtests.revision(), ui.session().frames_revision()}, [&] {
    return open_replay_row(rows, bench.library, level, playtests, ui.session());
  });
  const std::optional<int> clicked =
      list_.draw(ui.painter, "lists", rect, static_cast<int>(rows.size()), ui.px(46), open,
                 [&](const RowList::Row& place) { draw_replay_row(ui, place, rows[place.index]); });
  if (clicked) ui.ask([row = rows[*clicked]](Workbench& same) { open_row(same, row); });
}

}  // namespace sokoscope
