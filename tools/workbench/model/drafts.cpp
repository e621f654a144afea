#include "tools/workbench/model/drafts.h"

#include "tools/app/store/fingerprint.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/turned_replays.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

void change_draft(Workbench& workbench,
                  const std::function<std::optional<int>(PackDraft&)>& change) {
  const LevelFile* const file = current_file(workbench);
  if (file == nullptr) return;
  if (!workbench.drafts.contains(file->path)) {
    workbench.drafts.emplace(
        file->path,
        Draft{*file, PackDraft(file->pack->levels), {}, fingerprint_of(file->pack->text)});
  }
  Draft& draft = workbench.drafts.at(file->path);
  const std::optional<int> shown = change(draft.levels);
  if (!shown) return;
  turn_replays(workbench, draft, {workbench.current->file, *shown}, draft.levels.levels()[*shown]);
  workbench.mode = Mode::Edit;
  show_level(workbench, {publish_draft(workbench, draft), *shown});
}

}  // namespace

const Draft* current_draft(const Workbench& workbench) {
  const LevelFile* const file = current_file(workbench);
  const auto found = file != nullptr ? workbench.drafts.find(file->path) : workbench.drafts.end();
  return found == workbench.drafts.end() ? nullptr : &found->second;
}

bool has_unsaved_edits(const Workbench& workbench, const std::filesystem::path& path) {
  const auto found = workbench.drafts.find(path);
  return found != workbench.drafts.end() && found->second.levels.is_modified();
}

void drop_draft(Workbench& workbench, const std::filesystem::path& path) {
  if (workbench.drafts.erase(path) > 0 && workbench.keeping.recovery) {
    workbench.keeping.recovery->drop(path);
  }
}

void discard_draft(Workbench& workbench, const std::filesystem::path& path) {
  if (!workbench.drafts.contains(path)) return;
  const Draft draft = workbench.drafts.at(path);
  if (draft.original.origin == Origin::Pasted) return forget_file(workbench, path);
  drop_draft(workbench, path);
  // The stamps go, so that the files are read again as they are now.
  std::vector<LevelFile> files{draft.original};
  for (const auto& entry : draft.replays_on_disk) files.push_back(entry.second);
  for (const LevelFile& file : files) workbench.watch.note(file.path, {});
  workbench.library.put(std::move(files));
  const int file = *workbench.library.files().find(path);
  if (!workbench.current || workbench.current->file != file) return;
  show_level(workbench,
             workbench.library.has(*workbench.current) ? *workbench.current : LevelId{file, 0});
}

int publish_draft(Workbench& workbench, const Draft& draft) {
  const Pack& original = *draft.original.pack;
  auto pack = std::make_shared<Pack>();
  static_cast<Collection&>(*pack) = {original.title, original.author, original.notes,
                                     draft.levels.levels()};
  pack->format = original.format;
  pack->legend = original.legend;
  pack->spans.resize(pack->levels.size());
  LevelFile file = draft.original;
  file.pack = std::move(pack);
  workbench.library.put({std::move(file)});
  return *workbench.library.files().find(draft.original.path);
}

void edit_pack(Workbench& workbench, PackEdit edit) {
  change_draft(workbench, [&](PackDraft& draft) { return draft.apply(std::move(edit)); });
}

void undo_edit(Workbench& workbench) { change_draft(workbench, &PackDraft::undo); }

void redo_edit(Workbench& workbench) { change_draft(workbench, &PackDraft::redo); }

void new_pack(Workbench& workbench) {
  const std::string name = unused_name(workbench, "New pack");
  Draft draft{{.path = name, .pack = std::make_shared<Pack>(), .origin = Origin::Pasted},
              PackDraft({new_level("Level 1")})};
  const int file = publish_draft(workbench, draft);
  workbench.drafts.insert_or_assign(name, std::move(draft));
  workbench.library.set_filter("");
  show_level(workbench, {file, 0});
  set_mode(workbench, Mode::Edit);
}

void add_level(Workbench& workbench, Level level) {
  if (current_file(workbench)->is_replay()) {
    return complain(workbench, "A replay holds one level. Save it as a pack to add more.");
  }
  edit_pack(workbench, InsertLevel{workbench.current->index + 1, std::move(level)});
}

void remove_level(Workbench& workbench) {
  if (current_file(workbench)->pack->levels.size() == 1) {
    return complain(workbench, "A pack keeps at least one level. Close the pack instead.");
  }
  const std::string title = current_title(workbench);
  edit_pack(workbench, RemoveLevel{workbench.current->index});
  say(workbench, "Deleted " + title + ". Undo brings it back.");
}

void ask_for_level_texts(Workbench& workbench) {
  const Level& level = workbench.library.files().level(*workbench.current);
  const auto submit = [](Workbench& bench, const Form::Fields& fields) -> Result<> {
    if (!bench.current) return Error{"The level is no longer open."};
    Level changed = bench.library.files().level(*bench.current);
    changed.title = fields[0].text;
    changed.author = fields[1].text;
    changed.notes = fields[2].text;
    edit_pack(bench, ReplaceLevel{bench.current->index, std::move(changed)});
    return {};
  };
  show_dialog(workbench, Form{"Title, author and notes",
                              "OK",
                              {{"Title", level.title},
                               {"Author", level.author, current_file(workbench)->pack->author},
                               {"Notes", level.notes, "", Field::Kind::Lines}},
                              submit});
}

}  // namespace sokoscope
