#include "tools/workbench/files/saver.h"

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
  return !navigator_.has_game() || navigator_.has_just_edited_pack() ||
         (board_.document()->has_unsaved_edits() && (game.source.empty() || !game.is_changed()));
}

ActionsOn<Saver> Saver::actions() {
  using Id = ActionId;
  const auto has_level = [](const Saver& self) { return self.board_.has_level(); };
  const auto has_game = [](const Saver& self) { return self.navigator_.has_game(); };
  const auto can_save = [=](const Saver& self) { return has_level(self) || has_game(self); };
  const auto pack_as = [](Saver& self) { self.save_pack_as(self.board_.level()->document); };
  const auto game_as = [](Saver& self) { self.save_game_as(self.board_.session().id()); };
  const auto save_as = [=](Saver& self) { self.saves_pack() ? pack_as(self) : game_as(self); };
  const auto save = [](Saver& self) {
    self.saves_pack() ? self.save_pack(self.board_.level()->document)
                      : self.save_game(self.board_.session().id());
  };
  return {
      {Id::Save, "Save", {"Ctrl+S"}, save, can_save},
      {Id::SaveAs, "Save As…", {"Ctrl+Shift+S"}, save_as, can_save},
      {Id::SaveGameAs, "Save Game As…", {}, game_as, has_game},
      {Id::SavePackAs, "Save Pack As…", {}, pack_as, has_level},
      {Id::SaveOneFileALevel,
       "Save One File a Level…",
       {},
       &Saver::save_one_file_a_level,
       has_level},
  };
}

}  // namespace sokoscope
