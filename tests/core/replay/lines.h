#pragma once

#include "core/model/line.h"
#include "tests/support/boards.h"

namespace sokoscope::replay {

inline Line line_from(const Puzzle& puzzle, const Moves& moves) {
  return {std::make_shared<Board>(puzzle.board), puzzle.start, moves};
}

inline Line line_from(std::string_view picture, std::string_view lurd) {
  return line_from(Puzzle(picture), moves_from(lurd));
}

}  // namespace sokoscope::replay
