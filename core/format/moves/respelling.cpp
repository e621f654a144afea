#include "core/format/moves/respelling.h"

#include <algorithm>
#include <map>

#include "core/format/literal/literal.h"
#include "core/format/saving/movement.h"
#include "core/format/saving/values.h"
#include "core/format/text/rows.h"
#include "core/model/region.h"

namespace sokoscope {
namespace {

constexpr Flags kWrittenContent = kWall | kGoal | kBox | kPlayer | kUnknown | kBeyondClassic;

std::string_view text_between(std::string_view before, std::string_view after) {
  const char* begin = before.data() + before.size();
  return {begin, static_cast<std::size_t>(after.data() - begin)};
}

/// Floor beyond the walls, which a game may spell otherwise than the floor within.
constexpr Flags kOuterFloor = 128;

/// `grid` with kOuterFloor where it applies.
Grid with_outer_floor(Grid grid) {
  const std::vector<bool> is_outside = outside_cells(grid);
  for (int index = 0; index < std::ssize(is_outside); ++index) {
    if (is_outside[index]) grid[grid.cell_at(index)] = kOuterFloor;
  }
  return grid;
}

/// How a board is written, and so how its new cells should be.
class BoardSpelling {
 public:
  BoardSpelling(std::span<const WrittenRow> rows, const Grid& old, Cell corner)
      : rows_(rows), corner_(corner), kinds_(with_outer_floor(old)) {
    std::map<std::pair<Flags, std::string_view>, int> counts;
    for (int index = 0; index < std::ssize(old.cells()); ++index) {
      const std::optional<std::string_view> text = text_at(old.cell_at(index));
      if (text) ++counts[{kinds_.cells()[index], *text}];
    }
    for (const auto& [key, count] : counts) {
      std::pair<int, std::string_view>& best = commonest_[key.first];
      if (count > best.first) best = {count, key.second};
    }
  }

  /// The old board, `with_outer_floor`.
  const Grid& kinds() const { return kinds_; }

  /// None beyond the end of a short row.
  std::optional<std::string_view> text_at(Cell cell) const {
    const std::vector<Alphabet::Symbol>& cells = rows_[corner_.row + cell.row].cells;
    const int column = corner_.column + cell.column;
    return column < std::ssize(cells) ? std::optional(cells[column].text) : std::nullopt;
  }

  /// None where the board has no such cell.
  std::optional<std::string_view> commonest(Flags kind) const {
    const auto found = commonest_.find(kind);
    return found != commonest_.end() ? std::optional(found->second.second) : std::nullopt;
  }

 private:
  std::span<const WrittenRow> rows_;
  Cell corner_;
  Grid kinds_;
  std::map<Flags, std::pair<int, std::string_view>> commonest_;
};

/// The same for all ways to write one value: with any quotes, and as `1` or `0x1`.
std::string value_written_as(std::string_view text) {
  const bool is_quoted = text.size() > 2 && holds("\"'", text[0]) && text.back() == text[0];
  if (is_quoted) text = text.substr(1, text.size() - 2);
  const std::optional<int> number = whole_number_in(text);
  return number ? std::to_string(*number) : std::string(text);
}

class BoardRespeller {
 public:
  BoardRespeller(std::span<const WrittenRow> rows, const Grid& old, const Grid& level,
                 const SpelledCells& fresh, const RowStyle& style, Cell corner)
      : rows_(rows),
        old_(old),
        level_(level),
        fresh_(fresh),
        style_(style),
        corner_(corner),
        shift_(best_overlay(old, level)),
        spelling_(rows, old, corner),
        kinds_(with_outer_floor(level)) {}

  std::string text() && {
    for (int row = 0; row < corner_.row; ++row) add(row, margin_row(rows_[row]));
    for (int row = 0; row < level_.height(); ++row) {
      const int old_row = row - shift_.row;
      const bool is_old = old_row >= 0 && old_row < old_.height();
      add(is_old ? corner_.row + old_row : -1, board_row(row, is_old));
    }
    for (int row = corner_.row + old_.height(); row < std::ssize(rows_); ++row) {
      add(row, margin_row(rows_[row]));
    }
    return std::move(text_);
  }

