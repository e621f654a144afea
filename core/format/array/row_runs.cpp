#include "core/format/array/row_runs.h"

#include <set>

#include "core/format/array/cells.h"
#include "core/format/text/line_look.h"
#include "core/format/text/rough_rows.h"
#include "core/format/unread.h"

namespace sokoscope {
namespace {

constexpr std::string_view kOddList =
    "this looks like a row of the board beside it, but too much of it is no plain value, so it is "
    "passed over";
constexpr std::string_view kFlatBoard =
    "this looks like a whole board, but it is not written as rows, so it is passed over";

/// What some lists or strings hold together.
struct CellCounts {
  int cells = 0;
  int known = 0;
  int walls = 0;
  int players = 0;
  int boxes = 0;

  void add(Flags flags) {
    ++cells;
    known += flags != kUnknown;
    walls += (flags & kWall) != 0;
    players += (flags & kPlayer) != 0;
    boxes += (flags & kBox) != 0;
  }

  void add_list(std::string_view values, const Alphabet& alphabet, const Syntax& syntax) {
    for (const SourceCell& cell : cells_of_row(values, syntax))
      add(alphabet.meaning_of(cell.plain()));
  }

  bool has_pieces_in_walls(int fewest_walls) const {
    return walls >= fewest_walls && players == 1 && boxes > 0 && known * 4 >= cells * 3;
  }
};

/// As rows have, and words do not.
bool has_few_symbols(std::span<const std::string_view> rows, Escapes escapes) {
  constexpr std::size_t kMostSymbols = 9;
  std::set<std::string> symbols;
  for (std::string_view row : rows) {
    if (row.size() < 3) return false;
    for (std::string symbol; !row.empty(); symbol.clear()) {
      take_unescaped(row, escapes, symbol);
      if (symbols.insert(symbol).second && symbols.size() > kMostSymbols) return false;
    }
  }
  return true;
}

}  // namespace

RowKind kind_of_string(std::string_view line, const Alphabet& alphabet) {
  if (trimmed(line).empty()) return RowKind::Floor;
  const RowKind kind = row_kind_of(line, alphabet);
  if (kind == RowKind::Coded) return tally_row(line, alphabet).typo_kind();
  return kind == RowKind::CodedTypo ? RowKind::None : kind;
}

void RowRun::add_string(std::string_view line, Escapes escapes, const Alphabet& alphabet) {
  // Raw strings may stand among others. Only a row with a backslash shows the difference.
  if (empty() || holds(line, '\\')) escapes_ = escapes;
  is_of_strings_ = true;
  rows_.push_back(line);
  kinds_.push_back(kind_of_string(line, alphabet.with(escapes)));
}

void RowRun::add_list(std::string_view values, bool is_clean) {
  is_of_strings_ = false;
  rows_.push_back(values);
  kinds_.push_back(is_clean ? RowKind::Separated : RowKind::None);
}

void RowRun::clear() {
  rows_.clear();
  kinds_.clear();
}

void RowRun::settle(const SourceTable& model, const Alphabet& alphabet, SourceTables& found) {
  if (empty()) return;
  if (!is_of_strings_) {
    settle_lists(model, alphabet, found);
  } else if (!found.keeps_strings) {
    settle_strings(model, alphabet.with(escapes_), found);
  } else if (size() >= 3) {
    found.tables.push_back(table_of(0, size(), model));
  }
  clear();
}

SourceTable RowRun::table_of(std::size_t begin, std::size_t end, SourceTable table) const {
  table.rows.assign(rows_.begin() + begin, rows_.begin() + end);
  table.kinds.assign(kinds_.begin() + begin, kinds_.begin() + end);
  table.is_of_strings = is_of_strings_;
  if (is_of_strings_) table.escapes = escapes_;
  return table;
}

/// An empty string is a row of floor within one level, and parts several.
void RowRun::part_at_empty_strings(const Alphabet& alphabet) {
  if (std::ranges::count(rows_, "") == 0) return;
  int players = 0;
  for (const std::string_view row : rows_) players += tally_row(row, alphabet).players;
  for (std::size_t row = 0; row < size() && players > 1; ++row) {
    if (rows_[row].empty()) kinds_[row] = RowKind::None;
  }
}

void RowRun::settle_strings(const SourceTable& model, const Alphabet& alphabet,
                            SourceTables& found) {
  const std::size_t unread_before = found.unread.size();
  const std::size_t tables_before = found.tables.size();
  if (std::ranges::count(kinds_, RowKind::None) > 0) {
    for (const UnreadRows& unread : settle_rough_rows(rows_, kinds_, alphabet)) {
      found.unread.push_back({rows_[unread.line], unread.message});
    }
  }
  part_at_empty_strings(alphabet);
  const bool is_reported = found.unread.size() > unread_before;
  for (std::size_t begin = 0, end = 0; begin < size(); begin = end + 1) {
    for (end = begin; end < size() && kinds_[end] != RowKind::None;) ++end;
    if (end - begin >= 3) {
      found.tables.push_back(table_of(begin, end, model));
      settle_spaced_rows(found.tables.back().rows, found.tables.back().kinds, alphabet);
    }
    if (end - begin >= 3 || is_reported) continue;
    int walls = 0;
    bool has_pieces = false;
    for (std::size_t row = begin; row < end; ++row) {
      const LineLook look = LineLook::of(rows_[row], '\0', alphabet);
      walls += look.walls;
      has_pieces |= look.has_player && look.has_box && (look.is_framed || look.holds_whole_board());
    }
    if (has_pieces || (end - begin == 2 && walls >= 5)) {
      found.unread.push_back(
          {rows_[begin], end - begin == 1 && walls >= 8 ? kFlatBoard : kPieceOfBoard});
    } else if (end < size()) {
      const RowTally coded = tally_row(rows_[end], alphabet);
      if (coded.bars >= 2 && coded.walls >= 3 && coded.players == 1) {
        found.unread.push_back({rows_[end], kFlatBoard});
      }
    }
  }
  if (found.unread.size() == unread_before && found.tables.size() == tables_before && size() >= 3 &&
      has_few_symbols(rows_, escapes_)) {
    found.in_other_symbols.push_back(table_of(0, size(), model));
  }
}

void RowRun::settle_lists(const SourceTable& model, const Alphabet& alphabet, SourceTables& found) {
  const auto counts_of_row = [&](std::size_t row) {
    CellCounts counts;
    counts.add_list(rows_[row], alphabet, *model.syntax);
    return counts;
  };
  // An odd list between rows is a row. At either end it may as well be a size or a name.
  const auto is_row_at_edge = [&](std::size_t row, std::size_t next) {
    if (kinds_[row] != RowKind::None) return true;
    const CellCounts own = counts_of_row(row);
    const bool is_as_wide = own.cells + 1 >= counts_of_row(next).cells;
    if (is_as_wide && own.walls >= 2 && own.cells >= 3) return true;
    if (own.walls >= 3 && kinds_[next] != RowKind::None)
      found.unread.push_back({rows_[row], kOddList});
    return false;
  };
  std::size_t begin = 0;
  std::size_t end = size();
  while (end - begin > 1 && !is_row_at_edge(begin, begin + 1)) ++begin;
  while (end - begin > 1 && !is_row_at_edge(end - 1, end - 2)) --end;
  if (end - begin >= 3) return found.tables.push_back(table_of(begin, end, model));
  CellCounts all;
  for (std::size_t row = begin; row < end; ++row) all.add_list(rows_[row], alphabet, *model.syntax);
  const bool is_two_rows = end - begin == 2 && all.walls >= 6 && all.players + all.boxes > 0 &&
                           all.known * 4 >= all.cells * 3;
  const CellCounts top = counts_of_row(begin);
  const bool is_under_wall =
      size() > 1 && top.walls >= 5 && top.walls == top.cells && all.known < all.cells;
  if (is_two_rows || is_under_wall || all.has_pieces_in_walls(2)) {
    const bool is_flat = end - begin == 1 && all.walls >= 8;
    found.unread.push_back({rows_[begin], is_flat ? kFlatBoard : kPieceOfBoard});
  }
}

}  // namespace sokoscope
