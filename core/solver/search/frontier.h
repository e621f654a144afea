#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory_resource>
#include <vector>

namespace sokoscope {

/// A position's features, packed into one number. The lower, the more promising.
using CellName = std::uint64_t;

/// The untried moves of a search, in one priority queue ("cell") for each combination of features.
/// The cells are served in turn, so that every kind of progress keeps getting effort, and the best
/// cell gets every second turn. A cell returns its lowest entry first.
template <typename Entry>
class Frontier {
 public:
  explicit Frontier(std::pmr::memory_resource* memory) : cells_(memory) {}

  bool is_empty() const { return cells_.empty(); }

  void push(CellName name, const Entry& entry) {
    Heap& heap = cells_[name];
    heap.push_back(entry);
    std::push_heap(heap.begin(), heap.end(), is_later);
  }

  Entry pop() {
    auto cell = cells_.begin();
    if (++turns_ % 2 != 0) {
      cell = cells_.upper_bound(last_);
      if (cell == cells_.end()) cell = cells_.begin();
      last_ = cell->first;
    }
    return pop_from(cell);
  }

  /// Serves only the best cell.
  Entry pop_best() { return pop_from(cells_.begin()); }

 private:
  using Heap = std::pmr::vector<Entry>;

  Entry pop_from(typename std::pmr::map<CellName, Heap>::iterator cell) {
    Heap& heap = cell->second;
    std::pop_heap(heap.begin(), heap.end(), is_later);
    const Entry entry = heap.back();
    heap.pop_back();
    if (heap.empty()) cells_.erase(cell);
    return entry;
  }

  static constexpr auto is_later = [](const Entry& one, const Entry& other) { return other < one; };

  std::pmr::map<CellName, Heap> cells_;
  CellName last_ = 0;
  unsigned turns_ = 0;
};

}  // namespace sokoscope
