#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "tools/workbench/edit/edit_activity.h"
#include "tools/workbench/library/level_filter.h"
#include "tools/workbench/overview/pack_activity.h"
#include "tools/workbench/play/play_activity.h"
#include "tools/workbench/replay/replay_activity.h"
#include "tools/workbench/reverse/reverse_play.h"
#include "tools/workbench/solve/search.h"
#include "tools/workbench/trace/open_logs.h"
#include "tools/workbench/trace/trace_activity.h"

namespace sokoscope {

/// The run of Debug a Game is shown in the place of the board. It outlasts the activity.
struct DebugActivity {
  static bool can_undo() { return false; }
  static bool can_redo() { return false; }
  static void undo() {}
  static void redo() {}
  static void dismiss() {}
};

/// In the order of Mode.
using Activity = std::variant<PlayActivity, ReplayActivity, EditActivity, PackActivity,
                              TraceActivity, DebugActivity>;

/// Decides what is on the board and which activity is going on. Every change of either ends the
/// activity, with its selection and its jobs, and starts a new one.
class Navigator {
 public:
  Navigator(Library& library, Analysis& analysis, RecordBook& records, const LevelFilter& levels,
            BoardState& board, Shell& shell);

  Mode mode() const { return static_cast<Mode>(activity_.index()); }

  /// The activity, if it is of that kind; else null.
  template <typename Kind>
  Kind* activity() {
    return std::get_if<Kind>(&activity_);
  }
  template <typename Kind>
  const Kind* activity() const {
    return std::get_if<Kind>(&activity_);
  }

  /// Of a replay or a log; else null.
  Viewer* viewer();
  const Viewer* viewer() const;

  const Search& search() const { return search_; }
  Search& search() { return search_; }

  const ReversePlay& reverse() const { return reverse_; }
  ReversePlay& reverse() { return reverse_; }

  /// What is proven of the replay in the viewer; else null.
  const replay::LosingMove* losing_move() const;

  /// A game is being played or replayed.
  bool has_game() const { return board_.session().history() != nullptr && !changes_pack(mode()); }

  /// The same, by our rules or by the game's own program.
  bool has_any_game() const { return board_.session().has_branches() && !changes_pack(mode()); }

  /// The legend that the level or log on the board was read with.
  const Legend& legend() const;

  /// The next (+1) or previous (-1) level of the list, if there is one.
  std::optional<LevelRef> level_beside(int step) const {
    return levels_.beside(board_.level(), step);
  }

  /// Any but Trace, with what is on the board. From a log, its frame becomes a level.
  void set_mode(Mode mode);

  /// The same, returning the activity. The last two need a level.
  Viewer& start_viewer();
  EditActivity& start_editor();
  PackActivity& start_pack_view();

  /// Puts a session on the board. `level` must be given for a mode that changes the pack.
  void show(Mode mode, Session session, std::optional<LevelRef> level);

  /// Shows a level with the game that was last played on it, by default in the current mode.
  void show_level(LevelRef level);
  void show_level(LevelRef level, Mode mode);

  /// The first listed level, or an empty board.
  void show_first_level();

  // These open the viewer.
  void show_replay(DocumentId replay);
  void show_stored_list(int index);
  void show_record(LevelRef level, const Record& record);
  void show_log(std::shared_ptr<LogFile> log);

  /// A log that is opened stays so while other things are on the board, until it is closed.
  const OpenLogs& logs() const { return logs_; }
  void open_log(const std::shared_ptr<LogFile>& log);
  void close_log(const LogFile& log);

  /// Opens the level, marks the cells and, for a broken list, goes to the move at fault.
  void show_finding(const LevelFinding& finding);

  /// In the viewer these are its positions, and elsewhere the session's frames.
  int position() const {
    return viewer() != nullptr ? viewer()->position() : board_.session().frame();
  }
  int last_position() const {
    return viewer() != nullptr ? viewer()->last_position() : board_.session().frames().last_frame();
  }
  void seek(int position) {
    viewer() != nullptr ? viewer()->seek(position) : board_.session().seek(position);
  }

  /// Seeks, and reports a frame that does not exist.
  void go_to_frame(int frame);

  /// Call it after the library has changed under the board, which must always match it in the
  /// editor.
  void follow_library();

  /// Changes the levels of a pack in place, in any activity, and says whether they have changed.
  bool edit_pack(DocumentId pack, PackEdit edit);

  /// Nothing has happened on the board since `edit_pack`, so Undo, Redo and Save mean the pack.
  bool has_just_edited_pack() const;

  /// Lets `seconds` pass in the activity.
  void update(double seconds);

  static ActionsOn<Navigator> actions();

 private:
  /// A run of `edit_pack` with nothing between.
  struct PackEdits {
    DocumentId pack{};
    int revision = -1;  ///< of the pack
    int session_revision = -1;
    int undos = 0;
    int redos = 0;
  };

  void note_pack_edits(DocumentId pack, int undos, int redos);
  bool can_undo() const;
  bool can_redo() const;
  void undo();
  void redo();
  void start_activity(Mode mode);
  void fill_viewer();
  void follow_game();
  void show_list_in_game(LevelRef level, const DocumentList& list);
  void show_solution(const WinningLine& line);
  void show_meeting(const ReverseGame::Meeting& meeting);
  void toggle_reverse();
  void new_pack();
  void dismiss();

  /// The next (+1) or previous (-1) frame with a fault, a bookmark, the losing move or the first
  /// difference.
  std::optional<int> mark_beside(int step) const;

  Library& library_;
  Analysis& analysis_;
  RecordBook& records_;
  const LevelFilter& levels_;
  BoardState& board_;
  Shell& shell_;
  EditTools edit_tools_;
  PackViewOptions pack_view_options_;
  OpenLogs logs_;
  std::shared_ptr<LogFile> log_;  ///< while it is on the board
  PackEdits pack_edits_;
  int game_version_ = 0;  ///< that the search was for
  ReversePlay reverse_{board_, shell_,
                       [this](const ReverseGame::Meeting& meeting) { show_meeting(meeting); }};
  Search search_;
  Activity activity_;
};

}  // namespace sokoscope
