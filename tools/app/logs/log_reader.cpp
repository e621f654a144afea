#include "tools/app/logs/log_reader.h"

#include <utility>

#include "core/text/strings.h"
#include "core/trace/labels.h"
#include "tools/app/text/files.h"
#include "tools/app/text/gzip.h"

namespace sokoscope {
namespace {

constexpr std::size_t kStartBytes = 1 << 16;

/// How many bytes make up whole lines, where `line_feed` is one code unit of their encoding. No
/// line ends before `from`.
std::size_t size_of_whole_lines(std::string_view bytes, std::string_view line_feed,
                                std::size_t from) {
  const std::size_t unit = line_feed.size();
  for (std::size_t end = bytes.size() / unit * unit; end > from; end -= unit) {
    if (bytes.substr(end - unit, unit) == line_feed) return end;
  }
  return 0;
}

/// The log that `probe` writes of a fault names its legend and rules before the first frame.
void take_header(std::string_view text, trace::TraceOptions& options) {
  for (const std::string_view line : split(text.substr(0, text.find("\nlevel:")), '\n')) {
    const Result<Legend> legend = Legend::parse(trace::value_of_key(line, "legend").value_or(""));
    if (legend && !legend->empty()) options.legend = *legend;
    const Result<Ruleset> rules =
        options.rules.with(trace::value_of_key(line, "rules").value_or(""));
    if (rules) options.rules = *rules;
  }
}

}  // namespace

LogReader::LogReader(LogReading reading) : reading_(std::move(reading)), reader_(reading_.trace) {}

Result<> LogReader::feed(std::string_view bytes) {
  start_ += bytes.substr(0, kStartBytes - start_.size());
  const bool must_wait = start_.size() < 2 || is_gzip(start_);
  if (!must_wait && pending_.empty() && is_utf8_as_is(bytes)) return feed_text(bytes);
  if (pending_.append(bytes).size() > kMaxFileBytes) return file_too_large();
  return must_wait ? Result<>() : decode_pending(false);
}

bool LogReader::is_utf8_as_is(std::string_view bytes) const {
  if (encoding_) return encoding_->name == "UTF-8";
  return reading_.encoding.empty() &&
         std::ranges::all_of(bytes, [](char c) { return c != 0 && is_ascii(c); });
}

Result<> LogReader::decode_pending(bool is_end) {
  const std::size_t searched = std::exchange(searched_, pending_.size());
  const auto whole_lines = [&](std::string_view line_feed) {
    return std::string_view(pending_).substr(
        0, is_end ? pending_.size() : size_of_whole_lines(pending_, line_feed, searched));
  };
  if (!encoding_ && !is_utf8_as_is(pending_)) {
    const std::string_view sample = whole_lines("\n");
    if (sample.empty()) return {};
    encoding_ = encoding_of(sample, reading_.encoding, reading_.trace.legend);
  }
  if (is_utf8_as_is(pending_)) {
    searched_ = 0;
    return feed_text(std::exchange(pending_, {}));
  }
  const Result<std::string> line_feed = converted("\n", "UTF-8", encoding_->name);
  if (!line_feed) return line_feed.error();
  const std::string_view lines = whole_lines(*line_feed);
  const Result<std::string> text = converted(lines, encoding_->name, "UTF-8");
  if (!text) {
    Error error = text.error();
    error.place.line += lines_fed_;
    return error;
  }
  searched_ -= lines.size();
  pending_.erase(0, lines.size());
  return feed_text(*text);
}

Result<> LogReader::feed_text(std::string_view text) {
  if (all_text_ && all_text_->empty() && text.starts_with("fault: ")) {
    take_header(text.substr(0, kStartBytes), reading_.trace);
    reader_ = trace::TraceReader(reading_.trace);
  }
  lines_fed_ += static_cast<int>(std::ranges::count(text, '\n'));
  if (terminal_) return terminal_->feed(text, reader_);
  // A game that draws by cursor does so from its first move, so only the beginning is kept.
  constexpr std::size_t kMostKept = 1 << 20;
  const std::string_view beginning = text.substr(0, all_text_ ? kMostKept - all_text_->size() : 0);
  const std::string_view rest = text.substr(beginning.size());
  Result<> fed = reader_.feed(beginning);
  if (all_text_) *all_text_ += beginning;
  if (all_text_ && reader_.is_cursor_drawn()) {
    fed = replay_on_terminal();
    return fed ? terminal_->feed(rest, reader_) : fed;
  }
  if (!rest.empty()) all_text_.reset();
  return fed ? reader_.feed(rest) : fed;
}

Result<> LogReader::replay_on_terminal() {
  reader_ = trace::TraceReader(reading_.trace);
  const std::string text = *std::exchange(all_text_, std::nullopt);
  terminal_ = std::make_unique<TerminalReplay>(text);
  return terminal_->feed(text, reader_);
}

Result<> LogReader::finish_reading() {
  if (!terminal_) {
    Result<> finished = reader_.finish();
    const bool needs_terminal =
        finished ? reader_.is_cursor_drawn() : finished.error().kind == ErrorKind::CursorDrawn;
    if (!needs_terminal || !all_text_) return finished;
    if (Result<> fed = replay_on_terminal(); !fed) return fed;
  }
  if (Result<> shown = terminal_->show(reader_); !shown) return shown;
  Result<> finished = reader_.finish();
  if (finished || finished.error().kind == ErrorKind::OverLimit) return finished;
  return Error{
      "the game draws by moving the cursor, and its screens show no board with a player "
      "that moves",
      {},
      {},
      ErrorKind::CursorDrawn};
}

void LogReader::pause() {
  if (is_gzip(start_) && std::exchange(unzipped_bytes_, pending_.size()) < pending_.size()) {
    if (Result<trace::Trace> whole = read_log(pending_, reading_)) unzipped_ = std::move(*whole);
  }
  if (terminal_ && !terminal_->show(reader_)) return;  // the next `feed` fails likewise
  reader_.pause();
}

Result<trace::Trace> LogReader::finish() && {
  if (is_gzip(start_)) {
    Result<std::string> plain = unzipped(pending_);
    if (!plain) return plain.error();
    pending_ = std::move(*plain);
    start_ = pending_.substr(0, kStartBytes);
  }
  Result<> read = decode_pending(true);
  if (read) read = finish_reading();
  if (read) return std::move(reader_).trace();
  // A game that prints a cell it never set puts NULs in its log, so this is asked only now.
  const Result<DecodedText> text = decode(start_, reading_.encoding);
  return !text && text.error().kind == ErrorKind::Binary ? text.error() : read.error();
}

Result<trace::Trace> read_log(std::string_view bytes, const LogReading& reading) {
  LogReader reader(reading);
  if (const Result<> fed = reader.feed(bytes); !fed) return fed.error();
  return std::move(reader).finish();
}

}  // namespace sokoscope
