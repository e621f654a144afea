#include "tools/workbench/overview/pack_activity.h"

namespace sokoscope {

ActionsOn<PackActivity> PackActivity::actions() {
  using Id = ActionId;
  using Self = PackActivity;
  const auto step = [](Id id, std::string_view label, std::string_view chord, int rows, int columns,
                       Selecting how) {
    return ActionOn<Self>{id, label,  {chord}, with(&Self::step_cursor, rows, columns, how),
                          {}, kInPack};
  };
  const auto is_sorted = [](const Self& self) { return !self.options_.is_in_pack_order(); };
  const auto shows_thumbnails = [](const Self& self) { return self.options_.shows_thumbnails; };
  const auto toggle_thumbnails = [](Self& self) {
    self.show_thumbnails(!self.options_.shows_thumbnails);
  };
  return {
      step(Id::SelectAbove, "Select the Level Above", "Up", -1, 0, Selecting::Only),
      step(Id::SelectBelow, "Select the Level Below", "Down", 1, 0, Selecting::Only),
      step(Id::SelectBefore, "Select the Level Before", "Left", 0, -1, Selecting::Only),
      step(Id::SelectAfter, "Select the Level After", "Right", 0, 1, Selecting::Only),
      step(Id::ExtendSelectionUp, "Extend the Selection Up", "Shift+Up", -1, 0, Selecting::Range),
      step(Id::ExtendSelectionDown, "Extend the Selection Down", "Shift+Down", 1, 0,
           Selecting::Range),
      {Id::SelectAllLevels, "Select All Levels", {"Ctrl+A"}, &Self::select_all, {}, kInPack},
      {Id::MoveSelectionUp,
       "Move Selected Up",
       {"Alt+Up"},
       with(&Self::nudge_selection, -1),
       &Self::can_reorder,
       kInPack},
      {Id::MoveSelectionDown,
       "Move Selected Down",
       {"Alt+Down"},
       with(&Self::nudge_selection, 1),
       &Self::can_reorder,
       kInPack},
      {Id::MoveSelectionToPack,
       "Move Selected to Pack…",
       {},
       &Self::ask_where_to_move,
       &Self::has_selection},
      {Id::DeleteSelectedLevels,
       "Delete Selected",
       {"Delete"},
       &Self::delete_selection,
       &Self::has_selection,
       kInPack},
      {Id::KeepSortedOrder, "Keep the Sorted Order", {}, &Self::keep_sorted_order, is_sorted},
      {Id::ShowThumbnails, "Thumbnails", {"T"}, toggle_thumbnails, {}, kInPack, shows_thumbnails},
  };
}

ActionsOn<PackActivity, BoardState> PackActivity::starting_actions() {
  const auto has_pack = [](const BoardState& board) {
    return board.has_level() && !board.document()->is_replay();
  };
  return {
      {ActionId::RenumberLevels, "Renumber Titles", {}, &PackActivity::renumber, has_pack},
      {ActionId::SortByDifficulty,
       "Sort by Difficulty",
       {},
       &PackActivity::sort_by_difficulty,
       has_pack},
      {ActionId::EditPackTexts,
       "Pack's Title, Author and Notes…",
       {"Shift+F2"},
       &PackActivity::ask_for_texts,
       has_pack},
  };
}

}  // namespace sokoscope
