#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "core/edit/pack_draft.h"
#include "core/edit/transform.h"
#include "tools/app/documents/open.h"
#include "tools/host/paths.h"

namespace sokoscope {

/// Names an open document for as long as it is open, whatever it is saved as. Never reused, and
/// ascending in the order of opening.
enum class DocumentId : int {};

/// A level by its place in a document. Users know it as level `index + 1`.
struct LevelRef {
  DocumentId document{};
  int index = 0;

  bool operator==(const LevelRef&) const = default;
  bool operator<(const LevelRef& other) const {
    return std::tie(document, index) < std::tie(other.document, other.index);
  }
};

/// A file as it was read or written, and what it takes to read it again.
struct FileVersion {
  LevelFile file;
  LoadOptions options;  ///< as the user gave them
  FileStamp stamp;      ///< from before it was read

  /// The options that read it as it was read, whatever the project's settings say by now.
  LoadOptions reload_options() const;
};

/// An open pack or replay: its file as last read or saved, and its levels as they are now. Only the
/// Library changes one.
class Document {
 public:
  Document(DocumentId id, FileVersion version) : id_(id) { reset(std::move(version)); }

  DocumentId id() const { return id_; }
  const LevelFile& file() const { return version_.file; }
  const FileVersion& version() const { return version_; }
  const std::filesystem::path& path() const { return file().path; }
  std::string name() const { return path().filename().string(); }

  /// The name, after as many folders as tell it from the other open files.
  std::string label() const;

  /// Pasted and new packs, and standard input, have a name but no file.
  bool is_on_disk() const { return path().is_absolute(); }
  bool is_replay() const { return file().is_replay(); }
  bool is_moves_only() const { return file().is_moves_only(); }

  /// The attempts at many levels that the page for testers saves; see AttemptBook.
  bool is_tester_file() const { return file().is_from_tester() && !is_replay(); }

  /// Of a tester's file: the pack that was played, if that is open.
  std::optional<DocumentId> tested_pack() const { return tested_pack_; }

  /// Of the text that the unsaved edits began from.
  const std::string& fingerprint() const { return fingerprint_; }

  const PackDraft& draft() const { return draft_; }
  const PackTexts& texts() const { return draft_.texts(); }

  /// Its own, else the file's name without its ending.
  std::string title() const {
    return texts().title.empty() ? path().stem().string() : texts().title;
  }
  bool has_unsaved_edits() const { return draft_.is_modified(); }
  int level_count() const { return is_moves_only() ? 0 : draft_.size(); }
  const Level& level(int index) const { return draft_.level(index); }

  /// Its own title without its number, else the file's name where it is alone there, else "Level
  /// 7".
  std::string title_of(int index) const;

  /// Of a replay: its board, which is empty for moves alone, and its lists. It is rotated and
  /// mirrored along with the level that it belongs to.
  const std::shared_ptr<const Level>& replay() const {
    return transformed_ ? transformed_ : draft_.entries().front().level;
  }
  bool is_transformed() const { return transformed_ != nullptr; }
  const std::vector<Transform>& turns() const { return turns_; }  ///< since it was read or saved

  /// The file with the levels as they are now. This copies an edited pack.
  LevelFile snapshot() const;

  /// Goes up with every change to it or to its replays.
  int revision() const { return revision_; }

 private:
  friend class Library;

  /// The level that a replay belongs to, by its key, which outlasts edits and reordering.
  struct Owner {
    DocumentId document{};
    int key = 0;

    bool operator<(const Owner& other) const {
      return std::tie(document, key) < std::tie(other.document, other.key);
    }
  };

  void reset(FileVersion version);
  void mark_saved(FileVersion version);
  void transform_replay(Transform transform);
  void forget_turns();

  DocumentId id_;
  FileVersion version_;
  int folders_in_label_ = 0;
  std::string fingerprint_;
  PackDraft draft_;
  std::optional<Owner> owner_;
  std::vector<Owner> other_owners_;  ///< its level in the packs that it was moved from or to
  std::optional<DocumentId> tested_pack_;
  std::vector<Transform> turns_;
  std::shared_ptr<const Level> transformed_;
  int revision_ = 0;
};

}  // namespace sokoscope
