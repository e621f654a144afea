#pragma once

#include <string>
#include <vector>

#include "core/image/image.h"
#include "core/model/kinds.h"

namespace sokoscope::pixels {

/// One look of a board, for a person to check.
struct NamedTile {
  std::string name;  ///< as a legend calls it
  Image image;
  Flags meaning = kUnknown;

  /// "A: wall".
  std::string caption() const {
    return name + ": " + (meaning == kUnknown ? "?" : describe(meaning));
  }
};

/// What was made of a game's picture.
struct TileSheet {
  Screenshot picture;             ///< of the game's start
  std::vector<NamedTile> tiles;   ///< none unless its cells were found
  std::vector<std::string> rows;  ///< the board, by the tiles' names
};

}  // namespace sokoscope::pixels
