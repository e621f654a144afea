#include <fmt/core.h>
#include <gif_lib.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "core/text/display.h"
#include "tools/picture/export.h"
#include "tools/picture/tile_map.h"

namespace sokoscope {
namespace {

/// Adds the sprites that may come up while `grid` is played.
void add_sprites(const Grid& grid, std::set<Sprite>& sprites) {
  const TileMap tile_map(grid);
  const auto add = [&](Flags cell, Flags kind, std::initializer_list<Tile> tiles) {
    if (!(cell & kind)) return;
    for (const Tile tile : tiles) sprites.insert(tile_map.sprite_of(tile, cell, kind));
  };
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Flags cell = grid.cells()[index];
    if (!(cell & kBeyondClassic)) continue;
    for (const Sprite sprite : tile_map.below(grid.cell_at(index))) sprites.insert(sprite);
    add(cell, kBox, {Tile::Box, Tile::BoxOnGoal});
    add(cell, kPlate, {Tile::Plate, Tile::PlatePressed});
    add(cell, kDoor, {Tile::Door});
  }
}

std::set<Sprite> classic_sprites() {
  std::set<Sprite> sprites;
  for (int index = 0; index <= static_cast<int>(Tile::Unknown); ++index) {
    const auto tile = static_cast<Tile>(index);
    if (tile < Tile::Ice || tile > Tile::Door) sprites.insert({tile});
  }
  return sprites;
}

/// `grid` with the pieces of `step` moved by `cells`, or as far as they go.
Grid part_way(Grid grid, const Transition& step, int cells) {
  std::vector<Shift> shifts = step.boxes();
  shifts.push_back(*step.player);
  for (const Shift shift : shifts) {
    Cell at = shift.from;
    for (int left = cells; left > 0 && at != shift.to; --left) at = neighbour(at, *step.direction);
    const Flags piece = grid[shift.from] & (kWholeBox | kPlayer);
    grid[shift.from] &= ~piece;
    grid[at] |= piece;
  }
  return grid;
}

int distance_between(Colour one, Colour other) {
  const auto squared = [](int value) { return value * value; };
  return squared(one.red - other.red) + squared(one.green - other.green) +
         squared(one.blue - other.blue);
}

constexpr int kTransparent = 255;

/// Cells as indices into a table of at most 255 colours, which leaves one for kTransparent.
class IndexedTiles {
 public:
  IndexedTiles(int size, const PictureStyle& style, const std::set<Sprite>& sprites)
      : tiles_(size, style.palette, style.sheet), backdrop_(style.palette.backdrop) {
    std::map<std::uint32_t, int> counts;
    for (const Sprite sprite : sprites) {
      SpriteStack stack;
      stack.add({Tile::Floor});
      stack.add(sprite);
      const Image image = image_of(stack);
      for (const Colour c : image.pixels()) ++counts[c.red << 16 | c.green << 8 | c.blue];
    }
    std::vector<std::pair<int, std::uint32_t>> commonest;
    commonest.reserve(counts.size());
    for (const auto& [colour, count] : counts) commonest.emplace_back(count, colour);
    std::ranges::sort(commonest, std::greater());
    // Colours close to a commoner one are left out, with ever more slack until the rest fit.
    constexpr std::size_t kMostColours = 255;
    for (int slack = 0; colours_.empty() || colours_.size() > kMostColours; slack = 2 * slack + 4) {
      colours_ = {backdrop_};
      for (std::size_t i = 0; i < commonest.size() && colours_.size() <= kMostColours; ++i) {
        const Colour colour = Colour::rgb(commonest[i].second);
        if (distance_between(colour, colours_[nearest(colour)]) > slack) colours_.push_back(colour);
      }
    }
  }

  /// The first is the backdrop.
  const std::vector<Colour>& colours() const { return colours_; }

  const std::vector<std::uint8_t>& pixels_of(const SpriteStack& stack) {
    std::vector<std::uint8_t>& pixels = made_[stack];
    if (pixels.empty()) {
      const Image image = image_of(stack);
      for (const Colour colour : image.pixels()) pixels.push_back(nearest(colour));
    }
    return pixels;
  }

 private:
  Image image_of(const SpriteStack& stack) const {
    Image image(tiles_.size(), tiles_.size(), backdrop_);
    for (const Sprite sprite : stack) image.draw(tiles_[sprite], 0, 0);
    return image;
  }

