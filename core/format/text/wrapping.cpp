#include "core/format/text/wrapping.h"

#include <array>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// From its opening bracket to its closing one.
bool is_markup_tag(std::string_view tag) {
  constexpr std::array<std::string_view, 8> kNames{"code", "pre",  "soko",  "sokoban",
                                                   "tt",   "font", "quote", "br"};
  tag.remove_prefix(tag[1] == '/' ? 2 : 1);
  const std::string_view name = tag.substr(0, tag.find_first_of(" =/]>"));
  return std::ranges::any_of(kNames, [&](auto each) { return equals_any_case(name, each); });
}

std::string_view quote_marks_of(std::string_view line) {
  std::size_t end = 0;
  for (std::size_t at = 0; at < line.size() && (line[at] == '>' || line[at] == ' '); ++at) {
    if (line[at] == '>') end = at + 1;
  }
  return line.substr(0, end);
}

}  // namespace

std::string_view unwrapped(std::string_view line) {
  line.remove_prefix(quote_marks_of(line).size());
  while (line.starts_with('[') || line.starts_with('<')) {
    const std::size_t end = line.find(line[0] == '[' ? ']' : '>');
    if (end == std::string_view::npos || !is_markup_tag(line.substr(0, end + 1))) break;
    line.remove_prefix(end + 1);
  }
  while (line.ends_with(']') || line.ends_with('>')) {
    const std::size_t begin = line.rfind(line.back() == ']' ? '[' : '<');
    if (begin == std::string_view::npos || !is_markup_tag(line.substr(begin))) break;
    line = line.substr(0, begin);
  }
  return line;
}

int quote_depth_of(std::string_view line) {
  return static_cast<int>(std::ranges::count(quote_marks_of(line), '>'));
}

}  // namespace sokoscope
