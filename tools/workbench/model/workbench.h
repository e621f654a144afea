#pragma once

#include <filesystem>
#include <functional>

#include "tools/workbench/autosave/autosave.h"
#include "tools/workbench/debug/game_debugger.h"
#include "tools/workbench/files/clipboard.h"
#include "tools/workbench/files/closer.h"
#include "tools/workbench/files/picture_exporter.h"
#include "tools/workbench/files/watcher.h"
#include "tools/workbench/help/help.h"
#include "tools/workbench/map/map_tab.h"
#include "tools/workbench/play/game_player.h"
#include "tools/workbench/playtest/playtests.h"
#include "tools/workbench/playtest/solution_store.h"
#include "tools/workbench/review/auto_review.h"
#include "tools/workbench/review/designer.h"
#include "tools/workbench/review/generator.h"
#include "tools/workbench/review/pack_review.h"
#include "tools/workbench/solve/pack_check.h"

namespace sokoscope {

struct UserFolders {
  std::filesystem::path data;
  std::filesystem::path config;
};

/// Puts the parts together, and holds no state of its own. Each part keeps its state private, and
/// is handed the parts that it uses: as const where it only reads them. No part sees this whole;
/// panels get it as const.
class Workbench {
 public:
  Workbench(Desktop& desktop, const UserFolders& folders);
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  /// Takes in finished work, lets time pass up to `now` (in seconds), and starts the work that the
  /// latest changes call for. Says whether there is anything new to draw.
  bool heartbeat(double now);

  /// How long the next heartbeat can wait, if no input comes.
  double seconds_until_heartbeat() const;

  /// Beats, without letting time pass, until no work is left.
  void finish_work();

  /// Ends all work, and writes where the user is for the next start.
  void shut_down();

  // Each part may use only those above it.
  Shell shell;
  Library library;
  Analysis analysis{library, shell};
  LevelFilter levels{library, analysis};
  RecordBook records;
  BoardState board{library, shell};
  PackCheck pack_check{library, board, analysis, shell};
  Navigator navigator{library, analysis, records, levels, board, shell};
  GamePlayer game_player{board, analysis, shell};
  AutoReview auto_review{library, board, navigator, analysis, shell};
  Designer designer{library, analysis, board, navigator, shell};
  Generator generator{library, board, navigator, shell};
  SideBySide side_by_side{shell};
  PackReview pack_review{library, analysis, board, navigator, side_by_side, shell};
  Opener opener{library, levels, board, navigator, shell};
  Saver saver;
  Closer closer{library, board, navigator, saver, shell};
  Watcher watcher{library, board, navigator, shell};
  Clipboard clipboard{library, board, navigator, opener, shell};
  PictureExporter exporter{board, shell};
  Help help{navigator, pack_check, opener, shell};
  GameDebugger debugger{navigator, shell};
  SolutionStore solutions{library, board, analysis, navigator, shell};
  Playtests playtests{library, analysis, board, navigator, shell};
  MapTab map{library, playtests, board, navigator, shell};
  Autosave autosave;

 private:
  bool is_playing() const {
    return side_by_side.is_playing() ||
           (navigator.viewer() != nullptr && navigator.viewer()->is_playing());
  }
};

/// What a panel asks for. It runs after the frame has been built.
using DeferredCommand = std::function<void(Workbench&)>;

}  // namespace sokoscope
