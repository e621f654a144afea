#pragma once

#include <string_view>
#include <vector>

#include "core/format/layers/layers.h"
#include "core/format/layers/place_index.h"

namespace sokoscope {

/// What the reader of a map or a scene has found.
struct SingleLevel {
  const LayeredLevel& level;
  std::string_view over_limit;  ///< as in LevelSource, where the reader stopped at one
  std::vector<Doubt> doubts;
  const std::vector<Error>& absences;  ///< missing files that would have said what tiles are
  std::string_view noun;               ///< "map"
};

/// The pack of a file that is one level. It has none if nothing stands in it, and is refused if its
/// tiles need a legend, or if a missing file may hold them.
Result<Pack> pack_of_one_level(SingleLevel found, const ReadOptions& options, PlaceIndex& places);

}  // namespace sokoscope
