#include "core/map/map_picture.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/text/display.h"

namespace sokoscope {
namespace {

using MarkShape = MapMark::Shape;

// In pixels.
constexpr double kMapMargin = 22;
constexpr double kScaleHeight = 20;
constexpr MapPoint kLargestScale{90, 26};
constexpr double kLeastDotPitch = 5;
constexpr double kLeastLostDotPitch = 9;
constexpr double kLeastTickPitch = 44;
constexpr double kPointingReach = 16;
constexpr double kWidestCount = 26;

/// More lost positions in a column need more room before they are unfolded.
constexpr std::size_t kMostInSmallLoss = 12;

/// With more in view, lines would hide the positions.
constexpr std::size_t kMostPushLines = 1'500;

/// "950", "1.2k", "12k", "3M".
std::string rough_count(std::size_t count) {
  if (count < 1'000) return std::to_string(count);
  if (count < 9'950) return fmt::format("{:.1f}k", static_cast<double>(count) / 1'000);
  if (count < 999'500) return fmt::format("{}k", (count + 500) / 1'000);
  return fmt::format("{}M", (count + 500'000) / 1'000'000);
}

MapCamera kept_in_view(MapCamera camera) {
  camera.centre = {std::clamp(camera.centre.x, 0.5 / camera.zoom.x, 1 - 0.5 / camera.zoom.x),
                   std::clamp(camera.centre.y, 0.5 / camera.zoom.y, 1 - 0.5 / camera.zoom.y)};
  return camera;
}

}  // namespace

MapPicture::MapPicture(const LevelMap& map, const MapLayout& layout, MapPoint size,
                       MapCamera camera)
    : map_(map), layout_(layout), size_{size.x, size.y - kScaleHeight}, camera_(camera) {
  const double columns = layout.column_count();
  const MapPoint room{std::max(1.0, size_.x - 2 * kMapMargin),
                      std::max(1.0, size_.y - 2 * kMapMargin)};
  scale_ = {std::min(kLargestScale.x, room.x / columns) * camera.zoom.x,
            std::min(kLargestScale.y, room.y / layout.height()) * camera.zoom.y};
  origin_ = {size_.x / 2 - (camera.centre.x * columns - 0.5) * scale_.x,
             size_.y / 2 - camera.centre.y * layout.height() * scale_.y};
  first_column_ = static_cast<int>(std::clamp(-origin_.x / scale_.x, 0.0, columns - 1));
  last_column_ =
      static_cast<int>(std::clamp((size_.x - origin_.x) / scale_.x + 1, 0.0, columns - 1));
}

MapPoint MapPicture::point_of(int position) const {
  return {origin_.x + map_.graph().depth(position) * scale_.x,
          origin_.y + layout_.y_of(position) * scale_.y};
}

std::optional<int> MapPicture::position_at(MapPoint point) const {
  const double column =
      std::clamp(std::round((point.x - origin_.x) / scale_.x), 0.0, layout_.column_count() - 1.0);
  const int position = layout_.nearest(static_cast<int>(column), (point.y - origin_.y) / scale_.y);
  const MapPoint at = point_of(position);
  const bool is_near = std::abs(at.x - point.x) <= std::max(kPointingReach, scale_.x / 2) &&
                       std::abs(at.y - point.y) <= kPointingReach;
  return is_near ? std::optional(position) : std::nullopt;
}

MapCamera MapPicture::zoomed(MapPoint point, double factor) const {
  MapCamera next = camera_;
  const auto zoom = [&](double MapPoint::*axis, double largest, double extent) {
    const double old = camera_.zoom.*axis;
    next.zoom.*axis = std::max(1.0, old * std::min(factor, largest / scale_.*axis));
    next.centre.*axis +=
        (point.*axis - size_.*axis / 2) / (extent * scale_.*axis) * (1 - old / next.zoom.*axis);
  };
  // Heights zoom much further than columns, so on the way out the columns wait for them.
  if (factor > 1 || camera_.zoom.y * factor < camera_.zoom.x) {
    zoom(&MapPoint::x, kLargestScale.x, layout_.column_count());
  }
  zoom(&MapPoint::y, kLargestScale.y / layout_.least_pitch(), layout_.height());
  return kept_in_view(next);
}

MapCamera MapPicture::dragged(MapPoint by) const {
  return kept_in_view({camera_.zoom,
                       {camera_.centre.x - by.x / (layout_.column_count() * scale_.x),
                        camera_.centre.y - by.y / (layout_.height() * scale_.y)}});
}

bool MapPicture::is_folded(const MapLayout::Group& group) const {
  const bool is_large_loss = group.ink == MapInk::Lost && group.positions.size() > kMostInSmallLoss;
  return scale_.x < kLeastDotPitch ||
         (group.positions.size() > 1 &&
          group.pitch() * scale_.y < (is_large_loss ? kLeastLostDotPitch : kLeastDotPitch));
}

double MapPicture::radius() const {
  return std::clamp(0.36 * std::min(scale_.x, scale_.y), 2.0, 5.0);
}

std::vector<MapMark> MapPicture::marks(std::span<const MapPath> attempts,
                                       const MapPath* game) const {
  std::vector<MapMark> marks;
  add_scale(marks);
  std::vector<MapMark> dots;
  std::vector<int> shown;
  const int stride = static_cast<int>(std::ceil(1 / scale_.x));  // at most a column a pixel
  for (int column = first_column_; column <= last_column_; column += stride) {
    for (const MapLayout::Group& group : layout_.groups(column)) {
      if (is_folded(group)) {
        add_fold(marks, origin_.x + column * scale_.x, group);
        continue;
      }
      const double pitch = group.pitch() * scale_.y;
      const double hidden = -(origin_.y + group.top * scale_.y) / pitch;
      for (auto index = static_cast<std::size_t>(std::max(0.0, hidden));
           index < group.positions.size(); ++index) {
        const MapPoint at = point_of(group.positions[index]);
        if (at.y > size_.y) break;
        shown.push_back(group.positions[index]);
        const double size = std::clamp(0.4 * pitch, 2.0, radius());
        dots.push_back({MarkShape::Dot, group.ink, opacity_of(group.ink), at, {}, size});
      }
    }
  }
  add_pushes_between(marks, shown);
  add_paths(marks, attempts, MapInk::Attempt);
  if (game != nullptr) add_paths(marks, {game, 1}, MapInk::Game);
  marks.insert(marks.end(), dots.begin(), dots.end());
  add_landmarks(marks);
  return marks;
}

void MapPicture::add_scale(std::vector<MapMark>& marks) const {
  int step = 1;
  for (int turn = 0; step * scale_.x < kLeastTickPitch; ++turn) {
    step = turn % 3 == 1 ? step * 5 / 2 : step * 2;  // 1, 2, 5, 10
  }
  for (int column = first_column_ / step * step; column <= last_column_; column += step) {
    const double x = origin_.x + column * scale_.x;
    marks.push_back({MarkShape::Line, MapInk::Caption, 0.1F, {x, 0}, {x, size_.y}, 1});
    const MapPoint below{x, size_.y + kScaleHeight / 2};
    marks.push_back({MarkShape::Text, MapInk::Caption, 0.8F, below, {}, 0, grouped(column)});
  }
}

void MapPicture::add_fold(std::vector<MapMark>& marks, double x,
                          const MapLayout::Group& group) const {
  const double top = std::max(0.0, origin_.y + group.top * scale_.y);
  const double bottom = std::min(size_.y, origin_.y + (group.top + group.height) * scale_.y);
  if (top >= bottom) return;
  const double width = std::clamp(0.78 * scale_.x, 1.0, 2 * kPointingReach);
  const float opacity = group.ink == MapInk::Shortest ? 0.85F : 0.36F;
  marks.push_back({MarkShape::Bar,
                   group.ink,
                   opacity,
                   {x - width / 2, top},
                   {x + width / 2, std::max(bottom, top + 1)}});
  const std::string count = rough_count(group.positions.size());
  if (group.ink == MapInk::Lost && scale_.x >= kWidestCount && bottom + kScaleHeight < size_.y) {
    marks.push_back(
        {MarkShape::Text, group.ink, 0.9F, {x, bottom + kScaleHeight / 2}, {}, 0, count});
  }
}

void MapPicture::add_push(std::vector<MapMark>& marks, int from, int to, MapInk ink, float opacity,
                          double width) const {
  const MapPoint a = point_of(from);
  const MapPoint b = point_of(to);
  if (std::max(a.x, b.x) < 0 || std::min(a.x, b.x) > size_.x || std::max(a.y, b.y) < 0 ||
      std::min(a.y, b.y) > size_.y) {
    return;
  }
  const auto cut = [&](MapPoint end) {
    const double y = std::clamp(end.y, 0.0, size_.y);
    return y == end.y ? end : MapPoint{a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), y};
  };
  marks.push_back({MarkShape::Line, ink, opacity, cut(a), cut(b), width});
}

/// All pushes of the shortest ways; for any other position, only one that leads to it.
void MapPicture::add_pushes_between(std::vector<MapMark>& marks,
                                    const std::vector<int>& shown) const {
  const PositionGraph& graph = map_.graph();
  const std::set<int> is_shown(shown.begin(), shown.end());
  std::vector<MapMark> others;
  std::vector<MapMark> shortest;
  for (const int position : shown) {
    const MapInk ink = ink_of(map_, position);
    if (ink != MapInk::Shortest) {
      if (!is_shown.contains(graph.parent(position))) continue;
      const float opacity = ink == MapInk::Winnable ? 0.3F : 0.14F;
      add_push(others, graph.parent(position), position, ink, opacity, 1);
      continue;
    }
    for (const int next : graph.successors(position)) {
      if (map_.is_on_shortest_way(next) && graph.depth(next) > graph.depth(position) &&
          is_shown.contains(next)) {
        add_push(shortest, position, next, ink, 0.6F, 1.5);
      }
    }
  }
  for (const std::vector<MapMark>* const lines : {&others, &shortest}) {
    if (lines->size() <= kMostPushLines) marks.insert(marks.end(), lines->begin(), lines->end());
  }
}

void MapPicture::add_landmarks(std::vector<MapMark>& marks) const {
  const auto is_in_view = [&](MapPoint at) {
    return at.x >= 0 && at.x <= size_.x && at.y >= 0 && at.y <= size_.y;
  };
  double last_x = -1;
  for (const int position : map_.must_pass()) {
    const MapPoint at = point_of(position);
    if (!is_in_view(at) || at.x < last_x + 1) continue;
    last_x = at.x;
    marks.push_back({MarkShape::Dot, MapInk::MustPass, 1, at, {}, radius() + 1.5});
  }
  const auto name = [&](int position, const char* text) {
    const MapPoint at = point_of(position);
    if (!is_in_view(at)) return;
    marks.push_back({MarkShape::Ring, MapInk::Caption, 1, at, {}, radius() + 3});
    const MapPoint above{at.x, at.y - radius() - kScaleHeight * 0.7};
    marks.push_back({MarkShape::Text, MapInk::Caption, 1, above, {}, 0, text});
  };
  if (map_.nearest_win() != 0) name(0, "start");
  if (map_.nearest_win()) name(*map_.nearest_win(), "win");
}

void MapPicture::add_paths(std::vector<MapMark>& marks, std::span<const MapPath> paths,
                           MapInk ink) const {
  std::map<std::pair<int, int>, int> uses;
  std::set<int> ends;
  for (const MapPath& path : paths) {
    std::set<std::pair<int, int>> pushes;
    for (std::size_t index = 1; index < path.positions.size(); ++index) {
      pushes.insert(std::minmax(path.positions[index - 1], path.positions[index]));
    }
    for (const std::pair<int, int>& push : pushes) ++uses[push];
    ends.insert(path.positions.back());
  }
  for (const auto& [push, count] : uses) {
    const double width = ink == MapInk::Game ? 2.5 : 1.5 + 0.6 * std::log2(count);
    add_push(marks, push.first, push.second, ink, 0.9F, width);
  }
  for (const int end : ends) {
    const MapPoint at = point_of(end);
    if (at.y <= size_.y) marks.push_back({MarkShape::Ring, ink, 1, at, {}, radius() + 3});
  }
}

std::vector<MapMark> MapPicture::marks_around(int position) const {
  std::vector<MapMark> marks;
  for (const int next : map_.graph().successors(position)) {
    const MapInk ink = ink_of(map_, next);
    add_push(marks, position, next, ink, 0.9F, 1.5);
    const MapPoint at = point_of(next);
    if (at.y <= size_.y) marks.push_back({MarkShape::Dot, ink, 1, at, {}, radius()});
  }
  marks.push_back({MarkShape::Ring, MapInk::Caption, 1, point_of(position), {}, radius() + 3});
  return marks;
}

std::vector<MapLegendEntry> legend_of(const LevelMap& map, std::span<const MapPath> paths) {
  std::vector<MapLegendEntry> legend;
  const auto add = [&](MapInk ink, std::int64_t count, std::string_view words) {
    if (count > 0) legend.push_back({ink, fmt::format("{} {}", grouped(count), words)});
  };
  add(MapInk::Winnable, map.count().winnable, "winnable");
  add(MapInk::Shortest, map.count_on_shortest_ways(), "on the shortest ways");
  add(MapInk::MustPass, std::ssize(map.must_pass()), "in every solution");
  add(MapInk::Lost, map.count().lost, "lost");
  add(MapInk::Unknown, map.count().unknown(), "unknown");
  add(MapInk::Attempt, std::ssize(paths), paths.size() == 1 ? "replay" : "replays and attempts");
  return legend;
}

std::string summary_of(const LevelMap& map) {
  const std::string positions = counted(map.count().positions, "position");
  std::string text = map.is_complete() ? positions : "Not complete: at least " + positions;
  if (const std::optional<int> win = map.nearest_win()) {
    return text + "; the shortest solution takes " + counted(map.graph().depth(*win), "push");
  }
  return text + (map.prospect(0) == Prospect::Lost ? "; the level cannot be won" : "; no win yet");
}

}  // namespace sokoscope
