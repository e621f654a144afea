#pragma once

#include "tools/workbench/ui/kit/painter.h"

namespace sokoscope {

enum class Icon : std::uint8_t {
  First,
  PushBack,
  Back,
  Play,
  Pause,
  Forward,
  PushForward,
  Last,
  Undo,
  Redo,
  Restart,
  Close,
  Plus,
  Minus,
  Folder,
  File,
  Up,
  Unfolded,
  Bookmark,
  Pencil,
  Line,
  Rectangle,
  Select,
  // States differ in shape as well as colour.
  Tick,
  Error,
  Warning,
  Note,
  Pending,
  Star,
};

/// Drawn from strokes, in a square of `size` around `centre`.
void draw_icon(const Painter& painter, Icon icon, ImVec2 centre, float size, Colour colour);

}  // namespace sokoscope
