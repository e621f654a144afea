#pragma once

#include <string>
#include <vector>

#include "core/model/line.h"

namespace sokoscope {

struct Bookmark {
  int frame = 0;
  std::string name;
  std::string note{};  ///< lines joined by line feeds

  bool operator==(const Bookmark&) const = default;
};

/// One way through a level, whole from the start; branches that begin alike repeat those moves.
struct Branch {
  Line line;
  std::string name;
  std::vector<Bookmark> bookmarks;  ///< by frame

  /// Another move from the middle of a kept branch forks it. From the middle of any other it
  /// replaces the redo half, as in an editor, or each undo would leave a branch behind.
  bool kept = false;
};

/// Playing, replaying and branching: a cursor in the branches of one level. Undo has no cap.
class History {
 public:
  /// A new game: one empty branch.
  History(std::shared_ptr<const Board> board, Position start);

  const Board& board() const { return *board_; }
  const Position& position() const { return position_; }
  const Line& line() const { return branch().line; }
  int frame() const { return cursor_.frame; }
  bool is_solved() const { return sokoscope::is_solved(*board_, position_); }

  /// A blocked move enters no history. The move that comes next anyway is a redo.
  StepResult play(Direction direction);

  /// These say whether there was anything to take back or do again.
  bool undo();
  bool redo();
  bool can_undo() const { return frame() > 0 || !restarts_.empty(); }
  bool can_redo() const { return frame() < line().last_frame() || is_at_undone_restart(); }

  /// A jump to frame 0, which an undo from there takes back.
  void restart();

  /// The frame is clamped to the branch.
  void seek(int frame);

  const std::vector<Branch>& branches() const { return branches_; }
  const Branch& branch() const { return branches_[cursor_.branch]; }
  int branch_index() const { return cursor_.branch; }

  /// Adds a kept branch, in place of the empty one of a new game, and returns its index.
  int add_branch(std::string name, std::span<const Direction> moves);
  void keep_branch() { branches_[cursor_.branch].kept = true; }
  void switch_branch(int index, int frame);
  void rename_branch(int index, std::string name);

  /// Makes the current branch the first; the others keep their order.
  void put_branch_first();

  /// Removing the only branch leaves a new game.
  void remove_branch(int index);

  /// A frame holds one bookmark at most. Marking a branch keeps it.
  void set_bookmark(int index, Bookmark bookmark);
  void remove_bookmark(int index, int frame);

 private:
  struct Cursor {
    int branch = 0;
    int frame = 0;

    bool operator==(const Cursor&) const = default;
  };
  struct UndoneRestart {
    Cursor from;
    int next_branch = 0;
  };

  void jump(Cursor cursor);
  bool is_at_undone_restart() const;
  bool must_fork() const;
  std::optional<int> branch_continuing(Direction direction) const;

  std::shared_ptr<const Board> board_;
  std::vector<Branch> branches_;
  Cursor cursor_;
  Position position_;
  std::vector<Cursor> restarts_;  ///< where each was made
  std::vector<UndoneRestart> undone_restarts_;
};

}  // namespace sokoscope
