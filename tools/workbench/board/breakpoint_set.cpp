#include "tools/workbench/board/breakpoint_set.h"

#include <utility>

#include "tools/app/store/fingerprint.h"

namespace sokoscope {

const std::string& BreakpointSet::board_key() const {
  if (std::exchange(keyed_session_, session_.id()) == session_.id()) return board_key_;
  std::string text;
  for (const std::string& row : session_.frames().grid_at(0).rows()) text += row + '\n';
  return board_key_ = fingerprint_of(text);
}

std::vector<int> BreakpointSet::listed() const {
  std::vector<int> indices;
  for (int index = 0; index < std::ssize(all_); ++index) {
    if (all_[index].board.empty() || all_[index].board == board_key()) indices.push_back(index);
  }
  return indices;
}

std::vector<replay::Breakpoint> BreakpointSet::active() const {
  std::vector<replay::Breakpoint> breakpoints;
  for (const int index : listed()) {
    if (all_[index].is_on) breakpoints.push_back(all_[index].breakpoint);
  }
  return breakpoints;
}

void BreakpointSet::assign(std::vector<UserBreakpoint> all) {
  all_ = std::move(all);
  ++revision_;
}

void BreakpointSet::add(const replay::Breakpoint& breakpoint) {
  all_.emplace_back();
  change(static_cast<int>(all_.size()) - 1, breakpoint);
}

void BreakpointSet::toggle(const replay::Breakpoint& breakpoint) {
  for (const int index : listed()) {
    if (all_[index].breakpoint == breakpoint)
      return all_[index].is_on ? remove(index) : set_on(index, true);
  }
  add(breakpoint);
}

void BreakpointSet::change(int index, replay::Breakpoint breakpoint) {
  if (index >= std::ssize(all_)) return;
  if (!takes_box(breakpoint.kind)) breakpoint.box.reset();
  if (!takes_cell(breakpoint.kind)) breakpoint.cell.reset();
  if (breakpoint.kind == replay::BreakKind::DeadlockAppears) breakpoint.is_deadlocked.reset();
  if (breakpoint.kind != replay::BreakKind::ValueChanges) breakpoint.name.clear();
  all_[index].board = breakpoint.cell || breakpoint.box ? board_key() : "";
  all_[index].breakpoint = std::move(breakpoint);
  ++revision_;
}

void BreakpointSet::set_on(int index, bool is_on) {
  if (index < std::ssize(all_)) all_[index].is_on = is_on;
  ++revision_;
}

void BreakpointSet::remove(int index) {
  if (index < std::ssize(all_)) all_.erase(all_.begin() + index);
  ++revision_;
}

}  // namespace sokoscope
