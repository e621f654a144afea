#pragma once

#include <functional>
#include <vector>

#include "tools/workbench/board/board_state.h"
#include "tools/workbench/library/record_book.h"

namespace sokoscope {

/// Playing the level on the board, by keys or by the pointer. On a board that cannot be played it
/// does nothing.
class PlayActivity {
 public:
  /// A move that was blocked.
  struct Bump {
    Direction direction = Direction::Up;
    int count = 0;  ///< tells it from the one before
  };

  /// A box that the pointer has picked up.
  struct Grab {
    Cell box;
    std::vector<Cell> targets;  ///< in reading order
  };

  struct Victory {
    SavedWin saved;
    bool finishes_pack = false;
  };

  PlayActivity(BoardState& board, RecordBook& records, Shell& shell)
      : board_(board), records_(records), shell_(shell) {}

  // Each is null unless it is the last thing that happened.
  const Bump* bump() const { return bump_.in(board_.session()); }
  const Grab* grab() const { return grab_.in(board_.session()); }
  const Victory* victory() const { return victory_.in(board_.session()); }

  /// The pointer went down on a cell: picks up the box there, if it is one.
  void press_cell(Cell cell);

  /// It came up on a cell: pushes the box that was picked up to there, or else walks there.
  void release_cell(Cell cell);

  /// What one click played is undone, and done again, as a whole.
  bool can_undo() const;
  bool can_redo() const;
  void undo();
  void redo();
  void dismiss() { grab_ = {}; }

  static ActionsOn<PlayActivity> actions();

 private:
  /// A value that holds only while the session has the revision that it was made in.
  template <typename Value>
  struct Momentary {
    Value value;
    int revision = -1;

    const Value* in(const Session& session) const {
      return revision == session.revision() ? &value : nullptr;
    }
  };

  /// The frames that one click played.
  struct Gesture {
    int branch = 0;
    int from = 0;
    Moves moves;

    int to() const { return from + static_cast<int>(moves.size()); }
  };

  bool has_game() const { return board_.session().history() != nullptr; }
  const external::GameHistory* own_game() const { return board_.session().game(); }
  bool can_move() const { return board_.session().has_branches(); }
  void walk_in_game(Cell cell);
  bool can_point_at(Cell cell) const;
  void play_moves(const Moves& moves);
  void record_win();
  void undo_push();
  void redo_push();
  const Gesture* find_gesture(const std::function<bool(const Gesture&)>& matches) const;

  BoardState& board_;
  RecordBook& records_;
  Shell& shell_;
  Momentary<Bump> bump_;
  Momentary<Grab> grab_;
  Momentary<Victory> victory_;
  std::vector<Gesture> gestures_;
};

}  // namespace sokoscope
