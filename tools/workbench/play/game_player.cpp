#include "tools/workbench/play/game_player.h"

#include <fmt/core.h>

#include <utility>

#include "core/text/display.h"
#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {

using external::GameHistory;
using external::GameLine;
using external::LinePlayer;

std::string GamePlayer::trouble() const {
  if (analysis_.game() == nullptr) return "";
  if (std::string failure = analysis_.game()->program().failure(); !failure.empty()) {
    return "Nothing can be played or checked, as " + failure;
  }
  const GameHistory* const game = board_.session().game();
  if (game == nullptr || !game->line().fault()) return "";
  const GameLine& line = game->line();
  const std::string when =
      line.has_answer(0) ? fmt::format("at move {} ({})", grouped(line.last_frame() + 1),
                                       external::name_of_move(line.moves()[line.last_frame()]))
                         : "as it loaded the level";
  const Error& fault = *line.fault();
  return fmt::format("The game {} {}.{}{}", fault.message, when,
                     fault.suggestion.empty() ? "" : " It last printed: ", fault.suggestion);
}

std::span<const std::string> GamePlayer::game_actions() const {
  const GameAnalysis* const game = analysis_.game();
  if (game == nullptr || !game->program().greeting()) return {};
  return game->program().greeting()->actions;
}

bool GamePlayer::can_play_action() const {
  return board_.session().game() != nullptr && !game_actions().empty();
}

void GamePlayer::play_action(int index) {
  if (!can_play_action() || index >= std::ssize(game_actions())) return;
  board_.session().type('{' + game_actions()[index] + '}');
}

void GamePlayer::choose_action() {
  Choice choice{"Play one of the game's actions"};
  for (int index = 0; index < std::ssize(game_actions()); ++index) {
    choice.answers.push_back({game_actions()[index], [this, index] { play_action(index); }});
  }
  shell_.dialogs.show(std::move(choice), DialogScope::Board);
}

bool GamePlayer::is_job_wanted() const {
  const Session& session = board_.session();
  return session.id() == session_ && session.game() != nullptr && is_wanted_(*session.game());
}

bool GamePlayer::update() {
  constexpr double kSlowSeconds = 0.3;
  if (analysis_.game() == nullptr) return false;
  const GameProgram& program = analysis_.game()->program();
  const bool has_lasted = shell_.now - asked_at_ > kSlowSeconds;
  const bool has_restarted = std::exchange(version_, program.version()) != program.version();
  // Stopping a job ends its process, so one that is no longer wanted gets a moment to finish.
  if (has_restarted || (is_asking() && has_lasted && !is_job_wanted())) {
    job_ = {};
    connection_.reset();
  }
  board_.follow_game_version(version_);
  if (!is_asking() && program.greeting() && board_.session().game() != nullptr) ask_next();
  const bool is_slow = is_asking() && shell_.now - asked_at_ > kSlowSeconds;
  return std::exchange(is_slow_, is_slow) != is_slow || has_restarted;
}

void GamePlayer::ask_next() {
  const GameHistory& game = *board_.session().game();
  if (!game.line().is_complete()) return ask_for_branch(game.branch_index());
  if (!game.typed().empty()) return ask_for_typed_move();
  for (int branch = 0; branch < std::ssize(game.branches()); ++branch) {
    if (!game.branches()[branch].line.is_complete()) return ask_for_branch(branch);
  }
}

void GamePlayer::start(const Ask& ask, std::function<bool(const GameHistory&)> is_wanted) {
  session_ = board_.session().id();
  is_wanted_ = std::move(is_wanted);
  asked_at_ = shell_.now;
  if (!connection_) connection_ = std::make_shared<Connection>();
  job_ = shell_.background.start(
      [this, ask, connection = connection_,
       pool = analysis_.game()->program().pool()](const Background::Worker& worker) {
        if (!connection->process) {
          Result<std::shared_ptr<GameProcess>> process = pool->borrow(worker.stop);
          if (!process) {
            return worker.post(
                [this, why = process.error().message] { analysis_.game()->program().fail(why); });
          }
          connection->process = std::move(*process);
          connection->player.emplace(*connection->process);
        }
        connection->process->stop_by(worker.stop);
        ask(*connection->player, worker);
      });
}

