#include "core/analysis/corrals.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// Each attempt may cover the board, so only the first corrals are tried.
constexpr int kMostPressingAttempts = 32;

}  // namespace

void Corrals::find(const Layout& layout, std::span<const Square> boxes, const Flood& reach) {
  for (const Square square : squares_) area_of_[square] = -1;
  squares_.clear();
  ends_.clear();
  const std::size_t fenced = layout.floor().size() - boxes.size() - reach.squares().size();
  squares_.reserve(fenced);
  const auto visit_around = [&](Square square, auto then) {
    for (const int offset : layout.offsets()) {
      const Square next = square + offset;
      if (layout.has(next, kSolid) || reach.contains(next) || area_of_[next] >= 0) continue;
      area_of_[next] = count();
      squares_.push_back(next);
      then();
    }
  };
  for (const Square box : boxes) {
    if (squares_.size() == fenced) return;
    visit_around(box, [&] {
      for (std::size_t head = squares_.size() - 1; head < squares_.size(); ++head) {
        layout.poll(head);
        visit_around(squares_[head], [] {});
      }
      ends_.push_back(static_cast<int>(squares_.size()));
    });
  }
}

std::span<const Square> Corrals::area(int corral) const {
  const int begin = corral == 0 ? 0 : ends_[corral - 1];
  return std::span(squares_).subspan(begin, ends_[corral] - begin);
}

std::span<const Square> Corrals::fence(Layout& layout, int corral) {
  const auto join_boxes_at = [&](Square square) {
    for (const int offset : layout.offsets()) {
      if (layout.has(square + offset, kBox)) join(layout, square + offset);
    }
  };
  for (const Square square : area(corral)) join_boxes_at(square);
  for (std::size_t i = members_.size(); i-- > 0;) join_boxes_at(members_[i]);
  return release_members(layout);
}

bool Corrals::is_fenced_by(const Layout& layout, int corral, Square box) const {
  const auto touches = [&](Square square) {
    return std::ranges::any_of(layout.offsets(),
                               [&](int offset) { return area_of_[square + offset] == corral; });
  };
  return touches(box) || std::ranges::any_of(layout.offsets(), [&](int offset) {
           return layout.has(box + offset, kBox) && touches(box + offset);
         });
}

int Corrals::first_in_cluster(Layout& layout, Square box, const Flood& reach) {
  int first = count();
  join(layout, box);
  for (std::size_t head = 0; head < members_.size() && first > 0; ++head) {
    if (const int corral = area_of_[members_[head]]; corral >= 0) first = std::min(first, corral);
    join_unreached_around(layout, members_[head], reach);
  }
  layout.clear(members_, kMark);
  members_.clear();
  return first;
}

std::span<const Square> Corrals::cluster(Layout& layout, int corral, const Flood& reach) {
  join(layout, area(corral).front());
  for (std::size_t head = 0; head < members_.size(); ++head) {
    layout.poll(head);
    if (const int other = area_of_[members_[head]]; other >= 0 && other < corral) {
      return release_members(layout).first(0);
    }
    join_unreached_around(layout, members_[head], reach);
  }
  return release_members(layout);
}

std::optional<std::span<const Square>> Corrals::pi_corral_boxes(Layout& layout,
                                                                const Flood& reach) {
  std::optional<int> fewest;
  opens_outward_ = 0;
  for (int corral = 0; corral < std::min(count(), kMostPressingAttempts); ++corral) {
    const std::optional<int> pushes = count_inward_pushes(layout, corral, reach);
    if (pushes && (!fewest || *pushes < *fewest)) {
      fewest = pushes;
      release_members(layout);
      pi_corral_ = boxes_;
    }
    layout.clear(members_, kMark);
    members_.clear();
  }
  if (!fewest) return std::nullopt;
  return std::span(pi_corral_).first(*fewest == 0 ? 0 : pi_corral_.size());
}

/// Grows the members until every first push of a member box is one that the player can make now,
/// into member floor. None if some push leads outward, or if nothing is left to do inside.
std::optional<int> Corrals::count_inward_pushes(Layout& layout, int corral, const Flood& reach) {
  const auto leads_outward = [&] {
    opens_outward_ |= 1U << corral;
    return std::nullopt;
  };
  join(layout, area(corral).front());
  int pushes = 0;
  bool is_unfinished = false;
  for (std::size_t head = 0; head < members_.size(); ++head) {
    layout.poll(head);
    const Square square = members_[head];
    const bool is_box = layout.has(square, kBox);
    // To take in a corral that has failed is to come to the same push.
    if (const int other = area_of_[square];
        other >= 0 && other < corral && (opens_outward_ >> other & 1) != 0)
      return leads_outward();
    is_unfinished |=
        is_box != layout.has(square, kGoal) && !layout.uses(is_box ? kSpareBoxes : kSpareGoals);
    for (const int offset : layout.offsets()) {
      const Square behind = square + offset;
      const Square ahead = square - offset;
      if (layout.has(behind, kWall)) continue;
      if (!is_box) {
        join(layout, behind);
        continue;
      }
      if (layout.has(ahead, kWall | kDead)) continue;
      if (!reach.contains(behind)) {
        if (!layout.has(ahead, kBox) || !layout.has(ahead, kMark)) join(layout, behind);
        continue;
      }
      if (reach.contains(ahead)) return leads_outward();
      join(layout, ahead);
      pushes += !layout.has(ahead, kBox);
    }
  }
  return is_unfinished ? std::optional(pushes) : std::nullopt;
}

inline void Corrals::join(Layout& layout, Square square) {
  if (layout.has(square, kMark)) return;
  layout.set(square, kMark);
  members_.push_back(square);
}

inline void Corrals::join_unreached_around(Layout& layout, Square square, const Flood& reach) {
  for (const int offset : layout.offsets()) {
    const Square next = square + offset;
    if (!layout.has(next, kWall) && !reach.contains(next)) join(layout, next);
  }
}

std::span<const Square> Corrals::release_members(Layout& layout) {
  boxes_.clear();
  for (const Square square : members_) {
    layout.clear(square, kMark);
    if (layout.has(square, kBox)) boxes_.push_back(square);
  }
  members_.clear();
  std::ranges::sort(boxes_);
  return boxes_;
}

}  // namespace sokoscope
