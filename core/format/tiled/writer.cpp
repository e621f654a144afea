#include <fmt/core.h>

#include <algorithm>

#include "core/format/layers/tile_changes.h"
#include "core/format/tiled/elements.h"
#include "core/format/tiled/map.h"
#include "core/model/limits.h"

namespace sokoscope {
namespace {

std::uint32_t number_of_tile(const GameTile* tile) {
  return tile != nullptr ? whole_number_in(tile->spelling).value_or(0) : 0;
}

void set_number(const Literal& owner, std::string_view key, double number, TextEdits& edits) {
  const Literal* item = owner.find({key});
  if (item != nullptr && number_in(item->value) != number) {
    edits.replace(item->value, fmt::format("{}", number));
  }
}

std::vector<std::string_view> texts_of(const std::vector<const Literal*>& elements) {
  std::vector<std::string_view> texts;
  texts.reserve(elements.size());
  for (const Literal* element : elements) texts.push_back(element->text);
  return texts;
}

/// Whether `group`, or a layer in it, has an object that is in no layer of the level.
bool has_objects_off_the_board(const Literal& group, const TiledMap& map) {
  const auto layer = std::ranges::find(map.layers, &group, &TiledLayer::element);
  for (const Literal* object : tiled_children(group, "objects", {"object"})) {
    if (layer == map.layers.end() || !std::ranges::binary_search(layer->objects, object))
      return true;
  }
  return std::ranges::any_of(
      tiled_children(group, "layers", {"objectgroup", "group"}),
      [&](const Literal* inner) { return has_objects_off_the_board(*inner, map); });
}

class TiledWriter {
 public:
  TiledWriter(const Literal& root, const TiledMap& map, TextEdits& edits)
      : root_(root), map_(map), edits_(edits), separator_(root.text.starts_with('<') ? "" : ",") {
    next_id_ = root.number_at("nextobjectid").value_or(1);
    for (const TiledLayer& layer : map.layers) {
      for (const Literal* object : layer.objects) {
        next_id_ = std::max(next_id_, object->number_at("id").value_or(0) + 1);
      }
    }
  }

  Result<> write(const BoardChanges& changes, bool is_infinite) {
    const auto side = [&](std::string_view key, int last) {
      const double size = std::clamp<double>(root_.number_at(key).value_or(0), 0, kMaxSide);
      return std::max(static_cast<int>(size), last + 1);
    };
    const int height = side("height", changes.board.bottom);
    const int width = side("width", changes.board.right);
    if (!is_infinite) set_size(root_, height, width);
    for (std::size_t index = 0; index < map_.layers.size(); ++index) {
      const TiledLayer& layer = map_.layers[index];
      const LayerChanges& of_layer = changes.layers[index];
      if (!map_.level.layers[index].is_grid) {
        if (Result<> done = write_objects(index, of_layer.changes); !done) return done;
      } else if (is_infinite) {
        write_chunks(layer, of_layer.changes);
      } else {
        write_whole_layer(layer, of_layer, height, width);
      }
    }
    if (has_new_object_) set_number(root_, "nextobjectid", next_id_, edits_);
    return {};
  }

 private:
  void set_size(const Literal& owner, int height, int width) {
    set_number(owner, "height", height, edits_);
    set_number(owner, "width", width, edits_);
  }

  void write_whole_layer(const TiledLayer& layer, const LayerChanges& changes, int height,
                         int width) {
    const TileBlock& block = layer.blocks[0];
    height = std::max(height, block.range.height());
    width = std::max(width, block.range.width());
    std::map<Cell, std::uint32_t> numbers;
    for (const TileChange& change : changes.changes) {
      const Cell cell{change.cell.row - layer.shift.row - block.range.top,
                      change.cell.column - layer.shift.column - block.range.left};
      if (CellRange::of_size({}, height, width).contains(cell)) {
        numbers[cell] = number_of_tile(change.tile);
      }
    }
    if (numbers.empty() && height == block.range.height() && width == block.range.width()) return;
    write_block(block, numbers, height, width, number_of_tile(changes.filler), edits_);
    set_size(*layer.element, height, width);
  }

