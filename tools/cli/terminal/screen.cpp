#include "tools/cli/terminal/screen.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/rule_words.h"
#include "core/text/display.h"
#include "tools/picture/tile_map.h"

namespace sokoscope {
namespace {

/// As the terminal takes it. The symbols tell all without it.
std::string screen_colour(Flags flags) {
  if (flags & kWall) return "90;100";
  const std::string ground = flags & kIce ? ";44" : "";
  if (flags & kPlayer) return "1;36" + ground;
  if (const Label label = top_label(flags); label != 0) {
    const Colour colour = Colour::rgb(rgb_of_label(label));
    return fmt::format("1;38;2;{};{};{}{}", colour.red, colour.green, colour.blue, ground);
  }
  if ((flags & kBox) && !is_placed(flags)) return "1;33" + ground;
  if (flags & (kGoal | kExit)) return "1;32" + ground;
  return flags & kHazard ? "91" : flags & kIce ? "96" + ground : "";
}

/// What the symbols of a level mean that classic Sokoban lacks.
std::string symbol_key(const Grid& grid) {
  const Flags kinds = grid.kinds();
  std::string key;
  for (const KindRow& kind : kKindTable) {
    if (!(kinds & kind.flag & kBeyondClassic)) continue;
    key += fmt::format("{} {}{}   ", kind.symbol, kind.name,
                       kind.flag == kDoor ? "   / open door" : "");
  }
  if (kinds & (kWholeBox | kWholeGoal) & kAllLabels) key += "! box on a wrong goal";
  return key;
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
  // The rules give way to the board where there is no room for both.
  std::vector<std::string> notes;
  if (std::string key = symbol_key(level.level->grid); !key.empty())
    notes.push_back(std::move(key));
  for (RuleInWords& rule : rules_in_words(level.level->grid)) notes.push_back(std::move(rule.text));
  const bool has_rim = grid.rules.edge == EdgeRule::Wall;
  const int room = size.rows - kTextLines - (has_rim ? 2 : 0);
  notes.resize(std::min<std::size_t>(notes.size(), std::max(1, room - grid.height())));
  const int rows = std::min(grid.height(), std::max(1, room - static_cast<int>(notes.size())));
  const int columns = std::min(grid.width(), std::max(1, (size.columns - (has_rim ? 4 : 2)) / 2));
  const Cell corner{first_in_view(player.row, grid.height(), rows),
                    first_in_view(player.column, grid.width(), columns)};
  const TileMap tiles(grid);
  const std::string rim = " +" + std::string(2 * columns, '-') + "+";
  if (has_rim && corner.row == 0) lines.push_back(rim);
  for (int row = corner.row; row < corner.row + rows; ++row) {
    std::string& line = lines.emplace_back(has_rim && corner.column == 0 ? " |"
                                           : has_rim                     ? "  "
                                                                         : " ");
    for (int column = corner.column; column < corner.column + columns; ++column) {
      // Two columns a cell, which is about square.
      const Flags flags = grid[{row, column}];
      const std::string symbols = flags & kWall ? "##" : tiles.text({row, column});
      const std::string colour = has_colour ? screen_colour(flags) : "";
      line += colour.empty() ? symbols : fmt::format("\x1b[{}m{}\x1b[0m", colour, symbols);
    }
    if (has_rim && corner.column + columns == grid.width()) line += '|';
  }
  if (has_rim && corner.row + rows == grid.height()) lines.push_back(rim);
  lines.insert(
      lines.end(),
      {"", text(game.message(), "1"),
       text("arrows or WASD move   U undo   Y redo   R restart   N/P level   Q quit", "2")});
  for (const std::string& note : notes) lines.push_back(text(note, "2"));
  return lines;
}

}  // namespace sokoscope
