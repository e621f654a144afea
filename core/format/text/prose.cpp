#include "core/format/text/prose.h"

#include <array>

#include "core/format/moves/actions.h"
#include "core/format/text/wrapping.h"
#include "core/model/cell.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::size_t kLongestKey = 32;
constexpr std::size_t kShortestRule = 3;
constexpr std::size_t kShortestListName = std::string_view("solution").size();

/// The word for a direction that `text` starts with, if that is a whole word; else nothing.
std::size_t direction_word_size(std::string_view text) {
  for (const Direction direction : kDirections) {
    const std::size_t size = name_of(direction).size();
    if (!equals_any_case(text.substr(0, size), name_of(direction))) continue;
    if (size == text.size() || !is_letter(text[size])) return size;
  }
  return 0;
}

bool has_key(std::string_view line, std::string_view key) {
  line = trimmed(line);
  return line.size() > key.size() && line[key.size()] == ':' &&
         equals_any_case(line.substr(0, key.size()), key);
}

template <std::size_t kSize>
bool is_one_of(std::string_view word, const std::array<std::string_view, kSize>& words) {
  return std::ranges::any_of(words, [&](auto each) { return equals_any_case(word, each); });
}

bool is_word_of_counts(std::string_view word) {
  constexpr std::array<std::string_view, 10> kWords{"moves", "move",  "pushes", "push", "steps",
                                                    "step",  "lines", "and",    "m",    "p"};
  return is_one_of(word, kWords);
}

/// Where counts such as `- 3 moves, 2 pushes` or `[3/2]` start, which end the line; else npos.
std::size_t start_of_counts(std::string_view line) {
  std::size_t start = std::string_view::npos;
  bool has_number = false;
  bool has_mark = false;  // of counts, since a bare number may be a run length
  for (std::size_t at = line.size(); at > 0;) {
    const char c = line[--at];
    if (is_letter(c)) {
      const std::size_t end = at + 1;
      while (at > 0 && is_letter(line[at - 1])) --at;
      if (!is_word_of_counts(line.substr(at, end - at))) break;
      has_mark = true;
    } else if (is_digit(c)) {
      has_number = true;
    } else if (!holds(" \t()[]{},;:=/#-.", c)) {
      break;
    }
    has_mark |= c == '/' || ((c == '(' || c == '[') && has_number);
    const bool may_start = at == 0 || is_white(line[at - 1]) || holds("([{,;", c);
    if (has_number && has_mark && may_start && !is_white(c) && c != ')') start = at;
  }
  return start;
}

}  // namespace

std::string_view content_of_line(std::string_view line) {
  constexpr std::string_view kNoBreakSpace = "\u00A0";
  line = trimmed(line);
  while (line.starts_with(';') || line.starts_with(kNoBreakSpace)) {
    line = trimmed(line.substr(first_character(line).size()));
  }
  return line;
}

bool starts_with_semicolon(std::string_view line) { return trimmed(line).starts_with(';'); }

bool is_comment_line(std::string_view line) { return trimmed(line).starts_with("::"); }

bool is_rule_line(std::string_view content) {
  if (content.starts_with("```")) return true;
  if (!content.empty() && holds("[<>", content[0]) && trimmed(unwrapped(content)).empty())
    return true;
  return content.size() >= kShortestRule && holds("-_=#~*,", content[0]) &&
         content.find_first_not_of(content[0]) == std::string_view::npos;
}

std::optional<KeyValue> key_value_of(std::string_view content) {
  const std::size_t colon = content.substr(0, kLongestKey + 1).find(':');
  if (colon == std::string_view::npos || !is_letter(content[0])) return std::nullopt;
  const std::string_view key = trimmed(content.substr(0, colon));
  const std::string_view rest = content.substr(colon + 1);
  const auto fits = [](char c) { return is_letter(c) || holds(" -_/'", c); };
  if (!std::ranges::all_of(key, fits) || rest.starts_with("//")) return std::nullopt;
  return KeyValue{key, trimmed(rest)};
}

bool is_key_of_level(std::string_view key) {
  constexpr std::array<std::string_view, 5> kKeys{"title", "allow", "pack", "level", "bookmark"};
  return is_one_of(key, kKeys);
}

bool is_known_key(std::string_view key) {
  constexpr std::array<std::string_view, 17> kKeys{
      "author",      "collection",   "comment",
      "comment-end", "comment_end",  "copyright",
      "date",        "date created", "date of last change",
      "description", "email",        "from",
      "game",        "boxorder",     "goalorder",
      "solver",      "url"};
  return is_key_of_level(key) || is_one_of(key, kKeys) || names_a_list(key);
}

bool opens_comment_block(std::string_view line) { return has_key(line, "comment"); }

