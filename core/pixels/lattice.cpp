#include "core/pixels/lattice.h"

#include <cmath>
#include <numeric>

namespace sokoscope::pixels {
namespace {

/// An edge counts for no more than this, so that text does not outweigh tiles.
constexpr int kStrongEdge = 64;

constexpr int kMostRepeats = 10;
constexpr double kPitchStep = 0.02;

/// Edges that match less than so many times their own strength, over all repeats, do so by chance.
constexpr double kLeastRepetition = 0.7;

/// A whole pitch is taken if it has this share of the best one's score.
constexpr double kWholePitchShare = 0.97;

/// The places of the highest peaks, the highest first.
std::vector<int> peaks_of(const std::vector<double>& values, int count) {
  std::vector<int> peaks;
  const int size = static_cast<int>(values.size());
  for (int at = 0; at < size; ++at) {
    if (values[at] > values[(at + size - 1) % size] && values[at] >= values[(at + 1) % size])
      peaks.push_back(at);
  }
  std::ranges::stable_sort(peaks, std::greater(), [&](int at) { return values[at]; });
  peaks.resize(std::min<std::size_t>(peaks.size(), count));
  return peaks;
}

}  // namespace

Axis Axis::through(double start, double pitch, double span, int length) {
  const double middle = start + span / 2;
  const double origin = start - std::floor(middle / pitch) * pitch;
  return {origin, pitch, span,
          std::max(0, static_cast<int>(std::ceil((length - origin - span / 2) / pitch)))};
}

int Axis::index_at(double place) const {
  return static_cast<int>(std::floor((place - origin + (pitch - span) / 2) / pitch));
}

std::vector<Cell> Lattice::cells() const {
  std::vector<Cell> all;
  for (int row = 0; row < rows.count; ++row) {
    for (int column = 0; column < columns.count; ++column) all.push_back({row, column});
  }
  return all;
}

PixelArea Lattice::area_of(Cell cell, const Image& image) const {
  const auto within = [](double place, int length) {
    return std::clamp(static_cast<int>(std::lround(place)), 0, length);
  };
  const double left = columns.start_of(cell.column);
  const double top = rows.start_of(cell.row);
  return {within(left, image.width()), within(top, image.height()),
          within(left + columns.span, image.width()), within(top + rows.span, image.height())};
}

EdgeProfile::EdgeProfile(const Image& image, const PixelArea& area, bool is_along_rows)
    : strength_(is_along_rows ? area.right - area.left : area.bottom - area.top) {
  for (int y = area.top + 1; y < area.bottom; ++y) {
    for (int x = area.left + 1; x < area.right; ++x) {
      const Colour before = is_along_rows ? image.at(x - 1, y) : image.at(x, y - 1);
      strength_[is_along_rows ? x - area.left : y - area.top] +=
          std::min(contrast(image.at(x, y), before), kStrongEdge);
    }
  }
  // Blurred, since a pitch that is not whole puts its edges up to half a pixel aside. Then less its
  // surroundings, or a busy part of the picture would repeat at any distance.
  const int size = static_cast<int>(strength_.size());
  const auto mean_around = [&](int at, int reach) {
    const auto first = strength_.begin() + std::max(0, at - reach);
    const auto end = strength_.begin() + std::min(size, at + reach + 1);
    return std::accumulate(first, end, 0.0) / static_cast<double>(end - first);
  };
  std::vector<double> peaks(size);
  for (int at = 0; at < size; ++at)
    peaks[at] = (strength_[at] + 3 * mean_around(at, 1)) / 4 - mean_around(at, kLeastPitch);
  for (int distance = 0; distance < size; ++distance)
    correlation_.push_back(
        std::inner_product(peaks.begin() + distance, peaks.end(), peaks.begin(), 0.0));
}

double EdgeProfile::repetition(double pitch, int times) const {
  double sum = 0;
  for (int time = 1; time <= times; ++time) {
    const auto below = static_cast<std::size_t>(time * pitch);
    if (below + 1 >= correlation_.size()) break;
    sum += std::lerp(correlation_[below], correlation_[below + 1], time * pitch - below);
  }
  return sum;
}

double EdgeProfile::best_pitch(double least, double most) const {
  double best = (least + most) / 2;
  double best_score = 0;
  for (int step = 0; least + step * kPitchStep <= most; ++step) {
    const double pitch = least + step * kPitchStep;
    if (const double score = repetition(pitch, kMostRepeats); score > best_score) {
      best = pitch;
      best_score = score;
    }
  }
  if (best_score > 0 && best_score < correlation_[0] * kLeastRepetition) best = (least + most) / 2;
  const double whole = std::round(best);
  return repetition(whole, kMostRepeats) >= repetition(best, kMostRepeats) * kWholePitchShare
             ? whole
             : best;
}

std::vector<double> EdgeProfile::likely_pitches(int count) const {
  constexpr int kStepsPerPixel = 4;
  constexpr int kLeastCells = 3;
  const int most = std::min(kMostPitch, static_cast<int>(strength_.size()) / kLeastCells + 1);
  std::vector<double> scores(most * kStepsPerPixel + 1);
  for (int at = kLeastPitch * kStepsPerPixel - 1; at < std::ssize(scores); ++at)
    scores[at] = std::max(0.0, repetition(static_cast<double>(at) / kStepsPerPixel, kLeastCells));
  std::vector<double> pitches;
  for (const int peak : peaks_of(scores, count)) {
    const double pitch = static_cast<double>(peak) / kStepsPerPixel;
    pitches.push_back(best_pitch(pitch - 0.5, pitch + 0.5));
  }
  return pitches;
}

std::vector<double> EdgeProfile::likely_starts(double pitch, int count) const {
  std::vector<double> folded(static_cast<std::size_t>(pitch));
  for (std::size_t at = 0; at < strength_.size(); ++at)
    folded[std::lround(std::fmod(at, pitch)) % folded.size()] += strength_[at];
  const std::vector<int> peaks = peaks_of(folded, count);
  return {peaks.begin(), peaks.end()};
}

}  // namespace sokoscope::pixels
