#include <fmt/core.h>

#include "core/format/moves/moves.h"
#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/model/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void check_broken_solution(Inspection& inspection) {
  for (int index = 0; index < std::ssize(inspection.lists()); ++index) {
    const MoveList& list = *inspection.lists()[index];
    if (list.is_reverse() && !list.fault) continue;
    const auto fail = [&](std::string_view how, Place place, std::vector<Cell> cells, int move,
                          ErrorKind kind = ErrorKind::Other) {
      const std::string name =
          list.title.empty() ? "the move list" : fmt::format("\"{}\"", shortened(list.title, 40));
      inspection.report(Finding{.message = fmt::format("{} {}", name, how),
                                .cells = std::move(cells),
                                .place = place,
                                .list = index,
                                .move = move,
                                .kind = kind});
    };
    const Result<ParsedMoves> parsed = parse_moves(list);
    if (!parsed) {
      const Error& error = parsed.error();
      if (error.kind == ErrorKind::OverLimit) continue;
      fail("cannot be read: " + error.message, error.place, {}, 0, error.kind);
      continue;
    }
    const Board& board = inspection.board();
    const Playback played = play(board, *inspection.start(), parsed->moves);
    const int moves = static_cast<int>(played.lurd.size());
    if (const std::optional<IllegalMove>& illegal = played.illegal) {
      std::vector<Cell> cells{board.cell_of(played.end.player)};
      if (inspection.grid().contains(illegal->target)) cells.push_back(illegal->target);
      fail(fmt::format("breaks at move {} ({}): {}", grouped(illegal->number),
                       name_of(illegal->direction), illegal->cause),
           place_of_move(list, illegal->number), std::move(cells), illegal->number);
    } else if (played.solved) {
      inspection.verify(index, played.pushes, moves);
    } else if (list.is_solution()) {
      std::vector<Cell> astray = board.cells_of(played.end.boxes);
      std::erase_if(astray, [&](Cell cell) {
        return board.uses(kSpareBoxes) ||
               is_placed(board.flags_at(board.square_of(cell), played.end));
      });
      std::string why = counted(std::ssize(astray), "box") +
                        (board.uses(kLabels) ? " not on a matching goal" : " not on a goal");
      if (astray.empty()) why = played.pushes == 0 ? "no push made" : "a goal still empty";
      if (board.uses(kExits) && meets_win_rule(count_boxes(board, played.end), board.rules().win)) {
        why = "the player not on an exit";
      }
      fail(fmt::format("ends unsolved after {}, with {}", counted(moves, "move"), why),
           moves > 0 ? place_of_move(list, moves) : list.place, std::move(astray), 0);
    }
  }
}

}  // namespace

const Rule kBrokenSolutionRule{
    .name = "broken-solution",
    .severity = Severity::Error,
    .stage = Stage::Lists,
    .summary = "A stored list has an illegal move, or a solution does not solve.",
    .explanation =
        "Every list of a level is replayed, those in .way and .sol files too, so editing a level "
        "shows which replays it broke. A list whose title holds the word \"solution\" must end "
        "solved; a saved game need only be legal. Record it again, or undo the edit.",
    .example =
        "######\n"
        "#@$ .#\n"
        "######\n"
        "\n"
        "Solution\n"
        "rRR\n",
    .check = check_broken_solution,
};

}  // namespace sokoscope
