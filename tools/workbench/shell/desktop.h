#pragma once

#include <string>

#include "tools/sound/sounds.h"

namespace sokoscope {

/// What the workbench needs from the platform, drawing aside.
class Desktop {
 public:
  virtual ~Desktop() = default;
  virtual std::string clipboard_text() = 0;
  virtual void set_clipboard_text(const std::string& text) = 0;
  virtual void play(Sound sound) = 0;
};

}  // namespace sokoscope
