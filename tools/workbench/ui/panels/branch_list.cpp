#include "tools/workbench/ui/panels/branch_list.h"

#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// Deeper forks are not indented further.
constexpr int kMostIndents = 6;

/// A branch, or one of its bookmarks.
struct BranchRow {
  replay::BranchNode node;
  const Bookmark* bookmark = nullptr;
  std::bitset<kMostIndents + 1> lines_below;  ///< by depth: a line leaves it for a later fork

  int indent() const { return std::min(kMostIndents, node.depth + (bookmark != nullptr ? 1 : 0)); }
};

std::vector<BranchRow> branch_rows(const Session& session,
                                   const std::vector<replay::BranchNode>& tree) {
  std::vector<BranchRow> rows;
  for (const replay::BranchNode& node : tree) {
    rows.push_back({node});
    for (const Bookmark& bookmark : session.branch(node.branch).bookmarks)
      rows.push_back({node, &bookmark});
  }
  std::bitset<kMostIndents + 1> open;
  for (std::size_t index = rows.size(); index-- > 0;) {
    auto& row = rows[index];
    row.lines_below = open;
    if (row.bookmark != nullptr) continue;
    open.reset(row.indent());
    if (row.indent() > 0) open.set(row.indent() - 1);
  }
  return rows;
}

/// Cuts the lines of the tree off the left of `rect`, and returns the place of the row's own mark.
Rect draw_tree_lines(const Ui& ui, Rect& rect, const BranchRow& row) {
  const float step = ui.px(18);
  const float middle = rect.top + ui.px(13);
  const float thickness = ui.px(1.4F);
  const auto x_of = [&, left = rect.left](int depth) {
    return left + depth * step + std::floor(step / 2);
  };
  const auto upright = [&](int depth, float top, float bottom) {
    ui.painter.fill({x_of(depth), top, x_of(depth) + thickness, bottom}, ui.theme.faint);
  };
  const int own = row.indent();
  for (int depth = 0; depth <= own; ++depth) {
    if (row.lines_below[depth])
      upright(depth, depth == own ? middle + ui.px(9) : rect.top, rect.bottom);
  }
  if (row.bookmark == nullptr && own > 0) {
    upright(own - 1, rect.top, middle);
    ui.painter.fill({x_of(own - 1), middle, x_of(own) - ui.px(8), middle + thickness},
                    ui.theme.faint);
  }
  rect.cut_left(own * step);
  const Rect mark = rect.cut_left(step).cut_top(ui.px(26));
  rect.cut_left(ui.px(5));
  return mark;
}

/// Cuts rename and delete buttons off the right of `rect`.
void draw_row_buttons(const Ui& ui, Rect& rect, DeferredCommand rename, DeferredCommand remove) {
  const auto slot = [&] { return rect.cut_right(ui.px(26)); };
  if (icon_button(ui.painter, "delete", slot(), Icon::Close, "Delete", Look::Quiet))
    ui.ask(std::move(remove));
  if (icon_button(ui.painter, "rename", slot(), Icon::Pencil, "Rename", Look::Quiet))
    ui.ask(std::move(rename));
}

void draw_bookmark(const Ui& ui, Rect title, Rect details, const BranchRow& row, bool is_hovered) {
  const Bookmark& bookmark = *row.bookmark;
  const int branch = row.node.branch;
  const int frame = bookmark.frame;
  if (is_hovered) {
    draw_row_buttons(
        ui, title, [=](Workbench& bench) { bench.board.ask_for_bookmark(branch, frame); },
        [=](Workbench& bench) { bench.board.remove_bookmark(branch, frame); });
  }
  ui.painter.text(title, bookmark.name.empty() ? "Bookmark" : bookmark.name, ui.theme.text);
  ui.painter.text(details,
                  "frame " + grouped(frame) +
                      (bookmark.note.empty() ? "" : "  ·  " + replaced(bookmark.note, "\n", " ")),
                  ui.theme.muted, Font::Small);
}

