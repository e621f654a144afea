#include "core/solver/search/symmetries.h"

#include <algorithm>
#include <numeric>

namespace sokoscope {

Symmetries::Symmetries(const Task& task) : maps_(1, Map(task.area.square_count())) {
  std::iota(maps_[0].begin(), maps_[0].end(), 0);
  Layout start = task.area;
  start.set(task.boxes, kBox);
  const int stride = start.offset(2);
  const auto [first, last] = std::ranges::minmax(start.floor());
  const auto [leftmost, rightmost] =
      std::ranges::minmax(start.floor(), {}, [&](Square square) { return square % stride; });
  const Cell corner{first / stride, leftmost % stride};
  const Cell span{last / stride - corner.row, rightmost % stride - corner.column};
  const int kinds = start.has_labels() ? 1 : span.row == span.column ? 8 : 4;
  for (int kind = 1; kind < kinds; ++kind) {
    const auto image_of = [&](Square square) {
      int row = square / stride - corner.row;
      int column = square % stride - corner.column;
      if ((kind & 1) != 0) row = span.row - row;
      if ((kind & 2) != 0) column = span.column - column;
      if ((kind & 4) != 0) std::swap(row, column);
      return (corner.row + row) * stride + corner.column + column;
    };
    const auto is_kept = [&](Square square) {
      start.poll(square);
      return start.flags()[square] == start.flags()[image_of(square)];
    };
    if (!std::ranges::all_of(start.floor(), is_kept)) continue;
    Map& map = maps_.emplace_back(start.square_count());
    for (const Square square : start.floor()) map[square] = image_of(square);
  }
  chosen_maps_.push_back(maps_.data());
  if (maps_.size() == 1) return;
  marks_.resize(start.square_count());
  for (const Square square : start.floor()) {
    for (std::size_t i = 0; i < maps_.size(); ++i) {
      const std::uint32_t mixed = maps_[i][square] * 0x9E3779B1U;
      marks_[square][i] = (mixed ^ mixed >> 15) * 0x85EBCA6BU >> 8;
    }
  }
}

Key Symmetries::chosen_image(const SearchState& state) {
  if (maps_.size() == 1) return state.key();
  // The least sum wins, so that few images have to be written out and sorted.
  Marks sums{};
  for (const Square box : state.boxes()) {
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += marks_[box][i];
  }
  const std::uint32_t least = std::ranges::min(std::span(sums).first(maps_.size()));
  chosen_maps_.clear();
  for (std::size_t i = 0; i < maps_.size(); ++i) {
    if (sums[i] != least) continue;
    write_image(maps_[i], state.key(), image_);
    for (const Square square : state.reach().squares())
      image_.back() = std::min(image_.back(), maps_[i][square]);
    if (chosen_maps_.empty() || image_ < chosen_) {
      chosen_.swap(image_);
      chosen_maps_.assign(1, &maps_[i]);
    } else if (image_ == chosen_) {
      chosen_maps_.push_back(&maps_[i]);
    }
  }
  return chosen_;
}

void Symmetries::write_image(const Map& map, Key key, std::vector<Square>& image) {
  image.resize(key.size());
  std::ranges::transform(key, image.begin(), [&](Square square) { return map[square]; });
  std::sort(image.begin(), image.end() - 1);
}

}  // namespace sokoscope
