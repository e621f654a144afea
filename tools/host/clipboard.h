#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace sokoscope {

/// With the ends of lines that the system's other programs expect.
std::string as_clipboard_text(std::string_view text);

/// As a BMP file, on a system that keeps the clipboard itself. Empty where there is no picture.
std::string system_clipboard_picture();

/// Reads the clipboard under X11, where another program has to hand it over. GLFW waits for that
/// with no limit, so it hangs while the program is stopped, as a game at a breakpoint is.
class ClipboardReader {
 public:
  /// Waits a moment for events, and handles them: the program that is asked may be this one.
  /// Returns the time in seconds.
  using Wait = std::function<double()>;

  /// Null on a system that has no X11.
  static std::unique_ptr<ClipboardReader> open();

  virtual ~ClipboardReader() = default;

  /// None where the clipboard's owner has been silent for a second; empty where it has no text.
  virtual std::optional<std::string> text(const Wait& wait) = 0;

  /// As a PNG or JPEG file; empty where none is handed over.
  virtual std::string picture(const Wait& wait) = 0;
};

}  // namespace sokoscope
