#include "core/format/reading/lines.h"

#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kDoubledReturn = "\r\r\n";

bool ends_line(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  return rest[0] == '\n' ||
         (rest[0] == '\r' && !rest.starts_with("\r\n") && !rest.starts_with(kDoubledReturn));
}

}  // namespace

Lines::Lines(std::string_view text) : text_(text) {
  std::string_view content = trimmed_end(text);
  while (content.ends_with('\x1a')) {
    content.remove_suffix(1);
    text_ = content;
  }
  starts_.reserve(std::ranges::count(text_, '\n') + 2);
  starts_.push_back(0);
  std::size_t feed = text_.find('\n');
  std::size_t back = text_.find('\r');
  for (std::size_t at = std::min(feed, back); at < text_.size(); at = std::min(feed, back)) {
    if (ends_line(text_, at)) starts_.push_back(at + 1);
    (at == feed ? feed : back) = text_.find(text_[at], at + 1);
  }
  if (starts_.back() != text_.size()) starts_.push_back(text_.size());
}

Place PlaceFinder::at(std::size_t offset) {
  if (offset < offset_) *this = PlaceFinder(text_);
  for (; offset_ < std::min(offset, text_.size()); ++offset_) {
    if (ends_line(text_, offset_)) {
      place_ = {place_.line + 1, 1};
    } else if ((text_[offset_] & 0xC0) != 0x80) {
      ++place_.column;
    }
  }
  return place_;
}

Place place_after(std::string_view text, Place start) {
  const Place within = PlaceFinder(text).at(text.size());
  return {start.line + within.line - 1, within.column + (within.line == 1 ? start.column - 1 : 0)};
}

std::string_view line_end_of(std::string_view text) {
  const std::size_t at = text.find_first_of("\r\n");
  if (at == std::string_view::npos || text[at] == '\n') return "\n";
  if (text.substr(at).starts_with(kDoubledReturn)) return kDoubledReturn;
  return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

}  // namespace sokoscope
