#include <algorithm>

#include "tools/workbench/edit/edit_activity.h"

namespace sokoscope {

ActionsOn<EditActivity> EditActivity::actions() {
  using Id = ActionId;
  using Self = EditActivity;
  const auto brush = [](Id id, std::string_view label, std::string_view chord, Brush picked) {
    const auto pick = [picked](Self& editor) {
      editor.tools_.brush = picked;
      if (editor.tools_.tool == Tool::Select) editor.tools_.tool = Tool::Pencil;
    };
    const auto is_picked = [picked](const Self& editor) { return editor.tools_.brush == picked; };
    return ActionOn<Self>{id, label, {chord}, pick, {}, kInEdit, is_picked};
  };
  const auto tool = [](Id id, std::string_view label, std::string_view chord, Tool picked) {
    const auto pick = [picked](Self& editor) { editor.tools_.tool = picked; };
    const auto is_picked = [picked](const Self& editor) { return editor.tools_.tool == picked; };
    return ActionOn<Self>{id, label, {chord}, pick, {}, kInEdit, is_picked};
  };
  return {
      brush(Id::PaintWall, "Paint Wall", "1", Brush::Wall),
      brush(Id::PaintFloor, "Paint Floor", "2", Brush::Floor),
      brush(Id::PaintBox, "Paint Box", "3", Brush::Box),
      brush(Id::PaintGoal, "Paint Goal", "4", Brush::Goal),
      brush(Id::PaintPlayer, "Paint Player", "5", Brush::Player),
      brush(Id::PaintBoxOnGoal, "Paint Box on Goal", "6", Brush::BoxOnGoal),
      brush(Id::PaintPlayerOnGoal, "Paint Player on Goal", "7", Brush::PlayerOnGoal),
      brush(Id::PaintHole, "Paint Hole", "O", Brush::Hole),
      brush(Id::PaintHazard, "Paint Hazard", "X", Brush::Hazard),
      brush(Id::PaintIce, "Paint Ice", "I", Brush::Ice),
      brush(Id::PaintPlate, "Paint Plate", "B", Brush::Plate),
      brush(Id::PaintDoor, "Paint Door", "D", Brush::Door),
      brush(Id::PaintExit, "Paint Exit", "F", Brush::Exit),
      {Id::NextLabel, "Next Label", {"C"}, &Self::pick_next_label, {}, kInEdit},
      {Id::NameLabel, "Name a Label…", {}, &Self::ask_for_label, {}, kInEdit},
      brush(Id::Erase, "Erase", "8", Brush::Erase),
      tool(Id::PencilTool, "Pencil", "P", Tool::Pencil),
      tool(Id::LineTool, "Line", "L", Tool::Line),
      tool(Id::RectangleTool, "Rectangle", "R", Tool::Rectangle),
      tool(Id::SelectTool, "Select and Move", "S", Tool::Select),
      {Id::SelectAll, "Select All", {"Ctrl+A"}, &Self::select_all, {}, kInEdit},
      {Id::Cut, "Cut", {"Ctrl+X"}, &Self::cut, &Self::has_selection, kInEdit},
      {Id::ClearSelection,
       "Erase the Selection",
       {"Delete"},
       &Self::clear_selection,
       &Self::has_selection,
       kInEdit},
  };
}

ActionsOn<EditActivity, BoardState> EditActivity::starting_actions() {
  using Id = ActionId;
  using Self = EditActivity;
  const auto has_level = &BoardState::has_level;
  const auto turn = [](Transform how) { return with(&Self::transform, how); };
  const auto is_not_first = [](const BoardState& board) {
    return board.has_level() && board.level()->index > 0;
  };
  const auto is_not_last = [](const BoardState& board) {
    return board.has_level() && board.level()->index + 1 < board.document()->level_count();
  };
  const auto has_other_rules = [](const BoardState& board) {
    return board.has_level() &&
           std::ranges::any_of(board.document()->draft().entries(), [&](const DraftLevel& each) {
             return each.level->grid.rules != board.session().level().grid.rules;
           });
  };
  return {
      {Id::ShareRules, "Use These Rules for All Levels", {}, &Self::share_rules, has_other_rules},
      {Id::Resize, "Resize…", {}, &Self::ask_to_resize, has_level},
      {Id::Crop, "Crop", {}, &Self::crop, has_level},
      {Id::WallIn, "Enclose in Walls", {}, &Self::wall_in, has_level},
      {Id::RotateRight, "Rotate Right", {}, turn(Transform::RotateRight), has_level},
      {Id::RotateLeft, "Rotate Left", {}, turn(Transform::RotateLeft), has_level},
      {Id::MirrorLeftRight,
       "Mirror Left to Right",
       {},
       turn(Transform::MirrorLeftRight),
       has_level},
      {Id::MirrorUpDown, "Mirror Top to Bottom", {}, turn(Transform::MirrorUpDown), has_level},
      {Id::AddLevel, "Add Level", {"Ctrl+L"}, &Self::add_level, has_level},
      {Id::DuplicateLevel, "Duplicate Level", {"Ctrl+D"}, &Self::duplicate_level, has_level},
      {Id::DeleteLevel, "Delete Level", {}, &Self::delete_level, has_level},
      {Id::MoveLevelUp,
       "Move Level Up",
       {"Alt+Up"},
       with(&Self::move_level, -1),
       is_not_first,
       kOnBoard},
      {Id::MoveLevelDown,
       "Move Level Down",
       {"Alt+Down"},
       with(&Self::move_level, 1),
       is_not_last,
       kOnBoard},
      {Id::EditLevelTexts, "Title, Author and Notes…", {"F2"}, &Self::ask_for_texts, has_level},
  };
}

}  // namespace sokoscope
