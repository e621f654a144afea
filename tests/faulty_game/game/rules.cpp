#include "tests/faulty_game/game/rules.h"

#include <algorithm>
#include <utility>

namespace {

constexpr std::size_t kShortHistory = 200;
constexpr std::size_t kLongHistory = 1'000;
constexpr std::string_view kTiles = "~O^oDEP";

bool is_box(char cell) { return cell == '$' || cell == '*'; }
bool is_goal(char cell) { return cell == '.' || cell == '*' || cell == '+'; }
bool is_free(char cell) { return cell == ' ' || cell == '.'; }

}  // namespace

const FaultyGame::Rows& FaultyGame::usual_level() {
  static const Rows level{"#########",  //
                          "#   #   #",  //
                          "# @$ .  #",  //
                          "#  $$ ..#",  //
                          "#       #",  //
                          "#       #",  //
                          "#########"};
  return level;
}

FaultyGame::FaultyGame(std::string_view bugs, Rows level)
    : bugs_("+" + std::string(bugs) + "+"), start_{std::move(level)} {
  while (start_.grid[start_.row].find_first_of("@+") == std::string::npos) ++start_.row;
  start_.column = static_cast<int>(start_.grid[start_.row].find_first_of("@+"));
  start_.tiles = start_.grid;
  for (std::string& row : start_.grid) {
    std::ranges::replace_if(
        row, [](char cell) { return kTiles.find(cell) != kTiles.npos; }, ' ');
  }
  now_ = start_;
}

FaultyGame::Rows FaultyGame::grid() const {
  Rows shown = now_.grid;
  for (std::size_t row = 0; row < shown.size(); ++row) {
    for (std::size_t column = 0; column < shown[row].size(); ++column) {
      char& cell = shown[row][column];
      const char under = now_.tiles[row][column];
      if (cell == ' ' && kTiles.find(under) != kTiles.npos)
        cell = under == 'D' && is_pressed() ? '/' : under;
      if (cell == '@' && under == '#' && has("wall-sum")) cell = '$';
    }
    if (has("unprinted-cell")) std::erase(shown[row], '+');
  }
  return shown;
}

char FaultyGame::tile(int steps, int down, int right) const {
  const std::size_t row = now_.row + steps * down;
  const std::size_t column = now_.column + steps * right;
  return row < now_.tiles.size() && column < now_.tiles[row].size() ? now_.tiles[row][column] : '#';
}

bool FaultyGame::is_pressed() const {
  for (std::size_t row = 0; row < now_.grid.size(); ++row) {
    const std::size_t plate = now_.tiles[row].find('o');
    if (plate != std::string::npos && now_.grid[row][plate] != ' ') return true;
  }
  return false;
}

/// A move, with what the tiles make of it.
bool FaultyGame::cross_tiles(int down, int right) {
  const auto cell = [&](int steps) -> char& {
    return tile(steps, down, right) == '#'
               ? outside_
               : now_.grid[now_.row + steps * down][now_.column + steps * right];
  };
  const bool is_open = is_pressed();
  const auto is_shut = [&](int steps) {
    return tile(steps, down, right) == 'D' && !is_open && cell(steps) == ' ';
  };
  const auto stops_player = [&] {
    return is_shut(1) || tile(1, down, right) == 'O' || tile(1, down, right) == '^';
  };
  const auto is_ice = [&](int steps) {
    return tile(steps, down, right) == '~' && (!has("ice-ignored-upward") || down >= 0);
  };
  const bool is_push = is_box(cell(1));
  if (stops_player() || (is_push && is_shut(2)) || !advance(down, right)) return false;
  int box = 1;
  for (; is_push && is_ice(box) && is_free(cell(box + 1)) && !is_shut(box + 1); ++box) {
    cell(box + 1) = is_goal(cell(box + 1)) ? '*' : '$';
    cell(box) = ' ';
  }
  if (is_push && tile(box, down, right) == 'O') {
    cell(box) = ' ';
    if (!has("bottomless-hole")) now_.tiles[now_.row + box * down][now_.column + box * right] = ' ';
  }
  while (is_ice(0) && is_free(cell(1)) && !stops_player()) advance(down, right);
  if (tile(0, down, right) != 'P') return true;
  for (int row = 0; row < std::ssize(now_.tiles); ++row) {
    const std::size_t column = now_.tiles[row].find('P');
    if (row == now_.row || column == std::string::npos || now_.grid[row][column] != ' ') continue;
    std::swap(cell(0), now_.grid[row][column]);
    now_.row = row;
    now_.column = static_cast<int>(column);
    break;
  }
  return true;
}

