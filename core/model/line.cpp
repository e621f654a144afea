#include "core/model/line.h"

#include <algorithm>
#include <cassert>

namespace sokoscope {

Line::Line(std::shared_ptr<const Board> board, Position start, std::span<const Direction> moves)
    : board_(std::move(board)),
      // A checkpoint takes a bit a square, so this spends at most eight bytes a move on them.
      checkpoint_interval_(std::max(512, board_->square_count() / 64)),
      checkpoints_{start},
      end_(std::move(start)),
      players_{end_.player} {
  moves_.reserve(moves.size());
  players_.reserve(moves.size() + 1);
  for (const Direction direction : moves) {
    if (is_legal(append(direction))) continue;
    illegal_ = explain_blocked(*board_, end_, direction, last_frame() + 1);
    unplayed_.assign(moves.begin() + last_frame(), moves.end());
    break;
  }
}

Position Line::position_at(int frame) const {
  assert(frame >= 0 && frame <= last_frame());
  Position position = checkpoints_[frame / checkpoint_interval_];
  for (int made = frame - frame % checkpoint_interval_; made < frame; ++made) {
    step(*board_, position, moves_[made]);
  }
  return position;
}

std::string Line::lurd() const {
  std::string letters;
  letters.reserve(moves_.size() + unplayed_.size());
  for (std::size_t i = 0; i < moves_.size(); ++i) letters += letter_of(moves_[i], is_push_[i]);
  for (const Direction direction : unplayed_) letters += letter_of(direction);
  return letters;
}

Line::Push Line::push_ahead(const StepOutcome& outcome) const {
  Position after = end_;
  after.player = outcome.player;
  push_with_mechanics(after, outcome);
  std::vector<Square> squares{end_.player, outcome.player};
  for (const BoxStep box : outcome.boxes()) squares.insert(squares.end(), {box.from, box.to});
  std::ranges::sort(squares);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  Push push{outcome};
  for (const Square square : squares) {
    const CellChange change{board_->cell_of(square), board_->flags_at(square, end_),
                            board_->flags_at(square, after)};
    if (change.before != change.after) push.changes.push_back(change);
  }
  return push;
}

StepResult Line::append(Direction direction) {
  if (!board_->is_classic()) {
    const StepOutcome outcome = outcome_of(*board_, end_, direction);
    if (outcome.is_push()) pushes_.push_back(push_ahead(outcome));
  }
  const StepResult result = step(*board_, end_, direction);
  if (!is_legal(result)) return result;
  illegal_.reset();
  unplayed_.clear();
  moves_.push_back(direction);
  is_push_.push_back(result == StepResult::Pushed);
  players_.push_back(end_.player);
  if (result == StepResult::Pushed) push_frames_.push_back(last_frame());
  if (last_frame() % checkpoint_interval_ == 0) checkpoints_.push_back(end_);
  return result;
}

void Line::truncate(int frame) {
  end_ = position_at(frame);
  push_frames_.resize(pushes_until(frame));
  if (!board_->is_classic()) pushes_.resize(push_frames_.size());
  moves_.resize(frame);
  is_push_.resize(frame);
  players_.resize(frame + 1);
  checkpoints_.resize(frame / checkpoint_interval_ + 1);
  illegal_.reset();
  unplayed_.clear();
}

Transition Line::transition_at(int frame) const {
  const Direction direction = moves_[frame - 1];
  const Cell to = board_->cell_of(players_[frame]);
  Transition transition{.direction = direction,
                        .player = Shift{board_->cell_of(players_[frame - 1]), to}};
  if (!is_push(frame)) return transition;
  transition.box = Shift{to, neighbour(to, direction)};
  if (board_->is_classic()) return transition;
  const StepOutcome& outcome = pushes_[pushes_until(frame) - 1].outcome;
  transition.box = Shift{board_->cell_of(outcome.box.from), board_->cell_of(outcome.box.to)};
  transition.boxes_behind = outcome.boxes_behind;
  transition.fills = outcome.fills;
  return transition;
}

std::vector<CellChange> Line::changes_at(int frame) const {
  if (is_push(frame) && !board_->is_classic()) return pushes_[pushes_until(frame) - 1].changes;
  std::vector<CellChange> changes;
  const auto change = [&](Cell cell, Flags before, Flags after) {
    // A hole that the player walks on is filled, unless the level starts with the player in it.
    const Square square = board_->square_of(cell);
    const bool leaves_start = frame == 1 && square == start().player;
    const Flags ground =
        leaves_start ? board_->ground(square, start()) : board_->ground(square) & ~kHole;
    changes.push_back({cell, ground | before, ground | after});
  };
  const Transition transition = transition_at(frame);
  change(transition.player->from, kPlayer, kFloor);
  change(transition.player->to, transition.box ? kBox : kFloor, kPlayer);
  if (transition.box) change(transition.box->to, kFloor, kBox);
  return changes;
}

}  // namespace sokoscope
