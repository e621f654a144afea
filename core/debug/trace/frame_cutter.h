#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/debug/trace/row_reader.h"
#include "core/model/result.h"

namespace sokoscope {

/// A board as the game printed it.
struct LoggedFrame {
  Grid grid;
  int line = 0;
  std::vector<std::string> strays;  ///< what was written in the unknown cells, in reading order
};

/// Finds the frames among the lines of a log. The frame before is its guide, so that a frame which
/// a bug has damaged is still a frame.
class FrameCutter {
 public:
  using OnFrame = std::function<void(LoggedFrame)>;

  FrameCutter(const TraceOptions& options, OnFrame on_frame);

  /// A line that is no row ends the frame above it, and is returned without any row that a missing
  /// line feed has joined to it.
  std::string_view take(std::string_view line, int number);

  /// As in TraceReader.
  void pause();

  /// Returns the line of a last frame that was cut short.
  std::optional<int> finish();

  /// Set once a frame is past a limit.
  const std::optional<Error>& error() const { return error_; }

  /// The first of three lines of numbers that the legend does not explain; 0 if there are none.
  int number_grid_line() const { return number_grid_line_; }

  /// Where a frame first began that other text broke off; 0 if none did.
  int broken_frame_line() const { return broken_frame_line_; }

 private:
  bool is_row(LogRow& row) const;
  bool resembles_last(const LogRow& row, int index) const;
  std::size_t prompt_size(std::string_view line) const;
  void add_row(LogRow row, std::string_view text, int number);
  void note_numbers(const LogRow& row, int number);
  void end_frame();
  void drop_rules();
  std::optional<Grid> grid_of_rows();

  RowReader reader_;
  int rows_per_frame_;
  OnFrame on_frame_;
  std::vector<LogRow> rows_;
  int first_line_ = 0;
  std::string top_text_;  ///< of `rows_`
  Grid last_;
  int last_indent_ = 0;
  std::string last_top_text_;
  std::string prompt_;
  std::size_t resized_cells_ = 0;
  int number_lines_ = 0;
  int number_grid_line_ = 0;
  int broken_frame_line_ = 0;
  std::optional<Error> error_;
};

}  // namespace sokoscope
