#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/format/moves/saved_game.h"
#include "tools/app/documents/save.h"
#include "tools/workbench/files/opener.h"

namespace sokoscope {

/// Saves packs and games. A save that fails says so and changes nothing, and `then` runs only once
/// something has been written.
class Saver {
 public:
  Saver(std::filesystem::path data_folder, Library& library, BoardState& board,
        Navigator& navigator, Opener& opener, Shell& shell)
      : data_folder_(std::move(data_folder)),
        library_(library),
        board_(board),
        navigator_(navigator),
        opener_(opener),
        shell_(shell) {}

  /// Asks for a name if it has none.
  void save_pack(DocumentId id, const Callback& then = {});

  /// A game by its Session::id, with its branches, bookmarks and redo tail, as a `.way`.
  void save_game(int id, const Callback& then = {});

  static ActionsOn<Saver> actions();

 private:
  /// The File menu's: the name's ending picks between the game and the pack.
  void save_as();

  /// Takes the format from the name. Only the document's name changes, unless the format would lose
  /// something: that is an export, and the document stays as it is.
  void save_pack_as(DocumentId id, const Callback& then = {});
  void write_pack(DocumentId id, IfChanged if_changed, const Callback& then);
  void write_pack_by_name(DocumentId id, const std::filesystem::path& path, const Callback& then);
  void write_pack_as(DocumentId id, const std::filesystem::path& path, const Legend& legend,
                     const Callback& then);
  void ask_for_legend_to_write(DocumentId id, const std::filesystem::path& path,
                               const Callback& then);
  Result<> delete_blank_levels(DocumentId id);
  Result<std::vector<Level>> levels_to_write(DocumentId id);
  Result<> write_transformed_replays(DocumentId pack);
  void take_saved(DocumentId id, const SavedFile& saved);
  void save_one_file_a_level();

  void save_game_as(int id, const Callback& then = {});
  void write_game(int id, IfChanged if_changed, const Callback& then);
  void write_game_as(int id, const std::filesystem::path& path, const Callback& then);
  const Document* way_of(const Session& game) const;

  /// Edits come first: somebody who is trying out their level means the level.
  bool saves_pack() const;

  void report_failure(const Error& error);
  void report_saved(const SavedFile& saved);
  void ask_about_changed_file(const std::filesystem::path& path, Callback save_as,
                              Callback replace);

  std::filesystem::path data_folder_;
  Library& library_;
  BoardState& board_;
  Navigator& navigator_;
  Opener& opener_;
  Shell& shell_;
  std::set<std::filesystem::path> confirmed_files_;  ///< games' files that may be written
};

/// A game as `.way` text. It names the pack that `level` is in, if there is one.
std::string game_text(const Session& game, CursorMark mark, const Library& library,
                      std::optional<LevelRef> level);

}  // namespace sokoscope
