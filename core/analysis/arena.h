#pragma once

#include <algorithm>
#include <cstddef>
#include <memory_resource>
#include <span>
#include <type_traits>
#include <vector>

namespace sokoscope {

/// An arena for runs of plain values, which keep their addresses. It grows by blocks, so that no
/// step of a search copies, or holds twice, all that the search has stored.
template <typename T>
class Arena {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  explicit Arena(std::pmr::memory_resource* memory) : blocks_(memory) {}

  std::span<T> add(std::span<const T> values) {
    if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < values.size()) {
      const std::size_t bytes = std::size_t{512} << std::min<std::size_t>(2 * blocks_.size(), 9);
      blocks_.emplace_back().reserve(std::max(values.size(), bytes / sizeof(T)));
    }
    std::pmr::vector<T>& block = blocks_.back();
    block.insert(block.end(), values.begin(), values.end());
    return std::span(block).last(values.size());
  }

  void clear() {
    if (blocks_.empty()) return;
    blocks_.resize(1);
    blocks_[0].clear();
  }

 private:
  std::pmr::vector<std::pmr::vector<T>> blocks_;
};

}  // namespace sokoscope
