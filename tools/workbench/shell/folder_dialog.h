#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tools/app/project/project_plan.h"

namespace sokoscope {

/// Shows what a search found in a game's folder, and asks about its guesses.
struct FolderDialog {
  /// A file that was found, could not be read, or was left out.
  struct Row {
    std::string path;  ///< from the folder
    std::string remark;
    int group = -1;  ///< of the plan, for one that was found
    int file = 0;
    bool is_failure = false;
  };

  ProjectPlan plan;
  std::vector<Row> rows;
  std::function<void(const ProjectPlan&, bool writes)> then;
  bool writes = false;  ///< the project file

  int row = 0;
  int guess = -1;     ///< that is asked about; -1 while the row's first level is shown
  std::string typed;  ///< an answer that has no button
  std::string error;  ///< why the last answer was refused
  int answers = 0;    ///< goes up with each that is taken

  static FolderDialog of(ProjectPlan plan, const SearchNotes& notes);

  void show_guess(int index);

  /// Answers the guess that is shown. The picture stays, to show what has changed.
  void answer(std::string_view text);

  /// Null for a row with no level.
  const Level* shown_level() const;
};

}  // namespace sokoscope
