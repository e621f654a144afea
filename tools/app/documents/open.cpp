#include "tools/app/documents/open.h"

#include <functional>
#include <map>
#include <set>
#include <utility>

#include "core/format/reading/stated_rules.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/game_files.h"
#include "tools/app/documents/legend_fit.h"
#include "tools/app/documents/run_reader.h"
#include "tools/app/documents/unity_project.h"
#include "tools/app/project/project_settings.h"
#include "tools/app/search/game_habits.h"
#include "tools/app/search/other_boards.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

/// One call of `load_files` or its like.
class Loader {
 public:
  explicit Loader(const LoadOptions& options) : options_(options) {}

  Result<LevelFile> load_levels(const fs::path& path, Origin origin) {
    const Result<ProjectSettings>& settings = settings_for(path);
    if (!settings) return settings.error();
    FirstReading reading = first_reading(path, origin, text_of(path, origin, *settings), *settings);
    fit_legend({&reading, 1});
    share_order_of_players({&reading, 1});
    return finish(std::move(reading));
  }

  LoadedFiles load_all(const std::vector<fs::path>& paths) && {
    std::vector<std::string> unmatched = options_.include;
    for (const fs::path& path : paths) {
      if (path == "-" || !is_folder(path)) {
        add_named(path);
        continue;
      }
      for (const std::string& glob : add_folder(path)) std::erase(unmatched, glob);
    }
    for (const std::string& glob : unmatched) {
      if (!searched_folder_.empty()) keep(in_file(unmatched_pattern(glob), searched_folder_));
    }
    finish_pending();
    add_companions();
    return std::move(loaded_);
  }

  LoadedFiles load_pasted(const std::string& name, std::string text) && {
    const ProjectSettings none;
    Result<DecodedText> pasted = DecodedText{text};
    if (!take_if_log(name, Origin::Pasted, text, pasted, none)) {
      pending_.push_back(first_reading(name, Origin::Pasted, std::move(pasted), none));
    }
    finish_pending();
    return std::move(loaded_);
  }

 private:
  const Result<ProjectSettings>& settings_for(const fs::path& path) {
    static const Result<ProjectSettings> kDefaults;
    return options_.use_settings ? settings_.settings_for(path) : kDefaults;
  }

  /// Gives the globs of `include` that match a file of it.
  std::vector<std::string> add_folder(const fs::path& folder) {
    searched_folder_ = folder;
    FolderQuery query{folder, options_.include, !options_.reader.empty(), options_.progress,
                      options_.looks_past_include};
    query.settings_for = std::bind_front(&Loader::settings_for, this);
    // The search reads no file whose settings are broken.
    query.read = [this](const fs::path& path, Origin origin, const DecodedText* text) {
      const ProjectSettings& settings = *settings_for(path);
      return first_reading(path, origin, text ? *text : text_of(path, origin, settings), settings);
    };
    query.decode = [this](const fs::path& path, std::string bytes) {
      return decoded(std::move(bytes), *settings_for(path));
    };
    FolderFinds finds = search_folder(query, loaded_.search);
    for (const Error& error : finds.errors) keep(error);
    for (FoundFile& file : finds.files) {
      const fs::path& path = file.reading.path;
      if (is_output(path) || !seen_.insert(identity_of(path)).second) continue;
      signs_[path] = file.signs;
      pending_.push_back(std::move(file.reading));
    }
    std::ranges::move(finds.source_files, std::back_inserter(source_files_));
    return std::move(finds.matched);
  }

  /// What the last run wrote must not become the input of the next.
  bool is_output(const fs::path& file) const {
    if (options_.output.empty()) return false;
    const fs::path output = identity_of(options_.output);
    const fs::path found = identity_of(file);
    return found == output ||
           (found.parent_path() == output && output != identity_of(searched_folder_));
  }

  const Legend& legend_of(const ProjectSettings& settings) const {
    return options_.legend.empty() && !options_.infers_legend ? settings.legend : options_.legend;
  }

  const MoveSpelling& directions_of(const ProjectSettings& settings) const {
    return options_.directions.empty() ? settings.directions : options_.directions;
  }

  Result<DecodedText> text_of(const fs::path& path, Origin origin,
                              const ProjectSettings& settings) const {
    Result<std::string> bytes =
        uses_reader(path, origin) ? run_reader(options_.reader, path) : read_bytes(path);
    if (!bytes) return bytes.error();
    return decoded(std::move(*bytes), settings);
  }

  Result<DecodedText> decoded(std::string bytes, const ProjectSettings& settings) const {
    return decode(std::move(bytes), options_.encoding, legend_of(settings));
  }

