#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// The room that the graph takes above the timeline; 0 where there is none to show.
float height_of_push_graph(const Ui& ui);

/// The pushes still needed at each frame of a replay. What is proven exactly is a solid line, and a
/// bound is dashed. It costs its width in pixels, however many frames there are.
void draw_push_graph(const Ui& ui, Rect rect);

/// "4 pushes wasted", or "at least 4 pushes wasted".
std::string describe(const replay::PushCurve::Waste& waste);

}  // namespace sokoscope
