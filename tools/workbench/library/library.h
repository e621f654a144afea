#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/app/store/recovery.h"
#include "tools/workbench/library/document.h"

namespace sokoscope {

class FileSet;

/// A stored solution or saved game, and the document that holds it.
struct DocumentList {
  DocumentId document{};
  const MoveList* list = nullptr;  ///< good until the library changes
};

/// The open packs and replays, and which level each replay belongs to.
class Library {
 public:
  const std::map<DocumentId, Document>& documents() const { return documents_; }
  const Document& document(DocumentId id) const { return documents_.at(id); }

  /// Null where it is not open.
  const Document* find(DocumentId id) const;
  const Document* find(const std::filesystem::path& path) const;

  bool has(LevelRef level) const;
  const Level& level(LevelRef level) const { return document(level.document).level(level.index); }
  std::string title_of(LevelRef level) const {
    return document(level.document).title_of(level.index);
  }

  /// A pack, or a replay or a tester's file that belongs to none: its levels are listed.
  static bool is_listed(const Document& document) {
    return !document.owner_ && !document.tested_pack_;
  }

  /// The level that a replay belongs to, else its own.
  std::optional<LevelRef> level_of_replay(DocumentId replay) const;

  /// The replays of one level, or of all levels of a pack, in the order of opening.
  std::vector<const Document*> replays_of(LevelRef level) const;
  std::vector<DocumentId> replays_of(DocumentId pack) const;

  /// The level's own lists, then those of its replays.
  std::vector<DocumentList> lists_of(LevelRef level) const;

  /// `stem`, numbered if a document has that name.
  std::string unused_name(const std::string& stem) const;

  /// Goes up with every change.
  int revision() const { return revision_; }

  /// Adds the files, and attaches replays to their levels. A file that is open already keeps its
  /// id, and takes the new content unless it has unsaved edits. Returns an id for each.
  std::vector<DocumentId> open(std::vector<FileVersion> versions);

  /// Adds a pack of one level that is in no file.
  LevelRef add_unfiled(const std::string& name, Level level);

  /// The same for levels that would be lost if it were closed unsaved. There must be one at least.
  DocumentId add_unsaved(const std::string& name, std::vector<Level> levels);

  /// Adds one with no level yet, which the caller fills at once.
  DocumentId add_unfiled(const std::string& name);

  /// Gives an open document the unsaved edits of an earlier run.
  void restore_edits(DocumentId id, UnsavedPack unsaved);

  /// Makes a replay belong to `level`, whatever its file says.
  void attach(DocumentId replay, LevelRef level);

  /// These return the index of the level to show, or none where nothing changed. Where a level is
  /// rotated or mirrored, so are its replays.
  std::optional<int> edit(DocumentId pack, PackEdit edit);
  std::optional<int> undo(DocumentId pack);
  std::optional<int> redo(DocumentId pack);

  /// Adds levels of one pack to the end of another, as one undo there. Their replays go with them.
  void copy_to_pack(DocumentId from, const std::vector<int>& indices, DocumentId to);

  /// The document has been written, perhaps under another name. Its id, its undo steps and its
  /// replays stay. Any other document of that name is closed.
  void mark_saved(DocumentId id, FileVersion version);

  /// Goes back to the file as it was last read or saved; a pack that is in no file is closed.
  void discard_edits(DocumentId id);

  /// Notes a change on disk that has been dealt with.
  void set_stamp(DocumentId id, FileStamp stamp) { documents_.at(id).version_.stamp = stamp; }

  /// Closes it, whether saved or not, with its testers' files and those of its replays that have no
  /// unsaved edits.
  void close(DocumentId id);

 private:
  std::optional<int> change_levels(DocumentId pack,
                                   const std::function<std::optional<int>(PackDraft&)>& change);
  void follow_moved_levels();
  void touch(DocumentId id);
  void set_owner(Document& replay, std::optional<Document::Owner> owner);
  void tell_names_apart();
  void attach_replays(const std::set<DocumentId>& fresh);
  void attach_tester_files(const std::vector<Document*>& all, const FileSet& files);
  void remove(DocumentId id);

  std::map<DocumentId, Document> documents_;
  std::map<std::filesystem::path, DocumentId> by_path_;
  std::map<Document::Owner, std::set<DocumentId>> replays_;
  int ids_used_ = 0;
  int revision_ = 0;
};

}  // namespace sokoscope
