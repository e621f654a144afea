#include "tools/workbench/ui/dialogs/card.h"
#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

void draw_folder_bar(const Ui& ui, Rect bar, FileDialog& dialog, DialogState& state) {
  if (icon_button(ui.painter, "up", bar.cut_left(ui.px(32)), Icon::Up, "The folder above")) {
    dialog.browse(dialog.folder.parent_path());
    state = {};
  }
  bar.cut_left(ui.px(10));
  ui.painter.text(bar, dialog.folder.string(), ui.theme.muted);
}

/// Says whether a file was chosen by a second click.
bool draw_entries(const Ui& ui, Rect rect, FileDialog& dialog, DialogState& state) {
  ui.painter.fill(rect, ui.theme.sunken, ui.px(6));
  if (dialog.entries.empty()) guidance(ui.painter, rect, "This folder is empty.");
  const int count = static_cast<int>(dialog.entries.size());
  const std::optional<int> clicked =
      state.rows.draw(ui.painter, "entries", rect.inset(0, ui.px(6)), count, ui.px(26),
                      state.selected, [&](const RowList::Row& row) {
                        const FolderEntry& entry = dialog.entries[row.index];
                        Rect rest = row.rect;
                        draw_icon(ui.painter, entry.is_folder ? Icon::Folder : Icon::File,
                                  rest.cut_left(ui.px(30)).centre(), ui.px(15),
                                  entry.is_folder ? ui.theme.accent : ui.theme.muted);
                        const bool fits = entry.is_folder || dialog.has_extension_of(entry.name);
                        ui.painter.text(rest, entry.name, fits ? ui.theme.text : ui.theme.faint);
                      });
  if (clicked && dialog.entries[*clicked].is_folder) {
    dialog.browse(dialog.folder / dialog.entries[*clicked].name);
    state = {};
    return false;
  }
  if (clicked == state.selected && dialog.name == dialog.entries[*clicked].name) return true;
  if (clicked) state.selected = *clicked;
  if (clicked || select_by_keys(state.selected, count)) {
    // A field that has the keyboard would put its old text back.
    imgui::stop_typing();
    dialog.name = dialog.entries[state.selected].name;
  }
  return false;
}

}  // namespace

void draw_dialog(const Ui& ui, FileDialog& dialog, DialogState& state) {
  Rect rect = draw_card(ui, dialog.title, ui.px(620), ui.px(440));
  std::vector<std::string> answers{dialog.purpose == FileDialog::Purpose::Save ? "Save" : "Open"};
  if (dialog.purpose == FileDialog::Purpose::OpenAny) answers.emplace_back("Open This Folder");
  std::optional<int> answer = draw_answers(ui, rect, answers);
  draw_dialog_error(ui, rect, dialog.error);
  if (!dialog.hint.empty()) {
    ui.painter.text(rect.cut_bottom(ui.px(22)).cut_bottom(ui.px(16)), dialog.hint, ui.theme.muted,
                    Font::Small);
  }
  text_field(ui.painter, "name", rect.cut_bottom(ui.px(40)).cut_bottom(ui.px(30)), dialog.name,
             {"A name, or a whole path", std::exchange(state.takes_focus, false)});
  draw_folder_bar(ui, rect.cut_top(ui.px(36)).cut_top(ui.px(28)), dialog, state);
  if (draw_entries(ui, rect, dialog, state)) answer = 0;
  if (answer == 0) ui.ask([dialog](Workbench& bench) { bench.shell.dialogs.accept(dialog); });
  if (answer == 1) {
    ui.ask_to_close_dialog();
    ui.ask([dialog](Workbench&) { dialog.then(dialog.folder); });
  }
}

}  // namespace sokoscope
