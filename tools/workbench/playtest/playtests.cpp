#include "tools/workbench/playtest/playtests.h"

#include <fmt/core.h>

#include <utility>

#include "core/text/strings.h"
#include "tools/app/solve/budget.h"

namespace sokoscope {

bool Playtests::update() {
  if (is_up_to_date()) return false;
  followed_ = {library_.revision(), board_.level()};
  ++revision_;
  judging_ = {};
  current_ = {};
  if (!board_.has_level()) return true;
  const LevelRef level = *board_.level();
  current_.attempts = analysis_.attempts().at(level);
  current_.outdated = analysis_.attempts().count_outdated(level);
  if (current_.attempts.empty()) return true;
  current_.visits = visits_of(library_.level(level).grid, current_.attempts);
  if (library_.level(level).is_in_doubt()) return true;
  const auto may_hold_loss = [](const Attempt& one) { return !one.is_won || one.lines.size() > 1; };
  if (std::ranges::any_of(current_.attempts, may_hold_loss)) start_judging();
  return true;
}

void Playtests::start_judging() {
  constexpr double kJudgingSeconds = 30;
  judging_ =
      shell_.background.start([this, grid = library_.level(*board_.level()).grid,
                               unjudged = current_.attempts](const Background::Worker& worker) {
        std::vector<Attempt> attempts = unjudged;
        const auto deliver = [&] {
          worker.post([this, attempts, pushes = losing_pushes(grid, attempts)] {
            current_.attempts = attempts;
            current_.losing_pushes = pushes;
            ++revision_;
          });
        };
        find_losses(grid, attempts, limits_of({kJudgingSeconds}, worker.stop), deliver);
        deliver();
      });
}

std::string Playtests::name_of_attempt(int attempt) const {
  const Attempt& named = current_.attempts[attempt];
  // A source is a path, of which only the last part is shown.
  const std::string tester = replaced(replaced(named.tester, "/", "-"), "\\", "-");
  return fmt::format("{}, attempt {}", tester, named.number);
}

void Playtests::show_attempt(int attempt, int line) {
  if (update() || attempt >= std::ssize(current_.attempts)) return;  // the list was out of date
  const LevelRef place = *board_.level();
  const std::vector<AttemptLine>& lines = current_.attempts[attempt].lines;
  const int frame = lines[line].loss ? lines[line].loss->frame : 0;

  // An attempt that is a replay of its own opens as that file, so that it can be saved.
  if (lines[line].list < std::ssize(library_.lists_of(place))) {
    navigator_.show_stored_list(lines[line].list);
    if (lines[line].loss) board_.session().seek(frame);
    return;
  }
  Level level = library_.level(place);
  level.lists.clear();
  History history = *Session(level).history();
  for (int at = 0; at < std::ssize(lines); ++at) {
    history.add_branch(at == 0 ? "Final moves" : fmt::format("Undone moves {}", at),
                       lines[at].moves);
    if (at > 0) history.set_bookmark(at, {lines[at].first_own_move, "Undone to here"});
  }
  history.switch_branch(line, frame);
  Session session(std::move(level), std::move(history));
  session.source = name_of_attempt(attempt);
  board_.take_game(
      [&](const Session& old) { return old.source == session.source && !old.is_changed(); });
  navigator_.show(Mode::Replay, std::move(session), place);
}

ActionsOn<Playtests> Playtests::actions() {
  using Self = Playtests;
  return {
      {ActionId::ExportPage,
       "Export Page for Testers…",
       {},
       &Self::ask_to_export_page,
       [](const Self& self) { return self.board_.has_level(); }},
      {ActionId::ShowHeatMap,
       "Testers' Heat Map",
       {"Ctrl+8"},
       [](Self& self) { self.shows_heat_map_ = !self.shows_heat_map_; },
       {},
       kInAny,
       &Self::shows_heat_map},
  };
}

}  // namespace sokoscope
