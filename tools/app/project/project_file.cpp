#include "tools/app/project/project_file.h"

#include <fmt/format.h>

#include <map>
#include <set>
#include <sstream>

#include "core/format/pieces/pieces.h"
#include "core/format/reading/lines.h"
#include "core/format/reading/stated_rules.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/search/file_roles.h"
#include "tools/app/text/toml_edit.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

using Paths = std::set<std::filesystem::path>;

std::string toml_literal(const toml::node& node) {
  std::ostringstream text;
  text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
  return text.str();
}

std::string toml_line(std::string_view key, const std::string& value) {
  return fmt::format("{} = {}\n", key, toml_literal(toml::value(value)));
}

toml::array toml_list(const std::vector<std::string>& texts) {
  toml::array list;
  for (const std::string& text : texts) list.push_back(text);
  return list;
}

std::string with_stars_for_numbers(std::string_view text) {
  std::string glob;
  for (const char c : text) {
    if (!is_digit(c) || !glob.ends_with('*')) glob += is_digit(c) ? '*' : c;
  }
  return glob;
}

/// Globs that match some files of a folder and none of its others. They are as wide as that allows,
/// so that the next level needs no new line.
class GlobMaker {
 public:
  explicit GlobMaker(const std::filesystem::path& folder) {
    for (const std::filesystem::path& file : walk_project(folder).files)
      by_extension_[extension_of(file)].push_back(file.lexically_relative(folder));
  }

  std::vector<std::string> globs_for(const Paths& files) {
    std::vector<std::filesystem::path> ordered(files.begin(), files.end());
    sort_naturally(ordered);
    std::vector<std::string> globs;
    std::set<std::string> tried;
    for (const std::filesystem::path& file : ordered) {
      if (is_included(file, globs)) continue;
      const std::string start = file.has_parent_path() ? "" : "./";
      const std::string exact = start + file.generic_string();
      const std::string wide =
          (file.parent_path() / "*").generic_string() + file.extension().string();
      const bool is_in_series = with_stars_for_numbers(file.parent_path().generic_string()) !=
                                file.parent_path().generic_string();
      std::vector<std::string> choices{with_stars_for_numbers(exact)};
      if (file.has_parent_path() && file.has_extension() && !is_source_code(file))
        choices.insert(is_in_series ? choices.end() : choices.begin(), wide);
      const auto chosen = std::ranges::find_if(choices, [&](const std::string& glob) {
        return glob != exact && tried.insert(glob).second && fits(glob, file, files);
      });
      globs.push_back(chosen == choices.end() ? exact : *chosen);
    }
    return globs;
  }

 private:
  bool fits(const std::string& glob, const std::filesystem::path& file, const Paths& files) const {
    const auto is_stranger = [&](const std::filesystem::path& other) {
      return !files.contains(other) && is_included(other, {glob});
    };
    return is_included(file, {glob}) && std::ranges::none_of(by_extension_, [&](const auto& each) {
             return (glob.ends_with('*') || each.first == extension_of(file)) &&
                    std::ranges::any_of(each.second, is_stranger);
           });
  }

  std::map<std::string, std::vector<std::filesystem::path>> by_extension_;
};

Paths paths_of(const FileGroup& group, const std::filesystem::path& folder) {
  Paths paths;
  for (const LevelFile& file : group.files) {
    // A search finds replays whatever the settings name.
    if (!is_replay_name(file.path)) paths.insert(file.path.lexically_relative(folder));
  }
  return paths;
}

