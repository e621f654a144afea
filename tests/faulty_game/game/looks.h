#pragma once

#include <span>

#include "tests/faulty_game/game/rules.h"

/// One of the ways in which console games draw themselves and take their keys.
struct GameLook {
  enum class Drawing { Clear, Scroll, Cursor };
  enum class OnWin { Exit, NextLevel, AsksToGoOn, Message };

  std::string_view name;

  /// For the symbols `# .$*@+`. A line feed in one starts its second row.
  std::array<std::string_view, 7> glyphs{"#", " ", ".", "$", "*", "@", "+"};

  /// Up, down, left and right. Undo is `z` and restart is `r`; `q` quits, and `l` loads a level.
  std::array<std::string_view, 4> keys{"w", "s", "a", "d"};

  bool needs_enter = false;
  Drawing drawing = Drawing::Clear;
  OnWin on_win = OnWin::Exit;
  std::string_view win_message = "Level complete.\n";
  std::string_view title;  ///< a screen before the game
  std::string_view above;  ///< `%` stands for the count of steps, here and in the next two
  std::string_view below;
  std::string_view beside;   ///< each row
  std::string_view on_bump;  ///< printed in the place of the board
  std::string_view left;     ///< of each row
  std::string_view between;  ///< after each cell
  std::string_view rule;     ///< for each cell, in a line between rows
  bool hides_border = false;
  bool draws_twice = false;
  bool faces = false;  ///< the player is an arrow that points where it last tried to go

  /// The game ends after these. If there are none, one right level follows again and again.
  std::vector<FaultyGame> later_levels{};
};

std::span<const GameLook> game_looks();

/// A game in a look: keys go in, and a terminal's bytes come out.
class ShownGame {
 public:
  /// `look` must outlive it.
  ShownGame(const GameLook& look, FaultyGame game)
      : look_(look), game_(std::move(game)), is_at_title_(!look.title.empty()) {}

  std::string start();

  /// A key, or a line without its end.
  std::string press(std::string_view key);

  const FaultyGame& game() const { return game_; }
  bool has_exited() const { return has_exited_; }

 private:
  std::string with_steps(std::string_view text) const;
  std::vector<std::string> board_lines() const;
  std::string draw(bool is_whole);
  std::string next_level();
  std::string after_win();

  const GameLook& look_;
  FaultyGame game_;
  std::vector<std::string> drawn_;
  int facing_ = 0;
  std::size_t level_ = 0;
  bool is_between_levels_ = false;
  bool is_at_title_;
  bool is_at_message_ = false;
  bool has_exited_ = false;
};
