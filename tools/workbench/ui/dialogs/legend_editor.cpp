#include <fmt/format.h>

#include "core/model/mechanics/mechanic.h"
#include "core/text/display.h"
#include "tools/workbench/shell/legend_dialog.h"
#include "tools/workbench/ui/dialogs/card.h"

namespace sokoscope {
namespace {

void draw_preview(const Ui& ui, Rect rect, const LegendDialog& dialog, DialogState& state) {
  const Result<LegendPreview>& preview =
      state.preview.get({dialog.values, dialog.shown_guess}, [&] {
        ++state.previews_made;
        return preview_of(dialog);
      });
  ui.painter.fill(rect, ui.theme.sunken, ui.px(6));
  if (!preview) return guidance(ui.painter, rect, preview.error().text());
  const Grid& grid = preview->grid;
  const int unknown = grid.count(kUnknown);
  const bool is_sound = unknown == 0 && grid.count(kPlayer) == 1 &&
                        (grid.count(kBox) == grid.count(kGoal) || mechanics_of(grid) != kClassic);
  std::string tally =
      fmt::format("{}, {}, {}", counted(grid.count(kPlayer), "player"),
                  counted(grid.count(kBox), "box"), counted(grid.count(kGoal), "goal"));
  if (unknown > 0) tally += ", " + counted(unknown, "unknown cell");
  ui.painter.text(rect.cut_bottom(ui.px(30)), tally, is_sound ? ui.theme.good : ui.theme.warning,
                  Font::Text, Align::Centre);
  if (!preview->caption.empty()) {
    ui.painter.text(rect.cut_top(ui.px(30)).inset(ui.px(8), 0), preview->caption, ui.theme.text,
                    Font::Text, Align::Centre);
  }
  const Texture& picture = state.picture.get(state.previews_made, [&] {
    return ui.art.thumbnail(grid, rect.inset(ui.px(12)), static_cast<int>(ui.px(40)));
  });
  draw_marked_picture(ui, rect, picture, grid, preview->marked);
}

std::string question_of(const LegendDialog& dialog) {
  const std::string name = shortened(std::filesystem::path(dialog.name).filename().string(), 30);
  if (dialog.fitting.size() > 1) {
    return fmt::format("{} legends fit {} equally well. Choose the one that shows your level.",
                       dialog.fitting.size(), name);
  }
  if (!dialog.guesses.empty()) {
    return fmt::format("{} in {} could only be guessed. A level with a guess gets no verdict.",
                       counted(std::ssize(dialog.guesses), "value"), name);
  }
  if (dialog.fitting.size() == 1)
    return "This legend fits " + name + ". Check it against the picture.";
  return "Say what stands for each kind of cell in " + name +
         ". Put spaces between several values.";
}

/// One button for each legend that fits.
void draw_fitting_legends(const Ui& ui, Rect strip, LegendDialog& dialog) {
  std::vector<std::string> labels;
  int chosen = -1;
  for (const Legend& legend : dialog.fitting) {
    if (values_by_kind(legend) == dialog.values) chosen = static_cast<int>(labels.size());
    labels.push_back(
        fmt::format("{}{}", dialog.fitting.size() <= 3 ? "Legend " : "", labels.size() + 1));
  }
  const int now = choice(ui.painter, "fitting", strip, labels, chosen);
  if (now != chosen) fill_in(dialog, dialog.fitting[now]);
}

/// Steps through the guessed values.
void draw_guess_choice(const Ui& ui, Rect strip, LegendDialog& dialog) {
  constexpr int kMostButtons = 6;
  const int count = static_cast<int>(dialog.guesses.size());
  const int first =
      std::clamp(dialog.shown_guess - kMostButtons / 2, 0, std::max(0, count - kMostButtons));
  std::vector<std::string> labels;
  for (int index = first; index < std::min(count, first + kMostButtons); ++index) {
    labels.push_back(shortened(dialog.guesses[index].value, 5) + "?");
  }
  dialog.shown_guess =
      first + choice(ui.painter, "guess", strip, labels, dialog.shown_guess - first);
}

}  // namespace

void draw_dialog(const Ui& ui, LegendDialog& dialog, DialogState& state) {
  Rect rect = draw_card(ui, "What do the values mean?", ui.px(760),
                        ui.px(dialog.guesses.empty() ? 420 : 440));
  ui.painter.text(rect.cut_top(ui.px(34)).cut_top(ui.px(20)), question_of(dialog), ui.theme.muted);
  const Rect beside_answers = Rect(rect).cut_bottom(ui.px(32)).cut_left(ui.px(270));
  const bool is_accepted = draw_answers(ui, rect, {"Open"}).has_value();
  Rect column = rect.cut_left(ui.px(270));
  for (std::size_t kind = 0; kind < kCellKinds.size(); ++kind) {
    Rect row = column.cut_top(ui.px(38)).inset(0, ui.px(4));
    ui.art.draw_cell(ui.painter, kCellKinds[kind].flags,
                     row.cut_left(ui.px(26)).centred(ui.px(26), ui.px(26)));
    row.cut_left(ui.px(10));
    ui.painter.text(row.cut_left(ui.px(116)), describe(kCellKinds[kind].flags), ui.theme.text);
    ImGui::PushID(static_cast<int>(kind));
    text_field(ui.painter, "value", row, dialog.values[kind],
               {"as usual", std::exchange(state.takes_focus, false)});
    ImGui::PopID();
  }
  Rect kinds = column.cut_top(ui.px(36));
  kinds.cut_left(ui.painter.text(kinds, "other kinds", ui.theme.text) + ui.px(10));
  for (const KindRow& kind : kKindTable) {
    if (!(kind.flag & kBeyondClassic)) continue;
    const Rect slot = kinds.cut_left(ui.px(30)).centred(ui.px(26), ui.px(26));
    ui.art.draw_cell(ui.painter, kind.flag, slot);
    if (Painter::is_pointed_at(slot)) ui.painter.tooltip(kind.name);
  }
  text_field(ui.painter, "others", column.cut_top(ui.px(30)), dialog.values.back(),
             {"hole=5, ice=8, box:red=9"});
  rect.cut_left(ui.px(20));
  if (dialog.fitting.size() > 1)
    draw_fitting_legends(ui, rect.cut_top(ui.px(38)).inset(0, ui.px(4)), dialog);
  if (dialog.guesses.size() > 1)
    draw_guess_choice(ui, rect.cut_top(ui.px(38)).inset(0, ui.px(4)), dialog);
  draw_preview(ui, rect, dialog, state);
  if (!dialog.settings_file.empty() &&
      checkbox(ui.painter, "keep", beside_answers, "Keep it in sokoscope.toml", dialog.keeps)) {
    dialog.keeps = !dialog.keeps;
  }
  if (const Result<Legend> legend = is_accepted ? legend_of(dialog) : Error{}) {
    ui.ask_to_close_dialog();
    ui.ask([then = dialog.then, legend = *legend, keeps = dialog.keeps](Workbench&) {
      then(legend, keeps);
    });
  }
}

}  // namespace sokoscope