 private:
  /// What stood before a row stays there. A new row copies the shortest, which holds no comment.
  void add(int written_row, std::string_view row) {
    const auto gap_before = [&](int at) {
      return text_between(rows_[at - 1].text, rows_[at].text);
    };
    if (shortest_gap_.empty()) {
      shortest_gap_ = gap_before(1);
      for (int at = 2; at < std::ssize(rows_); ++at) {
        if (gap_before(at).size() < shortest_gap_.size()) shortest_gap_ = gap_before(at);
      }
    }
    if (has_started_) text_ += written_row > 0 ? gap_before(written_row) : shortest_gap_;
    has_started_ = true;
    text_ += row;
  }

  /// A row of floor above or below the board grows and shrinks with it, as a rectangle must.
  std::string margin_row(const WrittenRow& row) const {
    const int count = static_cast<int>(row.cells.size());
    const int wanted = count + level_.width() - old_.width();
    if (wanted == count || wanted <= 0 || count < old_.width()) return std::string(row.text);
    std::string text;
    for (int column = 0; column < wanted; ++column) {
      text.append(column > 0 ? style_.separator : "").append(row.cells[0].text);
    }
    return text;
  }

  /// The cell as it was written, where that still says the same.
  std::optional<std::string_view> kept_cell(const WrittenRow& row, Cell cell) const {
    const Cell from{cell.row - shift_.row, cell.column - shift_.column};
    const int column = corner_.column + from.column;
    if (!old_.contains(from) || column >= std::ssize(row.cells) || old_[from] != level_[cell])
      return std::nullopt;
    const Alphabet::Symbol& written = row.cells[column];
    if (style_.drops_stand_ins && (written.flags & kStandIn)) return std::nullopt;
    if (level_[cell] != kFloor) return written.text;
    // Floor that is to be seen, or that may now be inside or outside.
    const bool changes_sides =
        style_.legend.names_outside() && spelling_.kinds()[from] != kinds_[cell];
    if (changes_sides || would_vanish(written.text, cell)) return std::nullopt;
    return written.text;
  }

  /// Blank floor in a row that a reader would trim.
  bool would_vanish(std::string_view text, Cell cell) const {
    return trimmed(text).empty() && style_.separator.empty() && fresh_.is_faint[cell.row];
  }

  /// As the board spells its other cells of that kind, else as the legend does.
  std::string_view new_cell(Cell cell) const {
    std::optional<std::string_view> text = spelling_.commonest(kinds_[cell]);
    if (!text && kinds_[cell] == kOuterFloor && !style_.legend.names_outside()) {
      text = spelling_.commonest(kFloor);
    }
    const bool is_usable = text && !style_.drops_stand_ins && !would_vanish(*text, cell);
    return is_usable ? *text : fresh_.cells[level_.index_of(cell)];
  }

  /// An old row keeps its own margins, and a new one takes those of the board's first.
  std::string board_row(int row, bool is_old) const {
    const WrittenRow& model = rows_[corner_.row + (is_old ? row - shift_.row : 0)];
    const int written = static_cast<int>(model.cells.size());
    const int board_end = corner_.column + old_.width();
    const auto start_of = [&](int column) {
      return column < written ? model.cells[column].text.data() - model.text.data()
                              : std::ssize(model.text);
    };
    std::string text(model.text.substr(0, start_of(corner_.column)));
    const bool has_right_margin =
        written > board_end && (is_old || !trimmed(model.cells[board_end].text).empty());
    int width = has_right_margin ? level_.width() : fresh_.widths[row];
    if (is_old) width = std::clamp(written - corner_.column + shift_.column, width, level_.width());
    for (int column = 0; column < width; ++column) {
      const int from = corner_.column + column - shift_.column;
      const bool is_within = is_old && from > corner_.column && from < std::min(written, board_end);
      if (column > 0) {
        text += is_within ? text_between(model.cells[from - 1].text, model.cells[from].text)
                          : std::string_view(style_.separator);
      }
      const std::optional<std::string_view> kept =
          is_old ? kept_cell(model, {row, column}) : std::nullopt;
      text += kept ? *kept : new_cell({row, column});
    }
    if (written > 0 && (is_old || has_right_margin)) {
      const std::string_view last = model.cells[std::min(written, board_end) - 1].text;
      text += model.text.substr(last.data() + last.size() - model.text.data());
    }
    return text;
  }

