#include "core/debug/trace/frame_cutter.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/debug/trace/advice.h"
#include "core/model/limits.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr int kFewestRows = 3;

int walls_in(const LogRow& row) { return static_cast<int>(std::ranges::count(row.cells, kWall)); }

bool is_uniform(const LogRow& row) {
  return std::ranges::count(row.cells, row.cells[0]) == std::ssize(row.cells);
}

bool holds_words(const LogRow& row) {
  constexpr std::size_t kMostForeignSymbols = 3;
  return !row.is_numbers && row.strays.size() > kMostForeignSymbols &&
         std::set(row.strays.begin(), row.strays.end()).size() > kMostForeignSymbols;
}

/// Drops text that stands well to the right of a row's last wall, such as a count of moves.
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

}  // namespace

FrameCutter::FrameCutter(const TraceOptions& options, OnFrame on_frame)
    : reader_(options), rows_per_frame_(options.rows), on_frame_(std::move(on_frame)) {}

std::string_view FrameCutter::take(std::string_view line, int number) {
  if (error_) return {};
  if (const std::vector<std::string_view> rows = rows_in_line(line); !rows.empty()) {
    end_frame();
    for (const std::string_view text : rows) {
      LogRow row = reader_.read(text);
      note_numbers(row, number);
      if (is_row(row)) add_row(std::move(row), text, number);
    }
    end_frame();
    return {};
  }
  LogRow row = reader_.read(line);
  note_numbers(row, number);
  if (const std::size_t prompt = row.strays.empty() ? 0 : prompt_size(line); prompt > 0) {
    end_frame();
    prompt_ = line.substr(0, prompt);
    add_row(reader_.read(line.substr(prompt)), line.substr(prompt), number);
    return line.substr(0, prompt);
  }
  if (!is_row(row)) {
    end_frame();
    return line;
  }
  // Such as a score of 100 next to rows of `1 0 0`.
  if (row.is_numbers && !rows_.empty() && row.is_separated != rows_.back().is_separated)
    end_frame();
  add_row(std::move(row), line, number);
  return {};
}

bool FrameCutter::is_row(LogRow& row) const {
  if (row.cells.empty()) return false;
  const int index = static_cast<int>(rows_.size());
  const bool is_as_long = !rows_.empty() && row.cells.size() == rows_.back().cells.size();
  if (row.strays.empty()) {
    // A line of dashes parts frames, and a lone number under a grid is a score.
    if (row.is_numbers) return row.cells.size() >= kFewestRows || is_as_long;
    return row.cells[0] != kFloor || !is_uniform(row) || resembles_last(row, index);
  }
  if (resembles_last(row, index)) return true;
  if (row.is_numbers) return is_as_long && rows_.back().is_numbers;
  drop_side_text(row);
  if (row.strays.empty()) return true;
  if (walls_in(row) < 2 || row.cells.front() != kWall || row.cells.back() != kWall) return false;
  return rows_.empty() ? row.strays.size() <= 2 : !holds_words(row) || index < last_.height();
}

bool FrameCutter::resembles_last(const LogRow& row, int index) const {
  constexpr int kMostChangesInARow = 3;
  if (index >= last_.height() || row.end() > last_indent_ + last_.width()) return false;
  int changes = 0;
  int shared_walls = 0;
  for (int column = 0; column < last_.width(); ++column) {
    const Flags now = row.at(last_indent_ + column);
    changes += now != last_[{index, column}];
    shared_walls += now == kWall && last_[{index, column}] == kWall;
  }
  return changes == 0 || (changes <= kMostChangesInARow && shared_walls >= 1 + (index == 0));
}

/// A prompt has no line feed, and what the user types is not in the log, so the next frame's top
/// row follows on the prompt's line.
std::size_t FrameCutter::prompt_size(std::string_view line) const {
  const std::string_view top = rows_.empty() ? last_top_text_ : top_text_;
  const bool is_between_frames = rows_.empty() || std::ssize(rows_) >= kFewestRows;
  if (!is_between_frames || trimmed(top).size() < 3) return 0;
  if (!prompt_.empty() && line.starts_with(prompt_)) {
    const LogRow rest = reader_.read(line.substr(prompt_.size()));
    if (rest.strays.empty() && walls_in(rest) >= 3) return prompt_.size();
  }
  if (line.size() <= top.size() || !line.ends_with(top)) return 0;
  const LogRow prompt = reader_.read(line.substr(0, line.size() - top.size()));
  const bool is_text = !prompt.strays.empty() && prompt.cells[0] != kWall && !prompt.is_numbers;
  return is_text ? line.size() - top.size() : 0;
}

void FrameCutter::add_row(LogRow row, std::string_view text, int number) {
  if (rows_.empty()) {
    first_line_ = number;
    top_text_ = text;
  }
  rows_.push_back(std::move(row));
  if (std::ssize(rows_) == rows_per_frame_ || rows_.size() > kMaxSide) end_frame();
}

