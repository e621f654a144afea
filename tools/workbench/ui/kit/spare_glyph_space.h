#pragma once

#include <imgui.h>

#include "tools/workbench/ui/kit/graphics.h"

namespace sokoscope {

/// Dear ImGui before 1.92 can only build its font atlas whole. This keeps a part of the atlas free,
/// and copies new glyphs there from a small atlas of their own. With 1.92 it has nothing to do.
class SpareGlyphSpace {
 public:
  /// Call it before the atlas is built, with the area in pixels that it is to keep free.
  void reserve(ImFontAtlas& atlas, int area);

  /// Gives each font of `atlas` the glyphs that the same font of `extra` has and it lacks. Returns
  /// false where there is no room for them all: the atlas must then be built again.
  bool copy_glyphs(ImFontAtlas& extra, ImFontAtlas& atlas, Graphics& graphics);

 private:
  int rectangle_ = -1;  ///< ImGui's index of it

  // Glyphs are put in rows, from the left. These are relative to the rectangle.
  int next_x_ = 0;
  int row_top_ = 0;
  int row_bottom_ = 0;
};

}  // namespace sokoscope
