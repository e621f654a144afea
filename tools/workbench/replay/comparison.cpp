#include "tools/workbench/replay/comparison.h"

#include <utility>

#include "core/debug/compare.h"

namespace sokoscope {

Comparison::Comparison(std::string name, std::shared_ptr<const Frames> other,
                       const Session& session)
    : name_(std::move(name)), other_(std::move(other)), session_(session) {
  static int made = 0;
  id_ = ++made;
}

void Comparison::update(Background& background) {
  const int revision = session_.frames_revision();
  if (std::exchange(started_revision_, revision) == revision) return;
  job_ = background.start([this, revision, own = session_.frames_snapshot(),
                           other = other_](const Background::Worker& worker) {
    worker.post([this, revision, frame = sokoscope::first_difference(*own, *other)] {
      first_difference_ = frame;
      ready_revision_ = revision;
    });
  });
}

}  // namespace sokoscope
