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
};

/// A key, rule or severity that is not known is an error, which names the nearest that is.
Result<ProjectSettings> parse_project_settings(std::string_view toml);

/// The `sokoscope.toml` that is nearest to a file, from its folder upward.
std::optional<std::filesystem::path> nearest_settings_file(const std::filesystem::path& file);

/// Reads that of each folder once.
class SettingsFinder {
 public:
  /// The defaults where there is none.
  const Result<ProjectSettings>& settings_for(const std::filesystem::path& file);

 private:
  std::map<std::filesystem::path, Result<ProjectSettings>> by_folder_;
};

}  // namespace sokoscope
