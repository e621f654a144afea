#pragma once

#include <map>

#include "tools/workbench/shell/legend_dialog.h"
#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// What a dialog remembers between frames, beside its own copy of the model's.
struct DialogState {
  bool takes_focus = true;
  int selected = -1;
  RowList rows;
  Memo<std::pair<LegendDialog::Values, int>, Result<LegendPreview>> preview;
  int previews_made = 0;
  Memo<int, Texture> picture;
  Memo<std::array<int, 3>, Texture> level_picture;
  Memo<std::vector<Flags>, Grid> level;
  std::array<Memo<Screenshot, Texture>, 2> screenshots;
  std::array<Memo<std::array<int, 3>, Texture>, 2> sides;
  std::map<int, Texture> offers;  ///< by Generator::Offer::id
};

/// Draws a dialog's card and title in the middle of the window, and returns the room inside.
Rect draw_card(const Ui& ui, std::string_view title, float width, float height);

/// In the corner of a card whose room is `rect`.
void draw_close_button(const Ui& ui, Rect rect);

/// Cuts the buttons off the bottom of `rect`, with Cancel. Returns the one that was clicked; Enter
/// counts for the first, if `takes_enter`.
std::optional<int> draw_answers(const Ui& ui, Rect& rect, const std::vector<std::string>& labels,
                                bool takes_enter = true);

/// Cuts an error, if there is one, off the bottom of `rect`.
void draw_dialog_error(const Ui& ui, Rect& rect, const std::string& error);
float height_of_dialog_error(const Ui& ui, const std::string& error, float width);

/// Draws a picture of `grid` in the middle of `rect`, with a frame around each of `marked`.
void draw_marked_picture(const Ui& ui, Rect rect, const Texture& picture, const Grid& grid,
                         const std::vector<Cell>& marked);

/// Moves `selected` by the up and down keys, and says whether it moved.
bool select_by_keys(int& selected, int count);

void draw_dialog(const Ui& ui, Question& question, DialogState& state);
void draw_dialog(const Ui& ui, Choice& choice, DialogState& state);
void draw_dialog(const Ui& ui, Form& form, DialogState& state);
void draw_dialog(const Ui& ui, FileDialog& dialog, DialogState& state);
void draw_dialog(const Ui& ui, LegendDialog& dialog, DialogState& state);
void draw_dialog(const Ui& ui, FolderDialog& dialog, DialogState& state);
void draw_dialog(const Ui& ui, PictureDialog& dialog, DialogState& state);
void draw_dialog(const Ui& ui, FaultPictures& dialog, DialogState& state);
void draw_dialog(const Ui& ui, GenerateDialog& dialog, DialogState& state);
void draw_dialog(const Ui& ui, SideBySideDialog& dialog, DialogState& state);
void draw_dialog(const Ui& ui, CommandPalette& palette, DialogState& state);
void draw_dialog(const Ui& ui, ManualDialog& manual, DialogState& state);
void draw_dialog(const Ui& ui, KeyList& keys, DialogState& state);

}  // namespace sokoscope
