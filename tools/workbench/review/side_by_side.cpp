#include "tools/workbench/review/side_by_side.h"

#include <algorithm>

namespace sokoscope {

void SideBySide::open(Question about, Side left, Side right) {
  about_ = std::move(about);
  sides_.clear();
  sides_.push_back(std::move(left));
  sides_.push_back(std::move(right));
  restart(0);
  restart(1);
  focus_ = 1;
  shell_.dialogs.show(SideBySideDialog{}, DialogScope::Board);
}

void SideBySide::move(Direction direction) {
  is_playing_ = false;
  Session& game = sides_[focus_].game;
  if (game.history() != nullptr && !game.history()->is_solved()) game.play(direction);
}

void SideBySide::seek(int side, int frame) {
  is_playing_ = false;
  Session& game = sides_[side].game;
  game.seek(std::clamp(frame, 0, game.frames().last_frame()));
}

void SideBySide::restart(int side) {
  is_playing_ = false;
  Side& own = sides_[side];
  own.game = Session(Level{own.grid});
  if (own.game.history() != nullptr && !own.solution.empty())
    own.game.show_branch(own.caption, own.solution, 0);
}

bool SideBySide::is_at_end() const {
  return std::ranges::all_of(sides_, [](const Side& side) { return side.game.is_at_end(); });
}

void SideBySide::toggle_playing() {
  if (is_at_end()) {
    restart(0);
    restart(1);
  }
  is_playing_ = !is_playing_;
  frames_due_ = 0;
}

void SideBySide::update(double seconds) {
  is_playing_ = is_playing_ && shell_.dialogs.shows<SideBySideDialog>() && !is_at_end();
  if (!is_playing_) return;
  // The heartbeat before playing began may be long ago.
  constexpr double kLongestBeat = 0.1;
  frames_due_ += std::min(seconds, kLongestBeat) * shell_.view.frames_per_second();
  const int frames = static_cast<int>(frames_due_);
  frames_due_ -= frames;
  for (Side& side : sides_) {
    if (frames > 0)
      side.game.seek(std::min(side.game.frame() + frames, side.game.frames().last_frame()));
  }
}

}  // namespace sokoscope
