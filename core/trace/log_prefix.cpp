#include "core/trace/log_prefix.h"

#include <algorithm>
#include <array>

#include "core/text/strings.h"

namespace sokoscope::trace {
namespace {

constexpr std::size_t kLongestPrefix = 200;

/// Whether the colon at `at` is inside a time or a source line, as in `12:00` and `game.js:12`.
bool is_inner_colon(std::string_view line, std::size_t at) {
  if (at == 0 || at + 1 >= line.size() || line[at] != ':' || !is_digit(line[at + 1])) return false;
  const std::size_t before = line.find_last_of(" :.[(", at - 1);
  return is_digit(line[at - 1]) || (before != line.npos && line[before] == '.' &&
                                    !is_followed_directly(line.substr(0, at + 1)));
}

bool ends_field(std::string_view line, std::size_t at) {
  if (is_white(line[at])) return false;
  if (at + 1 == line.size() || is_white(line[at + 1])) return true;
  return holds(":]|>)", line[at]) && line[at + 1] != ':' && !is_inner_colon(line, at);
}

/// Takes in a separator that stands alone after the field, as in `DEBUG - `.
std::size_t past_separator(std::string_view line, std::size_t end) {
  const std::size_t at = line.find_first_not_of(' ', end);
  const bool is_separator = line[end - 1] != ':' && at != line.npos && holds("-|:>", line[at]) &&
                            (at + 1 == line.size() || line[at + 1] == ' ');
  return is_separator ? at + 1 : end;
}

std::string_view without_punctuation(std::string_view field) {
  constexpr std::string_view kPunctuation = " \t[]()<>:|-";
  field.remove_prefix(std::min(field.find_first_not_of(kPunctuation), field.size()));
  return field.substr(0, field.find_last_not_of(kPunctuation) + 1);
}

/// Android's `I/tag` is one too.
bool is_severity(std::string_view field) {
  constexpr std::array<std::string_view, 12> kSeverities{"trace", "debug", "dbg",     "info",
                                                         "inf",   "warn",  "warning", "error",
                                                         "fine",  "log",   "verbose", "notice"};
  const std::string_view word = without_punctuation(field);
  if (word.size() > 2 && holds("VDIWE", word[0]) && word[1] == '/') return true;
  return std::ranges::any_of(kSeverities, [&](auto name) { return equals_any_case(word, name); });
}

bool is_time_or_source_line(std::string_view field) {
  for (std::size_t at = 0; at < field.size(); ++at) {
    if (is_inner_colon(field, at)) return true;
  }
  return false;
}

bool starts_with_key(std::string_view text) {
  return !text.empty() && is_letter(text[0]) && holds(text, ':');
}

bool is_label_key(std::string_view field) {
  const std::string key = lower_case(trimmed(field));
  return key == "move:" || key == "won:" || key == "level:";
}

}  // namespace

std::vector<std::size_t> prefix_ends(std::string_view line, std::size_t from) {
  constexpr std::size_t kMostEnds = 3;
  std::vector<std::size_t> ends;
  const std::size_t limit = std::min(line.size(), kLongestPrefix);
  for (std::size_t at = from; at < limit && ends.size() < kMostEnds; ++at) {
    if (ends_field(line, at)) ends.push_back(past_separator(line, at + 1));
  }
  return ends;
}

std::size_t logger_prefix_size(std::string_view line) {
  std::size_t size = 0;
  std::size_t size_without_name = 0;  // a last `name: ` may be the game's own
  std::size_t begin = 0;
  bool is_in_value = false;  // as the time is in `Best: 1:05`
  for (std::size_t at = 0; at < std::min(line.size(), kLongestPrefix); ++at) {
    if (!ends_field(line, at)) continue;
    const std::string_view field = line.substr(begin, at + 1 - begin);
    begin = at + 1;
    if (is_label_key(field) || field.find_first_of("'\"{") != field.npos) break;
    const bool is_key = line.substr(at).starts_with(": ");
    const bool is_name = holds(":]|>)-", line[at]) && !holds(field, ',') &&
                         (!holds(field, ']') || std::ranges::any_of(field, is_letter));
    if (is_severity(field) || (!is_in_value && is_time_or_source_line(field))) {
      size = size_without_name = begin;
    } else if (size > 0 && is_name && (is_key || !is_in_value)) {
      size_without_name = is_key ? size : begin;
      size = begin;
    }
    is_in_value = is_in_value || is_key;
  }
  return starts_with_key(trimmed(line.substr(size))) ? size : size_without_name;
}

bool is_followed_directly(std::string_view prefix) {
  return prefix.ends_with(':') && is_letter(prefix[0]) && !holds(prefix, ' ') &&
         std::ranges::count(prefix, ':') >= 2 && !is_digit(prefix[prefix.size() - 2]);
}

std::string prefix_pattern(std::string_view prefix) {
  std::string pattern;
  for (std::size_t at = 0; at < prefix.size(); ++at) {
    const bool goes_on = at > 0 && is_digit(prefix[at]) && is_digit(prefix[at - 1]);
    if (!goes_on && !is_white(prefix[at])) pattern += is_digit(prefix[at]) ? '0' : prefix[at];
  }
  return pattern;
}

std::size_t matching_prefix_size(std::string_view line, std::string_view pattern) {
  std::size_t at = 0;
  for (const char wanted : pattern) {
    while (at < line.size() && is_white(line[at])) ++at;
    if (at == line.size() || (is_digit(line[at]) ? '0' : line[at]) != wanted) return 0;
    ++at;
    while (wanted == '0' && at < line.size() && is_digit(line[at])) ++at;
  }
  return at;
}

std::string_view without_prefix(std::string_view line, std::string_view pattern) {
  std::size_t size = std::max(logger_prefix_size(line), matching_prefix_size(line, pattern));
  // Rows under `[Board]` may have their moves under `[Input]`.
  if (size == 0 && pattern.starts_with('[') && line.starts_with('[') && holds(line, ']')) {
    size = line.find(']') + 1;
  }
  line.remove_prefix(size);
  // A log in JSON has its messages in quotes.
  if (pattern.starts_with('{') && trimmed(line).starts_with('"')) line = trimmed(line).substr(1);
  return line;
}

}  // namespace sokoscope::trace
