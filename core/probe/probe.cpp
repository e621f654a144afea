#include "core/probe/probe.h"

#include <fmt/core.h>

#include <charconv>
#include <memory>

#include "core/probe/level_prober.h"
#include "core/text/display.h"

namespace sokoscope::probe {
namespace {

Result<Grid> level_of(ProbedGame& game) {
  Result<Sight> first = game.start({}, Pace::Careful);
  if (!first) return first.error();
  if (first->state == GameState::Stopped)
    return Error{"the run ended before the game showed a level"};
  if (first->state != GameState::Playing) {
    return Error{fmt::format("the game {} before it showed a level", first->ending)};
  }
  if (!first->strays.empty()) {
    return Error{
        fmt::format("the game's level has the symbol '{0}', which is in no legend. Say what it is, "
                    "as in ice={0} or hole={0}",
                    printable(shortened(first->strays[0], 20)))};
  }
  if (first->grid.count(kPlayer) != 1 || first->grid.count(kUnknown) > 0) {
    return Error{fmt::format("the game's level has {} and {}",
                             counted(first->grid.count(kPlayer), "player"),
                             counted(first->grid.count(kUnknown), "unknown cell"))};
  }
  return std::move(first->grid);
}

/// One level, once it has been probed.
struct PlayedLevel {
  std::unique_ptr<ProbedGame> own_game;  ///< null for the first, which is the caller's
  std::unique_ptr<Theory> theory;
  std::unique_ptr<LevelProber> prober;
};

void play_level(ProbedGame& game, Grid grid, const Control& control, const PlayedLevel& earlier,
                PlayedLevel& level) {
  level.theory = std::make_unique<Theory>(game, std::move(grid), control.rules, control.labels,
                                          earlier.theory.get());
  do {
    auto prober = std::make_unique<LevelProber>(game, control, *level.theory, earlier.prober.get());
    if (level.prober) prober->count_on_from(*level.prober);
    level.prober = std::move(prober);
  } while (!level.prober->probe());
}

/// Why the run ends before the last level that was asked for.
Report stopped_at(Report report, const std::string& why, bool is_last_level) {
  const int number = report.levels.back().number;
  report.notes.push_back(fmt::format(
      "{} level {}: {}.", is_last_level ? "The game seems to end with" : "No way was found on from",
      number, why));
  report.lacks_levels = !is_last_level;
  return report;
}

}  // namespace

Result<int> parse_level_count(std::string_view text) {
  int count = text == "all" ? kAllLevels : 0;
  const char* const end = text.data() + text.size();
  if (count == 0 && (std::from_chars(text.data(), end, count).ptr != end || count < 1))
    return Error{"it must be a number from 1, or all"};
  return count;
}

Result<Report> probe(ProbedGame& game, const Control& control) {
  Result<Grid> grid = level_of(game);
  if (!grid) return grid.error();
  PlayedLevel level;
  play_level(game, std::move(*grid), control, {}, level);
  for (;;) {
    Report report = level.prober->report();
    if (report.is_cut_short) return report;
    if (std::ssize(report.levels) >= control.levels) {
      report.may_have_more_levels = !game.takes_levels();
      return report;
    }
    const InputList win = level.prober->way_to_win();
    if (win.empty()) return stopped_at(std::move(report), "no way to win it is known", false);
    control.on_progress(Stage::Learning, report);
    NextLevel next = (level.own_game ? *level.own_game : game).next_level(win);
    grid = next.game ? level_of(*next.game) : Error{next.why_none};
    if (!control.keep_going()) {
      report.is_cut_short = true;
      return stopped_at(std::move(report), "the run was stopped, or reached its time limit", false);
    }
    const bool is_last = next.has_ended || (next.is_at_a_halt && control.levels == kAllLevels);
    if (!grid) return stopped_at(std::move(report), grid.error().message, is_last);
    PlayedLevel later{std::move(next.game)};
    play_level(*later.own_game, std::move(*grid), control, level, later);
    std::swap(level, later);
  }
}

}  // namespace sokoscope::probe