  std::span<const WrittenRow> rows_;
  const Grid& old_;
  const Grid& level_;
  const SpelledCells& fresh_;
  const RowStyle& style_;
  Cell corner_;
  Cell shift_;
  BoardSpelling spelling_;
  Grid kinds_;  ///< of the new board
  std::string text_;
  bool has_started_ = false;
  std::string_view shortest_gap_;
};

}  // namespace

WrittenRow WrittenRow::of(std::string_view text, char separator, const Alphabet& alphabet) {
  WrittenRow row{text};
  if (is_split_by(text, separator)) {
    for (const std::string_view value : split_values(text, separator)) {
      row.cells.push_back({value, value.empty() ? kFloor : alphabet.meaning_of(value)});
    }
    return row;
  }
  for (; !text.empty(); text.remove_prefix(row.cells.back().text.size())) {
    row.cells.push_back(alphabet.first_of(text));
    // A tab before or after the row is no symbol.
    const std::string_view before = row.text.substr(0, row.text.size() - text.size());
    if (text[0] == '\t' && (trimmed(text).empty() || trimmed(before).empty()))
      row.cells.back().flags = kFloor;
  }
  return row;
}

std::optional<Cell> corner_among(std::span<const WrittenRow> rows, const Grid& old) {
  const auto first = std::ranges::find_if(old.cells(), [](Flags flags) { return flags != kFloor; });
  if (first == old.cells().end()) return std::nullopt;
  const Cell own = old.cell_at(static_cast<int>(first - old.cells().begin()));
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row].cells); ++column) {
      if (!(rows[row].cells[column].flags & kWrittenContent)) continue;
      const Cell corner{row - own.row, column - own.column};
      const bool fits =
          corner.row >= 0 && corner.column >= 0 && corner.row + old.height() <= std::ssize(rows);
      return fits ? std::optional(corner) : std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<std::string> respelled_board(std::span<const WrittenRow> rows, const Grid& old,
                                           const Grid& level, const SpelledCells& fresh,
                                           const RowStyle& style) {
  const std::optional<Cell> corner = corner_among(rows, old);
  if (!corner || rows.size() < 2 || level.empty()) return std::nullopt;
  for (int index = 0; index < std::ssize(old.cells()); ++index) {
    const Cell cell = old.cell_at(index);
    const std::vector<Alphabet::Symbol>& cells = rows[corner->row + cell.row].cells;
    const int column = corner->column + cell.column;
    const Flags written =
        column < std::ssize(cells) ? cells[column].flags & kWrittenContent : kFloor;
    if (written != old[cell]) return std::nullopt;
  }
  return BoardRespeller(rows, old, level, fresh, style, *corner).text();
}

Result<> check_values_survive(std::span<const WrittenRow> rows, const Grid& old, const Grid& level,
                              const Legend& legend) {
  const std::optional<Cell> corner = corner_among(rows, old);
  if (!corner) return {};
  const BoardSpelling spelling(rows, old, *corner);
  const Cell shift = best_overlay(old, level);
  // The usual symbols and their stand-ins are the same value to every Sokoban program.
  const auto matters = [&](Flags kind) { return kind == kUnknown || !legend.empty(); };
  ValueTally tally;
  for (int index = 0; index < std::ssize(old.cells()); ++index) {
    const Cell cell = old.cell_at(index);
    const Cell to{cell.row + shift.row, cell.column + shift.column};
    const Flags kind = spelling.kinds()[cell];
    const std::optional<std::string_view> text = spelling.text_at(cell);
    if (!text || kind == kOuterFloor || !matters(kind)) continue;
    tally.change(0, kind, value_written_as(*text),
                 level.contains(to) && level[to] == kind ? 0 : -1);
  }
  const Grid kinds = with_outer_floor(level);
  for (int index = 0; index < std::ssize(level.cells()); ++index) {
    const Cell cell = level.cell_at(index);
    const Cell from{cell.row - shift.row, cell.column - shift.column};
    const std::optional<std::string_view> text = spelling.commonest(kinds[cell]);
    const bool is_new = !old.contains(from) || old[from] != level[cell];
    if (is_new && text && kinds[cell] != kOuterFloor && matters(kinds[cell])) {
      tally.change(0, kinds[cell], value_written_as(*text), 1);
    }
  }
  Result<> is_plain = tally.check_one_value_a_kind();
  if (is_plain || is_turned(old, level)) return is_plain;
  return tally.check_none_is_exchanged();
}

}  // namespace sokoscope
