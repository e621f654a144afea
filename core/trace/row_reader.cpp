#include "core/trace/row_reader.h"

#include <algorithm>

#include "core/model/limits.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope::trace {
namespace {

constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
constexpr std::string_view kIdeographicSpace = "\xe3\x80\x80";
constexpr std::string_view kListMarks = " \t,;|[]{}()";

bool is_log_number(std::string_view value) {
  if (value.size() > 1 && value[0] == '-') value.remove_prefix(1);
  return !value.empty() && std::ranges::all_of(value, is_digit);
}

/// "1" for `1.`, `1.0` and `01`, as arrays of floats and padded formats print it.
std::string_view plain_number(std::string_view value) {
  const std::size_t point = std::min(value.find('.'), value.size());
  if (!is_log_number(value.substr(0, point)) ||
      value.find_first_not_of('0', point + 1) != value.npos) {
    return value;
  }
  value = value.substr(0, point);
  return value.substr(std::min(value.find_first_not_of('0'), value.size() - 1));
}

/// The first character, with the variation selector that follows many an emoji.
std::string_view first_glyph(std::string_view text) {
  std::size_t size = 1;
  if (static_cast<unsigned char>(text[0]) < 0xc2) return text.substr(0, size);
  while (size < std::min<std::size_t>(text.size(), 4) && (text[size] & 0xc0) == 0x80) ++size;
  if (text.substr(size).starts_with("\xef\xb8\x8f")) size += 3;
  return text.substr(0, size);
}

bool is_blank_glyph(std::string_view glyph) {
  return glyph == " " || glyph == kNoBreakSpace || glyph == kIdeographicSpace;
}

/// What stands between quotes in a list of strings; none where the line is anything else.
std::vector<std::string_view> quoted_items(std::string_view line) {
  std::vector<std::string_view> items;
  for (std::size_t at = 0; (at = line.find_first_not_of(kListMarks, at)) != line.npos;) {
    if (line[at] != '\'' && line[at] != '"') return {};
    const std::size_t close = line.find(line[at], at + 1);
    if (close == line.npos) return {};
    items.push_back(line.substr(at + 1, close - at - 1));
    at = close + 1;
  }
  return items;
}

}  // namespace

void drop_side_text(LogRow& row) {
  const auto first_stray = std::ranges::find(row.cells, kUnknown);
  const auto after_walls = std::find(std::reverse_iterator(first_stray), row.cells.rend(), kWall);
  const auto end = after_walls.base();
  if (std::count(row.cells.begin(), end, kWall) >= 2 && row.cells.end() - end > 2 &&
      end[0] == kFloor && end[1] == kFloor && row.cells.back() != kWall) {
    row.cells.erase(end, row.cells.end());
    row.strays.clear();
  }
}

std::vector<std::string_view> rows_in_line(std::string_view line) {
  const std::size_t open = std::min(line.find('['), line.find('{'));
  if (open == line.npos) return {};
  std::vector<std::string_view> rows;
  const std::size_t nested = std::min(line.find("[["), line.find("{{"));
  if (nested == line.npos) {
    rows = quoted_items(line.substr(open));
    const auto is_long = [](std::string_view row) { return row.size() >= 3 && row[0] > 0; };
    if (!std::ranges::all_of(rows, is_long)) return {};
  }
  for (std::size_t at = nested; at < line.size();) {
    const std::size_t begin = line.find_first_of("[{", at + 1);
    at = line.find_first_of("]}", begin);
    if (at != line.npos) rows.push_back(line.substr(begin, at - begin + 1));
  }
  if (rows.size() < 3) rows.clear();
  return rows;
}

RowReader::RowReader(const TraceOptions& options)
    : legend_(options.legend), cell_width_(std::max(1, options.cell_width)) {
  for (std::size_t code = 0; code < ascii_.size(); ++code) {
    ascii_[code] = legend_.meaning_of(std::string(1, static_cast<char>(code)));
  }
  ascii_[' '] = kFloor;
  for (const Legend::Entry& entry : legend_.entries()) {
    if (entry.flags == kFloor && !trimmed(entry.value).empty()) spaces_separate_ = true;
    for (const char byte : entry.value) may_be_in_row_[static_cast<unsigned char>(byte)] = true;
  }
  for (std::size_t code = 0; code < may_be_in_row_.size(); ++code) {
    const char byte = static_cast<char>(code);
    may_be_in_row_[code] = may_be_in_row_[code] || is_symbol(byte) || holds(kListMarks, byte) ||
                           holds("'\"", byte) || holds(kNoBreakSpace, byte) ||
                           holds(kIdeographicSpace, byte);
  }
}

bool RowReader::learn_glyph_width(std::string_view line) {
  if (cell_width_ != 2 || has_wide_glyphs_ || std::ranges::all_of(line, is_ascii)) return false;
  if (read(line).strays.empty()) return false;
  has_wide_glyphs_ = true;
  LogRow row = read(line);
  drop_side_text(row);
  has_wide_glyphs_ = row.strays.empty() && !row.cells.empty();
  return has_wide_glyphs_;
}

std::size_t RowReader::last_foreign_byte(std::string_view line) const {
  std::size_t at = line.size();
  while (at > 0 && may_be_in_row_[static_cast<unsigned char>(line[--at])]) {
  }
  return at;
}

