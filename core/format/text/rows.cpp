#include "core/format/text/rows.h"

#include "core/format/lines.h"
#include "core/format/run_lengths.h"

namespace sokoscope {
namespace {

constexpr int kMostStrays = 2;

/// As a spreadsheet saves them, with no second value between two tabs.
bool has_tabs_between_values(std::string_view line) {
  if (!holds(trimmed(line), '\t')) return false;
  return std::ranges::none_of(split(line, '\t'),
                              [](std::string_view field) { return holds(trimmed(field), ' '); });
}

char separator_of(std::string_view line, const Alphabet& alphabet) {
  if (holds(line, ',') && !alphabet.names(",")) return ',';
  if (holds(line, ';') && !alphabet.names(";")) return ';';
  if (has_tabs_between_values(line)) return '\t';
  return alphabet.spaces_separate() ? ' ' : '\0';
}

void add_separated_row(BoardBuilder& builder, std::string_view line, char separator, Place place,
                       const Alphabet& alphabet) {
  builder.start_row(place);
  PlaceFinder places(line);
  for (const std::string_view value : split_values(line, separator)) {
    builder.add_at({value, value.empty() ? kVisible : alphabet.meaning_of(value)},
                   {place.line, place.column - 1 + places.at(value.data() - line.data()).column});
  }
}

/// The bytes of white space that all rows start with, where a tab is among them.
std::size_t tabbed_indentation(std::span<const std::string_view> rows) {
  std::string_view common = rows[0].substr(0, rows[0].find_first_not_of(" \t"));
  if (!holds(common, '\t')) return 0;
  for (const std::string_view row : rows) {
    while (!row.starts_with(common)) common.remove_suffix(1);
  }
  return common.size();
}

/// A count with the symbol or group that it repeats, at the start of `code`.
std::string_view first_run(std::string_view code) {
  int depth = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    depth += (code[at] == '(') - (code[at] == ')');
    if (depth == 0 && !is_digit(code[at])) {
      return code.substr(0, at + first_character(code.substr(at)).size());
    }
  }
  return code;
}

RowKind coded_kind_of(std::string_view line, const RowTally& tally) {
  const auto fault = RunLengths(trimmed_end(line)).fault();
  if (fault && fault->kind != ErrorKind::OverLimit) return tally.typo_kind();
  if (tally.strays == 0) {
    return tally.seen & ~kStandIn ? RowKind::Coded : RowKind::None;
  }
  if (tally.bars >= 2 && tally.walls >= 3) return RowKind::Coded;
  if (tally.typo_kind() != RowKind::None) return tally.typo_kind();
  return tally.walls >= 2 && tally.ends_with_wall ? RowKind::CodedTypo : RowKind::None;
}

}  // namespace

RowKind RowTally::typo_kind() const {
  if (strays + codes > kMostStrays) return RowKind::None;
  if (walls >= 3) return RowKind::Typo;
  return starts_with_wall && ends_with_wall ? RowKind::FramedTypo : RowKind::None;
}

RowTally tally_row(std::string_view line, const Alphabet& alphabet) {
  RowTally tally;
  bool has_started = false;
  for (int column = 1; !line.empty() && tally.strays <= kMostStrays; ++column) {
    const auto [text, flags] = alphabet.first_of(line);
    line.remove_prefix(text.size());
    if ((flags & ~kStandIn) == kFloor) continue;
    if (is_white(text[0])) {
      tally.tabs += has_started;
      continue;
    }
    tally.width = column;
    tally.ends_with_wall = flags & kWall;
    if (!has_started) tally.starts_with_wall = tally.ends_with_wall;
    has_started = true;
    if (flags != kUnknown) {
      tally.seen |= flags;
      tally.walls += (flags & kWall) != 0;
      tally.players += (flags & kPlayer) != 0;
    } else if (alphabet.has_numbers()) {
      // A number that the legend lacks is plainly a cell, however many there are.
      if (is_digit(text[0])) tally.seen |= kUnknown;
      tally.strays += !is_digit(text[0]);
    } else {
      ++(is_digit(text[0]) || holds("()|", text[0]) ? tally.codes : tally.strays);
      tally.bars += text[0] == '|';
    }
  }
  return tally;
}

bool is_remark_line(std::string_view line, const Alphabet& alphabet) {
  line = trimmed(line);
  if (line.starts_with("::")) return !alphabet.names(":");
  if (!line.starts_with(';') || alphabet.names(";")) return false;
  if (!holds(line.substr(1), ';')) return true;
  const std::vector<std::string_view> values = split_values(line, ';');
  const auto is_unknown = [&](std::string_view value) {
    return !value.empty() && alphabet.meaning_of(value) == kUnknown;
  };
  const auto is_wall = [&](std::string_view value) { return alphabet.meaning_of(value) == kWall; };
  return std::ranges::count_if(values, is_unknown) >= std::ranges::count_if(values, is_wall);
}

RowKind row_kind_of(std::string_view line, const Alphabet& alphabet) {
  const std::string_view content = trimmed(line);
  if (content.empty()) return RowKind::None;
  if ((content[0] == ';' || content[0] == ':') && is_remark_line(content, alphabet))
    return RowKind::None;
  if (!alphabet.is_usual() && !separated_values(line, alphabet).empty()) return RowKind::Separated;
  const RowTally tally = tally_row(line, alphabet);
  if (tally.tabs >= 2 && !separated_values(line, alphabet).empty()) return RowKind::Separated;
  if (tally.strays == 0 && tally.codes == 0) {
    const Flags seen = tally.seen & ~kStandIn;
    return seen == 0 ? RowKind::None : (seen == kVisible ? RowKind::Floor : RowKind::Plain);
  }
  if (!separated_values(line, alphabet).empty()) return RowKind::Separated;
  if (tally.strays > kMostStrays) return RowKind::None;
  return tally.codes > 0 ? coded_kind_of(line, tally) : tally.typo_kind();
}

