#pragma once

#include <filesystem>
#include <map>

#include "core/format/pack.h"
#include "core/lint/lint.h"

namespace sokoscope {

inline constexpr std::string_view kSettingsFileName = "sokoscope.toml";

/// In the place of a legend, asks for the one that fits.
inline constexpr std::string_view kAutoLegend = "auto";

/// What a `sokoscope.toml` says.
struct ProjectSettings {
  LintSettings lint;
  Legend legend;
  PairOrder pairs = PairOrder::Either;
  bool infers_legend = false;  ///< the legend is kAutoLegend
  MoveSpelling directions;
  std::string rules;  ///< the keys of `[game]`, as `Ruleset::with` takes them

  std::filesystem::path folder;      ///< that the file is in, absolute; globs are from there
  std::vector<std::string> include;  ///< if any, the level files are these alone
  std::vector<std::string> exclude;

  /// The tables `[[files]]`. Of each, `include`, `legend`, `rules` and `pairs` count.
  std::vector<ProjectSettings> groups;

  /// `include`, and that of each group.
  std::vector<std::string> all_included() const;

  /// These settings, under those of each group that includes the file, in their order.
  ProjectSettings for_file(const std::filesystem::path& file) const;
};

/// A key, rule or severity that is not known is an error, which names the nearest that is.
Result<ProjectSettings> parse_project_settings(std::string_view toml);

/// The `sokoscope.toml` that is nearest to a file, from its folder upward.
std::optional<std::filesystem::path> nearest_settings_file(const std::filesystem::path& file);

/// Reads each settings file once.
class SettingsFinder {
 public:
  /// Under those of the file's groups. The defaults where there is no settings file.
  const Result<ProjectSettings>& settings_for(const std::filesystem::path& file);

 private:
  std::map<std::filesystem::path, Result<ProjectSettings>> by_file_;
  std::map<std::filesystem::path, const Result<ProjectSettings>*> by_folder_;
  std::map<std::pair<const ProjectSettings*, std::vector<bool>>, Result<ProjectSettings>>
      by_groups_;
};

}  // namespace sokoscope
