#pragma once

#include <filesystem>

namespace sokoscope {

/// `$XDG_DATA_HOME/sokoscope`, by default under `~/.local/share`. It may not exist yet.
std::filesystem::path data_folder();

/// `$XDG_CONFIG_HOME/sokoscope`, by default under `~/.config`. It may not exist yet.
std::filesystem::path config_folder();

}  // namespace sokoscope