void GamePlayer::ask_for_branch(int branch) {
  constexpr double kSecondsBetweenNews = 0.1;
  const GameHistory& game = *board_.session().game();
  const auto take = [this, branch](const GameLine& line) {
    if (!is_job_wanted()) return;
    // A finding that was clicked stays marked while its replay comes in.
    const LevelFinding* const marked = board_.marked_finding();
    const std::optional<LevelFinding> kept =
        marked != nullptr ? std::optional(*marked) : std::nullopt;
    board_.session().take_answers(branch, line);
    if (kept) board_.mark_finding(*kept);
    learn_from(line);
  };
  start(
      [take, line = game.branches()[branch].line](LinePlayer& player,
                                                  const Background::Worker& worker) {
        const auto post = [&](const GameLine& now) { worker.post([take, now] { take(now); }); };
        Stopwatch since_news;
        post(player.replay(line, [&](const GameLine& so_far) {
          // What the branch had before stays until it is caught up with.
          if (since_news.seconds() < kSecondsBetweenNews || so_far.last_frame() < line.last_frame())
            return;
          post(so_far);
          since_news = {};
        }));
      },
      [branch, revision = game.lines_revision()](const GameHistory& now) {
        const bool is_in_the_way =
            branch != now.branch_index() && !(now.line().is_complete() && now.typed().empty());
        return now.lines_revision() == revision && !is_in_the_way;
      });
}

void GamePlayer::ask_for_typed_move() {
  const GameHistory& game = *board_.session().game();
  if (game.answer().is_won()) return board_.session().seek(game.frame());
  GameLine line = game.line();
  line.truncate(game.frame());
  start(
      [this, line, move = game.typed().front()](LinePlayer& player,
                                                const Background::Worker& worker) {
        worker.post([this, played = player.play(line, move)] {
          if (is_job_wanted()) take_typed_move(played);
        });
      },
      [serial = game.typed_serial()](const GameHistory& now) {
        return now.typed_serial() == serial;
      });
}

void GamePlayer::take_typed_move(const LinePlayer::Played& played) {
  Session& session = board_.session();
  const int from = session.frame();
  const GameLine& line = played.line;
  session.take_typed(line);
  if (played.contradiction) {
    shell_.messages.error(fmt::format(
        "The game answered the same moves differently, from frame {} on. Does it use chance or the "
        "clock, or keep something over a load? The board shows its latest answers.",
        grouped(*played.contradiction)));
  }
  learn_from(line);
  if (!shell_.settings().sound) return;
  shell_.desktop.play(line.ends_won()                                            ? Sound::Win
                      : line.last_frame() <= from                                ? Sound::Bump
                      : line.pushes_until(from) < std::ssize(line.push_frames()) ? Sound::Push
                                                                                 : Sound::Step);
}

void GamePlayer::learn_from(const GameLine& line) {
  if (!line.ends_won()) return;
  analysis_.game()->learn(*line.level(), {Status::Solved, line.text(0, line.last_frame()),
                                          static_cast<int>(line.push_frames().size())});
}

ActionsOn<GamePlayer> GamePlayer::actions() {
  using Self = GamePlayer;
  return {
      {ActionId::PlayGameAction,
       "Play an Action of the Game…",
       {"Space", "Pad RS"},
       &Self::choose_action,
       &Self::can_play_action,
       kInPlay},
      {ActionId::RestartGame,
       "Start the Game's Program Again",
       {"Ctrl+F5"},
       [](Self& self) { self.analysis_.game()->program().restart(); },
       [](const Self& self) { return self.analysis_.game() != nullptr; }},
      {ActionId::AcceptGameChanges,
       "Accept How the Replays End Now",
       {},
       [](Self& self) { self.analysis_.game()->accept_changes(); },
       [](const Self& self) {
         return self.analysis_.game() != nullptr && self.analysis_.game()->has_changes();
       }},
  };
}

}  // namespace sokoscope
