// A small console Sokoban of the kind that `sokoscope probe` and `trace` are for.

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <thread>

#include "tests/faulty_game/game/looks.h"

namespace {

/// Meets every bug that a log can show, and wins in the end.
constexpr std::string_view kDemoKeys = "dzyddawzsyrsdrddasdddaaaasdddsdw";

constexpr std::string_view kLogKeys = "wasdzyr";
constexpr std::array<std::string_view, kLogKeys.size()> kLogMoves{"up",   "left", "down",   "right",
                                                                  "undo", "redo", "restart"};

void fail_if_due(const FaultyGame& game) {
  if (game.has_crashed()) {
    std::cerr << "faulty-game: index out of range\n";
    std::abort();
  }
  if (game.is_hung()) std::this_thread::sleep_for(std::chrono::hours(1));
}

void print_frame(const FaultyGame& game) {
  for (const std::string& row : game.grid()) std::cout << row << '\n';
  std::cout << "won: " << (game.is_won() ? "yes" : "no") << "\n\n" << std::flush;
}

void play_logged(FaultyGame game, std::istream& keys) {
  print_frame(game);
  for (char key = 0; keys >> key && key != 'q';) {
    if (kLogKeys.find(key) == std::string_view::npos) continue;
    const std::string_view move = kLogMoves[kLogKeys.find(key)];
    game.play(move);
    fail_if_due(game);
    std::cout << "move: " << move << '\n';
    print_frame(game);
  }
}

bool read_key(bool is_line, std::string& key) {
  if (is_line) return static_cast<bool>(std::getline(std::cin, key));
  key.assign(1, static_cast<char>(std::cin.get()));
  while (key[0] == '\x1b' && key.size() < 3) key += static_cast<char>(std::cin.get());
  return static_cast<bool>(std::cin);
}

int play_shown(FaultyGame game, const GameLook& look) {
  if (!look.needs_enter && std::system("stty -icanon -echo") != 0) return 2;
  ShownGame shown(look, std::move(game));
  std::cout << shown.start() << std::flush;
  for (std::string key; !shown.has_exited() && read_key(look.needs_enter, key);) {
    std::cout << shown.press(key) << std::flush;
    fail_if_due(shown.game());
  }
  return look.needs_enter || std::system("stty icanon echo") == 0 ? 0 : 2;
}

bool are_bugs(const std::string& names) {
  std::istringstream list(names);
  for (std::string name; std::getline(list, name, '+');) {
    if (std::ranges::count(FaultyGame::kBugs, name) == 0) return false;
  }
  return true;
}

int print_usage() {
  std::cerr << "usage: faulty-game BUG[+BUG...] [KEYS | demo | --look LOOK] [--level ROW|ROW...]\n"
               "Keys are w a s d, z to undo, y to redo, r to restart and q to quit; without KEYS\n"
               "they are read from standard input. It prints a log, unless it is given a look,\n"
               "which may have other keys to move. The bugs:\n";
  for (const std::string_view bug : FaultyGame::kBugs) std::cerr << "  " << bug << '\n';
  std::cerr << "The looks:\n";
  for (const GameLook& look : game_looks()) std::cerr << "  " << look.name << '\n';
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> words(argv + 1, argv + argc);
  FaultyGame::Rows level = FaultyGame::usual_level();
  if (words.size() > 2 && words.end()[-2] == "--level") {
    std::istringstream rows(words.back());
    level.clear();
    for (std::string row; std::getline(rows, row, '|');) level.push_back(row);
    words.resize(words.size() - 2);
  }
  if (words.empty() || words.size() > 3 || !are_bugs(words[0])) return print_usage();
  const FaultyGame game(words[0], level);
  if (words.size() == 3) {
    const auto look = std::ranges::find(game_looks(), words[2], &GameLook::name);
    return words[1] == "--look" && look != game_looks().end() ? play_shown(game, *look)
                                                              : print_usage();
  }
  std::istringstream script(words.back() == "demo" ? std::string(kDemoKeys) : words.back());
  play_logged(game, words.size() == 2 ? script : std::cin);
  return 0;
}
