#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void check_multiple_players(Inspection& inspection) {
  if (inspection.start()) return;
  const std::vector<Cell> players = inspection.grid().find(kPlayer);
  if (players.empty()) return;
  inspection.report(fmt::format("the level has {}, at {}", counted(std::ssize(players), "player"),
                                to_string(players)),
                    players);
}

}  // namespace

const Rule kMultiplePlayersRule{
    .name = "multiple-players",
    .severity = Severity::Error,
    .stage = Stage::Structure,
    .summary = "The level has more than one player.",
    .explanation =
        "Keep one @ or +. Two levels with no blank line or title between them are read as one "
        "board, and so have two players.",
    .example =
        "########\n"
        "#@ $.@ #\n"
        "########\n",
    .check = check_multiple_players,
};

}  // namespace sokoscope
