// Uses each name that docs/install.md shows.

#include <iostream>
#include <memory>

#include "core/analysis/deadlock.h"
#include "core/debug/trace/reader.h"
#include "core/format/pack.h"
#include "core/lint/lint.h"
#include "core/model/history.h"
#include "core/model/rules.h"
#include "core/solver/solver.h"

int main() {
  using namespace sokoscope;
  const Result<Pack> pack = read_pack("######\n#@$..#\n######\n\n#####\n#@$.#\n#####\n");
  if (!pack) return 1;
  for (const Finding& finding : lint_level(pack->levels[0]).findings) {
    std::cout << finding.rule << '\n';
  }
  const Board board(pack->levels[1].grid);
  const Position start = *board.position_of(pack->levels[1].grid);
  Position position = start;
  step(board, position, Direction::Right);
  std::cout << (is_solved(board, position) ? "solved" : "not yet") << '\n';

  History history(std::make_shared<const Board>(board), start);
  history.play(Direction::Right);
  history.undo();
  if (history.can_redo()) std::cout << "undone\n";

  const Grid cornered = Grid::from_rows({"#####", "#$@.#", "#####"});
  const Board lost(cornered);
  const Position stuck = *lost.position_of(cornered);
  if (DeadlockFinder(lost, stuck).find(stuck)) std::cout << "deadlock\n";

  const SolverOutcome found = solve(board, start, {.nodes = 1000}, Objective::FewestMoves);
  if (found.verdict == Verdict::Solved) std::cout << found.solution.size() << " move\n";

  const std::string frame = "######\n#@$ .#\n######\n\n";
  std::cout << name_of(read_trace(frame + "move: right\n" + frame)->faults().at(0).kind) << '\n';
}
