#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tools/workbench/board/breakpoint_set.h"
#include "tools/workbench/board/session.h"
#include "tools/workbench/library/analysis.h"
#include "tools/workbench/shell/shell.h"

namespace sokoscope {

/// A cell whose history is being looked at.
struct SelectedCell {
  Cell cell;
  int frame = 0;  ///< in which it was selected, which tells which box is meant

  bool operator==(const SelectedCell&) const = default;
};

/// What is on the board, whichever activity is going on: the session, the level that it is of, and
/// the games that were left unfinished on other levels.
class BoardState {
 public:
  BoardState(const Library& library, Shell& shell) : library_(library), shell_(shell) {}

  const Session& session() const { return session_; }
  Session& session() { return session_; }

  /// None for a log, and for a game whose level is no longer open.
  std::optional<LevelRef> level() const;

  /// That of the level; null where there is none.
  const Document* document() const;

  /// The level's title, or the log's name.
  std::string title() const;

  bool has_level() const { return level().has_value(); }
  bool has_board() const { return !session_.shown().grid.empty(); }
  bool has_own_game() const { return !shell_.game_command.empty(); }
  bool has_frames() const { return session_.frames().last_frame() > 0; }

  /// Puts `session` on the board. The one that was there is parked, if it holds moves.
  void show(Session session, std::optional<LevelRef> level);

  /// The level on the board has moved, or is gone.
  void set_level(std::optional<LevelRef> level) { level_ = level; }

  /// Gives the session the doubts of its level, which change when its file is read again. Says
  /// whether they have changed.
  bool follow_doubts();

  /// Where a game's own program makes the moves, hands the session to it, with the level's rows as
  /// they are now.
  void follow_game();
  void follow_game_version(int version) { session_.set_game_version(version); }

  /// The games that hold moves: those parked, oldest first, then the one on the board.
  std::vector<const Session*> games() const;

  /// By Session::id; null where it is gone.
  Session* find_game(int id);

  /// The latest game that `matches`, taken off the board or out of the parked ones.
  std::optional<Session> take_game(const std::function<bool(const Session&)>& matches);
  void park(Session game) { parked_.push_back(std::move(game)); }

  const std::optional<SelectedCell>& selected_cell() const { return selected_cell_; }
  void select_cell(Cell cell);

  /// The finding whose cells are marked. The mark goes as soon as the session changes.
  const LevelFinding* marked_finding() const;
  void mark_finding(LevelFinding finding);

  void clear_selection();

  const BreakpointSet& breakpoints() const { return breakpoints_; }
  BreakpointSet& breakpoints() { return breakpoints_; }

  // These need a session with branches.
  void switch_to_branch(int branch, int frame);
  void ask_to_rename_branch(int branch);
  void ask_to_remove_branch(int branch);

  /// Asks for the name and note of a new bookmark, or of the one that is there.
  void ask_for_bookmark(int branch, int frame);
  void remove_bookmark(int branch, int frame);

  /// Those that move through the frames. None of them is possible in the editor.
  static ActionsOn<BoardState> actions();

 private:
  void change_branch(int branch, const auto& change);
  void ask_for_frame();

  const Library& library_;
  Shell& shell_;
  Session session_;
  std::optional<LevelRef> level_;
  std::vector<Session> parked_;  ///< the latest last
  std::optional<SelectedCell> selected_cell_;
  std::optional<LevelFinding> marked_finding_;
  int marked_revision_ = 0;  ///< of the session
  BreakpointSet breakpoints_{session_};
  std::pair<int, int> handed_;  ///< the session's id and the library's revision, at `follow_game`
};

/// The game of an open replay; moves alone play on the level that they belong to.
Result<Session> session_of_replay(const Library& library, DocumentId replay, const Shell& shell);

}  // namespace sokoscope
