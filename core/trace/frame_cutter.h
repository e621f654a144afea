#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/model/result.h"
#include "core/trace/frame_rows.h"
#include "core/trace/log_lines.h"
#include "core/trace/unchecked.h"

namespace sokoscope::trace {

/// A board as the game printed it.
struct LoggedFrame {
  Grid grid;
  int line = 0;
  int indent = 0;                   ///< in cells
  std::vector<std::string> strays;  ///< what was written in the unknown cells, in reading order
  bool has_blank_sides = false;     ///< no walls, and spaces for floor: some may be a margin
  bool has_paired_spaces = false;   ///< all its symbols are beyond ASCII, and spaces come in twos
};

/// Finds the frames among the lines of a log. The frame before is its guide, so that a frame which
/// a bug has damaged is still a frame.
class FrameCutter {
 public:
  using OnFrame = std::function<void(LoggedFrame)>;

  /// Told of rows that look like a frame or a part of one, but cannot be judged as one.
  using OnLeftOut = std::function<void(UncheckedKind why, int line)>;

  FrameCutter(const TraceOptions& options, OnFrame on_frame, OnLeftOut on_left_out);

  /// Returns the part of the line that is text, with no logger's prefix; empty for a row.
  std::string_view take(const PlainLine& line);

  /// Ends the frame whose rows have been taken so far, if there is one.
  void end_frame();

  /// As in TraceReader.
  void pause();

  /// Returns the line of a last frame that was cut short.
  std::optional<int> finish();

  /// Set once a frame is past a limit.
  const std::optional<Error>& error() const { return error_; }

  /// The first of three lines of numbers that the legend does not explain; 0 if there are none.
  int number_grid_line() const { return number_grid_line_; }

  /// The first frame that has other text between its rows; 0 if none has.
  int interrupted_frame_line() const { return interrupted_frame_line_; }

 private:
  /// A line that is a row.
  struct RowLine {
    LogRow row;
    std::string text;                ///< after the prefix
    std::string_view prefix;         ///< a logger's or a prompt; may be empty
    bool has_skipped_space = false;  ///< between the prefix and the text
  };

  bool take_whole_grid(std::string_view text, const PlainLine& line);
  std::optional<RowLine> find_row(std::string_view line);
  std::optional<RowLine> row_after(std::string_view line, std::size_t prefix_size);
  std::optional<RowLine> row_without_echo(std::string_view line) const;
  std::optional<RowLine> row_after_prompt(std::string_view line) const;
  LogRow read_row(std::string_view text);
  bool is_row(LogRow& row) const;
  bool is_floor_row(const LogRow& row) const;
  bool may_be_interrupted_by(std::string_view text) const;
  bool goes_on_with(const RowLine& next) const;
  void add_row(RowLine next, const PlainLine& line);
  void read_rows_again();
  void note_numbers(const LogRow& row, int number);
  void drop_first_row();
  void trim_rows();
  bool is_in_place() const;
  bool is_frame();
  void deliver_frame();
  void clear_rows();

  RowReader reader_;
  int rows_per_frame_;
  Ruleset rules_;
  Labels labels_;
  OnFrame on_frame_;
  OnLeftOut on_left_out_;

  // The frame that is being read.
  std::vector<LogRow> rows_;
  std::vector<std::string> texts_;  ///< of `rows_`
  int first_line_ = 0;
  std::string pattern_;  ///< of the first row's prefix; empty if it has none
  std::string floor_symbol_;
  bool has_logger_prefix_ = false;
  bool prefix_has_space_ = false;  ///< a space follows each prefix, and is no floor
  bool is_prompted_ = false;       ///< only the first row has that prefix
  bool is_interrupted_ = false;    ///< other text has come since the last row
  bool has_unread_row_ = false;    ///< and some of that text has walls
  bool is_cursor_placed_ = false;

  PreviousFrame previous_;
  std::string previous_top_text_;
  std::string previous_pattern_;
  std::size_t resized_cells_ = 0;
  int number_lines_ = 0;
  int number_grid_line_ = 0;
  int interrupted_frame_line_ = 0;
  std::optional<Error> error_;
};

}  // namespace sokoscope::trace
