#include "tests/faulty_game/game/looks.h"

#include <algorithm>
#include <utility>

namespace {

using Drawing = GameLook::Drawing;
using OnWin = GameLook::OnWin;

constexpr std::string_view kSymbols = "# .$*@+";
constexpr std::string_view kClear = "\x1b[H\x1b[2J";
constexpr std::array<std::string_view, 4> kArrows{"\x1b[A", "\x1b[B", "\x1b[D", "\x1b[C"};
constexpr std::array<std::string_view, 4> kMoveNames{"up", "down", "left", "right"};

const FaultyGame::Rows kSecondLevel{"#########", "#@  #   #", "# $   $ #", "## ### ##",
                                    "#  . .  #", "#   #   #", "#########"};

}  // namespace

std::span<const GameLook> game_looks() {
  static const std::vector<GameLook> looks{
      {.name = "plain", .below = "\nSteps: %\n"},
      {.name = "own-symbols",
       .glyphs = {"*", " ", "o", "#", "@", "P", "p"},
       .keys = {"k", "j", "h", "l"},
       .on_win = OnWin::NextLevel,
       .above = "P pushes # onto o. * is wall.\n",
       .beside = "   # = box, P = you, % steps"},
      {.name = "padded",
       .glyphs = {"[]", "  ", "::", "()", "()", "&&", "&&"},
       .keys = kArrows,
       .on_win = OnWin::Message,
       .above = "Moves %\n",
       .left = "    "},
      {.name = "wide",
       .glyphs = {"■", "  ", "○", "□", "●", "♂", "♂"},
       .keys = kArrows,
       .on_win = OnWin::Message,
       .title = "推箱子\n\n按任意键\n",
       .above = "步数 %\n"},
      {.name = "emoji",
       .glyphs = {"🧱", "⬛", "❤️", "📦", "🟩", "🧑‍🔧", "🧑‍🔧"},
       .on_win = OnWin::NextLevel},
      {.name = "colours",
       .glyphs = {"\x1b[44m   \x1b[m", "\x1b[47m   \x1b[m", "\x1b[41m   \x1b[m",
                  "\x1b[43m   \x1b[m", "\x1b[42m   \x1b[m", "\x1b[48;2;9;9;99m   \x1b[m",
                  "\x1b[45m   \x1b[m"},
       .keys = kArrows,
       .drawing = Drawing::Cursor,
       .above = "Steps %\n"},
      {.name = "lines",
       .glyphs = {"X", ".", "_", "b", "B", "i", "i"},
       .needs_enter = true,
       .drawing = Drawing::Scroll,
       .title = "1. Play\n2. Quit\n> ",
       .below = "Step %. Your move: ",
       .on_bump = "You cannot go there.\nYour move: "},
      {.name = "twice",
       .needs_enter = true,
       .drawing = Drawing::Scroll,
       .on_win = OnWin::Message,
       .between = " ",
       .draws_twice = true},
      {.name = "ruled",
       .glyphs = {"===", "   ", " o ", "[ ]", "[o]", "^_^", "^_^"},
       .needs_enter = true,
       .drawing = Drawing::Scroll,
       .above = "|   S O K O B A N   |\n",
       .below = "Move: ",
       .left = "|",
       .between = "|",
       .rule = "+---"},
      {.name = "ruled-open",
       .glyphs = {" # ", "   ", " . ", " $ ", " * ", " @ ", " @ "},
       .left = "│",
       .between = "│",
       .rule = "┼───",
       .hides_border = true},
      {.name = "no-wall",
       .glyphs = {"#", "-", "x", "B", "B", "P", "P"},
       .needs_enter = true,
       .drawing = Drawing::Scroll,
       .above = "Box-pusher: P, B, x\n",
       .below = "> ",
       .between = " ",
       .hides_border = true},
      {.name = "under-prompt",
       .glyphs = {"■", "□", "◯", "B", "Ⓑ", "H", "H"},
       .needs_enter = true,
       .drawing = Drawing::Scroll,
       .on_win = OnWin::Message,
       .title = "Which level? ",
       .below = "\nPush each B onto a ◯\nEnter a move: ",
       .hides_border = true},
      {.name = "no-floor",
       .keys = kArrows,
       .above = "Sokoban\n",
       .below = "Steps: %\n",
       .hides_border = true},
      {.name = "numbers",
       .glyphs = {"1", "0", "4", "3", "7", "2", "6"},
       .needs_enter = true,
       .drawing = Drawing::Scroll,
       .below = "%> ",
       .left = "[",
       .between = ", "},
      {.name = "tiles",
       .glyphs = {"####\n####", "    \n    ", " .. \n .. ", "/--\\\n\\--/", "/==\\\n\\==/",
                  " () \n/||\\", " () \n/||\\"}},
      {.name = "facing", .keys = {"W", "S", "A", "D"}, .drawing = Drawing::Cursor, .faces = true},
      {.name = "modal", .below = "Steps: %\n", .on_bump = "\x1b[H\x1b[2JOuch!\nPress any key.\n"},
  };
  return looks;
}

