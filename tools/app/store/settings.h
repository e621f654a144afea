#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/model/result.h"
#include "tools/app/store/loaded.h"
#include "tools/host/folders.h"

namespace sokoscope {

enum class ColourTheme : std::uint8_t { Dark, Light };

/// What `settings.toml` holds. A value that is out of range loads as the default, with a message.
struct Settings {
  static constexpr int kSmallestTile = 8;
  static constexpr int kLargestTile = 256;
  static constexpr double kSmallestScale = 0.5;
  static constexpr double kLargestScale = 4;

  std::string player_name;              ///< empty for the login name
  std::filesystem::path levels_folder;  ///< empty for the bundled levels
  int tile_size = 0;                    ///< in pixels; 0 fits the board to its panel
  double interface_scale = 0;           ///< 0 follows the monitor
  ColourTheme theme = ColourTheme::Dark;
  bool animation = true;
  bool sound = true;
  std::filesystem::path tile_sheet;  ///< empty for our own art
  bool left_panel = true;
  bool right_panels = true;
  bool bottom_panel = true;

  /// The two settings above with their defaults filled in.
  std::string player() const;
  std::filesystem::path levels() const;

  bool operator==(const Settings&) const = default;
};

Loaded<Settings> load_settings(const std::filesystem::path& folder = config_folder());

/// Changes in the file only the values that differ from `before`. So its comments stay, as do keys
/// that this version does not know and what another running copy has saved. A new file gets all.
Result<> save_settings(const Settings& settings, const Settings& before,
                       const std::filesystem::path& folder = config_folder());

/// Our own packs: those installed with the running program, else those of its checkout.
std::filesystem::path bundled_levels_folder();

}  // namespace sokoscope
