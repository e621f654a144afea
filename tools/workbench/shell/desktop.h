#pragma once

#include <string>

#include "core/model/result.h"
#include "tools/sound/sounds.h"

namespace sokoscope {

/// What the workbench needs from the platform, drawing aside.
class Desktop {
 public:
  virtual ~Desktop() = default;

  /// Fails where the program that holds the text does not hand it over.
  virtual Result<std::string> clipboard_text() = 0;

  /// As a file of it would be; empty where the clipboard has none.
  virtual std::string clipboard_picture() = 0;

  virtual void set_clipboard_text(const std::string& text) = 0;
  virtual void play(Sound sound) = 0;
};

}  // namespace sokoscope
