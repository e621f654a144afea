#include <fmt/core.h>

#include <algorithm>

#include "core/format/moves/moves.h"
#include "core/format/reading/lines.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// What may stand between the moves of a list, also of one in JSON or code.
constexpr std::string_view kMoveSeparators = " \t\r\n\v\f,;[]\"'";

Result<MoveSpelling::Entry> parse_spelling_entry(std::string_view entry) {
  const std::size_t equals = entry.find('=');
  const std::string_view name = trimmed(entry.substr(0, equals));
  const auto direction = std::ranges::find_if(
      kDirections, [&](Direction each) { return equals_any_case(name, name_of(each)); });
  if (equals == std::string_view::npos || direction == kDirections.end()) {
    return Error{fmt::format("\"{}\" is not DIRECTION=VALUE, as in {}", shortened(entry, 40),
                             kExampleSpelling)};
  }
  const std::string_view value = trimmed(entry.substr(equals + 1));
  if (value.empty()) return Error{fmt::format("there is no value for {}", name_of(*direction))};
  if (value.size() > 1 && holds(value, '=')) {
    return Error{fmt::format("\"{}\" lacks a comma", shortened(entry, 40))};
  }
  return MoveSpelling::Entry{std::string(value), *direction};
}

/// The longest value that `text` starts with; of two as long, the one in the same letter case.
const MoveSpelling::Entry* first_move_of(std::string_view text, const MoveSpelling& spelling) {
  const MoveSpelling::Entry* best = nullptr;
  for (const MoveSpelling::Entry& entry : spelling.entries()) {
    const std::size_t size = entry.value.size();
    if (!equals_any_case(text.substr(0, size), entry.value)) continue;
    if (best == nullptr || size > best->value.size() ||
        (size == best->value.size() && text.starts_with(entry.value))) {
      best = &entry;
    }
  }
  return best;
}

bool is_bracketed_list(std::string_view text) {
  text = trimmed(text);
  return text.starts_with('[') && text.ends_with(']') && !holds(text.substr(1), '[') &&
         text.find_first_of(",\"'") != std::string_view::npos;
}

MoveList with_fault(MoveList list, std::size_t offset, std::string message, ErrorKind kind) {
  const Place place = place_after(std::string_view(list.text).substr(0, offset), list.place);
  list.fault = Error{std::move(message), list.place.line > 0 ? place : Place{}, {}, kind};
  return list;
}

/// A JSON list of LURD letters or words loses its brackets and quotes.
MoveList without_list_marks(MoveList list) {
  if (!is_bracketed_list(list.text)) return list;
  std::string text = list.text;
  std::ranges::replace_if(
      text, [](char c) { return holds("[]\"'", c); }, ' ');
  // `[0, 1, "r"]` would be read as counts.
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (!is_digit(text[at]) || !holds(kMoveSeparators, text[at + 1])) continue;
    return with_fault(std::move(list), at, "the moves are numbers, whose directions are not known",
                      ErrorKind::NeedsDirections);
  }
  list.text = std::move(text);
  return list;
}

}  // namespace

Result<MoveSpelling> MoveSpelling::parse(std::string_view text) {
  MoveSpelling spelling;
  for (const std::string_view part : split(text, ',')) {
    if (trimmed(part).empty()) continue;
    Result<Entry> entry = parse_spelling_entry(part);
    if (!entry) return entry.error();
    if (std::ranges::count(spelling.entries_, entry->value, &Entry::value) > 0) {
      return Error{fmt::format("the value \"{}\" is given twice", shortened(entry->value, 40))};
    }
    spelling.entries_.push_back(std::move(*entry));
  }
  for (const Direction direction : kDirections) {
    if (spelling.empty() || std::ranges::count(spelling.entries_, direction, &Entry::direction) > 0)
      continue;
    return Error{fmt::format("there is no value for {}; name all four directions, as in {}",
                             name_of(direction), kExampleSpelling)};
  }
  return spelling;
}

std::string MoveSpelling::text() const {
  std::string text;
  for (const Entry& entry : entries_) {
    text += fmt::format("{}{}={}", text.empty() ? "" : ",", name_of(entry.direction), entry.value);
  }
  return text;
}

std::optional<Direction> MoveSpelling::direction_of(std::string_view value) const {
  const Entry* entry = first_move_of(value, *this);
  if (entry == nullptr || entry->value.size() != value.size()) return std::nullopt;
  return entry->direction;
}

MoveList in_lurd(MoveList list, const MoveSpelling& spelling) {
  if (spelling.empty()) return without_list_marks(std::move(list));
  // In a list with commas `12` is one value, and not `1` and `2`.
  const bool are_numbers_whole = holds(list.text, ',');
  std::string letters;
  for (std::string_view rest = list.text; !rest.empty();) {
    const MoveSpelling::Entry* move = first_move_of(rest, spelling);
    const std::size_t size = move != nullptr ? move->value.size() : 1;
    const bool is_cut_short =
        are_numbers_whole && size < rest.size() && is_digit(rest[size - 1]) && is_digit(rest[size]);
    if (move != nullptr && !is_cut_short) {
      letters += letter_of(move->direction);
      letters.append(character_count(rest.substr(0, size)) - 1, ' ');
    } else if (holds(kMoveSeparators, rest[0]) || rest[0] == '*') {
      letters += holds("\r\n*", rest[0]) ? rest[0] : ' ';
    } else {
      const bool are_words = are_numbers_whole || spelling.entries()[0].value.size() > 1;
      const std::string_view value =
          are_words ? rest.substr(0, rest.find_first_of(kMoveSeparators)) : first_character(rest);
      std::string message = fmt::format("\"{}\" is not a move; the moves are {}",
                                        shortened(value, 20), spelling.text());
      const std::size_t offset = list.text.size() - rest.size();
      return with_fault(std::move(list), offset, std::move(message), ErrorKind::Other);
    }
    rest.remove_prefix(size);
  }
  list.text = std::move(letters);
  return list;
}

}  // namespace sokoscope
