#include "tools/workbench/library/library.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "tools/app/documents/file_names.h"
#include "tools/app/documents/file_set.h"
#include "tools/app/documents/tester_files.h"

namespace sokoscope {
namespace {

/// The same for every spelling of a file's path. A bare name is not looked up on disk.
std::filesystem::path path_key(const std::filesystem::path& path) {
  return path.is_absolute() ? identity_of(path) : path;
}

/// On a symmetric board several fit, and each of them turns a solution into a solution.
std::optional<Transform> transform_between(const Grid& before, const Grid& after) {
  if (before == after) return std::nullopt;
  for (const Transform transform : {Transform::RotateRight, Transform::RotateLeft,
                                    Transform::MirrorLeftRight, Transform::MirrorUpDown}) {
    if (transformed(before, transform) == after) return transform;
  }
  return std::nullopt;
}

}  // namespace

const Document* Library::find(DocumentId id) const {
  const auto found = documents_.find(id);
  return found == documents_.end() ? nullptr : &found->second;
}

const Document* Library::find(const std::filesystem::path& path) const {
  const auto found = by_path_.find(path_key(path));
  return found == by_path_.end() ? nullptr : find(found->second);
}

bool Library::has(LevelRef level) const {
  const Document* const home = find(level.document);
  return home != nullptr && level.index >= 0 && level.index < home->level_count();
}

std::optional<LevelRef> Library::level_of_replay(DocumentId replay) const {
  const std::optional<Document::Owner>& owner = document(replay).owner_;
  if (!owner) return has({replay, 0}) ? std::optional(LevelRef{replay, 0}) : std::nullopt;
  const std::optional<int> index = document(owner->document).draft_.index_of(owner->key);
  return index ? std::optional(LevelRef{owner->document, *index}) : std::nullopt;
}

std::vector<const Document*> Library::replays_of(LevelRef level) const {
  std::vector<const Document*> replays;
  if (replays_.empty()) return replays;
  const auto found =
      replays_.find({level.document, document(level.document).draft_.entries()[level.index].key});
  if (found == replays_.end()) return replays;
  for (const DocumentId id : found->second) replays.push_back(&document(id));
  return replays;
}

std::vector<DocumentId> Library::replays_of(DocumentId pack) const {
  std::vector<DocumentId> replays;
  for (auto each = replays_.lower_bound({pack, 0});
       each != replays_.end() && each->first.document == pack; ++each) {
    replays.insert(replays.end(), each->second.begin(), each->second.end());
  }
  return replays;
}

std::vector<DocumentList> Library::lists_of(LevelRef level) const {
  std::vector<DocumentList> lists;
  for (const MoveList& list : this->level(level).lists) lists.push_back({level.document, &list});
  for (const Document* const replay : replays_of(level)) {
    for (const MoveList& list : replay->replay()->lists) lists.push_back({replay->id(), &list});
  }
  return lists;
}

std::string Library::unused_name(const std::string& stem) const {
  std::string name = stem;
  for (int number = 2; by_path_.contains(name); ++number) name = fmt::format("{} {}", stem, number);
  return name;
}

std::vector<DocumentId> Library::open(std::vector<FileVersion> versions) {
  std::vector<DocumentId> ids;
  std::set<DocumentId> fresh;
  for (FileVersion& version : versions) {
    const auto [entry, is_new] =
        by_path_.emplace(path_key(version.file.path), DocumentId{ids_used_});
    const DocumentId id = ids.emplace_back(entry->second);
    if (is_new) {
      ++ids_used_;
      documents_.try_emplace(id, id, std::move(version));
    } else if (Document& known = documents_.at(id); known.has_unsaved_edits()) {
      continue;
    } else if (known.file().pack->text == version.file.pack->text &&
               known.file().pack->levels == version.file.pack->levels) {
      known.mark_saved(std::move(version));  // nothing has changed, so its undo steps stay
      touch(id);
      continue;
    } else {
      known.reset(std::move(version));
    }
    touch(id);
    fresh.insert(id);
  }
  attach_replays(fresh);
  tell_names_apart();
  return ids;
}

void Library::tell_names_apart() {
  constexpr int kMostFolders = 4;
  for (auto& [id, document] : documents_) document.folders_in_label_ = 0;
  for (int folders = 0; folders < kMostFolders; ++folders) {
    std::map<std::string, int> counts;
    for (const auto& [id, document] : documents_) ++counts[document.label()];
    if (counts.size() == documents_.size()) return;
    for (auto& [id, document] : documents_)
      document.folders_in_label_ += counts[document.label()] > 1;
  }
}

DocumentId Library::add_unfiled(const std::string& name) {
  const DocumentId id{ids_used_++};
  const LevelFile file{unused_name(name), std::make_shared<Pack>(), {}, Origin::Pasted};
  by_path_.emplace(file.path, id);
  documents_.try_emplace(id, id, FileVersion{file});
  touch(id);
  return id;
}

LevelRef Library::add_unfiled(const std::string& name, Level level) {
  const DocumentId id = add_unfiled(name);
  documents_.at(id).draft_ = PackDraft({std::move(level)});
  return {id, 0};
}

DocumentId Library::add_unsaved(const std::string& name, std::vector<Level> levels) {
  const DocumentId id = add_unfiled(name);
  PackDraft& draft = documents_.at(id).draft_;
  draft = PackDraft(std::move(levels));
  draft.mark_unsaved();
  return id;
}

void Library::copy_to_pack(DocumentId from, const std::vector<int>& indices, DocumentId to) {
  const Document& source = document(from);
  PackDraft& target = documents_.at(to).draft_;
  const int first = target.size();
  std::vector<DraftLevel> entries = target.entries();
  for (const int index : indices) {
    Level copy = source.level(index);
    copy.source = {.strays = copy.source.strays, .doubts = copy.source.doubts};
    if (copy.author.empty() && source.texts().author != target.texts().author)
      copy.author = source.texts().author;
    entries.push_back({-1, std::make_shared<const Level>(std::move(copy))});
  }
  if (first == 0) {
    // An undo would leave a pack with no level.
    target = PackDraft(copy_levels(entries));
    target.mark_unsaved();
  } else {
    target.apply(ArrangeLevels{std::move(entries), 0, first});
  }
  touch(to);
  for (int at = 0; at < std::ssize(indices); ++at) {
    for (const Document* const replay : replays_of(LevelRef{from, indices[at]})) {
      documents_.at(replay->id()).other_owners_.push_back(*replay->owner_);
      attach(replay->id(), {to, first + at});
    }
  }
}

void Library::restore_edits(DocumentId id, UnsavedPack unsaved) {
  Document& edited = documents_.at(id);
  const std::vector<Level>& originals = edited.file().pack->levels;
  for (Level& level : unsaved.levels) {
    const int index = level.source.index;
    level.source =
        index >= 0 && index < std::ssize(originals) ? originals[index].source : LevelSource{};
  }
  const PackTexts texts = unsaved.texts.value_or(edited.texts());
  edited.draft_ = PackDraft(std::make_shared<const Collection>(
      Collection{texts.title, texts.author, texts.notes, std::move(unsaved.levels)}));
  edited.draft_.mark_unsaved();
  edited.fingerprint_ = std::move(unsaved.fingerprint);
  for (const auto& [path, turns] : unsaved.turned_replays) {
    const Document* const replay = find(path);
    if (replay == nullptr || !replay->is_replay()) continue;
    for (const Transform turn : turns) documents_.at(replay->id()).transform_replay(turn);
    touch(replay->id());
  }
  touch(id);
  attach_replays({id});
}

void Library::attach(DocumentId replay, LevelRef level) {
  const int key = document(level.document).draft_.entries()[level.index].key;
  set_owner(documents_.at(replay), Document::Owner{level.document, key});
}

std::optional<int> Library::edit(DocumentId pack, PackEdit edit) {
  return change_levels(pack, [&](PackDraft& draft) { return draft.apply(std::move(edit)); });
}

std::optional<int> Library::undo(DocumentId pack) { return change_levels(pack, &PackDraft::undo); }

std::optional<int> Library::redo(DocumentId pack) { return change_levels(pack, &PackDraft::redo); }

std::optional<int> Library::change_levels(
    DocumentId pack, const std::function<std::optional<int>(PackDraft&)>& change) {
  PackDraft& draft = documents_.at(pack).draft_;
  // An undo may be of any level, so each that has replays is noted.
  std::map<int, std::shared_ptr<const Level>> before;
  for (const DocumentId replay : replays_of(pack)) {
    const int key = document(replay).owner_->key;
    if (const std::optional<int> index = draft.index_of(key))
      before[key] = draft.entries()[*index].level;
  }
  const std::optional<int> index = change(draft);
  if (!index) return std::nullopt;
  touch(pack);
  follow_moved_levels();
  const DraftLevel& after = draft.entries()[*index];
  if (!before.contains(after.key)) return index;
  if (const auto transform = transform_between(before[after.key]->grid, after.level->grid)) {
    for (const DocumentId replay : replays_.at({pack, after.key})) {
      documents_.at(replay).transform_replay(*transform);
      touch(replay);
    }
  }
  return index;
}

/// Where a move between packs was undone or redone, replays go to where their level now is.
void Library::follow_moved_levels() {
  const auto exists = [&](const Document::Owner& owner) {
    const Document* const pack = find(owner.document);
    return pack != nullptr && pack->draft_.index_of(owner.key).has_value();
  };
  for (auto& [id, replay] : documents_) {
    if (replay.other_owners_.empty() || !replay.owner_ || exists(*replay.owner_)) continue;
    const auto home = std::ranges::find_if(replay.other_owners_, exists);
    if (home != replay.other_owners_.end()) set_owner(replay, std::exchange(*home, *replay.owner_));
  }
}

void Library::mark_saved(DocumentId id, FileVersion version) {
  if (const Document* const other = find(version.file.path);
      other != nullptr && other->id() != id) {
    const std::vector<DocumentId> orphans = replays_of(other->id());
    remove(other->id());
    attach_replays({orphans.begin(), orphans.end()});
  }
  Document& saved = documents_.at(id);
  const bool keeps_keys = std::ssize(version.file.pack->levels) == saved.level_count();
  std::erase_if(by_path_, [&](const auto& entry) { return entry.second == id; });
  by_path_[path_key(version.file.path)] = id;
  saved.mark_saved(std::move(version));
  touch(id);
  if (!keeps_keys) attach_replays({id});
}

void Library::discard_edits(DocumentId id) {
  Document& edited = documents_.at(id);
  if (edited.file().origin == Origin::Pasted) return close(id);
  // Without its stamp the file counts as changed, and is read again as it is now.
  edited.reset({edited.file(), edited.version_.options});
  for (const DocumentId replay : replays_of(id)) documents_.at(replay).forget_turns();
  touch(id);
  attach_replays({id});
}

void Library::close(DocumentId id) {
  std::vector<DocumentId> tester_files;
  for (const auto& entry : documents_) {
    if (entry.second.tested_pack_ == id) tester_files.push_back(entry.first);
  }
  for (const DocumentId file : tester_files) remove(file);
  std::set<DocumentId> orphans;
  for (const DocumentId replay : replays_of(id)) {
    if (document(replay).has_unsaved_edits()) {
      orphans.insert(replay);
    } else {
      remove(replay);
    }
  }
  remove(id);
  attach_replays(orphans);
}

void Library::remove(DocumentId id) {
  for (const DocumentId replay : replays_of(id)) set_owner(documents_.at(replay), std::nullopt);
  set_owner(documents_.at(id), std::nullopt);
  for (auto& entry : documents_) {
    if (entry.second.tested_pack_ == id) entry.second.tested_pack_.reset();
  }
  std::erase_if(by_path_, [&](const auto& entry) { return entry.second == id; });
  documents_.erase(id);
}

void Library::touch(DocumentId id) {
  Document& changed = documents_.at(id);
  changed.revision_ = ++revision_;
  if (changed.owner_) documents_.at(changed.owner_->document).revision_ = revision_;
}

void Library::set_owner(Document& replay, std::optional<Document::Owner> owner) {
  touch(replay.id());
  if (replay.owner_) replays_[*replay.owner_].erase(replay.id());
  if (replay.owner_ && replays_[*replay.owner_].empty()) replays_.erase(*replay.owner_);
  replay.owner_ = owner;
  if (owner) replays_[*owner].insert(replay.id());
  touch(replay.id());
}

/// `files` holds `all`, in the same order.
void Library::attach_tester_files(const std::vector<Document*>& all, const FileSet& files) {
  if (std::ranges::none_of(all, &Document::is_tester_file)) return;
  const TestedLevelFinder finder(files.files());
  for (Document* const file : all) {
    if (!file->is_tester_file() || file->has_unsaved_edits()) continue;
    if (const std::optional<int> pack = finder.pack_of(file->file())) {
      file->tested_pack_ = all[*pack]->id();
      touch(file->id());
    }
  }
}

/// A replay stays with its level through edits and renaming. Its level is looked for again only if
/// it has none, or if the replay, its pack or a pack that fits it better is among the `fresh`.
void Library::attach_replays(const std::set<DocumentId>& fresh) {
  const auto is_replay = [](const auto& entry) {
    return entry.second.is_replay() || entry.second.owner_ || entry.second.is_tester_file();
  };
  if (fresh.empty() || std::ranges::none_of(documents_, is_replay)) return;
  std::vector<Document*> all;
  std::vector<LevelFile> files;
  for (auto& entry : documents_) {
    all.push_back(&entry.second);
    files.push_back(entry.second.snapshot());
    // A FileSet tells files apart by path, where a bare name could be that of an open file.
    if (!entry.second.is_on_disk())
      files.back().path = std::to_string(all.size()) / files.back().path;
  }
  const FileSet set(std::move(files));
  if (set.files().size() != all.size()) return;  // two have become one file through a link
  attach_tester_files(all, set);
  for (int index = 0; index < std::ssize(all); ++index) {
    Document& replay = *all[index];
    if (replay.is_tester_file()) continue;
    const std::optional<LevelId> found = set.owner_of(index);
    const bool has_lost_level = replay.owner_ && fresh.contains(replay.owner_->document);
    const bool is_due = !replay.owner_ || fresh.contains(replay.id()) || has_lost_level;
    if (found && (is_due || fresh.contains(all[found->file]->id()))) {
      const LevelRef level{all[found->file]->id(), found->index};
      for (const DocumentId own : replays_of(replay.id())) attach(own, level);
      attach(replay.id(), level);
    } else if (replay.owner_ && (has_lost_level || !replay.is_replay())) {
      set_owner(replay, std::nullopt);
    }
  }
}

}  // namespace sokoscope
