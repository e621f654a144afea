#include "core/debug/trace/reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/debug/trace/advice.h"
#include "core/debug/trace/checker.h"
#include "core/debug/trace/log_lines.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::optional<std::string_view> value_of_key(std::string_view line, std::string_view key) {
  const std::size_t colon = line.find(':');
  if (colon == line.npos || !equals_any_case(trimmed(line.substr(0, colon)), key)) return {};
  return trimmed(line.substr(colon + 1));
}

/// Without quotes, brackets or a comma around it.
std::string_view first_word(std::string_view text) {
  const auto is_in_word = [](char c) { return is_letter(c) || is_digit(c); };
  const auto* begin = std::ranges::find_if(text, is_in_word);
  return {begin, std::find_if_not(begin, text.end(), is_in_word)};
}

std::optional<Input> input_named(std::string_view word) {
  if (const auto direction = word.size() == 1 ? direction_of(word[0]) : std::nullopt) {
    return input_of(*direction);
  }
  for (int index = 0; index <= static_cast<int>(Input::Restart); ++index) {
    if (equals_any_case(word, name_of(static_cast<Input>(index)))) return static_cast<Input>(index);
  }
  return std::nullopt;
}

std::optional<bool> belief_named(std::string_view word) {
  if (equals_any_case(word, "yes") || equals_any_case(word, "true") || word == "1") return true;
  if (equals_any_case(word, "no") || equals_any_case(word, "false") || word == "0") return false;
  return std::nullopt;
}

Error too_few_frames(const Trace& trace, int number_grid_line) {
  if (number_grid_line > 0) {
    return {fmt::format("the frames are number grids; say what the numbers mean, as in --legend {}",
                        kExampleLegend),
            {number_grid_line, 0},
            {},
            ErrorKind::NeedsLegend};
  }
  if (trace.frame_count() == 0) {
    return {
        "no frame was found: a frame is three or more rows of a board. For a game with symbols of "
        "its own add --legend, and for one that pads its cells --cell-width",
        {},
        {},
        ErrorKind::NeedsLegend};
  }
  const std::string advice = rows_advice(trace.last_grid());
  return {fmt::format("there is only one frame, and it takes two to check a move. {}",
                      advice.empty() ? "Print the grid after each input." : advice),
          {trace.line_of(0), 0}};
}

}  // namespace

/// Bytes become lines, lines become frames, and frames are checked.
class LogPipeline {
 public:
  explicit LogPipeline(const TraceOptions& options)
      : checker(options),
        cutter(options, [this](LoggedFrame frame) { checker.take_frame(std::move(frame)); }),
        lines([this](std::string_view text, int number) {
          take_text(cutter.take(text, number), number);
        }) {}
  LogPipeline(const LogPipeline&) = delete;

  TraceChecker checker;
  FrameCutter cutter;
  LogLines lines;
  bool has_labels = false;
  bool has_titles = false;

 private:
  void take_text(std::string_view line, int number) {
    if (const auto move = value_of_key(line, "move")) {
      take_move(*move, number);
    } else if (const auto won = value_of_key(line, "won")) {
      const std::optional<bool> belief = belief_named(first_word(*won));
      if (belief) checker.take_won(*belief, number);
      has_labels = has_labels || belief;
    } else if (const auto level = value_of_key(line, "level")) {
      checker.take_level(*level);
    }
    has_titles = has_titles || line.starts_with(';') || value_of_key(line, "title");
  }

  void take_move(std::string_view value, int number) {
    std::string_view word = first_word(value);
    if (word.empty()) word = value;
    if (const std::optional<Input> input = input_named(word)) {
      has_labels = true;
      return checker.take_move(*input);
    }
    const bool is_count = word.find_first_not_of("0123456789") == word.npos;
    if (is_count || std::exchange(has_noted_a_move_, true)) return;
    checker.trace().add_note(
        fmt::format("line {}: '{}' is no move, so such lines are passed over; the moves are u, d "
                    "(down), l, r, their words, undo, redo and restart",
                    number, printable(shortened(word, 20))));
  }

  bool has_noted_a_move_ = false;
};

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

void TraceReader::pause() { parts_->cutter.pause(); }

Result<> TraceReader::finish() {
  parts_->lines.finish();
  Trace& trace = parts_->checker.trace();
  if (const std::optional<int> line = parts_->cutter.finish()) {
    trace.add_note(fmt::format("line {}: the last frame was cut short, and is left out", *line));
  }
  if (const int line = parts_->cutter.broken_frame_line(); line > 0) {
    trace.add_note(
        fmt::format("line {}: other text breaks a frame off; such frames are left out", line));
  }
  if (const auto& error = parts_->cutter.error()) return *error;
  if (trace.frame_count() < 2) return too_few_frames(trace, parts_->cutter.number_grid_line());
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

}  // namespace sokoscope
