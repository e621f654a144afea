#include "tests/support/boards.h"

#include <random>
#include <sstream>

#include "core/format/legend.h"
#include "core/text/strings.h"

namespace sokoscope {

Grid grid_from(std::string_view picture) {
  if (picture.starts_with('\n')) picture.remove_prefix(1);
  std::istringstream lines{std::string(picture)};
  std::vector<std::string> rows;
  for (std::string row; std::getline(lines, row);) rows.push_back(row);
  return Grid::from_rows(rows);
}

Grid grid_from(std::string_view picture, std::string_view legend, std::string_view rules) {
  if (picture.starts_with('\n')) picture.remove_prefix(1);
  const Legend meanings = *Legend::parse(legend);
  Grid grid = grid_from(picture);
  grid.rules = *Ruleset().with(rules);
  grid.labels = meanings.labels();
  const std::vector<std::string_view> rows = split(picture, '\n');
  for (int row = 0; row < grid.height(); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      grid[{row, column}] = meanings.meaning_of(rows[row].substr(column, 1));
    }
  }
  return grid;
}

Grid random_room_with_mechanics(std::uint32_t seed) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 20> kGames{{
      {"win=all-goals", "$$$.."},
      {"win=all-boxes", "$$..."},
      {"push=any", "$$$..."},
      {"push=2,win=all-goals", "$$$."},
      {"", "rRkK"},
      {"win=all-goals", "rrR$."},
      {"win=all-boxes", "rRR$.."},
      {"", "$$O."},
      {"win=all-boxes", "$$OO.."},
      {"", "$$^^^.."},
      {"", "$%~~~~:."},
      {"ice=boxes", "$~~~~~."},
      {"win=all-goals", "$$~~~00."},
      {"win=all-goals", "$$oDDD."},
      {"", "$$!aADD."},
      {"", "$.E"},
      {"win=all-goals", "$$OOO^^E"},
      {"", "~~~~~~E"},
      {"push=any", "r%R:~~~"},
      {"win=all-goals,push=any", "rR$O~~aA^E"},
  }};
  const auto [rules, pieces] = kGames[seed % kGames.size()];
  return random_room(seed, rules, pieces, 4, 5);
}

Grid random_room(std::uint32_t seed, std::string_view rules, std::string_view pieces, int height,
                 int width) {
  constexpr std::string_view kLegend =
      "box:red=r,goal:red=R,box:key=k,goal:key=K,hole=O,hazard=^,ice=~,box+ice=%,goal+ice=:,"
      "hole+ice=0,plate=o,door=D,plate:a=a,door:a=A,goal+plate=!,exit=E";
  std::mt19937 random(seed);
  std::string room(width + 2, '#');
  for (int row = 0; row < height; ++row) room += "\n#" + std::string(width, ' ') + '#';
  room += '\n' + std::string(width + 2, '#');
  const std::string walls(random() % 3, '#');
  for (const char symbol : std::string(pieces) + '@' + walls) {
    // Most boxes keep off the walls, or nearly every room would be lost at once.
    const unsigned margin = holds("$%rk", symbol) && random() % 8 > 0 ? 1 : 0;
    for (bool is_dropped = false; !is_dropped;) {
      const auto row = 1 + margin + random() % (height - 2 * margin);
      char& cell = room[row * (width + 3) + 1 + margin + random() % (width - 2 * margin)];
      is_dropped = cell == ' ';
      if (is_dropped) cell = symbol;
    }
  }
  return grid_from(room, kLegend, rules);
}

Moves moves_from(std::string_view lurd) {
  Moves moves;
  for (const char letter : lurd) moves.push_back(direction_of(letter).value());
  return moves;
}

std::ostream& operator<<(std::ostream& out, Cell cell) { return out << to_string(cell); }

std::ostream& operator<<(std::ostream& out, const Grid& grid) {
  const Legend legend = usual_legend(grid);
  for (const std::string& row : legend.rows_of(grid)) out << '\n' << row;
  return legend.empty() && grid.rules == Ruleset{} ? out
                                                   : out << '\n'
                                                         << legend.text() << ' '
                                                         << grid.rules.text();
}

}  // namespace sokoscope
