#pragma once

#include <map>
#include <optional>

#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

/// Reads open packs and replays again when they change on disk, and stays on the same level and
/// frame. Unsaved work is never replaced.
class Watcher {
 public:
  Watcher(Library& library, BoardState& board, Navigator& navigator, Shell& shell)
      : library_(library), board_(board), navigator_(navigator), shell_(shell) {}

  void update();

 private:
  /// Where the user was before a reload. It holds until they move, so a half-saved file in between
  /// costs them nothing.
  struct ViewPosition {
    std::optional<LevelRef> level;
    Level game;  ///< with the branches as its lists
    int branch = 0;
    int frame = 0;
    int revision = -1;  ///< of the session
  };

  bool poll(const Document& document);
  void take_reloaded(DocumentId id, const Result<FileVersion>& version);
  void note_position();
  void follow_level(const Document& pack);
  void follow_replay(DocumentId replay);
  void replace_session(Session session);

  Library& library_;
  BoardState& board_;
  Navigator& navigator_;
  Shell& shell_;
  std::map<DocumentId, FileStamp> seen_;  ///< at the last poll
  DocumentId polled_last_{};
  double polled_at_ = 0;
  ViewPosition position_;
  Job reading_;
};

}  // namespace sokoscope
