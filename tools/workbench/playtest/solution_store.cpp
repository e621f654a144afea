#include "tools/workbench/playtest/solution_store.h"

#include <fmt/core.h>

#include "core/format/moves/moves.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/solve/store_solutions.h"
#include "tools/host/system.h"
#include "tools/workbench/library/game_analysis.h"
#include "tools/workbench/library/remarks.h"

namespace sokoscope {
namespace {

std::string unused_title(const std::vector<MoveList>& lists) {
  std::string title = "Solution";
  for (int number = 2; std::ranges::count(lists, title, &MoveList::title) > 0; ++number) {
    title = fmt::format("Solution {}", number);
  }
  return title;
}

std::string in_quotes(const MoveList& list) {
  return list.title.empty() ? "the moves" : fmt::format("\"{}\"", shortened(list.title, 40));
}

/// A list in the pack, or a solution in one of the level's replays, does not work.
bool has_broken_list(const Library& library, LevelRef level) {
  return std::ranges::any_of(library.lists_of(level), [&](const DocumentList& each) {
    return (each.document == level.document || each.list->is_solution()) &&
           outcome_of(library.level(level), *each.list).tone == Tone::Bad;
  });
}

}  // namespace

bool SolutionStore::has_win() const {
  if (!board_.has_level()) return false;
  if (!navigator_.has_any_game()) return !analysis_.verdict(*board_.level()).solution.empty();
  const Session& session = board_.session();
  return (session.is_won() || session.branch(session.branch_index()).is_won) &&
         session.level().grid == library_.level(*board_.level()).grid;
}

std::string SolutionStore::win() const {
  if (!has_win()) return "";
  if (const external::GameHistory* const game = board_.session().game()) {
    return game->line().text(0, game->line().last_frame());
  }
  if (!navigator_.has_game()) return analysis_.verdict(*board_.level()).solution;
  const History& history = *board_.session().history();
  return history.line().lurd().substr(0, history.is_solved() ? history.frame() : std::string::npos);
}

bool SolutionStore::can_hold_lists(const Document& pack) {
  const Result<> holds = pack.is_on_disk() ? check_holds_solutions(pack.file()) : Result<>();
  if (!holds)
    shell_.messages.error(holds.error().text() +
                          ". Save it as a .sok file first, with File > Save As.");
  return static_cast<bool>(holds);
}

void SolutionStore::change_lists(const std::function<void(std::vector<MoveList>&)>& change,
                                 const std::string& what_was_done) {
  const LevelRef place = *board_.level();
  if (!can_hold_lists(*board_.document())) return;
  Level level = library_.level(place);
  change(level.lists);
  if (!navigator_.edit_pack(place.document, ReplaceLevel{place.index, std::move(level)})) return;
  shell_.messages.notify(what_was_done + ". Ctrl+Z undoes it, and Ctrl+S saves the pack.");
  shell_.view.show_panel(PanelId::Replays);
}

void SolutionStore::store_win() {
  const std::string lurd = win();
  const Level& level = library_.level(*board_.level());
  for (const MoveList& list : level.lists) {
    BestSolutions same;
    same.offer(level.grid, list);
    if ((same.by_moves != lurd && replaced(list.text, "\n", "") != lurd) || !list.is_solution())
      continue;
    return shell_.messages.notify("These moves are stored already, as " + in_quotes(list) + ".");
  }
  const MoveList stored = list_to_store(unused_title(level.lists), lurd);
  change_lists([&](std::vector<MoveList>& lists) { lists.push_back(stored); },
               "Stored " + in_quotes(stored));
}

void SolutionStore::replace(int list) {
  if (!has_win() || list >= std::ssize(library_.level(*board_.level()).lists)) return;
  change_lists(
      [&](std::vector<MoveList>& lists) { lists[list].text = list_to_store("", win()).text; },
      "Replaced the moves of " + in_quotes(library_.level(*board_.level()).lists[list]));
}

void SolutionStore::remove(int list) {
  if (!board_.has_level() || list >= std::ssize(library_.level(*board_.level()).lists)) return;
  change_lists([&](std::vector<MoveList>& lists) { lists.erase(lists.begin() + list); },
               "Deleted " + in_quotes(library_.level(*board_.level()).lists[list]));
}

void SolutionStore::ask_to_rename(int list) {
  if (!board_.has_level() || list >= std::ssize(library_.level(*board_.level()).lists)) return;
  const MoveList old = library_.level(*board_.level()).lists[list];
  const auto rename = [this, old](const std::string& title) {
    if (!board_.has_level()) return;
    const auto change = [&](std::vector<MoveList>& lists) {
      // The pack may have been reloaded while the form was open.
      const auto found = std::ranges::find(lists, old);
      if (found != lists.end()) found->title = trimmed(title);
    };
    change_lists(change, "Renamed " + in_quotes(old));
  };
  shell_.dialogs.show(
      text_form("Rename the stored moves",
                {"Title", old.title, "moves called a solution must win the level"}, rename),
      DialogScope::Board);
}

void SolutionStore::play_solution() {
  const LevelRef place = *board_.level();
  Level level = library_.level(place);
  level.lists.clear();
  if (analysis_.game() != nullptr) {
    level.lists = {{"Solver's solution", analysis_.verdict(place).solution}};
    Session session(level, *external::GameHistory::of(level));
    session.source = "solver's solution";
    return navigator_.show(Mode::Replay, std::move(session), place);
  }
  History history = *Session(level).history();
  history.add_branch("Solver's solution", parse_moves(analysis_.verdict(place).solution)->moves);
  Session session(std::move(level), std::move(history));
  session.source = "solver's solution";
  session.has_seen_solver = true;
  navigator_.show(Mode::Replay, std::move(session), place);
  navigator_.viewer()->toggle_playback();
}

void SolutionStore::store_best() {
  const Document& pack = *board_.document();
  if (!can_hold_lists(pack)) return;
  if (analysis_.game() != nullptr) return store_wins_in_game();
  std::vector<LintInput> inputs;
  std::vector<BestTask> known;
  for (LevelRef level{pack.id(), 0}; level.index < pack.level_count(); ++level.index) {
    inputs.push_back(lint_input_of(library_, level));
    known.emplace_back().known.offer(analysis_.verdict(level).solution);
  }
  to_do_ = pack.level_count();
  done_ = 0;
  shell_.view.show_panel(PanelId::Solver);
  job_ = shell_.background.start([this, id = pack.id(), searched = pack.draft().entries(),
                                  inputs = std::move(inputs),
                                  known = std::move(known)](const Background::Worker& worker) {
    std::vector<BestTask> tasks = known;
    for (std::size_t at = 0; at < tasks.size(); ++at) {
      BestTask& task = tasks[at];
      task.grid = inputs[at].level->grid;
      task.may_search = !inputs[at].level->is_in_doubt();
      if (!task.may_search) continue;
      for (const MoveList& list : inputs[at].level->lists) task.known.offer(task.grid, list);
      for (const auto& replay : inputs[at].replays) {
        for (const MoveList& list : replay.second->lists) task.known.offer(task.grid, list);
      }
    }
    const int jobs = std::max(1, core_count() - 1);  // one core is left to the window
    const auto on_progress = [&](int done, int) { worker.post([this, done] { done_ = done; }); };
    worker.post(
        [=, this, results = find_best_solutions(tasks, {}, jobs, worker.stop, on_progress)] {
          take_best(id, searched, results);
        });
  });
}

/// Searches the levels that have no verdict, and adds a solution to those that hold none that wins.
void SolutionStore::store_wins_in_game() {
  const Document& pack = *board_.document();
  std::vector<LevelRef> unproven;
  for (LevelRef level{pack.id(), 0}; level.index < pack.level_count(); ++level.index) {
    if (!analysis_.verdict(level).is_proven()) unproven.push_back(level);
  }
  to_do_ = static_cast<int>(unproven.size());
  done_ = 0;
  shell_.view.show_panel(PanelId::Solver);
  const Callback store = [this, id = pack.id()] {
    if (library_.find(id) == nullptr) return;
    std::vector<DraftLevel> entries = library_.document(id).draft().entries();
    int added = 0;
    int solved = 0;
    for (LevelRef place{id, 0}; place.index < std::ssize(entries); ++place.index) {
      const std::string& solution = analysis_.verdict(place).solution;
      solved += !solution.empty();
      if (solution.empty() || analysis_.has_stored_solution(place)) continue;
      Level level = library_.level(place);
      level.lists.push_back(list_to_store(unused_title(level.lists), solution));
      entries[place.index].level = std::make_shared<const Level>(std::move(level));
      ++added;
    }
    outcome_ = {fmt::format("{} of {} have a solution in the game, {} of them newly stored",
                            grouped(solved), counted(entries.size(), "level"), grouped(added)),
                solved == std::ssize(entries) ? Tone::Good : Tone::Warning};
    const int shown =
        board_.has_level() && board_.level()->document == id ? board_.level()->index : 0;
    if (added > 0) navigator_.edit_pack(id, ArrangeLevels{std::move(entries), shown, shown});
    outcome_revision_ = library_.revision();
    shell_.messages.notify(outcome_.text + (added > 0 ? ". Ctrl+S saves the pack." : "."));
  };
  job_ = shell_.background.start([store, search = analysis_.game()->search_work(unproven, [this] {
    ++done_;
  })](const Background::Worker& worker) {
    search(worker);
    worker.post(store);
  });
}

/// The pack may have been edited meanwhile, so each result goes to its level only if the board is
/// still the one that was searched.
void SolutionStore::take_best(DocumentId id, const std::vector<DraftLevel>& searched,
                              const std::vector<BestResult>& results) {
  const Document* const pack = library_.find(id);
  outcome_ = {};
  if (pack == nullptr) return;
  std::map<int, std::size_t> by_key;
  for (std::size_t at = 0; at < searched.size(); ++at) by_key[searched[at].key] = at;
  std::vector<DraftLevel> entries = pack->draft().entries();
  int changed = 0;
  int solved = 0;
  for (DraftLevel& entry : entries) {
    const auto found = by_key.find(entry.key);
    if (found == by_key.end() || searched[found->second].level->grid != entry.level->grid) continue;
    const BestSolutions& best = results[found->second].best;
    solved += !best.empty();
    Level level = with_best_solutions(*entry.level, best);
    if (level == *entry.level) continue;
    entry.level = std::make_shared<const Level>(std::move(level));
    ++changed;
  }
  const int levels = pack->level_count();
  const int shown = board_.document() == pack ? board_.level()->index : 0;
  if (changed > 0) navigator_.edit_pack(id, ArrangeLevels{std::move(entries), shown, shown});
  int broken = 0;
  for (int index = 0; index < levels; ++index) broken += has_broken_list(library_, {id, index});
  outcome_ = {fmt::format("{}: {} of {} have a solution, {} of them newly stored", pack->name(),
                          grouped(solved), counted(levels, "level"), grouped(changed)),
              solved == levels && broken == 0 ? Tone::Good : Tone::Warning};
  if (broken > 0)
    outcome_.text += fmt::format("; stored moves do not work in {}", counted(broken, "level"));
  outcome_revision_ = library_.revision();
  shell_.messages.notify(outcome_.text + (changed > 0 ? ". Ctrl+S saves the pack." : "."));
}

Remark SolutionStore::progress() const {
  if (!is_running()) return outcome_revision_ == library_.revision() ? outcome_ : Remark{};
  return {fmt::format("Finding the best solutions… {} of {}", grouped(done_),
                      counted(to_do_, "level"))};
}

ActionsOn<SolutionStore> SolutionStore::actions() {
  using Self = SolutionStore;
  const auto is_solved = [](const Self& self) {
    return self.board_.has_level() &&
           !self.analysis_.verdict(*self.board_.level()).solution.empty();
  };
  return {
      {ActionId::StoreSolution,
       "Store Solution in Pack",
       {"Ctrl+K"},
       &Self::store_win,
       &Self::has_win},
      {ActionId::StoreBestSolutions,
       "Store Best Solutions of All Levels",
       {"Ctrl+Shift+K"},
       &Self::store_best,
       [](const Self& self) { return self.board_.has_level() && !self.is_running(); }},
      {ActionId::PlaySolution, "Play the Known Solution", {}, &Self::play_solution, is_solved},
  };
}

}  // namespace sokoscope
