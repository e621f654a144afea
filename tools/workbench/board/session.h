#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "core/analysis/deadlock.h"
#include "core/external/game_history.h"
#include "core/model/history.h"
#include "core/model/level.h"
#include "core/replay/deadlock_watch.h"
#include "core/trace/trace.h"
#include "tools/app/store/play_timer.h"

namespace sokoscope {

/// What the panels show of one frame.
struct ShownFrame {
  Grid grid;
  std::vector<Cell> changed;  ///< since the frame before
  std::vector<Cell> players;
  std::vector<Cell> boxes;
  std::vector<Cell> goals;
  int placed = 0;  ///< boxes on goals of their label
  Mechanics mechanics = kClassic;
  std::optional<Deadlock> deadlock;
  bool is_deadlock_tested = false;  ///< not in a level that is in doubt, or that cannot be played
};

/// One branch, whoever makes its moves.
struct BranchView {
  std::string title;
  const Frames& frames;
  std::span<const Bookmark> bookmarks;
  bool is_broken = false;  ///< it has a move that is illegal, or at which the game failed
  bool is_won = false;
};

/// What is on the board, with a cursor in its frames: a game by our rules or by its own, the log of
/// somebody else's game, or the one frame of a level that cannot be played.
class Session {
 public:
  /// A new game. The level's stored lists are left out.
  explicit Session(Level level = {});
  Session(Level level, History history);
  Session(Level level, external::GameHistory game);
  explicit Session(std::shared_ptr<const trace::Trace> trace);

  /// Tells it from every other session.
  int id() const { return id_; }

  const Level& level() const { return level_; }
  const History* history() const { return history_ ? &*history_ : nullptr; }

  /// In the place of the history, where a game's own program makes the moves.
  const external::GameHistory* game() const { return game_ ? &*game_ : nullptr; }

  const trace::Trace* trace() const { return trace_.get(); }
  const Frames& frames() const;
  int frame() const { return history_ ? history_->frame() : game_ ? game_->frame() : trace_frame_; }
  bool is_at_end() const { return frame() == frames().last_frame(); }

  /// Of the current branch; null where the frame has none.
  const Bookmark* bookmark_at(int frame) const;

  /// The frames as they are now, for background work.
  std::shared_ptr<const Frames> frames_snapshot() const;

  /// Worked out once a frame.
  const ShownFrame& shown() const;

  /// Neither number is ever used twice, by any session, so either can key a cache. The first
  /// changes with everything, the second only with the frames.
  int revision() const { return revision_; }
  int frames_revision() const { return frames_revision_; }

  void seek(int frame);
  void set_texts(const Level& level);

  /// A game is found again by its grid alone, so it takes these from the level that it is shown on.
  void set_doubts(const std::vector<Doubt>& doubts);

  /// Either a history or a game. The next six need one.
  bool has_branches() const { return history_ || game_; }
  int branch_index() const { return game_ ? game_->branch_index() : history_->branch_index(); }
  int branch_count() const;
  BranchView branch(int index) const;
  bool is_won() const { return game_ ? game_->answer().is_won() : history_->is_solved(); }

  /// The level with the branches as its lists.
  Level level_with_moves(CursorMark mark) const;

  /// `change` takes either kind of history.
  void edit_branches(const auto& change) {
    if (!game_) return change_branches(change);
    move_in_game(change);
    is_changed_ = true;
  }

  /// From now on the game makes the moves, on these rows. It is asked anew whenever they or its
  /// version differ.
  void hand_to_game(external::LevelText text);
  void set_game_version(int version);

  /// These need a game; see GameHistory.
  void move_in_game(const std::function<void(external::GameHistory&)>& change);
  void show_game_branch(std::string name, external::GameMoves moves, int frame);
  void type(std::string move);
  void take_typed(external::GameLine played);
  void take_answers(int branch, external::GameLine line);

  /// These need a history.
  StepResult play(Direction direction);
  void move_cursor(const std::function<void(History&)>& change);
  void change_branches(const std::function<void(History&)>& change);

  /// Switches to a branch with exactly these moves, which is added if there is none.
  void show_branch(std::string name, const Moves& moves, int frame);

  /// Moves, branches or bookmarks differ from those that it began with, or was last saved with.
  bool is_changed() const { return is_changed_; }

  /// Readers of a file play its first list. A replay keeps its own line there, whatever has been
  /// tried beside it; in a new game, this puts the current branch there.
  void order_for_saving();

  /// What has been saved is a replay from now on: playing from its middle forks it.
  void mark_saved();
  void mark_changed() { is_changed_ = true; }

  /// The user has played in it, which they have not in a replay that they only watched.
  bool is_own() const { return source.empty() || is_changed_ || was_saved_; }
  bool holds_moves() const;

  /// The replay or log that it is from; empty for a level's game. One that is not absolute is only
  /// a name to show, and is never saved to.
  std::filesystem::path source;
  std::string source_fingerprint;  ///< of its text, as last read or saved
  PlayTimer timer;
  bool has_seen_solver = false;  ///< a win may then be the solver's work

 private:
  void touch(bool frames_differ);
  std::optional<Deadlock> find_deadlock(const Grid& grid) const;

  Level level_;
  std::optional<History> history_;
  std::optional<external::GameHistory> game_;
  int game_version_ = 0;  ///< that gave its answers
  std::shared_ptr<const trace::Trace> trace_;
  std::shared_ptr<const Frames> still_;
  int id_ = 0;
  int trace_frame_ = 0;
  int revision_ = 0;
  int frames_revision_ = 0;
  bool is_changed_ = false;
  bool was_saved_ = false;
  mutable std::optional<ShownFrame> shown_;
  mutable std::shared_ptr<DeadlockFinder> finder_;        ///< for a game
  mutable std::shared_ptr<replay::DeadlockWatch> watch_;  ///< for any other frames
};

}  // namespace sokoscope
