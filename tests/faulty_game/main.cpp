// A small console Sokoban of the kind that `sokoscope trace` is for, with the classic bugs to
// switch on. It shares no code with Sokoscope.

#include <algorithm>
#include <array>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

using Rows = std::vector<std::string>;

constexpr std::array<std::string_view, 14> kBugs{
    "none",         "eaten-goal",    "dragged-goal", "swapped-axes", "upside-down",
    "shallow-undo", "stuck-on-goal", "ghost-player", "soft-walls",   "merged-boxes",
    "double-push",  "early-win",     "added-values", "stale-redo"};

/// Meets every bug, and wins in the end.
constexpr std::string_view kDemoKeys = "dzyddawzsyrsdrddasdddaaaasdddsdw";

const Rows kLevel{"#########",  //
                  "#   #   #",  //
                  "# @$ .  #",  //
                  "#  $$ ..#",  //
                  "#       #",  //
                  "#       #",  //
                  "#########"};

class Game {
 public:
  explicit Game(std::string_view bug) : bug_(bug) { log(""); }

  void press(char key) {
    switch (key) {
      case 'w': return move(-1, 0, "up");
      case 'a': return move(0, -1, "left");
      case 's': return move(1, 0, "down");
      case 'd': return move(0, 1, "right");
      case 'z': return travel(undos_, redos_, "undo");
      case 'y': return travel(redos_, undos_, "redo");
      case 'r':
        now_ = {};
        undos_.clear();
        redos_.clear();
        return log("restart");
      default: return;
    }
  }

 private:
  struct State {
    Rows grid = kLevel;
    int row = 2;
    int column = 2;
  };

  static bool is_box(char cell) { return cell == '$' || cell == '*'; }
  static bool is_goal(char cell) { return cell == '.' || cell == '*' || cell == '+'; }
  static bool is_free(char cell) { return cell == ' ' || cell == '.'; }

  void move(int down, int right, std::string_view name) {
    if (bug_ == "swapped-axes") std::swap(down, right);
    if (bug_ == "upside-down") down = -down;
    const State before = now_;
    if (advance(down, right)) {
      undos_.push_back(before);
      if (bug_ != "stale-redo") redos_.clear();
    }
    log(name);
  }

  bool advance(int down, int right) {
    char outside = '#';
    const auto cell = [&](int steps) -> char& {
      const std::size_t row = now_.row + steps * down;
      const std::size_t column = now_.column + steps * right;
      return row < kLevel.size() && column < kLevel[0].size() ? now_.grid[row][column] : outside;
    };
    if (&cell(1) == &outside || (cell(1) == '#' && bug_ != "soft-walls")) return false;
    if (cell(1) == '*' && bug_ == "stuck-on-goal") return false;
    if (is_box(cell(1))) {
      const int reach = is_box(cell(2)) && bug_ == "double-push" ? 3 : 2;
      char& target = cell(reach);
      if (!is_free(target) && !(is_box(target) && bug_ == "merged-boxes")) return false;
      if (bug_ == "added-values" && is_goal(target)) {
        target += '$' - ' ';
      } else {
        target = is_goal(target) || (cell(1) == '*' && bug_ == "dragged-goal") ? '*' : '$';
      }
      if (cell(1) == '*' && (bug_ == "eaten-goal" || bug_ == "dragged-goal")) cell(1) = ' ';
    }
    cell(1) = is_goal(cell(1)) ? '+' : '@';
    if (bug_ != "ghost-player") cell(0) = is_goal(cell(0)) ? '.' : ' ';
    now_.row += down;
    now_.column += right;
    return true;
  }

  void travel(std::vector<State>& from, std::vector<State>& to, std::string_view name) {
    if (!from.empty()) {
      to.push_back(now_);
      if (bug_ != "shallow-undo") now_ = from.back();
      from.pop_back();
    }
    log(name);
  }

  bool is_won() const {
    const auto shows = [&](char symbol) {
      return std::ranges::any_of(now_.grid,
                                 [&](const auto& row) { return row.find(symbol) != row.npos; });
    };
    return bug_ == "early-win" ? shows('*') : !shows('$');
  }

  void log(std::string_view move) const {
    if (!move.empty()) std::cout << "move: " << move << '\n';
    for (const std::string& row : now_.grid) std::cout << row << '\n';
    std::cout << "won: " << (is_won() ? "yes" : "no") << "\n\n" << std::flush;
  }

  std::string_view bug_;
  State now_;
  std::vector<State> undos_;
  std::vector<State> redos_;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2 || argc > 3 || std::ranges::find(kBugs, argv[1]) == kBugs.end()) {
    std::cerr
        << "usage: faulty-game BUG [KEYS | demo]\n"
           "Keys are w a s d, z to undo, y to redo, r to restart and q to quit; without KEYS\n"
           "they are read from standard input. The bugs:\n";
    for (const std::string_view bug : kBugs) std::cerr << "  " << bug << '\n';
    return 2;
  }
  const std::string_view given = argc == 3 ? argv[2] : "";
  std::istringstream script(std::string(given == "demo" ? kDemoKeys : given));
  std::istream& keys = argc == 3 ? script : std::cin;
  Game game(argv[1]);
  for (char key = 0; keys >> key && key != 'q';) game.press(key);
  return 0;
}
