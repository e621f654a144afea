#include "core/trace/reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "core/trace/checker.h"
#include "core/trace/labels.h"
#include "core/trace/misreading.h"
#include "core/trace/screen_frames.h"

namespace sokoscope::trace {

/// Text becomes lines, lines become frames and labels, and frames are checked.
class LogPipeline {
 public:
  explicit LogPipeline(const TraceOptions& options)
      : checker(options),
        cutter(
            options, [this](LoggedFrame frame) { take_frame(std::move(frame)); },
            [this](UncheckedKind why, int line) { checker.take_gap(why, line); }),
        lines([this](const PlainLine& line) { take_text(cutter.take(line), line.number); }),
        screens(options, [this](const std::vector<std::string>& rows,
                                int line) { take_screen(rows, line); }),
        spelling_(options.directions) {}
  LogPipeline(const LogPipeline&) = delete;

  bool is_cursor_drawn() const;
  Error too_few_frames() const;

  TraceChecker checker;
  FrameCutter cutter;
  LogLines lines;
  ScreenFrames screens;
  bool has_labels = false;
  bool has_titles = false;

 private:
  void take_frame(LoggedFrame frame);
  void take_screen(const std::vector<std::string>& rows, int line);
  void take_text(std::string_view line, int number);
  bool take_move(std::string_view value, int number);
  void take_values(std::string_view line);

