#pragma once

#include <functional>
#include <optional>

#include "core/reverse/reverse_game.h"
#include "tools/workbench/board/board_state.h"

namespace sokoscope {

/// The reverse game of the level on the board. While it is open it is shown in the place of the
/// board and has the keys for moving; closed, it is kept for the forward game to meet.
class ReversePlay {
 public:
  using OnMeeting = std::function<void(const ReverseGame::Meeting&)>;

  ReversePlay(const BoardState& board, Shell& shell, OnMeeting on_meeting)
      : board_(board), shell_(shell), on_meeting_(std::move(on_meeting)) {}

  /// Null unless it is open.
  const ReverseGame* game() const { return is_open_ ? &*game_ : nullptr; }

  /// Changes with the game.
  int revision() const { return revision_; }

  /// Goes on with the game that the level has, if any.
  void open();
  void open_list(const MoveList& list);
  void close() { is_open_ = false; }

  void go_to(Cell cell);
  void seek(int frame);

  /// Closes it once the board under it has changed. With `may_meet`, tells of a meeting that the
  /// user's latest move has brought about, in either game.
  void update(bool may_meet);

  static ActionsOn<ReversePlay> actions();

 private:
  void show(Result<ReverseGame> game);
  void move(Direction direction, bool pulls);
  void step(int frames) { seek(game_->frame() + frames); }

  const BoardState& board_;
  Shell& shell_;
  OnMeeting on_meeting_;
  std::optional<ReverseGame> game_;
  bool is_open_ = false;
  bool has_met_ = false;  ///< told already, or a stored list that is only looked at
  int revision_ = 0;
  int session_revision_ = 0;      ///< when it was opened
  std::pair<int, int> compared_;  ///< the two revisions that were last searched for a meeting
};

}  // namespace sokoscope
