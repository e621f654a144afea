#include "tools/workbench/trace/trace_activity.h"

#include <utility>

namespace sokoscope {

Session session_of(const LogFile& log) {
  Session session(log.trace);
  session.source = log.path;
  return session;
}

void TraceActivity::update(double seconds) {
  Viewer::update(seconds);
  since_poll_ += seconds;
  if (!log_->follower || since_poll_ < Shell::kPollSeconds || reading_.is_running()) return;
  since_poll_ = 0;
  const FileStamp stamp = stamp_of(log_->path);
  const bool has_changed = std::exchange(stamp_, stamp) != stamp;
  if (stamp != FileStamp{}) {
    if (has_changed || has_more_) follow_log();
  } else if (has_changed) {
    shell().messages.notify(log_->path.string() + " is gone from the disk. It stays open here.");
  }
}

void TraceActivity::follow_log() {
  has_more_ = false;
  reading_ =
      shell().background.start([this, follower = log_->follower](const Background::Worker& worker) {
        const Result<LogFollower::Change> change = follower->poll();
        if (!change) {
          return worker.post([this, error = change.error()] {
            shell().messages.notify("Not reloaded: " + error.text());
          });
        }
        if (*change == LogFollower::Change::None || *change == LogFollower::Change::Ended) return;
        worker.post([this, trace = std::make_shared<const trace::Trace>(follower->trace())] {
          show_grown(trace);
        });
      });
}

void TraceActivity::show_grown(std::shared_ptr<const trace::Trace> trace) {
  has_more_ = true;
  if (trace->frame_count() == 0) return;
  Session& session = board().session();
  if (wanted_revision_ != session.revision()) wanted_frame_ = session.frame();
  log_->trace = std::move(trace);
  session = session_of(*log_);
  session.seek(wanted_frame_);
  wanted_revision_ = session.revision();
}

}  // namespace sokoscope
