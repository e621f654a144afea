#include "tools/workbench/model/saving.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/edit/outline.h"
#include "core/text/display.h"
#include "tools/app/documents/conversion.h"
#include "tools/app/documents/save.h"
#include "tools/app/store/fingerprint.h"
#include "tools/app/text/files.h"
#include "tools/workbench/model/file_dialog.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/turned_replays.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

using Path = std::filesystem::path;

void complain_of_save(Workbench& workbench, const Error& error) {
  complain(workbench, "Not saved: " + error.text());
}

void take_saved(Workbench& workbench, const SavedFile& saved) {
  workbench.watch.note(saved.file.path, stamp_of(saved.file.path));
  workbench.keeping.resume.note_recent(saved.file.path);
  workbench.library.put({saved.file});
  say(workbench, "Saved " + saved.file.path.string());
  for (const std::string& loss : saved.losses) complain(workbench, loss);
}

/// The open `.way` that the session is from, if it is from one.
const LevelFile* way_of_session(const Workbench& workbench) {
  const std::optional<int> index = workbench.library.files().find(workbench.session.source);
  const LevelFile* const file = index ? &workbench.library.file(*index) : nullptr;
  const bool is_way = file != nullptr && file->origin != Origin::Pasted &&
                      file->pack->format == PackFormat::Way && file->pack->levels.size() == 1;
  return is_way ? file : nullptr;
}

void take_saved_game(Workbench& workbench, const Result<SavedFile>& saved, const Command& then) {
  if (!saved) return complain_of_save(workbench, saved.error());
  take_saved(workbench, *saved);
  workbench.session.source = saved->file.path;
  workbench.session.source_fingerprint = fingerprint_of(saved->file.pack->text);
  workbench.session.mark_saved();
  if (then) then(workbench);
}

Result<SavedFile> write_game(const Workbench& workbench, const Path& path) {
  if (workbench.session.history() == nullptr) return Error{"there is no game on the board"};
  const Result<> written = write_text(path, game_text(workbench, CursorMark::InUnfinished));
  const Result<LevelFile> file = written ? load_file(path) : written.error();
  if (!file) return file.error();
  return SavedFile{*file};
}

/// A reader drops empty margins, so edited levels lose them first and read back as they are.
void crop_edited_levels(Draft& draft) {
  const std::vector<Level>& originals = draft.original.pack->levels;
  for (int index = 0; index < std::ssize(draft.levels.levels()); ++index) {
    const Level& level = draft.levels.levels()[index];
    const int source = level.source.index;
    if (source >= 0 && source < std::ssize(originals) && originals[source].grid == level.grid) {
      continue;
    }
    Level tidy = level;
    tidy.grid = cropped(level.grid);
    if (tidy.grid != level.grid) draft.levels.apply(ReplaceLevel{index, std::move(tidy)});
  }
}

/// The file to rewrite and its levels.
std::pair<LevelFile, std::vector<Level>> pack_to_save(Workbench& workbench) {
  const LevelFile file = *current_file(workbench);
  const auto found = workbench.drafts.find(file.path);
  if (found == workbench.drafts.end()) return {file, file.pack->levels};
  crop_edited_levels(found->second);
  publish_draft(workbench, found->second);
  show_level(workbench, *workbench.current);
  return {found->second.original, found->second.levels.levels()};
}

void write_pack_over(Workbench& workbench, const Command& then) {
  if (!workbench.current) return;
  const auto [file, levels] = pack_to_save(workbench);
  const Result<SavedFile> saved = save_file(file, levels);
  if (!saved) return complain_of_save(workbench, saved.error());
  take_saved(workbench, *saved);
  if (const auto found = workbench.drafts.find(file.path); found != workbench.drafts.end()) {
    found->second.fingerprint = fingerprint_of(saved->file.pack->text);

    if (const Result<> turned = save_turned_replays(workbench, found->second); !turned) {
      return complain_of_save(workbench, turned.error());
    }
    found->second.levels.mark_saved();

    if (saved->file.pack->levels.size() != levels.size()) publish_draft(workbench, found->second);
  }
  if (then) then(workbench);
}

void write_pack_to(Workbench& workbench, const Path& path, const Legend& legend,
                   const Command& then) {
  if (!workbench.current) return;
  if (path == current_file(workbench)->path && legend == current_legend(workbench)) {
    return write_pack_over(workbench, then);
  }
  const int index = workbench.current->index;
  const auto [file, levels] = pack_to_save(workbench);
  if (path != file.path && has_unsaved_edits(workbench, path)) {
    return complain_of_save(workbench, {"it is open with unsaved edits", {}, path.string()});
  }
  const Result<SavedFile> saved = save_file_as(file, levels, path, legend);
  if (!saved) return complain_of_save(workbench, saved.error());
  const int count = static_cast<int>(saved->file.pack->levels.size());
  // What the new format cannot hold stays open in the old pack.
  if (saved->losses.empty() && count == std::ssize(levels)) forget_file(workbench, file.path);
  drop_draft(workbench, path);
  take_saved(workbench, *saved);
  if (count > 0) {
    show_level(workbench, {*workbench.library.files().find(path), std::min(index, count - 1)});
  }
  if (then) then(workbench);
}

