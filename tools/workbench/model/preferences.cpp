#include "tools/workbench/model/preferences.h"

#include <cmath>

#include "tools/app/text/files.h"
#include "tools/picture/tiles.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

/// Null for our own art.
Result<std::shared_ptr<const Image>> read_tile_sheet(const std::filesystem::path& path) {
  if (path.empty()) return std::shared_ptr<const Image>();
  const Result<std::string> bytes = read_bytes(path);
  if (!bytes) return bytes.error();
  Result<Image> sheet = decode_tile_sheet(*bytes);
  if (!sheet) return Error{sheet.error().message, {}, path.string()};
  return std::make_shared<const Image>(std::move(*sheet));
}

Result<> submit_settings(Workbench& workbench, const Form::Fields& fields) {
  const Result<int> tile = fields[2].text.empty() ? 0
                                                  : number_in(fields[2], Settings::kSmallestTile,
                                                              Settings::kLargestTile);
  const Result<int> percent =
      fields[3].text.empty()
          ? 0
          : number_in(fields[3], Settings::kSmallestScale * 100, Settings::kLargestScale * 100);
  if (!tile || !percent) return tile ? percent.error() : tile.error();
  std::error_code ignored;
  if (!fields[1].text.empty() && !std::filesystem::is_directory(fields[1].text, ignored)) {
    return Error{fields[1].text + " is not a folder."};
  }
  const Result<std::shared_ptr<const Image>> sheet = read_tile_sheet(fields[4].text);
  if (!sheet) return sheet.error();
  const auto absolute = [&](const Field& field) {
    return field.text.empty() ? "" : std::filesystem::absolute(field.text, ignored);
  };
  const std::filesystem::path old_levels = workbench.settings.levels();
  workbench.tile_sheet = *sheet;
  change_settings(workbench, [&](Settings& settings) {
    settings = {.player_name = fields[0].text,
                .levels_folder = absolute(fields[1]),
                .tile_size = *tile,
                .interface_scale = *percent / 100.0,
                .theme = fields[5].is_on ? ColourTheme::Light : ColourTheme::Dark,
                .animation = fields[6].is_on,
                .sound = fields[7].is_on,
                .tile_sheet = absolute(fields[4])};
  });
  if (workbench.settings.levels() != old_levels) open(workbench, {{workbench.settings.levels()}});
  return {};
}

}  // namespace

void load_preferences(Workbench& workbench) {
  Loaded<Settings> loaded = load_settings(workbench.folders.config);
  workbench.settings = std::move(loaded.value);
  for (std::string& message : loaded.messages) complain(workbench, std::move(message));
  const Result<std::shared_ptr<const Image>> sheet = read_tile_sheet(workbench.settings.tile_sheet);
  if (!sheet) return complain(workbench, "The tile sheet is not used: " + sheet.error().text());
  workbench.tile_sheet = *sheet;
}

void change_settings(Workbench& workbench, const std::function<void(Settings&)>& change) {
  change(workbench.settings);
  if (const Result<> saved = save_settings(workbench.settings, workbench.folders.config); !saved) {
    complain(workbench, "The settings hold only until you quit: " + saved.error().text());
  }
}

void ask_for_settings(Workbench& workbench) {
  const Settings& now = workbench.settings;
  const auto unless_zero = [](long number) { return number == 0 ? "" : std::to_string(number); };
  const auto toggle = [](const char* label, bool is_on) {
    return Field{label, "", "", Field::Kind::Switch, is_on};
  };
  show_dialog(workbench,
              Form{"Settings",
                   "Save",
                   {{"Player name", now.player_name, Settings{}.player()},
                    {"Levels folder", now.levels_folder.string(), "the bundled levels"},
                    {"Tile size", unless_zero(now.tile_size), "fit the panel, or a size in pixels"},
                    {"Interface scale", unless_zero(std::lround(now.interface_scale * 100)),
                     "follow the monitor, or a percentage"},
                    {"Tile sheet", now.tile_sheet.string(), "our art, or a picture of six tiles"},
                    toggle("Light theme", now.theme == ColourTheme::Light),
                    toggle("Animation", now.animation),
                    toggle("Sound", now.sound)},
                   submit_settings});
}

}  // namespace sokoscope
