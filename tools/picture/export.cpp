#include "tools/picture/export.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/text/display.h"
#include "tools/picture/lettering.h"
#include "tools/picture/tile_map.h"

namespace sokoscope {
namespace {

constexpr int kLongestPictureSide = 4'096;

/// Where the levels of a contact sheet go.
struct SheetLayout {
  SheetLayout(int count, int tile) {
    constexpr double kShape = 1.3;
    columns = std::min(count, static_cast<int>(std::ceil(std::sqrt(count * kShape))));
    rows = (count + columns - 1) / columns;
    side = std::max(96, std::min(5 * tile, kLongestPictureSide / columns));
    text = std::clamp(side / 16, 11, 24);
    gap = text * 3 / 2;
  }

  int top() const { return 2 * gap + 2 * text; }
  int left_of(int column) const { return gap + column * (side + gap); }
  int top_of(int row) const { return top() + row * (side + 2 * text + gap); }

  int columns;
  int rows;
  int side;  ///< of the square that a board fits in
  int text;
  int gap;
};

}  // namespace

Result<std::string> board_png(const Grid& grid, const PictureStyle& style, Direction facing) {
  if (grid.empty()) return Error{"the level has no board to draw"};
  const int fit = kLongestPictureSide / (std::max(grid.height(), grid.width()) + 1);
  const int tile = std::max(1, std::min(style.tile, fit));
  Image image((grid.width() + 1) * tile, (grid.height() + 1) * tile, style.palette.backdrop);
  image.draw(draw_board(grid, TileSet(tile, style.palette, style.sheet), facing), tile / 2,
             tile / 2);
  return encode_png(image);
}

Direction facing_at(const Frames& frames, int frame) {
  for (; frame > 0; --frame) {
    if (const auto direction = frames.transition_at(frame).direction) return *direction;
  }
  return Direction::Down;
}

int cells_travelled(const Transition& step) {
  if (!step.direction || !step.player) return 0;
  const Cell unit = neighbour({}, *step.direction);
  int farthest = 0;
  for (const Shift shift : {*step.player, step.box.value_or(*step.player)}) {
    const Cell way{shift.to.row - shift.from.row, shift.to.column - shift.from.column};
    const int cells = std::abs(way.row) + std::abs(way.column);
    if (way != Cell{unit.row * cells, unit.column * cells}) return 0;
    farthest = std::max(farthest, cells);
  }
  return farthest;
}

Result<std::string> contact_sheet_png(std::span<const Level> levels, std::string_view heading,
                                      const PictureStyle& style, int first_number,
                                      const PictureProgress& progress) {
  if (levels.empty()) return Error{"there is no level to draw"};
  if (levels.size() > kMostSheetLevels) {
    return Error{fmt::format("{} are over the limit of {} on one sheet",
                             counted(levels.size(), "level"), grouped(kMostSheetLevels)),
                 {},
                 {},
                 ErrorKind::OverLimit};
  }
  const int count = static_cast<int>(levels.size());
  const SheetLayout layout(count, style.tile);
  Image sheet(layout.left_of(layout.columns), layout.top_of(layout.rows), style.palette.backdrop);
  const bool is_dark = style.palette.backdrop.green < 128;
  const Colour ink = Colour::rgb(is_dark ? 0xe4e8ef : 0x1d232d);
  Lettering lettering;
  sheet.draw(lettering.line(heading, layout.text * 3 / 2, sheet.width() - 2 * layout.gap, ink),
             layout.gap, layout.gap);
  std::map<int, TileSet> tiles_by_size;
  for (int index = 0; index < count; ++index) {
    if (progress && !progress(static_cast<double>(index) / count)) return Error{"cancelled"};
    const Level& level = levels[index];
    const int longest = std::max({level.grid.height(), level.grid.width(), 1});
    const int tile = std::max(1, std::min(layout.side / longest, style.tile / 2));
    const TileSet& tiles =
        tiles_by_size.try_emplace(tile, tile, style.palette, style.sheet).first->second;
    Image board = draw_board(level.grid, tiles);
    if (longest > layout.side) {
      board = resized(board, std::max(1, board.width() * layout.side / longest),
                      std::max(1, board.height() * layout.side / longest));
    }
    const int left = layout.left_of(index % layout.columns);
    const int top = layout.top_of(index / layout.columns);
    sheet.draw(board, left + (layout.side - board.width()) / 2,
               top + (layout.side - board.height()) / 2);
    const std::string number = std::to_string(first_number + index);
    const bool has_title = !level.title.empty() && level.title != number;
    const Image caption = lettering.line(has_title ? number + "  " + level.title : number,
                                         layout.text, layout.side, ink.faded(0.75F));
    sheet.draw(caption, left + (layout.side - caption.width()) / 2,
               top + layout.side + layout.text / 2);
  }
  return encode_png(sheet);
}

}  // namespace sokoscope
