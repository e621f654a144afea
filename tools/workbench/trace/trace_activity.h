#pragma once

#include <memory>

#include "tools/app/documents/open.h"
#include "tools/workbench/replay/viewer.h"
#include "tools/workbench/trace/game_log.h"

namespace sokoscope {

/// Stepping through a game's log, which is followed as it grows.
class TraceActivity : public Viewer {
 public:
  TraceActivity(BoardState& board, Shell& shell, std::shared_ptr<LogFile> log)
      : Viewer(board, shell), log_(std::move(log)) {}

  const LogFile& log() const { return *log_; }

  void update(double seconds);

 private:
  void follow_log();
  void show_grown(std::shared_ptr<const trace::Trace> trace);

  std::shared_ptr<LogFile> log_;
  Job reading_;
  FileStamp stamp_;
  bool has_more_ = false;  ///< the last read found something, so a frame may still be waiting
  double since_poll_ = 0;  ///< seconds

  /// Where the user was. It holds until they move, so a log that is written anew costs them
  /// nothing.
  int wanted_frame_ = 0;
  int wanted_revision_ = -1;  ///< of the session
};

/// A session that shows the log as it has been read so far.
Session session_of(const LogFile& log);

}  // namespace sokoscope
