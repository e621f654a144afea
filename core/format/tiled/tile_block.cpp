#include "core/format/tiled/tile_block.h"

#include <fmt/core.h>

#include <charconv>

#include "core/format/layers/packed_bytes.h"
#include "core/format/tiled/elements.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

using BlockEncoding = TileBlock::Encoding;

std::optional<int> whole_at(const Literal& owner, std::string_view key) {
  const Literal* item = owner.find({key});
  return item != nullptr ? whole_number_in(item->value) : std::nullopt;
}

Result<BlockEncoding> encoding_of(const Literal& holder, PlaceIndex& places) {
  const std::string encoding = holder.string_at("encoding");
  const std::string compression = holder.string_at("compression");
  if (encoding.empty() && holder.text.starts_with('<')) return BlockEncoding::Elements;
  if (encoding.empty() || encoding == "csv" || encoding == "lua") return BlockEncoding::List;
  if (encoding == "base64" && compression.empty()) return BlockEncoding::Base64;
  if (encoding == "base64" && compression == "zlib") return BlockEncoding::Zlib;
  if (encoding == "base64" && compression == "gzip") return BlockEncoding::Gzip;
  return Error{fmt::format("this layer is stored as \"{}\"; in the map's properties, set the tile "
                           "layer format to CSV, or to Base64 with zlib, gzip or no compression",
                           shortened(encoding == "base64" ? compression : encoding, 40)),
               places.of(holder.text)};
}

std::uint32_t tile_number_in(std::string_view text) {
  std::uint32_t number = 0;
  const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
  return read.ec == std::errc() && read.ptr == text.data() + text.size() ? number : kNoTileNumber;
}

}  // namespace

Result<std::vector<TileBlock>> blocks_of(const Literal& layer, const Literal& map, bool is_infinite,
                                         PlaceIndex& places) {
  const bool is_xml = layer.text.starts_with('<');
  const Literal* data = layer.find({"data"});
  const Literal& holder = is_xml && data != nullptr ? *data : layer;
  const Result<BlockEncoding> encoding = encoding_of(holder, places);
  if (!encoding) return encoding.error();
  std::vector<TileBlock> blocks;
  for (const Literal* chunk : tiled_children(holder, "chunks", {"chunk"})) {
    blocks.push_back({chunk, is_xml ? chunk : chunk->find({"data"}), *encoding});
  }
  if (blocks.empty() && !is_infinite) {
    blocks.push_back({&layer, data, *encoding});
  }
  for (TileBlock& block : blocks) {
    const auto side = [&](std::string_view key) {
      return whole_at(block.owner->find({key}) != nullptr ? *block.owner : map, key).value_or(0);
    };
    const Cell corner{whole_at(*block.owner, "y").value_or(0),
                      whole_at(*block.owner, "x").value_or(0)};
    block.range = CellRange::of_size(corner, side("height"), side("width"));
    if (block.data == nullptr || block.range.empty()) {
      return Error{"this layer lacks its tiles, or a width and height that a map can have",
                   places.of(block.owner->text)};
    }
  }
  return blocks;
}

Result<> decode_block(TileBlock& block, PlaceIndex& places) {
  const std::size_t count = static_cast<std::size_t>(block.range.height()) * block.range.width();
  const auto refusal = [&](const std::string& what) {
    return Error{fmt::format("this layer of {} by {} tiles {}", block.range.width(),
                             block.range.height(), what),
                 places.of(block.data->text)};
  };
  if (block.encoding == BlockEncoding::List) {
    block.cells = cells_of(*block.data);
    for (const std::string_view cell : block.cells) block.numbers.push_back(tile_number_in(cell));
  } else if (block.encoding == BlockEncoding::Elements) {
    for (const Literal* tile : tiled_children(*block.data, {}, {"tile"})) {
      const Literal* number = tile->find({"gid"});
      block.cells.push_back(tile->text);
      block.numbers.push_back(number != nullptr ? tile_number_in(number->value) : 0);
    }
  } else {
    std::optional<std::string> bytes = from_base64(block.data->string());
    if (!bytes) return refusal("is not in base64, as it says");
    if (block.encoding != BlockEncoding::Base64) bytes = inflated(*bytes, 4 * count);
    if (!bytes) return refusal("does not unzip to that many");
    for (std::size_t at = 0; at < bytes->size(); at += 4) {
      block.numbers.push_back(little_endian(std::string_view(*bytes).substr(at, 4)));
    }
  }
  if (block.numbers.size() == count) return {};
  return refusal("holds " + grouped(std::ssize(block.numbers)));
}

void write_block(const TileBlock& block, const std::map<Cell, std::uint32_t>& numbers, int height,
                 int width, std::uint32_t filler, TextEdits& edits) {
  const int old_width = block.range.width();
  if (!block.cells.empty()) {
    const auto spelled = [&](std::uint32_t number) {
      if (block.encoding == BlockEncoding::List) return std::to_string(number);
      return number == 0 ? std::string("<tile/>") : fmt::format("<tile gid=\"{}\"/>", number);
    };
    std::vector<TextEdits::Row> rows;
    for (auto row = block.cells.begin(); row != block.cells.end(); row += old_width) {
      rows.emplace_back(row, row + old_width);
    }
    std::map<Cell, std::string> cells;
    for (const auto& [cell, number] : numbers) cells[cell] = spelled(number);
    return edits.edit_grid(rows, cells, height, width, spelled(filler));
  }
  std::string bytes;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      const bool is_old = row < block.range.height() && column < old_width;
      std::uint32_t number = is_old ? block.numbers[row * old_width + column] : filler;
      if (const auto set = numbers.find({row, column}); set != numbers.end()) number = set->second;
      for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
    }
  }
  if (block.encoding != BlockEncoding::Base64) {
    bytes = deflated(bytes, block.encoding == BlockEncoding::Gzip);
  }
  edits.replace(trimmed(block.data->value), to_base64(bytes));
}

}  // namespace sokoscope
