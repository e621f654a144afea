#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <set>
#include <vector>

#include "core/analysis/lone_box.h"
#include "core/solver/search/budget.h"

namespace sokoscope {

/// Turns a level into classic ones, with colours and exits at most, by settling how it is to end:
/// which spare goals stay empty, and where spare boxes come to rest. Holes, hazards, ice and doors
/// become walls, and no chain is pushed. So whatever solves an ending solves the level.
///
/// With only spare goals and colours, the reverse holds too: every solution solves some ending.
class Endings {
 public:
  struct Ending {
    Grid grid;
    std::vector<Square> left_out;  ///< the spare boxes and goals, which name it
  };

  /// `budget` must outlive this.
  Endings(const Board& board, const Position& start, Budget& budget);
  Endings(const Endings&) = delete;

  /// How many are not known to be unsolvable; kMany for more than are worth counting.
  static constexpr std::int64_t kMany = 10'000;
  std::int64_t count() const { return count_; }

  /// Whether the level is proven to be unsolvable.
  bool are_all_refuted() const { return count_ == 0 && covers_all_solutions_; }

  /// The likeliest first: it leaves out the boxes and goals that are the farthest from the others.
  /// Then others at random. None if the lot falls on one that is refuted. The count must not be 0.
  std::optional<Ending> draw();

  void refute(const Ending& ending);

 private:
  /// The boxes of a label that has too many, or its goals.
  struct Surplus {
    Flags kind = kBox;
    Label label = 0;
    std::vector<Square> squares;  ///< the farthest first
    int spare = 0;
    int useless = 0;  ///< the first, which no solution can use
  };

  bool make_plain(const Board& board, const Position& start);
  bool add_surplus(Label label, std::vector<Square> boxes, std::vector<Square> goals, WinRule win);
  Square resting_place(Square box);
  Cell cell_of(Square square) const {
    return {square / layout_->stride() - 1, square % layout_->stride() - 1};
  }

  Budget& budget_;
  Grid plain_;
  std::optional<Layout> layout_;
  std::optional<LoneBox> lone_box_;
  std::vector<Surplus> surpluses_;
  std::int64_t count_ = 0;
  bool covers_all_solutions_ = false;
  std::set<std::vector<Square>> refuted_;
  std::minstd_rand chance_;
  bool is_first_ = true;
};

}  // namespace sokoscope
