#include "tools/workbench/ui/dialogs/card.h"

namespace sokoscope {
namespace {

float height_of_field(const Ui& ui, const Field& field) {
  constexpr std::array kHeights{38.F, 140.F, 30.F};
  return ui.px(kHeights[static_cast<int>(field.kind)]);
}

void draw_difference(const Ui& ui, Rect rect, const std::vector<std::string>& rows,
                     float row_height, RowList& list) {
  ui.painter.fill(rect, ui.theme.sunken);
  list.draw(ui.painter, "difference", rect, static_cast<int>(rows.size()), row_height, -1,
            [&](const RowList::Row& row) {
              const std::string& text = rows[row.index];
              const Colour colour = text[0] == '+'   ? ui.theme.good
                                    : text[0] == '-' ? ui.theme.bad
                                                     : ui.theme.muted;
              ui.painter.text(row.rect.inset(ui.px(8), 0), text, colour, Font::MonoSmall);
            });
}

}  // namespace

void draw_dialog(const Ui& ui, Question& question, DialogState& state) {
  constexpr std::size_t kMostRowsShown = 24;
  const float row_height = ui.px(18);
  const std::size_t rows = std::min(question.difference.size(), kMostRowsShown);
  const float width = ui.px(rows > 0 ? 760 : 420);
  const float text_height = ui.painter.height_of_paragraph(question.text, width);
  const float list_height = rows > 0 ? row_height * rows + ui.px(16) : 0;
  Rect rect = draw_card(ui, question.title, width, text_height + list_height + ui.px(50));
  std::vector<std::string> labels;
  labels.reserve(question.answers.size());
  for (const Question::Answer& answer : question.answers) labels.push_back(answer.label);
  if (const std::optional<int> chosen = draw_answers(ui, rect, labels)) {
    ui.ask_to_close_dialog();
    ui.ask([then = question.answers[*chosen].then](Workbench&) { then(); });
  }
  ui.painter.paragraph(rect, question.text, ui.theme.text);
  if (rows == 0) return;
  rect.cut_top(text_height);
  draw_difference(ui, rect.inset(0, ui.px(8)), question.difference, row_height, state.rows);
}

void draw_dialog(const Ui& ui, Choice& choice, DialogState& state) {
  const int count = static_cast<int>(choice.answers.size());
  Rect rect = draw_card(ui, choice.title, ui.px(380), ui.px(28) * std::min(count, 10) + ui.px(46));
  state.selected = std::max(0, state.selected);
  select_by_keys(state.selected, count);
  const bool is_accepted = draw_answers(ui, rect, {"OK"}).has_value();
  std::optional<int> chosen =
      state.rows.draw(ui.painter, "answers", rect.inset(-ui.px(6), 0), count, ui.px(28),
                      state.selected, [&](const RowList::Row& row) {
                        ui.painter.text(row.rect.inset(ui.px(10), 0),
                                        choice.answers[row.index].label, ui.theme.text);
                      });
  if (is_accepted) chosen = state.selected;
  if (!chosen) return;
  ui.ask_to_close_dialog();
  ui.ask([then = choice.answers[*chosen].then](Workbench&) { then(); });
}

void draw_dialog(const Ui& ui, Form& form, DialogState& state) {
  const float width = ui.px(480);
  float height = ui.px(44) + height_of_dialog_error(ui, form.error, width);
  float label_width = 0;
  for (const Field& field : form.fields) {
    height += height_of_field(ui, field);
    if (field.kind != Field::Kind::Switch)
      label_width = std::max(label_width, ui.painter.width_of(field.label) + ui.px(16));
  }
  Rect rect = draw_card(ui, form.title, width, height);
  bool is_in_notes = false;
  for (int index = 0; index < std::ssize(form.fields); ++index) {
    Field& field = form.fields[index];
    Rect row = rect.cut_top(height_of_field(ui, field)).inset(0, ui.px(4));
    const Rect label = row.cut_left(label_width).cut_top(ui.px(30));
    ImGui::PushID(index);
    if (field.kind == Field::Kind::Switch) {
      field.is_on ^= checkbox(ui.painter, "switch", row, field.label, field.is_on);
    } else {
      const bool is_multiline = field.kind == Field::Kind::Lines;
      ui.painter.text(label, field.label, ui.theme.muted);
      text_field(ui.painter, "field", row, field.text,
                 {field.hint, std::exchange(state.takes_focus, false), is_multiline});
      is_in_notes |= is_multiline && ImGui::IsItemActive();
    }
    ImGui::PopID();
  }
  if (draw_answers(ui, rect, {form.verb}, !is_in_notes)) {
    ui.ask([form](Workbench& bench) { bench.shell.dialogs.submit(form); });
  }
  draw_dialog_error(ui, rect, form.error);
}

}  // namespace sokoscope
