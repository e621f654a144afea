#include "tools/cli/inputs.h"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "core/format/pieces/pieces.h"
#include "core/lint/pack_findings.h"
#include "core/text/display.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/playtest/attempts.h"
#include "tools/app/search/search_summary.h"
#include "tools/app/text/files.h"
#include "tools/cli/advice.h"
#include "tools/cli/console.h"
#include "tools/host/paths.h"
#include "tools/host/process.h"

namespace sokoscope {

void declare_board_reading(Arguments& arguments, LoadOptions& options) {
  arguments.option(
      {"--pairs", "ORDER", "How to read a pair such as [3, 1]: xy, or rc for row and column"},
      [&options](const std::string& value) -> Result<> {
        const Result<PairOrder> order = parse_pair_order(value);
        if (!order) return order.error();
        options.pairs = *order;
        return {};
      });
  arguments.option(
      {"--legend", "LEGEND", "What a grid's values mean, as in wall=1,floor=0, or auto"},
      [&options](const std::string& value) { return options.set_legend(value); });
  arguments.option({"--rules", "RULES", "The game's own rules, as in win=all-goals,push=any"},
                   [&options](const std::string& value) { return options.set_rules(value); });
}

void declare_reading(Arguments& arguments, LoadOptions& options) {
  declare_board_reading(arguments, options);
  arguments.option(
      {"--directions", "SPELLING", "How a game spells moves: up=w,down=s,left=a,right=d"},
      [&options](const std::string& value) -> Result<> {
        Result<MoveSpelling> spelling = MoveSpelling::parse(value);
        if (!spelling) return spelling.error();
        options.directions = std::move(*spelling);
        return {};
      });
  arguments.text(
      {"--encoding", "NAME", "The files' encoding, such as gbk or shift-jis; guessed by default"},
      options.encoding);
}

void declare_include(Arguments& arguments, LoadOptions& options) {
  arguments.option(
      {"--include", "GLOB", "In a folder, also read the files that match, such as '*.map'"},
      [&options](const std::string& glob) {
        options.include.push_back(glob);
        return Result<>();
      });
}

void declare_reader(Arguments& arguments, LoadOptions& options) {
  arguments.option({"--reader", "COMMAND", "Run COMMAND FILE, and read the levels that it prints"},
                   [&options](const std::string& value) -> Result<> {
                     Result<std::vector<std::string>> command = split_command(value);
                     if (!command) return command.error();
                     options.reader = std::move(*command);
                     return {};
                   });
}

Inputs::Inputs(Arguments& arguments, Arguments::Need paths) {
  const std::string help = "Files and folders; - is standard input";
  arguments.positionals("PATH", paths_,
                        paths == Arguments::Need::Required
                            ? help
                            : help + ". By default, those of the nearest sokoscope.toml",
                        paths);
  arguments.number({"--level", "N", "Only level N of each file"}, level, 1);
  declare_include(arguments, options);
  declare_reading(arguments, options);
  declare_reader(arguments, options);
}

void Inputs::add_error(Error error) {
  refuse(error);
  errors.push_back(with_advice(std::move(error)));
}

LoadedFiles load_with_progress(const std::vector<std::filesystem::path>& paths,
                               LoadOptions options) {
  std::optional<ProgressBar> bar;
  options.progress = [&bar](int done, int total) {
    if (!bar) bar.emplace();
    bar->show(done, total, "files searched");
    return true;
  };
  return load_files(paths, options);
}

void tell_search(const LoadedFiles& loaded) {
  const bool is_plain = !loaded.search.is_project &&
                        std::ranges::none_of(loaded.files, &LevelFile::has_inferred_legend);
  std::vector<std::string> lines =
      is_plain ? std::vector<std::string>() : found_lines(loaded.files);
  std::ranges::move(left_out_lines(loaded.search), std::back_inserter(lines));
  for (const std::string& line : lines) print_aside("sokoscope: " + printable(line) + '\n');
}

bool Inputs::load() {
  if (paths_.empty()) {
    const auto settings = nearest_settings_file(kSettingsFileName);
    if (!settings) {
      add_error(
          {"name the files or folders, such as . for this one, or have `sokoscope init` "
           "write a sokoscope.toml that does"});
      return false;
    }
    paths_.push_back(settings->parent_path().lexically_relative(working_folder()).string());
  }
  std::vector<std::filesystem::path> paths;
  for (const std::string& path : paths_) {
    std::ranges::copy(expand_wildcards(path), std::back_inserter(paths));
  }
  LoadedFiles loaded = load_with_progress(paths, options);
  tell_search(loaded);
  for (Error& error : loaded.errors) add_error(std::move(error));
  std::int64_t most_levels = 0;
  for (const LevelFile& file : loaded.files) {
    most_levels = std::max<std::int64_t>(most_levels, std::ssize(file.pack->levels));
    spdlog::debug("{}: {} in {}", file.path.string(),
                  counted(std::ssize(file.pack->levels), "level"), file.encoding.name);
    if (file.pack->levels.empty()) continue;  // what it holds instead is said elsewhere
    for (const Error& doubt : file.pack->unread) {
      if (!has_findings || doubt.kind == ErrorKind::UnknownRule) warn(in_file(doubt, file.path));
    }
    for (const Level& each : file.pack->levels) {
      if (!has_findings && !is_for_game &&
          each.source.index + 1 == level.value_or(each.source.index + 1))
        warn_of_doubts(each, file.path);
    }
  }
  const auto inferred = std::ranges::find_if(loaded.files, [](const LevelFile& file) {
    return file.has_inferred_legend && !is_from_search(file.origin);
  });
  if (inferred != loaded.files.end()) tell_inferred_legend(inferred->pack->legend);
  files = FileSet(std::move(loaded.files));
  search = std::move(loaded.search);
  for (const Error& note : outdated_attempts(files)) warn(note);
  if (files.files().empty() && errors.empty() && !search.folders.empty())
    add_error(no_level_found(search));
  if (level && most_levels > 0 && *level > most_levels) {
    add_error({.message = fmt::format("there is no level {}: {} has {}", *level,
                                      files.files().size() == 1 ? "the file" : "the longest pack",
                                      counted(most_levels, "level")),
               .file = paths_.size() == 1 ? paths_[0] : ""});
    return false;
  }
  return !files.files().empty();
}

bool Inputs::require_levels() {
  for (int index = 0; index < std::ssize(files.files()); ++index) {
    const LevelFile& file = files.files()[index];
    if (!file.pack->levels.empty() || files.owner_of(index)) continue;
    const Error why = in_file(file.pack->why_empty, file.path);
    file.may_lack_levels() ? warn(why) : add_error(why);
  }
  if (files.levels().empty() && errors.empty()) add_error({"no level was found"});
  return !files.levels().empty();
}

bool Inputs::has_unread_board() const {
  return std::ranges::any_of(files.files(), [](const LevelFile& file) {
    return std::ranges::count(lint_pack_text(*file.pack, file.settings), Severity::Error,
                              &Finding::severity) > 0;
  });
}

std::vector<LevelId> Inputs::chosen_levels() const {
  std::vector<LevelId> chosen = files.levels();
  if (level) std::erase_if(chosen, [&](LevelId id) { return id.index + 1 != *level; });
  return chosen;
}

}  // namespace sokoscope
