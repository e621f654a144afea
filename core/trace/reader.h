#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"
#include "core/trace/options.h"
#include "core/trace/trace.h"

namespace sokoscope::trace {

/// Reads and checks a game's log while it grows, in time linear in its size. How the text is cut
/// into chunks makes no difference, not even inside a character or an escape code.
class TraceReader {
 public:
  explicit TraceReader(const TraceOptions& options = {});
  TraceReader(TraceReader&&) noexcept;
  TraceReader& operator=(TraceReader&&) noexcept;
  ~TraceReader();

  /// Takes more UTF-8. Fails, now and from then on, at a frame that is past a limit; if that may be
  /// many frames with nothing between them, the error's `suggestion` is the height of one.
  Result<> feed(std::string_view chunk);

  /// Whether what has been fed seems to redraw single cells, as curses does. Such a log needs a
  /// terminal emulator, and a new reader that gets the emulator's screens.
  bool is_cursor_drawn() const;

  /// Takes a terminal's screen in the place of text, as often as it changes; the reader tells which
  /// screens are half drawn. `line` is the place in the log. `move:` and `won:` count for nothing.
  Result<> feed_screen(std::vector<std::string> lines, int line);

  /// Says that the game has gone quiet. A last frame that nothing has ended yet is taken now if it
  /// has the outline of the one before; a half-written one goes on waiting.
  void pause();

  /// Says that the log has ended. A last frame that was cut short is left out, with a note. Fails
  /// where there are fewer than two frames, with the kind NeedsLegend (and a `suggestion`, for
  /// grids of numbers), NeedsFrameHeight or CursorDrawn where that seems to be why.
  Result<> finish();

  /// What has been read so far, which may be no frame yet. Frames and faults are only ever added.
  const Trace& trace() const&;
  Trace trace() &&;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

/// A whole log.
Result<Trace> read_trace(std::string_view text, const TraceOptions& options = {});

/// Whether the text is a game's log rather than a pack. Only its beginning is looked at.
bool looks_like_trace(std::string_view text, const TraceOptions& options = {});

}  // namespace sokoscope::trace
