#include <fmt/core.h>

#include "core/analysis/reach.h"
#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_open_border(Inspection& inspection) {
  if (!inspection.start()) return;
  const Board& board = inspection.board();
  const auto is_in_area = [&](Cell cell) {
    return inspection.area().contains(board.square_of(cell));
  };
  bool is_open = false;
  for (int row = 0; row < board.height(); ++row) {
    is_open |= is_in_area({row, 0}) || is_in_area({row, board.width() - 1});
  }
  for (int column = 0; column < board.width(); ++column) {
    is_open |= is_in_area({0, column}) || is_in_area({board.height() - 1, column});
  }
  if (!is_open) return;
  const std::vector<Cell> path = way_out(board, inspection.start()->player);
  inspection.report(
      Finding{.message = fmt::format("the walls are open: the player can reach the edge at {}",
                                     to_string(path.back())),
              .cells = path,
              .place = inspection.level().source.place_of(path.back())});
}

}  // namespace

const Rule kOpenBorderRule{
    .name = "open-border",
    .severity = Severity::Error,
    .stage = Stage::Structure,
    .summary = "The player can reach the edge of the board.",
    .explanation =
        "Sokoscope treats what lies off the board as wall, but in many games the player would "
        "walk out of the array there. Boxes do not close a gap, since they can be pushed away. "
        "The marked cells show the way out; close it with a wall.",
    .example =
        "######\n"
        "#@$ .#\n"
        "#    #\n"
        "### ##\n",
    .check = check_open_border,
};

}  // namespace sokoscope