  int nearest(Colour colour) const {
    const auto distance = [&](Colour other) { return distance_between(colour, other); };
    return std::ranges::min_element(colours_, {}, distance) - colours_.begin();
  }

  TileSet tiles_;
  Colour backdrop_;
  std::vector<Colour> colours_;
  std::map<SpriteStack, std::vector<std::uint8_t>> made_;
};

/// A rectangle of indices that is laid over what was shown before.
struct GifPatch {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
};

/// A picture in which only the cells that change are drawn again.
class GifCanvas {
 public:
  GifCanvas(int rows, int columns, int tile)
      : rows_(rows), columns_(columns), tile_(tile), shown_(rows * columns) {}

  int width() const { return (columns_ + 1) * tile_; }
  int height() const { return (rows_ + 1) * tile_; }

  /// The first patch is the whole picture; the others span the cells that have changed. The
  /// pieces of `grid` are drawn on `ground`, which differs from it only in the middle of a move.
  GifPatch draw(const Grid& grid, const Grid& ground, Direction facing, IndexedTiles& tiles) {
    const std::vector<Cell> changed = update(grid, ground, facing);
    GifPatch patch{0, 0, width(), height()};
    if (!is_blank_) patch = changed.empty() ? GifPatch{0, 0, 1, 1} : patch_around(changed);
    patch.pixels.assign(static_cast<std::size_t>(patch.width) * patch.height,
                        std::exchange(is_blank_, false) ? 0 : kTransparent);
    for (const Cell cell : changed) {
      const std::uint8_t* source =
          tiles.pixels_of(shown_[cell.row * columns_ + cell.column]).data();
      const int corner =
          (edge_of(cell.row) - patch.top) * patch.width + edge_of(cell.column) - patch.left;
      for (int y = 0; y < tile_; ++y) {
        std::copy_n(source + y * tile_, tile_, patch.pixels.data() + corner + y * patch.width);
      }
    }
    return patch;
  }

 private:
  int edge_of(int row_or_column) const { return row_or_column * tile_ + tile_ / 2; }

  /// Returns the cells that have changed, row by row.
  std::vector<Cell> update(const Grid& grid, const Grid& ground, Direction facing) {
    const TileMap tile_map(ground);
    std::vector<Cell> changed;
    for (int index = 0; index < rows_ * columns_; ++index) {
      const Cell cell{index / columns_, index % columns_};
      SpriteStack stack;
      if (grid.contains(cell) && grid[cell] == ground[cell]) {
        stack = tile_map.all(cell, facing);
      } else if (grid.contains(cell)) {
        stack = tile_map.below(cell);
        if (grid[cell] & kPlayer) stack.add({player_tile(facing)});
        if (grid[cell] & kBox) stack.add(tile_map.sprite_of(Tile::Box, grid[cell], kBox));
      }
      if (std::exchange(shown_[index], stack) != stack) changed.push_back(cell);
    }
    return changed;
  }

  GifPatch patch_around(const std::vector<Cell>& cells) const {
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    return {edge_of(left.column), edge_of(cells.front().row),
            (right.column - left.column + 1) * tile_,
            (cells.back().row - cells.front().row + 1) * tile_};
  }

  int rows_;
  int columns_;
  int tile_;
  std::vector<SpriteStack> shown_;
  bool is_blank_ = true;
};

/// Every pixel of every frame may have to be encoded, so a long replay gets smaller tiles.
int gif_tile(int wanted, int rows, int columns, int frame_count) {
  constexpr int kLongestSide = 1'600;
  constexpr double kMostPixelsInAll = 2e9;
  const double cells = (rows + 1.0) * (columns + 1.0) * frame_count;
  return std::max(1, std::min({wanted, kLongestSide / (std::max(rows, columns) + 1),
                               static_cast<int>(std::sqrt(kMostPixelsInAll / cells))}));
}

/// A GIF that loops for ever, in memory. After a failure it does nothing.
class GifWriter {
 public:
  GifWriter(int width, int height, const std::vector<Colour>& colours)
      : file_(EGifOpen(&bytes_, append, nullptr), close) {
    std::array<GifColorType, kTransparent + 1> table{};
    std::ranges::transform(colours, table.begin(), [](Colour c) {
      return GifColorType{c.red, c.green, c.blue};
    });
    const ColorMapObject map{table.size(), 8, false, table.data()};
    constexpr std::string_view kLooping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
    if (file_) EGifSetGifVersion(file_.get(), true);
    is_sound_ =
        file_ && EGifPutScreenDesc(file_.get(), width, height, 8, 0, &map) &&
        EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE) &&
        EGifPutExtensionBlock(file_.get(), kLooping.size(), kLooping.data()) &&
        EGifPutExtensionBlock(file_.get(), kForEver.size(), kForEver.data()) &&
        EGifPutExtensionTrailer(file_.get()) &&
        EGifPutComment(file_.get(), "Made with Sokoscope");  // so a later run may replace it
  }