  MoveSpelling spelling_;
  bool has_unknown_move_ = false;
  bool has_wasd_keys_ = false;          ///< so `d` is not down
  bool is_before_frame_ = true;         ///< at the start of the log, or after a `move:`
  std::set<std::string> header_names_;  ///< of the values that the game prints above its board
  std::vector<FrameValue> next_values_;
};

void LogPipeline::take_frame(LoggedFrame frame) {
  checker.take_frame(std::move(frame));
  for (FrameValue& value : next_values_) checker.trace().add_value(std::move(value));
  next_values_.clear();
  is_before_frame_ = false;
}

void LogPipeline::take_screen(const std::vector<std::string>& rows, int line) {
  is_before_frame_ = true;
  for (const std::string& row : rows) take_values(cutter.take({row, line}));
  cutter.end_frame();
}

void LogPipeline::take_text(std::string_view line, int number) {
  has_titles = has_titles || line.starts_with(';') || value_of_key(line, "title");
  if (!holds(line, ':')) return;
  if (const auto move = value_of_key(line, "move")) {
    if (take_move(*move, number)) return;
  } else if (const auto won = value_of_key(line, "won")) {
    if (const std::optional<bool> is_won = yes_or_no(*won)) {
      cutter.end_frame();
      checker.take_won(*is_won, number);
      has_labels = true;
    }
  } else if (const auto level = value_of_key(line, "level"); level && !level->empty()) {
    cutter.end_frame();
    checker.take_level(*level);
  } else if (level) {
    checker.take_level({});  // it may be a prompt, with the frame's first row behind it
  }
  take_values(line);
}

/// Returns false for a count of moves.
bool LogPipeline::take_move(std::string_view value, int number) {
  const std::string word = lower_case(first_word(value));
  const bool is_wasd = spelling_.empty() && word.size() == 1 && holds("wasd", word[0]);
  has_wasd_keys_ = has_wasd_keys_ || (is_wasd && word != "d");
  const std::optional<Input> input =
      is_wasd && has_wasd_keys_ ? std::nullopt : input_named(value, spelling_);
  if (!input && std::ranges::all_of(word, is_digit)) return false;
  cutter.end_frame();
  is_before_frame_ = true;
  if (input) {
    has_labels = true;
    checker.take_move(*input, is_wasd);
    return true;
  }
  checker.trace().add_unchecked(UncheckedKind::UnknownMove, number);
  if (!std::exchange(has_unknown_move_, true)) {
    checker.trace().add_note(fmt::format(
        "line {}: '{}' is not a known move, so such lines are skipped; the moves are u, d "
        "(down), l, r, their words, undo, redo and restart",
        number, printable(shortened(first_word(value), 20))));
  }
  return true;
}

void LogPipeline::take_values(std::string_view line) {
  constexpr std::size_t kMostWaiting = 256;
  for (FrameValue& value : values_in(line)) {
    const bool is_first = checker.trace().frame_count() == 0;
    if (is_first && header_names_.size() < kMostWaiting) header_names_.insert(value.name);
    if (!is_before_frame_ && !header_names_.contains(value.name)) {
      checker.trace().add_value(std::move(value));
    } else if (next_values_.size() < kMostWaiting) {
      next_values_.push_back(std::move(value));
    }
  }
}

bool LogPipeline::is_cursor_drawn() const {
  const std::vector<Unchecked> unchecked = checker.trace().unchecked();
  return (lines.has_curses_codes() && !has_labels) ||
         std::ranges::find(unchecked, UncheckedKind::CursorDrawn, &Unchecked::kind) !=
             unchecked.end();
}

Error LogPipeline::too_few_frames() const {
  constexpr int kJumpsOfABoard = 3;
  const Trace& trace = checker.trace();
  if (const int line = cutter.number_grid_line(); line > 0) {
    return {"the frames are number grids, and nothing says what the numbers mean",
            {line, 0},
            {},
            ErrorKind::NeedsLegend,
            std::string(kExampleLegend)};
  }
  if (lines.cursor_jumps() >= kJumpsOfABoard || is_cursor_drawn()) {
    return {"the game draws by moving the cursor, as curses does, so its log holds no whole frames",
            {},
            {},
            ErrorKind::CursorDrawn};
  }
  if (trace.frame_count() == 0) {
    return {"no frame was found: a frame is three or more rows of a board",
            {},
            {},
            ErrorKind::NeedsLegend};
  }
  Error error{"there is only one frame, and it takes two to check a move", {trace.line_of(0), 0}};
  if (const std::optional<TraceAdvice> advice = frame_height_advice(trace.last_grid())) {
    error.kind = ErrorKind::NeedsFrameHeight;
    error.suggestion = advice->value;
  } else {
    error.message += ". Print the grid after each input.";
  }
  return error;
}

class TraceReader::Parts : public LogPipeline {
  using LogPipeline::LogPipeline;
};

TraceReader::TraceReader(const TraceOptions& options) : parts_(std::make_unique<Parts>(options)) {}
TraceReader::TraceReader(TraceReader&&) noexcept = default;
TraceReader& TraceReader::operator=(TraceReader&&) noexcept = default;
TraceReader::~TraceReader() = default;

Result<> TraceReader::feed(std::string_view chunk) {
  if (!parts_->cutter.error()) parts_->lines.feed(chunk);
  if (const auto& error = parts_->cutter.error()) return *error;
  return {};
}

bool TraceReader::is_cursor_drawn() const { return parts_->is_cursor_drawn(); }

Result<> TraceReader::feed_screen(std::vector<std::string> lines, int line) {
  if (!parts_->cutter.error()) parts_->screens.take(std::move(lines), line);
  if (const auto& error = parts_->cutter.error()) return *error;
  return {};
}

void TraceReader::pause() {
  parts_->screens.flush();
  parts_->cutter.pause();
}

Result<> TraceReader::finish() {
  parts_->screens.flush();
  parts_->lines.finish();
  Trace& trace = parts_->checker.trace();
  if (const std::optional<int> line = parts_->cutter.finish()) {
    trace.add_note(fmt::format("line {}: the last frame was cut short, and is left out", *line));
  }
  if (const int line = parts_->cutter.interrupted_frame_line(); line > 0) {
    trace.add_note(fmt::format("line {}: text between the rows of this frame was skipped", line));
  }
  if (const auto& error = parts_->cutter.error()) return *error;
  if (trace.frame_count() < 2) return parts_->too_few_frames();
  return {};
}

const Trace& TraceReader::trace() const& { return parts_->checker.trace(); }

Trace TraceReader::trace() && { return std::move(parts_->checker.trace()); }

Result<Trace> read_trace(std::string_view text, const TraceOptions& options) {
  TraceReader reader(options);
  if (const Result<> fed = reader.feed(text); !fed) return fed.error();
  if (const Result<> finished = reader.finish(); !finished) return finished.error();
  return std::move(reader).trace();
}

bool looks_like_trace(std::string_view text, const TraceOptions& options) {
  constexpr std::size_t kBeginning = 256 << 10;
  constexpr std::size_t kMostChangesOfAMove = 4;
  LogPipeline log(options);
  log.lines.feed(text.substr(0, kBeginning));
  log.lines.finish();
  log.cutter.finish();
  const Trace& trace = log.checker.trace();
  const bool has_grids = trace.frame_count() > 0 || log.cutter.number_grid_line() > 0;
  if (log.has_labels && has_grids) return true;
  if (log.has_titles) return false;
  if (log.is_cursor_drawn()) return true;
  if (log.lines.has_redrawn() && text.find('\x1b') != text.npos) return true;
  int steps = 0;
  int leaps = 0;
  for (int frame = 1; frame < trace.frame_count(); ++frame) {
    const std::vector<CellChange> changes = trace.changes_at(frame);
    // Two levels that are alike differ in a goal or a wall; two frames differ in the player.
    const bool moves_player = std::ranges::any_of(changes, [](const CellChange& change) {
      return ((change.before ^ change.after) & kPlayer) != 0;
    });
    if (!changes.empty()) ++(moves_player && changes.size() <= kMostChangesOfAMove ? steps : leaps);
  }
  return steps > leaps;
}

}  // namespace sokoscope::trace
