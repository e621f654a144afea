#pragma once

#include <imgui.h>

#include "tools/picture/palette.h"

namespace sokoscope {

struct Theme {
  Palette tiles;
  Colour panel;
  Colour sunken;  ///< fields, and behind the board
  Colour raised;  ///< buttons and popups
  Colour hovered;
  Colour line;
  Colour selected;
  Colour text;
  Colour muted;
  Colour faint;
  Colour accent;
  Colour on_accent;
  Colour good;
  Colour warning;
  Colour bad;
};

inline constexpr Theme kDarkTheme{
    .tiles = kDarkPalette,
    .panel = Colour::rgb(0x1c2027),
    .sunken = kDarkPalette.backdrop,
    .raised = Colour::rgb(0x2a303a),
    .hovered = Colour::rgb(0x363e4b),
    .line = Colour::rgb(0x101216),
    .selected = Colour::rgb(0x263a54),
    .text = Colour::rgb(0xdde2ea),
    .muted = Colour::rgb(0x8f98a8),
    .faint = Colour::rgb(0x616a7a),
    .accent = kDarkPalette.player,
    .on_accent = Colour::rgb(0x0e1622),
    .good = kDarkPalette.goal,
    .warning = kDarkPalette.box,
    .bad = kDarkPalette.fault,
};

inline constexpr Theme kLightTheme{
    .tiles = kLightPalette,
    .panel = Colour::rgb(0xfafbfc),
    .sunken = kLightPalette.backdrop,
    .raised = Colour::rgb(0xe2e6ed),
    .hovered = Colour::rgb(0xd3d9e3),
    .line = Colour::rgb(0xd5dae2),
    .selected = Colour::rgb(0xd3e4fb),
    .text = Colour::rgb(0x1d232d),
    .muted = Colour::rgb(0x5b6575),
    .faint = Colour::rgb(0x929bab),
    .accent = Colour::rgb(0x1c6fd6),
    .on_accent = Colour::rgb(0xffffff),
    .good = Colour::rgb(0x17804a),
    .warning = Colour::rgb(0xa5670a),
    .bad = Colour::rgb(0xc93030),
};

constexpr ImU32 packed(Colour colour) {
  return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

/// Styles what ImGui draws itself: menus, text fields, tooltips and scroll bars.
void style_imgui(const Theme& theme, float scale);

}  // namespace sokoscope
