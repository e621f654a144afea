#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/map/level_map.h"

namespace sokoscope {

/// What a part of a map's picture stands for, which gives it its colour.
enum class MapInk : std::uint8_t {
  Shortest,
  Winnable,
  Unknown,
  Lost,
  MustPass,
  Attempt,
  Game,  ///< the one that is being played or replayed
  Caption,
};

/// Gives each position a place: a column for each distance from the start, and a height in it. The
/// shortest ways run through the middle of the winnable positions, and unknown and lost ones have
/// lanes below. Each position of a small group takes a height of 1; a large group is squeezed, to a
/// height that grows with the logarithm of its size.
class MapLayout {
 public:
  /// Positions of one kind in one column, evenly spaced.
  struct Group {
    MapInk ink = MapInk::Winnable;
    std::vector<int> positions{};
    double top = 0;
    double height = 0;

    double pitch() const { return height / static_cast<double>(positions.size()); }
  };

  explicit MapLayout(const LevelMap& map);

  int column_count() const { return static_cast<int>(columns_.size()); }
  std::span<const Group> groups(int column) const { return columns_[column]; }

  /// Heights run from 0, at the top, to this.
  double height() const { return height_; }
  double y_of(int position) const { return ys_[position]; }
  double least_pitch() const { return least_pitch_; }

  /// The position of a column that is nearest to a height.
  int nearest(int column, double y) const;

 private:
  std::vector<std::vector<Group>> columns_;
  std::vector<double> ys_;
  double height_ = 0;
  double least_pitch_ = 1;
};

MapInk ink_of(const LevelMap& map, int position);

}  // namespace sokoscope
