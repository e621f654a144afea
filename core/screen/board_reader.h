#pragma once

#include "core/screen/meanings.h"

namespace sokoscope::screen {

/// Reads the board off later screens. Some looks, such as a box on a goal, are not on the first
/// one; it learns those as they come.
class BoardReader {
 public:
  struct Reading {
    Grid grid;  ///< with goals under the pieces that hide them
    std::vector<LookId> looks;
    Screen rest;  ///< the screen without the board
  };

  BoardReader(LookTable looks, const Screen& first, LearnedLevel level, Legend legend);

  const LearnedLevel& level() const { return level_; }
  std::string legend() const { return legend_text(level_.meanings, looks_); }
  std::vector<probe::Tile> tiles(const Legend& named) const {
    return tiles_of(level_, looks_, named);
  }

  /// None where the screen does not show this level. New looks are kUnknown.
  std::optional<Reading> read(const Screen& screen);

  /// Gives each new look its meaning in `expected` if all else is as expected, and keeps that. If
  /// not, makes a guess for this reading alone. Returns the text of the cells that stay unknown.
  std::vector<std::string> resolve(Reading& reading, const Grid& expected);

 private:
  Flags meaning_of(LookId look) const;
  Flags with_ground(Flags shown, Cell cell) const;
  void learn(const Reading& reading);

  LookTable looks_;
  LearnedLevel level_;
  Legend given_;
  BoardLocator locator_;
};

}  // namespace sokoscope::screen
