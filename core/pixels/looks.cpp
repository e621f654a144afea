#include "core/pixels/looks.h"

#include <cmath>
#include <map>

namespace sokoscope::pixels {
namespace {

/// Each side of a cell is left unread by a pixel and this share, as its neighbour may bleed in.
constexpr double kMarginShare = 0.02;

/// An edge may lie so many tenths of a sample aside.
constexpr int kSlackTenths = 4;

constexpr int kMostFlickeringSamples = 3;
constexpr int kMostAlignSteps = 12;

/// So much more variety than the least is as good.
constexpr double kEqualBits = 0.02;

constexpr std::array kChannels{&Colour::red, &Colour::green, &Colour::blue};

/// A pixel's share of a sample, along one axis.
struct PixelShare {
  int sample;
  int pixel;
  float weight;
};

std::vector<PixelShare> shares_of(const Axis& axis, int index, int length) {
  const double margin = 1 + axis.span * kMarginShare;
  const double size = (axis.span - 2 * margin) / Patch::kSide;
  std::vector<PixelShare> shares;
  for (int sample = 0; sample < Patch::kSide; ++sample) {
    const double from = axis.start_of(index) + margin + sample * size;
    for (int pixel = static_cast<int>(std::floor(from)); pixel < from + size; ++pixel) {
      const double covered = std::min(from + size, pixel + 1.0) - std::max(from, pixel + 0.0);
      shares.push_back(
          {sample, std::clamp(pixel, 0, length - 1), static_cast<float>(covered / size)});
    }
  }
  return shares;
}

}  // namespace

Patch::Patch(const Image& image, const Lattice& lattice, Cell cell) {
  std::array<std::array<float, 3>, kSamples> sums{};
  const std::vector<PixelShare> across = shares_of(lattice.columns, cell.column, image.width());
  for (const PixelShare& y : shares_of(lattice.rows, cell.row, image.height())) {
    for (const PixelShare& x : across) {
      const Colour colour = image.at(x.pixel, y.pixel);
      const float weight = x.weight * y.weight;
      auto& sum = sums[y.sample * kSide + x.sample];
      sum[0] += colour.red * weight;
      sum[1] += colour.green * weight;
      sum[2] += colour.blue * weight;
    }
  }
  for (int index = 0; index < kSamples; ++index) {
    const int x = index % kSide;
    const int y = index / kSide;
    for (int channel = 0; channel < 3; ++channel) {
      const float own = sums[index][channel];
      float least = own;
      float most = own;
      for (const int other : {index - (x > 0), index + (x < kSide - 1), index - kSide * (y > 0),
                              index + kSide * (y < kSide - 1)}) {
        least = std::min(least, sums[other][channel]);
        most = std::max(most, sums[other][channel]);
      }
      const auto towards = [&](float to) {
        return static_cast<std::uint8_t>(own + (to - own) * kSlackTenths / 10);
      };
      samples_[index].*kChannels[channel] = towards(own);
      darkest_[index].*kChannels[channel] = towards(least);
      lightest_[index].*kChannels[channel] = towards(most);
    }
  }
}

bool Patch::allows(int index, Colour colour, int tolerance) const {
  return std::ranges::all_of(kChannels, [&](auto channel) {
    return colour.*channel >= darkest_[index].*channel - tolerance &&
           colour.*channel <= lightest_[index].*channel + tolerance;
  });
}

int Patch::differences(const Patch& other, int tolerance, int most) const {
  int count = 0;
  for (int index = 0; index < kSamples && count < most; ++index) {
    count += !allows(index, other.samples_[index], tolerance) ||
             !other.allows(index, samples_[index], tolerance);
  }
  return count;
}

LookId LookBook::find(const Screenshot& picture, Cell cell) {
  memories_.resize(lattice_.rows.count * lattice_.columns.count);
  Memory& memory = memories_[lattice_.index_of(cell)];
  if (!memory.picture ||
      !have_same_pixels(*memory.picture, *picture, lattice_.area_of(cell, *picture))) {
    memory.patch = Patch(*picture, lattice_, cell);
    memory.compared = 0;
  }
  memory.picture = picture;
  for (; memory.compared < size(); ++memory.compared) {
    const Entry& entry = entries_[memory.compared];
    if (entry.patch.differences(memory.patch, tolerance_, 1) == 0) return entry.same_as;
  }
  return kNewLook;
}

LookId LookBook::add(const Screenshot& picture, Cell cell) {
  if (const LookId known = find(picture, cell); known != kNewLook) return known;
  const auto [left, top, right, bottom] = lattice_.area_of(cell, *picture);
  entries_.push_back({memories_[lattice_.index_of(cell)].patch,
                      picture->part(left, top, right - left, bottom - top), size()});
  return size() - 1;
}

void LookBook::join(LookId a, LookId b) {
  const LookId one = entries_[a].same_as;
  const LookId other = entries_[b].same_as;
  for (Entry& entry : entries_) {
    if (entry.same_as == std::max(one, other)) entry.same_as = std::min(one, other);
  }
}

bool LookBook::differ_much(LookId a, LookId b) const {
  return patch(a).differences(patch(b), tolerance_, kMostFlickeringSamples + 1) >
         kMostFlickeringSamples;
}

std::string look_name(int index) {
  constexpr int kLetters = 26;
  return (index < kLetters ? "" : look_name(index / kLetters - 1)) +
         static_cast<char>('A' + index % kLetters);
}

Variety variety_of(const Screenshot& picture, const Lattice& lattice, const PixelArea& area,
                   int tolerance) {
  // A photograph has no two cells alike, and comparing them all would take long.
  constexpr std::size_t kMostComparedLooks = 100;
  std::vector<Patch> looks;
  std::vector<int> counts;
  Variety variety;
  for (const Cell cell : lattice.cells()) {
    const double x = lattice.columns.start_of(cell.column) + lattice.columns.span / 2;
    const double y = lattice.rows.start_of(cell.row) + lattice.rows.span / 2;
    if (x < area.left || x >= area.right || y < area.top || y >= area.bottom) continue;
    const Patch patch(*picture, lattice, cell);
    const auto same = std::ranges::find_if(
        looks, [&](const Patch& look) { return look.differences(patch, tolerance, 1) == 0; });
    ++variety.cells;
    if (same != looks.end()) {
      ++counts[same - looks.begin()];
      continue;
    }
    counts.push_back(1);
    if (looks.size() < kMostComparedLooks) looks.push_back(patch);
  }
  variety.looks = static_cast<int>(counts.size());
  for (const double count : counts)
    variety.bits -= count / variety.cells * std::log2(count / variety.cells);
  return variety;
}

void align(Lattice& lattice, Axis Lattice::*side, double reach, const Screenshot& picture,
           const PixelArea& area, int tolerance) {
  const Axis given = lattice.*side;
  const int length = side == &Lattice::rows ? picture->height() : picture->width();
  const auto shift_by = [&](double shift) {
    lattice.*side = Axis::through(given.origin + shift, given.pitch, given.span, length);
  };
  const int step = std::max(1, static_cast<int>(std::ceil(reach / kMostAlignSteps)));
  std::map<int, double> bits;  // by shift
  for (int shift = -static_cast<int>(reach) / step * step; shift <= reach; shift += step) {
    shift_by(shift);
    bits[shift] = variety_of(picture, lattice, area, tolerance).bits;
  }
  const double least =
      std::ranges::min_element(bits, {}, [](const auto& each) { return each.second; })->second;
  std::erase_if(bits, [&](const auto& each) { return each.second > least + kEqualBits; });
  const auto middle = std::next(bits.begin(), std::ssize(bits) / 2);
  shift_by(middle->first);
}

}  // namespace sokoscope::pixels
