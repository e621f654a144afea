#include "core/format/layers/place_index.h"

#include <algorithm>

namespace sokoscope {

Place PlaceIndex::at(std::size_t offset) {
  constexpr std::size_t kStep = 64;
  offset = std::min(offset, text_.size());
  while (marks_.size() <= offset / kStep) {
    PlaceFinder next = marks_.back();
    next.at(marks_.size() * kStep);
    marks_.push_back(next);
  }
  return PlaceFinder(marks_[offset / kStep]).at(offset);
}

}  // namespace sokoscope
