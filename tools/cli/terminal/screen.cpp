#include "tools/cli/terminal/screen.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/display.h"

namespace sokoscope {
namespace {

/// Two columns a cell, which is about square. The symbols tell all without the colours.
std::string screen_cell(Flags flags, bool has_colour) {
  const char symbol = symbol_of(flags);
  const std::string text = symbol == '#' ? "##" : std::string{symbol, ' '};
  std::string_view colour;
  if (flags & kGoal) colour = "1;32";
  if (flags == kBox) colour = "1;33";
  if (flags & kPlayer) colour = "1;36";
  if (flags & kWall) colour = "90;100";
  return has_colour && !colour.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", colour, text) : text;
}

/// The first row or column in view. It moves in leaps, so that most moves redraw little.
int first_in_view(int player, int length, int room) {
  const int leap = std::max(1, room / 3);
  return std::max(0, std::min(player / leap * leap - (room - leap) / 2, length - room));
}

std::string counts_of(const TerminalGame& game) {
  const History* history = game.history();
  if (history == nullptr) return {};
  std::string counts = fmt::format("Moves {}   Pushes {}", grouped(history->frame()),
                                   grouped(history->line().pushes_until(history->frame())));
  if (const Record* best = game.best()) {
    counts += fmt::format("   Best {}/{}", grouped(best->moves), grouped(best->pushes));
  }
  return counts + fmt::format("   Solved {} of {}", game.solved_count(), game.level_count());
}

}  // namespace

std::vector<std::string> screen_of(const TerminalGame& game, TerminalSize size, bool has_colour) {
  constexpr int kTextLines = 6;
  const auto text = [&](std::string_view line, std::string_view style) {
    const std::string shown = " " + shortened(printable(line), std::max(1, size.columns - 2));
    return has_colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, shown) : shown;
  };
  const GameLevel& level = game.level();
  const std::string& title = level.level->title;
  std::vector<std::string> lines{text(fmt::format("{}, level {}{}{}", level.pack_name, level.number,
                                                  title.empty() ? "" : ": ", title),
                                      "1"),
                                 text(counts_of(game), "0"), ""};

  const History* history = game.history();
  const Grid grid = history ? history->board().grid_of(history->position()) : level.level->grid;
  const Cell player = history ? history->board().cell_of(history->position().player) : Cell{};
  const int rows = std::min(grid.height(), std::max(1, size.rows - kTextLines));
  const int columns = std::min(grid.width(), std::max(1, (size.columns - 2) / 2));
  const Cell corner{first_in_view(player.row, grid.height(), rows),
                    first_in_view(player.column, grid.width(), columns)};
  for (int row = corner.row; row < corner.row + rows; ++row) {
    std::string& line = lines.emplace_back(" ");
    for (int column = corner.column; column < corner.column + columns; ++column) {
      line += screen_cell(grid[{row, column}], has_colour);
    }
  }
  lines.insert(
      lines.end(),
      {"", text(game.message(), "1"),
       text("arrows or WASD move   U undo   Y redo   R restart   N/P level   Q quit", "2")});
  return lines;
}

}  // namespace sokoscope
