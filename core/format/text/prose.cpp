#include "core/format/text/prose.h"

#include "core/model/cell.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::size_t kLongestKey = 32;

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
  return content.size() >= 3 && holds("-_=#~*,", content[0]) &&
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

bool opens_comment_block(std::string_view line) { return has_key(line, "comment"); }

bool closes_comment_block(std::string_view line) {
  return has_key(line, "comment-end") || has_key(line, "comment_end") ||
         equals_any_case(trimmed(line), "comment-end");
}

bool names_a_list(std::string_view title) {
  return contains_any_case(title, "solution") || contains_any_case(title, "snapshot") ||
         contains_any_case(title, "saved game") || contains_any_case(title, "savegame");
}

MovesLook moves_look_of(std::string_view line) {
  line = trimmed(line);
  if (line.empty() || line[0] == ';') return MovesLook::No;
  std::size_t moves = 0;
  std::size_t strays = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (direction_of(c)) {
      const bool starts_word = at == 0 || !is_letter(line[at - 1]);
      const std::size_t word = starts_word ? direction_word_size(line.substr(at)) : 0;
      moves += std::max<std::size_t>(word, 1);
      if (word > 0) at += word - 1;
    } else if (c == ':') {
      return MovesLook::No;
    } else if (!is_digit(c) && !holds("()[]*, \t", c) && (c & 0xC0) != 0x80) {
      ++strays;
    }
  }
  if (strays == 0) return moves > 0 ? MovesLook::Yes : MovesLook::Codes;
  return moves >= strays * (strays == 1 ? 2 : 3) ? MovesLook::Mostly : MovesLook::No;
}

std::optional<KeyValue> inline_list_of(std::string_view line) {
  const std::size_t colon = line.rfind(':');
  if (colon == std::string_view::npos || starts_with_semicolon(line) || is_comment_line(line)) {
    return std::nullopt;
  }
  const KeyValue list{trimmed(line.substr(0, colon)), trimmed(line.substr(colon + 1))};
  const std::string_view first_key = list.key.substr(0, list.key.find(':'));
  if (!names_a_list(first_key)) return std::nullopt;
  const MovesLook look = moves_look_of(list.value);
  if (look != MovesLook::Yes && look != MovesLook::Mostly) return std::nullopt;
  return list;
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
