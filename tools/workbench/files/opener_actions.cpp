#include <filesystem>

#include "tools/app/project/keep_setting.h"
#include "tools/workbench/files/opener.h"

namespace sokoscope {

void Opener::ask_to_open() {
  FileDialog dialog{.title = "Open",
                    .hint = "A pack, a replay, a game's log, or a folder of them",
                    .then = [this](const auto& path) { open({{path}}); },
                    .extensions = readable_extensions()};
  dialog.extensions.insert(dialog.extensions.end(), {".log", ".trace"});
  dialog.extensions.insert(dialog.extensions.end(), kPictureExtensions.begin(),
                           kPictureExtensions.end());
  shell_.dialogs.show(std::move(dialog));
}

void Opener::ask_to_open_log() {
  shell_.dialogs.show(FileDialog{.title = "Open a game's log",
                                 .purpose = FileDialog::Purpose::OpenFile,
                                 .then = [this](const auto& path) { ask_for_log_options(path); }});
}

void Opener::ask_for_log_options(const std::filesystem::path& path) {
  const auto read = [this, path](const trace::TraceOptions& options) {
    open({{path}, {.read_as = ReadAs::Log, .trace = options}});
  };
  const auto* const tracing = navigator_.activity<TraceActivity>();
  const trace::TraceOptions& options =
      tracing != nullptr ? tracing->log().reading.trace : log_options_;
  shell_.dialogs.show(log_options_form(path.filename().string(), options, read));
}

void Opener::ask_for_settings() {
  shell_.dialogs.show(shell_.preferences.form([this, before = shell_.settings().levels()] {
    if (shell_.settings().levels() != before) open({{shell_.settings().levels()}});
  }));
}

void Opener::reread_log_as_pack() {
  const std::filesystem::path path = board_.session().source;
  open({.paths = {path}, .known_packs = {{path, {navigator_.legend()}}}});
}

bool Opener::may_reread() {
  if (board_.document()->has_unsaved_edits()) shell_.messages.error("Save your edits first.");
  return !board_.document()->has_unsaved_edits();
}

void Opener::reread_by_legend() {
  if (!may_reread()) return;
  const FileVersion version = board_.document()->version();
  const LevelFile& file = version.file;
  ask_for_legend({file.path, file.pack->text, false, file.pack->options}, {file.pack->legend},
                 [this, version](const Legend& legend) {
                   if (version.file.origin == Origin::Pasted)
                     return open_text(version.file.pack->text, legend);
                   LoadOptions options = version.options;
                   options.legend = legend;
                   open({{version.file.path}, options});
                 });
}

void Opener::reread_in_encoding() {
  if (!may_reread()) return;
  const LevelFile& file = board_.document()->file();
  OpenRequest request{.paths = {file.path},
                      .options = board_.document()->version().reload_options(),
                      .level = board_.level()->index + 1};
  const auto read = [this, request](const std::string& name) mutable {
    request.options.encoding = name;
    open(request);
  };
  const Field field{"Encoding", file.encoding.name, "such as GB18030; empty to detect it"};
  shell_.dialogs.show(text_form("Reopen with an encoding", field, read));
}

void Opener::ask_for_directions() {
  Form::Fields fields{{"Directions", directions_.text(), std::string(kExampleSpelling)}};
  if (!last_paths_.empty())
    fields.push_back({"Keep them in sokoscope.toml", "", "", Field::Kind::Switch});
  const auto submit = [this](const Form::Fields& given) -> Result<> {
    const Result<MoveSpelling> spelling = MoveSpelling::parse(given[0].text);
    if (!spelling) return spelling.error();
    directions_ = *spelling;
    if (last_paths_.empty()) return {};
    if (given.back().is_on)
      keep_in_settings(settings_file_for(last_paths_[0]), "directions", directions_.text());
    if (!board_.has_level() || may_reread()) open({last_paths_});
    return {};
  };
  shell_.dialogs.show(
      Form{"How does your game write its moves?", "Apply", std::move(fields), submit});
}

ActionsOn<Opener> Opener::actions() {
  using Id = ActionId;
  const auto has_level = [](const Opener& self) { return self.board_.has_level(); };
  const auto has_file = [](const Opener& self) {
    return self.board_.has_level() && self.board_.document()->is_on_disk();
  };
  const auto has_log_file = [](const Opener& self) {
    return self.navigator_.mode() == Mode::Trace && self.board_.session().source.is_absolute();
  };
  const auto reread_log = [](Opener& self) {
    self.ask_for_log_options(self.board_.session().source);
  };
  return {
      {Id::Open, "Open…", {"Ctrl+O"}, &Opener::ask_to_open},
      {Id::OpenGameFolder, "Open a Game's Folder…", {}, &Opener::ask_to_open_game},
      {Id::OpenLog, "Open a Game's Log…", {}, &Opener::ask_to_open_log},
      {Id::LogOptions, "Log Options…", {}, reread_log, has_log_file},
      {Id::ReadLogAsPack,
       "Reopen the Log as a Pack",
       {},
       &Opener::reread_log_as_pack,
       has_log_file},
      {Id::OpenLevelsFolder, "Open the Levels Folder", {}, &Opener::open_levels_folder},
      {Id::ReadByLegend, "Reopen With a Legend…", {}, &Opener::reread_by_legend, has_level},
      {Id::ReadInEncoding, "Reopen With an Encoding…", {}, &Opener::reread_in_encoding, has_file},
      {Id::SpellMoves, "Move Notation…", {}, &Opener::ask_for_directions},
      {Id::EditSettings, "Settings…", {"Ctrl+,"}, &Opener::ask_for_settings},
  };
}

}  // namespace sokoscope
