#include "tools/workbench/ui/board/piece_animation.h"

#include <numbers>

#include "tools/picture/export.h"

namespace sokoscope {
namespace {

ImVec2 towards(Direction direction, float cells) {
  const Cell step = neighbour({0, 0}, direction);
  return {step.column * cells, step.row * cells};
}

}  // namespace

PieceAnimation::Moment PieceAnimation::advance(const Ui& ui, float seconds) {
  constexpr double kLongestAnimation = 80;  // frames; further than that is a jump
  constexpr double kSlowest = 11;           // frames a second
  constexpr float kBumpSeconds = 0.12F;
  const Session& session = ui.session();
  const Board* const board = session.history() != nullptr ? &session.history()->board() : nullptr;
  const double gap = session.frame() - frame_;
  const bool is_same_game = std::exchange(board_, board) == board && board != nullptr;
  const bool animates =
      ui.bench.shell.settings().animation && is_same_game && std::abs(gap) < kLongestAnimation &&
      frame_ <= session.frames().last_frame() && (session.frame() > 0 || gap > -3);
  const double stride = std::max(kSlowest, std::abs(gap) * kSlowest) * seconds;
  frame_ =
      animates && stride < std::abs(gap) ? frame_ + std::copysign(stride, gap) : session.frame();

  const int frame = static_cast<int>(frame_);
  if (frame_ != session.frame()) {
    ui.requests.is_animating = true;
    if (frame == session.frames().last_frame()) return {frame, {}};
    const Transition step = session.frames().transition_at(frame + 1);
    return {frame,
            {*step.direction, step.player->from,
             step.box ? std::optional(step.box->from) : std::nullopt,
             towards(*step.direction, static_cast<float>(frame_ - frame))}};
  }
  const auto* const playing = ui.bench.navigator.activity<PlayActivity>();
  if (playing == nullptr || playing->bump() == nullptr) {
    bumps_seen_ = 0;
    bump_left_ = 0;
    return {frame, {facing_at(session.frames(), frame)}};
  }
  const PlayActivity::Bump& bump = *playing->bump();
  const bool is_new_bump = std::exchange(bumps_seen_, bump.count) != bump.count;
  bump_left_ = is_new_bump && animates ? kBumpSeconds : std::max(0.F, bump_left_ - seconds);
  ui.requests.is_animating |= bump_left_ > 0;
  const float depth = 0.14F * std::sin(std::numbers::pi_v<float> * bump_left_ / kBumpSeconds);
  return {frame,
          {bump.direction, session.shown().players.front(), {}, towards(bump.direction, depth)}};
}

}  // namespace sokoscope
