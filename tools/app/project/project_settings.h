#pragma once

#include <filesystem>
#include <map>

#include "core/format/pack.h"
#include "core/lint/lint.h"

namespace sokoscope {

/// What a `sokoscope.toml` says.
struct ProjectSettings {
  LintSettings lint;
  Legend legend;
  PairOrder pairs = PairOrder::Either;
};

/// A key, rule or severity that is not known is an error, which names the nearest that is.
Result<ProjectSettings> parse_project_settings(std::string_view toml);

/// Finds the `sokoscope.toml` that is nearest to a file, from its folder upward. Each is read once.
class SettingsFinder {
 public:
  /// The defaults where there is none.
  const Result<ProjectSettings>& settings_for(const std::filesystem::path& file);

 private:
  std::map<std::filesystem::path, Result<ProjectSettings>> by_folder_;
};

}  // namespace sokoscope
