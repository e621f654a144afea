#include "tools/host/posix/x_client.h"

#include <dlfcn.h>
#include <xcb/xcb.h>
#include <xcb/xtest.h>

#include <algorithm>
#include <cstdlib>
#include <span>

namespace sokoscope {
namespace {

/// It brings libxcb with it. Null where it is not installed.
void* x_library() {
  static void* const library = ::dlopen("libxcb-xtest.so.0", RTLD_NOW);
  return library;
}

#define XCB(name) reinterpret_cast<decltype(&xcb_##name)>(::dlsym(x_library(), "xcb_" #name))

/// XCB's replies are the caller's to free. It is null after an error, as for a window that is gone.
#define XCB_REPLY(name, cookie)                                \
  std::unique_ptr<xcb_##name##_reply_t, decltype(&std::free)>( \
      XCB(name##_reply)(connection_, cookie, nullptr), std::free)

constexpr std::uint32_t kShiftKeysym = 0xffe1;
constexpr std::uint32_t kControlKeysym = 0xffe3;
constexpr int kLongestTitleWords = 64;
constexpr int kMostProtocols = 16;

/// Toolkits keep smaller windows for purposes of their own.
constexpr int kLeastWindowSide = 16;

}  // namespace

Result<std::unique_ptr<XClient>> XClient::connect(const std::string& display, std::string cookie) {
  if (x_library() == nullptr)
    return Error{"the game opens a window; to play it, install the package libxcb-xtest0"};
  std::string name(kXCookieName);
  xcb_auth_info_t authority{static_cast<int>(name.size()), name.data(),
                            static_cast<int>(cookie.size()), cookie.data()};
  xcb_connection_t* const connection =
      XCB(connect_to_display_with_auth_info)(display.c_str(), &authority, nullptr);
  if (XCB(connection_has_error)(connection) == 0) return std::make_unique<XClient>(connection);
  XCB(disconnect)(connection);
  return Error{"the display that was started for the game does not answer"};
}

XClient::XClient(xcb_connection_t* connection) : connection_(connection) {
  const xcb_setup_t* const setup = XCB(get_setup)(connection);
  const xcb_screen_t* const screen = XCB(setup_roots_iterator)(setup).data;
  root_ = screen->root;
  width_ = screen->width_in_pixels;
  height_ = screen->height_in_pixels;
  const std::uint32_t events = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
  XCB(change_window_attributes)(connection, root_, XCB_CW_EVENT_MASK, &events);
  first_keycode_ = setup->min_keycode;
  const int keys = setup->max_keycode - first_keycode_ + 1;
  const auto map =
      XCB_REPLY(get_keyboard_mapping, XCB(get_keyboard_mapping)(connection, first_keycode_, keys));
  if (!map) return;
  keysyms_per_key_ = map->keysyms_per_keycode;
  const xcb_keysym_t* const keysyms = XCB(get_keyboard_mapping_keysyms)(map.get());
  keysyms_.assign(keysyms, keysyms + keys * keysyms_per_key_);
}

XClient::~XClient() { XCB(disconnect)(connection_); }

/// From the bottom up.
std::vector<XClient::Window> XClient::shown_windows() {
  const auto tree = XCB_REPLY(query_tree, XCB(query_tree)(connection_, root_));
  if (!tree) return {};
  const std::span ids(XCB(query_tree_children)(tree.get()), tree->children_len);
  std::vector<std::pair<xcb_get_window_attributes_cookie_t, xcb_get_geometry_cookie_t>> asked;
  for (const xcb_window_t id : ids)
    asked.emplace_back(XCB(get_window_attributes)(connection_, id),
                       XCB(get_geometry)(connection_, id));
  std::vector<Window> shown;
  for (std::size_t at = 0; at < ids.size(); ++at) {
    const auto state = XCB_REPLY(get_window_attributes, asked[at].first);
    const auto place = XCB_REPLY(get_geometry, asked[at].second);
    if (!state || !place || state->map_state != XCB_MAP_STATE_VIEWABLE ||
        state->_class != XCB_WINDOW_CLASS_INPUT_OUTPUT ||
        std::min(place->width, place->height) < kLeastWindowSide) {
      continue;
    }
    const std::array corner{std::clamp<int>(place->x, 0, std::max(0, width_ - place->width)),
                            std::clamp<int>(place->y, 0, std::max(0, height_ - place->height))};
    if (corner[0] != place->x || corner[1] != place->y) {
      XCB(configure_window)
      (connection_, ids[at], XCB_CONFIG_WINDOW_X | XCB_CONFIG_WINDOW_Y, corner.data());
    }
    shown.push_back({ids[at], corner[0], corner[1], std::min(width_, corner[0] + place->width),
                     std::min(height_, corner[1] + place->height), state->override_redirect != 0});
  }
  return shown;
}

void XClient::take_picture(const Window& area) {
  const int width = area.right - area.left;
  const int height = area.bottom - area.top;
  const auto reply =
      XCB_REPLY(get_image, XCB(get_image)(connection_, XCB_IMAGE_FORMAT_Z_PIXMAP, root_, area.left,
                                          area.top, width, height, ~0U));
  if (!reply) return;
  const std::string_view bytes(reinterpret_cast<const char*>(XCB(get_image_data)(reply.get())),
                               XCB(get_image_data_length)(reply.get()));
  area_ = area;
  if (picture_ && picture_->width() == width && bytes == bytes_) return;
  bytes_ = bytes;
  picture_ = std::make_shared<const Image>(Image::from_bgrx(width, height, bytes));
}

/// Each change to a window comes as an event, and so does each error.
bool XClient::has_news() {
  bool has_any = false;
  for (; xcb_generic_event_t* const event = XCB(poll_for_event)(connection_); has_any = true)
    std::free(event);
  return has_any;
}

std::uint32_t XClient::atom_of(std::string_view name) {
  const auto reply =
      XCB_REPLY(intern_atom, XCB(intern_atom)(connection_, 0, name.size(), name.data()));
  return reply ? reply->atom : 0;
}

/// As a window manager does. Java takes keys only in a hidden part of its window, to which it moves
/// the focus when it gets the message.
void XClient::give_focus(std::uint32_t window) {
  XCB(set_input_focus)(connection_, XCB_INPUT_FOCUS_POINTER_ROOT, window, XCB_CURRENT_TIME);
  const std::uint32_t protocols = atom_of("WM_PROTOCOLS");
  const std::uint32_t take_focus = atom_of("WM_TAKE_FOCUS");
  const auto known = XCB_REPLY(get_property, XCB(get_property)(connection_, 0, window, protocols,
                                                               XCB_ATOM_ATOM, 0, kMostProtocols));
  if (!known) return;
  const std::span atoms(static_cast<const xcb_atom_t*>(XCB(get_property_value)(known.get())),
                        known->value_len);
  if (std::ranges::count(atoms, take_focus) == 0) return;
  const xcb_client_message_event_t message{.response_type = XCB_CLIENT_MESSAGE,
                                           .format = 32,
                                           .window = window,
                                           .type = protocols,
                                           .data = {.data32 = {take_focus, XCB_CURRENT_TIME}}};
  XCB(send_event)(connection_, 0, window, 0, reinterpret_cast<const char*>(&message));
  XCB(flush)(connection_);
}

DisplayView XClient::look() {
  if (has_news()) {
    windows_ = shown_windows();
    if (!std::ranges::all_of(windows_, &Window::is_popup))
      std::erase_if(windows_, [](const Window& window) { return window.is_popup; });
  }
  if (windows_.empty()) return {};
  Window area = windows_.back();
  for (const Window& window : windows_) {
    area = {area.id, std::min(area.left, window.left), std::min(area.top, window.top),
            std::max(area.right, window.right), std::max(area.bottom, window.bottom)};
  }
  // All is asked at once, as each wait for the server is long on a loaded machine.
  const auto name = XCB(get_property)(connection_, 0, area.id, XCB_ATOM_WM_NAME, XCB_ATOM_ANY, 0,
                                      kLongestTitleWords);
  const auto focus_cookie = XCB(get_input_focus)(connection_);
  take_picture(area);
  // A toolkit may pass the focus on to a part of the window, so it is given again only if lost.
  const auto focus = XCB_REPLY(get_input_focus, focus_cookie);
  const bool is_lost = focus && focus->focus <= XCB_INPUT_FOCUS_POINTER_ROOT;
  if (std::exchange(focused_, area.id) != area.id || is_lost) give_focus(area.id);
  DisplayView view{picture_, static_cast<int>(windows_.size())};
  if (const auto title = XCB_REPLY(get_property, name)) {
    view.title.assign(static_cast<const char*>(XCB(get_property_value)(title.get())),
                      XCB(get_property_value_length)(title.get()));
  }
  return view;
}

void XClient::fake(int type, int detail, int x, int y) {
  XCB(test_fake_input)(connection_, type, detail, XCB_CURRENT_TIME, root_, x, y, 0);
  XCB(flush)(connection_);
}

bool XClient::set_key(std::uint32_t keysym, bool has_control, bool is_down) {
  const auto place_of = [&](std::uint32_t wanted) {
    return static_cast<int>(std::ranges::find(keysyms_, wanted) - keysyms_.begin());
  };
  if (place_of(keysym) == std::ssize(keysyms_)) return false;
  std::vector<std::uint32_t> keys;
  if (has_control) keys.push_back(kControlKeysym);
  if (place_of(keysym) % keysyms_per_key_ == 1) keys.push_back(kShiftKeysym);
  keys.insert(is_down ? keys.end() : keys.begin(), keysym);
  for (const std::uint32_t key : keys)
    fake(is_down ? XCB_KEY_PRESS : XCB_KEY_RELEASE,
         first_keycode_ + place_of(key) / keysyms_per_key_);
  return true;
}

void XClient::set_button(int x, int y, bool is_down) {
  if (is_down) fake(XCB_MOTION_NOTIFY, 0, area_.left + x, area_.top + y);
  fake(is_down ? XCB_BUTTON_PRESS : XCB_BUTTON_RELEASE, XCB_BUTTON_INDEX_1);
}

void XClient::reset() {
  focused_ = 0;
  fake(XCB_MOTION_NOTIFY, 0, width_ - 1, height_ - 1);
}

#undef XCB
#undef XCB_REPLY

}  // namespace sokoscope
