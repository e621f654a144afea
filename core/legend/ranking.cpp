#include "core/legend/ranking.h"

#include <algorithm>
#include <limits>

#include "core/lint/lint.h"
#include "core/solver/solver.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// An unsolvable level outweighs an odd choice of symbols, but not `$` for a goal.
constexpr int kUnsolvableCost = 6;

// Searches only break ties, so a few short ones on the smallest boards will do.
constexpr std::size_t kSearchedBoards = 6;
constexpr std::size_t kLargestSearched = 900;  ///< cells
constexpr std::uint64_t kSearchNodes = 2'000;
constexpr std::size_t kSearchMemory = std::size_t{32} << 20;

std::ptrdiff_t guesses_of(const LegendCandidate& candidate) {
  return std::ranges::count(candidate.sources, Legend::Source::Guess);
}

/// As many values mean what nothing speaks for as are vouched for.
bool is_mostly_guessed(const LegendCandidate& candidate, std::span<const ValueHint> hints) {
  constexpr int kFewestGuesses = 3;
  int blind = 0;
  for (std::size_t value = 0; value < hints.size(); ++value) {
    const Declaration& declared = hints[value].declared();
    blind += candidate.sources[value] == Legend::Source::Guess && !declared.is_spoken_of &&
             !declared.is_other_thing;
  }
  return blind >= kFewestGuesses && blind * 2 >= std::ssize(hints);
}

bool differ_only_in_guesses(const LegendCandidate& a, const LegendCandidate& b) {
  for (std::size_t value = 0; value < a.meanings.size(); ++value) {
    const bool both_guess =
        a.sources[value] == Legend::Source::Guess && b.sources[value] == Legend::Source::Guess;
    if (!both_guess && a.meanings[value] != b.meanings[value]) return false;
  }
  return true;
}

/// A reading that needs a guess itself does not outweigh one with another player by needing fewer.
void doubt_disputed_values(LegendCandidate& candidate, const LegendCandidate& rival) {
  const auto is_player = [](Flags meaning) { return (meaning & kPlayer) != 0; };
  if (std::ranges::equal(candidate.meanings, rival.meanings, {}, is_player, is_player)) return;
  for (std::size_t value = 0; value < candidate.meanings.size(); ++value) {
    if (candidate.sources[value] == Legend::Source::SoundLevels &&
        is_player(candidate.meanings[value]) != is_player(rival.meanings[value]))
      candidate.sources[value] = Legend::Source::Guess;
  }
}

/// Leaves those with the most evidence, and for each only its cheapest guesses, so that no search
/// decides what a further value means. The order stays.
void keep_best_evidenced(std::vector<LegendCandidate>& candidates) {
  const std::ptrdiff_t fewest = guesses_of(*std::ranges::min_element(candidates, {}, guesses_of));
  std::vector<LegendCandidate> kept;
  for (const LegendCandidate& candidate : candidates) {
    const bool is_new = std::ranges::none_of(
        kept, [&](const LegendCandidate& each) { return differ_only_in_guesses(each, candidate); });
    if (is_new && guesses_of(candidate) == fewest) kept.push_back(candidate);
  }
  for (const LegendCandidate& rival : candidates) {
    if (fewest == 0 || guesses_of(rival) == fewest) continue;
    for (LegendCandidate& each : kept) doubt_disputed_values(each, rival);
  }
  candidates = std::move(kept);
}

/// To make a level solvable by taking B for the goal and G for the box may hide its fault. So a
/// meaning is a guess where a cheaper candidate has one that suits the value's spelling better.
void doubt_overruled_spellings(std::vector<LegendCandidate>& candidates,
                               std::span<const ValueHint> hints) {
  for (LegendCandidate& candidate : candidates) {
    for (const LegendCandidate& cheaper : candidates) {
      for (std::size_t value = 0; cheaper.cost < candidate.cost && value < hints.size(); ++value) {
        if (hints[value].cost_of(cheaper.meanings[value]) <
            hints[value].cost_of(candidate.meanings[value]))
          candidate.sources[value] = Legend::Source::Guess;
      }
    }
  }
}

class CandidateJudge {
 public:
  explicit CandidateJudge(const ValueBoards& boards) : boards_(boards) {}

