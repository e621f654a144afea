#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

/// Without the byte order marks at its start. Joining files leaves one at the start of a line.
constexpr std::string_view without_byte_order_marks(std::string_view text) {
  constexpr std::string_view kMark = "\uFEFF";
  while (!text.empty() && text[0] == kMark[0] && text.starts_with(kMark)) {
    text.remove_prefix(kMark.size());
  }
  return text;
}

/// The lines of a text that is within kMaxFileBytes, by index from 0. LF, CRLF and CR each end one,
/// and so does CR CR LF, which a program on Windows writes that converts its line ends twice.
class Lines {
 public:
  /// `text` must outlive this. A final Ctrl-Z is left out.
  explicit Lines(std::string_view text);

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  std::string_view text() const { return text_; }

  /// Without its line end, or a byte order mark at its start.
  std::string_view operator[](int index) const {
    std::string_view line(text_.data() + starts_[index], starts_[index + 1] - starts_[index]);
    if (line.ends_with('\n')) line.remove_suffix(1);
    while (line.ends_with('\r')) line.remove_suffix(1);
    return without_byte_order_marks(line);
  }

  /// `index` may be `size()`, for the end of the text.
  std::size_t offset_of(int index) const { return starts_[index]; }

  /// `part` is a view into the text.
  Span span_of(std::string_view part) const {
    const auto begin = static_cast<std::size_t>(part.data() - text_.data());
    return {begin, begin + part.size()};
  }

 private:
  std::string_view text_;
  std::vector<std::uint32_t> starts_;
};

/// Turns offsets into places. Ascending offsets take time in step with the text, however long its
/// lines are.
class PlaceFinder {
 public:
  explicit PlaceFinder(std::string_view text) : text_(text) {}

  Place at(std::size_t offset);

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
  Place place_{1, 1};
};

/// The place of what follows `text`, which starts at `start`.
Place place_after(std::string_view text, Place start);

/// The first line end of `text`; a line feed where it has none.
std::string_view line_end_of(std::string_view text);

}  // namespace sokoscope
