#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/format/layers/place_index.h"
#include "core/format/layers/properties.h"
#include "core/format/literal/literal.h"

namespace sokoscope {

/// Takes the four bits that flip and turn a tile off its number.
inline constexpr std::uint32_t kTileNumberMask = 0x0FFF'FFFF;

/// What is said of a tile, or of an object with all that it inherits.
struct TiledDescription {
  std::string type;  ///< its class
  TileProperties properties;
  std::vector<std::string> pictures;  ///< the names of its own picture, its tile set and its sheet
  bool has_shape = false;             ///< for collisions
  bool has_shape_in_middle = false;
  std::set<std::string> terrains{};  ///< that its corners and edges are painted with

  /// With its class as its first name. It has the layer's properties too, but not as names.
  GameTile tile_on_layer(const TileProperties& of_layer) const;
};

/// The tile sets of a map or an object template.
class TiledTileSets {
 public:
  /// Reads the tile sets that `owner` holds or names. `folder` leads from the map to `owner`'s
  /// file, and `place_of` gives the place in the map to report a tile set at.
  Result<> read(const Literal& owner, const std::string& folder, const ReadOptions& options,
                const std::function<Place(const Literal&)>& place_of);

  /// Numbers are without their flip bits.
  TiledDescription description(std::uint32_t number) const;
  GameTile tile(std::uint32_t number, const TileProperties& of_layer = {}) const;

  /// Where an object with this tile has its anchor, in parts of its width and height.
  std::pair<double, double> anchor_of(std::uint32_t number, bool is_isometric) const;

  /// Those that have a name or a picture of their own.
  std::vector<GameTile> described_tiles() const;

  /// The doubt about the tile set of this tile, if its file is not there.
  const Error* absence_of(std::uint32_t number) const;

 private:
  struct Set {
    std::vector<std::string> hints;
    std::string alignment;
    std::map<std::uint32_t, TiledDescription> tiles;  ///< by their numbers within the set
    std::optional<Error> absence;
  };

  static Set set_of(const Literal& tile_set);
  const std::pair<const std::uint32_t, Set>* set_with(std::uint32_t number) const;

  std::map<std::uint32_t, Set> sets_;  ///< by their first numbers
};

}  // namespace sokoscope
