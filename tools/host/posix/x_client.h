#pragma once

#include <string_view>
#include <vector>

#include "tools/host/private_display.h"

struct xcb_connection_t;

namespace sokoscope {

inline constexpr std::string_view kXCookieName = "MIT-MAGIC-COOKIE-1";

/// Our connection to a private display. The X libraries are loaded only now, so that the command
/// line starts without them. The calls are those of PrivateDisplay.
class XClient {
 public:
  static Result<std::unique_ptr<XClient>> connect(const std::string& display, std::string cookie);

  explicit XClient(xcb_connection_t* connection);
  XClient(const XClient&) = delete;
  XClient& operator=(const XClient&) = delete;
  ~XClient();

  DisplayView look();
  bool set_key(std::uint32_t keysym, bool has_control, bool is_down);
  void set_button(int x, int y, bool is_down);
  void reset();

 private:
  struct Window {
    std::uint32_t id = 0;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    bool is_popup = false;  ///< a menu or a tip, which takes no keys
  };

  std::vector<Window> shown_windows();
  bool has_news();
  void take_picture(const Window& area);
  std::uint32_t atom_of(std::string_view name);
  void give_focus(std::uint32_t window);
  void fake(int type, int detail, int x = 0, int y = 0);

  xcb_connection_t* connection_;
  std::uint32_t root_ = 0;
  int width_ = 0;
  int height_ = 0;
  int first_keycode_ = 0;
  int keysyms_per_key_ = 1;
  std::vector<std::uint32_t> keysyms_;

  std::vector<Window> windows_;
  std::uint32_t focused_ = 0;
  Window area_;        ///< of `picture_`
  std::string bytes_;  ///< likewise, as the server sent them
  Screenshot picture_;
};

}  // namespace sokoscope
