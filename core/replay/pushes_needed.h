#pragma once

#include <climits>
#include <cstdint>
#include <memory>
#include <string>

#include "core/model/board.h"
#include "core/solver/solver.h"

namespace sokoscope::replay {

/// What is proven of the fewest pushes that win from a position.
struct PushesNeeded {
  static constexpr int kNoWin = INT_MAX;

  int least = 0;      ///< no win takes fewer; kNoWin where the position is lost
  int most = kNoWin;  ///< a win of that many exists; kNoWin where none is known

  static PushesNeeded lost() { return {kNoWin, kNoWin}; }
  bool is_lost() const { return least == kNoWin; }
  bool can_win() const { return most != kNoWin; }
  bool is_exact() const { return can_win() && least == most; }
  bool is_settled() const { return least == most; }

  /// With `pushes` more, or fewer.
  PushesNeeded plus(int pushes) const;

  bool operator==(const PushesNeeded&) const = default;
};

/// "12 pushes to win", "12 to 15 pushes to win", "lost", or what little is known.
std::string describe(PushesNeeded needed);

/// Finds PushesNeeded for many positions of one game, under any rules. It works in rounds that each
/// give a position more nodes than the last, so that one hard position does not use up the time.
class PushCounter {
 public:
  /// Positions must be ones that play can reach from `start`. `limits.nodes` and the memory hold
  /// for each search, and `limits.keep_going` for all. `board` and `limits` must outlive this.
  PushCounter(const Board& board, const Position& start, const SolverLimits& limits);
  ~PushCounter();

  /// By a lower bound and the deadlock tests, with no search.
  PushesNeeded estimate(const Position& position);

  /// Narrows `needed` by searches. Says whether it is settled.
  bool search(const Position& position, PushesNeeded& needed);

  /// Starts the first round, or the next. False where more nodes would not help or are not allowed.
  bool next_round();

  bool is_stopped() const { return limits_.keep_going && !limits_.keep_going(nodes_); }
  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Tables;

  const Board& board_;
  const SolverLimits& limits_;
  std::unique_ptr<Tables> tables_;  ///< none where the limits did not allow them
  std::uint64_t round_nodes_ = 0;
  std::uint64_t nodes_ = 0;
  bool wants_nodes_ = true;
};

}  // namespace sokoscope::replay
