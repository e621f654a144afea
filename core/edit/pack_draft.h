#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "core/model/level.h"

namespace sokoscope {

/// An empty room with a player, a box and a goal, to start drawing from.
Level new_level(std::string title);

/// A copy of `levels[index]`, under a title that none of them has.
Level duplicate_of(const std::vector<Level>& levels, int index);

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
using PackEdit = std::variant<InsertLevel, RemoveLevel, MoveLevel, ReplaceLevel>;

/// The levels of a pack while it is edited, with undo and redo. Levels keep their `source`, so
/// every save goes through `rewrite_pack` with the pack that the draft began from.
class PackDraft {
 public:
  explicit PackDraft(std::vector<Level> levels = {}) : levels_(std::move(levels)) {}

  const std::vector<Level>& levels() const { return levels_; }

  /// One edit is one undo. These return the index of the level to show afterwards, which is 0 in an
  /// empty pack, or none where nothing changed, as for an index out of range.
  std::optional<int> apply(PackEdit edit);
  std::optional<int> undo();
  std::optional<int> redo();
  bool can_undo() const { return !undos_.empty(); }
  bool can_redo() const { return !redos_.empty(); }

  /// Undoing back to what was saved is no change.
  bool is_modified() const { return saved_depth_ != undos_.size(); }
  void mark_saved() { saved_depth_ = undos_.size(); }

  /// For levels that are in no file as they are, such as those of a new or recovered pack.
  void mark_unsaved() { saved_depth_.reset(); }

  /// Grows with every change, undo included.
  std::uint64_t revision() const { return revision_; }

 private:
  int perform(PackEdit edit, std::vector<PackEdit>& inverses);
  std::optional<int> take_back(std::vector<PackEdit>& edits, std::vector<PackEdit>& inverses);

  std::vector<Level> levels_;
  std::vector<PackEdit> undos_;
  std::vector<PackEdit> redos_;
  std::optional<std::size_t> saved_depth_ = 0;
  std::uint64_t revision_ = 0;
};

}  // namespace sokoscope
