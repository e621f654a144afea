#include "core/trace/frame_cutter.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/format/text/row_evidence.h"
#include "core/model/limits.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "core/trace/log_prefix.h"
#include "core/trace/misreading.h"

namespace sokoscope::trace {
namespace {

/// How much of the start of `text` is what a terminal echoes of a game's usual keys: letters, and
/// arrows as `^[[A`.
std::size_t echo_size(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const std::string_view rest = text.substr(size);
    const bool is_arrow = rest.size() >= 4 && (rest.starts_with("^[[") || rest.starts_with("^[O"));
    if (!is_arrow && !holds("wasdhjklurzy", lower_case(rest[0]))) break;
    size += is_arrow ? 4 : 1;
  }
  return size;
}

bool has_paired_spaces(std::string_view text) {
  const std::string rest = replaced(trimmed(text), "  ", "");
  return std::ranges::none_of(rest, is_ascii);
}

}  // namespace

FrameCutter::FrameCutter(const TraceOptions& options, OnFrame on_frame, OnLeftOut on_left_out)
    : reader_(options),
      rows_per_frame_(options.rows),
      rules_(options.rules),
      labels_(options.legend.labels()),
      on_frame_(std::move(on_frame)),
      on_left_out_(std::move(on_left_out)) {}

std::string_view FrameCutter::take(const PlainLine& line) {
  if (error_ || take_whole_grid(line.text, line)) return {};
  if (std::optional<RowLine> next = find_row(line.text)) {
    // A prompt may be a label's key, and the number after a label may look like a row.
    const std::string_view text =
        next->row.is_numbers && !next->prefix.empty() ? line.text : next->prefix;
    note_numbers(next->row, line.number);
    if (!rows_.empty() && !goes_on_with(*next)) end_frame();
    add_row(std::move(*next), line);
    return text.substr(logger_prefix_size(text));
  }
  const std::string& pattern = rows_.size() > 1 && !is_prompted_ ? pattern_ : previous_pattern_;
  const std::string_view text = without_prefix(line.text, pattern);
  if (text.size() < line.text.size() && take_whole_grid(text, line)) return {};
  if (previous_.grid.empty()) note_numbers(reader_.read(text), line.number);
  is_interrupted_ = is_interrupted_ || may_be_interrupted_by(text);
  if (!is_interrupted_) end_frame();
  has_unread_row_ =
      is_interrupted_ && (has_unread_row_ || wall_count(reader_.read(text)) >= kSideWalls);
  return text;
}

bool FrameCutter::take_whole_grid(std::string_view text, const PlainLine& line) {
  const std::vector<std::string_view> rows = rows_in_line(text);
  if (rows.empty()) return false;
  end_frame();
  for (const std::string_view each : rows) {
    LogRow row = reader_.read(each);
    note_numbers(row, line.number);
    if (is_row(row)) add_row({std::move(row), std::string(each)}, line);
  }
  end_frame();
  return true;
}

std::optional<FrameCutter::RowLine> FrameCutter::find_row(std::string_view line) {
  const std::string& pattern = pattern_.empty() || is_prompted_ ? previous_pattern_ : pattern_;
  if (const std::size_t size = matching_prefix_size(line, pattern); size > 0) {
    if (auto found = row_after(line, size)) return found;
  }
  LogRow row = read_row(line);
  if (!row.strays.empty()) {
    if (auto found = row_without_echo(line)) return found;
    if (auto found = row_after_prompt(line)) return found;
  }
  if (is_row(row)) return RowLine{std::move(row), std::string(line)};
  const std::size_t foreign = reader_.last_foreign_byte(line);
  for (const std::size_t size : prefix_ends(line, foreign)) {
    std::optional<RowLine> found = row_after(line, size);
    if (found && found->row.strays.empty()) return found;
  }
  return std::nullopt;
}

