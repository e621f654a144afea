#include "tools/workbench/library/game_analysis.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/format/moves/actions.h"
#include "core/lint/rules/rules.h"
#include "core/text/display.h"
#include "tools/app/check/duplicates.h"
#include "tools/app/check/parallel.h"
#include "tools/host/system.h"

namespace sokoscope {
namespace {

std::string how_ending_differs(const external::GameReplay& before,
                               const external::GameReplay& now) {
  if (now.hashes.empty()) return "it can no longer be played";
  if (!now.fault.empty()) return "the game now fails";
  if (before.is_won != now.is_won) return now.is_won ? "it now wins" : "it no longer wins";
  if (!before.fault.empty()) return "the game no longer fails";
  return now.is_won && now.moves != before.moves
             ? fmt::format("it now wins after {}, not {}", counted(now.moves, "move"),
                           grouped(before.moves))
             : "it ends in another state";
}

std::optional<Finding> change_of_list(const MoveList& list, const external::GameReplay& before,
                                      const external::GameReplay& now) {
  const std::optional<int> move = now.first_change_since(before);
  if (!move) return std::nullopt;
  return Finding{.rule = kReplayChanged,
                 .severity = Severity::Warning,
                 .message = fmt::format(
                     "{} differs {}: {}",
                     list.title.empty() ? "the move list" : '"' + shortened(list.title, 40) + '"',
                     *move == 0 ? "from the start" : "at move " + grouped(*move),
                     how_ending_differs(before, now)),
                 .place = list.place,
                 .move = *move};
}

}  // namespace

external::LevelText text_for_game(const Library& library, LevelRef level) {
  return external::text_of(library.level(level), *library.document(level.document).file().pack);
}

const GameAnalysis::Judged* GameAnalysis::judged(LevelRef level) const {
  const int key = library_.document(level.document).draft().entries()[level.index].key;
  const auto found = levels_.find({level.document, key});
  const bool is_current = found != levels_.end() && version_ == program_.version() &&
                          found->second.input == lint_input_of(library_, level);
  return is_current ? &found->second : nullptr;
}

std::string GameAnalysis::refusal(LevelRef level) const {
  const Judged* const known = judged(level);
  return known != nullptr ? known->said.result.reason : "";
}

const BoardVerdict& GameAnalysis::verdict(LevelRef level) const {
  static const BoardVerdict none;
  const Judged* const known = judged(level);
  if (known == nullptr) return none;
  return known->said.result.reason.empty() ? found_[known->text.rows].verdict : known->verdict;
}

std::vector<std::pair<Finding, DocumentId>> GameAnalysis::findings(LevelRef level) const {
  std::vector<std::pair<Finding, DocumentId>> all;
  const Judged* const known = judged(level);
  if (known == nullptr) return all;
  for (const std::vector<Finding>* const some : {&known->changes, &known->said.findings}) {
    for (const Finding& one : *some) {
      all.emplace_back(one, one.list >= 0 ? known->lists[one.list].holder : level.document);
    }
  }
  const auto add = [&](const Rule& rule, const std::string& message) {
    const LintSettings& settings = library_.document(level.document).file().settings;
    const std::optional<Finding> one = finding_of(rule, library_.level(level), settings, message);
    if (one) all.emplace_back(*one, level.document);
  };
  const BoardVerdict& said = verdict(level);
  if (!said.status || known->said.is_fault_shown) return all;
  if (said.status != Status::Solved) {
    add(said.status == Status::Unsolvable   ? kUnsolvableRule
        : found_[known->text.rows].is_fault ? kGameFaultRule
                                            : kUnprovenRule,
        said.reason);
  } else if (said.solution.empty()) {
    add(kStartsSolvedRule, "the game says that the level is won before any move");
  }
  return all;
}

bool GameAnalysis::has_stored_solution(LevelRef level) const {
  const Judged* const known = judged(level);
  for (std::size_t at = 0; known != nullptr && at < known->said.replays.size(); ++at) {
    if (known->said.replays[at].is_won && known->lists[at].list->is_solution()) return true;
  }
  return false;
}

Remark GameAnalysis::outcome(LevelRef level, int list) const {
  const Judged* const known = judged(level);
  if (known == nullptr) return {program_.failure().empty() ? "checking…" : "not checked"};
  if (!known->said.result.reason.empty()) return {"not checked"};
  const external::GameReplay& replay = known->said.replays[list];
  if (const auto changed = std::ranges::find(known->changes, list, &Finding::list);
      changed != known->changes.end()) {
    return {"now differs at move " + grouped(changed->move), Tone::Warning};
  }
  if (!replay.fault.empty()) return {"the game fails", Tone::Bad};
  if (known->lists[list].list->is_reverse()) return {"for reverse play"};
  if (replay.hashes.empty()) return {"cannot be played", Tone::Bad};
  const std::string counts = counted(replay.moves, "move") + " · " + counted(replay.pushes, "push");
  if (replay.is_won) return {counts, Tone::Good};
  return known->lists[list].list->is_solution() ? Remark{"does not win in the game", Tone::Bad}
                                                : Remark{counts};
}

Remark GameAnalysis::status() const {
  if (!program_.failure().empty()) return {"The game could not be started.", Tone::Bad};
  if (!program_.greeting()) return {"Starting the game…"};
  if (judging_.is_running()) return {"Playing the stored replays in the game…"};
  const std::string replays = counted(played_lists_, "stored replay");
  if (has_changes()) {
    return {fmt::format("The game has changed: {} of {} now {} differently.",
                        grouped(changed_lists_), replays, changed_lists_ == 1 ? "ends" : "end"),
            Tone::Warning};
  }
  if (version_ > 1) {
    return {fmt::format("The game was started again: none of {} ends differently.", replays),
            Tone::Good};
  }
  return {program_.watched_file_count() > 0
              ? "Happens by itself when the game's program changes."
              : "Do this after a change: the command names no file that could be watched."};
}

void GameAnalysis::accept_changes() {
  endings_.clear();
  for (auto& [id, known] : std::exchange(levels_, {})) take_judged({id}, std::move(known));
  count_changes();
}

void GameAnalysis::learn(const external::LevelText& level, const BoardVerdict& verdict,
                         bool is_fault) {
  Found& known = found_[level.rows];
  const auto length_of = [](const BoardVerdict& one) {
    return std::pair(one.pushes, move_count(one.solution));
  };
  const bool is_fewest = known.verdict.has_fewest_pushes || verdict.has_fewest_pushes;
  const bool is_better =
      verdict.status == Status::Solved
          ? known.verdict.status != Status::Solved || length_of(verdict) < length_of(known.verdict)
          : verdict.status && !known.verdict.is_proven();
  if (is_better) known = {verdict, is_fault};
  known.verdict.has_fewest_pushes = is_fewest;
  ++revision_;
}

std::vector<GameAnalysis::Task> GameAnalysis::tasks_for(const std::vector<LevelRef>& levels) const {
  std::vector<Task> tasks;
  std::map<DocumentId, std::shared_ptr<const LintSettings>> settings;
  for (const LevelRef level : levels) {
    const Document& pack = library_.document(level.document);
    std::shared_ptr<const LintSettings>& own = settings[level.document];
    if (!own) own = std::make_shared<const LintSettings>(pack.file().settings);
    tasks.push_back({{level.document, pack.draft().entries()[level.index].key},
                     lint_input_of(library_, level),
                     pack.file().pack,
                     own});
  }
  return tasks;
}

Background::Work GameAnalysis::search_work(const std::vector<LevelRef>& levels,
                                           const Callback& on_level) {
  return [this, on_level, tasks = tasks_for(levels),
          pool = program_.pool()](const Background::Worker& worker) {
    const int jobs = std::max(1, core_count() - 1);  // one core is left to the window
    for_each_in_parallel(static_cast<int>(tasks.size()), jobs, 1, [&](int index) {
      if (worker.stop.stop_requested() || pool->is_outdated) return;
      const Task& task = tasks[index];
      const Level& level = *task.input.level;
      const Result<std::shared_ptr<GameProcess>> game = pool->borrow(worker.stop);
      Judged done = judge(game ? game->get() : nullptr, task, {});
      if (!game) done.said.result.reason = game.error().message;
      if (game)
        search_level_in(**game, level, *task.pack, *task.settings, {}, worker.stop, done.said);
      if (worker.stop.stop_requested()) return;
      const bool is_fault =
          !game || std::ranges::any_of(done.said.findings, [](const Finding& one) {
            return one.rule == kGameFaultRule.name && one.list < 0;
          });
      worker.post([this, pool, on_level, is_fault, text = done.text,
                   verdict = verdict_of(done.said.result, Objective::AnySolution)] {
        if (pool->is_outdated) return;
        learn(text, verdict, is_fault);
        on_level();
      });
    });
  };
}

GameAnalysis::Judged GameAnalysis::judge(external::Game* game, const Task& task,
                                         const Solutions& earlier) {
  const Level& level = *task.input.level;
  Judged done{task.input, external::text_of(level, *task.pack)};
  for (const MoveList& list : level.lists) done.lists.push_back({task.id.first, &list});
  for (const auto& [holder, replay] : task.input.replays) {
    for (const MoveList& list : replay->lists) done.lists.push_back({holder, &list});
  }
  if (game == nullptr) return done;
  std::vector<const MoveList*> lists(done.lists.size());
  std::ranges::transform(done.lists, lists.begin(), &StoredList::list);
  done.said = replay_level(*game, level, *task.pack, lists, *task.settings);
  LevelResult result = done.said.result;
  if (const auto old = earlier.find(done.text.rows);
      old != earlier.end() && result.status != Status::Solved) {
    const MoveList list{"", old->second};
    result = replay_level(*game, level, *task.pack, std::array{&list}, *task.settings).result;
  }
  if (result.status == Status::Solved || !result.reason.empty()) {
    done.verdict = verdict_of(result, Objective::AnySolution);
  }
  return done;
}

void GameAnalysis::take_judged(const Task& task, Judged fresh) {
  fresh.changes.clear();
  const bool is_played = fresh.said.result.reason.empty();
  for (int index = 0; is_played && index < std::ssize(fresh.lists); ++index) {
    const MoveList& list = *fresh.lists[index].list;
    const external::GameReplay& now = fresh.said.replays[index];
    const external::GameReplay& before =
        endings_.try_emplace({fresh.text.rows, list.text}, now).first->second;
    if (std::optional<Finding> change = change_of_list(list, before, now)) {
      change->list = index;
      fresh.changes.push_back(std::move(*change));
    }
  }
  if (is_played) learn(fresh.text, fresh.verdict);
  levels_.insert_or_assign(task.id, std::move(fresh));
  ++revision_;
}

void GameAnalysis::start_version() {
  version_ = program_.version();
  judging_ = {};
  for (const auto& [rows, found] : found_) {
    if (found.verdict.status == Status::Solved) earlier_solutions_[rows] = found.verdict.solution;
  }
  found_.clear();
  levels_.clear();
  planned_revision_ = -1;
  count_changes();
}

void GameAnalysis::count_changes() {
  played_lists_ = changed_lists_ = 0;
  for (const auto& [id, known] : levels_) {
    if (known.said.result.reason.empty()) played_lists_ += static_cast<int>(known.lists.size());
    changed_lists_ += static_cast<int>(known.changes.size());
  }
  ++revision_;
}

void GameAnalysis::update() {
  program_.update();
  if (version_ != program_.version()) start_version();
  if (!program_.greeting() || judging_.is_running()) return;
  if (std::exchange(planned_revision_, library_.revision()) != library_.revision()) {
    std::erase_if(levels_, [&](const auto& entry) {
      const Document* const pack = library_.find(entry.first.first);
      return pack == nullptr || !Library::is_listed(*pack) ||
             !pack->draft().index_of(entry.first.second);
    });
    std::vector<LevelRef> levels;
    for (const auto& [id, pack] : library_.documents()) {
      for (int index = 0; Library::is_listed(pack) && index < pack.level_count(); ++index) {
        if (!is_judged({id, index})) levels.push_back({id, index});
      }
    }
    judging_ =
        shell_.background.start([this, tasks = tasks_for(levels), pool = program_.pool(),
                                 earlier = earlier_solutions_](const Background::Worker& worker) {
          const Result<std::shared_ptr<GameProcess>> game = pool->borrow(worker.stop);
          if (!game) return worker.post([this, why = game.error().message] { program_.fail(why); });
          for (const Task& task : tasks) {
            Judged done = judge(game->get(), task, earlier);
            if (worker.stop.stop_requested()) return;
            worker.post([this, task, done = std::move(done)] { take_judged(task, done); });
          }
          worker.post([this] { count_changes(); });
        });
  } else if (std::exchange(reported_version_, version_) != version_) {
    shell_.messages.notify(status().text);
    if (has_changes()) shell_.view.show_panel(PanelId::Problems);
  }
}

}  // namespace sokoscope
