#pragma once

#include <memory>
#include <vector>

#include "core/map/map_layout.h"

namespace sokoscope {

// What the Map tab holds, apart from its header so that only the map's own files compile it.

struct ExploredLevel {
  std::shared_ptr<const LevelMap> map;
  MapLayout layout{*map};
};

struct MapPaths {
  std::vector<MapPath> paths;
};

}  // namespace sokoscope
