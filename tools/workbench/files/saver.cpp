#include "tools/workbench/files/saver.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/workbench/files/advice.h"

namespace sokoscope {

void Saver::report_failure(const Error& error) {
  shell_.messages.error("Not saved: " + text_with_advice(error));
}

void Saver::report_saved(const SavedFile& saved) {
  opener_.note_recent(saved.file.path);
  shell_.messages.notify("Saved " + saved.file.path.string());
  for (const std::string& loss : saved.losses) shell_.messages.error(loss);
}

void Saver::ask_about_changed_file(const std::filesystem::path& path, Callback save_as,
                                   Callback replace) {
  shell_.dialogs.show(
      Question{"Replace the file?",
               path.string() + " has changed on disk since it was read.",
               {{"Save As…", std::move(save_as)}, {"Replace", std::move(replace)}}});
}

bool Saver::saves_pack() const {
  if (!board_.has_level()) return false;
  const Session& game = board_.session();
  return !navigator_.has_any_game() || navigator_.has_just_edited_pack() ||
         (board_.document()->has_unsaved_edits() && (game.source.empty() || !game.is_changed()));
}

void Saver::write_pack_by_name(DocumentId id, const std::filesystem::path& path,
                               const Callback& then) {
  const Result<const Format*> format = writable_format_of_file(path.filename().string());
  if (format && (*format)->writes_with_legend) return ask_for_legend_to_write(id, path, then);
  write_pack_as(id, path, {}, then);
}

void Saver::save_as() {
  const int game = board_.session().id();
  if (!board_.has_level()) return save_game_as(game);
  const Document& pack = *board_.document();
  const bool is_edited_replay = pack.is_replay() && saves_pack();
  if (!navigator_.has_any_game() || !board_.session().holds_moves() || is_edited_replay)
    return save_pack_as(pack.id());

  const std::string_view way = kWayFormat.extension_list().front();
  std::vector<std::string_view> extensions = writable_extensions();
  std::erase(extensions, way);
  const std::string hint =
      fmt::format("End the name in {} to save your moves. To save the pack, use {}", way,
                  fmt::join(extensions, " "));
  std::string name = pack.name();
  if (saves_pack()) {
    if (!pack.is_on_disk()) name += kSokFormat.extension_list().front();
    extensions.push_back(way);
  } else {
    name = replaced(board_.title(), "/", "-").append(way);
    extensions.insert(extensions.begin(), way);
  }
  const auto write = [=, this, id = pack.id()](const std::filesystem::path& path) {
    if (extension_of(path.filename().string()) == way) return write_game_as(game, path, {});
    write_pack_by_name(id, path, {});
  };
  shell_.dialogs.show(
      FileDialog{"Save as", FileDialog::Purpose::Save, name, hint, write, extensions});
}

ActionsOn<Saver> Saver::actions() {
  using Id = ActionId;
  const auto has_level = [](const Saver& self) { return self.board_.has_level(); };
  const auto has_game = [](const Saver& self) { return self.navigator_.has_any_game(); };
  const auto can_save = [=](const Saver& self) { return has_level(self) || has_game(self); };
  const auto save = [](Saver& self) {
    self.saves_pack() ? self.save_pack(self.board_.level()->document)
                      : self.save_game(self.board_.session().id());
  };
  return {
      {Id::Save, "Save", {"Ctrl+S"}, save, can_save},
      {Id::SaveAs, "Save As…", {"Ctrl+Shift+S"}, &Saver::save_as, can_save},
      {Id::SaveOneFileALevel,
       "Save Each Level as a File…",
       {},
       &Saver::save_one_file_a_level,
       has_level},
  };
}

}  // namespace sokoscope
