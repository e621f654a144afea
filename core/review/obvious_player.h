#pragma once

#include "core/review/search/keep_going.h"
#include "core/review/search/push_graph.h"

namespace sokoscope {

/// How much the simulated player of Difficulty likes a push from `node`. `last_box` is where the
/// box stands that it pushed last, or -1.
int appeal_of(const PushGraph& graph, int node, const PushGraph::Edge& push, Square last_box);

/// An estimate of that player's odds exponent, for a level whose solutions cannot all be found.
///
/// It is multilevel splitting: many players try to bring the boxes one push nearer to the goals
/// than any has so far, the next start from where those succeeded, and the shares that succeed are
/// multiplied. The same graph always gives the same result.
double sampled_odds_exponent(PushGraph& graph, const KeepGoing& keep_going);

}  // namespace sokoscope
