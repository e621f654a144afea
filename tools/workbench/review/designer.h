#pragma once

#include <set>
#include <tuple>
#include <vector>

#include "tools/app/review/generate.h"
#include "tools/workbench/navigation/navigator.h"
#include "tools/workbench/review/idle_cells.h"

namespace sokoscope {

/// What helps to make the level in the editor better: walling up its idle floor, suggested variants
/// with cells locked against them, and a start that was pulled off the goals. Each is one undo.
class Designer {
 public:
  Designer(Library& library, const Analysis& analysis, const BoardState& board,
           Navigator& navigator, Shell& shell)
      : library_(library),
        analysis_(analysis),
        board_(board),
        navigator_(navigator),
        shell_(shell) {}

  /// Of the level in the editor; null until it is made, and in any other activity.
  const BoardReview* review() const;

  const std::vector<Cell>& idle_floor() const { return idle_.floor; }
  const std::vector<Cell>& idle_boxes() const { return idle_.boxes; }

  const std::set<Cell>& locked() const { return locked_; }

  /// Hardest first. They stay while the level is the one that they vary, or one of them.
  const std::vector<Generated>& suggestions() const { return suggestions_; }
  int suggestions_revision() const { return suggestions_revision_; }
  bool is_suggesting() const { return suggesting_.is_running(); }
  void take_suggestion(int index);
  void drop_suggestions();

  void update();

  static ActionsOn<Designer> actions();

 private:
  bool is_editing() const { return navigator_.mode() == Mode::Edit && board_.has_level(); }
  const Level& level() const { return library_.level(*board_.level()); }
  void replace_level(Level changed);
  void replace_puzzle(const Grid& grid, const Moves& solution);
  void wall_up_idle_floor();
  void suggest();
  void toggle_locks();
  void use_pulled_start();

  Library& library_;
  const Analysis& analysis_;
  const BoardState& board_;
  Navigator& navigator_;
  Shell& shell_;
  /// What the idle cells were worked out from: the review, and the revisions of session and
  /// library.
  std::tuple<const BoardReview*, int, int> marked_;
  IdleCells idle_;
  std::set<Cell> locked_;
  std::optional<LevelRef> place_;  ///< that the locks are on,
  Cell size_;                      ///< at this size
  Grid varied_;
  std::vector<Generated> suggestions_;
  int suggestions_revision_ = 0;
  Job suggesting_;
};

}  // namespace sokoscope
