#include "tools/workbench/replay/comparison.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/replay/compare.h"

namespace sokoscope {

Comparison::Comparison(std::string name, std::shared_ptr<const Frames> other,
                       const Session& session)
    : name_(std::move(name)), other_(std::move(other)), session_(session) {
  static int made = 0;
  id_ = ++made;
}

int Comparison::aligned_frame(int own_frame) const {
  if (alignment_ == Alignment::ByMove) return std::min(own_frame, other_->last_frame());
  return replay::frame_at_same_push(session_.frames(), own_frame, *other_);
}

int Comparison::other_frame_at(int position) const {
  const int own_frame = std::min(position, session_.frames().last_frame());
  return std::min(aligned_frame(own_frame) + position - own_frame, other_->last_frame());
}

int Comparison::position_of_other(int other_frame) const {
  const int last = session_.frames().last_frame();
  return last + std::max(0, other_frame - aligned_frame(last));
}

std::optional<int> Comparison::first_difference() const {
  if (!is_ready()) return std::nullopt;
  if (alignment_ == Alignment::ByMove) return different_frame_;
  if (!different_push_) return std::nullopt;
  const std::span<const int> own = session_.frames().push_frames();
  const int index = *different_push_ - 1;
  return index < std::ssize(own) ? own[index] : position_of_other(other_->push_frames()[index]);
}

void Comparison::update(Background& background) {
  const int revision = session_.frames_revision();
  if (std::exchange(started_revision_, revision) == revision) return;
  job_ = background.start([this, revision, own = session_.frames_snapshot(),
                           other = other_](const Background::Worker& worker) {
    worker.post([this, revision, frame = replay::first_difference(*own, *other),
                 push = replay::first_different_push(*own, *other)] {
      different_frame_ = frame;
      different_push_ = push;
      ready_revision_ = revision;
    });
  });
}

}  // namespace sokoscope
