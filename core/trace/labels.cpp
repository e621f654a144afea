#include "core/trace/labels.h"

#include <algorithm>

#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope::trace {
namespace {

bool is_in_word(char c) { return is_letter(c) || is_digit(c); }

/// The size of the `name:` that `text` starts with, without its colon; 0 if it starts otherwise.
std::size_t name_size(std::string_view text) {
  constexpr std::size_t kLongestName = 40;
  if (text.empty() || (is_ascii(text[0]) && !is_letter(text[0]))) return 0;
  for (std::size_t at = 1; at < std::min(text.size(), kLongestName); ++at) {
    if (text[at] == ':') return text.substr(at + 1).starts_with("//") ? 0 : at;
    const bool is_in_name = is_in_word(text[at]) || !is_ascii(text[at]) || holds(" _-.", text[at]);
    if (!is_in_name || text.substr(at).starts_with("  ")) return 0;
  }
  return 0;
}

/// Where the next pair of a status line starts: after two spaces, a comma or a bar, or after one
/// space if the value is a number.
std::size_t next_pair(std::string_view value) {
  int depth = 0;
  bool is_number = true;
  for (std::size_t at = 0; at + 1 < value.size(); ++at) {
    depth += static_cast<int>(holds("[{(", value[at])) - static_cast<int>(holds("]})", value[at]));
    const bool is_gap = value[at] == '\t' ||
                        (value[at] == ' ' && at > 0 && (is_number || holds(" ,|", value[at - 1])));
    if (depth == 0 && is_gap && name_size(value.substr(at + 1)) > 0) return at + 1;
    is_number = is_number && (is_digit(value[at]) || value[at] == '/');
  }
  return value.size();
}

}  // namespace

std::optional<std::string_view> value_of_key(std::string_view line, std::string_view key) {
  const std::size_t colon = line.find(':');
  if (colon == line.npos || !equals_any_case(trimmed(line.substr(0, colon)), key)) return {};
  return trimmed(line.substr(colon + 1));
}

std::string_view first_word(std::string_view text) {
  const auto begin = std::ranges::find_if(text, is_in_word);
  if (begin == text.end()) return text;
  return {begin, std::find_if_not(begin, text.end(), is_in_word)};
}

std::optional<Input> input_named(std::string_view value, const MoveSpelling& spelling) {
  const std::string_view word = first_word(value);
  for (const std::string_view each : {value, value.substr(0, value.find(' ')), word}) {
    if (const auto direction = spelling.direction_of(each)) return input_of(*direction);
  }
  if (word.size() == 1 && spelling.empty()) {
    if (const auto direction = direction_of(word[0])) return input_of(*direction);
  }
  for (int index = 0; index <= static_cast<int>(Input::Restart); ++index) {
    if (equals_any_case(word, name_of(static_cast<Input>(index)))) return static_cast<Input>(index);
  }
  return std::nullopt;
}

std::optional<bool> yes_or_no(std::string_view value) {
  const std::string word = lower_case(first_word(value));
  if (word == "yes" || word == "true" || word == "1") return true;
  if (word == "no" || word == "false" || word == "0") return false;
  return std::nullopt;
}

std::vector<FrameValue> values_in(std::string_view line) {
  constexpr std::size_t kLongestLine = 2'000;
  std::vector<FrameValue> values;
  line = trimmed(line.substr(0, kLongestLine));
  while (const std::size_t size = name_size(line)) {
    const std::string_view rest = trimmed(line.substr(size + 1));
    const std::size_t end = next_pair(rest);
    std::string_view value = rest.substr(0, end);
    if (end < rest.size()) value = value.substr(0, value.find_last_not_of(" \t,|") + 1);
    if (!value.empty())
      values.push_back({printable(trimmed(line.substr(0, size))), printable(value)});
    line = rest.substr(end);
  }
  return values;
}

}  // namespace sokoscope::trace