  /// A cell that no chunk holds gets a new one, in line with the first.
  void write_chunks(const TiledLayer& layer, const std::vector<TileChange>& changes) {
    if (changes.empty()) return;
    const TileBlock& model = layer.blocks[0];
    const int height = model.range.height();
    const int width = model.range.width();
    const auto within = [](int offset, int size) { return (offset % size + size) % size; };
    std::map<Cell, std::map<Cell, std::uint32_t>> by_corner;
    for (const TileChange& change : changes) {
      const Cell cell{change.cell.row - layer.shift.row, change.cell.column - layer.shift.column};
      const Cell inner{within(cell.row - model.range.top, height),
                       within(cell.column - model.range.left, width)};
      by_corner[{cell.row - inner.row, cell.column - inner.column}][inner] =
          number_of_tile(change.tile);
    }
    std::vector<const Literal*> chunks;
    CellRange covered;
    for (const TileBlock& block : layer.blocks) {
      chunks.push_back(block.owner);
      covered.include(block.range);
      if (block.range.height() != height || block.range.width() != width) continue;
      const auto numbers = by_corner.extract(block.range.corner());
      if (numbers) write_block(block, numbers.mapped(), height, width, 0, edits_);
    }
    std::vector<std::string> added;
    for (auto& [corner, numbers] : by_corner) {
      for (int at = 0; at < height * width; ++at) numbers.try_emplace({at / width, at % width}, 0);
      TextEdits copy = edits_.fresh();
      write_block(model, numbers, height, width, 0, copy);
      set_number(*model.owner, "x", corner.column, copy);
      set_number(*model.owner, "y", corner.row, copy);
      added.push_back(copy.result(model.owner->text));
      covered.include(CellRange::of_size(corner, height, width));
    }
    if (added.empty()) return;
    edits_.edit_list(texts_of(chunks), {}, added, separator_);
    if (layer.element->find({"startx"}) == nullptr) return;
    set_number(*layer.element, "startx", covered.left, edits_);
    set_number(*layer.element, "starty", covered.top, edits_);
    set_size(*layer.element, covered.height(), covered.width());
  }

  void move_object(const Literal& object, Cell from, Cell to, TextEdits& edits) const {
    const double x = object.number_at("x").value_or(0);
    const double y = object.number_at("y").value_or(0);
    set_number(object, "x", x + (to.column - from.column) * map_.cell_width, edits);
    set_number(object, "y", y + (to.row - from.row) * map_.cell_height, edits);
  }

  Result<> write_objects(std::size_t index, const std::vector<TileChange>& changes) {
    if (changes.empty()) return {};
    const TiledLayer& layer = map_.layers[index];
    const std::vector<const Literal*> all = tiled_children(*layer.element, "objects", {"object"});
    std::set<int> removed;
    std::vector<std::string> added;
    for (const TileChange& change : changes) {
      const Literal& object = *layer.objects[change.placement];
      const Cell from = map_.level.layers[index].placements[change.placement].cell;
      const auto same = std::equal_range(layer.objects.begin(), layer.objects.end(), &object);
      if (same.second - same.first > 1) {
        return export_only("the edit changes a part of an object that covers several cells");
      }
      if (change.kind == TileChange::Kind::Move) {
        move_object(object, from, change.cell, edits_);
      } else if (change.kind == TileChange::Kind::Remove) {
        removed.insert(static_cast<int>(std::ranges::lower_bound(all, &object) - all.begin()));
      } else {
        TextEdits copy = edits_.fresh();
        move_object(object, from, change.cell, copy);
        set_number(object, "id", next_id_++, copy);
        added.push_back(copy.result(object.text));
        has_new_object_ = true;
      }
    }
    edits_.edit_list(texts_of(all), removed, added, separator_);
    return {};
  }

  const Literal& root_;
  const TiledMap& map_;
  TextEdits& edits_;
  std::string_view separator_;
  double next_id_ = 1;
  bool has_new_object_ = false;
};

}  // namespace

Result<> edit_tiled_map(const Literal& root, const TiledMap& map, const Grid& board,
                        const ReadOptions& options, TextEdits& edits) {
  const bool is_infinite = map.is_infinite;
  const Cell least = is_infinite ? Cell{-kFarthest, -kFarthest} : Cell{};
  const Result<BoardChanges> changes = changes_for(map.level, board, least, options);
  if (!changes) return changes.error();
  if (!is_infinite && std::max(changes->board.bottom, changes->board.right) >= kMaxSide) {
    return export_only("the map would be larger than the size limit");
  }
  if (changes->moves_cells && has_objects_off_the_board(root, map)) {
    return export_only("its cells would move, and the map's other objects would not");
  }
  return TiledWriter(root, map, edits).write(*changes, is_infinite);
}

}  // namespace sokoscope
