#include "tools/workbench/ui/panels/branch_list.h"

#include "core/format/moves/saved_game.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

struct BranchRow {
  int branch = 0;
  const Bookmark* bookmark = nullptr;
};

/// Cuts rename and delete buttons off the right of `rect`.
void draw_row_buttons(const Ui& ui, Rect& rect, DeferredCommand rename, DeferredCommand remove) {
  const auto slot = [&] { return rect.cut_right(ui.px(26)).inset(0, ui.px(2)); };
  if (icon_button(ui.painter, "delete", slot(), Icon::Close, "Delete", Look::Quiet))
    ui.ask(std::move(remove));
  if (icon_button(ui.painter, "rename", slot(), Icon::Pencil, "Rename", Look::Quiet))
    ui.ask(std::move(rename));
}

void draw_bookmark(const Ui& ui, const RowList::Row& row, int branch, const Bookmark& bookmark) {
  Rect rest = row.rect.inset(ui.px(8), 0);
  const int frame = bookmark.frame;
  rest.cut_left(ui.px(18));
  draw_icon(ui.painter, Icon::Bookmark, rest.cut_left(ui.px(20)).centre(), ui.px(12),
            ui.theme.accent);
  if (row.is_hovered) {
    draw_row_buttons(
        ui, rest, [=](Workbench& bench) { bench.board.ask_for_bookmark(branch, frame); },
        [=](Workbench& bench) { bench.board.remove_bookmark(branch, frame); });
  }
  rest.cut_right(
      ui.painter.text(rest, "frame " + grouped(frame), ui.theme.muted, Font::Small, Align::Right) +
      ui.px(6));
  ui.painter.text(rest, bookmark.name.empty() ? "Bookmark" : bookmark.name, ui.theme.text);
}

void draw_branch(const Ui& ui, const RowList::Row& row, int branch) {
  const History& history = *ui.session().history();
  const Line& line = history.branches()[branch].line;
  Rect rest = row.rect.inset(ui.px(8), 0);
  tone_mark(ui, rest.cut_left(ui.px(14)),
            line.illegal()       ? Tone::Bad
            : line.ends_solved() ? Tone::Good
                                 : Tone::Plain);
  rest.cut_left(ui.px(6));
  if (row.is_hovered) {
    draw_row_buttons(
        ui, rest, [=](Workbench& bench) { bench.board.ask_to_rename_branch(branch); },
        [=](Workbench& bench) { bench.board.ask_to_remove_branch(branch); });
    if (branch != history.branch_index() &&
        button(ui.painter, "compare", rest.cut_right(ui.px(76)).inset(0, ui.px(2)), "Compare",
               Look::Quiet)) {
      ui.ask([=](Workbench& bench) { bench.navigator.start_viewer().compare_with_branch(branch); });
    }
  } else {
    const std::string counts =
        counted(line.last_frame(), "move") + ", " + counted(line.push_frames().size(), "push");
    rest.cut_right(ui.painter.text(rest, counts, ui.theme.muted, Font::Small, Align::Right) +
                   ui.px(6));
  }
  ui.painter.text(rest, title_of_branch(history, branch), ui.theme.text);
}

}  // namespace

void draw_branches(const Ui& ui, Rect rect, RowList& rows) {
  const History* const history = ui.session().history();
  if (history == nullptr || changes_pack(ui.mode())) {
    return guidance(ui.painter, rect,
                    "Play a level or open a replay to see its branches and bookmarks.");
  }
  Rect footer = rect.cut_bottom(ui.px(40)).inset(ui.px(12), ui.px(6));
  action_button(ui, footer, ActionId::AddBookmark);
  action_button(ui, footer,
                ui.comparison() != nullptr ? ActionId::StopComparing : ActionId::Compare);
  std::vector<BranchRow> items;
  int selected = 0;
  for (int branch = 0; branch < std::ssize(history->branches()); ++branch) {
    if (branch == history->branch_index()) selected = static_cast<int>(items.size());
    items.push_back({branch});
    for (const Bookmark& bookmark : history->branches()[branch].bookmarks)
      items.push_back({branch, &bookmark});
  }
  rect.cut_top(ui.px(4));
  const std::optional<int> clicked =
      rows.draw(ui.painter, "branches", rect, static_cast<int>(items.size()), ui.px(28), selected,
                [&](const RowList::Row& row) {
                  const BranchRow& item = items[row.index];
                  item.bookmark != nullptr ? draw_bookmark(ui, row, item.branch, *item.bookmark)
                                           : draw_branch(ui, row, item.branch);
                });
  if (items.size() == 1) {
    rect.cut_top(ui.px(28));
    guidance(ui.painter, rect,
             "Play from the middle of a replay to start a branch. The replay is kept.");
  }
  if (!clicked) return;
  const BranchRow& item = items[*clicked];
  ui.ask([branch = item.branch,
          frame = item.bookmark != nullptr ? item.bookmark->frame : history->frame()](
             Workbench& bench) { bench.board.switch_to_branch(branch, frame); });
}

}  // namespace sokoscope
