#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/solver/search/search_state.h"
#include "core/solver/task.h"

namespace sokoscope {

/// The turns and mirrorings that leave a level's floor, goals and starting boxes as they are. A
/// position is as far from a win as each of its images, so a search needs only one of them. With
/// labels there is only the identity.
class Symmetries {
 public:
  /// By square of the floor, its image.
  using Map = std::vector<Square>;

  explicit Symmetries(const Task& task);

  /// The first is the identity.
  std::span<const Map> maps() const { return maps_; }

  /// The canonical one among the rotated and mirrored images of `state`. Both have the player on
  /// the canonical square of its region. Valid until the next call.
  Key chosen_image(const SearchState& state);

  /// The symmetries that map the last `state` to its chosen image.
  std::span<const Map* const> chosen_maps() const { return chosen_maps_; }

  static void write_image(const Map& map, Key key, std::vector<Square>& image);

 private:
  using Marks = std::array<std::uint32_t, 8>;

  std::vector<Map> maps_;
  std::vector<Marks> marks_;  ///< by square, then map: a hash of its image
  std::vector<Square> chosen_;
  std::vector<const Map*> chosen_maps_;
  std::vector<Square> image_;
};

}  // namespace sokoscope
