#include "core/format/text/rows.h"

#include "core/format/literal/literal.h"
#include "core/format/moves/run_lengths.h"
#include "core/format/reading/lines.h"

namespace sokoscope {
namespace {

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

RowKind coded_kind_of(std::string_view line, const RowEvidence& row) {
  const auto fault = RunLengths(trimmed_end(line)).fault();
  if (fault && fault->kind != ErrorKind::OverLimit) return row.typo_kind();
  if (row.strays == 0) return row.seen & ~kStandIn ? RowKind::Coded : RowKind::None;
  if (row.has_barred_rows() && row.walls >= kTopWalls) return RowKind::Coded;
  if (row.typo_kind() != RowKind::None) return row.typo_kind();
  return row.walls >= kSideWalls && row.ends_with_wall ? RowKind::CodedTypo : RowKind::None;
}

/// Of a line without strays, whose cells have these flags among them.
RowKind clean_kind_of(Flags seen) {
  seen &= ~kStandIn;
  return seen == 0 ? RowKind::None : (seen == kVisible ? RowKind::Floor : RowKind::Plain);
}

/// Two numbers of a short line that has nothing else, if they could be a board's sides. A third may
/// stand behind them, or before them as the level's own number.
std::optional<std::pair<int, int>> sides_in(std::string_view line, bool are_last = false) {
  constexpr std::size_t kLongestSize = 15;
  line = trimmed(line);
  if (line.size() > kLongestSize || line.empty() || !is_digit(line[0]) ||
      line.find_first_not_of("0123456789 \t,;x") != std::string_view::npos) {
    return std::nullopt;
  }
  std::string spaced(line);
  std::ranges::replace_if(
      spaced, [](char c) { return !is_digit(c); }, ' ');
  const std::vector<std::string_view> numbers = split_values(spaced, ' ');
  if (numbers.size() < 2 || numbers.size() > 3) return std::nullopt;
  const std::size_t at = are_last ? numbers.size() - 2 : 0;
  const int first = whole_number_in(numbers[at]).value_or(0);
  const int second = whole_number_in(numbers[at + 1]).value_or(0);
  if (std::min(first, second) < kFewestRows || std::max(first, second) > kMaxSide)
    return std::nullopt;
  return std::pair(first, second);
}

}  // namespace

bool is_size_of_rows_below(const Lines& lines, int line) {
  const auto fits = [&](int height, int width) {
    bool has_width = false;
    for (int row = line + 1; row <= line + height; ++row) {
      if (row >= lines.size() || lines[row].empty() || sides_in(lines[row])) return false;
      has_width |=
          character_count(lines[row]) == width ||
          std::ssize(split_values(lines[row], holds(lines[row], ',') ? ',' : ' ')) == width;
    }
    return has_width;
  };
  return std::ranges::any_of(std::array{false, true}, [&](bool are_last) {
    const std::optional<std::pair<int, int>> sides = sides_in(lines[line], are_last);
    return sides && (fits(sides->first, sides->second) || fits(sides->second, sides->first));
  });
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
  // Most lines of a pack hold only known symbols, and need no more evidence than that.
  Flags seen = 0;
  for (std::string_view rest = line; !(seen & kUnknown);) {
    if (rest.empty()) return clean_kind_of(seen);
    const Alphabet::Symbol symbol = alphabet.first_of(rest);
    seen |= symbol.flags;
    rest.remove_prefix(symbol.text.size());
  }
  const RowEvidence row = RowEvidence::of(line, alphabet, kMostTypos);
  const bool may_be_separated = !row.is_clean() || row.tabs + 1 >= kFewestColumns;
  if (may_be_separated && !separated_values(line, alphabet).empty()) return RowKind::Separated;
  if (row.is_clean()) return clean_kind_of(row.seen);
  if (row.strays > kMostTypos) return RowKind::None;
  return row.codes > 0 ? coded_kind_of(line, row) : row.typo_kind();
}

std::vector<std::string_view> separated_values(std::string_view line, const Alphabet& alphabet) {
  const char separator = separator_of(line, alphabet);
  if (separator == '\0') return {};
  std::vector<std::string_view> values = split_values(line, separator);
  int sure_cells = 0;  // values that no sentence or plain row would hold
  int strays = 0;
  int words = 0;  // strays such as the NaN or n/a of a spreadsheet
  for (const std::string_view value : values) {
    if (value.empty()) continue;
    if (alphabet.has_numbers() && is_number(value)) {
      ++sure_cells;
    } else if (alphabet.meaning_of(value) == kUnknown) {
      ++strays;
      words += first_character(value) != value;
    } else {
      sure_cells += alphabet.names(value) || (separator != ' ' && value == "#");
    }
  }
  constexpr int kCellsPerWord = 3;
  const bool has_few_strays = strays <= kMostTypos && strays < sure_cells;
  const bool has_few_words =
      words == 0 || (alphabet.has_numbers() && sure_cells >= kCellsPerWord * words);
  if (values.size() < kFewestColumns || !has_few_strays || !has_few_words) values.clear();
  return values;
}

void settle_spaced_rows(std::span<const std::string_view> lines, std::span<RowKind> kinds,
                        const Alphabet& alphabet) {
  if (!alphabet.spaces_separate()) return;
  int whole_walls = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const RowEvidence row = RowEvidence::of(lines[index], alphabet);
    if (kinds[index] == RowKind::Separated && (!row.is_clean() || row.tabs > 0)) return;
    whole_walls += kinds[index] == RowKind::Plain && row.walls >= kTopWalls &&
                   !is_digit(trimmed(lines[index])[0]);
  }
  const bool has_top_and_bottom = whole_walls >= 2;
  if (has_top_and_bottom) std::ranges::replace(kinds, RowKind::Separated, RowKind::Plain);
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
