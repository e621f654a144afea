#include "tools/workbench/ui/board/piece_animation.h"

#include <numbers>

#include "tools/picture/export.h"

namespace sokoscope {
namespace {

ImVec2 towards(Direction direction, float cells) {
  const Cell step = neighbour({0, 0}, direction);
  return {step.column * cells, step.row * cells};
}

/// In cells that could be crossed meanwhile.
constexpr float kSinkingTime = 2.5F;

float length_of(const Transition& step) {
  return std::max(1, cells_travelled(step)) + (step.fills ? kSinkingTime : 0);
}

/// All pieces go at one speed, so none overtakes another, and each stops where its way ends.
PieceMotion motion_in(const Transition& step, float share) {
  // In a game with its own rules, pieces may jump.
  if (cells_travelled(step) == 0) return {step.direction.value_or(Direction::Down)};
  const float travelled = share * length_of(step);
  PieceMotion motion{*step.direction};
  std::vector<Shift> shifts = step.boxes();
  shifts.push_back(*step.player);
  for (const Shift shift : shifts) {
    const float way =
        std::abs(shift.to.row - shift.from.row) + std::abs(shift.to.column - shift.from.column);
    const float sunk = step.fills && shift == step.box ? (travelled - way) / kSinkingTime : 0;
    motion.pieces.push_back({shift.from, towards(*step.direction, std::min(travelled, way)),
                             1 - std::clamp(sunk, 0.F, 1.F)});
  }
  return motion;
}

}  // namespace

PieceAnimation::Moment PieceAnimation::advance(const Ui& ui, float seconds) {
  constexpr double kLongestAnimation = 80;  // frames; further than that is a jump
  constexpr double kSlowest = 11;           // frames a second
  constexpr float kBumpSeconds = 0.12F;
  const Session& session = ui.session();
  const void* board = session.history() != nullptr ? &session.history()->board() : nullptr;
  if (session.game() != nullptr) board = session.game()->line().level().get();
  const double gap = session.frame() - frame_;
  const bool is_same_game = std::exchange(board_, board) == board && board != nullptr;
  const bool animates =
      ui.bench.shell.settings().animation && is_same_game && std::abs(gap) < kLongestAnimation &&
      frame_ <= session.frames().last_frame() && (session.frame() > 0 || gap > -3);
  double stride = std::max(kSlowest, std::abs(gap) * kSlowest) * seconds;
  if (animates && gap != 0 && std::abs(gap) <= 1) {
    // A slide takes longer than a step, unless later moves are waiting.
    const int move = gap > 0 ? session.frame() : session.frame() + 1;
    stride /= std::pow(length_of(session.frames().transition_at(move)), 0.7);
  }
  frame_ =
      animates && stride < std::abs(gap) ? frame_ + std::copysign(stride, gap) : session.frame();

  const int frame = static_cast<int>(frame_);
  if (frame_ != session.frame()) {
    ui.requests.is_animating = true;
    if (frame == session.frames().last_frame()) return {frame, {}};
    const Transition step = session.frames().transition_at(frame + 1);
    return {frame, motion_in(step, static_cast<float>(frame_ - frame)), true};
  }
  const auto* const playing = ui.bench.navigator.activity<PlayActivity>();
  if (playing == nullptr || playing->bump() == nullptr) {
    bumps_seen_ = 0;
    bump_left_ = 0;
    return {frame, {facing_at(session.frames(), frame)}, animates};
  }
  const PlayActivity::Bump& bump = *playing->bump();
  const bool is_new_bump = std::exchange(bumps_seen_, bump.count) != bump.count;
  bump_left_ = is_new_bump && animates ? kBumpSeconds : std::max(0.F, bump_left_ - seconds);
  ui.requests.is_animating |= bump_left_ > 0;
  const float depth = 0.14F * std::sin(std::numbers::pi_v<float> * bump_left_ / kBumpSeconds);
  PieceMotion motion{bump.direction};
  if (bump_left_ > 0) {
    motion.pieces.push_back({session.shown().players.front(), towards(bump.direction, depth)});
  }
  return {frame, std::move(motion), animates};
}

}  // namespace sokoscope
