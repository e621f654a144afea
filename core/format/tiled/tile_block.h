#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/format/layers/layers.h"
#include "core/format/layers/place_index.h"
#include "core/format/layers/text_edits.h"
#include "core/format/literal/literal.h"

namespace sokoscope {

/// Stands for a cell that is written as no number.
inline constexpr std::uint32_t kNoTileNumber = 0xFFFF'FFFF;

/// A rectangle of tile numbers: a whole layer, or one chunk of an infinite map's.
struct TileBlock {
  enum class Encoding : std::uint8_t { List, Elements, Base64, Zlib, Gzip };

  const Literal* owner = nullptr;  ///< the layer or chunk
  const Literal* data = nullptr;
  Encoding encoding = Encoding::List;
  CellRange range;
  std::vector<std::uint32_t> numbers;   ///< row after row, with their flip bits
  std::vector<std::string_view> cells;  ///< as they are written; none in base64
};

/// The blocks of a tile layer, not yet decoded.
Result<std::vector<TileBlock>> blocks_of(const Literal& layer, const Literal& map, bool is_infinite,
                                         PlaceIndex& places);

Result<> decode_block(TileBlock& block, PlaceIndex& places);

/// Writes `numbers`, by their cells within the block, in the block's own encoding. It may grow to
/// `height` and `width`, with `filler` in the new cells.
void write_block(const TileBlock& block, const std::map<Cell, std::uint32_t>& numbers, int height,
                 int width, std::uint32_t filler, TextEdits& edits);

}  // namespace sokoscope
