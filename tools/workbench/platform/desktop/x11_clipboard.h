#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

struct xcb_connection_t;

namespace sokoscope {

/// Reads the clipboard under X11, where another program has to hand it over. GLFW waits for that
/// with no limit, so it hangs while the program is stopped, as a game at a breakpoint is.
class X11Clipboard {
 public:
  /// Waits a moment for events, and handles them: the program that is asked may be this one.
  /// Returns the time in seconds.
  using Wait = std::function<double()>;

  X11Clipboard();
  X11Clipboard(const X11Clipboard&) = delete;
  X11Clipboard& operator=(const X11Clipboard&) = delete;
  ~X11Clipboard();

  /// None where the clipboard's owner has been silent for a second; empty where it has no text.
  std::optional<std::string> text(const Wait& wait);

 private:
  struct Property {
    std::uint32_t type = 0;
    std::string bytes;
  };

  std::uint32_t atom(const std::string& name) const;
  std::uint32_t owner() const;
  std::optional<Property> request(std::uint32_t window, std::uint32_t target, const Wait& wait);
  bool await(std::uint32_t window, int event_type, const Wait& wait);
  Property take_property(std::uint32_t window) const;

  xcb_connection_t* connection_;
  std::uint32_t clipboard_;  ///< the atom of the selection, and of the property that receives it
  std::uint32_t silent_owner_ = 0;
  double gave_up_at_ = 0;
};

}  // namespace sokoscope
