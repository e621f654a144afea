#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "tools/app/store/records.h"
#include "tools/workbench/library/analysis.h"
#include "tools/workbench/shell/shell.h"

namespace sokoscope {

/// The records of one pack.
struct HallOfFame {
  struct Entry {
    LevelRef level;
    Record record;
    bool is_best = false;  ///< of the players' wins on its level, by moves or by pushes
  };
  std::vector<Entry> entries;  ///< by level, then best by moves first
  int levels_solved = 0;       ///< by a player
  int levels = 0;
};

/// The recorded wins of the open levels.
class RecordBook {
 public:
  RecordBook(const std::filesystem::path& data_folder, const Library& library, Analysis& analysis,
             Shell& shell)
      : records_(data_folder), library_(library), analysis_(analysis), shell_(shell) {}

  /// Best by moves first. The span lasts until the next change.
  std::span<const Record> of(const Grid& grid) const { return records_.of(board_key(grid)); }

  HallOfFame hall_of_fame(DocumentId pack) const;

  /// A player has solved each of its levels, and there are several.
  bool is_finished(DocumentId pack) const;

  /// Goes up whenever the records may have changed.
  int revision() const { return revision_; }

  /// Records a win under the player's name. `place` is where the level stands, if it is
  /// open.
  Result<SavedWin> add(const Level& level, std::optional<LevelRef> place, Win win);

  /// Tells the user of damaged records that were met since the last call.
  void update();

  static ActionsOn<RecordBook> actions();

 private:
  void show();

  mutable Records records_;  ///< reads its files when first asked
  const Library& library_;
  Analysis& analysis_;
  Shell& shell_;
  int revision_ = 0;
};

}  // namespace sokoscope
