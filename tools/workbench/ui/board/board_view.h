#pragma once

#include "tools/workbench/ui/board/camera.h"
#include "tools/workbench/ui/board/piece_animation.h"

namespace sokoscope {

/// The board, with a second one beside it where there is something to compare, and what the pointer
/// does on it.
class BoardView {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  std::vector<Cell> draw_other_board(const Ui& ui, Rect& rect);
  void draw_game(const Ui& ui, const Geometry& geometry);
  void draw_canvas(const Ui& ui, const Geometry& geometry);
  void follow_attention(const Ui& ui, const Geometry& geometry);
  void take_pointer(const Ui& ui, const Geometry& geometry);
  void take_stroke(const Ui& ui, Cell cell, const Touch& state);
  void take_wheel(const Ui& ui, const Geometry& geometry);

  Camera camera_;
  PieceAnimation animation_;
  BoardPicture picture_;
  BoardPicture other_picture_;
  Memo<BoardPicture::Key, std::vector<Cell>> differences_;
  std::optional<Stroke> stroke_;
  int stroke_revision_ = 0;
  Memo<std::pair<int, int>, StrokeResult> drawn_;
  std::optional<Cell> followed_;
  float wheel_ = 0;  ///< turned, but not yet a whole step
};

}  // namespace sokoscope