std::vector<std::string_view> separated_values(std::string_view line, const Alphabet& alphabet) {
  const char separator = separator_of(line, alphabet);
  if (separator == '\0') return {};
  std::vector<std::string_view> values = split_values(line, separator);
  int telling = 0;  // values that no sentence or plain row would hold
  int strays = 0;
  int words = 0;  // strays such as the NaN or n/a of a spreadsheet
  for (const std::string_view value : values) {
    if (value.empty()) continue;
    if (alphabet.has_numbers() && is_number(value)) {
      ++telling;
    } else if (alphabet.meaning_of(value) == kUnknown) {
      ++strays;
      words += first_character(value) != value;
    } else {
      telling += alphabet.names(value) || (separator != ' ' && value == "#");
    }
  }
  const bool is_row = values.size() >= 3 && strays <= kMostStrays && telling > strays &&
                      (words == 0 || (alphabet.has_numbers() && telling >= 3 * words));
  if (!is_row) values.clear();
  return values;
}

void settle_spaced_rows(std::span<const std::string_view> lines, std::span<RowKind> kinds,
                        const Alphabet& alphabet) {
  if (!alphabet.spaces_separate() || alphabet.has_numbers()) return;
  int whole_walls = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const RowTally tally = tally_row(lines[index], alphabet);
    if (kinds[index] == RowKind::Separated && tally.strays + tally.codes + tally.tabs > 0) return;
    whole_walls += kinds[index] == RowKind::Plain && tally.walls >= 3;
  }
  if (whole_walls >= 2) std::ranges::replace(kinds, RowKind::Separated, RowKind::Plain);
}

char common_separator(std::span<const std::string_view> lines, std::span<const RowKind> kinds,
                      const Alphabet& alphabet) {
  const auto separated = std::ranges::count(kinds, RowKind::Separated);
  if (separated == 0) return '\0';
  const auto rows = std::ssize(kinds) - std::ranges::count(kinds, RowKind::None) -
                    std::ranges::count(kinds, RowKind::Rough);
  if (separated * 2 < rows) return '\0';
  return separator_of(lines[std::ranges::find(kinds, RowKind::Separated) - kinds.begin()],
                      alphabet);
}

bool is_split_by(std::string_view line, char separator) {
  if (separator != ' ') return separator != '\0' && holds(line, separator);
  return trimmed(line).find_first_of(" \t") != std::string_view::npos;
}

std::vector<std::string_view> split_values(std::string_view line, char separator) {
  std::vector<std::string_view> values;
  line = trimmed_end(line);
  while (!(line = separator == '\t' ? line : trimmed(line)).empty()) {
    const std::size_t end = separator == ' ' ? line.find_first_of(" \t") : line.find(separator);
    std::string_view value = trimmed(line.substr(0, end));
    if (value.size() >= 2 && value.front() == '"' && value.back() == '"') {
      value = trimmed(value.substr(1, value.size() - 2));
    }
    values.push_back(value);
    if (end == std::string_view::npos) break;
    line.remove_prefix(end + 1);
  }
  while (!values.empty() && values.back().empty()) values.pop_back();
  return values;
}

void add_rows(BoardBuilder& builder, std::span<const std::string_view> rows,
              std::span<const RowKind> kinds, const Alphabet& alphabet,
              const std::function<Place(int)>& place_of) {
  if (rows.empty()) return;
  const char common = common_separator(rows, kinds, alphabet);
  const std::size_t indentation = tabbed_indentation(rows);
  for (int index = 0; index < std::ssize(rows); ++index) {
    const std::string_view row = rows[index].substr(indentation);
    Place place = place_of(index);
    place.column += static_cast<int>(indentation);
    char separator = is_split_by(row, common) ? common : '\0';
    if (separator == '\0' && kinds[index] == RowKind::Separated) {
      separator = separator_of(row, alphabet);
      // Among plain rows a tab stands for some spaces, and not between two cells.
      if (separator == '\t' && !alphabet.spaces_separate()) separator = '\0';
    }
    if (separator != '\0') {
      add_separated_row(builder, row, separator, place, alphabet);
    } else if (kinds[index] == RowKind::Coded || kinds[index] == RowKind::CodedTypo) {
      add_coded_rows(builder, row, place, alphabet);
    } else {
      builder.add_row(row, place, alphabet);
    }
  }
}

void add_coded_rows(BoardBuilder& builder, std::string_view line, Place place,
                    const Alphabet& alphabet) {
  builder.start_row(place, 0);
  line = trimmed_end(line);
  const RunLengths whole(line);
  if (whole.fault()) return builder.refuse(std::string(whole.fault()->message));
  if (!builder.may_expand(whole.size())) return;
  bool is_row_due = false;  // a bar at the end of the line starts no row
  while (!line.empty()) {
    const std::string_view run = first_run(line);
    line.remove_prefix(run.size());
    const std::string symbols = run.size() == 1 ? std::string(run) : RunLengths(run).expanded();
    if (!is_row_due) builder.move_to(place, 0);
    for (std::string_view rest = symbols; !rest.empty();) {
      const Alphabet::Symbol symbol = alphabet.first_of(rest);
      rest.remove_prefix(symbol.text.size());
      if (is_row_due) builder.start_row(place, 0);
      is_row_due = symbol.text == "|" && symbol.flags == kUnknown;
      if (!is_row_due) builder.add(symbol);
    }
    place.column += character_count(run);
  }
}

}  // namespace sokoscope
