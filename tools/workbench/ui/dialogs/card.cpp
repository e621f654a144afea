#include "tools/workbench/ui/dialogs/card.h"

#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {

Rect draw_card(const Ui& ui, std::string_view title, float width, float height) {
  const Rect window = Rect::at({0, 0}, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y);
  ui.painter.fill(window, Colour::rgb(0x05070a).faded(0.55F));
  const float padding = ui.px(20);
  const float title_height = title.empty() ? 0 : ui.px(36);
  Rect card =
      window.centred(std::min(width + 2 * padding, window.width() - padding),
                     std::min(height + title_height + 2 * padding, window.height() - padding));
  ui.painter.fill(card, ui.theme.panel, ui.px(10));
  ui.painter.outline(card, ui.theme.hovered, ui.px(10), 1);
  card = card.inset(padding);
  ui.painter.text(card.cut_top(title_height).cut_top(ui.px(24)), title, ui.theme.text,
                  Font::Heading);
  if (imgui::was_pressed(ImGuiKey_Escape)) ui.ask_to_close_dialog();
  return card;
}

void draw_close_button(const Ui& ui, Rect rect) {
  const Rect close = Rect::at({rect.right - ui.px(28), rect.top - ui.px(38)}, ui.px(28), ui.px(28));
  if (icon_button(ui.painter, "close", close, Icon::Close, "Close (Escape)", Look::Quiet) ||
      imgui::was_pressed(ImGuiKey_Enter)) {
    ui.ask_to_close_dialog();
  }
}

std::optional<int> draw_answers(const Ui& ui, Rect& rect, const std::vector<std::string>& labels,
                                bool takes_enter) {
  Rect strip = rect.cut_bottom(ui.px(44)).cut_bottom(ui.px(30));
  const auto answer = [&](int index, const std::string& label) {
    const Rect place = strip.cut_right(std::max(ui.px(80), button_width(ui.painter, label)));
    strip.cut_right(ui.px(8));
    ImGui::PushID(index);
    const bool was_clicked =
        button(ui.painter, "answer", place, label, index == 0 ? Look::Primary : Look::Plain);
    ImGui::PopID();
    return was_clicked;
  };
  std::optional<int> chosen;
  if (takes_enter && imgui::was_pressed(ImGuiKey_Enter)) chosen = 0;
  for (int index = 0; index < std::ssize(labels); ++index) {
    if (answer(index, labels[index])) chosen = index;
  }
  if (answer(-1, labels.empty() ? "Close" : "Cancel") || (labels.empty() && chosen))
    ui.ask_to_close_dialog();
  return labels.empty() ? std::nullopt : chosen;
}

float height_of_dialog_error(const Ui& ui, const std::string& error, float width) {
  return error.empty() ? 0 : ui.painter.height_of_paragraph(error, width) + ui.px(8);
}

void draw_dialog_error(const Ui& ui, Rect& rect, const std::string& error) {
  Rect place = rect.cut_bottom(height_of_dialog_error(ui, error, rect.width()));
  place.cut_top(ui.px(8));
  if (!error.empty()) ui.painter.paragraph(place, error, ui.theme.bad);
}

void draw_marked_picture(const Ui& ui, Rect rect, const Texture& picture, const Grid& grid,
                         const std::vector<Cell>& marked) {
  if (picture.name() == 0) return;
  const Rect board = rect.centred(picture.size().x, picture.size().y);
  ui.painter.image(picture, board);
  const float tile = board.width() / static_cast<float>(grid.width());
  for (const Cell cell : marked) {
    if (!grid.contains(cell)) continue;
    const float left = board.left + tile * static_cast<float>(cell.column);
    const float top = board.top + tile * static_cast<float>(cell.row);
    ui.painter.outline({left, top, left + tile, top + tile}, ui.theme.warning, ui.px(2), ui.px(2));
  }
}

bool select_by_keys(int& selected, int count) {
  const int step = static_cast<int>(imgui::was_pressed(ImGuiKey_DownArrow)) -
                   static_cast<int>(imgui::was_pressed(ImGuiKey_UpArrow));
  if (step == 0 || count == 0) return false;
  selected = std::clamp(selected + step, 0, count - 1);
  return true;
}

}  // namespace sokoscope
