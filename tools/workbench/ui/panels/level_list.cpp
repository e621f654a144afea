#include "tools/workbench/ui/panels/level_list.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/workbench/library/remarks.h"

namespace sokoscope {
namespace {

void draw_progress(const Ui& ui, Rect rect) {
  if (changes_pack(ui.mode())) {
    rect = rect.centred(rect.width(), ui.px(26));
    action_icon(ui, rect.cut_left(ui.px(30)), ActionId::AddLevel, Icon::Plus);
    rect.cut_left(ui.px(4));
    action_button(ui, rect, ActionId::DuplicateLevel, Look::Plain, "Duplicate");
    action_button(ui, rect, ActionId::DeleteLevel, Look::Plain, "Delete");
    return;
  }
  if (ui.bench.board.has_own_game()) return;  // its wins are not recorded
  const HallOfFame& hall = ui.derived.hall(ui.bench);
  const std::string text =
      fmt::format("{} of {} solved", grouped(hall.levels_solved), grouped(hall.levels));
  rect.cut_left(ui.painter.text(rect, text, ui.theme.muted, Font::Small) + ui.px(10));
  progress_bar(ui.painter, rect, static_cast<float>(hall.levels_solved) / std::max(1, hall.levels));
}

/// What a row of the list shows: a level, or the heading above it.
struct LevelListRow {
  LevelRef level;
  bool is_heading = false;
};

LevelListRow list_row_at(const LevelFilter& levels, int row) {
  // The heading of each pack stands one row further down for each heading before it.
  const std::vector<int>& starts = levels.pack_starts();
  const auto heading_row = [&](const int& start) {
    return start + static_cast<int>(&start - starts.data());
  };
  const auto after = std::ranges::upper_bound(starts, row, {}, heading_row);
  const bool is_heading = heading_row(*(after - 1)) == row;
  return {levels.listed()[row - (after - starts.begin()) + (is_heading ? 1 : 0)], is_heading};
}

int list_row_of(const LevelFilter& levels, std::optional<LevelRef> level) {
  const std::optional<int> row = level ? levels.row_of(*level) : std::nullopt;
  const std::vector<int>& starts = levels.pack_starts();
  return row ? *row + static_cast<int>(std::ranges::upper_bound(starts, *row) - starts.begin())
             : -1;
}

void draw_heading(const Ui& ui, Rect row, const Document& pack) {
  const PackSummary& summary = ui.bench.analysis.summary(pack.id());
  row = row.inset(ui.px(6), 0);
  row.cut_top(ui.px(14));
  ui.painter.fill(row.cut_bottom(ui.px(4)).cut_top(1), ui.theme.hovered);
  ui.painter.text(row.cut_top(ui.px(24)), pack.title() + (pack.has_unsaved_edits() ? " *" : ""),
                  ui.theme.text, Font::Heading);
  row = row.cut_top(ui.px(18));
  if (const int errors = summary.count(Severity::Error); errors > 0) {
    row.cut_right(
        ui.painter.text(row, counted(errors, "error"), ui.theme.bad, Font::Small, Align::Right) +
        ui.px(6));
  }
  ui.painter.text(row, counted(pack.level_count(), "level") + " in " + pack.label(), ui.theme.muted,
                  Font::Small);
}

}  // namespace

void LevelList::draw(const Ui& ui, Rect rect) {
  const LevelFilter& levels = ui.bench.levels;
  draw_filter(ui, rect.cut_top(ui.px(42)).inset(ui.px(12), ui.px(6)));
  if (levels.listed().empty()) {
    return guidance(ui.painter, rect,
                    levels.text().empty()
                        ? "The levels of the packs you open are listed here."
                        : "No level matches. The filter looks at numbers, titles and rule names.");
  }
  if (ui.bench.board.level()) draw_progress(ui, rect.cut_bottom(ui.px(36)).inset(ui.px(12), 0));
  const auto draw_any_row = [&](const RowList::Row& row) {
    const LevelListRow shown = list_row_at(levels, row.index);
    if (ImGui::IsMouseHoveringRect(row.rect.min(), row.rect.max()))
      ui.requests.pointed_pack = shown.level.document;
    shown.is_heading ? draw_heading(ui, row.rect, ui.bench.library.document(shown.level.document))
                     : draw_row(ui, row.rect, shown.level);
  };
  const int count = static_cast<int>(levels.listed().size() + levels.pack_starts().size());
  const std::optional<int> clicked =
      rows_.draw(ui.painter, "levels", rect, count, ui.px(60),
                 list_row_of(levels, ui.bench.board.level()), draw_any_row);
  if (!clicked) return;
  ui.ask([row = list_row_at(levels, *clicked)](Workbench& bench) {
    row.is_heading ? bench.navigator.show_level(row.level, Mode::Pack)
                   : bench.navigator.show_level(row.level);
  });
}

void LevelList::draw_filter(const Ui& ui, Rect rect) {
  std::string filter = ui.bench.levels.text();
  const int requests = ui.view().filter_requests;
  if (!filter.empty() && icon_button(ui.painter, "clear", rect.cut_right(ui.px(26)), Icon::Close,
                                     "Clear the filter", Look::Quiet)) {
    ui.ask([](Workbench& bench) { bench.levels.set_text(""); });
  }
  const std::string hint = "Filter " + counted(ui.bench.levels.level_count(), "level");
  const FieldEvent event =
      text_field(ui.painter, "filter", rect, filter,
                 {hint, std::exchange(filter_requests_, requests) != requests});
  if (!event.was_changed && !event.was_entered) return;
  ui.ask([filter, event](Workbench& bench) {
    bench.levels.set_text(filter);
    if (event.was_entered && !filter.empty() && !bench.levels.listed().empty()) {
      bench.navigator.show_level(bench.levels.listed().front());
    }
  });
}

void LevelList::draw_row(const Ui& ui, Rect row, LevelRef id) {
  const Library& library = ui.bench.library;
  row = row.inset(ui.px(6));
  thumbnails_.draw(ui, row.cut_left(ui.px(58)), id, ui.px(8));
  row.cut_left(ui.px(10));

  row = row.centred(row.width(), ui.px(38));
  ui.painter.text(row.cut_top(ui.px(19)), fmt::format("{}  {}", id.index + 1, library.title_of(id)),
                  ui.theme.text, id == ui.bench.board.level() ? Font::Bold : Font::Text);
  const Remark status = status_of(id, library, ui.bench.analysis, ui.bench.records);
  tone_mark(ui, row.cut_left(ui.px(11)), status.tone);
  row.cut_left(ui.px(5));
  ui.painter.text(row, status.text, ui.theme.muted, Font::Small);
}

}  // namespace sokoscope
