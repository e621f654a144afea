#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace sokoscope {

inline constexpr int kMostRank = (1 << 10) - 1;

/// Packs the values into one number that compares as the list does lexicographically. Each value is
/// capped at kMostRank.
constexpr std::uint64_t rank_by(const std::array<int, 6>& values) {
  std::uint64_t rank = 0;
#pragma GCC unroll 6
  for (const int value : values) rank = rank << 10 | std::min<unsigned>(value, kMostRank);
  return rank;
}

}  // namespace sokoscope
