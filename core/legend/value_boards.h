#pragma once

#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "core/legend/game_code.h"
#include "core/model/level.h"

namespace sokoscope {

/// What one cell holds: what is known of it already, and the values that lie on it, one a layer.
struct ValueStack {
  Flags known = kFloor;
  std::vector<int> values;  ///< ascending

  bool operator==(const ValueStack&) const = default;
  bool operator<(const ValueStack& other) const {
    return std::tie(known, values) < std::tie(other.known, other.values);
  }
};

/// A board whose values have no meaning yet.
struct ValueBoard {
  struct Count {
    int stack = 0;
    int cells = 0;
  };

  int height = 0;
  int width = 0;
  std::vector<int> cells;     ///< stacks, row after row
  std::vector<Count> counts;  ///< of each stack that it has
};

/// A meaning for each value, by its index.
using Meanings = std::vector<Flags>;

/// The boards of a run. Values and stacks are numbered, and all boards share the numbers.
struct ValueBoards {
  std::vector<std::string> values;
  std::vector<int> frequencies;  ///< by value, over all boards
  std::vector<ValueStack> stacks;
  std::vector<ValueBoard> boards;

  /// From levels that were read with ReadOptions::keeps_values. Of very many, it takes a sample in
  /// which every value occurs, as far as 100,000 cells go.
  static ValueBoards of(std::span<const Level> levels);

  int value_count() const { return static_cast<int>(values.size()); }

  ValueCensus census() const;

  /// By stack, what its values add up to.
  std::vector<Flags> stack_flags(const Meanings& meanings) const;

  /// How many cells of `board` have `value`.
  int count(const ValueBoard& board, int value) const;
};

/// `stack_flags` is that of ValueBoards.
Grid grid_with(const ValueBoard& board, std::span<const Flags> stack_flags);

}  // namespace sokoscope