int RowReader::columns_of(std::string_view glyph) const {
  if (glyph.size() == 1 || glyph == kNoBreakSpace) return 1;
  if (has_wide_glyphs_ || glyph.ends_with("\xef\xb8\x8f")) return 2;
  return std::clamp(display_width(glyph), 1, 2);
}

LogRow RowReader::read(std::string_view line) const {
  LogRow row;
  if (!read_quoted(line, row) && !read_separated(line, row)) read_symbols(line, row);
  row.width = std::max(row.width, row.end());
  row.is_numbers = line.find_first_of("0123456789") != line.npos &&
                   line.find_first_not_of("0123456789- \t,;|[]{}().") == line.npos &&
                   (row.is_separated || !holds(line, '.'));
  return row;
}

Flags RowReader::meaning_of(std::string_view value) const {
  if (value.empty() || is_blank_glyph(value)) return kFloor;
  if (value.size() == 1 && static_cast<unsigned char>(value[0]) < ascii_.size()) {
    return ascii_[static_cast<unsigned char>(value[0])];
  }
  return legend_.meaning_of(value);
}

void RowReader::add(LogRow& row, std::string_view value) const {
  if (row.cells.size() > kMaxSide) return;  // one more than fits shows that it is too long
  row.cells.push_back(meaning_of(value));
  if (row.cells.back() == kUnknown) row.strays.emplace_back(value);
  if (row.cells.back() == kFloor && row.floor_symbol.empty()) {
    row.floor_symbol = value.empty() || is_blank_glyph(value) ? " " : value;
  }
}

bool RowReader::read_quoted(std::string_view line, LogRow& row) const {
  const std::vector<std::string_view> items = quoted_items(line);
  if (items.size() == 1) {
    read_symbols(items[0], row);
  } else {
    for (const std::string_view item : items) add(row, trimmed(item));
  }
  return !items.empty();
}

bool RowReader::read_separated(std::string_view line, LogRow& row) const {
  const auto is_mark = [&](char c) {
    return c == ' ' || (kListMarks.find(c) != kListMarks.npos && meaning_of({&c, 1}) == kUnknown);
  };
  line = trimmed(line);
  const auto is_firm_mark = [&](char c) {
    return (c == ',' || c == '\t' || c == ';') && is_mark(c);
  };
  if ((!spaces_separate_ || cell_width_ != 1) && std::ranges::count_if(line, is_firm_mark) < 2) {
    return false;
  }
  LogRow values;
  bool all_are_small_numbers = true;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t begin = at;
    while (at < line.size() && !is_mark(line[at])) ++at;
    std::string_view value = line.substr(begin, at - begin);
    if (value.size() > 1 && meaning_of(value) == kUnknown) value = plain_number(value);
    if (!value.empty()) {
      add(values, value);
      all_are_small_numbers = all_are_small_numbers && value.size() <= 2 && is_log_number(value);
    } else if (!spaces_separate_ && at > 0 && is_firm_mark(line[at]) &&
               is_firm_mark(line[line.find_last_not_of(' ', at - 1) % line.size()])) {
      add(values, value);  // floor is a space, here between two commas
    }
  }
  const bool is_mostly_known = 2 * values.strays.size() <= values.cells.size();
  if (values.cells.size() < 2 || !(is_mostly_known || all_are_small_numbers)) return false;
  row = std::move(values);
  row.is_separated = true;
  return true;
}

void RowReader::read_symbols(std::string_view line, LogRow& row) const {
  int columns = 0;
  while (!line.empty() && (line[0] == '\t' || is_blank_glyph(first_glyph(line)))) {
    columns += line[0] == '\t'                       ? 8 - columns % 8
               : line.starts_with(kIdeographicSpace) ? cell_width_
                                                     : 1;
    line.remove_prefix(first_glyph(line).size());
  }
  row.indent = columns / cell_width_;
  int blanks_after = static_cast<int>(line.size() - trimmed_end(line).size());
  line = trimmed(line);
  row.cells.reserve(std::min<std::size_t>(line.size(), kMaxSide));
  while (!line.empty() && row.cells.size() <= kMaxSide) {
    const std::string_view glyph = first_glyph(line);
    std::size_t size = glyph.size();
    std::string_view value = glyph;
    if (cell_width_ > 1) {
      bool is_repeated = true;
      int taken = columns_of(glyph);
      while (taken < cell_width_ && size < line.size()) {
        const std::string_view next = first_glyph(line.substr(size));
        is_repeated = is_repeated && (next == glyph || is_blank_glyph(next));
        size += next.size();
        taken += columns_of(next);
      }
      blanks_after -= std::max(0, cell_width_ - taken);
      value = trimmed(line.substr(0, size));
      if (is_repeated && meaning_of(value) == kUnknown) value = glyph;
    }
    add(row, value);
    line.remove_prefix(size);
  }
  if (row.cells.empty()) blanks_after = columns % cell_width_;
  row.width = row.end() + (std::max(0, blanks_after) + cell_width_ - 1) / cell_width_;
  if (row.floor_symbol.empty() && row.cells.empty()) row.floor_symbol = " ";
}

}  // namespace sokoscope::trace
