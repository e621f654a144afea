#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <limits>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/model/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

constexpr int kNeverReached = std::numeric_limits<int>::max();

/// By square, the fewest holes that must be filled for the player or a box to get there. A box can
/// slide over a hole with ice, and be pushed off one that it starts on, so those count as none.
std::vector<int> holes_on_the_way(const Board& board, const Position& start, Flags blocking) {
  std::vector<int> holes(board.square_count(), kNeverReached);
  std::deque<std::pair<Square, int>> queue{{start.player, 0}};
  while (!queue.empty()) {
    const auto [square, count] = queue.front();
    queue.pop_front();
    if (holes[square] != kNeverReached) continue;
    holes[square] = count;
    for (const Direction direction : kDirections) {
      const Square next = square + board.offset(direction);
      const Flags cell = board.flags_at(next, start);
      if (cell & blocking) continue;
      if ((cell & (kHole | kIce | kBox)) == kHole) {
        queue.emplace_back(next, count + 1);
      } else {
        queue.emplace_front(next, count);
      }
    }
  }
  return holes;
}

void check_too_few_boxes(Inspection& inspection) {
  const Board& board = inspection.board();
  if (!board.uses(kHoles)) return;
  const Grid& grid = inspection.grid();
  const bool needs_goals = grid.rules.win != WinRule::AllBoxes;
  const int spare = inspection.boxes() - (needs_goals ? inspection.goals() : 0);
  const auto check = [&](Cell cell, int holes, std::string_view name) {
    if (holes <= spare || holes == kNeverReached) return false;
    inspection.report(fmt::format("every way to the {} at {} crosses {}, but {} can be spared",
                                  name, to_string(cell), counted(holes, "hole"),
                                  spare == 0 ? "no box" : "only " + counted(spare, "box")),
                      {cell});
    return true;
  };
  if (needs_goals) {
    const std::vector<int> holes = holes_on_the_way(board, *inspection.start(), kWall);
    for (const Cell goal : grid.find(kGoal)) {
      if (!is_placed(grid[goal]) && check(goal, holes[board.square_of(goal)], "goal")) return;
    }
  }
  if (!board.uses(kExits)) return;
  const std::vector<int> holes = holes_on_the_way(board, *inspection.start(), kWall | kHazard);
  const auto holes_to = [&](Cell cell) { return holes[board.square_of(cell)]; };
  const Cell exit = std::ranges::min(grid.find(kExit), {}, holes_to);
  check(exit, holes_to(exit), "exit");
}

}  // namespace

const Rule kTooFewBoxesRule{
    .name = "too-few-boxes",
    .severity = Severity::Error,
    .stage = Stage::Deadlock,
    .summary = "There are more holes on the way than boxes to spare.",
    .explanation =
        "Neither the player nor a box gets past a hole until a box has filled it, and that box is"
        " gone. Every way to the marked goal or exit crosses more holes than there are boxes left"
        " over once each goal has its own. Add a box, or a way round.",
    .example =
        "Legend: hole=O\n"
        "\n"
        "##########\n"
        "#    #####\n"
        "#@$$ OO .#\n"
        "#    #####\n"
        "##########\n",
    .check = check_too_few_boxes,
};

}  // namespace sokoscope
