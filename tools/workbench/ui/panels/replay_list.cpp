#include "tools/workbench/ui/panels/replay_list.h"

#include "core/text/display.h"
#include "tools/workbench/library/remarks.h"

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

}  // namespace

void ReplayList::draw(const Ui& ui, Rect rect) {
  const Workbench& bench = ui.bench;
  if (!bench.board.level()) return guidance(ui.painter, rect, "Choose a level to see its replays.");
  const Level& level = bench.library.level(*bench.board.level());
  const std::vector<DocumentList> lists = bench.library.lists_of(*bench.board.level());
  draw_notes(ui, rect, level.notes);
  if (lists.empty()) {
    return guidance(
        ui.painter, rect,
        "This level has no stored solution or saved game. Play, then save with Ctrl+S.");
  }
  const std::pair key(bench.library.revision(), bench.board.level());
  if (std::exchange(key_, key) != key) outcomes_.clear();
  const auto draw_row = [&](const RowList::Row& row) {
    const MoveList& list = *lists[row.index].list;
    const std::string file = bench.library.document(lists[row.index].document).name();
    const std::string title = list.title.empty() ? "Untitled" : list.title;
    if (!outcomes_.contains(row.index)) outcomes_[row.index] = outcome_of(level.grid, list);
    const Remark& outcome = outcomes_[row.index];
    Rect rest = row.rect.inset(ui.px(8), ui.px(5));
    Rect top = rest.cut_top(ui.px(20));
    if (row.is_hovered && button(ui.painter, "compare", top.cut_right(ui.px(76)), "Compare")) {
      ui.ask([title, list](Workbench& same) {
        same.navigator.start_viewer().compare_with_list(title, list);
      });
    }
    ui.painter.text(top, title, ui.theme.text);
    ui.painter.text(rest.cut_bottom(ui.px(16)), file, ui.theme.faint, Font::Small);
    tone_mark(ui, rest.cut_left(ui.px(11)), outcome.tone);
    rest.cut_left(ui.px(5));
    ui.painter.text(rest, outcome.text, ui.theme.muted, Font::Small);
  };
  rect.cut_top(ui.px(4));
  if (const auto clicked = rows_.draw(ui.painter, "lists", rect, static_cast<int>(lists.size()),
                                      ui.px(64), -1, draw_row)) {
    ui.ask([index = *clicked](Workbench& same) { same.navigator.show_stored_list(index); });
  }
}

}  // namespace sokoscope