void draw_branch(const Ui& ui, Rect title, Rect details, const replay::BranchNode& node,
                 bool is_hovered) {
  const int branch = node.branch;
  const BranchView view = ui.session().branch(branch);
  const Frames& line = view.frames;
  if (is_hovered) {
    draw_row_buttons(
        ui, title, [=](Workbench& bench) { bench.board.ask_to_rename_branch(branch); },
        [=](Workbench& bench) { bench.board.ask_to_remove_branch(branch); });
    if (branch != ui.session().branch_index() &&
        button(ui.painter, "compare", title.cut_right(ui.px(76)), "Compare", Look::Quiet)) {
      ui.ask([=](Workbench& bench) { bench.navigator.start_viewer().compare_with_branch(branch); });
    }
  }
  ui.painter.text(title, view.title, ui.theme.text);
  if (node.parent >= 0) {
    const std::string fork =
        node.fork == 0 ? "from the start" : "forks after move " + grouped(node.fork);
    const Rect link =
        details.cut_left(ui.painter.text(details, fork, ui.theme.accent, Font::Small));
    details.cut_left(ui.px(10));
    const Touch state = touch("fork", link);
    if (state.is_hovered) ui.painter.tooltip("Go to the fork");
    if (state.was_clicked)
      ui.ask([node](Workbench& bench) { bench.board.switch_to_branch(node.branch, node.fork); });
  }
  ui.painter.text(
      details,
      counted(line.last_frame(), "move") + ", " + counted(line.push_frames().size(), "push"),
      ui.theme.muted, Font::Small);
}

void draw_branch_row(const Ui& ui, const RowList::Row& place, const BranchRow& row) {
  Rect rest = place.rect.inset(ui.px(6), 0);
  const Rect mark = draw_tree_lines(ui, rest, row);
  rest.cut_top(ui.px(2));
  const Rect title = rest.cut_top(ui.px(22));
  const Rect details = rest.cut_top(ui.px(15));
  if (row.bookmark != nullptr) {
    draw_icon(ui.painter, Icon::Bookmark, mark.centre(), ui.px(12), ui.theme.accent);
    return draw_bookmark(ui, title, details, row, place.is_hovered);
  }
  const BranchView view = ui.session().branch(row.node.branch);
  tone_mark(ui, mark, view.is_broken ? Tone::Bad : view.is_won ? Tone::Good : Tone::Plain);
  draw_branch(ui, title, details, row.node, place.is_hovered);
}

}  // namespace

void draw_branches(const Ui& ui, Rect rect, RowList& rows) {
  const Session& session = ui.session();
  if (!session.has_branches() || changes_pack(ui.mode())) {
    return guidance(ui.painter, rect,
                    "Play a level or open a replay to see its branches and bookmarks.");
  }
  Rect footer = rect.cut_bottom(ui.px(40)).inset(ui.px(12), ui.px(6));
  action_button(ui, footer, ActionId::AddBookmark);
  action_button(ui, footer,
                ui.comparison() != nullptr ? ActionId::StopComparing : ActionId::Compare);
  const std::vector<BranchRow> items = branch_rows(session, ui.derived.branch_tree(ui.bench));
  const auto current = std::ranges::find(items, session.branch_index(),
                                         [](const BranchRow& item) { return item.node.branch; });
  const float row_height = ui.px(43);
  rect.cut_top(ui.px(4));
  const std::optional<int> clicked =
      rows.draw(ui.painter, "branches", rect, static_cast<int>(items.size()), row_height,
                static_cast<int>(current - items.begin()),
                [&](const RowList::Row& row) { draw_branch_row(ui, row, items[row.index]); });
  if (items.size() == 1) {
    rect.cut_top(row_height);
    guidance(ui.painter, rect,
             "Play from the middle of a replay to start a branch. The replay is kept.");
  }
  if (!clicked) return;
  const BranchRow& item = items[*clicked];
  ui.ask([branch = item.node.branch,
          frame = item.bookmark != nullptr ? item.bookmark->frame : session.frame()](
             Workbench& bench) { bench.board.switch_to_branch(branch, frame); });
}

}  // namespace sokoscope
