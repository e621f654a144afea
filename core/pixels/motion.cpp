#include "core/pixels/motion.h"

#include <cmath>
#include <utility>

namespace sokoscope::pixels {
namespace {

constexpr int kMostComparedPixels = 2'000;
constexpr int kLeastMovedPixels = 12;

/// Of the pixels that a key changes, one in so many must have moved by one cell.
constexpr int kChangedPerMoved = 8;

/// A sprite that turns as it goes seems to move by up to this share more or less than a cell.
constexpr double kPitchError = 0.1;

/// An axis on which so many times less moves than on the other shows a player who only turns.
constexpr int kTurnsPerStep = 5;

/// The cells around the player, to each side, that are likely to be of the board.
constexpr int kNearbyCells = 6;

/// A place as seen by a key: along its direction, and across it.
struct Spot {
  int along = 0;
  int across = 0;
};

struct Extent {
  int start = 0;
  int size = 0;
};

/// The pixels that one key has changed.
class KeyChange {
 public:
  KeyChange(const Image& before, const Image& after, bool is_horizontal, const ChangeMap& noise)
      : before_(before), after_(after), is_horizontal_(is_horizontal) {
    for (int y = 0; y < before.height(); ++y) {
      if (have_same_pixels(before, after, {0, y, before.width(), y + 1})) continue;
      for (int x = 0; x < before.width(); ++x) {
        if (contrast(before.at(x, y), after.at(x, y)) > kPlainContrast && !noise.has_changed(x, y))
          spots_.push_back(is_horizontal ? Spot{x, y} : Spot{y, x});
      }
    }
  }

  /// How many pixels have changed places with the one so far on. Either may count: the sprite may
  /// have turned, and the ground may differ.
  double swaps(int distance) const {
    const std::size_t stride = spots_.size() / kMostComparedPixels + 1;
    int count = 0;
    for (std::size_t at = 0; at < spots_.size(); at += stride) count += swaps(spots_[at], distance);
    return static_cast<double>(count * stride);
  }

  /// Where the sprite lies along the key's direction, and across it. None unless one has moved.
  std::optional<std::pair<Extent, Extent>> sprite(int distance) const {
    std::vector<int> along;
    std::vector<int> across;
    for (const Spot spot : spots_) {
      if (swaps(spot, distance) == 0) continue;
      along.push_back(spot.along);
      across.push_back(spot.across);
    }
    if (along.size() < std::max<std::size_t>(kLeastMovedPixels, spots_.size() / kChangedPerMoved))
      return std::nullopt;
    const Spot middle{median_of(along), median_of(across)};
    across.clear();
    for (const Spot spot : spots_) {
      if (std::abs(spot.along - middle.along) < 2 * distance) across.push_back(spot.across);
    }
    Extent length = run_around(middle.along, along, distance);
    length.size = std::min(length.size, distance);  // a box may have moved too
    return std::pair(length, run_around(middle.across, across, distance));
  }

 private:
  static int median_of(std::vector<int>& values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
  }

  /// The values next to `middle`, up to the first gap.
  static Extent run_around(int middle, std::vector<int>& values, int pitch) {
    const int widest_gap = 2 + pitch / kLeastPitch;
    std::ranges::sort(values);
    int first = middle;
    int last = middle;
    for (const int value : values) {
      if (value > last && value <= last + widest_gap) last = value;
    }
    for (std::size_t index = values.size(); index-- > 0;) {
      if (values[index] < first && values[index] >= first - widest_gap) first = values[index];
    }
    return {first, last - first + 1};
  }

  Colour at(const Image& image, Spot spot) const {
    return is_horizontal_ ? image.at(spot.along, spot.across) : image.at(spot.across, spot.along);
  }

  int swaps(Spot spot, int distance) const {
    const Spot other{spot.along + distance, spot.across};
    if (other.along >= (is_horizontal_ ? before_.width() : before_.height()) ||
        contrast(at(before_, other), at(after_, other)) <= kPlainContrast) {
      return 0;
    }
    return (contrast(at(before_, spot), at(after_, other)) <= kPlainContrast) +
           (contrast(at(after_, spot), at(before_, other)) <= kPlainContrast);
  }

