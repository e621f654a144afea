#pragma once

#include "core/model/cell.h"
#include "core/pixels/changes.h"

namespace sokoscope::pixels {

/// Where the cells lie along one side of a picture, in pixels that need not be whole.
struct Axis {
  /// The axis on which a cell starts at `start`, with every cell that lies mostly within `length`.
  static Axis through(double start, double pitch, double span, int length);

  double origin = 0;  ///< where cell 0 starts; it may lie a little off the picture
  double pitch = 1;
  double span = 1;  ///< of the part that is read: less than the pitch where sprites overlap
  int count = 0;

  double start_of(int index) const { return origin + index * pitch; }
  int index_at(double place) const;
};

/// The cells of a whole picture; the board is some of them.
struct Lattice {
  Axis rows;
  Axis columns;

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows.count && cell.column >= 0 &&
           cell.column < columns.count;
  }
  int index_of(Cell cell) const { return cell.row * columns.count + cell.column; }

  /// In reading order.
  std::vector<Cell> cells() const;

  /// The part that is read, cut to the picture.
  PixelArea area_of(Cell cell, const Image& image) const;
};

/// How a picture's sharp edges repeat along one side of it. Tiles repeat theirs with the pitch.
class EdgeProfile {
 public:
  EdgeProfile(const Image& image, const PixelArea& area, bool is_along_rows);

  /// The pitch between the two at which the edges repeat best; a whole one if that does as well.
  /// The middle, where they hardly repeat.
  double best_pitch(double least, double most) const;

  /// The pitches at which they repeat, the best first.
  std::vector<double> likely_pitches(int count) const;

  /// The places within one pitch at which most edges lie, the best first.
  std::vector<double> likely_starts(double pitch, int count) const;

 private:
  double repetition(double pitch, int times) const;

  std::vector<double> strength_;
  std::vector<double> correlation_;  ///< by distance
};

/// No game's cells are smaller, or larger.
inline constexpr int kLeastPitch = 8;
inline constexpr int kMostPitch = 256;

}  // namespace sokoscope::pixels