std::string ShownGame::with_steps(std::string_view text) const {
  std::string filled;
  for (const char c : text) filled += c == '%' ? std::to_string(game_.steps()) : std::string(1, c);
  return filled;
}

std::vector<std::string> ShownGame::board_lines() const {
  const std::size_t margin = look_.hides_border ? 1 : 0;
  const bool is_tall = look_.glyphs[0].find('\n') != std::string_view::npos;
  const FaultyGame::Rows grid = game_.grid();
  std::string rule;
  for (std::size_t column = 2 * margin; column < grid[0].size(); ++column) rule += look_.rule;
  if (!rule.empty()) rule += look_.rule.substr(0, look_.rule.size() / 4);
  std::vector<std::string> lines;
  for (std::size_t row = margin; row + margin < grid.size(); ++row) {
    if (!rule.empty()) lines.push_back(rule);
    for (int half = 0; half <= static_cast<int>(is_tall); ++half) {
      std::string& line = lines.emplace_back(look_.left);
      for (const char symbol : grid[row].substr(margin, grid[row].size() - 2 * margin)) {
        const std::size_t kind = kSymbols.find(symbol);
        std::string_view glyph =
            kind == std::string_view::npos ? std::string_view(&symbol, 1) : look_.glyphs[kind];
        if (look_.faces && (symbol == '@' || symbol == '+'))
          glyph = std::string_view("^v<>").substr(facing_, 1);
        line.append(half == 0 ? glyph.substr(0, glyph.find('\n'))
                              : glyph.substr(glyph.find('\n') + 1)) += look_.between;
      }
      line += with_steps(look_.beside);
    }
  }
  if (!rule.empty()) lines.push_back(rule);
  return lines;
}

std::string ShownGame::draw(bool is_whole) {
  const std::vector<std::string> before = std::exchange(drawn_, board_lines());
  const std::string above = with_steps(look_.above);
  if (look_.drawing == Drawing::Cursor && !is_whole) {
    std::string bytes = "\x1b[H" + above;
    for (std::size_t row = 0; row < drawn_.size(); ++row) {
      if (drawn_[row] == before[row]) continue;
      bytes +=
          "\x1b[" + std::to_string(std::ranges::count(above, '\n') + row + 1) + "H" + drawn_[row];
    }
    return bytes + "\x1b[20H";
  }
  std::string bytes = std::string(look_.drawing == Drawing::Scroll ? "" : kClear) + above;
  for (const std::string& line : drawn_) bytes += line + '\n';
  return bytes + with_steps(look_.below);
}

std::string ShownGame::start() { return is_at_title_ ? std::string(look_.title) : draw(true); }

std::string ShownGame::next_level() {
  has_exited_ = level_ == look_.later_levels.size() && level_ > 0;
  if (has_exited_) return "You win!\n";
  game_ =
      look_.later_levels.empty() ? FaultyGame("none", kSecondLevel) : look_.later_levels[level_++];
  return draw(true);
}

std::string ShownGame::after_win() {
  switch (look_.on_win) {
    case OnWin::Exit: has_exited_ = true; return "You win!\n";
    case OnWin::NextLevel: return next_level();
    case OnWin::AsksToGoOn:
      is_between_levels_ = true;
      return std::string(kClear) + "Level complete.\nPress Enter.\n";
    case OnWin::Message: break;
  }
  return draw(false) + std::string(look_.win_message);
}

std::string ShownGame::press(std::string_view key) {
  if (is_between_levels_) {
    is_between_levels_ = !key.empty() && key != "\r" && key != "\n";
    return is_between_levels_ ? "" : next_level();
  }
  if (is_at_title_ && look_.needs_enter && key != "1") return std::string(look_.title);
  if (std::exchange(is_at_title_, false) || std::exchange(is_at_message_, false)) return draw(true);
  const auto direction = std::ranges::find(look_.keys, key);
  const FaultyGame::Rows before = game_.grid();
  if (direction != look_.keys.end()) {
    facing_ = static_cast<int>(direction - look_.keys.begin());
    game_.play(kMoveNames[facing_]);
  } else if (key == "z" || key == "r") {
    game_.play(key == "z" ? "undo" : "restart");
  } else if (key == "l") {
    game_ = FaultyGame("none", kSecondLevel);
  }
  has_exited_ =
      key == "q" || (key == kArrows[3] && direction == look_.keys.end() && !look_.needs_enter);
  if (has_exited_ || game_.has_crashed() || game_.is_hung()) return {};
  if (game_.is_won()) return after_win();
  if (direction != look_.keys.end() && game_.grid() == before && !look_.on_bump.empty()) {
    is_at_message_ = !look_.needs_enter;
    return std::string(look_.on_bump);
  }
  if (!look_.draws_twice) return draw(false);
  std::string stale;
  for (const std::string& line : drawn_) stale += line + '\n';
  return stale + draw(false);
}
