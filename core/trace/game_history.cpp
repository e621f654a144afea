#include "core/trace/game_history.h"

#include <algorithm>

namespace sokoscope::trace {

GameHistory::GameHistory(int first_frame, std::optional<int> undo_limit)
    : states_{{.frame = first_frame}}, undo_limit_(undo_limit) {}

std::vector<GameHistory::State> GameHistory::undo_targets() const {
  const Node& node = states_[current_];
  if (node.before < 0 || (undo_limit_ && undone() >= *undo_limit_)) return {current_};
  if (node.is_restart) return {current_, node.before};
  return {node.before};
}

std::vector<GameHistory::State> GameHistory::redo_targets() const {
  const Node& node = states_[current_];
  if (node.redo >= 0) return {node.redo};
  if (node.is_restart && states_[start_before_].redo >= 0) {
    return {current_, states_[start_before_].redo};
  }
  return {current_};
}

void GameHistory::add(Node node) {
  node.before = current_;
  node.depth = states_[current_].depth + 1;
  states_[current_].redo = static_cast<State>(states_.size());
  states_.push_back(node);
  go_to(states_[current_].redo);
}

void GameHistory::move(int frame, bool is_push) {
  add({.frame = frame, .has_pushed = has_pushed() || is_push});
}

void GameHistory::restart(int frame) {
  if (current_ == last_start_) return amend(frame);
  add({.frame = frame, .is_restart = true});
  start_before_ = last_start_;
  last_start_ = current_;
  furthest_ = states_[current_].depth;
}

void GameHistory::go_to(State state) {
  current_ = state;
  furthest_ = std::max(furthest_, states_[state].depth);
}

}  // namespace sokoscope::trace
