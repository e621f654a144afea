#include <algorithm>
#include <filesystem>

#include "core/external/level_text.h"
#include "tools/app/store/fingerprint.h"
#include "tools/workbench/files/saver.h"

namespace sokoscope {
namespace {

void mark_game_saved(Session& game, const LevelFile& file) {
  game.source = file.path;
  game.source_fingerprint = fingerprint_of(file.pack->text);
  game.mark_saved();
}

}  // namespace

std::string game_text(const Session& game, CursorMark mark, const Library& library,
                      std::optional<LevelRef> level) {
  const Level played = game.level_with_moves(mark);
  const Document* const pack = level ? &library.document(level->document) : nullptr;
  const bool names_pack = pack != nullptr && !pack->is_replay() && pack->is_on_disk();
  std::string way =
      names_pack ? write_way(played, pack->name(), level->index + 1) : write_way(played);
  if (game.game() == nullptr) return way;
  return external::respelled_way(way, *game.game()->line().level()).value_or(way);
}

/// The open `.way` that a game is from, if it is from one.
const Document* Saver::way_of(const Session& game) const {
  const Document* const source = game.source.is_absolute() ? library_.find(game.source) : nullptr;
  const bool is_way =
      source != nullptr && source->is_replay() && &format_of(*source->file().pack) == &kWayFormat;
  return is_way ? source : nullptr;
}

void Saver::save_game(int id, const Callback& then) { write_game(id, IfChanged::Refuse, then); }

void Saver::write_game(int id, IfChanged if_changed, const Callback& then) {
  Session* const game = board_.find_game(id);
  if (game == nullptr || !game->has_branches()) return;
  const Document* const way = way_of(*game);
  if (way == nullptr) return save_game_as(id, then);
  const auto ask = [&] {
    ask_about_changed_file(
        way->path(), [=, this] { save_game_as(id, then); },
        [=, this] { write_game(id, IfChanged::Replace, then); });
  };
  // The file may have been reloaded under a game that had unsaved moves.
  const bool began_from_other_text =
      game->source_fingerprint != fingerprint_of(way->file().pack->text);
  if (if_changed == IfChanged::Refuse && began_from_other_text) return ask();

  Level level = game->level_with_moves(CursorMark::InUnfinished);
  const Level& texts = way->level(0);  // its title may have been edited since the game began
  level = {level.grid, texts.title, texts.author, level.notes, level.lists, texts.source};
  const Result<SavedFile> saved = save_file(way->file(), {level}, if_changed);
  if (!saved)
    return saved.error().kind == ErrorKind::ChangedOnDisk ? ask() : report_failure(saved.error());
  mark_game_saved(*game, saved->file);
  library_.open({{saved->file, way->version().options, stamp_of(way->path())}});
  navigator_.follow_library();
  report_saved(*saved);
  if (then) then();
}

void Saver::save_game_as(int id, const Callback& then) {
  const Session* const game = board_.find_game(id);
  if (game == nullptr) return;
  std::string name = game == &board_.session() ? board_.title() : game->source.stem().string();
  std::ranges::replace(name, '/', '-');
  const std::vector<std::string_view> extensions = kWayFormat.extension_list();
  shell_.dialogs.show(
      FileDialog{"Save the game", FileDialog::Purpose::Save, name.append(extensions.front()),
                 "With its branches, bookmarks and redo tail",
                 [=, this](const auto& path) { write_game_as(id, path, then); }, extensions});
}

void Saver::write_game_as(int id, const std::filesystem::path& path, const Callback& then) {
  Session* const game = board_.find_game(id);
  if (game == nullptr || !game->has_branches())
    return report_failure({"the game is no longer open"});
  if (const Document* const there = library_.find(path); there != nullptr && !there->is_replay()) {
    return report_failure(in_file({"it is an open pack"}, path));
  }
  const Document* const source = library_.find(game->source);
  const std::optional<LevelRef> level = game == &board_.session() ? board_.level()
                                        : source != nullptr ? library_.level_of_replay(source->id())
                                                            : std::nullopt;
  game->order_for_saving();
  const std::string text = game_text(*game, CursorMark::InUnfinished, library_, level);
  const Result<LevelFile> file =
      parse_level_file(path, {text}, {.file_name = path.filename().string()});
  const Result<> written = file ? write_text(path, text) : file.error();
  if (!written) return report_failure(written.error());

  mark_game_saved(*game, *file);
  const FileVersion version{*file, {}, stamp_of(path)};
  // A replay that stands by itself is the document that was saved, and only takes the new name.
  if (source != nullptr && source->is_replay() && Library::is_listed(*source) &&
      !source->has_unsaved_edits()) {
    library_.mark_saved(source->id(), version);
  } else {
    library_.open({version});
  }
  navigator_.follow_library();
  report_saved({*file});
  if (then) then();
}

}  // namespace sokoscope
