#pragma once

#include <utility>
#include <vector>

#include "core/analysis/position_table.h"

namespace sokoscope {

/// One box taken from a square to another, by one push or pull or by many.
struct BoxMove {
  Square from = 0;
  Square to = 0;
  Square player = 0;  ///< where the player ends

  bool operator==(const BoxMove&) const = default;
};

/// The position that a search is working on, with its boxes placed on a layout.
class SearchState {
 public:
  /// `layout` has no boxes.
  explicit SearchState(Layout layout) : layout_(std::move(layout)), reach_(layout_), key_{0} {}

  Layout& layout() { return layout_; }
  const Layout& layout() const { return layout_; }
  Key key() const { return key_; }
  std::span<const Square> boxes() const { return boxes_of(key_); }
  Square player() const { return key_.back(); }

  /// As of the last `update_reach`.
  const Flood& reach() const { return reach_; }
  bool has_corrals() const {
    return reach_.squares().size() + boxes().size() < layout_.floor().size();
  }

  void load(Key key) {
    layout_.clear(boxes(), kBox);
    key_.assign(key.begin(), key.end());
    layout_.set(boxes(), kBox);
  }

  void play(const BoxMove& move) {
    layout_.clear(move.from, kBox);
    layout_.set(move.to, kBox);
    move_box(key_, move.from, move.to);
    key_.back() = move.player;
  }

  void take_away(Square box) {
    layout_.clear(box, kBox);
    key_.erase(std::lower_bound(key_.begin(), key_.end() - 1, box));
  }

  void update_reach() { reach_.run(layout_, player()); }

  /// Recomputes where the player can walk, and moves the player to that region's canonical square,
  /// so that equal positions get equal keys.
  void normalise() {
    update_reach();
    key_.back() = reach_.first();
  }

  /// By square of the reach, the length of the shortest walk there from where the player was at the
  /// last `update_reach`. Other squares mean nothing.
  void measure_walks(std::vector<int>& walk_to) const {
    walk_to.resize(layout_.square_count());
    // The reach is in breadth-first order, and neighbours differ in chessboard colour. So the
    // distance grows by one wherever the colour changes.
    const int start = layout_.colour_of(reach_.squares().front());
    int walk = 0;
    for (const Square square : reach_.squares()) {
      walk += (walk ^ start ^ layout_.colour_of(square)) & 1;
      walk_to[square] = walk;
    }
  }

  /// A side of `box` that the player can reach, or -1.
  int reachable_side(Square box) const {
    for (int side = 0; side < 4; ++side) {
      if (reach_.contains(box + layout_.offset(side))) return side;
    }
    return -1;
  }

 private:
  Layout layout_;
  Flood reach_;
  std::vector<Square> key_;
};

}  // namespace sokoscope
