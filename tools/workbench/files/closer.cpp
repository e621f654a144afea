#include "tools/workbench/files/closer.h"

#include <set>

namespace sokoscope {

/// Asks about each piece of unsaved work in those files, then goes on.
void Closer::ask_about_unsaved(const IsClosing& is_closing, const Callback& then) {
  const Callback go_on = [=, this] { ask_about_unsaved(is_closing, then); };
  const auto ask = [&](const std::filesystem::path& path, Callback save, const Callback& discard) {
    const Callback discard_and_go_on = [=] {
      discard();
      go_on();
    };
    shell_.dialogs.show(Question{"Save your changes?",
                                 path.filename().string() + " has changes that are not saved.",
                                 {{"Save", std::move(save)}, {"Discard", discard_and_go_on}}});
  };
  for (const auto& entry : library_.documents()) {
    const DocumentId id = entry.first;
    if (!entry.second.has_unsaved_edits() || !is_closing(entry.second.path())) continue;
    return ask(
        entry.second.path(), [=, this] { saver_.save_pack(id, go_on); },
        [=, this] { discard_edits(id); });
  }
  for (const Session* const game : board_.games()) {
    if (!game->source.is_absolute() || !game->is_changed() || !is_closing(game->source)) continue;
    const int id = game->id();
    return ask(
        game->source, [=, this] { saver_.save_game(id, go_on); }, [=, this] { discard_game(id); });
  }
  then();
}

void Closer::discard_edits(DocumentId id) {
  if (library_.find(id) == nullptr) return;
  const std::optional<LevelRef> shown = board_.level();
  library_.discard_edits(id);
  if (!shown || shown->document != id) return navigator_.follow_library();
  if (!library_.has({id, 0})) return navigator_.show_first_level();
  navigator_.show_level(library_.has(*shown) ? *shown : LevelRef{id, 0});
}

void Closer::discard_game(int id) {
  const bool is_shown = board_.session().id() == id;
  board_.take_game([id](const Session& game) { return game.id() == id; });
  if (is_shown)
    board_.has_level() ? navigator_.show_level(*board_.level()) : navigator_.show_first_level();
}

void Closer::close_pack() {
  if (const auto* const tracing = navigator_.activity<TraceActivity>()) {
    return navigator_.close_log(tracing->log());
  }
  if (!board_.has_level()) return navigator_.show_first_level();
  const DocumentId id = board_.level()->document;
  std::set<std::filesystem::path> closing{library_.document(id).path()};
  for (const DocumentId replay : library_.replays_of(id))
    closing.insert(library_.document(replay).path());
  ask_about_unsaved([closing](const std::filesystem::path& path) { return closing.contains(path); },
                    [this, id] {
                      if (library_.find(id) != nullptr) library_.close(id);
                      if (!board_.has_level()) navigator_.show_first_level();
                    });
}

void Closer::quit() {
  ask_about_unsaved([](const std::filesystem::path&) { return true; },
                    [this] { has_quit_ = true; });
}

ActionsOn<Closer> Closer::actions() {
  const auto can_close = [](const Closer& self) {
    return self.board_.has_board() || self.board_.has_level();
  };
  return {
      {ActionId::Close, "Close", {"Ctrl+W"}, &Closer::close_pack, can_close},
      {ActionId::Quit, "Quit", {"Ctrl+Q"}, &Closer::quit},
  };
}

}  // namespace sokoscope
