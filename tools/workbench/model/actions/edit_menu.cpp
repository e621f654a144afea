#include "core/edit/outline.h"
#include "tools/workbench/model/actions/menus.h"
#include "tools/workbench/model/clipboard.h"

namespace sokoscope {
namespace {

bool can_undo(const Workbench& workbench) {
  const Draft* const draft = current_draft(workbench);
  if (is_editing(workbench)) return draft != nullptr && draft->levels.can_undo();
  const History* const history = workbench.session.history();
  return history != nullptr ? history->can_undo() : workbench.session.frame() > 0;
}

bool can_redo(const Workbench& workbench) {
  const Draft* const draft = current_draft(workbench);
  if (is_editing(workbench)) return draft != nullptr && draft->levels.can_redo();
  const History* const history = workbench.session.history();
  return history != nullptr ? history->can_redo() : !workbench.session.is_at_end();
}

void undo(Workbench& workbench) {
  if (is_editing(workbench)) return undo_edit(workbench);
  if (workbench.mode == Mode::Replay) return seek(workbench, workbench.session.frame() - 1);
  workbench.view.problem.reset();
  workbench.session.move_cursor(&History::undo);
}

void redo(Workbench& workbench) {
  if (is_editing(workbench)) return redo_edit(workbench);
  if (workbench.mode == Mode::Replay) return seek(workbench, workbench.session.frame() + 1);
  workbench.view.problem.reset();
  workbench.session.move_cursor(&History::redo);
}

bool has_selection(const Workbench& workbench) {
  return is_editing(workbench) && workbench.editor.selection;
}

bool can_reproduce(const Workbench& workbench) {
  return has_game(workbench) || workbench.session.trace() != nullptr;
}

void cut(Workbench& workbench) {
  copy_position(workbench);
  clear_selection(workbench);
}

void select_all(Workbench& workbench) {
  workbench.editor.tool = Tool::Select;
  workbench.editor.selection = Region::of(workbench.session.level().grid);
}

void crop(Workbench& workbench) {
  const Grid& grid = workbench.session.level().grid;
  replace_grid(workbench, has_selection(workbench) ? copied(grid, *workbench.editor.selection)
                                                   : cropped(grid));
}

void wall_in(Workbench& workbench) {
  replace_grid(workbench, walled_in(workbench.session.level().grid).grid);
}

Action transform_action(std::string_view name, std::string_view label, Transform transform) {
  return {name, label, {}, with(transform_level, transform), has_level};
}

Action brush_action(std::string_view name, std::string_view label, std::string_view chord,
                    Brush brush) {
  const Command pick = [brush](Workbench& workbench) {
    workbench.editor.brush = brush;
    if (workbench.editor.tool == Tool::Select) workbench.editor.tool = Tool::Pencil;
  };
  return {name, label, {chord}, pick, is_editing, kInEdit, [brush](const Workbench& workbench) {
            return workbench.editor.brush == brush;
          }};
}

Action tool_action(std::string_view name, std::string_view label, std::string_view chord,
                   Tool tool) {
  return {name,
          label,
          {chord},
          [tool](Workbench& workbench) { workbench.editor.tool = tool; },
          is_editing,
          kInEdit,
          [tool](const Workbench& workbench) { return workbench.editor.tool == tool; }};
}

}  // namespace

Menu edit_menu() {
  return {"Edit",
          {{{"undo", "Undo", {"Ctrl+Z", "U", "Backspace", "Pad B"}, undo, can_undo},
            {"redo", "Redo", {"Ctrl+Y", "Ctrl+Shift+Z", "Pad X"}, redo, can_redo},
            {"undo-push", "Undo Push", {"Shift+U"}, undo_push, has_game, kInPlay},
            {"redo-push", "Redo Push", {"Shift+Y"}, redo_push, has_game, kInPlay}},
           {{"copy", "Copy", {"Ctrl+C"}, copy_position, has_board},
            {"copy-moves", "Copy Moves", {"Ctrl+M"}, copy_moves, has_game},
            {"copy-repro", "Copy Repro", {"Ctrl+Shift+C"}, copy_repro, can_reproduce},
            {"paste", "Paste", {"Ctrl+V"}, paste}},
           {{"select-all", "Select All", {"Ctrl+A"}, select_all, is_editing, kInEdit},
            {"cut", "Cut", {"Ctrl+X"}, cut, has_selection, kInEdit},
            {"clear", "Clear Selection", {"Delete"}, clear_selection, has_selection, kInEdit}},
           {{"resize", "Resize…", {}, ask_to_resize, has_level},
            {"crop", "Crop", {}, crop, has_level},
            {"wall-in", "Wall In", {}, wall_in, has_level},
            transform_action("rotate-right", "Rotate Right", Transform::RotateRight),
            transform_action("rotate-left", "Rotate Left", Transform::RotateLeft),
            transform_action("mirror", "Mirror Left to Right", Transform::MirrorLeftRight),
            transform_action("flip", "Mirror Top to Bottom", Transform::MirrorUpDown)}}};
}

Menu drawing_keys() {
  return {"Drawing",
          {{brush_action("paint-wall", "Paint Wall", "1", Brush::Wall),
            brush_action("paint-floor", "Paint Floor", "2", Brush::Floor),
            brush_action("paint-box", "Paint Box", "3", Brush::Box),
            brush_action("paint-goal", "Paint Goal", "4", Brush::Goal),
            brush_action("paint-player", "Paint Player", "5", Brush::Player),
            brush_action("paint-box-on-goal", "Paint Box on Goal", "6", Brush::BoxOnGoal),
            brush_action("paint-player-on-goal", "Paint Player on Goal", "7", Brush::PlayerOnGoal),
            brush_action("erase", "Erase", "8", Brush::Erase)},
           {tool_action("pencil", "Pencil", "P", Tool::Pencil),
            tool_action("line", "Line", "L", Tool::Line),
            tool_action("rectangle", "Rectangle", "R", Tool::Rectangle),
            tool_action("select", "Select and Move", "S", Tool::Select)}},
          false};
}

}  // namespace sokoscope