/// The lines for a group's legend and its pairs, but for what `known` says already.
std::string reading_lines(const ProjectPlan& plan, int index, const ProjectSettings& known) {
  const FileGroup& group = plan.groups()[index];
  std::vector<Legend::Entry> if_right =
      group.legend.empty() ? known.legend.entries() : group.legend.entries();
  std::vector<Legend::Entry> marked = group.legend.entries();
  std::vector<std::string> guessed;
  std::string guessed_pairs;
  bool has_answer = false;
  for (const OpenGuess& guess : plan.guesses()) {
    if (guess.group != index) continue;
    if (guess.is_about_pairs()) {
      if (!guess.is_settled) guessed_pairs = guess.shown_as;
    } else if (guess.is_settled) {
      has_answer = true;
    } else {
      guessed.push_back(guess.shown_as + '=' + guess.value);
      std::erase_if(if_right, [&](const Legend::Entry& each) { return each.value == guess.value; });
      const auto entry = std::ranges::find(marked, guess.value, &Legend::Entry::value);
      if (entry != marked.end()) entry->source = Legend::Source::Guess;
    }
  }
  std::string lines;
  // While no legend is set, it is worked out anew, with its guesses.
  const std::string legend = Legend(marked, group.legend.labels()).text();
  if (!legend.empty() && legend != known.legend.text() && (has_answer || guessed.empty()))
    lines += toml_line("legend", legend);
  if (!guessed.empty()) {
    const std::string sure = Legend(if_right, group.legend.labels()).text();
    const std::string unsure = fmt::format("{}", fmt::join(guessed, ","));
    lines += fmt::format("# Only guessed: {}. If that is right, use this line:\n# {}",
                         toml_literal(toml::value(unsure)),
                         toml_line("legend", sure + (sure.empty() ? "" : ",") + unsure));
  }
  if (group.pairs != PairOrder::Either && group.pairs != known.pairs)
    lines += toml_line("pairs", std::string(name_of(group.pairs)));
  if (!guessed_pairs.empty())
    lines += "# Only guessed; the orders are xy and rc:\n# " + toml_line("pairs", guessed_pairs);
  return lines;
}

bool has_only_lines_of(std::string_view lines, std::string_view old) {
  return std::ranges::all_of(split(lines, '\n'), [&](std::string_view line) {
    return line.empty() || (line.starts_with('#') && old.find(line) != std::string_view::npos);
  });
}

/// Each table goes after all others, so that it overrules them for its files.
std::string group_tables(const ProjectPlan& plan, ProjectSettings settings, std::string_view old,
                         GlobMaker& globs) {
  settings.folder = absolute_path(plan.folder());
  const bool is_alone = old.empty() && plan.groups().size() == 1 && plan.groups()[0].rules.empty();
  std::string tables;
  for (int index = 0; index < std::ssize(plan.groups()); ++index) {
    const FileGroup& group = plan.groups()[index];
    const Paths paths = paths_of(group, plan.folder());
    const ProjectSettings known = settings.for_file(group.files[0].path);
    std::string lines = reading_lines(plan, index, known);
    if (merged_rules(known.rules, group.rules) != merged_rules(known.rules, ""))
      lines += toml_line("rules", merged_rules("", group.rules));
    if (paths.empty() || has_only_lines_of(lines, old)) continue;
    if (!is_alone)
      tables += "\n[[files]]\ninclude = " + toml_literal(toml_list(globs.globs_for(paths))) + '\n';
    tables += lines;
  }
  return tables;
}

}  // namespace

Result<std::string> project_file_text(const ProjectPlan& plan, std::string_view old) {
  const Result<ProjectSettings> settings = parse_project_settings(old);
  if (!settings) return settings.error();
  Paths missing;
  for (const FileGroup& group : plan.groups()) missing.merge(paths_of(group, plan.folder()));
  for (const Error& error : plan.unread()) {
    const std::filesystem::path file = error.file;
    if (is_plain_file(file) && file.filename() != kSettingsFileName)
      missing.insert(file.lexically_relative(plan.folder()));
  }
  std::erase_if(missing, [&](const auto& file) { return is_included(file, settings->include); });

  GlobMaker globs(plan.folder());
  std::string text = old.empty() ? "version = 1\n" : std::string(old);
  if (!missing.empty()) {
    std::vector<std::string> include = settings->include;
    std::ranges::move(globs.globs_for(missing), std::back_inserter(include));
    text = with_toml_list(text, "include", toml_list(include));
  }
  if (const std::string tables = group_tables(plan, *settings, old, globs); !tables.empty())
    text += replaced((text.ends_with('\n') ? "" : "\n") + tables, "\n", line_end_of(text));
  if (const Result<ProjectSettings> after = parse_project_settings(text); !after)
    return Error{"what was found cannot be added to it: " + after.error().message};
  return text;
}

Result<bool> write_project_file(const ProjectPlan& plan) {
  const std::filesystem::path path = plan.folder() / kSettingsFileName;
  const bool is_there = path_exists(path);
  if (const auto above = nearest_settings_file(path); above && !is_there) {
    return in_file({"these settings cover the folder, and a new file would hide them; add to them "
                    "from their own folder"},
                   *above);
  }
  const Result<DecodedText> old = is_there ? read_text(path) : DecodedText{};
  if (!old) return old.error();
  const Result<std::string> text = project_file_text(plan, old->text);
  if (!text) return in_file(text.error(), path);
  if (*text == old->text) return false;
  if (const Result<> written = write_text(path, *text, old->encoding); !written)
    return written.error();
  return true;
}

}  // namespace sokoscope
