#include <cgif.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "core/text/display.h"
#include "tools/picture/export.h"
#include "tools/picture/tile_map.h"

namespace sokoscope {
namespace {

/// The tiles that show one cell, from the bottom up.
using Stack = std::array<std::optional<Tile>, 3>;

int distance_between(Colour one, Colour other) {
  const auto squared = [](int value) { return value * value; };
  return squared(one.red - other.red) + squared(one.green - other.green) +
         squared(one.blue - other.blue);
}

/// Cells as indices into a table of at most 255 colours, which leaves one for transparency.
class IndexedTiles {
 public:
  IndexedTiles(int size, const PictureStyle& style)
      : tiles_(size, style.palette, style.sheet), backdrop_(style.palette.backdrop) {
    std::map<std::uint32_t, int> counts;
    for (int tile = 0; tile < kTileCount; ++tile) {
      const Image image = image_of({Tile::Floor, std::nullopt, static_cast<Tile>(tile)});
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

  /// Red, green and blue of each colour; the first is the backdrop.
  std::vector<std::uint8_t> table() const {
    std::vector<std::uint8_t> bytes;
    for (const Colour c : colours_) bytes.insert(bytes.end(), {c.red, c.green, c.blue});
    return bytes;
  }

  const std::vector<std::uint8_t>& pixels_of(const Stack& stack) {
    std::vector<std::uint8_t>& pixels = made_[stack];
    if (pixels.empty()) {
      const Image image = image_of(stack);
      for (const Colour colour : image.pixels()) pixels.push_back(nearest(colour));
    }
    return pixels;
  }

 private:
  Image image_of(const Stack& stack) const {
    Image image(tiles_.size(), tiles_.size(), backdrop_);
    for (const std::optional<Tile> tile : stack) {
      if (tile) image.draw(tiles_[*tile], 0, 0);
    }
    return image;
  }

  int nearest(Colour colour) const {
    const auto distance = [&](Colour other) { return distance_between(colour, other); };
    return std::ranges::min_element(colours_, {}, distance) - colours_.begin();
  }

  TileSet tiles_;
  Colour backdrop_;
  std::vector<Colour> colours_;
  std::map<Stack, std::vector<std::uint8_t>> made_;
};

/// A picture of indices in which only the cells that change are drawn again.
class GifCanvas {
 public:
  GifCanvas(int rows, int columns, int tile)
      : rows_(rows),
        columns_(columns),
        tile_(tile),
        shown_(rows * columns),
        pixels_(width() * height()) {}

  int width() const { return (columns_ + 1) * tile_; }
  int height() const { return (rows_ + 1) * tile_; }

  std::uint8_t* draw(const Grid& grid, Direction facing, IndexedTiles& tiles) {
    const TileMap tile_map(grid);
    for (int index = 0; index < rows_ * columns_; ++index) {
      const Cell cell{index / columns_, index % columns_};
      Stack stack;
      if (grid.contains(cell)) {
        stack = {tile_map.ground(cell), tile_map.marking(cell), tile_map.piece(cell, facing)};
      }
      if (stack == shown_[index]) continue;
      shown_[index] = stack;
      const std::uint8_t* source = tiles.pixels_of(stack).data();
      const int corner = (cell.row * tile_ + tile_ / 2) * width() + cell.column * tile_ + tile_ / 2;
      for (int y = 0; y < tile_; ++y) {
        std::copy_n(source + y * tile_, tile_, pixels_.data() + corner + y * width());
      }
    }
    return pixels_.data();
  }

 private:
  int rows_;
  int columns_;
  int tile_;
  std::vector<Stack> shown_;
  std::vector<std::uint8_t> pixels_;
};

/// The encoder passes over every pixel of every frame, so a long replay gets smaller tiles.
int gif_tile(int wanted, int rows, int columns, int frame_count) {
  constexpr int kLongestSide = 1'600;
  constexpr double kMostPixelsInAll = 2e9;
  const double cells = (rows + 1.0) * (columns + 1.0) * frame_count;
  return std::max(1, std::min({wanted, kLongestSide / (std::max(rows, columns) + 1),
                               static_cast<int>(std::sqrt(kMostPixelsInAll / cells))}));
}

int append_gif_bytes(void* target, const std::uint8_t* data, std::size_t size) {
  static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(data), size);
  return 0;
}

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
  for (int frame = first; frame <= last; ++frame) {
    if (frame > first && frames.transition_at(frame).direction) continue;  // the size stays
    const Grid grid = frames.grid_at(frame);
    rows = std::max(rows, grid.height());
    columns = std::max(columns, grid.width());
  }
  if (rows == 0 || columns == 0) return Error{"the level has no board to draw"};
  const int tile = gif_tile(style.tile, rows, columns, count);
  IndexedTiles tiles(tile, style);
  GifCanvas canvas(rows, columns, tile);
  std::vector<std::uint8_t> table = tiles.table();
  std::string bytes;
  CGIF_Config config{.pGlobalPalette = table.data(),
                     .attrFlags = CGIF_ATTR_IS_ANIMATED,
                     .width = static_cast<std::uint16_t>(canvas.width()),
                     .height = static_cast<std::uint16_t>(canvas.height()),
                     .numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3),
                     .pWriteFn = append_gif_bytes,
                     .pContext = &bytes};
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
  const Error failure{"the GIF could not be encoded"};
  if (!gif) return failure;

  constexpr int kRest = 120;  // hundredths of a second

  const int delay = delay_of(options.frames_per_second);
  Direction facing = facing_at(frames, first);
  for (int frame = first; frame <= last; ++frame) {
    if (progress && !progress(static_cast<double>(frame - first) / count))
      return Error{"cancelled"};
    if (frame > first) facing = frames.transition_at(frame).direction.value_or(facing);
    const bool rests = frame == first || frame == last;
    CGIF_FrameConfig picture{
        .pImageData = canvas.draw(frames.grid_at(frame), facing, tiles),
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = static_cast<std::uint16_t>(rests ? std::max(delay, kRest) : delay)};
    if (cgif_addframe(gif.get(), &picture) != CGIF_OK) return failure;
  }
  if (cgif_close(gif.release()) != CGIF_OK) return failure;
  return bytes;
}

}  // namespace sokoscope
