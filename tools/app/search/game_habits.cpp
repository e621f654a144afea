#include "tools/app/search/game_habits.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/format/pieces/pieces.h"
#include "core/format/reading/stated_rules.h"
#include "core/format/text/header_player.h"
#include "core/lint/rules/rules.h"
#include "core/model/region.h"
#include "tools/app/search/file_roles.h"

namespace sokoscope {
namespace {

using GameFiles = std::vector<FirstReading*>;

constexpr int kFewestForMajority = 3;

void read_once_more(FirstReading& reading) {
  const bool is_inferred = reading.file->has_inferred_legend;
  reading.file = reading.read_by(reading.file->pack->legend);
  if (reading.file) reading.file->has_inferred_legend = is_inferred;
}

bool lets_player_out(const Grid& grid) {
  const std::vector<bool> reach = flooded(grid, grid.find(kPlayer));
  return std::ranges::any_of(edge_of(grid), [&](Cell cell) { return reach[grid.index_of(cell)]; });
}

/// Where most of a game's levels let the player out, or its few have hardly any walls, the game
/// stops the player at the edge.
bool have_no_walls_around(const GameFiles& readings) {
  int levels = 0;
  int open = 0;
  int bare = 0;
  for (const FirstReading* reading : readings) {
    for (const Level& level : reading->file->pack->levels) {
      const Grid& grid = level.grid;
      if (grid.count(kPlayer) == 0 || grid.rules.edge == EdgeRule::Wall) continue;
      const bool is_open = lets_player_out(grid);
      ++levels;
      open += is_open;
      bare += is_open && grid.count(kWall) < grid.height() + grid.width();
    }
  }
  return (levels >= kFewestForMajority ? open : bare) * 2 > levels;
}

struct GameHabit {
  bool (*shows_in)(const Grid&);
  std::string_view message;
};

bool has_spare(const Grid& grid, Flags more, Flags fewer) {
  return grid.rules.win == WinRule::Exact && grid.count(more) > grid.count(fewer);
}

constexpr GameHabit kSeveralPlayers{
    [](const Grid& grid) { return grid.count(kPlayer) > 1; },
    "most levels like this one have several players, which is not modelled"};

constexpr std::array<GameHabit, 4> kGameHabits{{
    {[](const Grid& grid) { return grid.count(kPlayer) == 0; },
     "most levels of this game have no player, so its code may place one"},
    kSeveralPlayers,
    {[](const Grid& grid) { return has_spare(grid, kBox, kGoal); },
     "most levels of this game have more boxes than goals; if boxes may be spare, its rule is "
     "win=all-goals"},
    {[](const Grid& grid) { return has_spare(grid, kGoal, kBox); },
     "most levels of this game have more goals than boxes; if goals may stay empty, its rule is "
     "win=all-boxes"},
}};

void doubt_if_common(const GameHabit& habit, const GameFiles& game) {
  const auto shows_in = [&](const Level& level) {
    return !level.grid.empty() && level.source.strays.empty() && habit.shows_in(level.grid);
  };
  std::ptrdiff_t levels = 0;
  std::ptrdiff_t showing = 0;
  for (const FirstReading* reading : game) {
    levels += std::ssize(reading->file->pack->levels);
    showing += std::ranges::count_if(reading->file->pack->levels, shows_in);
  }
  if (showing < kFewestForMajority || showing * 2 < levels) return;
  for (FirstReading* reading : game) {
    Pack pack = *reading->file->pack;
    for (Level& level : pack.levels) {
      if (shows_in(level) && !level.is_in_doubt())
        level.source.doubts.push_back({.message = std::string(habit.message)});
    }
    reading->file->pack = std::make_shared<const Pack>(std::move(pack));
  }
}

/// It has two values for a player off a goal, which are more than one letter in either case.
bool has_second_player(const Legend& legend) {
  std::set<std::string> values;
  for (const Legend::Entry& entry : legend.entries()) {
    if (entry.flags == kPlayer) values.insert(lower_case(entry.value));
  }
  return values.size() > 1;
}

/// One that was worked out has all values of the grids; one that a user gave need not.
bool lacks_player(const Legend& legend) {
  Flags kinds = kFloor;
  for (const Legend::Entry& entry : legend.entries())
    kinds |= entry.source == Legend::Source::User ? kPlayer : entry.flags;
  return (kinds & (kWall | kPlayer)) == kWall;
}

bool has_unknown_pieces(const Legend& legend) {
  return std::ranges::any_of(legend.entries(), [](const Legend::Entry& entry) {
    return entry.is_guess() && entry.flags != kWall;
  });
}

/// Empty where the finding stands whatever rules the game's code may hold. `legend` is that of all
/// the game's levels.
std::string doubt_about(const Finding& finding, const Level& level, const Legend& legend,
                        bool is_in_code) {
  if (finding.rule == kNoBoxesRule.name && is_in_code && level.grid.count(kGoal) == 0)
    return "this board has no box and no goal, so it may be a blank that the game's code fills";
  if (finding.rule == kNoPlayerRule.name && level.grid.count(kBox) == 0)
    return "this board has no player and no box, so the game's code may place them";
  if (finding.rule == kNoPlayerRule.name && lacks_player(legend))
    return "no value of this game's grids is a player, so its code may place one";
  if (finding.rule == kNoPlayerRule.name && has_unknown_pieces(legend))
    return finding.message + ", unless a value is misread, as the game has unknown pieces";
  if (finding.rule == kMultiplePlayersRule.name && has_second_player(legend))
    return finding.message + "; the game has several kinds of player, which is not modelled";
  if (finding.rule == kUnreachableBoxRule.name || finding.rule == kUnreachableGoalRule.name) {
    return has_unknown_pieces(legend)
               ? finding.message + ", unless the game, which has unknown pieces, has a way there"
               : "";
  }
  const bool is_of_edge = finding.rule == kOpenBorderRule.name;
  if ((!is_of_edge && finding.rule != kBoxGoalMismatchRule.name) || finding.suggestion.empty() ||
      level.source.rules.find(is_of_edge ? "edge" : "win") != std::string::npos)
    return {};
  return fmt::format("{}; give --rules {} if the game has them, or --rules {} if this is a fault",
                     finding.message, finding.suggestion, is_of_edge ? "edge=open" : "win=exact");
}

/// What other rules would make sound is no proven fault, while nobody has stated the game's.
void doubt_unstated_rules(FirstReading& reading) {
  if (!reading.file || reading.is_in_project || !is_from_search(reading.origin) ||
      !reading.options.rules.empty() || reading.file->is_replay())
    return;
  const Legend& legend = reading.file->pack->legend;
  const bool has_own_pieces = has_unknown_pieces(legend) || has_second_player(legend);
  std::optional<Pack> doubted;
  for (const Level& level : reading.file->pack->levels) {
    const Grid& grid = level.grid;
    if (grid.empty() || level.is_in_doubt() ||
        (!has_own_pieces && grid.count(kBox) == grid.count(kGoal) && grid.count(kPlayer) > 0 &&
         grid.count(kBox) > 0 && !lets_player_out(grid)))
      continue;
    for (const Finding& finding : lint_level(level).findings) {
      std::string message = doubt_about(finding, level, legend, is_source_code(reading.path));
      if (message.empty()) continue;
      if (!doubted) doubted = *reading.file->pack;
      doubted->levels[level.source.index].source.doubts.push_back(
          {Doubt::Kind::NotModelled, std::move(message), finding.place, finding.cells});
    }
  }
  if (doubted) reading.file->pack = std::make_shared<const Pack>(std::move(*doubted));
}

bool lacks_order(const Level& level) {
  return std::ranges::count(level.source.doubts, ErrorKind::NeedsPairOrder, &Doubt::advice) > 0;
}

bool has_level_without_order(const FirstReading* reading) {
  return reading->file && std::ranges::any_of(reading->file->pack->levels, lacks_order);
}

/// Where two lists of a folder show that the player's place is x,y, and none that it is not, it is
/// so in all of them.
void share_order_of_counted_lists(const GameFiles& folder) {
  const auto read_all_by = [&](PairOrder order) {
    for (FirstReading* reading : folder) {
      reading->options.pairs = order;
      read_once_more(*reading);
    }
  };
  if (std::ranges::count_if(folder, has_level_without_order) < 2) return;
  read_all_by(PairOrder::ColumnRow);
  if (std::ranges::any_of(folder, has_level_without_order)) read_all_by(PairOrder::Either);
}

}  // namespace

void allow_for_game_habits(std::span<FirstReading> readings) {
  std::map<std::string, GameFiles> by_legend;
  for (FirstReading& reading : readings) {
    if (reading.is_left_to_us()) by_legend[reading.file->pack->legend.text()].push_back(&reading);
  }
  for (auto& [legend, game] : by_legend) {
    if (have_no_walls_around(game)) {
      for (FirstReading* reading : game) {
        reading->options.project_rules = merged_rules("edge=wall", reading->options.project_rules);
        read_once_more(*reading);
      }
      std::erase_if(game, [](const FirstReading* reading) { return !reading->file; });
    }
    for (const GameHabit& habit : kGameHabits) doubt_if_common(habit, game);
  }
  // As `duo1.txt` and `duo2.txt` may be for two players.
  std::map<std::string, GameFiles> by_series;
  for (FirstReading& reading : readings) {
    if (reading.is_left_to_us()) by_series[series_of(reading.path)].push_back(&reading);
  }
  for (const auto& [series, files] : by_series) doubt_if_common(kSeveralPlayers, files);
  for (FirstReading& reading : readings) doubt_unstated_rules(reading);
}

void share_order_of_players(std::span<FirstReading> readings) {
  GameFiles game;
  std::vector<const Pack*> packs;
  std::map<std::filesystem::path, GameFiles> counted;  // by folder
  for (FirstReading& reading : readings) {
    if (!reading.file || reading.options.pairs != PairOrder::Either) continue;
    const Format& format = format_of(*reading.file->pack);
    if (&format == &kCountedFormat) counted[reading.path.parent_path()].push_back(&reading);
    if (format.read != kXsbFormat.read || !has_level_without_order(&reading)) continue;
    game.push_back(&reading);
    packs.push_back(reading.file->pack.get());
  }
  for (const auto& [folder, files] : counted) share_order_of_counted_lists(files);
  const PairOrder order = order_of_header_players(packs);
  if (order == PairOrder::Either) return;
  for (FirstReading* reading : game) {
    reading->options.pairs = order;
    read_once_more(*reading);
  }
}

}  // namespace sokoscope
