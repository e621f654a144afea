#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/model/region.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/check/fix_files.h"
#include "tools/app/documents/convert_files.h"
#include "tools/app/store/fingerprint.h"
#include "tools/workbench/files/saver.h"

namespace sokoscope {

namespace {

bool has_new_texts(const Document& document) {
  return document.texts() != PackTexts::of(*document.file().pack);
}

Result<Written> new_text_of(const Document& document, const std::vector<Level>& levels) {
  const Pack& pack = *document.file().pack;
  const auto retitled_text = [&]() -> Result<Written> {
    const Result<Pack> retitled = with_texts(pack, document.texts());
    return retitled ? rewrite_pack(*retitled, levels) : retitled.error();
  };
  Result<Written> written = has_new_texts(document) ? retitled_text() : rewrite_pack(pack, levels);
  if (!written) return in_file(written.error(), document.path());
  return written;
}

/// Shows what saving `text` would do to the file as it is on disk now.
Question question_of_difference(const Document& document, std::string_view text, Callback write) {
  constexpr int kWidestRow = 96;
  const LevelFile& file = document.file();
  const Result<DecodedText> on_disk = read_text(file.path, file.encoding.name);
  const std::string diff = diff_hunks(on_disk ? on_disk->text : file.pack->text, text);
  Question question{
      "Write to the game's file?",
      fmt::format("{} will change as shown. Nothing is written yet.", document.name()),
      {{"Write", std::move(write)}}};
  if (document.level_count() != std::ssize(file.pack->levels)) {
    question.text += " If another file counts the levels, change that one yourself.";
  }
  for (const std::string_view line : split(diff, '\n')) {
    const std::string untabbed = replaced(trimmed_end(line), "\t", "  ");
    if (line.empty() || line[0] == '\\') continue;
    std::string_view rest = std::string_view(untabbed).substr(untabbed.empty() ? 0 : 1);
    do {
      std::string& row = question.difference.emplace_back(1, line[0]);
      for (int taken = 0; taken < kWidestRow && !rest.empty(); ++taken) {
        row += first_character(rest);
        rest.remove_prefix(first_character(rest).size());
      }
    } while (!rest.empty());
  }
  return question;
}

/// The document's file with its texts as they are now. Where its own text has no place for them, it
/// is left behind, so that the copy is written afresh.
LevelFile file_to_copy(const Document& document) {
  LevelFile file = document.file();
  if (!has_new_texts(document)) return file;
  if (Result<Pack> retitled = with_texts(*file.pack, document.texts())) {
    file.pack = std::make_shared<const Pack>(std::move(*retitled));
    return file;
  }
  const PackTexts& texts = document.texts();
  file.pack = std::make_shared<const Pack>(Pack{{texts.title, texts.author, texts.notes}});
  file.origin = Origin::Pasted;
  return file;
}

}  // namespace

/// No format holds a level with nothing on it, so those are deleted, as one undo.
Result<> Saver::delete_blank_levels(DocumentId id) {
  const Document& document = library_.document(id);
  std::vector<DraftLevel> kept;
  std::vector<std::string> notes;
  int first_blank = 0;
  int shown = 0;
  for (int index = 0; index < document.level_count(); ++index) {
    const Level& level = document.level(index);
    if (LevelRef{id, index} == board_.level()) shown = static_cast<int>(kept.size());
    if (!level.source.over_limit.empty() ||
        std::ranges::any_of(level.grid.cells(), [](Flags flags) { return flags != kFloor; })) {
      kept.push_back(document.draft().entries()[index]);
      continue;
    }
    if (notes.empty()) first_blank = index;
    notes.push_back(fmt::format("Level {} ({}) is blank, and is left out. Undo brings it back.",
                                index + 1, document.title_of(index)));
  }
  if (notes.empty()) return {};
  if (kept.empty()) return in_file({"every level is blank; draw one first"}, document.path());
  const bool is_shown = board_.document() == &document;
  shown = *library_.edit(id, ArrangeLevels{std::move(kept), first_blank, shown});
  if (is_shown) navigator_.show_level({id, shown});
  for (std::string& note : notes) shell_.messages.error(std::move(note));
  return {};
}

/// A reader drops empty margins, so edited levels are cropped first and then read back as they are.
Result<std::vector<Level>> Saver::levels_to_write(DocumentId id) {
  const Document& document = library_.document(id);
  if (const Result<> drawn = delete_blank_levels(id); !drawn) return drawn.error();
  const std::vector<Level>& originals = document.file().pack->levels;
  for (LevelRef place{id, 0}; place.index < document.level_count(); ++place.index) {
    const Level& level = library_.level(place);
    const int source = level.source.index;
    if (source >= 0 && source < std::ssize(originals) && originals[source].grid == level.grid)
      continue;
    Level tight = level;
    tight.grid = cropped(level.grid);
    if (!library_.edit(id, ReplaceLevel{place.index, std::move(tight)})) continue;
    if (place == board_.level() && board_.session().source.empty()) navigator_.show_level(place);
  }
  return copy_levels(document.draft().entries());
}

void Saver::take_saved(DocumentId id, const SavedFile& saved) {
  const Document& document = library_.document(id);
  LoadOptions options = document.version().options;
  if (saved.file.encoding.name != document.file().encoding.name) options.encoding.clear();
  options.reader.clear();  // what was written is in a format of ours
  library_.mark_saved(id, {saved.file, options, stamp_of(saved.file.path)});
  navigator_.follow_library();
}

void Saver::save_pack(DocumentId id, const Callback& then) {
  if (!library_.document(id).is_on_disk()) return save_pack_as(id, then);
  write_pack(id, IfChanged::Refuse, then);
}

void Saver::write_pack(DocumentId id, IfChanged if_changed, const Callback& then) {
  const Document* const document = library_.find(id);
  if (document == nullptr) return;
  const Callback save_as = [=, this] { save_pack_as(id, then); };
  const auto ask = [&] {
    ask_about_changed_file(document->path(), save_as,
                           [=, this] { write_pack(id, IfChanged::Replace, then); });
  };
  // Edits that were recovered after a crash may have begun from an older text than the one that was
  // read.
  const bool began_from_other_text =
      document->fingerprint() != fingerprint_of(document->file().pack->text);
  if (if_changed == IfChanged::Refuse && began_from_other_text) return ask();

  const Result<std::vector<Level>> levels = levels_to_write(id);
  const Result<Written> written = levels ? new_text_of(*document, *levels) : levels.error();
  const LevelFile& file = document->file();
  if (written && written->losses.empty() && written->text != file.pack->text &&
      !confirmed_files_.contains(file.path) && is_game_file(file)) {
    if (if_changed == IfChanged::Refuse && has_changed_on_disk(file)) return ask();
    const Callback write = [=, this, path = file.path] {
      confirmed_files_.insert(path);
      write_pack(id, if_changed, then);
    };
    return shell_.dialogs.show(question_of_difference(*document, written->text, write));
  }
  const Result<SavedFile> saved =
      written ? replace_text(file, *written, if_changed) : written.error();
  if (!saved && saved.error().kind == ErrorKind::ChangedOnDisk) return ask();
  if (!saved && saved.error().kind == ErrorKind::ExportOnly) {
    return shell_.dialogs.show(Question{
        "Save as another file?", "Not saved: " + saved.error().text(), {{"Save As…", save_as}}});
  }
  if (!saved) return report_failure(saved.error());
  take_saved(id, *saved);
  report_saved(*saved);
  if (const Result<> done = write_transformed_replays(id); !done)
    return report_failure(done.error());
  if (then) then();
}

/// One that has changed on disk is left alone: whoever wrote it knows better.
Result<> Saver::write_transformed_replays(DocumentId pack) {
  for (const DocumentId id : library_.replays_of(pack)) {
    const Document& replay = library_.document(id);
    if (!replay.is_transformed() || !replay.is_on_disk()) continue;
    const Result<SavedFile> saved =
        replay.is_moves_only()
            ? replace_text(replay.file(), {replay.replay()->lists.front().text + '\n'})
            : save_file(replay.file(), {*replay.replay()}, IfChanged::Refuse);
    if (!saved && saved.error().kind != ErrorKind::ChangedOnDisk) return saved.error();
    if (saved) take_saved(id, *saved);
  }
  return {};
}

void Saver::save_pack_as(DocumentId id, const Callback& then) {
  const Document* const document = library_.find(id);
  if (document == nullptr) return;
  std::filesystem::path name = document->name();
  if (!document->is_on_disk()) name += kSokFormat.extension_list().front();
  const auto write = [=, this](const auto& path) { write_pack_by_name(id, path, then); };
  const std::vector<std::string_view> extensions = writable_extensions();
  shell_.dialogs.show(
      FileDialog{"Save the pack", FileDialog::Purpose::Save, name.string(),
                 fmt::format("The ending picks the format: {}", fmt::join(extensions, " ")), write,
                 extensions});
}

void Saver::ask_for_legend_to_write(DocumentId id, const std::filesystem::path& path,
                                    const Callback& then) {
  const Document* const document = library_.find(id);
  if (document == nullptr) return;
  const auto submit = [=, this](const Form::Fields& fields) -> Result<> {
    const Result<Legend> legend = fields[0].text.empty() ? Legend{} : Legend::parse(fields[0].text);
    if (!legend) return legend.error();
    write_pack_as(id, path, *legend, then);
    return {};
  };
  const Field field{"Legend", document->file().pack->legend.text(), "symbols, or floor=0,wall=1,…"};
  shell_.dialogs.show(Form{"Values of the array", "Save", {field}, submit});
}

void Saver::write_pack_as(DocumentId id, const std::filesystem::path& path, const Legend& legend,
                          const Callback& then) {
  const Document* const document = library_.find(id);
  if (document == nullptr) return;
  const Document* const there = library_.find(path);
  if (there == document && (legend.empty() || legend == document->file().pack->legend)) {
    return write_pack(id, IfChanged::Replace, then);  // the file dialog has asked
  }
  if (there != nullptr && there != document && there->has_unsaved_edits()) {
    return report_failure(in_file({"it is open with unsaved edits"}, path));
  }
  const Result<std::vector<Level>> levels = levels_to_write(id);
  const Result<SavedFile> saved =
      levels ? save_file_as(file_to_copy(*document), *levels, path, legend) : levels.error();
  if (!saved) return report_failure(saved.error());
  if (saved->is_export && there != document) {
    shell_.messages.notify(fmt::format("Exported {}. You are still working in {}.",
                                       path.filename().string(), document->name()));
    for (const std::string& loss : saved->losses) shell_.messages.error(loss);
  } else {
    take_saved(id, *saved);
    report_saved(*saved);
  }
  if (then) then();
}

void Saver::save_one_file_a_level() {
  const Document& document = *board_.document();
  const PackTexts& pack = document.texts();
  Collection all{pack.title, pack.author, pack.notes, copy_levels(document.draft().entries())};
  for (LevelRef place{document.id(), 0}; place.index < document.level_count(); ++place.index) {
    std::vector<MoveList>& lists = all.levels[place.index].lists;
    for (const DocumentList& stored : library_.lists_of(place)) {
      if (std::ranges::count(lists, *stored.list) == 0) lists.push_back(*stored.list);
    }
  }
  const auto write = [this, all](const std::filesystem::path& folder) {
    const Result<Written> text = write_levels(all, kSokFormat);
    const Result<LevelFile> file = text ? file_from_text("levels", text->text) : text.error();
    if (!file) return report_failure(file.error());
    const FileSet files({*file});
    const Result<ConvertedFiles> done = convert_levels(
        files, files.levels(), {.output = folder, .splits = true, .data = data_folder_});
    if (!done) return report_failure(done.error());
    for (const std::string& loss : text->losses) shell_.messages.error(loss);
    for (const Error& loss : done->losses) shell_.messages.error(loss.text());
    shell_.messages.notify("Saved " + counted(done->paths.size(), "file") + " in " +
                           folder.string());
  };
  shell_.dialogs.show(FileDialog{"Save one file a level", FileDialog::Purpose::Save,
                                 document.path().stem().string() + "-levels",
                                 "The name of a new folder", write});
}

}  // namespace sokoscope
