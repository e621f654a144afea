#pragma once

#include <array>

#include "core/solver/features/features.h"

namespace sokoscope {

/// Says whether a move improves the one feature that this advisor watches. FeatureSearch tries the
/// best such move before the others.
using Advisor = bool (*)(const Features& now, const Candidate& move);

namespace advisors {

inline bool does_no_harm(const Features& now, const Candidate& move) {
  return move.after.left <= now.left && move.after.regions <= now.regions;
}

inline bool advances_plan(const Features& now, const Candidate& move) {
  return move.after.left < now.left;
}

inline bool merges_regions(const Features& now, const Candidate& move) {
  return does_no_harm(now, move) && move.after.regions < now.regions;
}

inline bool opens_loop(const Features& now, const Candidate& move) {
  return does_no_harm(now, move) && move.after.blocked_loops < now.blocked_loops;
}

inline bool fetches_stranded(const Features& now, const Candidate& move) {
  return does_no_harm(now, move) && move.after.stranded < now.stranded;
}

inline bool leaves_hotspot(const Features& now, const Candidate& move) {
  return does_no_harm(now, move) && move.after.blocked_loops <= now.blocked_loops &&
         move.after.hindrances < now.hindrances;
}

inline bool explores(const Features& now, const Candidate& move) {
  return does_no_harm(now, move) && move.unblocks;
}

}  // namespace advisors

inline constexpr std::array<Advisor, 6> kAdvisors{
    advisors::advances_plan,    advisors::merges_regions, advisors::opens_loop,
    advisors::fetches_stranded, advisors::leaves_hotspot, advisors::explores};

/// Bit i is set if advisor i approves.
inline unsigned approvals_of(const Features& now, const Candidate& move) {
  unsigned approvals = 0;
#pragma GCC unroll 8
  for (unsigned i = 0; i < kAdvisors.size(); ++i)
    approvals |= kAdvisors[i](now, move) ? 1U << i : 0;
  return approvals;
}

}  // namespace sokoscope
