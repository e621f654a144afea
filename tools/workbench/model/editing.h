#pragma once

#include "core/edit/paint.h"
#include "core/edit/transform.h"
#include "tools/workbench/model/background.h"
#include "tools/workbench/model/view.h"

namespace sokoscope {

enum class Tool : std::uint8_t { Pencil, Line, Rectangle, Select };

struct Editor {
  Brush brush = Brush::Wall;
  Tool tool = Tool::Pencil;
  std::optional<Region> selection;
  Grid clip;  ///< what was copied last; it need not be a level

  /// What lint and the solver say of the level as it is now.
  std::vector<Finding> findings;
  Remark verdict;
  Job judging;
  int judged_revision = -1;
};

/// One drag of the pointer. Cells may lie off the grid, which then grows.
struct Stroke {
  std::vector<Cell> path;  ///< never empty
  bool erases = false;
  bool is_solid = false;  ///< fills a rectangle
};

/// What the stroke makes of the grid, and of the selection.
struct Drawn {
  Grown level;
  std::optional<Region> selection;
};
Drawn with_stroke(const Editor& editor, const Grid& grid, const Stroke& stroke);

// These change the current level, and each is one undo.
void draw_stroke(Workbench& workbench, const Stroke& stroke);
void replace_grid(Workbench& workbench, Grid grid);
void transform_level(Workbench& workbench, Transform transform);
void clear_selection(Workbench& workbench);
void paste_clip(Workbench& workbench);
void ask_to_resize(Workbench& workbench);

/// Lints and solves the level in the editor whenever it changes.
void keep_judgement_fresh(Workbench& workbench);

}  // namespace sokoscope
