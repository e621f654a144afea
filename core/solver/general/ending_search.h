#pragma once

#include <optional>

#include "core/solver/general/endings.h"
#include "core/solver/strategies/portfolio.h"

namespace sokoscope {

/// Gives one ending after another to the tuned strategies. Each is a level of their own kind, so
/// all their pruning holds in it; to refute one says nothing of the others.
class EndingSearch {
 public:
  /// A patient search stays with an ending until that is decided. Any other gives up after a while,
  /// as an ending may be unsolvable in a way that is hard to prove.
  EndingSearch(Endings& endings, Budget& budget, bool is_patient)
      : endings_(endings), budget_(budget), is_patient_(is_patient) {}

  /// A solution of the level, once there is one. There must be endings left.
  std::optional<Moves> take_turn();

 private:
  struct Attempt {
    Attempt(Endings::Ending drawn, Budget& budget);

    Endings::Ending ending;
    Board board;
    Position start;
    std::optional<Task> task;
    std::optional<Portfolio> portfolio;
  };

  std::optional<SearchAnswer> advance();
  Effort patience() const;

  Endings& endings_;
  Budget& budget_;
  bool is_patient_;
  unsigned given_up_ = 0;
  std::optional<Attempt> attempt_;
  Effort spent_ = 0;         ///< on the attempt
  std::size_t charged_ = 0;  ///< the same in memory
};

}  // namespace sokoscope
