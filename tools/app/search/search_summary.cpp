#include "tools/app/search/search_summary.h"

#include <fmt/format.h>

#include <map>
#include <tuple>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostNamed = 4;  ///< in one line

std::string shown_from(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_relative(folder);
  return (relative.empty() || *relative.begin() == ".." ? path : relative).generic_string();
}

std::string first_few(std::vector<std::string> names) {
  const std::size_t all = names.size();
  if (all <= kMostNamed) return fmt::format("{}", fmt::join(names, ", "));
  names.resize(kMostNamed - 1);
  return fmt::format("{} and {} more", fmt::join(names, ", "), grouped(all - names.size()));
}

std::string reason_of(Legend::Source source) {
  switch (source) {
    case Legend::Source::User: return "as given";
    case Legend::Source::Name: return "by name";
    case Legend::Source::Code: return "by the game's code";
    case Legend::Source::UsualSymbol: return "as usual";
    case Legend::Source::Sum: return "as box plus goal";
    case Legend::Source::SoundLevels: return "as that makes sound levels";
    case Legend::Source::OutsideWalls: return "as it lies outside the walls";
    case Legend::Source::Guess: break;
  }
  return "only guessed";
}

bool is_in_doubt(const Legend::Entry& guess, const std::vector<const LevelFile*>& files) {
  for (const LevelFile* file : files) {
    for (const Level& level : file->pack->levels) {
      if (std::ranges::count(level.source.doubts, guess.value, &Doubt::value) > 0) return true;
    }
  }
  return false;
}

}  // namespace

std::string FoundGroup::name(const fs::path& folder) const {
  const fs::path& first = files[0]->path;
  if (files.size() == 1) return shown_from(first, folder);
  return shown_from(first.parent_path() / ("*" + first.extension().string()), folder);
}

std::vector<FoundGroup> found_groups(std::span<const LevelFile> files) {
  std::vector<FoundGroup> groups;
  std::map<std::tuple<fs::path, fs::path, std::string>, std::size_t> indices;
  for (const LevelFile& file : files) {
    if (!is_from_search(file.origin) || file.pack->levels.empty() || file.is_replay() ||
        file.is_from_tester())
      continue;
    const auto [entry, is_new] = indices.try_emplace(
        {file.path.parent_path(), file.path.extension(), file.pack->legend.text()}, groups.size());
    if (is_new) groups.emplace_back();
    groups[entry->second].files.push_back(&file);
    groups[entry->second].levels += std::ssize(file.pack->levels);
  }
  return groups;
}

std::string legend_reasons(const std::vector<const LevelFile*>& files) {
  const Legend& legend = files[0]->pack->legend;
  std::map<Legend::Source, std::vector<Legend::Entry>> by_source;
  std::vector<Legend::Entry> idle;
  for (const Legend::Entry& entry : legend.entries())
    (entry.is_guess() && !is_in_doubt(entry, files) ? idle : by_source[entry.source])
        .push_back(entry);
  std::vector<std::string> parts;
  parts.reserve(by_source.size());
  for (const auto& [source, entries] : by_source) {
    parts.push_back(Legend(entries, legend.labels()).confirmed().text() + ' ' + reason_of(source));
    const auto cited =
        std::ranges::find_if(entries, [](const Legend::Entry& each) { return each.line > 0; });
    if (source == Legend::Source::Code && cited != entries.end())
      parts.back() += fmt::format(" ({}:{})", cited->file, cited->line);
  }
  if (!idle.empty())
    parts.push_back(Legend(idle, legend.labels()).confirmed().text() + " with no bearing on play");
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::vector<std::string> found_lines(std::span<const LevelFile> files, const fs::path& folder) {
  std::vector<FoundGroup> groups = found_groups(files);
  std::vector<std::string> lines;
  while (!groups.empty()) {
    const Legend legend = groups[0].legend();
    std::vector<std::string> names;
    std::vector<const LevelFile*> alike;
    int levels = 0;
    std::erase_if(groups, [&](const FoundGroup& group) {
      if (group.legend() != legend) return false;
      const std::string count = fmt::format(" ({})", counted(std::ssize(group.files), "file"));
      names.push_back(group.name(folder) + (group.files.size() > 1 ? count : ""));
      alike.insert(alike.end(), group.files.begin(), group.files.end());
      levels += group.levels;
      return true;
    });
    lines.push_back(fmt::format("found {} in {}", counted(levels, "level"), first_few(names)));
    if (!legend.empty()) lines.push_back("  with " + legend_reasons(alike));
  }
  return lines;
}

std::vector<std::string> left_out_lines(const SearchNotes& notes, const fs::path& folder) {
  std::map<std::string_view, std::vector<std::string>> by_reason;
  for (const LeftOut& each : notes.left_out) {
    if (each.reason == kHiddenFolder && notes.is_project) continue;  // those of editors
    by_reason[each.reason].push_back(shown_from(each.path, folder) + (each.is_folder ? "/" : ""));
  }
  std::vector<std::string> lines;
  lines.reserve(by_reason.size());
  for (const auto& [reason, names] : by_reason) {
    lines.push_back(fmt::format("left out {} ({})", first_few(names), reason));
  }
  for (Error error : std::span(notes.not_read).first(std::min(notes.not_read.size(), kMostNamed))) {
    error.file = shown_from(error.file, folder);
    lines.push_back("no level in " + error.text());
  }
  if (notes.not_read.size() > kMostNamed) {
    lines.push_back("no level in " + counted(notes.not_read.size() - kMostNamed, "more such file"));
  }
  if (!notes.git_failure.empty())
    lines.push_back(".gitignore was not applied: " + notes.git_failure);
  return lines;
}

Error no_level_found(const SearchNotes& notes) {
  Error error{.message = "no level was found", .file = notes.folders[0].string()};
  if (notes.with_levels.empty()) return error;
  error.message += " but in files that were left out";
  error.kind = ErrorKind::NeedsInclude;
  const fs::path& first = notes.with_levels[0];
  const bool has_neighbour = notes.with_levels.size() > 1 &&
                             notes.with_levels[1].parent_path() == first.parent_path() &&
                             extension_of(notes.with_levels[1]) == extension_of(first);
  error.suggestion =
      shown_from(has_neighbour ? first.parent_path() / ("*" + first.extension().string()) : first,
                 notes.folders[0]);
  return error;
}

}  // namespace sokoscope
