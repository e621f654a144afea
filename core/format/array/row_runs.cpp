#include "core/format/array/row_runs.h"

#include <array>
#include <set>

#include "core/format/array/cells.h"
#include "core/format/reading/unread.h"
#include "core/format/text/rough_rows.h"

namespace sokoscope {
namespace {

constexpr std::string_view kOddList =
    "this looks like a row of the board next to it, but too few of its items are plain values, so "
    "it was not read";
constexpr std::string_view kFlatBoard =
    "this looks like a whole board, but it is not split into rows, so it was not read";

std::string_view why_unread(std::size_t rows, int walls) {
  return rows == 1 && walls >= kRingWalls ? kFlatBoard : kPieceOfBoard;
}

/// Of lists of values, taken together.
RowEvidence evidence_of_lists(std::span<const std::string_view> lists, const Alphabet& alphabet,
                              const Syntax& syntax) {
  RowEvidence evidence;
  for (const std::string_view list : lists) {
    for (const SourceCell& cell : cells_of_row(list, syntax)) {
      evidence.add({cell.text, alphabet.meaning_of(cell.plain())});
    }
  }
  return evidence;
}

/// Where the edge is a wall, a whole level fits into one or two rows.
bool is_low_board(std::span<const RowEvidence> rows, const Alphabet& alphabet) {
  Flags seen = kFloor;
  int players = 0;
  for (const RowEvidence& row : rows) {
    if (row.unknown > 0 || row.cells < kFewestColumns) return false;
    seen |= row.seen;
    players += row.has_player ? row.players : 0;
  }
  const bool has_aim = (seen & kExit) || ((seen & kBox) && (seen & kGoal));
  return alphabet.has_wall_edge() && players == 1 && has_aim;
}

/// Rows are made of few different characters, and words of many.
bool has_few_symbols(std::span<const std::string_view> rows, Escapes escapes) {
  constexpr std::size_t kMostSymbols = 9;
  std::set<std::string> symbols;
  for (std::string_view row : rows) {
    if (row.size() < kFewestColumns) return false;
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
  if (kind == RowKind::Coded) return RowEvidence::of(line, alphabet).typo_kind();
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
  } else if (size() >= kFewestRows) {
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
  for (const std::string_view row : rows_) players += RowEvidence::of(row, alphabet).players;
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
    std::vector<RowEvidence> low_rows;
    for (std::size_t row = begin;
         alphabet.has_wall_edge() && row < end && end - begin < kFewestRows; ++row)
      low_rows.push_back(RowEvidence::of(rows_[row], alphabet));
    const bool is_table = end - begin >= kFewestRows || is_low_board(low_rows, alphabet);
    if (is_table) {
      found.tables.push_back(table_of(begin, end, model));
      settle_spaced_rows(found.tables.back().rows, found.tables.back().kinds, alphabet);
    }
    if (is_table || is_reported) continue;
    int walls = 0;
    bool has_pieces = false;
    for (std::size_t index = begin; index < end; ++index) {
      const RowEvidence row = RowEvidence::of(rows_[index], alphabet);
      walls += row.walls;
      has_pieces |= row.has_player && row.has_box && (row.is_framed() || row.holds_whole_board());
    }
    if (has_pieces || (end - begin == 2 && walls >= kTopWalls + kSideWalls)) {
      found.unread.push_back({rows_[begin], why_unread(end - begin, walls)});
    } else if (end < size()) {
      const RowEvidence next = RowEvidence::of(rows_[end], alphabet, kMostTypos);
      if (next.has_barred_rows() && next.walls >= kTopWalls && next.players == 1) {
        found.unread.push_back({rows_[end], kFlatBoard});
      }
    }
  }
  if (found.unread.size() == unread_before && found.tables.size() == tables_before &&
      size() >= kFewestRows && has_few_symbols(rows_, escapes_)) {
    found.in_other_symbols.push_back(table_of(0, size(), model));
  }
}

void RowRun::settle_lists(const SourceTable& model, const Alphabet& alphabet, SourceTables& found) {
  const auto evidence = [&](std::size_t first, std::size_t count = 1) {
    return evidence_of_lists(std::span(rows_).subspan(first, count), alphabet, *model.syntax);
  };
  // A list of odd values is a row between other rows. At either end it may be a size or a name.
  const auto is_row_at_edge = [&](std::size_t row, std::size_t next) {
    if (kinds_[row] != RowKind::None) return true;
    const RowEvidence own = evidence(row);
    const bool is_as_wide = own.cells + 1 >= evidence(next).cells;
    if (is_as_wide && own.walls >= kSideWalls && own.cells >= kFewestColumns) return true;
    if (own.walls >= kTopWalls && kinds_[next] != RowKind::None)
      found.unread.push_back({rows_[row], kOddList});
    return false;
  };
  std::size_t begin = 0;
  std::size_t end = size();
  while (end - begin > 1 && !is_row_at_edge(begin, begin + 1)) ++begin;
  while (end - begin > 1 && !is_row_at_edge(end - 1, end - 2)) --end;
  const bool is_low = end - begin == 2 && alphabet.has_wall_edge() &&
                      is_low_board(std::array{evidence(begin), evidence(begin + 1)}, alphabet);
  if (end - begin >= kFewestRows || is_low)
    return found.tables.push_back(table_of(begin, end, model));

  constexpr int kLongWall = 5;  // a shorter list of ones is common in any code
  const RowEvidence all = evidence(begin, end - begin);
  const RowEvidence top = evidence(begin);
  const bool is_two_rows =
      end - begin == 2 && all.walls >= 2 * kTopWalls && all.players + all.boxes > 0;
  const bool has_pieces_in_walls = all.walls >= kSideWalls && all.players == 1 && all.boxes > 0;
  const bool is_under_wall =
      size() > 1 && top.walls >= kLongWall && top.walls == top.cells && all.unknown > 0;
  if (is_under_wall || ((is_two_rows || has_pieces_in_walls) && all.is_mostly_known())) {
    found.unread.push_back({rows_[begin], why_unread(end - begin, all.walls)});
  }
}

}  // namespace sokoscope
