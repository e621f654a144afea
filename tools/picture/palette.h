#pragma once

#include "tools/picture/image.h"

namespace sokoscope {

/// The colours of the tiles.
struct Palette {
  Colour backdrop;
  Colour floor;
  Colour floor_alternate;
  Colour wall;
  Colour wall_light;
  Colour wall_shade;
  Colour box;
  Colour box_marking;
  Colour goal;
  Colour goal_marking;
  Colour player;
  Colour fault;
  Colour ice;
  Colour ice_glint;
  Colour hole;
  Colour exit;
  Colour metal;  ///< plates and doors that have no label

  bool operator==(const Palette&) const = default;
};

inline constexpr Palette kDarkPalette{
    .backdrop = Colour::rgb(0x14171c),
    .floor = Colour::rgb(0x232830),
    .floor_alternate = Colour::rgb(0x262c35),
    .wall = Colour::rgb(0x485063),
    .wall_light = Colour::rgb(0x5f6a82),
    .wall_shade = Colour::rgb(0x353c4a),
    .box = Colour::rgb(0xf0b24a),
    .box_marking = Colour::rgb(0xa8721f),
    .goal = Colour::rgb(0x56c88a),
    .goal_marking = Colour::rgb(0x25774d),
    .player = Colour::rgb(0x5aa7ff),
    .fault = Colour::rgb(0xf66d6d),
    .ice = Colour::rgb(0x2d5670),
    .ice_glint = Colour::rgb(0x8fcdee),
    .hole = Colour::rgb(0x050608),
    .exit = Colour::rgb(0x56c88a),
    .metal = Colour::rgb(0xb4bdcc),
};

inline constexpr Palette kLightPalette{
    .backdrop = Colour::rgb(0xe9ecf1),
    .floor = Colour::rgb(0xfdfdfe),
    .floor_alternate = Colour::rgb(0xf5f7fa),
    .wall = Colour::rgb(0x97a2b6),
    .wall_light = Colour::rgb(0xb3bccc),
    .wall_shade = Colour::rgb(0x7b879d),
    .box = Colour::rgb(0xeda532),
    .box_marking = Colour::rgb(0x99620f),
    .goal = Colour::rgb(0x35b070),
    .goal_marking = Colour::rgb(0x14623a),
    .player = Colour::rgb(0x2f83ea),
    .fault = Colour::rgb(0xd63c3c),
    .ice = Colour::rgb(0xbfe3f7),
    .ice_glint = Colour::rgb(0xffffff),
    .hole = Colour::rgb(0x1d232d),
    .exit = Colour::rgb(0x35b070),
    .metal = Colour::rgb(0x5d6880),
};

}  // namespace sokoscope