  /// Replays and readmes are never a game's own files. Of a folder's others, the globs choose.
  bool uses_reader(const fs::path& path, Origin origin) const {
    if (options_.reader.empty() || origin == Origin::Pasted || is_replay_name(path)) return false;
    if (!is_from_search(origin)) return origin == Origin::Named;
    return options_.include.empty()
               ? !is_accompanying_text(path)
               : is_included(path.lexically_relative(searched_folder_), options_.include);
  }

  FirstReading first_reading(const fs::path& path, Origin origin, Result<DecodedText> text,
                             const ProjectSettings& settings) {
    const bool is_from_reader = uses_reader(path, origin);
    const ReadOptions reading{
        .legend = legend_of(settings),
        .file_name = is_from_reader ? "" : path.filename().string(),
        .read_neighbour = origin == Origin::Pasted ? nullptr : neighbour_reader(path),
        .pairs = options_.pairs == PairOrder::Either ? settings.pairs : options_.pairs,
        .directions = directions_of(settings),
        .rules = options_.rules,
        .project_rules = settings.rules,
        .project_legend = options_.legend.empty() ? legend_of(settings) : Legend(),
        .find_asset = origin == Origin::Pasted ? nullptr : unity_projects_.asset_finder(path)};
    if (!text) text = with_unity_advice(text.error(), path);
    FirstReading first = FirstReading::of(path, std::move(text), reading);
    first.origin = origin;
    first.settings = settings.lint;
    first.is_from_reader = is_from_reader;
    first.is_in_project = !settings.folder.empty();
    first.infers_legend =
        options_.infers_legend || (settings.infers_legend && options_.legend.empty());
    return first;
  }

  Result<LevelFile> finish(FirstReading reading) {
    Result<LevelFile>& file = reading.file;
    const bool may_skip = may_hold_anything(reading.path, reading.origin);
    const ErrorKind kind = file ? ErrorKind::Other : file.error().kind;
    const bool has_offer = !reading.fitting.empty() && (!file || reading.options.legend.empty());
    if (options_.read_as != ReadAs::Levels &&
        (has_offer || (kind == ErrorKind::NeedsLegend && !may_skip))) {
      loaded_.needing_legend.push_back({reading.path,
                                        file ? file->pack->text : reading.refused_text.text, false,
                                        reading.options, reading.fitting});
    }
    if (!file) {
      const bool is_foreign = kind == ErrorKind::NeedsLegend || kind == ErrorKind::Binary;
      if (!may_skip || !is_foreign) return std::move(file);
      Pack skipped;
      skipped.why_empty = file.error();
      file = LevelFile{reading.path, std::make_shared<const Pack>(std::move(skipped))};
    }
    file->origin = reading.origin;
    file->settings = std::move(reading.settings);
    file->is_from_reader = reading.is_from_reader;
    return std::move(file);
  }

  /// A legend is worked out from all the files together, so none is final until all are read.
  void finish_pending() {
    fit_legend(pending_, source_files_);
    std::vector<FirstReading> settled;
    for (FirstReading& reading : std::exchange(pending_, {})) {
      const auto signs = signs_.find(reading.path);
      if (signs == signs_.end() || settle_found(reading, signs->second, loaded_.search.not_read))
        settled.push_back(std::move(reading));
    }
    share_order_of_players(settled);
    if (!source_files_.empty()) {
      leave_out_other_boards(settled, signs_, source_files_, loaded_.search.left_out);
      allow_for_game_habits(settled);
    }
    for (FirstReading& reading : settled) keep(finish(std::move(reading)));
  }

  /// Says whether the file is a log, sound or not. A log may hold NULs, and then has no `text`.
  bool take_if_log(const fs::path& path, Origin origin, std::string& bytes,
                   const Result<DecodedText>& text, const ProjectSettings& settings) {
    if (options_.read_as == ReadAs::Levels) return false;
    LogReading reading{options_.trace, origin == Origin::Pasted ? "" : options_.encoding};
    if (reading.trace.legend.empty()) reading.trace.legend = legend_of(settings);
    if (reading.trace.directions.empty()) reading.trace.directions = directions_of(settings);
    if (reading.trace.rules == Ruleset())
      reading.trace.rules = *Ruleset().with(settings.rules + ',' + options_.rules);
    const bool is_log = options_.read_as == ReadAs::Log || is_log_name(path);
    if (!is_log && !(text && trace::looks_like_trace(text->text, reading.trace))) return false;
    Result<trace::Trace> trace = read_log(bytes, reading);
    if (!trace) {
      const bool needs_legend = trace.error().kind == ErrorKind::NeedsLegend && text;
      if (!is_log && !needs_legend) return false;
      if (needs_legend)
        loaded_.needing_legend.push_back({path, text->text, true, {}, legends_of_log(text->text)});
      keep(in_file(trace.error(), path));
      return true;
    }
    LogFile log{path, reading, std::make_shared<const trace::Trace>(std::move(*trace))};
    if (origin != Origin::Pasted && is_plain_file(path)) {
      log.follower = std::make_shared<LogFollower>(path, reading, std::move(bytes));
    }
    loaded_.logs.push_back(std::move(log));
    return true;
  }

