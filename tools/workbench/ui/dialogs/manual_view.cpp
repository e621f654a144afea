#include <algorithm>
#include <cmath>

#include "tools/workbench/help/manual.h"
#include "tools/workbench/ui/dialogs/card.h"
#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

/// Draws a block at the top of `rect` if it is in `view`, and returns its height.
float draw_manual_block(const Ui& ui, Rect rect, Rect view, const ManualBlock& block) {
  using Kind = ManualBlock::Kind;
  const Font font = block.kind == Kind::Heading ? Font::Heading
                    : block.kind == Kind::Code  ? Font::MonoSmall
                                                : Font::Text;
  const float above = ui.px(block.kind == Kind::Heading    ? 16
                            : block.kind == Kind::TableRow ? 4
                                                           : 9);
  rect.top += above;
  Rect first;
  if (block.kind == Kind::TableRow)
    first = rect.cut_left(std::floor(rect.width() / 3)).inset(ui.px(8), 0);
  if (block.kind == Kind::Code) rect.cut_left(ui.px(16));
  float height = ui.painter.height_of_paragraph(block.text, rect.width(), font);
  if (!block.first_cell.empty())
    height = std::max(height, ui.painter.height_of_paragraph(block.first_cell, first.width()));
  if (rect.top < view.bottom && rect.top + height > view.top) {
    rect.bottom = first.bottom = rect.top + height;
    if (!block.first_cell.empty()) ui.painter.paragraph(first, block.first_cell, ui.theme.accent);
    ui.painter.paragraph(rect, block.text,
                         block.kind == Kind::Code ? ui.theme.muted : ui.theme.text, font);
  }
  return above + height;
}

}  // namespace

void draw_dialog(const Ui& ui, ManualDialog& manual, DialogState& state) {
  const std::vector<ManualPage>& pages = manual_pages();
  Rect rect = draw_card(ui, "Manual", ui.px(940), ui.px(760));
  draw_close_button(ui, rect);
  const int count = static_cast<int>(pages.size());
  const int before = manual.page;
  select_by_keys(manual.page, count);
  const auto draw_title = [&](const RowList::Row& row) {
    ui.painter.text(row.rect.inset(ui.px(8), 0), pages[row.index].title, ui.theme.text);
  };
  manual.page = state.rows
                    .draw(ui.painter, "pages", rect.cut_left(ui.px(220)), count, ui.px(28),
                          manual.page, draw_title)
                    .value_or(manual.page);
  if (manual.page != before) manual.scroll = 0;

  const Clip clip(rect);
  const Rect track = rect.cut_right(ui.px(4));
  const Rect view = rect.inset(ui.px(16), 0);
  float height = 0;
  for (const ManualBlock& block : pages[manual.page].blocks) {
    height += draw_manual_block(ui, view.moved(0, height - manual.scroll), view, block);
  }
  const float hidden = std::max(0.F, height - view.height());
  const int paging = static_cast<int>(imgui::was_pressed(ImGuiKey_PageDown)) -
                     static_cast<int>(imgui::was_pressed(ImGuiKey_PageUp));
  const float turn = Painter::is_pointed_at(view) ? ImGui::GetIO().MouseWheel : 0;
  manual.scroll = std::round(
      std::clamp(manual.scroll + paging * view.height() * 0.9F - turn * ui.px(72), 0.F, hidden));
  if (hidden == 0) return;
  const float thumb = view.height() * view.height() / height;
  ui.painter.fill(
      Rect::at({track.left, track.top + (view.height() - thumb) * manual.scroll / hidden},
               track.width(), thumb),
      ui.theme.hovered, ui.px(2));
}

}  // namespace sokoscope
