#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/analysis/layout.h"

namespace sokoscope {

/// The corrals of a position: each a stretch of free floor that the player cannot reach.
class Corrals {
 public:
  explicit Corrals(const Layout& layout) : area_of_(layout.square_count(), -1) {}

  /// `boxes` stand on `layout`, and `reach` is the player's. The other functions speak of the
  /// position given last, which must still stand.
  void find(const Layout& layout, std::span<const Square> boxes, const Flood& reach);

  int count() const { return static_cast<int>(ends_.size()); }
  std::span<const Square> area(int corral) const;

  /// The boxes that touch a corral, and the boxes that touch those. In reading order.
  std::span<const Square> fence(Layout& layout, int corral);

  /// Whether `box` is among those.
  bool is_fenced_by(const Layout& layout, int corral, Square box) const;

  /// The first corral that is connected to `box` through boxes and corrals; `count()` for none.
  int first_in_cluster(Layout& layout, Square box, const Flood& reach);

  /// The boxes of all that is connected to a corral through boxes and other corrals, in reading
  /// order. Empty unless `corral` is the first of them.
  std::span<const Square> cluster(Layout& layout, int corral, const Flood& reach);

  /// PI-corral pruning. Gives boxes of which one may be pushed next without losing a solution or
  /// adding a push, if there is such a set; where it is empty the position is lost.
  ///
  ///     #####
  ///     @$ .#     The corral is unfinished, so its fence must move some time. It can only move
  ///     #####     inward, it can do so now, and that takes nothing away from play outside.
  ///
  /// It holds with labels, and with spare boxes or goals, which leave no corral unfinished.
  std::optional<std::span<const Square>> pi_corral_boxes(Layout& layout, const Flood& reach);

 private:
  void join(Layout& layout, Square square);
  inline void join_unreached_around(Layout& layout, Square square, const Flood& reach);
  std::span<const Square> release_members(Layout& layout);
  std::optional<int> count_inward_pushes(Layout& layout, int corral, const Flood& reach);

  std::vector<int> area_of_;
  std::vector<Square> squares_;
  std::vector<int> ends_;
  std::vector<Square> members_;  ///< these hold kMark
  std::vector<Square> boxes_;
  std::vector<Square> pi_corral_;
  std::uint32_t opens_outward_ = 0;  ///< a bit for each corral that is known to be no PI-corral
};

}  // namespace sokoscope
