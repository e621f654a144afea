#include "tools/workbench/board/board_state.h"

#include <algorithm>
#include <utility>

#include "core/format/moves/saved_game.h"
#include "tools/host/files.h"
#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {

std::optional<LevelRef> BoardState::level() const {
  return level_ && library_.has(*level_) ? level_ : std::nullopt;
}

const Document* BoardState::document() const {
  return has_level() ? &library_.document(level_->document) : nullptr;
}

std::string BoardState::title() const {
  if (has_level()) return library_.title_of(*level_);
  const std::string& title = session_.level().title;
  return title.empty() ? session_.source.filename().string() : title;
}

void BoardState::show(Session session, std::optional<LevelRef> level) {
  if (session_.holds_moves()) park(std::move(session_));
  session_ = std::move(session);
  level_ = level;
  follow_doubts();
}

bool BoardState::follow_doubts() {
  const int revision = session_.revision();
  if (!shell_.game_command.empty()) {
    // So nothing that goes by our rules says a word of it.
    session_.set_doubts({{.message = "it is played by the game's own rules"}});
  } else if (has_level()) {
    session_.set_doubts(library_.level(*level_).source.doubts);
  }
  return revision != session_.revision();
}

void BoardState::follow_game() {
  if (shell_.game_command.empty() || session_.level().grid.empty()) return;
  const std::pair now(session_.id(), library_.revision());
  if (std::exchange(handed_, now) == now) return;
  if (has_level() && library_.level(*level_).grid == session_.level().grid) {
    session_.hand_to_game(text_for_game(library_, *level_));
  } else if (session_.game() == nullptr || session_.game()->line().level()->rows.empty()) {
    session_.hand_to_game(external::text_of(session_.level(), Pack()));
  }
}

std::vector<const Session*> BoardState::games() const {
  std::vector<const Session*> games;
  games.reserve(parked_.size() + 1);
  for (const Session& game : parked_) games.push_back(&game);
  if (session_.holds_moves() || session_.is_changed()) games.push_back(&session_);
  return games;
}

Session* BoardState::find_game(int id) {
  if (session_.id() == id) return &session_;
  const auto found = std::ranges::find(parked_, id, &Session::id);
  return found == parked_.end() ? nullptr : &*found;
}

std::optional<Session> BoardState::take_game(const std::function<bool(const Session&)>& matches) {
  if ((session_.holds_moves() || session_.is_changed()) && matches(session_)) {
    return std::exchange(session_, Session());
  }
  // A game with actions, left by an earlier run, waits until there is a program to play it.
  const auto found = std::find_if(parked_.rbegin(), parked_.rend(), [&](const Session& game) {
    return (game.game() == nullptr || !shell_.game_command.empty()) && matches(game);
  });
  if (found == parked_.rend()) return std::nullopt;
  Session game = std::move(*found);
  parked_.erase(std::next(found).base());
  return game;
}

void BoardState::select_cell(Cell cell) {
  selected_cell_ = {cell, session_.frame()};
  shell_.view.show_panel(PanelId::Cell);
}

const LevelFinding* BoardState::marked_finding() const {
  return marked_finding_ && marked_revision_ == session_.revision() ? &*marked_finding_ : nullptr;
}

void BoardState::mark_finding(LevelFinding finding) {
  marked_finding_ = std::move(finding);
  marked_revision_ = session_.revision();
}

void BoardState::clear_selection() {
  selected_cell_.reset();
  marked_finding_.reset();
}

Result<Session> session_of_replay(const Library& library, DocumentId replay, const Shell& shell) {
  const Document& document = library.document(replay);
  Level level = *document.replay();
  if (document.is_moves_only()) {
    const std::optional<LevelRef> owner = library.level_of_replay(replay);
    if (!owner) return in_file({"open the level that these moves are for first"}, document.path());
    level = library.level(*owner);
    level.lists = document.replay()->lists;
  }
  const auto session_with = [&](auto history) -> Result<Session> {
    if (!history) return in_file(history.error(), document.path());
    Session session(std::move(level), std::move(*history));
    session.source = document.path();
    session.source_fingerprint = document.fingerprint();
    return session;
  };
  return shell.game_command.empty() ? session_with(history_of(level))
                                    : session_with(external::GameHistory::of(level));
}

}  // namespace sokoscope
