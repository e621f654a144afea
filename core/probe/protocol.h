#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/external/protocol.h"
#include "core/probe/game.h"
#include "core/trace/frame_cutter.h"

namespace sokoscope::probe {

// The line protocol of docs/protocol.md, as text in and out.

/// What a game prints for one command, up to its `ok`.
struct ProtocolAnswer {
  std::optional<trace::LoggedFrame> frame;  ///< the last, if it printed several
  WinClaim claim = WinClaim::Silent;
};

/// `load` with the level's rows, or `start` where it is empty; with a line feed.
std::string start_command(const Grid& level);
std::string input_command(Input input);

/// Reads a game's standard output, cut anywhere. Its memory does not grow with that.
class ProtocolReader {
 public:
  explicit ProtocolReader(const Legend& legend);
  ProtocolReader(const ProtocolReader&) = delete;

  void feed(std::string_view text);

  const std::optional<external::Greeting>& greeting() const { return greeting_; }

  /// Forgets what has come so far. Frames of a new level are not compared with those before.
  void begin_answer(bool is_new_level);

  /// None until the `ok` has come.
  std::optional<ProtocolAnswer> take_answer();

 private:
  void take_line(const trace::PlainLine& line);

  trace::TraceOptions options_;
  trace::LogLines lines_;
  std::optional<trace::FrameCutter> cutter_;
  std::optional<external::Greeting> greeting_;
  ProtocolAnswer answer_;
  bool is_complete_ = false;
};

}  // namespace sokoscope::probe