std::optional<FrameCutter::RowLine> FrameCutter::row_after(std::string_view line,
                                                           std::size_t prefix_size) {
  const std::string_view prefix = line.substr(0, prefix_size);
  std::string_view text = line.substr(prefix_size);
  const bool skips_space = text.starts_with(' ') && !is_followed_directly(prefix) &&
                           (prefix_has_space_ || prefix_pattern(prefix) != pattern_);
  if (skips_space) text.remove_prefix(1);
  RowLine found{read_row(text), std::string(text), prefix, skips_space};
  return is_row(found.row) ? std::optional(std::move(found)) : std::nullopt;
}

/// A key that is typed while the game prints is echoed in the middle of the frame.
std::optional<FrameCutter::RowLine> FrameCutter::row_without_echo(std::string_view line) const {
  if (rows_.empty() && !previous_.grid.empty()) return std::nullopt;  // it is a prompt there
  const auto without = [&](std::size_t at, std::size_t size) {
    RowLine found{.text = std::string(line.substr(0, at)).append(line.substr(at + size))};
    found.row = reader_.read(found.text);
    return found;
  };
  const auto is_foreign = [&](char c) { return is_ascii(c) && !reader_.is_symbol(c); };
  const std::size_t at = std::ranges::find_if(line, is_foreign) - line.begin();
  if (at == line.size()) return std::nullopt;
  const std::size_t usual = echo_size(line.substr(at));
  // Where the frame before tells what the row must look like, the key may be any.
  const std::size_t any =
      std::find_if_not(line.begin() + at, line.end(), is_foreign) - line.begin() - at;
  RowLine found = without(at, std::max(usual, any));
  if (found.row.strays.empty() &&
      previous_.has_same_outline(found.row, static_cast<int>(rows_.size()))) {
    return found;
  }
  if (at > 0 || usual == 0) return std::nullopt;
  found = without(0, usual);
  const bool fits =
      found.row.strays.empty() && has_wall_at_each_end(found.row) &&
      (rows_.empty() ? is_outer_wall(found.row) : has_side_walls(rows_) && is_open_below(rows_));
  return fits ? std::optional(std::move(found)) : std::nullopt;
}

/// A prompt has no line feed, and what the user types is not in the log, so the next frame's top
/// row follows on the prompt's line.
std::optional<FrameCutter::RowLine> FrameCutter::row_after_prompt(std::string_view line) const {
  const std::string_view top = rows_.empty() ? previous_top_text_ : texts_.front();
  const bool is_between_frames = rows_.empty() || std::ssize(rows_) >= kFewestRows;
  if (!is_between_frames || trimmed(top).size() < 3) return std::nullopt;
  if (line.size() <= top.size() || !line.ends_with(top)) return std::nullopt;
  const std::string_view prefix = line.substr(0, line.size() - top.size());
  const LogRow prompt = reader_.read(prefix);
  if (prompt.strays.empty() || prompt.cells[0] == kWall || prompt.is_numbers) return std::nullopt;
  return RowLine{reader_.read(top), std::string(top), prefix};
}

LogRow FrameCutter::read_row(std::string_view text) {
  if (previous_.grid.empty() && reader_.learn_glyph_width(text)) read_rows_again();
  return reader_.read(text);
}

void FrameCutter::read_rows_again() {
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    rows_[index] = reader_.read(texts_[index]);
    if (!rows_[index].strays.empty()) drop_side_text(rows_[index]);
  }
}

bool FrameCutter::is_row(LogRow& row) const {
  const int index = static_cast<int>(rows_.size());
  const bool is_as_long = !rows_.empty() && row.cells.size() == rows_.back().cells.size();
  if (row.strays.empty()) {
    // A lone number under a grid is a score.
    if (row.is_numbers) return row.cells.size() >= kFewestColumns || is_as_long;
    return !is_all_floor(row) || is_floor_row(row);
  }
  if (previous_.resembles(row, index)) return true;
  if (row.is_numbers) return is_as_long && rows_.back().is_numbers;
  drop_side_text(row);
  if (row.strays.empty()) return true;
  const RowEvidence evidence = RowEvidence::of(row.cells);
  if (!evidence.is_framed()) return false;
  return rows_.empty() ? evidence.has_only_typos()
                       : !holds_words(row) || index < previous_.grid.height();
}

