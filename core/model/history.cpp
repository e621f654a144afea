#include "core/model/history.h"

#include <algorithm>

namespace sokoscope {

History::History(std::shared_ptr<const Board> board, Position start)
    : board_(std::move(board)), position_(std::move(start)) {
  branches_.push_back({.line = Line(board_, position_)});
}

StepResult History::play(Direction direction) {
  const StepResult result = step(*board_, position_, direction);
  if (!is_legal(result)) return result;
  undone_restarts_.clear();
  if (const std::optional<int> known = branch_continuing(direction)) {
    cursor_.branch = *known;
  } else {
    if (must_fork()) {
      Line shared(board_, line().start(), std::span(line().moves()).first(frame()));
      branches_.push_back({.line = std::move(shared)});
      cursor_.branch = static_cast<int>(branches_.size()) - 1;
    }
    Line& own = branches_[cursor_.branch].line;
    if (frame() < own.last_frame()) own.truncate(frame());
    own.append(direction);
  }
  ++cursor_.frame;
  return result;
}

bool History::must_fork() const {
  if (frame() == line().last_frame()) {
    // Playing on would turn a stored solution into none, or drop an unplayed tail.
    return branch().kept && (line().illegal() || line().ends_solved());
  }
  return branch().kept || std::ranges::any_of(restarts_, [&](Cursor restart) {
           return restart.branch == cursor_.branch && restart.frame > frame();
         });
}

std::optional<int> History::branch_continuing(Direction direction) const {
  const Moves& own = line().moves();
  const auto goes_on = [&](const Moves& moves) {
    return std::ssize(moves) > frame() && moves[frame()] == direction;
  };
  if (goes_on(own)) return cursor_.branch;
  if (!branch().kept) return std::nullopt;
  for (int index = 0; index < std::ssize(branches_); ++index) {
    const Moves& other = branches_[index].line.moves();
    if (branches_[index].kept && goes_on(other) &&
        std::equal(own.begin(), own.begin() + frame(), other.begin())) {
      return index;
    }
  }
  return std::nullopt;
}

bool History::undo() {
  if (!can_undo()) return false;
  if (frame() > 0) {
    seek(frame() - 1);
  } else {
    undone_restarts_.push_back({restarts_.back(), cursor_.branch});
    jump(restarts_.back());
    restarts_.pop_back();
  }
  return true;
}

bool History::redo() {
  if (!can_redo()) return false;
  if (is_at_undone_restart()) {
    restarts_.push_back(cursor_);
    jump({undone_restarts_.back().next_branch, 0});
    undone_restarts_.pop_back();
  } else {
    seek(frame() + 1);
  }
  return true;
}

bool History::is_at_undone_restart() const {
  return !undone_restarts_.empty() && undone_restarts_.back().from == cursor_;
}

void History::restart() {
  if (frame() == 0) return;
  restarts_.push_back(cursor_);
  undone_restarts_.clear();
  seek(0);
}

void History::seek(int frame) { jump({cursor_.branch, frame}); }

void History::jump(Cursor cursor) {
  const Line& target = branches_[cursor.branch].line;
  cursor_ = {cursor.branch, std::clamp(cursor.frame, 0, target.last_frame())};
  position_ = target.position_at(cursor_.frame);
}

int History::add_branch(std::string name, std::span<const Direction> moves) {
  Branch added{.line = Line(board_, line().start(), moves), .name = std::move(name), .kept = true};
  if (branches_.size() == 1 && !branch().kept && line().last_frame() == 0) branches_.clear();
  branches_.push_back(std::move(added));
  return static_cast<int>(branches_.size()) - 1;
}

void History::switch_branch(int index, int frame) {
  if (line().last_frame() > 0) keep_branch();
  jump({index, frame});
}

void History::rename_branch(int index, std::string name) {
  branches_[index].name = std::move(name);
  branches_[index].kept = true;
}

void History::put_branch_first() {
  const int moved = cursor_.branch;
  std::rotate(branches_.begin(), branches_.begin() + moved, branches_.begin() + moved + 1);
  const auto renumber = [moved](int& index) {
    if (index <= moved) index = index == moved ? 0 : index + 1;
  };
  renumber(cursor_.branch);
  for (Cursor& restart : restarts_) renumber(restart.branch);
  for (UndoneRestart& undone : undone_restarts_) {
    renumber(undone.from.branch);
    renumber(undone.next_branch);
  }
}

void History::remove_branch(int index) {
  if (branches_.size() == 1) branches_.push_back({.line = Line(board_, line().start())});
  branches_.erase(branches_.begin() + index);
  restarts_.clear();
  undone_restarts_.clear();
  jump({cursor_.branch >= index ? std::max(0, cursor_.branch - 1) : cursor_.branch, frame()});
}

void History::set_bookmark(int index, Bookmark bookmark) {
  Branch& marked = branches_[index];
  bookmark.frame = std::clamp(bookmark.frame, 0, marked.line.last_frame());
  remove_bookmark(index, bookmark.frame);
  const auto after =
      std::ranges::upper_bound(marked.bookmarks, bookmark.frame, {}, &Bookmark::frame);
  marked.bookmarks.insert(after, std::move(bookmark));
  marked.kept = true;
}

void History::remove_bookmark(int index, int frame) {
  std::erase_if(branches_[index].bookmarks,
                [&](const Bookmark& bookmark) { return bookmark.frame == frame; });
}

}  // namespace sokoscope
