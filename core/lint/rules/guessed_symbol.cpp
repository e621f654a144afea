#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_guessed_symbol(Inspection& inspection) { inspection.report_doubts(Doubt::Kind::Guess); }

}  // namespace

const Rule kGuessedSymbolRule{
    .name = "guessed-symbol",
    .severity = Severity::Error,
    .stage = Stage::Reading,
    .summary = "The meaning of a value, or the order of pairs, was only guessed.",
    .explanation =
        "The board that is shown is the best guess, and may not be your game's level: a value "
        "that was taken for floor may be a hole. So the level's verdict is unknown, and its other "
        "errors are held back. Compare the board with your game, and then state what was guessed: "
        "the legend, or the order of pairs.",
    .example =
        "{\"grid\": [\"#####\", \"#   #\", \"##  #\", \"#   #\", \"##  #\", \"#  ##\", "
        "\"#####\"],\n"
        " \"player\": [3, 3], \"boxes\": [[1, 2]], \"goals\": [[1, 1]]}\n",
    .check = check_guessed_symbol,
};

}  // namespace sokoscope