void ask_about_changed_file(Workbench& workbench, const Path& path, Command save_as,
                            Command replace) {
  show_dialog(workbench,
              Question{"Replace the file?",
                       path.string() + " has changed on disk since it was read.",
                       {{"Save As…", std::move(save_as)}, {"Replace", std::move(replace)}}});
}

void ask_for_array_legend(Workbench& workbench, const Path& path, const Command& then) {
  const auto submit = [path, then](Workbench& bench, const Form::Fields& fields) -> Result<> {
    const Result<Legend> legend = fields[0].text.empty() ? Legend{} : Legend::parse(fields[0].text);
    if (!legend) return legend.error();
    write_pack_to(bench, path, *legend, then);
    return {};
  };
  const Field field{"Legend", current_legend(workbench).text(), "symbols, or floor=0,wall=1,…"};
  show_dialog(workbench, Form{"Values of the array", "Save", {field}, submit});
}

}  // namespace

std::string game_text(const Workbench& workbench, CursorMark mark) {
  const Level level = with_history(workbench.session.level(), *workbench.session.history(), mark);
  const LevelFile* const file = current_file(workbench);
  if (file == nullptr || file->is_replay() || file->origin == Origin::Pasted)
    return write_way(level);
  return write_way(level, file->path.filename().string(), workbench.current->index + 1);
}

void save_game(Workbench& workbench, const Command& then) {
  const LevelFile* const file = way_of_session(workbench);
  if (file == nullptr) return save_game_as(workbench, then);
  const Command write = [way = *file, then](Workbench& bench) {
    if (bench.session.history() == nullptr) return;
    const Level level =
        with_history(bench.session.level(), *bench.session.history(), CursorMark::InUnfinished);
    take_saved_game(bench, save_file(way, {level}), then);
  };
  if (!differs_on_disk(*file, workbench.session.source_fingerprint)) return write(workbench);
  ask_about_changed_file(
      workbench, file->path, [then](Workbench& bench) { save_game_as(bench, then); }, write);
}

void save_game_as(Workbench& workbench, const Command& then) {
  std::string name = current_title(workbench);
  std::ranges::replace(name, '/', '-');
  ask_for_file(
      workbench,
      {"Save the game", FileDialog::Purpose::Save, name + ".way",
       "With its branches, bookmarks and redo tail", [then](Workbench& bench, const Path& path) {
         const std::optional<int> open = bench.library.files().find(path);
         if (open && !bench.library.file(*open).is_replay()) {
           return complain_of_save(bench, {"it is an open pack", {}, path.string()});
         }
         take_saved_game(bench, write_game(bench, path), then);
       }});
}

void save_pack(Workbench& workbench, const Command& then) {
  if (!workbench.current) return;
  const LevelFile& file = *current_file(workbench);
  if (file.origin == Origin::Pasted || file.path == "-") return save_pack_as(workbench, then);
  const Draft* const draft = current_draft(workbench);
  if (!differs_on_disk(file,
                       draft != nullptr ? draft->fingerprint : fingerprint_of(file.pack->text))) {
    return write_pack_over(workbench, then);
  }
  ask_about_changed_file(
      workbench, file.path, [then](Workbench& bench) { save_pack_as(bench, then); },
      [then](Workbench& bench) { write_pack_over(bench, then); });
}

void save_pack_as(Workbench& workbench, const Command& then) {
  if (!workbench.current) return;
  Path name = current_file(workbench)->path.filename();
  if (!target_format_of(name.string())) name.replace_extension(".sok");
  ask_for_file(workbench, {"Save the pack", FileDialog::Purpose::Save, name.string(),
                           "The ending picks the format: .xsb .sok .slc .c .cs .json",
                           [then](Workbench& bench, const Path& path) {
                             if (target_format_of(path.filename().string()) >= TargetFormat::C) {
                               return ask_for_array_legend(bench, path, then);
                             }
                             write_pack_to(bench, path, {}, then);
                           }});
}

void save_one_file_a_level(Workbench& workbench) {
  const auto write = [files = workbench.library.files(), file = workbench.current->file](
                         Workbench& bench, const Path& folder) {
    if (const Result<> made = make_folder(folder); !made)
      return complain_of_save(bench, made.error());
    const int count = static_cast<int>(files.files()[file].pack->levels.size());
    for (LevelId id{file, 0}; id.index < count; ++id.index) {
      const Path path =
          folder / fmt::format("{:0{}}.sok", id.index + 1, std::to_string(count).size());
      const Result<Written> text = converted_text(files, {&id, 1}, kSokFormat, {});
      const Result<> written = text ? write_text(path, text->text) : text.error();
      if (!written) return complain_of_save(bench, written.error());
      for (const std::string& loss : text->losses) complain(bench, loss);
    }
    say(bench, "Saved " + counted(count, "file") + " in " + folder.string());
  };
  ask_for_file(workbench, {"Save one file a level", FileDialog::Purpose::Save,
                           current_file(workbench)->path.stem().string() + "-levels",
                           "The name of a new folder", write});
}

}  // namespace sokoscope
