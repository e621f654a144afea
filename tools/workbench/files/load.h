#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "tools/app/project/project_plan.h"
#include "tools/workbench/library/document.h"

namespace sokoscope {

struct OpenRequest {
  std::vector<std::filesystem::path> paths;
  LoadOptions options;  ///< unless they ask for a log, a file is taken for what it looks like

  /// Those of `paths` that are packs or replays whatever they look like, each read in its own way
  /// and with nothing beside it.
  std::map<std::filesystem::path, LoadOptions> known_packs;

  std::optional<int> level;  ///< from 1
  std::optional<int> frame;
  bool is_recent = true;       ///< the user chose it, so it goes among the recent files
  bool shows = true;           ///< else the files are only added to the library
  std::function<void()> then;  ///< afterwards, even if nothing could be opened
};

/// What a request's paths, or a pasted text, turned out to hold.
struct LoadResult {
  std::vector<FileVersion> documents;
  std::vector<LogFile> logs;
  std::optional<TextNeedingLegend> needing_legend;
  std::vector<Error> errors;
  std::vector<Error> needing_pairs;  ///< not among `errors`

  /// Where one folder was opened.
  std::optional<ProjectPlan> plan{};
  SearchNotes search{};
  bool asks_about_folder = false;  ///< it is a game's, and no project file has settled it
};

/// Reads each file once. It touches nothing of the workbench, so it can run in the background.
LoadResult load(const OpenRequest& request, const std::stop_token& stop = {});

LoadResult load_pasted(const std::string& name, const std::string& text, LoadOptions options);

}  // namespace sokoscope