void FrameCutter::note_numbers(const LogRow& row, int number) {
  const bool is_unexplained = row.is_numbers && row.strays.size() >= 2;
  number_lines_ = is_unexplained ? number_lines_ + 1 : 0;
  if (number_lines_ == kFewestRows && number_grid_line_ == 0) number_grid_line_ = number;
}

void FrameCutter::pause() {
  const int height = last_.height();
  if (!rows_.empty() && std::ssize(rows_) == height && resembles_last(rows_.front(), 0) &&
      resembles_last(rows_.back(), height - 1)) {
    end_frame();
  }
}

std::optional<int> FrameCutter::finish() {
  if (rows_.empty()) return std::nullopt;
  const int last = static_cast<int>(rows_.size()) - 1;
  const auto has_walls_of_last = [&](int index, int columns) {
    for (int column = 0; column < std::min(columns, last_.width()); ++column) {
      if ((rows_[index].at(last_indent_ + column) ^ last_[{index, column}]) & kWall) return false;
    }
    return true;
  };
  bool is_cut = last < last_.height() && has_walls_of_last(last, rows_[last].end() - last_indent_);
  for (int index = 0; index < last && is_cut; ++index) is_cut = has_walls_of_last(index, kMaxSide);
  if (is_cut && (last + 1 < last_.height() || !has_walls_of_last(last, kMaxSide))) {
    rows_.clear();
    return first_line_;
  }
  end_frame();
  return std::nullopt;
}

/// Drops lines such as `*******`, `+-----+` or a `$` prompt that touch a frame's outer wall.
void FrameCutter::drop_rules() {
  const auto is_rule = [](const LogRow& row, const LogRow& inner) {
    const auto is_scenery = [](Flags flags) { return flags == kWall || flags == kFloor; };
    const bool has_corners =
        row.cells.size() > 1 && (row.cells.front() & row.cells.back() & kPlayer);
    return !row.is_numbers && walls_in(row) == 0 && (is_uniform(row) || has_corners) &&
           walls_in(inner) > 0 && std::ranges::all_of(inner.cells, is_scenery);
  };
  if (rows_.size() > kFewestRows && is_rule(rows_.back(), rows_.end()[-2])) rows_.pop_back();
  if (rows_.size() > kFewestRows && is_rule(rows_[0], rows_[1])) {
    rows_.erase(rows_.begin());
    ++first_line_;
  }
}

std::optional<Grid> FrameCutter::grid_of_rows() {
  const int height = static_cast<int>(rows_.size());
  int indent = rows_[0].indent;
  int end = 0;
  bool has_pieces = false;
  bool is_in_place = height == last_.height();
  for (int index = 0; index < height; ++index) {
    const LogRow& row = rows_[index];
    indent = std::min(indent, row.indent);
    end = std::max(end, row.end());
    has_pieces = has_pieces || std::ranges::any_of(row.cells, [](Flags f) { return f > kWall; });
    is_in_place = is_in_place && row.indent >= last_indent_ && resembles_last(row, index);
  }
  // A title in a box of wall symbols is no frame.
  if (!is_in_place && (!has_pieces || std::ranges::any_of(rows_, holds_words))) return std::nullopt;
  if (is_in_place) {  // it keeps its size even where the edge has become floor
    indent = last_indent_;
    end = indent + last_.width();
  }
  Grid grid(std::min(height, kMaxSide), std::min(end - indent, kMaxSide));
  for (int row = 0; row < grid.height(); ++row) {
    for (int column = 0; column < grid.width(); ++column) {
      grid[{row, column}] = rows_[row].at(indent + column);
    }
  }
  if (!is_in_place) resized_cells_ += grid.cells().size();
  const auto refuse = [&](std::string message) {
    error_ = Error{std::move(message), {first_line_, 0}, {}, ErrorKind::OverLimit};
    return std::nullopt;
  };
  if (std::max(height, end - indent) > kMaxSide) {
    const std::string advice = rows_advice(grid);
    return refuse(fmt::format("the frame is over the limit of {} cells a side{}{}",
                              grouped(kMaxSide), advice.empty() ? "" : ". ", advice));
  }
  if (resized_cells_ > kMaxFileCells) {
    return refuse(fmt::format("the levels are over the limit of {} cells", grouped(kMaxFileCells)));
  }
  last_indent_ = indent;
  return grid;
}

void FrameCutter::end_frame() {
  if (rows_.empty()) return;
  drop_rules();
  const bool is_tall_enough = rows_.size() >= kFewestRows || std::ssize(rows_) == rows_per_frame_;
  if (std::optional<Grid> grid = is_tall_enough && !error_ ? grid_of_rows() : std::nullopt) {
    last_ = *grid;
    last_top_text_ = top_text_;
    LoggedFrame frame{std::move(*grid), first_line_};
    for (LogRow& row : rows_) std::ranges::move(row.strays, std::back_inserter(frame.strays));
    on_frame_(std::move(frame));
  } else if (rows_.size() == 2 && broken_frame_line_ == 0 && resembles_last(rows_[0], 0) &&
             resembles_last(rows_[1], 1)) {
    broken_frame_line_ = first_line_;
  }
  rows_.clear();
}

}  // namespace sokoscope
