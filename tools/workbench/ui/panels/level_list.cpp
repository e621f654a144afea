#include "tools/workbench/ui/panels/level_list.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/workbench/model/navigation.h"

namespace sokoscope {
namespace {

void draw_progress(const Ui& ui, Rect rect) {
  if (ui.bench.mode == Mode::Edit) {
    rect = rect.centred(rect.width(), ui.px(26));
    action_icon(ui, rect.cut_left(ui.px(30)), "add-level", Icon::Plus);
    rect.cut_left(ui.px(4));
    action_button(ui, rect, "duplicate-level", Look::Plain, "Duplicate");
    action_button(ui, rect, "delete-level", Look::Plain, "Delete");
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
  const Library& library = ui.bench.library;
  draw_filter(ui, rect.cut_top(ui.px(42)).inset(ui.px(12), ui.px(6)));
  if (library.listed().empty()) {
    return guidance(ui.painter, rect,
                    library.filter().empty()
                        ? "The levels of the packs you open are listed here."
                        : "No level matches. The filter looks at numbers, titles and rule names.");
  }
  if (ui.bench.current) draw_progress(ui, rect.cut_bottom(ui.px(36)).inset(ui.px(12), 0));
  const std::tuple key(library.revision(), ui.art.revision(), ui.px(100));
  if (std::exchange(thumbnails_key_, key) != key || thumbnails_.size() > kMostThumbnails) {
    thumbnails_.clear();
  }
  const int selected = ui.bench.current ? library.row_of(*ui.bench.current).value_or(-1) : -1;
  const std::optional<int> clicked = rows_.draw(
      ui.painter, "levels", rect, static_cast<int>(library.listed().size()), ui.px(64), selected,
      [&](const RowList::Row& row) { draw_row(ui, row.rect, library.listed()[row.index]); });
  if (clicked)
    ui.ask([id = library.listed()[*clicked]](Workbench& bench) { show_level(bench, id); });
}

void LevelList::draw_filter(const Ui& ui, Rect rect) {
  const Library& library = ui.bench.library;
  std::string filter = library.filter();
  const int requests = ui.bench.view.filter_requests;
  if (!filter.empty() && icon_button(ui.painter, "clear", rect.cut_right(ui.px(26)), Icon::Close,
                                     "Clear the filter", Look::Quiet)) {
    ui.ask([](Workbench& bench) { bench.library.set_filter(""); });
  }
  const std::string hint = "Filter " + counted(library.files().levels().size(), "level");
  const FieldEvent event =
      text_field(ui.painter, "filter", rect, filter,
                 {hint, std::exchange(filter_requests_, requests) != requests});
  if (!event.was_changed && !event.was_entered) return;
  ui.ask([filter, event](Workbench& bench) {
    bench.library.set_filter(filter);
    if (event.was_entered && !filter.empty() && !bench.library.listed().empty()) {
      show_level(bench, bench.library.listed().front());
    }
  });
}

void LevelList::draw_row(const Ui& ui, Rect row, LevelId id) {
  const Library& library = ui.bench.library;
  row = row.inset(ui.px(6));
  const Rect frame = row.cut_left(ui.px(58));
  ui.painter.fill(frame, ui.theme.sunken, ui.px(4));
  if (!thumbnails_.contains(id)) {
    thumbnails_[id] = ui.art.thumbnail(library.files().level(id).grid, frame.inset(ui.px(3)),
                                       static_cast<int>(ui.px(8)));
  }
  if (const Texture& picture = thumbnails_[id]; picture.name() != 0) {
    ui.painter.image(picture, frame.centred(picture.size().x, picture.size().y));
  }
  row.cut_left(ui.px(10));
  const std::vector<LevelId>& all = library.files().levels();
  const bool names_file = all.front().file != all.back().file;
  row = row.centred(row.width(), ui.px(names_file ? 52 : 38));
  ui.painter.text(row.cut_top(ui.px(19)), fmt::format("{}  {}", id.index + 1, library.title_of(id)),
                  ui.theme.text, id == ui.bench.current ? Font::Bold : Font::Text);
  if (names_file) {
    ui.painter.text(row.cut_bottom(ui.px(15)), library.file(id.file).path.filename().string(),
                    ui.theme.faint, Font::Small);
  }
  const Remark standing = standing_of(ui.bench, id);
  tone_mark(ui, row.cut_left(ui.px(11)), standing.tone);
  row.cut_left(ui.px(5));
  ui.painter.text(row, standing.text, ui.theme.muted, Font::Small);
}

}  // namespace sokoscope
