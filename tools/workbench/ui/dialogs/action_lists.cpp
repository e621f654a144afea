#include <fmt/format.h>

#include "tools/workbench/model/menus.h"
#include "tools/workbench/ui/dialogs/card.h"
#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

struct ListedAction {
  std::string_view menu;
  const Action* action = nullptr;
};

std::vector<ListedAction> listed_actions() {
  std::vector<ListedAction> listed;
  for (const Menu& menu : all_menus()) {
    for (const std::vector<ActionId>& group : menu.groups) {
      for (const ActionId action : group) listed.push_back({menu.title, &action_of(action)});
    }
  }
  return listed;
}

/// A heading has no keys.
struct KeyLine {
  std::string_view label;
  std::string keys;
};

std::vector<KeyLine> key_lines() {
  std::vector<ListedAction> listed = listed_actions();
  std::erase_if(listed, [](const ListedAction& one) { return one.action->chords.empty(); });
  std::stable_partition(listed.begin(), listed.end(),
                        [](const ListedAction& one) { return one.menu == "Moves"; });
  std::vector<KeyLine> lines;
  std::string_view heading;
  for (const ListedAction& one : listed) {
    if (std::exchange(heading, one.menu) != one.menu) lines.push_back({one.menu});
    std::vector<std::string_view> chords = one.action->chords;
    std::erase_if(chords, [](std::string_view chord) { return chord.starts_with("Pad "); });
    const bool are_short = chords.size() > 1 && chords[0].size() + chords[1].size() < 10;
    chords.resize(are_short ? 2 : 1);
    lines.push_back({one.action->label, fmt::format("{}", fmt::join(chords, " or "))});
  }
  lines.insert(lines.end(), {{"Mouse"},
                             {"Walk there", "click"},
                             {"Push a box", "click or drag it"},
                             {"Step through history", "wheel"},
                             {"Zoom", "Ctrl+wheel"},
                             {"Pan", "middle drag"},
                             {"Inspect or erase", "right click"},
                             {"Gamepad"},
                             {"Move or step", "pad, stick"},
                             {"Undo, redo", "B, X"},
                             {"Continue, hint", "A, Y"},
                             {"Other levels", "LB, RB"},
                             {"Restart", "Back"}});
  return lines;
}

}  // namespace

void draw_dialog(const Ui& ui, CommandPalette& palette, DialogState& state) {
  Rect rect = draw_card(ui, "", ui.px(520), ui.px(400));
  if (text_field(ui.painter, "command", rect.cut_top(ui.px(44)).cut_top(ui.px(34)), palette.query,
                 {"Type a command", std::exchange(state.takes_focus, false)})
          .was_changed) {
    state.selected = 0;
  }
  std::vector<ListedAction> listed = listed_actions();
  std::erase_if(listed, [&](const ListedAction& one) {
    return !one.action->can_run(ui.bench) ||
           !holds_words(fmt::format("{} {}", one.action->label, one.menu), palette.query);
  });
  std::stable_partition(listed.begin(), listed.end(), [&](const ListedAction& one) {
    return holds_words(one.action->label.substr(0, palette.query.size()), palette.query);
  });
  if (listed.empty()) return guidance(ui.painter, rect, "No command that can run now matches.");
  const int count = static_cast<int>(listed.size());
  state.selected = std::clamp(state.selected, 0, count - 1);
  select_by_keys(state.selected, count);
  std::optional<int> chosen =
      state.rows.draw(ui.painter, "commands", rect.inset(-ui.px(6), 0), count, ui.px(28),
                      state.selected, [&](const RowList::Row& row) {
                        const Action& action = *listed[row.index].action;
                        Rect rest = row.rect.inset(ui.px(10), 0);
                        ui.painter.text(rest.cut_left(ui.px(68)), listed[row.index].menu,
                                        ui.theme.muted, Font::Small);
                        ui.painter.text(rest, action.label, ui.theme.text);
                        if (!action.chords.empty())
                          ui.painter.text(rest, action.chords.front(), ui.theme.muted,
                                          Font::MonoSmall, Align::Right);
                      });
  if (imgui::was_pressed(ImGuiKey_Enter)) chosen = state.selected;
  if (!chosen) return;
  ui.ask_to_close_dialog();
  ui.ask_action(listed[*chosen].action->id);
}

void draw_dialog(const Ui& ui, KeyList& /*keys*/, DialogState& state) {
  const float column_width = ui.px(290);
  const float line_height = ui.px(21);
  std::vector<KeyLine> lines = key_lines();
  const int columns =
      std::clamp(static_cast<int>((ImGui::GetIO().DisplaySize.x - ui.px(60)) / column_width), 1, 4);
  const int rows = static_cast<int>(lines.size()) / columns + 2;
  for (int last = rows - 1; last < std::ssize(lines); last += rows) {
    // A heading never ends a column.
    if (lines[last].keys.empty()) lines.insert(lines.begin() + last, KeyLine{});
  }
  const Rect rect = draw_card(ui, "Keys", columns * column_width, rows * line_height);
  draw_close_button(ui, rect);
  state.rows.draw(
      ui.painter, "keys", rect.inset(-ui.px(14), 0), rows, line_height, -1,
      [&](const RowList::Row& row) {
        Rect rest = row.rect;
        for (std::size_t index = row.index; index < lines.size(); index += rows) {
          const Rect place = rest.cut_left(column_width + ui.px(4)).inset(ui.px(10), 0);
          const KeyLine& line = lines[index];
          const bool is_heading = line.keys.empty();
          ui.painter.text(place, line.label, is_heading ? ui.theme.accent : ui.theme.text,
                          is_heading ? Font::Bold : Font::Text);
          ui.painter.text(place, line.keys, ui.theme.muted, Font::MonoSmall, Align::Right);
        }
      });
}

}  // namespace sokoscope