/// A line of dashes or of spaces separates frames, unless it is a row of a board with no walls.
bool FrameCutter::is_floor_row(const LogRow& row) const {
  if (row.width < 2) return false;
  if (rows_.empty()) return true;  // `goes_on_with` drops it if no such board follows
  if (std::ssize(rows_) == previous_.grid.height() && is_in_place()) return false;
  const bool is_alike = row.width == rows_.back().width && row.width == rows_.front().width &&
                        (floor_symbol_.empty() || row.floor_symbol == floor_symbol_);
  return is_alike && !(has_side_walls(rows_) && holds_any(rows_, kPlayer));
}

/// Another thread's message, or the echo of a key, may come between two rows of a frame.
bool FrameCutter::may_be_interrupted_by(std::string_view text) const {
  if (rows_.empty() || is_all_floor(rows_.back())) return false;
  if (previous_.starts_with(rows_)) return true;
  text = trimmed(text);
  const bool is_echo = !text.empty() && echo_size(text) == text.size();
  if (!is_echo) return false;
  const bool is_walled_so_far = has_side_walls(rows_) && is_outer_wall(rows_.front());
  const bool is_unfinished = !is_in_place() && is_open_below(rows_);
  return is_walled_so_far && is_unfinished;
}

bool FrameCutter::goes_on_with(const RowLine& next) const {
  const LogRow& row = next.row;
  const LogRow& last = rows_.back();
  if (is_interrupted_) {
    const bool fits = previous_.starts_with(rows_)
                          ? previous_.has_same_outline(row, static_cast<int>(rows_.size()))
                          : has_wall_at_each_end(row);
    if (!fits) return false;
  }
  // Such as a score of 100 next to rows of `1 0 0`.
  if (row.is_numbers && row.is_separated != last.is_separated) return false;
  if (!last.is_numbers && is_all_floor(last) && !holds_any(rows_, ~kFloor)) {
    const bool has_other_floor = !row.floor_symbol.empty() && row.floor_symbol != floor_symbol_;
    if (row.width != last.width || has_other_floor || wall_count(row) == row.width) return false;
  }
  if (!next.prefix.empty()) return !is_prompted_ && prefix_pattern(next.prefix) == pattern_;
  if (pattern_.empty() || is_prompted_) return true;
  // Only the first row has a prefix. Unless it is the board's top, it is such as `Lives: ***`.
  const bool is_solid = wall_count(row) == std::ssize(row.cells);
  const bool is_top_wall = is_outer_wall(last) && !is_solid;
  const bool starts_logged_board = has_logger_prefix_ && last.width == row.width;
  return rows_.size() == 1 && (is_top_wall || starts_logged_board || previous_.resembles(last, 0));
}

void FrameCutter::add_row(RowLine next, const PlainLine& line) {
  if (rows_.empty()) {
    first_line_ = line.number;
    pattern_ = prefix_pattern(next.prefix);
    has_logger_prefix_ = logger_prefix_size(next.prefix) > 0;
    prefix_has_space_ = next.has_skipped_space;
    is_cursor_placed_ = line.is_cursor_placed;
  } else if (next.prefix.empty()) {
    is_prompted_ = !pattern_.empty();
  } else if (prefix_has_space_ && !next.has_skipped_space) {
    prefix_has_space_ = false;  // so the spaces that were skipped were indentation
    for (std::string& text : texts_) text.insert(0, " ");
    read_rows_again();
  }
  if (std::exchange(is_interrupted_, false) && interrupted_frame_line_ == 0) {
    interrupted_frame_line_ = first_line_;
  }
  if (floor_symbol_.empty()) floor_symbol_ = next.row.floor_symbol;
  rows_.push_back(std::move(next.row));
  texts_.push_back(std::move(next.text));
  if (std::ssize(rows_) == rows_per_frame_ || rows_.size() > kMaxSide) end_frame();
}

