#include "core/solver/general/general.h"

#include <algorithm>
#include <array>
#include <limits>

#include "core/model/rules.h"
#include "core/solver/general/ending_search.h"
#include "core/solver/general/general_search.h"
#include "core/solver/tidy/length.h"

namespace sokoscope {
namespace {

/// The fixed memory that a general search needs for each square, beside what it allocates.
constexpr std::size_t kGeneralBytesPerSquare = 48;

/// Most small levels are solved before an ending and its tables could be made.
constexpr Effort kEndingsBeginAt = 300'000;

constexpr int kWidestLeeway = 16;
constexpr Effort kTidyingPerPush = 40'000;
constexpr Effort kMostTidying = 100'000'000;

/// A level under its own rules, with the tables that all its searches share.
class GeneralSolver {
 public:
  GeneralSolver(const Board& board, const Position& start, Objective objective, Budget& budget)
      : budget_(budget),
        game_(board, start, [&budget] { budget.poll(); }),
        bound_(game_, objective, budget) {
    budget.charge(kGeneralBytesPerSquare * board.square_count());
  }

  std::optional<Moves> solve(Objective objective) {
    std::optional<Moves> solution = search(objective);
    if (!solution || objective == Objective::FewestMoves) return solution;
    try {
      tidy(objective == Objective::AnySolution ? Objective::FewestMoves : objective, *solution);
    } catch (const OutOfBudget&) {
      // It is a solution however early that stops.
    }
    return solution;
  }

  void tidy(Objective objective, Moves& best) {
    const Effort by_pushes = kTidyingPerPush * play(game_.board(), game_.start(), best).pushes;
    const Effort effort = std::max(budget_.effort() / 8, std::min(by_pushes, kMostTidying));
    shorten(objective, budget_.effort() + effort, best);
  }

  /// Searches near the solution, and farther whenever that brings nothing.
  void shorten(Objective objective, Effort end, Moves& best) {
    for (int leeway = 0; leeway <= kWidestLeeway && budget_.effort() < end;) {
      const Length before = length(objective, best);
      bool has_left_out = search_near(best, leeway, Objective::FewestMoves, objective, end);
      if (objective == Objective::FewestPushes) {
        has_left_out |= search_near(best, leeway, objective, objective, end);
      }
      const bool has_gained = length(objective, best) < before;
      if (!has_gained && !has_left_out) return;
      leeway = has_gained ? 1 : std::max(1, 2 * leeway);
    }
  }

 private:
  /// Only the general search is sure to come to an end. For any solution, the tuned strategies get
  /// two turns in three while there are endings to try.
  std::optional<Moves> search(Objective objective) {
    GeneralSearch general(game_, bound_, objective, budget_);
    const auto run_until = [&](Effort end) {
      while (!general.is_finished() && budget_.effort() < end) general.advance();
    };
    run_until(budget_.effort() + kEndingsBeginAt);
    if (objective == Objective::AnySolution && !general.is_finished()) {
      Endings endings(game_.board(), game_.start(), budget_);
      std::array searches{EndingSearch(endings, budget_, true),
                          EndingSearch(endings, budget_, false)};
      std::array<Effort, 2> spent{};
      while (!general.is_finished() && endings.count() > 0) {
        const int turn = endings.count() > 1 && spent[1] < spent[0] ? 1 : 0;
        const Effort before = budget_.effort();
        if (std::optional<Moves> solution = searches[turn].take_turn()) return solution;
        const Effort effort = budget_.effort() - before;
        spent[turn] += effort;
        run_until(budget_.effort() + effort / 2);
      }
      if (endings.are_all_refuted()) return std::nullopt;
    }
    run_until(std::numeric_limits<Effort>::max());
    return general.solution();
  }

  Length length(Objective objective, const Moves& moves) const {
    return length_of(objective, std::ssize(moves),
                     play(game_.board(), game_.start(), moves).pushes);
  }

  /// Keeps what it finds for `aim` if that is better by `objective`. Says whether it left out any.
  bool search_near(Moves& best, int leeway, Objective aim, Objective objective, Effort end) {
    GeneralSearch nearby(game_, bound_, aim, budget_);
    nearby.keep_near(best, leeway);
    while (!nearby.is_finished() && budget_.effort() < end) nearby.advance();
    std::optional<Moves> found = nearby.solution();
    if (found && length(objective, *found) < length(objective, best)) best = std::move(*found);
    return nearby.has_left_out_pushes();
  }

  Budget& budget_;
  PackedGame game_;
  PushBound bound_;
};

}  // namespace

std::optional<Moves> solve_generally(const Board& board, const Position& start, Objective objective,
                                     Budget& budget) {
  return GeneralSolver(board, start, objective, budget).solve(objective);
}

void shorten_generally(const Board& board, const Position& start, Objective objective,
                       Budget& budget, Moves& best) {
  GeneralSolver solver(board, start, objective, budget);
  if (objective == Objective::AnySolution) return solver.tidy(Objective::FewestPushes, best);
  solver.shorten(objective, std::numeric_limits<Effort>::max(), best);
}

}  // namespace sokoscope
