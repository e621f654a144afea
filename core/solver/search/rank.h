#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace sokoscope {

inline constexpr int kMostRank = (1 << 10) - 1;

/// One number that orders as the list does, first value first. Values saturate at kMostRank.
constexpr std::uint64_t rank_by(const std::array<int, 6>& values) {
  std::uint64_t rank = 0;
#pragma GCC unroll 6
  for (const int value : values) rank = rank << 10 | std::min<unsigned>(value, kMostRank);
  return rank;
}

}  // namespace sokoscope
