#pragma once

#include <optional>

#include "tools/workbench/ui/common/thumbnails.h"
#include "tools/workbench/ui/kit/row_list.h"
#include "tools/workbench/ui/pack/difficulty_curve.h"

namespace sokoscope {

/// The whole pack as a table or as thumbnails, in the place of the board.
class PackView {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  /// Where dragged levels would land.
  struct Gap {
    int before = 0;  ///< the index of a level, or the pack's end
    Rect mark;
  };

  void draw_table(const Ui& ui, const PackActivity& pack, Rect rect);
  void draw_thumbnails(const Ui& ui, const PackActivity& pack, Rect rect);
  void draw_tile(const Ui& ui, const PackActivity& pack, Rect tile, int index);

  /// Called for each level in view, and then `finish_drag` once.
  void take_pointer(const Ui& ui, const PackActivity& pack, Rect place, int index, Axis axis);
  void finish_drag(const Ui& ui, const PackActivity& pack, Rect viewport, RowList& rows);

  RowList table_rows_;
  RowList tile_rows_;
  Thumbnails thumbnails_;
  DifficultyCurve curve_;
  std::optional<int> pressed_;  ///< the level on which the button went down
  bool selects_on_release_ = false;
  bool opens_on_release_ = false;
  std::optional<Gap> gap_;
};

}  // namespace sokoscope
