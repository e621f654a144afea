#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "core/image/image.h"
#include "tools/host/process.h"

namespace sokoscope {

/// Whether programs can be given a display of their own on this system.
bool has_private_displays();

struct DisplayView {
  Screenshot picture;  ///< of all windows; the same pointer for as long as nothing changes
  int windows = 0;
  std::string title;  ///< of the topmost
};

/// An X display that has nothing to do with the user's screen, keys and mouse. It listens on no
/// network and leaves no file, and only programs that are led to it may use it. It ends with this,
/// or with this program.
class PrivateDisplay {
 public:
  /// Only takes a display's number, which costs nothing and needs nothing installed.
  static Result<std::unique_ptr<PrivateDisplay>> reserve();

  virtual ~PrivateDisplay() = default;

  /// Sets the variables that lead a program here, and away from the user's desktop.
  virtual void lead_here(Launch& launch) const = 0;

  /// Whether a program has tried to connect. It gets no answer until `open`.
  virtual bool is_asked_for() = 0;

  /// Starts the server; the error names the package that is missing. Only then do the calls below
  /// work.
  virtual Result<> open() = 0;

  /// Also does what a window manager would: it brings windows onto the screen, and gives the
  /// topmost the keys.
  virtual DisplayView look() = 0;

  /// False where the keyboard has no such key.
  virtual bool set_key(std::uint32_t keysym, bool has_control, bool is_down) = 0;

  /// The left button, at a place in the last picture.
  virtual void set_button(int x, int y, bool is_down) = 0;

  /// Puts the pointer where it points at nothing, for a new program.
  virtual void reset() = 0;
};

}  // namespace sokoscope
