#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/map/map_layout.h"

namespace sokoscope {

struct MapPoint {
  double x = 0;
  double y = 0;

  bool operator==(const MapPoint&) const = default;
};

/// One thing to draw, in pixels.
struct MapMark {
  enum class Shape : std::uint8_t { Line, Bar, Dot, Ring, Text };

  Shape shape = Shape::Dot;
  MapInk ink = MapInk::Caption;
  float opacity = 1;
  MapPoint at;      ///< the centre, a line's start, or a bar's top left corner
  MapPoint to{};    ///< a line's end, or a bar's opposite corner
  double size = 0;  ///< a radius, or a line's width
  std::string text{};
};

/// Which part of a map is in view.
struct MapCamera {
  MapPoint zoom{1, 1};        ///< 1 shows it all
  MapPoint centre{0.5, 0.5};  ///< as shares of the whole

  bool operator==(const MapCamera&) const = default;
};

/// A view of a map, for the window and for SVG alike. Its cost goes by its size and not by the
/// map's: a group whose positions would be too close to tell apart is folded into one bar.
class MapPicture {
 public:
  /// `map` and `layout` must outlive the picture.
  MapPicture(const LevelMap& map, const MapLayout& layout, MapPoint size, MapCamera camera = {});

  /// In the order of drawing. A push of `attempts` is the wider the more of them make it, and a
  /// ring shows where one ends. `game` is drawn over them.
  std::vector<MapMark> marks(std::span<const MapPath> attempts,
                             const MapPath* game = nullptr) const;

  /// A ring around a position, and a line for each of its pushes.
  std::vector<MapMark> marks_around(int position) const;

  MapPoint point_of(int position) const;
  std::optional<int> position_at(MapPoint point) const;

  /// The camera after a zoom that keeps `point` where it is, and after a drag.
  MapCamera zoomed(MapPoint point, double factor) const;
  MapCamera dragged(MapPoint by) const;

 private:
  bool is_folded(const MapLayout::Group& group) const;
  double radius() const;
  void add_scale(std::vector<MapMark>& marks) const;
  void add_fold(std::vector<MapMark>& marks, double x, const MapLayout::Group& group) const;
  void add_push(std::vector<MapMark>& marks, int from, int to, MapInk ink, float opacity,
                double width) const;
  void add_pushes_between(std::vector<MapMark>& marks, const std::vector<int>& shown) const;
  void add_paths(std::vector<MapMark>& marks, std::span<const MapPath> paths, MapInk ink) const;
  void add_landmarks(std::vector<MapMark>& marks) const;

  const LevelMap& map_;
  const MapLayout& layout_;
  MapPoint size_;
  MapCamera camera_;
  MapPoint scale_;   ///< pixels for a column, and for a height of 1
  MapPoint origin_;  ///< of column 0 and height 0
  int first_column_;
  int last_column_;
};

/// Of a dot.
constexpr float opacity_of(MapInk ink) {
  return ink == MapInk::Winnable ? 0.45F : ink == MapInk::Lost ? 0.65F : 1.F;
}

struct MapLegendEntry {
  MapInk ink = MapInk::Caption;
  std::string text;
};

/// The colours of a map with their counts, such as "1,200 lost".
std::vector<MapLegendEntry> legend_of(const LevelMap& map, std::span<const MapPath> paths);

/// "1,234 positions; the shortest solution takes 9 pushes", or that the map is not complete.
std::string summary_of(const LevelMap& map);

}  // namespace sokoscope
