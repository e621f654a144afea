// Lets Sokoscope play a game. It needs C++11. See docs/protocol.md.
#pragma once

#include <functional>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace sokoscope {

/// Levels and boards are rows of symbols.
struct Adapter {
  std::function<void(const std::vector<std::string>& rows)> load;  ///< forgets all earlier play
  std::function<void(int dx, int dy)> move;                        ///< y counts downwards
  std::function<std::vector<std::string>()> rows;
  std::function<bool()> is_won;
  std::function<void()> undo;     ///< may stay empty
  std::function<void()> restart;  ///< likewise

  /// Answers commands until the input ends. `level` is one of the game's own.
  /// `state` returns all that affects play and is not in `rows`, or "" if there is nothing.
  /// `actions` are the game's further moves, by names such as "wait".
  void serve(const std::vector<std::string>& level, const std::function<std::string()>& state = {},
             const std::map<std::string, std::function<void()>>& actions = {}) const {
    std::cout << "sokoscope 1 load" << (undo ? " undo" : "") << (restart ? " restart" : "")
              << (state ? " state" : "");
    for (const auto& action : actions) std::cout << " action:" << action.first;
    std::cout << std::endl;
    for (std::string line; std::getline(std::cin, line);) {
      if (line == "start") load(level);
      if (line == "up" || line == "down") move(0, line == "up" ? -1 : 1);
      if (line == "left" || line == "right") move(line == "left" ? -1 : 1, 0);
      if (line == "undo") undo();
      if (line == "restart") restart();
      if (line.compare(0, 7, "action ") == 0) actions.at(line.substr(7))();
      if (line.compare(0, 5, "load ") == 0) {
        std::istringstream text(line.substr(5));
        std::vector<std::string> given;
        for (std::string row; std::getline(text, row, '|');) given.push_back(row);
        load(given);
      }
      for (const std::string& row : rows()) std::cout << row << '\n';
      const std::string hidden = state ? state() : "";
      if (!hidden.empty()) {
        std::cout << "state: ";
        for (const char c : hidden) std::cout << (c == '\n' ? "\\n" : std::string(1, c));
        std::cout << '\n';
      }
      std::cout << "won: " << (is_won() ? "yes" : "no") << "\nok" << std::endl;
    }
  }
};

}  // namespace sokoscope
