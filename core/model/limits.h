#pragma once

#include <cstddef>

namespace sokoscope {

inline constexpr int kMaxSide = 1'000;
inline constexpr int kMaxMoves = 10'000'000;  ///< in one list, after run lengths are expanded
inline constexpr int kMaxGroupDepth = 64;
inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;  ///< after unzipping

/// Run lengths can spell a million cells in a dozen bytes, so the boards of one file together may
/// not hold more cells than the largest file could spell out.
inline constexpr std::size_t kMaxFileCells = kMaxFileBytes;

}  // namespace sokoscope
