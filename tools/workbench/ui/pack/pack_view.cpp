#include "tools/workbench/ui/pack/pack_view.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text/display.h"
#include "tools/workbench/library/remarks.h"

namespace sokoscope {
namespace {

using Selecting = PackActivity::Selecting;

/// Where each column stands in a row. In a narrow panel the last columns are left out.
std::vector<Rect> column_rects(const Ui& ui, Rect row) {
  const float least_title = ui.px(110);
  float room = row.width() - least_title;
  std::size_t count = 0;
  for (const PackColumn& column : pack_columns()) {
    if (ui.px(column.width) > room) break;
    room -= ui.px(column.width);
    ++count;
  }
  std::vector<Rect> rects;
  for (const PackColumn& column : pack_columns().first(count)) {
    rects.push_back(row.cut_left(column.width > 0 ? ui.px(column.width) : least_title + room)
                        .inset(ui.px(7), 0));
  }
  return rects;
}

void draw_column_heads(const Ui& ui, const PackActivity& pack, Rect strip,
                       const std::vector<Rect>& columns) {
  for (int index = 0; index < std::ssize(columns); ++index) {
    const PackColumn& column = pack_columns()[index];
    const Rect head{columns[index].left, strip.top, columns[index].right, strip.bottom};
    const bool is_sorted = index == pack.options().column;
    ImGui::PushID(index);
    const Touch state = touch("column", head.inset(-ui.px(6), 0));
    ImGui::PopID();
    if (state.was_clicked) ui.ask_activity<PackActivity>(with(&PackActivity::sort_by, index));
    const float width = ui.painter.text(
        head, column.title, is_sorted || state.is_hovered ? ui.theme.text : ui.theme.muted,
        Font::Small, column.is_number ? Align::Right : Align::Left);
    if (!is_sorted) continue;
    const float x = column.is_number ? head.right - width - ui.px(8) : head.left + width + ui.px(8);
    const float y = head.centre().y;
    const float tip = ui.px(pack.options().is_descending ? 3 : -3);
    ui.painter.triangle({x - ui.px(4), y - tip}, {x + ui.px(4), y - tip}, {x, y + tip},
                        ui.theme.accent);
  }
}

void draw_pack_heading(const Ui& ui, const PackActivity& pack, Rect strip) {
  static const std::vector<std::string> layouts{"Table", "Thumbnails"};
  Rect right = strip.cut_right(ui.px(140)).inset(0, ui.px(2));
  const int shown = pack.options().shows_thumbnails ? 1 : 0;
  if (const int chosen = choice(ui.painter, "layout", right, layouts, shown); chosen != shown) {
    ui.ask_activity<PackActivity>(with(&PackActivity::show_thumbnails, chosen == 1));
  }
  const PackTexts& texts = pack.pack().texts();
  const Rect edit = strip.cut_right(ui.px(36));
  strip.cut_left(ui.painter.text(strip, pack.pack().title(), ui.theme.text, Font::Heading) +
                 ui.px(10));
  if (!texts.author.empty())
    strip.cut_left(ui.painter.text(strip, "by " + texts.author, ui.theme.muted) + ui.px(6));
  action_icon(ui, Rect::at({std::min(strip.left, edit.left), edit.top}, ui.px(28), edit.height()),
              ActionId::EditPackTexts, Icon::Pencil, Look::Quiet);
}

void draw_pack_filters(const Ui& ui, const PackActivity& pack, Rect strip) {
  std::vector<std::string> titles;
  for (const PackFilter& filter : pack_filters()) titles.emplace_back(filter.title);
  const int shown = pack.options().filter;
  if (const int chosen = choice(ui.painter, "filter", strip, titles, shown); chosen != shown) {
    ui.ask_activity<PackActivity>(with(&PackActivity::set_filter, chosen));
  }
}

void draw_pack_toolbar(const Ui& ui, const PackActivity& pack, Rect rect) {
  ui.painter.fill(rect, ui.theme.panel);
  Rect strip = rect.inset(ui.px(15), 0).centred(rect.width() - ui.px(30), ui.px(28));
  std::string count = counted(pack.pack().level_count(), "level");
  if (std::ssize(pack.rows()) < pack.pack().level_count())
    count = grouped(pack.rows().size()) + " of " + count;
  if (pack.selection_size() > 1) count += ", " + grouped(pack.selection_size()) + " selected";
  strip.cut_right(ui.painter.text(strip, count, ui.theme.muted, Font::Small, Align::Right) +
                  ui.px(8));
  action_icon(ui, strip.cut_left(ui.px(32)), ActionId::Undo, Icon::Undo);
  strip.cut_left(ui.px(4));
  action_icon(ui, strip.cut_left(ui.px(32)), ActionId::Redo, Icon::Redo);
  strip.cut_left(ui.px(12));
  action_button(ui, strip, ActionId::CheckPack, Look::Plain, "Check");
  action_button(ui, strip, ActionId::ReviewPack, Look::Plain, "Review");
  action_button(ui, strip, ActionId::GenerateLevels, Look::Plain, "Generate…");
  if (pack.options().is_in_pack_order()) {
    action_button(ui, strip, ActionId::SortByDifficulty,
                  pack.waits_to_sort() ? Look::Chosen : Look::Plain, "Sort");
  } else {
    action_button(ui, strip, ActionId::KeepSortedOrder, Look::Plain, "Keep Order");
  }
  action_button(ui, strip, ActionId::MoveSelectionToPack, Look::Plain, "Move to…");
  action_button(ui, strip, ActionId::DeleteSelectedLevels, Look::Plain, "Delete");
  action_button(ui, strip, ActionId::RenumberLevels, Look::Plain, "Renumber");
}

}  // namespace

void PackView::draw(const Ui& ui, Rect rect) {
  const PackActivity& pack = *ui.bench.navigator.activity<PackActivity>();
  draw_pack_toolbar(ui, pack, rect.cut_bottom(ui.px(44)));
  draw_pack_heading(ui, pack, rect.cut_top(ui.px(32)).inset(ui.px(16), ui.px(2)));
  draw_pack_filters(ui, pack, rect.cut_top(ui.px(30)).inset(ui.px(12), ui.px(4)));
  gap_.reset();
  if (pack.rows().empty())
    return guidance(ui.painter, rect, "No level of this pack matches the filter.");
  if (rect.height() >= ui.px(240))
    curve_.draw(ui, pack, rect.cut_top(ui.px(80)).inset(ui.px(16), ui.px(4)));
  pack.options().shows_thumbnails ? draw_thumbnails(ui, pack, rect) : draw_table(ui, pack, rect);
}

void PackView::draw_table(const Ui& ui, const PackActivity& pack, Rect rect) {
  const Rect heads = rect.cut_top(ui.px(26));
  const std::vector<Rect> columns =
      column_rects(ui, {rect.left + ui.px(6), rect.top, rect.right - ui.px(9), rect.bottom});
  draw_column_heads(ui, pack, heads, columns);
  const auto draw_row = [&](const RowList::Row& row) {
    const int index = pack.rows()[row.index];
    if (pack.is_selected(index)) ui.painter.fill(row.rect, ui.theme.selected, ui.px(5));
    for (std::size_t at = 0; at < columns.size(); ++at) {
      const PackColumn& column = pack_columns()[at];
      const Remark cell = column.cell(pack.facts_of(index));
      const Colour colour = column.width == 0 ? ui.theme.text : ui.colour_of(cell.tone);
      ui.painter.text({columns[at].left, row.rect.top, columns[at].right, row.rect.bottom},
                      cell.text, colour, Font::Text, column.is_number ? Align::Right : Align::Left);
    }
    take_pointer(ui, pack, row.rect, index, Axis::Horizontal);
  };
  table_rows_.follow(pack.cursor_row());
  table_rows_.draw(ui.painter, "table", rect, static_cast<int>(pack.rows().size()), ui.px(26), -1,
                   draw_row);
  finish_drag(ui, pack, rect, table_rows_);
}

void PackView::draw_thumbnails(const Ui& ui, const PackActivity& pack, Rect rect) {
  const float room = rect.width() - ui.px(15);
  const int per_row = std::max(1, static_cast<int>(room / ui.px(136)));
  if (per_row != pack.options().thumbnails_per_row) {
    ui.ask_activity<PackActivity>(with(&PackActivity::set_thumbnails_per_row, per_row));
  }
  const int count = static_cast<int>(pack.rows().size());
  const auto draw_row = [&](const RowList::Row& row) {
    Rect rest = row.rect;
    ui.painter.fill(rest, ui.theme.sunken);  // the tiles show the pointer, not their row
    for (int at = row.index * per_row; at < std::min(count, (row.index + 1) * per_row); ++at) {
      draw_tile(ui, pack, rest.cut_left(std::floor(room / per_row)), pack.rows()[at]);
    }
  };
  tile_rows_.follow(pack.cursor_row() < 0 ? -1 : pack.cursor_row() / per_row);
  tile_rows_.draw(ui.painter, "tiles", rect, (count + per_row - 1) / per_row, ui.px(152), -1,
                  draw_row);
  finish_drag(ui, pack, rect, tile_rows_);
}

void PackView::draw_tile(const Ui& ui, const PackActivity& pack, Rect tile, int index) {
  const LevelFacts facts = pack.facts_of(index);
  take_pointer(ui, pack, tile, index, Axis::Vertical);
  Rect card = tile.inset(ui.px(3));
  ui.painter.fill(card,
                  pack.is_selected(index)        ? ui.theme.selected
                  : Painter::is_pointed_at(tile) ? ui.theme.raised
                                                 : ui.theme.panel,
                  ui.px(6));
  card = card.inset(ui.px(5));
  const Grid& grid = facts.level().grid;
  Rect sizes = card.cut_bottom(ui.px(15));
  if (const std::optional<Difficulty> difficulty = facts.difficulty())
    sizes.cut_right(
        ui.painter.text(sizes, figure_text(difficulty), ui.theme.muted, Font::Small, Align::Right));
  ui.painter.text(
      sizes,
      fmt::format("{}×{} · {}", grid.width(), grid.height(), counted(grid.count(kBox), "box")),
      ui.theme.faint, Font::Small);
  Rect line = card.cut_bottom(ui.px(16));
  const Remark status = status_of(facts.place, facts.library, facts.analysis, facts.records);
  ui.painter.text(line, status.text, ui.colour_of(status.tone), Font::Small);
  ui.painter.text(card.cut_bottom(ui.px(22)),
                  fmt::format("{}  {}", index + 1, pack.pack().title_of(index)), ui.theme.text);
  thumbnails_.draw(ui, card, facts.place, ui.px(14));
}

/// `axis` is that of the line that marks a gap.
void PackView::take_pointer(const Ui& ui, const PackActivity& pack, Rect place, int index,
                            Axis axis) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && Painter::is_pointed_at(place)) {
    const Selecting how = io.KeyShift  ? Selecting::Range
                          : io.KeyCtrl ? Selecting::Toggle
                                       : Selecting::Only;
    pressed_ = index;
    // A press on a selected level may be the start of dragging them all.
    selects_on_release_ = how == Selecting::Only && pack.is_selected(index);
    if (!selects_on_release_)
      ui.ask_activity<PackActivity>(with(&PackActivity::select, index, how));
    if (selects_on_release_ && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
      opens_on_release_ = true;
  }
  if (!pressed_ || !ImGui::IsMouseHoveringRect(place.min(), place.max())) return;
  const bool is_across = axis == Axis::Horizontal;
  const bool is_after =
      is_across ? io.MousePos.y > place.centre().y : io.MousePos.x > place.centre().x;
  const Rect edge = is_across ? (is_after ? place.cut_bottom(ui.px(2)) : place.cut_top(ui.px(2)))
                              : (is_after ? place.cut_right(ui.px(2)) : place.cut_left(ui.px(2)));
  gap_ = {index + (is_after ? 1 : 0), edge};
}

