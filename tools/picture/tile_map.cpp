#include "tools/picture/tile_map.h"

#include <algorithm>

#include "core/model/own_symbol.h"
#include "core/model/region.h"
#include "core/model/rules.h"

namespace sokoscope {
namespace {

constexpr Flags kPieces = kBox | kPlayer;

}  // namespace

TileMap::TileMap(const Grid& grid)
    : grid_(&grid), is_outside_(grid.cells().size()), letters_(letters_of_labels(grid)) {
  for (const Flags cell : grid.cells()) {
    if ((cell & kPlate) && (cell & kPieces)) is_pressed_.set(label_of(cell, kPlate));
  }
  if (grid.rules.edge == EdgeRule::Wall) return;
  is_outside_ = flooded(grid, edge_of(grid));
  // Through an open border the player can walk there, so it is floor after all.
  const std::vector<bool> is_walkable = walkable_cells(grid);
  for (std::size_t index = 0; index < is_outside_.size(); ++index) {
    if (is_walkable[index]) is_outside_[index] = false;
  }
}

std::optional<Tile> TileMap::ground(Cell cell) const {
  if (has_wall(cell)) {
    const bool open_top = !has_wall(neighbour(cell, Direction::Up));
    if (has_wall(neighbour(cell, Direction::Down))) return open_top ? Tile::WallTop : Tile::Wall;
    return open_top ? Tile::WallAlone : Tile::WallBottom;
  }
  if (is_outside_[grid_->index_of(cell)]) return std::nullopt;
  return (cell.row + cell.column) % 2 == 0 ? Tile::Floor : Tile::FloorAlternate;
}

bool TileMap::is_shut(Cell cell) const {
  const Flags flags = (*grid_)[cell];
  return (flags & kDoor) && !(flags & kPieces) && !is_pressed_[label_of(flags, kDoor)];
}

Sprite TileMap::sprite_of(Tile tile, Flags flags, Flags kind) const {
  return {tile, label_of(flags, kind), letters_[label_of(flags, kind)]};
}

Label top_label(Flags cell) {
  return label_of(cell, cell & kBox ? kBox : cell & kGoal ? kGoal : kDoor);
}

std::string TileMap::text(Cell cell) const {
  const Flags flags = (*grid_)[cell];
  const auto symbol = [&](Flags kinds) {
    return symbol_of(kinds) == symbol_of(kDoor) && !is_shut(cell) ? '/' : symbol_of(kinds);
  };
  const bool is_misplaced = (flags & kBox) && (flags & kGoal) && !is_placed(flags);
  const char below = flags & (kPieces | kGoal) ? symbol(flags & kBeyondClassic) : ' ';
  const char letter = letters_[top_label(flags)];
  return {is_misplaced ? '!' : symbol(flags), letter != 0 ? letter : below};
}

SpriteStack TileMap::below(Cell cell) const {
  const Flags flags = (*grid_)[cell];
  SpriteStack stack;
  if (const std::optional<Tile> tile = ground(cell)) stack.add({*tile});
  if (flags & kIce) stack.add({Tile::Ice});
  if (flags & kHazard) stack.add({Tile::Hazard});
  if (flags & kHole) stack.add({Tile::Hole});
  if (flags & kExit) stack.add({Tile::Exit});
  if (flags & kPlate) {
    stack.add(sprite_of(flags & kPieces ? Tile::PlatePressed : Tile::Plate, flags, kPlate));
  }
  if (flags & kDoor) stack.add(sprite_of(Tile::Doorway, flags, kDoor));
  if (is_shut(cell)) stack.add(sprite_of(Tile::Door, flags, kDoor));
  if (flags & kGoal) {
    stack.add(sprite_of(flags & kPlayer ? Tile::GoalUnderPlayer : Tile::Goal, flags, kGoal));
  }
  if (grid_->rules.edge != EdgeRule::Wall || (flags & kWall)) return stack;
  for (const Direction side : kDirections) {
    if (grid_->contains(neighbour(cell, side))) continue;
    stack.add({static_cast<Tile>(static_cast<int>(Tile::EdgeUp) + static_cast<int>(side))});
  }
  return stack;
}

std::optional<Sprite> TileMap::piece(Cell cell, Direction facing) const {
  const Flags flags = (*grid_)[cell];
  if (is_own_symbol(flags)) return Sprite{.tile = Tile::Unknown, .own_symbol = flags};
  if (flags & kUnknown) return Sprite{Tile::Unknown};
  if (flags & kPlayer) return Sprite{player_tile(facing)};
  if (flags & kBox) return sprite_of(is_placed(flags) ? Tile::BoxOnGoal : Tile::Box, flags, kBox);
  return std::nullopt;
}

SpriteStack TileMap::all(Cell cell, Direction facing) const {
  SpriteStack stack = below(cell);
  const std::optional<Sprite> top = piece(cell, facing);
  if (!top) return stack;
  stack.add(*top);
  const Flags flags = (*grid_)[cell];
  const bool hides_goal = flags & kBox ? !is_placed(flags) : label_of(flags, kGoal) != 0;
  if ((flags & kGoal) && hides_goal) stack.add(sprite_of(Tile::GoalBadge, flags, kGoal));
  if (flags & kPlate) stack.add(sprite_of(Tile::PlateBadge, flags, kPlate));
  return stack;
}

Image draw_board(const Grid& grid, const TileSet& tiles, Direction facing) {
  const TileMap tile_map(grid);
  const int size = tiles.size();
  Image image(grid.width() * size, grid.height() * size);
  for (int row = 0; row < grid.height(); ++row) {
    for (int column = 0; column < grid.width(); ++column) {
      for (const Sprite sprite : tile_map.all({row, column}, facing)) {
        image.draw(tiles[sprite], column * size, row * size);
      }
    }
  }
  return image;
}

Image draw_thumbnail(const Grid& grid, int width, int height, int largest_tile,
                     const Palette& palette) {
  if (grid.empty()) return {1, 1};
  const float fit = std::min(static_cast<float>(width) / grid.width(),
                             static_cast<float>(height) / grid.height());
  const int tile = std::clamp(static_cast<int>(fit), 1, std::max(1, largest_tile));
  Image image = draw_board(grid, TileSet(tile, palette));
  if (fit >= 1) return image;
  return resized(image, std::max(1, static_cast<int>(grid.width() * fit)),
                 std::max(1, static_cast<int>(grid.height() * fit)));
}

}  // namespace sokoscope