  /// Keeps those that are cheapest once their unsolvable levels are counted.
  void keep_best(std::vector<LegendCandidate>& candidates) const {
    if (candidates.size() == 1) return;
    int least = std::numeric_limits<int>::max();
    for (LegendCandidate& candidate : candidates) {
      add_searches(candidate, add_deadlocks(candidate, least), least);
      least = std::min(least, candidate.cost);
    }
    std::erase_if(candidates,
                  [&](const LegendCandidate& candidate) { return candidate.cost > least; });
  }

 private:
  /// By stack. What is only guessed to be a box on a goal must not block the way.
  std::vector<Flags> flags_to_search(const LegendCandidate& candidate) const {
    Meanings meanings = candidate.meanings;
    for (std::size_t value = 0; value < meanings.size(); ++value) {
      if (meanings[value] == (kBox | kGoal) && candidate.sources[value] == Legend::Source::Guess)
        meanings[value] = kFloor;
    }
    return boards_.stack_flags(meanings);
  }

  /// Gives the boards that are not deadlocked at the start. It stops once the cost is past `least`.
  std::vector<int> add_deadlocks(LegendCandidate& candidate, int least) const {
    const std::vector<Flags> flags = flags_to_search(candidate);
    std::vector<int> undecided;
    for (const int index : candidate.fitting) {
      if (candidate.cost > least) break;
      const Level level{grid_with(boards_.boards[index], flags)};
      if (lint_level(level).soundness != Soundness::Deadlocked) {
        undecided.push_back(index);
      } else {
        candidate.cost += kUnsolvableCost;
      }
    }
    return undecided;
  }

  void add_searches(LegendCandidate& candidate, std::vector<int> undecided, int least) const {
    const std::vector<Flags> flags = flags_to_search(candidate);
    std::ranges::stable_sort(undecided, {},
                             [&](int index) { return boards_.boards[index].cells.size(); });
    undecided.resize(std::min(undecided.size(), kSearchedBoards));
    for (const int index : undecided) {
      if (candidate.cost > least || boards_.boards[index].cells.size() > kLargestSearched) break;
      const Grid grid = grid_with(boards_.boards[index], flags);
      const Board board(grid);
      const std::optional<Position> start = board.position_of(grid);
      const SolverLimits limits{.nodes = kSearchNodes, .memory_bytes = kSearchMemory};
      if (start && solve(board, *start, limits).verdict == Verdict::Unsolvable)
        candidate.cost += kUnsolvableCost;
    }
  }

  const ValueBoards& boards_;
};

bool goes_against_symbols(const LegendCandidate& candidate, std::span<const ValueHint> hints) {
  for (std::size_t value = 0; value < hints.size(); ++value) {
    if (hints[value].cost_of(candidate.meanings[value]) >= kUnsolvableCost) return true;
  }
  return false;
}

}  // namespace

void keep_likeliest(std::vector<LegendCandidate>& candidates, const ValueBoards& boards,
                    std::span<const ValueHint> hints) {
  // Almost any few lines make a level by two of these: no walls, a guess, and `$` for a wall.
  std::erase_if(candidates, [&](const LegendCandidate& each) {
    const int liberties = !each.is_closed + (each.fitting.size() == 1 && guesses_of(each) > 0) +
                          goes_against_symbols(each, hints);
    return liberties > 1 || is_mostly_guessed(each, hints);
  });
  // Hardly a game starts every player on a goal, so that must not spare a guess.
  const auto lacks_plain_player = [](const LegendCandidate& each) {
    return std::ranges::count(each.meanings, kPlayer) == 0;
  };
  const auto player = std::ranges::find_if(hints, [](const ValueHint& hint) {
    return hint.is_stated(kPlayer) && hint.likeliest() == kPlayer;
  });
  if (player != hints.end()) {
    if (!std::ranges::all_of(candidates, lacks_plain_player))
      std::erase_if(candidates, lacks_plain_player);
    for (LegendCandidate& each : candidates) {
      if (lacks_plain_player(each)) each.sources[player - hints.begin()] = Legend::Source::Guess;
    }
  }
  if (candidates.empty()) return;
  keep_best_evidenced(candidates);
  doubt_overruled_spellings(candidates, hints);
  CandidateJudge(boards).keep_best(candidates);
  // A level in the usual symbols that needs this much explaining has a mistake, and no legend.
  const auto is_usual = [](const std::string& value) {
    return value.size() == 1 && holds("#@+$*.", value[0]);
  };
  if (std::ranges::all_of(boards.values, is_usual)) {
    std::erase_if(candidates, [&](const LegendCandidate& each) {
      return goes_against_symbols(each, hints) || lacks_plain_player(each);
    });
  }
}

}  // namespace sokoscope
