#include <vector>

#include "tools/cli/commands/commands.h"

namespace sokoscope {

std::span<const Command> all_commands() {
  static const std::vector<Command> commands{
      {"init", "Find a game's levels, and keep how to read them in sokoscope.toml",
       "sokoscope init levels", run_init},
      {"info", "List levels with their boards, titles and solutions",
       "sokoscope info levels --level 1", run_info},
      {"lint", "Find faults in levels and their stored move lists",
       "sokoscope lint levels --strict", run_lint},
      {"check", "Lint, then prove that every level can be solved",
       "sokoscope check levels --strict --format html -o report.html", run_check},
      {"review", "Check and rate levels; find shortcuts, copies, and unused boxes or floor",
       "sokoscope review levels --format html -o review.html", run_review},
      {"generate", "Make new levels, or variants of one",
       "sokoscope generate --size 8x8 --boxes 3 --count 2 --node-limit 20000 -o new.sok",
       run_generate},
      {"solve", "Search for solutions", "sokoscope solve levels --level 1 --optimal pushes",
       run_solve},
      {"explore", "Count a level's positions, winnable and lost, and draw their map",
       "sokoscope explore levels --level 14 -o map.svg", run_explore},
      {"optimize", "Shorten a solution", "sokoscope optimize game.way -o shorter.way",
       run_optimize},
      {"replay", "Play a move list and show where it ends",
       "sokoscope replay --pack pack.xsb --level 1 --moves rRR", run_replay},
      {"probe", "Play your own game, and find where it breaks the rules",
       "sokoscope probe --undo-key z -- ./game", run_probe},
      {"trace", "Check the log of your own game against the rules",
       "sokoscope trace game.log --legend goal=O --hidden-goals", run_trace},
      {"render", "Draw a level, a pack or a replay as PNG or GIF",
       "sokoscope render levels -o sheet.png", run_render},
      {"play", "Play in the terminal", "sokoscope play levels --level 2", run_play},
      {"convert", "Write levels in another format",
       "sokoscope convert levels/starter.xsb -o pack.slc", run_convert},
      {"explain", "Say what a lint rule finds and what to do about it",
       "sokoscope explain frozen-box", run_explain},
  };
  return commands;
}

}  // namespace sokoscope
