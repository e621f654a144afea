#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/workbench/board/board_state.h"
#include "tools/workbench/edit/stroke.h"
#include "tools/workbench/shell/remark.h"

namespace sokoscope {

/// Editing the level on the board and its pack, while the solver judges the level. Each change is
/// one undo. It goes on only while the board has a level.
class EditActivity {
 public:
  EditActivity(BoardState& board, Library& library, Analysis& analysis, EditTools& tools,
               Shell& shell)
      : board_(board), library_(library), analysis_(analysis), tools_(tools), shell_(shell) {}

  const EditTools& tools() const { return tools_; }
  const std::optional<Region>& selection() const { return selection_; }

  /// Whether the level can be solved, in words.
  Remark verdict() const;

  void draw(const Stroke& stroke);
  void set_rules(const Ruleset& rules);

  /// The names of the labels to paint with: none, the first colours, and all that the level uses or
  /// the brush has.
  std::vector<std::string> offered_labels() const;
  void pick_label(std::string name) { tools_.label = std::move(name); }

  /// Needs a selection.
  void copy_selection();

  /// Pastes what was copied from the selection, if `text` is that, and says whether it was.
  bool paste_clip(const std::string& text);
  void paste_levels(const std::vector<Level>& levels);

  bool can_undo() const { return board_.document()->draft().can_undo(); }
  bool can_redo() const { return board_.document()->draft().can_redo(); }
  void undo() { change_pack(&Library::undo); }
  void redo() { change_pack(&Library::redo); }
  void dismiss() { selection_.reset(); }

  /// Starts the solver once lint has seen the latest change.
  void update();

  static ActionsOn<EditActivity> actions();

  /// Those that start the editor if another activity is going on.
  static ActionsOn<EditActivity, BoardState> starting_actions();

 private:
  Remark verdict_in_game() const;
  void search_in_game();
  int index() const { return board_.level()->index; }
  const Level& level() const { return library_.level(*board_.level()); }
  bool has_selection() const { return selection_.has_value(); }

  void edit(PackEdit change);

  /// Shows the level whose index `change` returns.
  void change_pack(const std::function<std::optional<int>(Library&, DocumentId)>& change);

  void replace_grid(Grid grid);
  void share_rules();
  void pick_next_label();
  void ask_for_label();
  void transform(Transform how);
  void select_all();
  void cut();
  void clear_selection();
  void crop();
  void wall_in();
  void ask_to_resize();

  bool insert_level(Level inserted);
  void add_level();
  void duplicate_level();
  void delete_level();
  void move_level(int step);
  void ask_for_texts();

  BoardState& board_;
  Library& library_;
  Analysis& analysis_;
  EditTools& tools_;
  Shell& shell_;
  std::optional<Region> selection_;
  Job solving_;
  int solved_revision_ = -1;  ///< of the session
};

}  // namespace sokoscope
