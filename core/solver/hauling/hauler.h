#pragma once

#include <vector>

#include "core/analysis/freeze.h"
#include "core/analysis/router.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Does what a person does with hundreds of boxes and room to move: takes the goals one by one,
/// and fetches for each the nearest box that can get there. A fetch costs only as much as the part
/// of the board that it looks at. It never goes back, so it proves nothing by failing.
class Hauler {
 public:
  Hauler(const Task& task, Budget& budget);
  Hauler(const Hauler&) = delete;

  /// Fills as many goals as it can.
  void run();

  const Pushes& pushes() const { return pushes_; }

  /// The position after them.
  const Layout& layout() const { return layout_; }
  Square player() const { return player_; }

 private:
  bool fetch(Square goal);
  bool can_turn(Square box, int from_side, int to_side) const;
  bool take(int stance);

  const Task& task_;
  Budget& budget_;
  Layout layout_;  ///< kZone marks the boxes that are to stay
  Router router_;
  Freeze freeze_;
  Square player_;
  Pushes pushes_;
  std::vector<int> queue_;
  std::vector<int> next_;  ///< by stance before a push: that of the next; 0 where none has come
};

}  // namespace sokoscope
