#pragma once

#include <filesystem>
#include <memory>

#include "tools/app/store/settings.h"
#include "tools/picture/image.h"
#include "tools/workbench/shell/dialogs.h"
#include "tools/workbench/shell/messages.h"

namespace sokoscope {

/// The user's settings, and the tile sheet that they name.
class Preferences {
 public:
  /// Loads them. What is wrong with them goes to `messages`.
  Preferences(std::filesystem::path folder, Messages& messages);

  const Settings& settings() const { return settings_; }

  /// Null for our own art.
  const std::shared_ptr<const Image>& tile_sheet() const { return tile_sheet_; }

  /// Applies the settings and writes their file.
  void save(Settings settings);

  /// Applies them to this run alone.
  void apply(Settings settings) { settings_ = std::move(settings); }

  /// A form with a field for each row of the settings table. `then` runs once it has been saved.
  Form form(const Callback& then);

 private:
  Result<> submit(const Form::Fields& fields);

  std::filesystem::path folder_;
  Messages& messages_;
  Settings settings_;
  Settings saved_;  ///< as this window last read or wrote them
  std::shared_ptr<const Image> tile_sheet_;
};

}  // namespace sokoscope
