#include "tools/app/store/setting_table.h"

namespace sokoscope {

std::span<const Setting> all_settings() {
  using S = Settings;
  static const std::vector<Setting> table{
      {"player-name", "Player name", TextSetting{&S::player_name}, "your login name"},
      {"levels-folder", "Levels folder", PathSetting{&S::levels_folder, true},
       "the bundled levels"},
      {"tile-size", "Tile size",
       NumberSetting<int>{&S::tile_size, S::kSmallestTile, S::kLargestTile},
       "in pixels; empty to fit the panel"},
      {"interface-scale", "Interface scale",
       NumberSetting<double>{&S::interface_scale, S::kSmallestScale, S::kLargestScale, 100},
       "in percent; empty to follow the monitor"},
      {"tile-sheet", "Tile sheet", PathSetting{&S::tile_sheet},
       "a picture of six tiles; empty for the built-in ones"},
      {"theme", "Light theme", ThemeSetting{&S::theme}},
      {"animation", "Animation", SwitchSetting{&S::animation}},
      {"sound", "Sound", SwitchSetting{&S::sound}},
      {"left-panel", "Left panel", SwitchSetting{&S::left_panel}},
      {"right-panels", "Right panels", SwitchSetting{&S::right_panels}},
      {"bottom-panel", "Bottom panel", SwitchSetting{&S::bottom_panel}},
  };
  return table;
}

}  // namespace sokoscope
