#include "tools/workbench/model/actions.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// Adds the actions of a part. `part_of` gives the part, or null while its actions are not
/// possible.
template <typename Part, typename PartOf>
void add(std::vector<Action>& table, const ActionsOn<Part>& actions, PartOf part_of) {
  for (const ActionOn<Part>& own : actions) {
    Action& action = table.emplace_back(
        Action{.id = own.id, .label = own.label, .chords = own.chords, .modes = own.modes});
    action.run = [=](Workbench& bench) { own.run(*part_of(bench)); };
    action.is_possible = [=](const Workbench& bench) {
      return part_of(bench) != nullptr && own.can_run(*part_of(bench));
    };
    if (!own.is_on) continue;
    action.is_on = [=](const Workbench& bench) {
      return part_of(bench) != nullptr && own.is_on(*part_of(bench));
    };
  }
}

template <typename Part>
void add(std::vector<Action>& table, Part Workbench::*part) {
  add(table, Part::actions(), [part](auto& bench) { return &(bench.*part); });
}

template <typename Kind>
void add_activity(std::vector<Action>& table) {
  add(table, Kind::actions(),
      [](auto& bench) { return bench.navigator.template activity<Kind>(); });
}

/// Adds the actions that start their activity first.
template <typename Kind>
void add_starting(std::vector<Action>& table, Kind& (Navigator::*start)()) {
  for (const ActionOn<Kind, BoardState>& own : Kind::starting_actions()) {
    table.push_back({own.id, own.label, own.chords,
                     [=](Workbench& bench) { own.run((bench.navigator.*start)()); },
                     [=](const Workbench& bench) { return own.can_run(bench.board); }, own.modes});
  }
}

bool is_solver_busy(const Workbench& bench) {
  return bench.navigator.search().is_running() || bench.pack_check.is_running() ||
         bench.solutions.is_running();
}

void stop_solver(Workbench& bench) {
  bench.navigator.search().cancel();
  bench.pack_check.cancel();
  bench.solutions.cancel();
}

/// These go by our rules, so they are off while a game's own program makes the moves.
void leave_out_with_a_game(std::vector<Action>& table) {
  using enum ActionId;
  for (const ActionId id : {ToggleReverse, OptimizeMoves, OptimizePushes, Suggest, LockCells,
                            ExportPage, ShowHeatMap, ShowDeadSquares, ShowReach, ShowPushDistance,
                            ShowFrozenBoxes, ShowCorrals, ShowRecords, ShareRules, ShowMap}) {
    auto& is_possible = table[static_cast<std::size_t>(id)].is_possible;
    is_possible = [otherwise = is_possible](const Workbench& bench) {
      return bench.shell.game_command.empty() && (!otherwise || otherwise(bench));
    };
  }
}

std::vector<Action> gather_actions() {
  std::vector<Action> table{
      {ActionId::StopSolver, "Stop the Solver", {"Shift+F6"}, stop_solver, is_solver_busy}};
  add(table, &Workbench::shell);
  add(table, &Workbench::records);
  add(table, &Workbench::pack_check);
  add(table, &Workbench::navigator);
  add(table, &Workbench::game_player);
  add(table, &Workbench::opener);
  add(table, &Workbench::saver);
  add(table, &Workbench::closer);
  add(table, &Workbench::clipboard);
  add(table, &Workbench::exporter);
  add(table, &Workbench::help);
  add(table, &Workbench::debugger);
  add(table, &Workbench::solutions);
  add(table, &Workbench::playtests);
  add(table, &Workbench::map);
  add(table, &Workbench::designer);
  add(table, &Workbench::generator);
  add(table, &Workbench::pack_review);
  add(table, ReversePlay::actions(), [](auto& bench) { return &bench.navigator.reverse(); });
  add_activity<PlayActivity>(table);
  add_activity<ReplayActivity>(table);
  add_activity<EditActivity>(table);
  add_activity<PackActivity>(table);
  add_starting(table, &Navigator::start_pack_view);
  add_starting(table, &Navigator::start_viewer);
  add_starting(table, &Navigator::start_editor);
  add(table, Viewer::actions(), [](auto& bench) { return bench.navigator.viewer(); });
  add(table, BoardState::actions(),
      [](auto& bench) { return changes_pack(bench.navigator.mode()) ? nullptr : &bench.board; });
  add(table, Search::actions(), [](auto& bench) {
    return changes_pack(bench.navigator.mode()) ? nullptr : &bench.navigator.search();
  });
  std::ranges::sort(table, {}, &Action::id);
  leave_out_with_a_game(table);
  return table;
}

}  // namespace

std::span<const Action> all_actions() {
  static const std::vector<Action> table = gather_actions();
  return table;
}

const Action& action_of(ActionId id) { return all_actions()[static_cast<std::size_t>(id)]; }

void run_action(Workbench& workbench, ActionId id) {
  const Action& action = action_of(id);
  if (!action.can_run(workbench)) return;
  workbench.shell.messages.set_status("");
  action.run(workbench);
}

bool press_chord(Workbench& workbench, std::string_view chord) {
  if (workbench.navigator.mode() == Mode::Play && workbench.game_player.can_play_action() &&
      chord.size() == 1 && chord[0] >= '1' && chord[0] < '1' + kGameActionKeys) {
    workbench.shell.messages.set_status("");
    workbench.game_player.play_action(chord[0] - '1');
    return true;
  }
  const Modes reverse = workbench.navigator.reverse().game() != nullptr ? kInReverse : 0;
  for (const Modes mode : {reverse, bit_of(workbench.navigator.mode())}) {
    for (const Action& action : all_actions()) {
      if ((action.modes & mode) != 0 && std::ranges::count(action.chords, chord) > 0) {
        run_action(workbench, action.id);
        return true;
      }
    }
  }
  const std::size_t at = chord.find("Shift+");
  return at != std::string_view::npos &&
         press_chord(workbench, std::string(chord).erase(at, std::string_view("Shift+").size()));
}

}  // namespace sokoscope
