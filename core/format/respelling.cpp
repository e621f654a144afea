#include "core/format/respelling.h"

#include <algorithm>

#include "core/format/text/rows.h"

namespace sokoscope {
namespace {

constexpr Flags kWrittenContent = kWall | kGoal | kBox | kPlayer | kUnknown;

std::string_view text_between(std::string_view before, std::string_view after) {
  const char* begin = before.data() + before.size();
  return {begin, static_cast<std::size_t>(after.data() - begin)};
}

/// Where cell 0,0 of `old` is among the written cells.
std::optional<Cell> corner_of(std::span<const WrittenRow> rows, const Grid& old) {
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

/// Where cell 0,0 of `old` lies on `level`: of the likely shifts, the one that keeps the most.
Cell shift_between(const Grid& old, const Grid& level) {
  const Cell grown{level.height() - old.height(), level.width() - old.width()};
  if (grown == Cell{0, 0}) return {0, 0};
  Cell best{0, 0};
  int most_kept = -1;
  for (const int row : {0, grown.row, grown.row / 2}) {
    for (const int column : {0, grown.column, grown.column / 2}) {
      int kept = 0;
      for (int index = 0; index < std::ssize(old.cells()); ++index) {
        const Cell from = old.cell_at(index);
        const Cell to{from.row + row, from.column + column};
        // Pieces say more than walls, of which any shift keeps many.
        if (level.contains(to) && level[to] == old[from]) kept += old[from] > kWall ? 8 : old[from];
      }
      if (kept <= most_kept) continue;
      most_kept = kept;
      best = {row, column};
    }
  }
  return best;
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
        shift_(shift_between(old, level)) {}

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
    const bool is_blank = trimmed(written.text).empty() && style_.separator.empty();
    if (style_.legend.names_outside() || (is_blank && fresh_.is_faint[cell.row]))
      return std::nullopt;
    return written.text;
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
      text += kept.value_or(fresh_.cells[level_.index_of({row, column})]);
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

std::optional<std::string> respelled_board(std::span<const WrittenRow> rows, const Grid& old,
                                           const Grid& level, const SpelledCells& fresh,
                                           const RowStyle& style) {
  const std::optional<Cell> corner = corner_of(rows, old);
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

}  // namespace sokoscope
