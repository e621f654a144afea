#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "tools/app/store/settings.h"

namespace sokoscope {

// The kinds of setting. Each names the member of Settings that holds its value.

struct TextSetting {
  std::string Settings::*member;
};

struct PathSetting {
  std::filesystem::path Settings::*member;
  bool is_folder = false;
};

/// 0 is allowed too, and leaves the choice to the program.
template <typename Number>
struct NumberSetting {
  Number Settings::*member;
  Number least;
  Number most;
  int shown_times = 1;  ///< 100 where the user types a percentage
};

struct SwitchSetting {
  bool Settings::*member;
};

struct ThemeSetting {
  ColourTheme Settings::*member;
};

/// One row of the table from which settings are loaded, saved and asked for.
struct Setting {
  std::string_view key;  ///< in `settings.toml`
  std::string_view label;
  std::variant<TextSetting, PathSetting, NumberSetting<int>, NumberSetting<double>, SwitchSetting,
               ThemeSetting>
      kind;
  std::string_view hint;  ///< what an empty field means
};

std::span<const Setting> all_settings();

}  // namespace sokoscope