bool closes_comment_block(std::string_view line) {
  return has_key(line, "comment-end") || has_key(line, "comment_end") ||
         equals_any_case(trimmed(line), "comment-end");
}

bool names_a_list(std::string_view title) {
  if (title.size() < kShortestListName) return false;
  return contains_any_case(title, "solution") || contains_any_case(title, "snapshot") ||
         contains_any_case(title, "saved game") || contains_any_case(title, "savegame");
}

bool is_list_heading(std::string_view line) {
  constexpr std::size_t kLongest = 80;
  if (line.size() > kLongest || !names_a_list(line)) return false;
  const std::size_t colon = line.find(':');
  int words = 0;
  int depth = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    depth += holds("([", line[at]) - holds(")]", line[at]);
    if (!is_letter(line[at])) continue;
    const std::size_t begin = at;
    while (at + 1 < line.size() && is_letter(line[at + 1])) ++at;
    if (is_word_of_counts(line.substr(begin, at + 1 - begin))) continue;
    if (colon < begin) return false;
    words += depth == 0;
  }
  return words <= 2;
}

RemarkedMoves split_remark(std::string_view line) {
  line = trimmed_end(line);
  if (line.empty() || direction_of(line.back())) return {line};
  if (const std::size_t brace = line.rfind('{');
      brace != std::string_view::npos && action_size(line.substr(brace)) == line.size() - brace) {
    return {line};
  }
  std::size_t start = start_of_counts(line);
  if (const std::size_t open = line.rfind(" (");
      open < start && line.ends_with(')') && moves_look_of(line.substr(open)) == MovesLook::No) {
    start = open + 1;
  }
  if (start == std::string_view::npos) return {line};
  return {trimmed_end(line.substr(0, start)), line.substr(start)};
}

MovesLook moves_look_of(std::string_view line) {
  line = trimmed(line);
  if (line.empty() || line[0] == ';') return MovesLook::No;
  std::size_t moves = 0;
  std::size_t strays = 0;
  bool has_actions = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (direction_of(c)) {
      const bool starts_word = at == 0 || !is_letter(line[at - 1]);
      const std::size_t word = starts_word ? direction_word_size(line.substr(at)) : 0;
      moves += std::max<std::size_t>(word, 1);
      if (word > 0) at += word - 1;
    } else if (const std::size_t size = action_size(line.substr(at))) {
      has_actions = true;
      at += size - 1;
    } else if (c == '{') {  // a misspelt action is one typo, however long
      ++strays;
      at = std::min(line.size(), line.find_first_of("} ", at));
    } else if (c == ':') {
      return MovesLook::No;
    } else if (!is_digit(c) && !holds("()[]*, \t", c) && (c & 0xC0) != 0x80) {
      ++strays;
    }
  }
  // `Dull {boss}` may be a title, and so may `{boss}`: they are moves only under a list's heading.
  if (strays == 0 && has_actions && (moves == 0 || holds(line, ' '))) return MovesLook::Mostly;
  if (strays == 0) return moves > 0 ? MovesLook::Yes : MovesLook::Codes;
  const std::size_t moves_per_stray = strays == 1 ? 2 : 3;
  return moves >= strays * moves_per_stray ? MovesLook::Mostly : MovesLook::No;
}

std::optional<KeyValue> inline_list_of(std::string_view line) {
  if (!holds(line, ':') || !names_a_list(line.substr(0, line.find(':')))) return std::nullopt;
  if (starts_with_semicolon(line) || is_comment_line(line)) return std::nullopt;
  const std::string_view moves = split_remark(line).moves;
  const std::size_t colon = moves.rfind(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const KeyValue list{trimmed(line.substr(0, colon)), trimmed(line.substr(colon + 1))};
  const MovesLook look = moves_look_of(moves.substr(colon + 1));
  if (look != MovesLook::Yes && look != MovesLook::Mostly) return std::nullopt;
  return list;
}

bool is_title_line_for(std::string_view content, std::string_view title) {
  if (title.empty()) return content == kUntitled;
  const bool is_quoted = content.size() > 2 && content.front() == '"' && content.back() == '"';
  return content == title || (is_quoted && content.substr(1, content.size() - 2) == title);
}

std::optional<std::string_view> way_version_of(std::string_view line) {
  if (!is_comment_line(line)) return std::nullopt;
  const std::string_view words = trimmed(trimmed(line).substr(2));
  if (!equals_any_case(words.substr(0, 3), "way")) return std::nullopt;
  const std::string_view version = trimmed(words.substr(3));
  if (version.empty() || !is_digit(version[0])) return std::nullopt;
  return version;
}

}  // namespace sokoscope
