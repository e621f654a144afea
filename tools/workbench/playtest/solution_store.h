#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "tools/app/solve/best_solutions.h"
#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

/// The lists that a pack holds for its levels. Each change is an unsaved edit of the pack, and one
/// undo.
class SolutionStore {
 public:
  SolutionStore(Library& library, BoardState& board, Analysis& analysis, Navigator& navigator,
                Shell& shell)
      : library_(library),
        board_(board),
        analysis_(analysis),
        navigator_(navigator),
        shell_(shell) {}

  /// There is a win to store: the line on the board or, in the editor, the solver's.
  bool has_win() const;

  // Each takes an index into the own lists of the level on the board.
  void ask_to_rename(int list);
  void replace(int list);
  void remove(int list);

  // Storing the best solutions of every level.
  bool is_running() const { return job_.is_running(); }
  float share_done() const { return static_cast<float>(done_) / std::max(1, to_do_); }
  Remark progress() const;

  /// What has been found by then is stored.
  void cancel() const { job_.cancel(); }

  static ActionsOn<SolutionStore> actions();

 private:
  /// As LURD; empty where there is none.
  std::string win() const;
  bool can_hold_lists(const Document& pack);
  void change_lists(const std::function<void(std::vector<MoveList>&)>& change,
                    const std::string& what_was_done);
  void store_win();
  void play_solution();
  void store_best();
  void store_wins_in_game();
  void take_best(DocumentId id, const std::vector<DraftLevel>& searched,
                 const std::vector<BestResult>& results);

  Library& library_;
  BoardState& board_;
  Analysis& analysis_;
  Navigator& navigator_;
  Shell& shell_;
  Job job_;
  int to_do_ = 0;
  int done_ = 0;
  Remark outcome_;
  int outcome_revision_ = 0;  ///< of the library; a later edit may break a solution
};

}  // namespace sokoscope
