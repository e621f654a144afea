// A whole game on the adapter: c++ example.cpp -o game && sokoscope probe --protocol -- ./game

#include <cstring>

#include "sokoscope.h"

namespace {

using Rows = std::vector<std::string>;

bool is_any_of(char symbol, const char* symbols) { return std::strchr(symbols, symbol) != nullptr; }

struct Sokoban {
  Rows level;
  Rows grid;
  std::vector<Rows> history;

  void load(const Rows& rows) {
    grid = level = rows;
    history.clear();
  }

  void move(int dx, int dy) {
    int y = 0;
    while (grid[y].find_first_of("@+") == std::string::npos) ++y;
    const int x = static_cast<int>(grid[y].find_first_of("@+"));
    const auto at = [&](int steps) -> char& { return grid[y + steps * dy][x + steps * dx]; };
    const auto put = [&](int steps, char on_floor, char on_goal) {
      at(steps) = is_any_of(at(steps), ".+*") ? on_goal : on_floor;
    };
    const bool is_push = is_any_of(at(1), "$*");
    if (at(1) == '#' || (is_push && is_any_of(at(2), "#$*"))) return;
    history.push_back(grid);
    if (is_push) put(2, '$', '*');
    put(1, '@', '+');
    put(0, ' ', '.');
  }

  void undo() {
    if (history.empty()) return;
    grid = history.back();
    history.pop_back();
  }

  bool is_won() const {
    for (const std::string& row : grid) {
      if (row.find('$') != std::string::npos) return false;
    }
    return true;
  }
};

}  // namespace

int main() {
  Sokoban game;
  sokoscope::Adapter adapter;
  adapter.load = [&](const Rows& rows) { game.load(rows); };
  adapter.move = [&](int dx, int dy) { game.move(dx, dy); };
  adapter.rows = [&] { return game.grid; };
  adapter.is_won = [&] { return game.is_won(); };
  adapter.undo = [&] { game.undo(); };
  adapter.restart = [&] { game.load(game.level); };
  // The rows show all that there is to this game, so its further state is empty.
  adapter.serve({"#######", "#     #", "#@$ . #", "# $ . #", "#######"}, [] { return ""; });
}