  const Image& before_;
  const Image& after_;
  bool is_horizontal_;
  std::vector<Spot> spots_;
};

/// What the keys of one axis have moved.
struct AxisMotion {
  int distance = 0;
  double swaps = 0;  ///< by the key that moved most
  Extent along;
  Extent across;
};

AxisMotion motion_of(const PictureWalk& walk, bool is_horizontal, const ChangeMap& noise) {
  std::vector<KeyChange> changes;
  for (std::size_t at = 0; at < walk.keys.size(); ++at) {
    if ((neighbour({}, walk.keys[at]).row == 0) == is_horizontal)
      changes.emplace_back(*walk.pictures[at], *walk.pictures[at + 1], is_horizontal, noise);
  }
  AxisMotion motion;
  double best = 0;
  for (int distance = kLeastPitch; distance <= kMostPitch; ++distance) {
    double sum = 0;
    for (const KeyChange& change : changes) sum += change.swaps(distance);
    if (sum <= best) continue;
    best = sum;
    motion.distance = distance;
  }
  std::vector<std::pair<Extent, Extent>> sprites;
  for (const KeyChange& change : changes) {
    const auto sprite = change.sprite(motion.distance);
    if (!sprite) continue;
    sprites.push_back(*sprite);
    motion.swaps = std::max(motion.swaps, change.swaps(motion.distance));
  }
  if (sprites.empty()) return {};
  std::ranges::stable_sort(sprites, {}, [](const auto& each) { return each.second.size; });
  std::tie(motion.along, motion.across) = sprites[sprites.size() * 2 / 3];
  return motion;
}

/// With the sprite in the middle of a cell. One that is larger than a cell also covers a part of
/// the next, which is then not read.
Axis axis_around(Extent sprite, double pitch, int length) {
  const double overlap = sprite.size > pitch + 2 ? std::min(sprite.size - pitch, pitch * 2 / 3) : 0;
  const double span = pitch - overlap;
  return Axis::through(std::round(sprite.start + (sprite.size - span) / 2), pitch, span, length);
}

}  // namespace

std::optional<Lattice> find_lattice(const PictureWalk& walk, const ChangeMap& noise) {
  AxisMotion sideways = motion_of(walk, true, noise);
  AxisMotion upright = motion_of(walk, false, noise);
  // In a corridor the cells are taken to be square.
  const auto complete = [](AxisMotion& weak, const AxisMotion& strong) {
    if (weak.swaps * kTurnsPerStep >= strong.swaps && weak.distance * 2 > strong.distance) return;
    weak = {strong.distance, strong.swaps, strong.across, strong.along};
  };
  sideways.swaps < upright.swaps ? complete(sideways, upright) : complete(upright, sideways);
  if (sideways.swaps == 0) return std::nullopt;

  const Screenshot& first = walk.pictures.front();
  const Extent wide = upright.across;
  const Extent high = sideways.across;
  const PixelArea nearby{
      std::max(0, wide.start - kNearbyCells * sideways.distance),
      std::max(0, high.start - kNearbyCells * upright.distance),
      std::min(first->width(), wide.start + (kNearbyCells + 1) * sideways.distance),
      std::min(first->height(), high.start + (kNearbyCells + 1) * upright.distance)};
  const auto pitch_near = [&](int distance, bool is_along_rows) {
    const double error = std::max(1.0, distance * kPitchError);
    return EdgeProfile(*first, nearby, is_along_rows)
        .best_pitch(distance - error, distance + error);
  };
  Lattice lattice{axis_around(high, pitch_near(upright.distance, false), first->height()),
                  axis_around(wide, pitch_near(sideways.distance, true), first->width())};
  for (const auto& [side, sprite] :
       {std::pair(&Lattice::columns, wide), std::pair(&Lattice::rows, high)}) {
    const double room = std::max(0.0, (lattice.*side).pitch - sprite.size) / 2;
    align(lattice, side, room + 1, first, nearby, Patch::kUsualTolerance);
  }
  return lattice;
}

std::optional<Cell> find_player(const PictureWalk& walk, LookBook& looks) {
  const Lattice& lattice = looks.lattice();
  const auto has_changed = [&](std::size_t key, Cell cell) {
    const Screenshot& before = walk.pictures[key];
    const Screenshot& after = walk.pictures[key + 1];
    if (!lattice.contains(cell) || have_same_pixels(*before, *after, lattice.area_of(cell, *after)))
      return false;
    const LookId was = looks.add(before, cell);
    return looks.differ_much(was, looks.add(after, cell));
  };
  std::optional<Cell> player;
  int most_steps = 0;
  bool is_tied = false;
  for (const Cell start : lattice.cells()) {
    Cell cell = start;
    int steps = 0;
    for (std::size_t key = 0; key < walk.keys.size(); ++key) {
      const Cell next = neighbour(cell, walk.keys[key]);
      if (!has_changed(key, cell) || !has_changed(key, next)) continue;
      cell = next;
      ++steps;
    }
    if (steps < most_steps) continue;
    is_tied = steps == most_steps;
    most_steps = steps;
    player = start;
  }
  return is_tied ? std::nullopt : player;
}

}  // namespace sokoscope::pixels
