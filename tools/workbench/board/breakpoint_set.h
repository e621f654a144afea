#pragma once

#include <string>
#include <vector>

#include "tools/app/store/breakpoints.h"
#include "tools/workbench/board/session.h"

namespace sokoscope {

/// The user's breakpoints. One that names a cell or a box belongs to the board that it was set on,
/// and is out of sight on any other.
class BreakpointSet {
 public:
  /// `session` is whatever is on the board.
  explicit BreakpointSet(const Session& session) : session_(session) {}

  const std::vector<UserBreakpoint>& all() const { return all_; }

  /// Goes up with every change.
  int revision() const { return revision_; }

  /// The indices of those that hold on this board.
  std::vector<int> listed() const;

  /// Of those, the ones that are switched on.
  std::vector<replay::Breakpoint> active() const;

  void assign(std::vector<UserBreakpoint> all);
  void add(const replay::Breakpoint& breakpoint);

  /// Adds the breakpoint, or removes it if it is active.
  void toggle(const replay::Breakpoint& breakpoint);

  /// These pass over an index that is gone. A change drops what the kind has no use for.
  void change(int index, replay::Breakpoint breakpoint);
  void set_on(int index, bool is_on);
  void remove(int index);

 private:
  const std::string& board_key() const;

  const Session& session_;
  std::vector<UserBreakpoint> all_;
  int revision_ = 0;
  mutable std::string board_key_;
  mutable int keyed_session_ = 0;
};

}  // namespace sokoscope