void FrameCutter::note_numbers(const LogRow& row, int number) {
  const bool is_unexplained = row.is_numbers && row.strays.size() >= 2;
  number_lines_ = is_unexplained ? number_lines_ + 1 : 0;
  if (number_lines_ == kFewestRows && number_grid_line_ == 0) number_grid_line_ = number;
}

void FrameCutter::pause() {
  const int height = previous_.grid.height();
  if (!rows_.empty() && std::ssize(rows_) == height && previous_.resembles(rows_.front(), 0) &&
      previous_.resembles(rows_.back(), height - 1)) {
    end_frame();
  }
}

std::optional<int> FrameCutter::finish() {
  if (rows_.empty()) return std::nullopt;
  const int last = static_cast<int>(rows_.size()) - 1;
  const int height = previous_.grid.height();
  bool is_cut = last < height && holds_any(rows_, ~kFloor) &&
                previous_.has_same_walls(rows_[last], last, rows_[last].end() - previous_.indent);
  for (int index = 0; index < last && is_cut; ++index) {
    is_cut = previous_.has_same_walls(rows_[index], index, kMaxSide);
  }
  if (is_cut && (last + 1 < height || !previous_.has_same_walls(rows_[last], last, kMaxSide))) {
    clear_rows();
    return first_line_;
  }
  end_frame();
  return std::nullopt;
}

void FrameCutter::drop_first_row() {
  rows_.erase(rows_.begin());
  texts_.erase(texts_.begin());
  ++first_line_;
}

/// Drops the lines that touch a walled board, and are no part of it.
void FrameCutter::trim_rows() {
  if (is_in_place()) return;
  const auto drop_last_row = [&] {
    rows_.pop_back();
    texts_.pop_back();
  };
  if (rows_.size() > kFewestRows && is_decoration(rows_.back(), rows_.end()[-2])) drop_last_row();
  if (rows_.size() > kFewestRows && is_decoration(rows_[0], rows_[1])) drop_first_row();
  if (is_prompted_ && std::ssize(rows_) == previous_.grid.height() + 1 &&
      previous_.starts_with(std::span(rows_).subspan(1, rows_.size() - 2))) {
    drop_first_row();
  }
  if (!has_side_walls(rows_) || is_in_place() || rows_[0].is_numbers) return;
  while (!rows_.empty() && is_all_floor(rows_.back())) drop_last_row();
  while (!rows_.empty() && is_all_floor(rows_.front())) drop_first_row();
}

bool FrameCutter::is_in_place() const {
  if (std::ssize(rows_) != previous_.grid.height()) return false;
  for (int index = 0; index < std::ssize(rows_); ++index) {
    const LogRow& row = rows_[index];
    if (row.indent < previous_.indent || !previous_.resembles(row, index)) return false;
  }
  return true;
}

/// Tells `on_left_out_` of rows that are no frame, where the user may take them for one.
bool FrameCutter::is_frame() {
  if (rows_.empty()) return false;
  if (is_in_place()) return true;
  const auto leave_out = [&](UncheckedKind why) {
    on_left_out_(why, first_line_);
    return false;
  };
  const bool is_tall = rows_.size() >= kFewestRows || std::ssize(rows_) == rows_per_frame_;
  const bool has_player = holds_any(rows_, kPlayer);
  const auto length = [](const LogRow& row) { return row.cells.size(); };
  const bool is_wide = length(std::ranges::max(rows_, {}, length)) >= kFewestColumns;
  if (is_cursor_placed_ && has_player && !(is_tall && is_wide)) {
    return leave_out(UncheckedKind::CursorDrawn);
  }
  if ((rows_.size() >= 2 || has_unread_row_) && previous_.is_walled &&
      previous_.starts_with(rows_) && is_open_below(rows_)) {
    return leave_out(UncheckedKind::BrokenFrame);
  }
  if (!is_tall) return false;
  const bool has_pieces = holds_any(rows_, static_cast<Flags>(~kWall));
  if (!has_pieces || std::ranges::any_of(rows_, holds_words)) {  // such as a title in a box
    const bool is_as_large = std::ssize(rows_) == previous_.grid.height() &&
                             previous_.has_same_outline(rows_[0], 0) && holds_any(rows_, kWall);
    return is_as_large && leave_out(UncheckedKind::BrokenFrame);
  }
  // Three lines of `Loading ...` are no board.
  const bool is_prefixed = !pattern_.empty() && !is_prompted_;
  if (is_prefixed && !has_player && !is_outer_wall(rows_[0])) return false;
  const bool is_ragged =
      !std::ranges::all_of(rows_, [&](const LogRow& row) { return row.width == rows_[0].width; });
  const bool has_lost_rows = is_ragged && !previous_.is_walled && !holds_any(rows_, kWall) &&
                             std::ssize(rows_) != previous_.grid.height();
  const bool is_a_part =
      is_ragged && !has_player && previous_.grid.empty() && !holds_any(rows_, kWall);
  return !(has_lost_rows || is_a_part) || leave_out(UncheckedKind::BrokenFrame);
}

