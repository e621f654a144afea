#pragma once

#include "core/map/map_layout.h"
#include "tools/picture/palette.h"

namespace sokoscope {

/// The colours of a level's map, in the window and in SVG.
constexpr Colour colour_of(MapInk ink, const Palette& palette) {
  switch (ink) {
    case MapInk::Shortest:
    case MapInk::Winnable: return palette.goal;
    case MapInk::Unknown: return palette.wall_light;
    case MapInk::Lost: return palette.fault;
    case MapInk::MustPass: return palette.box;
    case MapInk::Attempt: return Colour::rgb(0xa66bf0);
    case MapInk::Game: return palette.player;
    case MapInk::Caption: break;
  }
  return palette.metal;
}

}  // namespace sokoscope
