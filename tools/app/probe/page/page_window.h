#pragma once

#include <set>

#include "tools/app/probe/display_window.h"

namespace sokoscope {

/// A game's page in a Chromium without a window. The page can reach the files below its folder, and
/// nothing else. Each start has empty storage.
class PageWindow : public pixels::GameWindow {
 public:
  /// `home` is a launch with the browser's empty home. The error names the package that is missing.
  static Result<std::unique_ptr<PageWindow>> open(const std::filesystem::path& page, Launch home,
                                                  std::function<bool()> keep_going,
                                                  OnPicture on_picture = {});

  /// The first few addresses that the page asked for in vain.
  virtual const std::set<std::string>& refused() const = 0;
};

}  // namespace sokoscope
