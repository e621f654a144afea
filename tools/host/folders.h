#pragma once

#include <filesystem>
#include <memory>

#include "core/model/result.h"

namespace sokoscope {

/// `$XDG_DATA_HOME/sokoscope`, by default under `~/.local/share`; on Windows,
/// `%APPDATA%\Sokoscope`. It may not exist yet.
std::filesystem::path data_folder();

/// `$XDG_CONFIG_HOME/sokoscope`, by default under `~/.config`; on Windows, the data folder. It may
/// not exist yet.
std::filesystem::path config_folder();

/// The folder of the running program; empty where the system does not tell.
std::filesystem::path program_folder();

/// Makes the folder and its parents, where they are missing.
Result<> make_folder(const std::filesystem::path& path);

/// The same, but those that it makes are open to their owner alone.
Result<> make_private_folder(const std::filesystem::path& path);

/// Makes a private folder in `parent`, under a name that nothing had.
Result<std::filesystem::path> make_unique_folder(const std::filesystem::path& parent);

/// Has the folder removed if this program is killed while the result lives. Windows does not.
std::shared_ptr<void> remove_if_killed(const std::filesystem::path& folder);

}  // namespace sokoscope
