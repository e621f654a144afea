#include <iostream>

#include "core/format/pack.h"
#include "core/lint/lint.h"
#include "core/model/rules.h"

int main() {
  using namespace sokoscope;
  const Result<Pack> pack = read_pack("######\n#@$..#\n######\n\n#####\n#@$.#\n#####\n");
  if (!pack) return 1;
  for (const Finding& finding : lint_level(pack->levels[0]).findings) {
    std::cout << finding.rule << '\n';
  }
  const Board board(pack->levels[1].grid);
  Position position = *board.position_of(pack->levels[1].grid);
  step(board, position, Direction::Right);
  std::cout << (is_solved(board, position) ? "solved" : "not yet") << '\n';
}
