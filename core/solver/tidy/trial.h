#pragma once

#include <span>
#include <vector>

#include "core/analysis/router.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Plays pushes from the start of a task, counts their moves, and takes them back again.
class Trial {
 public:
  Trial(const Task& task, Budget& budget);
  Trial(const Trial&) = delete;

  /// Whether all of `pushes` could be played. Those before the first that could not stay played.
  bool play(std::span<const Push> pushes);

  /// Takes back all pushes but the first `count`.
  void rewind(std::size_t count);

  const Pushes& played() const { return played_; }
  int moves() const { return moves_.back(); }
  Square player() const { return played_.empty() ? start_ : played_.back().box; }
  Router& router() { return router_; }

  Square end_of(const Push& push) const { return push.box + layout_.offset(push.direction); }
  Square stand_of(const Push& push) const { return push.box - layout_.offset(push.direction); }

  /// A run is consecutive pushes of one box. This gives the index after the one that has `index`.
  std::size_t end_of_run(std::span<const Push> pushes, std::size_t index) const;

 private:
  Budget& budget_;
  Layout layout_;
  Router router_;
  Square start_;
  Pushes played_;
  std::vector<int> moves_{0};  ///< by the number of pushes played
};

}  // namespace sokoscope
