#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/solver/solver.h"
#include "tools/workbench/board/board_state.h"
#include "tools/workbench/board/winning_line.h"
#include "tools/workbench/shell/remark.h"

namespace sokoscope {

namespace external {
struct GameTask;
struct GameOutcome;
}  // namespace external

/// The solver's and the optimizer's work on the position that is on the board.
class Search {
 public:
  using ShowLine = std::function<void(const WinningLine&)>;

  /// `show` puts a solution on the board.
  Search(const BoardState& board, Analysis& analysis, Shell& shell, ShowLine show)
      : board_(board), analysis_(analysis), shell_(shell), show_(std::move(show)) {}

  bool is_running() const { return job_.is_running(); }

  /// What it is doing, and how far it has come; then, what it has found.
  std::string progress() const;
  const std::string& task() const { return task_; }
  const Remark& outcome() const { return outcome_; }
  bool has_solution() const { return solution_ && !outcome_.text.empty(); }

  /// The push that was pointed out, until the session changes.
  std::optional<Shift> hint() const;

  /// Likewise the move that was pointed out in a game with its own rules; else empty.
  std::string hinted_move() const {
    return hint_revision_ == board_.session().revision() ? hinted_move_ : "";
  }

  void show_solution() const { show_(WinningLine(*solution_)); }
  void cancel() const { job_.cancel(); }

  /// Drops the search and its outcome, as another session is on the board.
  void reset();

  /// None of them is possible in the editor.
  static ActionsOn<Search> actions();

 private:
  bool can_solve() const;
  bool can_hint() const;
  bool can_optimize() const;

  /// Shows the solution, or only offers it if the user has moved on meanwhile.
  void solve_from_here(Objective objective);
  void give_hint();

  /// Looks for a shorter solution than the branch, which must end solved.
  void optimize_branch(Objective objective);

  void begin(std::string task, Background::Work work);
  SolverLimits limits_for(const Background::Worker& worker, double seconds);
  void search_from_here(Objective objective, const Callback& on_solved);
  bool take_outcome(WinningLine line, const SolverOutcome& found, Objective objective);
  void conclude(std::string text, Tone tone);
  bool hint_from_solution();
  static const char* claim_of(Objective objective);

  // The same, where a game's own program makes the moves.
  void search_in_game(Objective objective, const SearchBudget& budget, const Callback& on_solved);
  bool take_game_outcome(const external::GameTask& task, const external::GameOutcome& found,
                         const Grid& grid);
  bool hint_from_game_solution();

  /// Concludes "unknown" if the level is in doubt, as no search of its grid proves anything.
  bool refuses_level();

  const BoardState& board_;
  Analysis& analysis_;
  Shell& shell_;
  ShowLine show_;
  Job job_;
  std::string task_;
  std::uint64_t nodes_ = 0;
  Remark outcome_;
  std::optional<WinningLine> solution_;
  std::vector<std::size_t> solution_answers_;  ///< in a game: their hashes, by frame
  std::string hinted_move_;
  Shift hint_;
  int hint_revision_ = -1;  ///< of the session
};

}  // namespace sokoscope
