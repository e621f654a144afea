#pragma once

#include <string_view>
#include <vector>

#include "core/format/reading/lines.h"

namespace sokoscope {

/// Turns offsets into places in any order, each in constant time.
class PlaceIndex {
 public:
  /// `text` must outlive this.
  explicit PlaceIndex(std::string_view text) : text_(text), marks_{PlaceFinder(text)} {}

  std::string_view text() const { return text_; }

  Place at(std::size_t offset);

  /// `part` is a view into the text.
  Place of(std::string_view part) { return at(offset_of(part)); }
  std::uint32_t offset_of(std::string_view part) const { return part.data() - text_.data(); }
  Span span_of(std::string_view part) const {
    return {offset_of(part), offset_of(part) + part.size()};
  }

 private:
  std::string_view text_;
  std::vector<PlaceFinder> marks_;  ///< at even steps through the text, as far as it was asked
};

}  // namespace sokoscope