void PackView::finish_drag(const Ui& ui, const PackActivity& pack, Rect viewport, RowList& rows) {
  if (!pressed_) return;
  const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
  const bool is_drag = (dragged.x != 0 || dragged.y != 0) && pack.selection_size() > 0;
  const DocumentId target = ui.requests.pointed_pack.value_or(pack.pack().id());
  const bool is_to_other = target != pack.pack().id();
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    if (!is_drag) return;
    if (gap_ && pack.options().is_in_pack_order()) ui.painter.fill(gap_->mark, ui.theme.accent);
    ui.painter.tooltip("Move " + counted(pack.selection_size(), "level") +
                       (is_to_other ? " to " + ui.bench.library.document(target).name() : ""));
    ui.requests.is_animating |= !is_to_other && rows.scroll_towards_pointer(ui.painter, viewport);
    return;
  }
  const int index = *std::exchange(pressed_, std::nullopt);
  const bool opens = std::exchange(opens_on_release_, false);
  if (is_drag && is_to_other)
    return ui.ask_activity<PackActivity>(with(&PackActivity::move_selection_to, target));
  if (is_drag && gap_)
    return ui.ask_activity<PackActivity>(with(&PackActivity::move_selection_before, gap_->before));
  if (is_drag || !selects_on_release_) return;
  ui.ask_activity<PackActivity>(with(&PackActivity::select, index, Selecting::Only));
  if (opens) ui.ask_action(ActionId::PlaySelectedLevel);
}

}  // namespace sokoscope