void FrameCutter::deliver_frame() {
  const bool is_in_its_place = is_in_place();
  // A frame in which a bug has opened the outer wall still belongs to a walled board.
  const bool is_walled =
      is_in_its_place ? previous_.is_walled : has_side_walls(rows_) || is_outer_wall(rows_[0]);
  const bool has_blank_sides =
      !is_walled && (floor_symbol_.empty() || floor_symbol_ == " ") && !rows_[0].is_separated;
  int indent = has_blank_sides ? 0 : std::ranges::min(rows_, {}, &LogRow::indent).indent;
  int end = has_blank_sides ? std::ranges::max(rows_, {}, &LogRow::width).width
                            : std::ranges::max(rows_, {}, &LogRow::end).end();
  if (is_in_its_place) {  // it keeps its size even where the edge has become floor
    indent = previous_.indent;
    end = indent + previous_.grid.width();
  } else if (has_blank_sides && std::ssize(rows_) == previous_.grid.height() &&
             !std::ranges::all_of(rows_, [&](const LogRow& row) { return row.width == end; })) {
    end = std::max(end, previous_.grid.width());  // the spaces at the ends of rows were dropped
  }
  LoggedFrame frame{.grid = grid_of_rows(rows_, indent, end - indent),
                    .line = first_line_,
                    .indent = indent,
                    .has_blank_sides = has_blank_sides,
                    .has_paired_spaces = std::ranges::all_of(texts_, has_paired_spaces) &&
                                         floor_symbol_ == " " && reader_.cell_width() == 1};
  frame.grid.rules = rules_;
  frame.grid.labels = labels_;
  if (!is_in_its_place) resized_cells_ += frame.grid.cells().size();
  const auto refuse = [&](std::string message, std::string height = {}) {
    error_ =
        Error{std::move(message), {first_line_, 0}, {}, ErrorKind::OverLimit, std::move(height)};
  };
  if (std::max(static_cast<int>(rows_.size()), end - indent) > kMaxSide) {
    const std::optional<TraceAdvice> advice = frame_height_advice(frame.grid);
    return refuse(fmt::format("the frame is over the limit of {} cells a side", grouped(kMaxSide)),
                  advice ? advice->value : "");
  }
  if (resized_cells_ > kMaxFileCells) {
    return refuse(fmt::format("the levels are over the limit of {} cells", grouped(kMaxFileCells)));
  }
  previous_ = {frame.grid, indent, is_walled};
  previous_top_text_ = texts_.front();
  previous_pattern_ = is_prompted_ ? "" : pattern_;
  for (LogRow& row : rows_) std::ranges::move(row.strays, std::back_inserter(frame.strays));
  on_frame_(std::move(frame));
}

void FrameCutter::end_frame() {
  if (rows_.empty()) return;
  trim_rows();
  if (!error_ && is_frame()) deliver_frame();
  clear_rows();
}

void FrameCutter::clear_rows() {
  rows_.clear();
  texts_.clear();
  pattern_.clear();
  floor_symbol_.clear();
  is_prompted_ = is_interrupted_ = has_unread_row_ = false;
}

}  // namespace sokoscope::trace
