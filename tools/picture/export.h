#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/model/frames.h"
#include "core/model/level.h"
#include "tools/picture/palette.h"

namespace sokoscope {

// Each function returns the bytes of a file. None needs a display, and all may run on any thread.

struct PictureStyle {
  int tile = 48;  ///< in pixels; made smaller where the picture would be huge
  Palette palette = kDarkPalette;
  const Image* sheet = nullptr;  ///< from decode_tile_sheet
};

/// Asked often with the share of the work that is done, from 0 to 1; false ends it with an error.
using PictureProgress = std::function<bool(double done)>;

/// Fails for an empty grid.
Result<std::string> board_png(const Grid& grid, const PictureStyle& style = {},
                              Direction facing = Direction::Down);

/// The way that the player last moved, up to `frame`.
Direction facing_at(const Frames& frames, int frame);

/// How far the piece that goes farthest moves; 0 unless all go straight in the step's direction.
int cells_travelled(const Transition& step);

inline constexpr int kMostSheetLevels = 1'000;

/// Levels side by side, each with its title and number, counted from `first_number`. Fails for no
/// levels, and for more than kMostSheetLevels.
Result<std::string> contact_sheet_png(std::span<const Level> levels, std::string_view heading,
                                      const PictureStyle& style = {}, int first_number = 1,
                                      const PictureProgress& progress = {});

inline constexpr int kMostGifFrames = 20'000;

struct GifOptions {
  int first_frame = 0;
  std::optional<int> last_frame;  ///< the end by default
  double frames_per_second = 8;   ///< see `gif_frame_rate`
};

/// The nearest to `wanted` frames a second that a GIF can show: 50 at most.
double gif_frame_rate(double wanted);

/// A loop that rests on its first and last frame. Fails for frames that do not exist, and for more
/// than kMostGifFrames.
Result<std::string> replay_gif(const Frames& frames, const PictureStyle& style = {},
                               const GifOptions& options = {},
                               const PictureProgress& progress = {});

}  // namespace sokoscope