  void add_named(const fs::path& path) {
    const Origin origin = Origin::Named;
    if (!seen_.insert(identity_of(path)).second) return;
    const Result<ProjectSettings>& settings = settings_for(path);
    if (!settings) return keep(settings.error());
    if (options_.read_as == ReadAs::Levels || uses_reader(path, origin)) {
      return pending_.push_back(
          first_reading(path, origin, text_of(path, origin, *settings), *settings));
    }
    Result<std::string> bytes = read_bytes(path);
    if (!bytes) return keep(bytes.error());
    Result<DecodedText> text = decoded(*bytes, *settings);
    if (take_if_log(path, origin, *bytes, text, *settings)) return;
    pending_.push_back(first_reading(path, origin, std::move(text), *settings));
  }

  void keep(Result<LevelFile> file) {
    if (file) return loaded_.files.push_back(std::move(*file));
    // Bad settings fail every file alike, and are told once.
    if (reported_.insert(file.error().text()).second) loaded_.errors.push_back(file.error());
  }

  /// The moves-only files beside levels, and the levels beside moves-only files.
  void add_companions() {
    std::set<fs::path> stems_with_levels;
    for (const LevelFile& file : loaded_.files) {
      if (!file.pack->levels.empty()) stems_with_levels.insert(stem_path(identity_of(file.path)));
    }
    const std::vector<LevelFile> named = loaded_.files;  // more are added on the way
    for (const LevelFile& file : named) {
      if (file.path == "-") continue;
      if (!file.is_replay() && !file.pack->levels.empty()) {
        for (const fs::path& path : move_files_beside(file.path)) add_moves(path);
      } else if (file.is_moves_only() &&
                 !stems_with_levels.contains(stem_path(identity_of(file.path)))) {
        add_level_beside(file.path);
      }
    }
  }

  void add_moves(const fs::path& path) {
    if (!seen_.insert(identity_of(path)).second) return;
    Result<LevelFile> file = load_levels(path, Origin::BesideLevel);
    const bool has_own_board = file && !file->pack->levels.empty() && extension_of(path) == ".way";
    if (!has_own_board) keep(std::move(file));
  }

  void add_level_beside(const fs::path& moves) {
    for (const fs::path& path : level_files_beside(moves)) {
      if (!seen_.insert(identity_of(path)).second) continue;
      Result<LevelFile> file = load_levels(path, Origin::BesideLevel);
      if (!file || !file->pack->levels.empty()) return keep(std::move(file));
    }
  }

  const LoadOptions& options_;
  SettingsFinder settings_;
  UnityProjects unity_projects_;
  fs::path searched_folder_;
  std::vector<fs::path> source_files_;  ///< of the searched folders; see FolderFinds
  std::map<fs::path, FoundSigns> signs_;
  std::set<fs::path> seen_;
  std::set<std::string> reported_;
  std::vector<FirstReading> pending_;
  LoadedFiles loaded_;
};

}  // namespace

Result<> LoadOptions::set_legend(std::string_view text) {
  infers_legend = equals_any_case(trimmed(text), kAutoLegend);
  Result<Legend> parsed = Legend::parse(infers_legend ? "" : text);
  if (!parsed) return parsed.error();
  const std::string_view last =
      parsed->empty() ? "" : std::string_view(parsed->entries().back().value);
  if (last.size() > 1 && last[0] == '/' && is_letter(last[1])) {
    return Error{"the shell has turned the legend's ~ into a folder; put the legend in quotes"};
  }
  legend = std::move(*parsed);
  return {};
}

Result<> LoadOptions::set_rules(std::string_view text) {
  if (const Result<Ruleset> parsed = Ruleset().with(text); !parsed) return parsed.error();
  rules = merged_rules(rules, text);
  return {};
}

LoadedFiles load_files(const std::vector<fs::path>& paths, const LoadOptions& options) {
  return Loader(options).load_all(paths);
}

LoadedFiles load_text(const std::string& name, std::string text, const LoadOptions& options) {
  return Loader(options).load_pasted(name, std::move(text));
}

Result<LevelFile> load_file(const fs::path& path, const LoadOptions& options) {
  return Loader(options).load_levels(path, Origin::Named);
}

Result<LevelFile> file_from_text(const std::string& name, std::string text, const Legend& legend) {
  LoadedFiles loaded = load_text(name, std::move(text), {legend});
  if (loaded.files.empty()) return loaded.errors[0];
  return std::move(loaded.files[0]);
}

}  // namespace sokoscope
