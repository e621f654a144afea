#pragma once

#include <map>
#include <memory>

#include "core/model/grid.h"
#include "tools/picture/tiles.h"
#include "tools/workbench/ui/kit/painter.h"

namespace sokoscope {

/// The tiles as textures, drawn afresh for each size so that they are sharp.
class Art {
 public:
  explicit Art(Graphics& graphics) : graphics_(graphics) {}

  void use(const Palette& palette, std::shared_ptr<const Image> sheet);

  /// `rect` is a square on whole pixels. The sprite fills `share` of its width.
  void draw(const Painter& painter, Sprite sprite, Rect rect, float share = 1);

  /// One cell on its own, whose labels are those of `labels`.
  void draw_cell(const Painter& painter, Flags flags, Rect rect, const Labels& labels = {});

  Texture board(const Grid& grid, int tile_size, Direction facing);
  Texture picture(const Image& image) { return {graphics_, image}; }
  Texture thumbnail(const Grid& grid, Rect rect, int largest_tile);

  /// Changes whenever pictures made earlier are out of date.
  int revision() const { return revision_; }

 private:
  Graphics& graphics_;
  Palette palette_{};
  std::shared_ptr<const Image> sheet_;
  std::map<int, std::map<Sprite, Texture>> textures_;  ///< by tile size
  int revision_ = 0;
};

}  // namespace sokoscope
