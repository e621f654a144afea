#include "tools/app/store/settings.h"

#include <fmt/core.h>

#include "tools/app/store/stored_file.h"
#include "tools/app/store/stored_table.h"
#include "tools/host/system.h"

namespace sokoscope {
namespace {

constexpr std::string_view kSettingsFile = "settings.toml";

/// Takes each value that is fit, and says what is wrong with any other.
class SettingsReader {
 public:
  SettingsReader(const toml::table& table, std::filesystem::path file,
                 std::vector<std::string>& messages)
      : table_(table), file_(std::move(file)), messages_(messages) {}

  template <typename Text>
  void text(std::string_view key, Text& value) {
    take(key, text_of(table_.get(key)), value, "text in quotes");
  }

  void flag(std::string_view key, bool& value) {
    take(key, table_[key].value_exact<bool>(), value, "true or false");
  }

  /// 0 leaves it to the program.
  template <typename Number>
  void number(std::string_view key, Number& value, Number least, Number most) {
    std::optional<Number> read =
        table_[key].is_number() ? table_[key].value<Number>() : std::nullopt;
    if (read && *read != 0 && !(*read >= least && *read <= most)) read.reset();
    take(key, read, value, fmt::format("0, or a number from {} to {}", least, most));
  }

  void theme(ColourTheme& value) {
    const std::optional<std::string> name = text_of(table_.get("theme"));
    std::optional<ColourTheme> read;
    if (name == "dark") read = ColourTheme::Dark;
    if (name == "light") read = ColourTheme::Light;
    take("theme", read, value, R"("dark" or "light")");
  }

 private:
  template <typename Read, typename Value>
  void take(std::string_view key, const std::optional<Read>& read, Value& value,
            std::string_view wanted) {
    if (read) {
      value = *read;
    } else if (const toml::node* node = table_.get(key)) {
      messages_.push_back(fmt::format("{}:{}: {} must be {}; the default is used.", file_.string(),
                                      node->source().begin.line, key, wanted));
    }
  }

  const toml::table& table_;
  std::filesystem::path file_;
  std::vector<std::string>& messages_;
};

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
  Settings& settings = loaded.value;
  SettingsReader reader(*table, file, loaded.messages);
  reader.text("player-name", settings.player_name);
  reader.text("levels-folder", settings.levels_folder);
  reader.number("tile-size", settings.tile_size, Settings::kSmallestTile, Settings::kLargestTile);
  reader.number("interface-scale", settings.interface_scale, Settings::kSmallestScale,
                Settings::kLargestScale);
  reader.theme(settings.theme);
  reader.flag("animation", settings.animation);
  reader.flag("sound", settings.sound);
  reader.text("tile-sheet", settings.tile_sheet);
  return loaded;
}

Result<> save_settings(const Settings& settings, const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / kSettingsFile;
  Result<toml::table> table = table_to_update(file, VersionKey::Optional);
  if (!table) return table.error();
  put_text(*table, "player-name", settings.player_name);
  put_text(*table, "levels-folder", settings.levels_folder.string());
  table->insert_or_assign("tile-size", settings.tile_size);
  table->insert_or_assign("interface-scale", settings.interface_scale);
  put_text(*table, "theme", settings.theme == ColourTheme::Light ? "light" : "dark");
  table->insert_or_assign("animation", settings.animation);
  table->insert_or_assign("sound", settings.sound);
  put_text(*table, "tile-sheet", settings.tile_sheet.string());
  return write_table(file, std::move(*table));
}

std::filesystem::path bundled_levels_folder() {
  const std::filesystem::path program = program_folder();
  std::filesystem::path installed = (program / SOKOSCOPE_INSTALLED_LEVELS).lexically_normal();
  std::error_code ignored;
  if (!program.empty() && std::filesystem::is_directory(installed, ignored)) return installed;
  return SOKOSCOPE_CHECKOUT_LEVELS;
}

}  // namespace sokoscope
