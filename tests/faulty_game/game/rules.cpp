#include "tests/faulty_game/game/rules.h"

#include <algorithm>
#include <utility>

namespace {

constexpr std::size_t kShortHistory = 200;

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
  now_ = start_;
}

bool FaultyGame::has(std::string_view bug) const {
  return bugs_.find("+" + std::string(bug) + "+") != std::string::npos;
}

void FaultyGame::play(std::string_view move) {
  was_won_ = !shows('$');
  if (move == "undo") return travel(undos_, redos_);
  if (move == "redo") return travel(redos_, undos_);
  if (move != "restart")
    return walk((move == "down") - (move == "up"), (move == "right") - (move == "left"));
  if (!has("shallow-restart")) now_ = start_;
  undos_.clear();
  redos_.clear();
}

void FaultyGame::walk(int down, int right) {
  if (has("swapped-axes")) std::swap(down, right);
  if (has("upside-down")) down = -down;
  if (has("dead-key") && right < 0) return;
  const State before = now_;
  if (!advance(down, right) && !has("bump-in-history")) return;
  if (has("push-restarts") && down > 0 && is_box(before.grid[now_.row][now_.column])) now_ = start_;
  if (has("long-step") && right > 0) advance(down, right);
  if (has("one-undo")) undos_.clear();
  undos_.push_back(before);
  if (!has("stale-redo")) redos_.clear();
  has_crashed_ |= has("short-history") && undos_.size() > kShortHistory;
}

bool FaultyGame::advance(int down, int right) {
  const auto cell = [&](int steps) -> char& {
    const std::size_t row = now_.row + steps * down;
    const std::size_t column = now_.column + steps * right;
    return row < now_.grid.size() && column < now_.grid[row].size() ? now_.grid[row][column]
                                                                    : outside_;
  };
  if (&cell(1) == &outside_ || (cell(1) == '#' && !has("soft-walls"))) return false;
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
  if (!has("shallow-undo")) now_ = from.back();
  from.pop_back();
}

bool FaultyGame::shows(char symbol) const {
  return std::ranges::any_of(now_.grid,
                             [&](const auto& row) { return row.find(symbol) != row.npos; });
}

bool FaultyGame::is_won() const {
  if (has("no-win")) return false;
  if (has("early-win")) return shows('*');
  if (has("covered-goal-win")) return !shows('.');
  if (has("late-win")) return was_won_;
  return !shows('$') && !(has("drifting-count") && now_.has_unplaced);
}
