#include "tools/host/clipboard.h"

#include <xcb/xcb.h>

#include <cstdint>
#include <cstdlib>
#include <memory>

#include "core/model/limits.h"
#include "tools/host/charset.h"

namespace sokoscope {
namespace {

constexpr double kLongestSilence = 1;

/// XCB's replies and events are the caller's to free.
template <typename Reply>
std::unique_ptr<Reply, decltype(&std::free)> owned(Reply* reply) {
  return {reply, std::free};
}

class X11Clipboard final : public ClipboardReader {
 public:
  X11Clipboard();
  X11Clipboard(const X11Clipboard&) = delete;
  X11Clipboard& operator=(const X11Clipboard&) = delete;
  ~X11Clipboard() override;

  std::optional<std::string> text(const Wait& wait) override;
  std::string picture(const Wait& wait) override;

 private:
  struct Property {
    std::uint32_t type = 0;
    std::string bytes;
  };

  std::uint32_t atom(const std::string& name) const;
  std::uint32_t owner() const;
  std::optional<Property> first_of(std::initializer_list<std::uint32_t> targets, const Wait& wait);
  std::optional<Property> request(std::uint32_t window, std::uint32_t target, const Wait& wait);
  bool await(std::uint32_t window, int event_type, const Wait& wait);
  Property take_property(std::uint32_t window) const;

  xcb_connection_t* connection_;
  std::uint32_t clipboard_;  ///< the atom of the selection, and of the property that receives it
  std::uint32_t silent_owner_ = 0;
  double gave_up_at_ = 0;
};

X11Clipboard::X11Clipboard()
    : connection_(xcb_connect(nullptr, nullptr)), clipboard_(atom("CLIPBOARD")) {}

X11Clipboard::~X11Clipboard() { xcb_disconnect(connection_); }

std::uint32_t X11Clipboard::atom(const std::string& name) const {
  const auto reply = owned(xcb_intern_atom_reply(
      connection_, xcb_intern_atom(connection_, 0, name.size(), name.data()), nullptr));
  return reply ? reply->atom : 0;
}

std::uint32_t X11Clipboard::owner() const {
  const auto reply = owned(xcb_get_selection_owner_reply(
      connection_, xcb_get_selection_owner(connection_, clipboard_), nullptr));
  return reply ? reply->owner : 0;
}

std::optional<std::string> X11Clipboard::text(const Wait& wait) {
  std::optional<Property> answer = first_of({atom("UTF8_STRING"), XCB_ATOM_STRING}, wait);
  if (!answer) return std::nullopt;
  if (answer->type != XCB_ATOM_STRING) return std::move(answer->bytes);
  return recode(answer->bytes, "ISO-8859-1", "UTF-8").value_or(Recoded{}).text;
}

std::string X11Clipboard::picture(const Wait& wait) {
  const std::uint32_t png = atom("image/png");
  const std::uint32_t jpeg = atom("image/jpeg");
  const Property answer = first_of({png, jpeg}, wait).value_or(Property());
  return answer.type == png || answer.type == jpeg ? answer.bytes : "";
}

/// The clipboard in the first of those forms that its owner has; none where that is silent.
std::optional<X11Clipboard::Property> X11Clipboard::first_of(
    std::initializer_list<std::uint32_t> targets, const Wait& wait) {
  const std::uint32_t asked = owner();
  if (asked == 0) return Property();
  // A key that was held or hit again during the last wait must not start another.
  if (asked == silent_owner_ && wait() < gave_up_at_ + kLongestSilence) return std::nullopt;
  const xcb_window_t window = xcb_generate_id(connection_);
  const std::uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
  xcb_create_window(connection_, 0, window,
                    xcb_setup_roots_iterator(xcb_get_setup(connection_)).data->root, 0, 0, 1, 1, 0,
                    XCB_WINDOW_CLASS_INPUT_ONLY, XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK, &events);
  std::optional<Property> answer = Property();
  for (const std::uint32_t target : targets) {
    if (answer && answer->type == XCB_ATOM_NONE) answer = request(window, target, wait);
  }
  if (!answer) {
    // The window stays: writing to one that is gone could end the owner once it runs again.
    silent_owner_ = asked;
    gave_up_at_ = wait();
    return std::nullopt;
  }
  xcb_destroy_window(connection_, window);
  xcb_flush(connection_);
  return answer;
}

std::optional<X11Clipboard::Property> X11Clipboard::request(std::uint32_t window,
                                                            std::uint32_t target,
                                                            const Wait& wait) {
  xcb_convert_selection(connection_, window, clipboard_, target, clipboard_, XCB_CURRENT_TIME);
  if (!await(window, XCB_SELECTION_NOTIFY, wait)) return std::nullopt;
  Property whole = take_property(window);
  if (whole.type != atom("INCR")) return whole;
  // A long text comes in parts, and an empty one ends it.
  whole = {};
  while (whole.bytes.size() <= kMaxFileBytes) {
    if (!await(window, XCB_PROPERTY_NOTIFY, wait)) return std::nullopt;
    const Property part = take_property(window);
    if (part.bytes.empty()) break;
    whole.type = part.type;
    whole.bytes += part.bytes;
  }
  return whole;
}

bool X11Clipboard::await(std::uint32_t window, int event_type, const Wait& wait) {
  constexpr int kSentByAClient = 0x80;
  xcb_flush(connection_);
  const double deadline = wait() + kLongestSilence;
  for (bool is_late = false;; is_late = wait() > deadline) {
    while (const auto event = owned(xcb_poll_for_event(connection_))) {
      if ((event->response_type & ~kSentByAClient) != event_type) continue;
      const auto* answer = reinterpret_cast<xcb_selection_notify_event_t*>(event.get());
      const auto* change = reinterpret_cast<xcb_property_notify_event_t*>(event.get());
      if (event_type == XCB_SELECTION_NOTIFY
              ? answer->requestor == window
              : change->window == window && change->state == XCB_PROPERTY_NEW_VALUE) {
        return true;
      }
    }
    if (is_late) return false;
  }
}

X11Clipboard::Property X11Clipboard::take_property(std::uint32_t window) const {
  const auto reply = owned(xcb_get_property_reply(
      connection_,
      xcb_get_property(connection_, 1, window, clipboard_, XCB_ATOM_ANY, 0, kMaxFileBytes / 4 + 1),
      nullptr));
  if (!reply) return {};
  return {reply->type, std::string(static_cast<const char*>(xcb_get_property_value(reply.get())),
                                   xcb_get_property_value_length(reply.get()))};
}

}  // namespace

std::string as_clipboard_text(std::string_view text) { return std::string(text); }

std::string system_clipboard_picture() { return {}; }

std::unique_ptr<ClipboardReader> ClipboardReader::open() {
  return std::make_unique<X11Clipboard>();
}

}  // namespace sokoscope
