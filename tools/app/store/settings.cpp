#include "tools/app/store/settings.h"

#include <fmt/core.h>

#include "tools/app/store/setting_table.h"
#include "tools/app/store/stored_file.h"
#include "tools/app/store/stored_table.h"
#include "tools/app/text/files.h"
#include "tools/app/text/toml_edit.h"
#include "tools/host/paths.h"
#include "tools/host/system.h"

namespace sokoscope {
namespace {

constexpr std::string_view kSettingsFile = "settings.toml";

/// Takes each value that is fit, and says what is wrong with any other.
class SettingsReader {
 public:
  SettingsReader(const toml::table& table, std::filesystem::path file, Loaded<Settings>& loaded)
      : table_(table), file_(std::move(file)), loaded_(loaded) {}

  void read(std::string_view key, const TextSetting& kind) {
    take(key, text_of(table_.get(key)), kind.member, "text in quotes");
  }

  void read(std::string_view key, const PathSetting& kind) {
    const std::optional<std::string> text = text_of(table_.get(key));
    take(key, text ? std::optional(path_from(*text)) : std::nullopt, kind.member, "text in quotes");
  }

  void read(std::string_view key, const SwitchSetting& kind) {
    take(key, table_[key].value_exact<bool>(), kind.member, "true or false");
  }

  template <typename Number>
  void read(std::string_view key, const NumberSetting<Number>& kind) {
    std::optional<Number> found =
        table_[key].is_number() ? table_[key].value<Number>() : std::nullopt;
    if (found && *found != 0 && !(*found >= kind.least && *found <= kind.most)) found.reset();
    take(key, found, kind.member,
         fmt::format("0, or a number from {} to {}", kind.least, kind.most));
  }

  void read(std::string_view key, const ThemeSetting& kind) {
    const std::optional<std::string> name = text_of(table_.get(key));
    std::optional<ColourTheme> found;
    if (name == "dark") found = ColourTheme::Dark;
    if (name == "light") found = ColourTheme::Light;
    take(key, found, kind.member, R"("dark" or "light")");
  }

 private:
  template <typename Found, typename Value>
  void take(std::string_view key, const std::optional<Found>& found, Value Settings::*member,
            std::string_view wanted) {
    if (found) {
      loaded_.value.*member = *found;
    } else if (const toml::node* node = table_.get(key)) {
      loaded_.messages.push_back(fmt::format("{}:{}: {} must be {}; the default is used.",
                                             file_.string(), node->source().begin.line, key,
                                             wanted));
    }
  }

  const toml::table& table_;
  std::filesystem::path file_;
  Loaded<Settings>& loaded_;
};

void put_setting(toml::table& table, std::string_view key, const std::string& text) {
  put_text(table, key, text);
}

void put_setting(toml::table& table, std::string_view key, const std::filesystem::path& path) {
  put_text(table, key, path.string());
}

void put_setting(toml::table& table, std::string_view key, ColourTheme theme) {
  put_text(table, key, theme == ColourTheme::Light ? "light" : "dark");
}

template <typename Number>
void put_setting(toml::table& table, std::string_view key, const Number& value) {
  table.insert_or_assign(key, value);
}

}  // namespace

std::string Settings::player() const {
  const std::string name = player_name.empty() ? user_name() : player_name;
  return name.empty() ? "Player" : name;
}

std::filesystem::path Settings::levels() const {
  return levels_folder.empty() ? bundled_levels_folder() : levels_folder;
}

Loaded<Settings> load_settings(const std::filesystem::path& folder) {
  Loaded<Settings> loaded;
  const std::filesystem::path file = folder / kSettingsFile;
  const Result<toml::table> table = read_table(file, VersionKey::Optional);
  if (!table) {
    set_aside(file, table.error(), loaded.messages);
    return loaded;
  }
  SettingsReader reader(*table, file, loaded);
  for (const Setting& setting : all_settings()) {
    std::visit([&](const auto& kind) { reader.read(setting.key, kind); }, setting.kind);
  }
  return loaded;
}

Result<> save_settings(const Settings& settings, const Settings& before,
                       const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / kSettingsFile;
  const Result<toml::table> old = table_to_update(file, VersionKey::Optional);
  if (!old) return old.error();
  const bool is_new = !path_exists(file);
  toml::table changed;
  for (const Setting& setting : all_settings()) {
    const auto put = [&](const auto& kind) {
      if (is_new || settings.*kind.member != before.*kind.member)
        put_setting(changed, setting.key, settings.*kind.member);
    };
    std::visit(put, setting.kind);
  }
  if (is_new) return write_table(file, std::move(changed));

  Result<DecodedText> content = read_text(file);
  if (!content) return content.error();
  for (const auto& [key, value] : changed)
    content->text = with_toml_value(content->text, key.str(), value);
  return write_text(file, content->text, content->encoding);
}

std::filesystem::path bundled_levels_folder() {
  const std::filesystem::path program = program_folder();
  std::filesystem::path installed = (program / SOKOSCOPE_INSTALLED_LEVELS).lexically_normal();
  if (!program.empty() && is_folder(installed)) return installed;
  return SOKOSCOPE_CHECKOUT_LEVELS;
}

}  // namespace sokoscope
