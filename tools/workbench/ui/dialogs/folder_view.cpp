#include <fmt/core.h>

#include "core/text/display.h"
#include "tools/app/search/search_summary.h"
#include "tools/workbench/ui/dialogs/card.h"

namespace sokoscope {
namespace {

void draw_found_files(const Ui& ui, Rect rect, FolderDialog& dialog, DialogState& state) {
  const int count = static_cast<int>(dialog.rows.size());
  if (select_by_keys(dialog.row, count)) dialog.guess = -1;
  const auto draw_row = [&](const RowList::Row& row) {
    const FolderDialog::Row& file = dialog.rows[row.index];
    Rect rest = row.rect.inset(ui.px(10), ui.px(3));
    const bool is_left_out = file.group < 0 && !file.is_failure;
    // Paths differ at their ends, so a long one loses its start.
    std::string_view path = file.path;
    const auto is_too_wide = [&] {
      return ui.painter.width_of(path) + ui.painter.width_of("…/") > rest.width();
    };
    while (is_too_wide() && path.find('/') + 1 < path.size() && path.find('/') != path.npos)
      path.remove_prefix(path.find('/') + 1);
    ui.painter.text(rest.cut_top(ui.px(19)),
                    (path.size() < file.path.size() ? "…/" : "") + std::string(path),
                    is_left_out ? ui.theme.muted : ui.theme.text);
    ui.painter.text(rest, file.remark, file.is_failure ? ui.theme.bad : ui.theme.muted,
                    Font::Small);
  };
  if (const std::optional<int> clicked =
          state.rows.draw(ui.painter, "files", rect, count, ui.px(42), dialog.row, draw_row)) {
    dialog.row = *clicked;
    dialog.guess = -1;
  }
}

/// Cuts the buttons off the bottom of `rect`.
void draw_guess_answers(const Ui& ui, Rect& rect, FolderDialog& dialog) {
  constexpr int kColumns = 4;
  const OpenGuess& guess = dialog.plan.guesses()[dialog.guess];
  std::vector<std::string> kinds{"xy", "rc"};
  if (!guess.is_about_pairs()) {
    kinds.clear();
    for (const CellKind& kind : kCellKinds) kinds.emplace_back(kind.name);
    for (const KindRow& kind : kKindTable) {
      if (kind.flag & kBeyondClassic) kinds.emplace_back(kind.name);
    }
  }
  const int count = static_cast<int>(kinds.size());
  const int rows = count / kColumns + 1;
  Rect area = rect.cut_bottom(ui.px(34) * rows);
  const float width = area.width() / kColumns;
  Rect strip;
  for (int index = 0; index < count; ++index) {
    if (index % kColumns == 0) strip = area.cut_top(ui.px(34));
    const bool is_chosen = guess.is_settled && guess.shown_as == kinds[index];
    ImGui::PushID(index);
    if (button(ui.painter, "kind", strip.cut_left(width).inset(ui.px(2)), kinds[index],
               is_chosen ? Look::Chosen : Look::Plain)) {
      dialog.answer(kinds[index]);
    }
    ImGui::PopID();
  }
  if (!guess.is_about_pairs()) {
    const Rect set = strip.cut_right(ui.px(60)).inset(ui.px(2));
    const bool was_entered = text_field(ui.painter, "other", strip.inset(ui.px(2)), dialog.typed,
                                        {"or such as box:red, goal+ice"})
                                 .was_entered;
    const bool was_set = button(ui.painter, "set", set, "Set");
    if ((was_set || was_entered) && !dialog.typed.empty()) dialog.answer(dialog.typed);
  }
  const std::string state = fmt::format(
      guess.is_settled ? fmt::runtime("{} You said {}.") : fmt::runtime("{} It is shown as {}."),
      ProjectPlan::question_of(guess), guess.shown_as);
  ui.painter.text(rect.cut_bottom(ui.px(32)), dialog.error.empty() ? state : dialog.error,
                  dialog.error.empty() ? ui.theme.text : ui.theme.bad);
}

void draw_guess_steps(const Ui& ui, Rect strip, FolderDialog& dialog) {
  const std::vector<OpenGuess>& guesses = dialog.plan.guesses();
  const int count = static_cast<int>(guesses.size());
  const auto open = std::ranges::count(guesses, false, &OpenGuess::is_settled);
  if ((count > 1 || dialog.guess < 0) &&
      button(ui.painter, "next", strip.cut_right(ui.px(110)), "Next guess")) {
    dialog.show_guess((dialog.guess + 1) % count);
  }
  const std::string place = dialog.guess < 0
                                ? ""
                                : fmt::format("Guess {} of {}, on level {}  ·  ", dialog.guess + 1,
                                              count, guesses[dialog.guess].level + 1);
  ui.painter.text(strip,
                  place + (open == 0 ? "All are settled" : fmt::format("{} to settle", open)),
                  open == 0 ? ui.theme.good : ui.theme.warning);
}

void draw_found_level(const Ui& ui, Rect rect, FolderDialog& dialog, DialogState& state) {
  if (!dialog.plan.guesses().empty())
    draw_guess_steps(ui, rect.cut_top(ui.px(36)).cut_top(ui.px(28)), dialog);
  const FolderDialog::Row& row = dialog.rows[dialog.row];
  if (dialog.guess >= 0) {
    draw_guess_answers(ui, rect, dialog);
  } else if (row.group >= 0) {
    const LevelFile& file = dialog.plan.groups()[row.group].files[row.file];
    const std::string why = file.pack->legend.empty()
                                ? ""
                                : "Read with " + shortened(legend_reasons({&file}), 400) + '.';
    const Rect place =
        rect.cut_bottom(ui.painter.height_of_paragraph(why, rect.width(), Font::Small) + ui.px(8));
    ui.painter.paragraph(place.moved(0, ui.px(8)), why, ui.theme.muted, Font::Small);
  }
  ui.painter.fill(rect, ui.theme.sunken, ui.px(6));
  const Level* level = dialog.shown_level();
  if (level == nullptr) return guidance(ui.painter, rect, row.remark);
  const Texture& picture = state.level_picture.get({dialog.row, dialog.guess, dialog.answers}, [&] {
    return ui.art.thumbnail(level->grid, rect.inset(ui.px(12)), static_cast<int>(ui.px(40)));
  });
  draw_marked_picture(
      ui, rect, picture, level->grid,
      dialog.guess < 0 ? std::vector<Cell>() : dialog.plan.guesses()[dialog.guess].cells);
}

}  // namespace

void draw_dialog(const Ui& ui, FolderDialog& dialog, DialogState& state) {
  Rect rect = draw_card(ui, "Levels in " + dialog.plan.folder().filename().string(), ui.px(860),
                        ui.px(520));
  const Rect beside_answers = Rect(rect).cut_bottom(ui.px(32)).cut_left(ui.px(320));
  const bool has_levels = !dialog.plan.groups().empty();
  const bool is_accepted =
      draw_answers(ui, rect,
                   has_levels ? std::vector<std::string>{"Open"} : std::vector<std::string>(),
                   dialog.typed.empty() || dialog.guess < 0)
          .has_value();
  if (has_levels) {
    dialog.writes ^=
        checkbox(ui.painter, "write", beside_answers, "Keep this in sokoscope.toml", dialog.writes);
  }
  draw_found_files(ui, rect.cut_left(ui.px(330)), dialog, state);
  rect.cut_left(ui.px(16));
  draw_found_level(ui, rect, dialog, state);
  if (!is_accepted) return;
  ui.ask_to_close_dialog();
  ui.ask([dialog](Workbench&) { dialog.then(dialog.plan, dialog.writes); });
}

}  // namespace sokoscope
