#include "tools/host/private_display.h"

#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <cstddef>
#include <cstring>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/host/posix/descriptor.h"
#include "tools/host/posix/x_client.h"

namespace sokoscope {
namespace {

/// Far from the numbers of real displays, and of `xvfb-run`.
constexpr int kFirstDisplayNumber = 20'000;
constexpr int kDisplayNumbers = 30'000;
constexpr int kMostNumbersTried = 20;

constexpr std::size_t kCookieBytes = 16;
constexpr auto kLongestServerStart = std::chrono::seconds(60);

/// One entry, for any host and display.
std::string authority_with(std::string_view cookie) {
  std::string bytes = "\xff\xff";
  for (const std::string_view field : {{}, {}, kXCookieName, cookie})
    bytes.append({'\0', static_cast<char>(field.size())}).append(field);
  return bytes;
}

/// X clients look for a socket without a file first.
Descriptor listen_as_display(int number) {
  Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_un address{.sun_family = AF_UNIX};
  const std::string name = fmt::format("/tmp/.X11-unix/X{}", number);
  std::memcpy(&address.sun_path[1], name.data(), name.size());
  const auto size = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + name.size());
  const bool is_ours = ::bind(socket.get(), reinterpret_cast<sockaddr*>(&address), size) == 0 &&
                       ::listen(socket.get(), SOMAXCONN) == 0;
  return is_ours ? std::move(socket) : Descriptor();
}

class XvfbDisplay final : public PrivateDisplay {
 public:
  XvfbDisplay(int number, Descriptor listener, std::string cookie, Descriptor authority)
      : name_(fmt::format(":{}", number)),
        listener_(std::move(listener)),
        cookie_(std::move(cookie)),
        authority_(std::move(authority)) {}

  void lead_here(Launch& launch) const override {
    auto& variables = launch.environment;
    variables["DISPLAY"] = name_;
    variables["XAUTHORITY"] = authority_path();
    variables["XDG_SESSION_TYPE"] = variables["GDK_BACKEND"] = variables["SDL_VIDEODRIVER"] = "x11";
    variables["QT_QPA_PLATFORM"] = "xcb";
    // The session's bus would open dialogs and notices on the user's screen.
    variables["DBUS_SESSION_BUS_ADDRESS"] = "disabled:";
    variables["SDL_AUDIODRIVER"] = "dummy";
    variables["ALSOFT_DRIVERS"] = "null";
    for (const char* const unset :
         {"WAYLAND_DISPLAY", "WAYLAND_SOCKET", "SDL_VIDEO_DRIVER", "SESSION_MANAGER", "XMODIFIERS",
          "GTK_IM_MODULE", "QT_IM_MODULE"}) {
      variables[unset] = "";
    }
  }

  bool is_asked_for() override {
    pollfd caller{.fd = listener_.get(), .events = POLLIN};
    return listener_ && ::poll(&caller, 1, 0) > 0;
  }

  Result<> open() override {
    listener_.close();
    // With -displayfd it tells when it is ready, and makes no lock file. -r stops keys repeating.
    Result<std::unique_ptr<Process>> server = Process::start(
        {{"Xvfb", name_, "-displayfd", "1", "-auth", authority_path(), "-nolisten", "tcp",
          "-nolisten", "unix", "-noreset", "-r", "-screen", "0", "1920x1200x24"}});
    if (!server) return Error{"the game opens a window; to play it, install the package xvfb"};
    server_ = std::move(*server);
    const auto deadline = std::chrono::steady_clock::now() + kLongestServerStart;
    ProcessOutput said;
    while (said.out.empty()) {
      const ProcessOutput more = server_->read(std::chrono::seconds(1));
      said = {more.out, said.error + more.error};
      if (more.is_end || std::chrono::steady_clock::now() > deadline)
        return Error{"Xvfb, the game's display, did not start: " + printable(trimmed(said.error))};
    }
    Result<std::unique_ptr<XClient>> client = XClient::connect(name_, cookie_);
    if (!client) return client.error();
    client_ = std::move(*client);
    return {};
  }

  DisplayView look() override {
    server_->read({});  // its warnings must not fill the pipe
    return client_->look();
  }
  bool set_key(std::uint32_t keysym, bool has_control, bool is_down) override {
    return client_->set_key(keysym, has_control, is_down);
  }
  void set_button(int x, int y, bool is_down) override { client_->set_button(x, y, is_down); }
  void reset() override { client_->reset(); }

 private:
  /// Only our own user can open it, and it is gone with this program.
  std::string authority_path() const {
    return fmt::format("/proc/{}/fd/{}", ::getpid(), authority_.get());
  }

  std::string name_;
  Descriptor listener_;  ///< until the server takes its place
  std::string cookie_;
  Descriptor authority_;
  std::unique_ptr<Process> server_;
  std::unique_ptr<XClient> client_;
};

}  // namespace

bool has_private_displays() { return true; }

Result<std::unique_ptr<PrivateDisplay>> PrivateDisplay::reserve() {
  constexpr std::string_view kReserving = "reserve a display for the game";
  std::string cookie(kCookieBytes, '\0');
  Descriptor authority(::memfd_create("Xauthority", MFD_CLOEXEC));
  if (::getentropy(cookie.data(), cookie.size()) != 0 ||
      !write_all(authority.get(), authority_with(cookie))) {
    return system_error(kReserving, {});
  }
  for (int tried = 0; tried < kMostNumbersTried; ++tried) {
    std::uint16_t random = 0;
    if (::getentropy(&random, sizeof random) != 0) break;
    const int number = kFirstDisplayNumber + random % kDisplayNumbers;
    if (Descriptor listener = listen_as_display(number)) {
      return std::unique_ptr<PrivateDisplay>(std::make_unique<XvfbDisplay>(
          number, std::move(listener), std::move(cookie), std::move(authority)));
    }
  }
  return system_error(kReserving, {});
}

}  // namespace sokoscope
