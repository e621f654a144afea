#include "tools/workbench/model/actions/menus.h"
#include "tools/workbench/model/checking.h"
#include "tools/workbench/model/navigation.h"

namespace sokoscope {
namespace {

Action step_action(std::string_view name, std::string_view label,
                   std::vector<std::string_view> chords, int step) {
  return {name, label, std::move(chords),
          [step](Workbench& workbench) { show_level(workbench, *level_beside(workbench, step)); },
          [step](const Workbench& workbench) { return level_beside(workbench, step).has_value(); }};
}

Action reorder_action(std::string_view name, std::string_view label, std::string_view chord,
                      int step) {
  return {
      name,
      label,
      {chord},
      [step](Workbench& workbench) {
        const int index = workbench.current->index;
        edit_pack(workbench, MoveLevel{index, index + step});
      },
      [step](const Workbench& workbench) {
        const std::optional<LevelId> id = workbench.current;
        return id && id->index + step >= 0 && workbench.library.has({id->file, id->index + step});
      }};
}

bool can_search(const Workbench& workbench) {
  const History* const history = workbench.session.history();
  return workbench.session.shown().players.size() == 1 && !is_editing(workbench) &&
         (history == nullptr || !history->is_solved());
}

bool can_hint(const Workbench& workbench) { return has_game(workbench) && can_search(workbench); }

bool has_solution(const Workbench& workbench) {
  return has_game(workbench) && workbench.session.history()->line().ends_solved();
}

bool is_won(const Workbench& workbench) {
  return has_game(workbench) && workbench.session.history()->is_solved() &&
         level_beside(workbench, 1);
}

bool has_levels(const Workbench& workbench) { return !workbench.library.files().levels().empty(); }

bool is_solver_busy(const Workbench& workbench) {
  return workbench.solving.search.is_running() || workbench.solving.check.is_running();
}

void stop_solver(Workbench& workbench) {
  workbench.solving.search.cancel();
  workbench.solving.check.cancel();
}

void restart(Workbench& workbench) {
  workbench.transport.is_playing = false;
  workbench.session.move_cursor(&History::restart);
}

void add_new_level(Workbench& workbench) {
  const std::size_t count = current_file(workbench)->pack->levels.size();
  add_level(workbench, new_level("Level " + std::to_string(count + 1)));
}

void duplicate_level(Workbench& workbench) {
  add_level(workbench,
            duplicate_of(current_file(workbench)->pack->levels, workbench.current->index));
}

void filter_levels(Workbench& workbench) {
  workbench.view.browser = BrowserTab::Levels;
  ++workbench.view.filter_requests;
}

Action move_action(std::string_view name, std::string_view label,
                   std::vector<std::string_view> chords, Direction direction) {
  return {name, label, std::move(chords), with(move, direction), has_game, kInPlay};
}

}  // namespace

Menu level_menu() {
  return {"Level",
          {{{"restart", "Restart", {"R", "Pad Back"}, restart, has_game, kInPlay | kInReplay},
            step_action("previous-level", "Previous Level", {"PageUp", "Pad LB"}, -1),
            step_action("next-level", "Next Level", {"PageDown", "Pad RB"}, 1),
            {"filter", "Filter Levels", {"Ctrl+F"}, filter_levels}},
           {{"hint", "Hint", {"H", "Pad Y"}, give_hint, can_hint, kInPlay | kInReplay},
            {"solve",
             "Solve From Here",
             {"F6"},
             with(solve_from_here, Objective::AnySolution),
             can_search},
            {"solve-pushes",
             "Solve in Fewest Pushes",
             {},
             with(solve_from_here, Objective::FewestPushes),
             can_search},
            {"solve-moves",
             "Solve in Fewest Moves",
             {},
             with(solve_from_here, Objective::FewestMoves),
             can_search},
            {"optimize-moves",
             "Optimize Moves",
             {},
             with(optimize_branch, Objective::FewestMoves),
             has_solution},
            {"optimize-pushes",
             "Optimize Pushes",
             {},
             with(optimize_branch, Objective::FewestPushes),
             has_solution}},
           {{"check", "Check Pack", {"F7"}, with(check_packs, CheckScope::CurrentPack), has_level},
            {"check-all",
             "Check All Open Packs",
             {"Shift+F7"},
             with(check_packs, CheckScope::AllPacks),
             has_levels},
            {"stop", "Stop the Solver", {"Shift+F6"}, stop_solver, is_solver_busy}},
           {{"add-level", "Add Level", {"Ctrl+L"}, add_new_level, has_level},
            {"duplicate-level", "Duplicate Level", {"Ctrl+D"}, duplicate_level, has_level},
            {"delete-level", "Delete Level", {}, remove_level, has_level},
            reorder_action("level-up", "Move Level Up", "Alt+Up", -1),
            reorder_action("level-down", "Move Level Down", "Alt+Down", 1),
            {"level-texts", "Title, Author and Notes…", {"F2"}, ask_for_level_texts, has_level}}}};
}

Menu move_keys() {
  const Command lead_on = [](Workbench& workbench) {
    show_level(workbench, *level_beside(workbench, 1));
  };
  return {"Moves",
          {{move_action("up", "Move Up", {"Up", "W", "Pad Up"}, Direction::Up),
            move_action("left", "Move Left", {"Left", "A", "Pad Left"}, Direction::Left),
            move_action("down", "Move Down", {"Down", "S", "Pad Down"}, Direction::Down),
            move_action("right", "Move Right", {"Right", "D", "Pad Right"}, Direction::Right),
            {"lead-on", "Go On After a Win", {"Enter", "Pad A"}, lead_on, is_won, kInPlay}}},
          false};
}

}  // namespace sokoscope
