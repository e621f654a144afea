#include "tools/workbench/files/load.h"

#include "tools/workbench/shell/folder_dialog.h"

namespace sokoscope {
namespace {

using Stamps = std::map<std::filesystem::path, FileStamp>;

/// Null where the order of pairs was not guessed.
const Doubt* doubt_about_pairs(const Pack& pack) {
  for (const Level& level : pack.levels) {
    const auto doubt =
        std::ranges::find(level.source.doubts, ErrorKind::NeedsPairOrder, &Doubt::advice);
    if (doubt != level.source.doubts.end()) return &*doubt;
  }
  return nullptr;
}

void add_loaded(LoadResult& result, LoadedFiles loaded, const LoadOptions& options,
                const Stamps& stamps) {
  if (!loaded.needing_legend.empty())
    result.needing_legend = std::move(loaded.needing_legend.front());
  for (Error& error : loaded.errors) {
    // One answer serves all the files that it fits.
    const bool is_asked_about =
        result.needing_legend &&
        (error.file == result.needing_legend->path.string() ||
         (error.kind == ErrorKind::NeedsLegend && !error.suggestion.empty()));
    if (error.kind == ErrorKind::NeedsPairOrder && path_exists(error.file)) {
      result.needing_pairs.push_back(std::move(error));
    } else if (!is_asked_about) {
      result.errors.push_back(std::move(error));
    }
  }
  for (LogFile& log : loaded.logs) result.logs.push_back(std::move(log));
  for (LevelFile& file : loaded.files) {
    if (!file.is_empty()) {
      for (const Error& doubt : file.pack->unread) {
        // The other doubts are findings, and are listed with those.
        if (doubt.kind == ErrorKind::UnknownRule)
          result.errors.push_back(in_file(doubt, file.path));
      }
      if (const Doubt* doubt = doubt_about_pairs(*file.pack); doubt && path_exists(file.path))
        result.needing_pairs.push_back(in_file({doubt->message}, file.path));
      const FileStamp stamp =
          stamps.contains(file.path) ? stamps.at(file.path) : stamp_of(file.path);
      result.documents.push_back({std::move(file), options, stamp});
    } else if ((file.origin == Origin::Named || file.origin == Origin::Pasted) &&
               (!result.needing_legend || result.needing_legend->path != file.path)) {
      result.errors.push_back(in_file(file.pack->why_empty, file.path));
    }
  }
}

void add_plan(LoadResult& result, const std::filesystem::path& folder, const LoadedFiles& loaded,
              const LoadOptions& options) {
  ProjectPlan plan(folder, loaded, options);
  const bool has_found_legend = std::ranges::any_of(loaded.files, &LevelFile::has_inferred_legend);
  const bool is_game = loaded.search.is_project || has_found_legend;
  // A plain folder of packs opens as its files do.
  if (!is_game && plan.guesses().empty()) return;
  SettingsFinder finder;
  const Result<ProjectSettings>& settings = finder.settings_for(folder / kSettingsFileName);
  const bool is_settled =
      settings && !settings->include.empty() && plan.guesses().empty() && plan.unread().empty();
  const bool has_rows = !FolderDialog::of(plan, loaded.search).rows.empty();
  result.asks_about_folder = !is_settled && has_rows;
  result.plan = std::move(plan);
  result.search = loaded.search;
}

}  // namespace

LoadResult load(const OpenRequest& request, const std::stop_token& stop) {
  LoadResult result;
  Stamps stamps;
  std::vector<std::filesystem::path> others;
  for (const std::filesystem::path& path : request.paths) {
    stamps[path] = stamp_of(path);
    const auto known = request.known_packs.find(path);
    if (known == request.known_packs.end()) {
      others.push_back(path);
    } else if (Result<LevelFile> file = load_file(path, known->second)) {
      add_loaded(result, {{std::move(*file)}}, known->second, stamps);
    } else {
      result.errors.push_back(file.error());
    }
  }
  if (others.empty()) return result;
  LoadOptions options = request.options;
  if (options.read_as != ReadAs::Log) options.read_as = ReadAs::Content;
  LoadOptions stoppable = options;
  stoppable.progress = [&stop](int, int) { return !stop.stop_requested(); };
  LoadedFiles loaded = load_files(others, stoppable);
  if (request.paths.size() == 1 && !loaded.search.folders.empty())
    add_plan(result, others[0], loaded, options);
  add_loaded(result, std::move(loaded), options, stamps);
  const bool has_question =
      result.needing_legend || !result.needing_pairs.empty() || result.asks_about_folder;
  if (result.documents.empty() && result.logs.empty() && !has_question && result.errors.empty()) {
    result.errors.push_back(in_file({"there are no levels here"}, others.front()));
  }
  return result;
}

LoadResult load_pasted(const std::string& name, const std::string& text, LoadOptions options) {
  LoadResult result;
  options.read_as = ReadAs::Content;
  add_loaded(result, load_text(name, text, options), options, {{name, {}}});
  return result;
}

}  // namespace sokoscope
