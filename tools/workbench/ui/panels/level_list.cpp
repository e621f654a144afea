#include "tools/workbench/ui/panels/level_list.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/workbench/library/remarks.h"

namespace sokoscope {
namespace {

void draw_progress(const Ui& ui, Rect rect) {
  if (ui.mode() == Mode::Edit) {
    rect = rect.centred(rect.width(), ui.px(26));
    action_icon(ui, rect.cut_left(ui.px(30)), ActionId::AddLevel, Icon::Plus);
    rect.cut_left(ui.px(4));
    action_button(ui, rect, ActionId::DuplicateLevel, Look::Plain, "Duplicate");
    action_button(ui, rect, ActionId::DeleteLevel, Look::Plain, "Delete");
    return;
  }
  const HallOfFame& hall = ui.derived.hall(ui.bench);
  const std::string text =
      fmt::format("{} of {} solved", grouped(hall.levels_solved), grouped(hall.levels));
  rect.cut_left(ui.painter.text(rect, text, ui.theme.muted, Font::Small) + ui.px(10));
  progress_bar(ui.painter, rect, static_cast<float>(hall.levels_solved) / std::max(1, hall.levels));
}

}  // namespace

void LevelList::draw(const Ui& ui, Rect rect) {
  constexpr std::size_t kMostThumbnails = 200;
  const LevelFilter& levels = ui.bench.levels;
  draw_filter(ui, rect.cut_top(ui.px(42)).inset(ui.px(12), ui.px(6)));
  if (levels.listed().empty()) {
    return guidance(ui.painter, rect,
                    levels.text().empty()
                        ? "The levels of the packs you open are listed here."
                        : "No level matches. The filter looks at numbers, titles and rule names.");
  }
  if (ui.bench.board.level()) draw_progress(ui, rect.cut_bottom(ui.px(36)).inset(ui.px(12), 0));
  const std::tuple key(ui.bench.library.revision(), ui.art.revision(), ui.px(100));
  if (std::exchange(thumbnails_key_, key) != key || thumbnails_.size() > kMostThumbnails) {
    thumbnails_.clear();
  }
  const int selected =
      ui.bench.board.level() ? levels.row_of(*ui.bench.board.level()).value_or(-1) : -1;
  const std::optional<int> clicked = rows_.draw(
      ui.painter, "levels", rect, static_cast<int>(levels.listed().size()), ui.px(64), selected,
      [&](const RowList::Row& row) { draw_row(ui, row.rect, levels.listed()[row.index]); });
  if (clicked)
    ui.ask([id = levels.listed()[*clicked]](Workbench& bench) { bench.navigator.show_level(id); });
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
  const Rect frame = row.cut_left(ui.px(58));
  ui.painter.fill(frame, ui.theme.sunken, ui.px(4));
  if (!thumbnails_.contains(id)) {
    thumbnails_[id] =
        ui.art.thumbnail(library.level(id).grid, frame.inset(ui.px(3)), static_cast<int>(ui.px(8)));
  }
  if (const Texture& picture = thumbnails_[id]; picture.name() != 0) {
    ui.painter.image(picture, frame.centred(picture.size().x, picture.size().y));
  }
  row.cut_left(ui.px(10));
  const bool names_file = ui.bench.levels.packs().size() > 1;
  row = row.centred(row.width(), ui.px(names_file ? 52 : 38));
  ui.painter.text(row.cut_top(ui.px(19)), fmt::format("{}  {}", id.index + 1, library.title_of(id)),
                  ui.theme.text, id == ui.bench.board.level() ? Font::Bold : Font::Text);
  if (names_file) {
    ui.painter.text(row.cut_bottom(ui.px(15)), library.document(id.document).name(), ui.theme.faint,
                    Font::Small);
  }
  const Remark status = status_of(id, library, ui.bench.analysis, ui.bench.records);
  tone_mark(ui, row.cut_left(ui.px(11)), status.tone);
  row.cut_left(ui.px(5));
  ui.painter.text(row, status.text, ui.theme.muted, Font::Small);
}

}  // namespace sokoscope
