#include "tools/app/project/keep_setting.h"

#include "tools/app/project/project_settings.h"
#include "tools/app/text/files.h"
#include "tools/app/text/toml_edit.h"
#include "tools/host/paths.h"

namespace sokoscope {

Result<std::string> with_setting(std::string_view toml, std::string_view key,
                                 std::string_view value) {
  if (const Result<ProjectSettings> before = parse_project_settings(toml); !before)
    return before.error();
  std::string changed = with_toml_value(toml, key, toml::value(std::string(value)));
  if (const Result<ProjectSettings> after = parse_project_settings(changed); !after)
    return after.error();
  return changed;
}

std::filesystem::path settings_file_for(const std::filesystem::path& level_file) {
  return nearest_settings_file(level_file).value_or(level_file.parent_path() / kSettingsFileName);
}

Result<> keep_setting(const std::filesystem::path& settings_file, std::string_view key,
                      std::string_view value) {
  const Result<DecodedText> old =
      path_exists(settings_file) ? read_text(settings_file) : DecodedText{};
  if (!old) return old.error();
  const Result<std::string> text = with_setting(old->text, key, value);
  if (!text) return in_file(text.error(), settings_file);
  return write_text(settings_file, *text, old->encoding);
}

}  // namespace sokoscope
