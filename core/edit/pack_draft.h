#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/format/saving/pack_texts.h"
#include "core/model/level.h"

namespace sokoscope {

/// One level of a draft. Its content is never changed in place, so other threads may share it.
struct DraftLevel {
  int key = 0;  ///< stays the same when the level is edited or moved; small, and never reused
  std::shared_ptr<const Level> level;

  bool operator==(const DraftLevel&) const = default;
};

struct InsertLevel {
  int index = 0;  ///< that it will have
  Level level;
};
struct RemoveLevel {
  int index = 0;
};
struct MoveLevel {
  int from = 0;
  int to = 0;
};
/// A stroke, a transform, a new title, author or notes: any change within one level.
struct ReplaceLevel {
  int index = 0;
  Level level;
};
/// Any change to several levels at once: the pack's entries as they are to be. A new one has the
/// key -1.
struct ArrangeLevels {
  std::vector<DraftLevel> entries;
  int shown_before = 0;  ///< the index of the level to show after an undo
  int shown_after = 0;
};
struct ReplaceTexts {
  PackTexts texts;
  int shown = 0;
};
using PackEdit =
    std::variant<InsertLevel, RemoveLevel, MoveLevel, ReplaceLevel, ArrangeLevels, ReplaceTexts>;

/// The levels of a pack while it is edited, with undo and redo. It shares the levels of the pack
/// that it began from, so an edit copies no level but its own. Levels keep their `source`, by which
/// `rewrite_pack` finds them in that pack's text.
class PackDraft {
 public:
  explicit PackDraft(const std::shared_ptr<const Collection>& pack);
  explicit PackDraft(std::vector<Level> levels = {});

  const PackTexts& texts() const { return texts_; }
  int size() const { return static_cast<int>(entries_.size()); }
  const Level& level(int index) const { return *entries_[index].level; }
  const std::vector<DraftLevel>& entries() const { return entries_; }

  /// None for a level that has been removed.
  std::optional<int> index_of(int key) const;

  /// One edit is one undo. These return the index of the level to show afterwards, which is 0 in an
  /// empty pack, or none where nothing changed, as for an index out of range.
  std::optional<int> apply(PackEdit edit);
  std::optional<int> undo();
  std::optional<int> redo();
  bool can_undo() const { return !undos_.empty(); }
  bool can_redo() const { return !redos_.empty(); }

  /// Undoing back to what was saved is no change.
  bool is_modified() const { return saved_depth_ != undos_.size(); }

  /// `saved` holds the same levels, as read back from their file. Every `source` refers to it from
  /// now on, those of the undo and redo steps too.
  void mark_saved(const std::shared_ptr<const Collection>& saved);

  /// For levels that are in no file as they are, such as those of a new or recovered pack.
  void mark_unsaved() { saved_depth_.reset(); }

 private:
  /// Takes out the level at `from`, and puts `put`, or else that level, at `to`.
  struct Splice {
    std::optional<int> from;
    std::optional<int> to;
    std::optional<DraftLevel> put;
  };

  using Step = std::variant<Splice, ArrangeLevels, ReplaceTexts>;

  std::optional<Step> step_of(PackEdit edit);
  int perform_splice(Splice step, std::vector<Step>& inverses);
  int perform(Step step, std::vector<Step>& inverses);
  std::optional<int> take_back(std::vector<Step>& steps, std::vector<Step>& inverses);

  PackTexts texts_;
  std::vector<DraftLevel> entries_;
  std::vector<Step> undos_;
  std::vector<Step> redos_;
  std::optional<std::size_t> saved_depth_ = 0;
  int keys_used_ = 0;
};

/// Copies of the levels, for a writer.
std::vector<Level> copy_levels(const std::vector<DraftLevel>& entries);

/// An empty room with a player, a box and a goal, to start drawing from.
Level new_level(std::string title);

/// A copy of one level, under a title that no level of the draft has.
Level duplicate_of(const PackDraft& draft, int index);

}  // namespace sokoscope
