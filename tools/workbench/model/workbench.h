#pragma once

#include "tools/app/store/records.h"
#include "tools/app/store/settings.h"
#include "tools/picture/image.h"
#include "tools/workbench/model/comparing.h"
#include "tools/workbench/model/desktop.h"
#include "tools/workbench/model/dialogs.h"
#include "tools/workbench/model/drafts.h"
#include "tools/workbench/model/editing.h"
#include "tools/workbench/model/exporting.h"
#include "tools/workbench/model/library.h"
#include "tools/workbench/model/log_book.h"
#include "tools/workbench/model/opening.h"
#include "tools/workbench/model/outlook.h"
#include "tools/workbench/model/playing.h"
#include "tools/workbench/model/reloading.h"
#include "tools/workbench/model/replaying.h"
#include "tools/workbench/model/resuming.h"
#include "tools/workbench/model/solving.h"
#include "tools/workbench/model/view.h"

namespace sokoscope {

struct UserFolders {
  std::filesystem::path data;
  std::filesystem::path config;
};

/// All that is open. Panels only read it; the functions of this folder change it, each file for one
/// kind of work.
struct Workbench {
  Workbench(Desktop& platform, UserFolders user_folders);

  Desktop& desktop;
  UserFolders folders;
  LogBook log;
  Settings settings;
  std::shared_ptr<const Image> tile_sheet;
  mutable Records records;  ///< reads its files when first asked

  Library library;
  Job linting;
  int linted_revision = 0;
  std::optional<LevelId> current;  ///< none for a trace
  Session session;
  std::vector<Session> parked;  ///< left with moves in them, the latest last
  Mode mode = Mode::Play;
  View view;

  Opening opening;
  Game game;
  Transport transport;
  std::optional<Comparison> comparison;
  int comparisons_made = 0;
  Solving solving;
  Editor editor;
  Drafts drafts;
  Export picture_export;
  Watch watch;
  Keeping keeping;

  std::optional<Dialog> dialog;
  int dialogs_shown = 0;
  std::filesystem::path last_folder;
  std::string notice;                   ///< in the status bar until the next action
  std::vector<std::string> complaints;  ///< on the board until dismissed
  double now = 0;                       ///< seconds, as of the last heartbeat
  bool has_quit = false;

  Background background;
};

/// Both also write to the log.
void say(Workbench& workbench, std::string text);
void complain(Workbench& workbench, std::string text);

/// The file of the current level; null where there is none.
const LevelFile* current_file(const Workbench& workbench);

/// What the board shows: the level's title, or the log's name.
std::string current_title(const Workbench& workbench);

/// The legend that the level or log on the board was read with.
const Legend& current_legend(const Workbench& workbench);

}  // namespace sokoscope