  /// `delay` is in hundredths of a second.
  void add(GifPatch patch, int delay) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, kTransparent};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    is_sound_ = is_sound_ &&
                EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()) &&
                EGifPutImageDesc(file_.get(), patch.left, patch.top, patch.width, patch.height,
                                 false, nullptr) &&
                EGifPutLine(file_.get(), patch.pixels.data(), patch.width * patch.height);
  }

  Result<std::string> finish() {
    if (!is_sound_ || !close(file_.release())) return Error{"the GIF could not be encoded"};
    return std::move(bytes_);
  }

 private:
  static int append(GifFileType* file, const GifByteType* data, int size) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(data), size);
    return size;
  }

  static bool close(GifFileType* file) { return EGifCloseFile(file, nullptr) == GIF_OK; }

  std::string bytes_;
  std::unique_ptr<GifFileType, bool (*)(GifFileType*)> file_;
  bool is_sound_ = false;
};

/// In hundredths of a second. Viewers take a delay below 2 for 10.
int delay_of(double frames_per_second) {
  return std::max(
      2, static_cast<int>(std::lround(100 / (frames_per_second > 0.1 ? frames_per_second : 0.1))));
}

}  // namespace

double gif_frame_rate(double wanted) { return 100.0 / delay_of(wanted); }

Result<std::string> replay_gif(const Frames& frames, const PictureStyle& style,
                               const GifOptions& options, const PictureProgress& progress) {
  const int first = options.first_frame;
  const int last = options.last_frame.value_or(frames.last_frame());
  if (first < 0 || last < first || last > frames.last_frame()) {
    return Error{fmt::format("there are no frames {} to {}: they run from 0 to {}", first, last,
                             frames.last_frame())};
  }
  const int count = last - first + 1;
  if (count > kMostGifFrames) {
    return Error{fmt::format("{} are over the limit of {} in a GIF", counted(count, "frame"),
                             grouped(kMostGifFrames)),
                 {},
                 {},
                 ErrorKind::OverLimit};
  }
  int rows = 0;
  int columns = 0;
  std::set<Sprite> sprites = classic_sprites();
  for (int frame = first; frame <= last; ++frame) {
    if (frame > first && frames.transition_at(frame).direction) continue;  // the size stays
    const Grid grid = frames.grid_at(frame);
    rows = std::max(rows, grid.height());
    columns = std::max(columns, grid.width());
    add_sprites(grid, sprites);
  }
  if (rows == 0 || columns == 0) return Error{"the level has no board to draw"};
  const int tile = gif_tile(style.tile, rows, columns, count);
  IndexedTiles tiles(tile, style, sprites);
  GifCanvas canvas(rows, columns, tile);
  GifWriter gif(canvas.width(), canvas.height(), tiles.colours());

  constexpr int kRest = 120;  // hundredths of a second

  const int delay = delay_of(options.frames_per_second);
  Direction facing = facing_at(frames, first);
  for (int frame = first; frame <= last; ++frame) {
    if (progress && !progress(static_cast<double>(frame - first) / count))
      return Error{"cancelled"};
    if (frame > first) {
      const Transition step = frames.transition_at(frame);
      facing = step.direction.value_or(facing);
      // A slide is shown on its way, and a box over the hole that it is about to fill.
      constexpr int kMostFramesInMove = 8;
      const int length = cells_travelled(step) + (step.fills ? 1 : 0);
      const int parts = std::min(length, kMostFramesInMove);
      const Grid before = parts > 1 ? frames.grid_at(frame - 1) : Grid();
      for (int part = 1; part < parts; ++part) {
        gif.add(canvas.draw(part_way(before, step, part * length / parts), before, facing, tiles),
                std::max(2, step.fills && part + 1 == parts ? delay : delay / 2));
      }
    }
    const bool rests = frame == first || frame == last;
    const Grid grid = frames.grid_at(frame);
    gif.add(canvas.draw(grid, grid, facing, tiles), rests ? std::max(delay, kRest) : delay);
  }
  return gif.finish();
}

}  // namespace sokoscope
