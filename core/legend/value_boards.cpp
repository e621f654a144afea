#include "core/legend/value_boards.h"

#include <algorithm>
#include <map>

namespace sokoscope {
namespace {

// More boards say nothing new, and only take time.
constexpr std::size_t kSampleBoards = 120;
constexpr std::size_t kSampleCells = 40'000;
constexpr std::size_t kMostCells = 100'000;

class ValueNumberer {
 public:
  void add(const Level& level) {
    const std::size_t size = level.grid.cells().size();
    const bool has_new_value = std::ranges::any_of(level.source.strays, [&](const Stray& stray) {
      return !value_numbers_.contains(stray.symbol);
    });
    const bool is_sampled = all_.boards.size() < kSampleBoards && cells_ < kSampleCells;
    if (size == 0 || (!is_sampled && !has_new_value) || cells_ + size > kMostCells) return;
    cells_ += size;
    std::vector<ValueStack> stacks(size);
    for (const Stray& stray : level.source.strays) {
      if (!level.grid.contains(stray.cell)) continue;
      stacks[level.grid.index_of(stray.cell)].values.push_back(number_of(stray.symbol));
    }
    ValueBoard board{level.grid.height(), level.grid.width()};
    std::map<int, int> counts;
    for (std::size_t index = 0; index < size; ++index) {
      stacks[index].known = level.grid.cells()[index] & ~kUnknown;
      board.cells.push_back(number_of(std::move(stacks[index])));
      ++counts[board.cells.back()];
    }
    for (const auto& [stack, cells] : counts) board.counts.push_back({stack, cells});
    all_.boards.push_back(std::move(board));
  }

  ValueBoards finish() && { return std::move(all_); }

 private:
  int number_of(const std::string& value) {
    const auto [entry, is_new] = value_numbers_.try_emplace(value, all_.value_count());
    if (is_new) {
      all_.values.push_back(value);
      all_.frequencies.push_back(0);
    }
    ++all_.frequencies[entry->second];
    return entry->second;
  }

  int number_of(ValueStack stack) {
    std::ranges::sort(stack.values);
    const auto [entry, is_new] =
        stack_numbers_.try_emplace(stack, static_cast<int>(all_.stacks.size()));
    if (is_new) all_.stacks.push_back(std::move(stack));
    return entry->second;
  }

  ValueBoards all_;
  std::map<std::string, int> value_numbers_;
  std::map<ValueStack, int> stack_numbers_;
  std::size_t cells_ = 0;
};

}  // namespace

ValueBoards ValueBoards::of(std::span<const Level> levels) {
  ValueNumberer numberer;
  for (const Level& level : levels) numberer.add(level);
  return std::move(numberer).finish();
}

ValueCensus ValueBoards::census() const {
  ValueCensus all;
  for (const ValueBoard& board : boards) {
    std::map<int, int> cells;
    for (const ValueBoard::Count& each : board.counts) {
      for (const int value : stacks[each.stack].values) cells[value] += each.cells;
    }
    for (const auto& [value, count] : cells) {
      all[values[value]].cells += count;
      ++all[values[value]].boards;
    }
  }
  return all;
}

std::vector<Flags> ValueBoards::stack_flags(const Meanings& meanings) const {
  std::vector<Flags> all;
  all.reserve(stacks.size());
  for (const ValueStack& stack : stacks) {
    Flags& flags = all.emplace_back(stack.known);
    for (const int value : stack.values) flags |= meanings[value];
  }
  return all;
}

int ValueBoards::count(const ValueBoard& board, int value) const {
  int cells = 0;
  for (const ValueBoard::Count& each : board.counts) {
    if (std::ranges::binary_search(stacks[each.stack].values, value)) cells += each.cells;
  }
  return cells;
}

Grid grid_with(const ValueBoard& board, std::span<const Flags> stack_flags) {
  Grid grid(board.height, board.width);
  for (int index = 0; index < std::ssize(board.cells); ++index) {
    grid[grid.cell_at(index)] = stack_flags[board.cells[index]];
  }
  return grid;
}

}  // namespace sokoscope