bool FaultyGame::has(std::string_view bug) const {
  return bugs_.find("+" + std::string(bug) + "+") != std::string::npos;
}

void FaultyGame::play(std::string_view move) {
  was_won_ = !shows('$');
  if (move == "undo" && undos_.empty() && has_restarted_ && has("undo-after-restart"))
    now_.grid[1][1] = '#';
  if (move == "undo") return travel(undos_, redos_);
  if (move == "redo") return travel(redos_, undos_);
  if (move != "restart")
    return walk((move == "down") - (move == "up"), (move == "right") - (move == "left"));
  if (!has("shallow-restart")) now_ = start_;
  has_restarted_ = !undos_.empty();
  undos_.clear();
  redos_.clear();
}

void FaultyGame::walk(int down, int right) {
  if (has("swapped-axes")) std::swap(down, right);
  if (has("upside-down")) down = -down;
  if (has("dead-key") && right < 0) return;
  const State before = now_;
  if (!cross_tiles(down, right) && !has("bump-in-history")) return;
  if (has("push-restarts") && down > 0 && is_box(before.grid[now_.row][now_.column])) now_ = start_;
  if (has("long-step") && right > 0) advance(down, right);
  if (has("one-undo")) undos_.clear();
  const bool has_unplaced = before.grid[now_.row][now_.column] == '*';
  if (!has_unplaced || !has("undo-skips-unplacing")) undos_.push_back(before);
  if (!has("stale-redo")) redos_.clear();
  has_crashed_ |= has("short-history") && undos_.size() > kShortHistory;
  has_crashed_ |= has("long-history") && undos_.size() > kLongHistory;
}

bool FaultyGame::advance(int down, int right) {
  const auto cell = [&](int steps) -> char& {
    const std::size_t row = now_.row + steps * down;
    const std::size_t column = now_.column + steps * right;
    return row < now_.grid.size() && column < now_.grid[row].size() ? now_.grid[row][column]
                                                                    : outside_;
  };
  if (&cell(1) == &outside_ || (cell(1) == '#' && !has("soft-walls") && !has("wall-sum")))
    return false;
  if (has("last-column") && now_.column + right == std::ssize(now_.grid[0]) - 2) return false;
  if (is_box(cell(1)) && !push(cell(1), cell(2), cell(3), down)) return false;
  cell(1) = is_goal(cell(1)) ? '+' : '@';
  if (!has("ghost-player")) cell(0) = is_goal(cell(0)) ? '.' : ' ';
  now_.row += down;
  now_.column += right;
  return true;
}

bool FaultyGame::push(char& box, char& beyond, char& further, int down) {
  has_crashed_ |= has("crash") && beyond == '#';
  is_hung_ |= has("hang") && is_box(beyond);
  if (has("no-push") || (box == '*' && has("stuck-on-goal"))) return false;
  char& target = is_box(beyond) && has("double-push") ? further : beyond;
  if (!is_free(target) && !(is_box(target) && has("merged-boxes"))) return false;
  if (has("added-values") && is_goal(target)) {
    target += '$' - ' ';
  } else if (has("goal-lost-upward") && down < 0) {
    target = '$';
  } else {
    target = is_goal(target) || (box == '*' && has("dragged-goal")) ? '*' : '$';
  }
  now_.has_unplaced |= box == '*' && target == '$';
  if (box == '*' && (has("eaten-goal") || has("dragged-goal"))) box = ' ';
  return true;
}

void FaultyGame::travel(std::vector<State>& from, std::vector<State>& to) {
  if (from.empty()) return;
  to.push_back(now_);
  if (has("undo-keeps-fill")) from.back().tiles = now_.tiles;
  if (!has("shallow-undo")) now_ = from.back();
  from.pop_back();
}

bool FaultyGame::shows(char symbol) const {
  return std::ranges::any_of(now_.grid,
                             [&](const auto& row) { return row.find(symbol) != row.npos; });
}

bool FaultyGame::is_won() const {
  if (has("no-win")) return false;
  const auto has_exit = [](const std::string& row) { return row.find('E') != row.npos; };
  if (std::ranges::any_of(now_.tiles, has_exit) && tile(0, 0, 0) != 'E') return false;
  if (has("spare-boxes")) return !shows('.') && !shows('+');
  if (has("early-win")) return shows('*');
  if (has("covered-goal-win")) return !shows('.');
  if (has("late-win")) return was_won_;
  return !shows('$') && !(has("drifting-count") && now_.has_unplaced);
}
