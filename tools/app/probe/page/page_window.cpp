#include "tools/app/probe/page/page_window.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "core/format/layers/packed_bytes.h"
#include "core/pixels/strokes.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/probe/page/page_files.h"
#include "tools/app/solve/budget.h"
#include "tools/host/files.h"
#include "tools/host/paths.h"
#include "tools/picture/image.h"

namespace sokoscope {
namespace {

using Message = nlohmann::json;

/// Chromium takes its commands on descriptors 3 and 4. As root it runs only without its sandbox.
constexpr const char* kBrowserScript = R"sh(
[ "$(id -u)" = 0 ] && set -- --no-sandbox "$@"
for name in chromium chromium-browser google-chrome; do
  command -v $name >/dev/null && exec $name "$@" 3<&0 4>&1 </dev/null >&2
done
exit 127)sh";
constexpr int kNoBrowserStatus = 127;

/// Arrow keys must not scroll the page. Returns the size that it needs.
constexpr std::string_view kFitScript = R"js((page => {
  const size = [page.scrollWidth, page.scrollHeight];
  page.style.overflow = 'hidden';
  return size;
})(document.documentElement))js";

/// Returns the middle of the shortest visible text that holds the label.
constexpr std::string_view kFindLabelScript = R"js((label => {
  const text = each => ((each.localName === 'input' ? each.value : each.innerText) ?? '').trim();
  const found = [...document.body.querySelectorAll('*')].reverse()
    .filter(each => each.checkVisibility() && text(each).toLowerCase().includes(label.toLowerCase()))
    .sort((a, b) => text(a).length - text(b).length)[0]?.getBoundingClientRect();
  return found ? [Math.round(found.x + found.width / 2), Math.round(found.y + found.height / 2)] : [];
}))js";

constexpr std::array kUsualPageSize{1024, 768};
constexpr int kLongestPageSide = 2'000;
constexpr double kLongestBrowserStart = 60;

/// A page that has not answered for so long is caught in a loop.
constexpr double kLongestAnswer = 20;

constexpr auto kBrowserPoll = std::chrono::milliseconds(10);

/// Each picture is a frame that the page has drawn. On a loaded machine it takes longer, but the
/// page may not have had that time.
constexpr int kMostMsPerPicture = 60;
constexpr int kPauseStepMs = 30;
constexpr int kLongestPagePauseMs = 120;

constexpr std::size_t kMostRefusedAddresses = 5;
constexpr std::size_t kKeptBrowserOutput = 600;

/// Null where there is no such part.
Message part_of(const Message& message, const char* pointer) {
  const Message::json_pointer path(pointer);
  return message.contains(path) ? message[path] : Message();
}

std::string text_at(const Message& message, const char* pointer) {
  const Message part = part_of(message, pointer);
  return part.is_string() ? part.get<std::string>() : "";
}

/// It speaks the DevTools protocol, and answers the page's requests while it waits for replies.
class ChromiumPage final : public PageWindow {
 public:
  ChromiumPage(std::unique_ptr<Process> browser, std::filesystem::path page,
               std::function<bool()> keep_going, OnPicture on_picture)
      : browser_(std::move(browser)),
        page_(std::move(page)),
        keep_going_(std::move(keep_going)),
        on_picture_(std::move(on_picture)) {}

  Result<> connect() {
    if (!call("Fetch.enable", Message::object(), "", kLongestBrowserStart).is_null()) return {};
    if (!keep_going_()) return Error{"the run ended before the browser had started"};
    const std::optional<ProcessExit> exit = browser_->wait(std::chrono::seconds(1));
    if (exit && exit->status == kNoBrowserStatus)
      return Error{"to play a page, install the package chromium"};
    return Error{"Chromium did not start: " + printable(trimmed(complaints_))};
  }

  Result<> start() override {
    if (!context_.empty())
      call("Target.disposeBrowserContext", {{"browserContextId", context_}}, "");
    context_ =
        text_at(call("Target.createBrowserContext", Message::object(), ""), "/browserContextId");
    call("Browser.setDownloadBehavior", {{"behavior", "deny"}, {"browserContextId", context_}}, "");
    const Message target =
        call("Target.createTarget", {{"url", "about:blank"}, {"browserContextId", context_}}, "");
    session_ = text_at(call("Target.attachToTarget",
                            {{"targetId", text_at(target, "/targetId")}, {"flatten", true}}, ""),
                       "/sessionId");
    if (session_.empty() && keep_going_()) return Error{"Chromium could not open a page"};
    is_deaf_ = has_crashed_ = false;
    key_id_ = 0;
    picture_ = nullptr;
    words_.clear();
    send("Page.enable", Message::object(), session_);
    send("Runtime.enable", Message::object(), session_);
    send("Emulation.setFocusEmulationEnabled", {{"enabled", true}}, session_);
    set_size();
    loads_ = 0;
    call("Page.navigate", {{"url", page_address(page_.filename().string())}}, session_);
    pump([&] { return loads_ > 0; }, kLongestAnswer);
    const std::vector<int> needed = numbers_from(std::string(kFitScript));
    if (!std::exchange(is_fitted_, true) && needed.size() == size_.size()) {
      for (std::size_t side = 0; side < size_.size(); ++side)
        size_[side] = std::clamp(needed[side], size_[side], kLongestPageSide);
      // Again, since a page may lay itself out only once.
      if (size_ != kUsualPageSize) return start();
    }
    return {};
  }

  Result<> set_key(std::string_view stroke, bool is_down) override {
    const Result<pixels::Stroke> key = pixels::Stroke::parse(stroke);
    if (!key) return key.error();
    if (key->is_click) return click(*key, is_down);
    constexpr int kControlModifier = 2;
    constexpr int kShiftModifier = 8;
    const bool has_shift = key->text != lower_case(key->text);
    send("Input.dispatchKeyEvent",
         {{"type", is_down ? "keyDown" : "keyUp"},
          {"key", key->key},
          {"code", key->code},
          {"text", is_down ? key->text : ""},
          {"windowsVirtualKeyCode", key->key_code},
          {"modifiers", key->has_control * kControlModifier + has_shift * kShiftModifier}},
         session_);
    key_id_ = last_id_;
    return {};
  }

  pixels::WindowView look() override {
    // A picture costs much, so a page that stands still is looked at less and less often.
    const int pause_ms =
        key_id_ > 0 ? 0 : std::min(same_pictures_ * kPauseStepMs, kLongestPagePauseMs);
    pump([&] { return pause_ms == 0; }, pause_ms / 1000.0);
    same_pictures_ = key_id_ > 0 ? 0 : same_pictures_ + 1;
    const Stopwatch watch;
    // The reply to a key comes once the page has handled it.
    if (const int id = std::exchange(key_id_, 0); id > 0 && !await_reply(id)) is_deaf_ = !answers();
    if (!is_deaf_) take_picture();
    pixels::WindowView view{picture_, 1, std::exchange(words_, {})};
    view.waited_ms =
        pause_ms + std::clamp(static_cast<int>(watch.seconds() * 1000), 1, kMostMsPerPicture);
    if (is_deaf_) view.attention = screen::Attention::Deaf;
    if (has_crashed_) {
      view.attention = screen::Attention::Ended;
      view.signal = "the page crashed";
    }
    // Without the browser nothing is known of the game.
    if (!keep_going_() || has_ended_) view.attention = screen::Attention::Stopped;
    return view;
  }

  const std::set<std::string>& refused() const override { return refused_; }

 private:
  void set_size() {
    call("Emulation.setDeviceMetricsOverride",
         {{"width", size_[0]}, {"height", size_[1]}, {"deviceScaleFactor", 1}, {"mobile", false}},
         session_);
  }

  std::vector<int> numbers_from(const std::string& script) {
    const Message value = part_of(
        call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}}, session_),
        "/result/value");
    const bool is_list =
        value.is_array() && std::ranges::all_of(value, [](auto& each) { return each.is_number(); });
    return is_list ? value.get<std::vector<int>>() : std::vector<int>();
  }

  Result<> click(const pixels::Stroke& stroke, bool is_down) {
    if (is_down) {
      pointer_ = {stroke.x, stroke.y};
      if (!stroke.label.empty())
        pointer_ =
            numbers_from(fmt::format("{}({})", kFindLabelScript, Message(stroke.label).dump()));
      if (pointer_.size() != 2) return Error{fmt::format("the page shows no \"{}\"", stroke.label)};
      send("Input.dispatchMouseEvent",
           {{"type", "mouseMoved"}, {"x", pointer_[0]}, {"y", pointer_[1]}}, session_);
    }
    send("Input.dispatchMouseEvent",
         {{"type", is_down ? "mousePressed" : "mouseReleased"},
          {"x", pointer_[0]},
          {"y", pointer_[1]},
          {"button", "left"},
          {"clickCount", 1}},
         session_);
    key_id_ = last_id_;
    return {};
  }

  /// False where none comes. A page that is loaded again, as many are to restart, loses replies.
  bool await_reply(int id) {
    reply_ = {};
    awaited_id_ = id;
    pump([&, loads = loads_] { return !reply_.is_null() || has_crashed_ || loads_ != loads; },
         kLongestAnswer);
    return !reply_.is_null();
  }

  bool answers() {
    return !call("Runtime.evaluate", {{"expression", "0"}}, session_).is_null() || has_crashed_;
  }

  void take_picture() {
    if (!await_reply(send("Page.captureScreenshot", {{"optimizeForSpeed", true}}, session_))) {
      is_deaf_ = !answers();
      return;
    }
    std::string data = text_at(reply_, "/data");
    if (data.empty() || (picture_ && data == picture_data_)) return;
    picture_data_ = std::move(data);
    same_pictures_ = 0;
    Result<Image> image = decode_image(from_base64(picture_data_).value_or(""));
    if (!image) return;
    picture_ = std::make_shared<const Image>(std::move(*image));
    if (on_picture_) on_picture_(picture_);
  }

  int send(std::string_view method, Message parameters, const std::string& session) {
    Message command{{"id", ++last_id_}, {"method", method}, {"params", std::move(parameters)}};
    if (!session.empty()) command["sessionId"] = session;
    has_ended_ |= !browser_->write(command.dump() + '\0', std::chrono::minutes(1));
    return last_id_;
  }

  /// The result, which is empty after an error; null where no reply came.
  Message call(std::string_view method, Message parameters, const std::string& session,
               double seconds = kLongestAnswer) {
    reply_ = {};
    awaited_id_ = send(method, std::move(parameters), session);
    pump([&] { return !reply_.is_null() || (has_crashed_ && !session.empty()); }, seconds);
    return std::move(reply_);
  }

  bool pump(const std::function<bool()>& is_done, double seconds) {
    for (const Stopwatch watch; !is_done();) {
      if (has_ended_ || !keep_going_() || watch.seconds() > seconds) return false;
      const ProcessOutput output = browser_->read(kBrowserPoll);
      has_ended_ |= output.is_end;
      complaints_ += output.error;
      complaints_.erase(0, complaints_.size() - std::min(complaints_.size(), kKeptBrowserOutput));
      std::string_view rest = output.out;
      for (std::size_t end; (end = rest.find('\0')) != std::string_view::npos;) {
        unread_ += rest.substr(0, end);
        rest.remove_prefix(end + 1);
        take(Message::parse(std::exchange(unread_, {}), nullptr, false));
      }
      unread_ += rest;
    }
    return true;
  }

  void take(Message message) {
    if (!message.is_object()) return;
    if (const int id = message.value("id", 0); id > 0) {
      if (id == awaited_id_)
        reply_ = message.contains("result") ? std::move(message["result"]) : Message::object();
      return;
    }
    const std::string method = text_at(message, "/method");
    if (method == "Fetch.requestPaused") return serve(message);
    if (text_at(message, "/sessionId") != session_) return;
    if (method == "Page.loadEventFired" && ++loads_ > 1)
      send("Runtime.evaluate", {{"expression", kFitScript}}, session_);
    has_crashed_ |= method == "Inspector.targetCrashed";
    if (method == "Page.javascriptDialogOpening") {
      words_.push_back(text_at(message, "/params/message"));
      send("Page.handleJavaScriptDialog", {{"accept", true}}, session_);
    } else if (method == "Runtime.exceptionThrown") {
      const std::string error = text_at(message, "/params/exceptionDetails/exception/description");
      words_.push_back(error.substr(0, error.find('\n')));
    }
  }

  void serve(const Message& request) {
    const std::string address = text_at(request, "/params/request/url");
    Message answer{{"requestId", text_at(request, "/params/requestId")}};
    if (const std::optional<ServedFile> file = served_file(page_.parent_path(), address)) {
      answer["responseCode"] = 200;
      answer["responseHeaders"] =
          Message::array({{{"name", "Content-Type"}, {"value", file->type}}});
      answer["body"] = to_base64(file->bytes);
      send("Fetch.fulfillRequest", std::move(answer), "");
      return;
    }
    const bool is_pages = !text_at(request, "/params/request/headers/Referer").empty();
    if (refused_.size() < kMostRefusedAddresses && is_pages && !address.ends_with("/favicon.ico"))
      refused_.insert(printable(address));
    answer["errorReason"] = "BlockedByClient";
    send("Fetch.failRequest", std::move(answer), "");
  }

  std::unique_ptr<Process> browser_;
  std::filesystem::path page_;
  std::function<bool()> keep_going_;
  OnPicture on_picture_;
  std::set<std::string> refused_;
  std::array<int, 2> size_ = kUsualPageSize;
  bool is_fitted_ = false;

  // The talk with the browser.
  std::string unread_;
  std::string complaints_;
  int last_id_ = 0;
  int awaited_id_ = 0;
  Message reply_;
  bool has_ended_ = false;

  // The page under way.
  std::string context_;
  std::string session_;
  int loads_ = 0;
  bool is_deaf_ = false;
  bool has_crashed_ = false;
  int key_id_ = 0;  ///< of a key that is under way
  std::vector<int> pointer_;
  std::vector<std::string> words_;
  int same_pictures_ = 0;
  std::string picture_data_;
  Screenshot picture_;
};

}  // namespace

Result<std::unique_ptr<PageWindow>> PageWindow::open(const std::filesystem::path& page, Launch home,
                                                     std::function<bool()> keep_going,
                                                     OnPicture on_picture) {
  const std::filesystem::path file = is_folder(page) ? page / "index.html" : page;
  const std::optional<std::filesystem::path> real = real_path(file);
  if (!real || !is_plain_file(*real)) return in_file({"there is no such file"}, file);
  home.environment["TMPDIR"] = home.environment["XDG_RUNTIME_DIR"];
  // No name resolves, not even an address, so what passes by our answers reaches nothing either.
  home.command = {"/bin/sh",
                  "-c",
                  kBrowserScript,
                  "sh",
                  "--headless",
                  "--remote-debugging-pipe",
                  "--user-data-dir=" + home.environment["XDG_DATA_HOME"],
                  "--host-resolver-rules=MAP * ~NOTFOUND",
                  "--no-proxy-server",
                  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-features=MediaRouter",
                  "--no-first-run",
                  "--no-startup-window",
                  "--password-store=basic",
                  "--mute-audio",
                  "--hide-scrollbars",
                  "--disable-gpu",
                  "--enable-unsafe-swiftshader"};
  Result<std::unique_ptr<Process>> browser = Process::start(home);
  if (!browser) return browser.error();
  auto window = std::make_unique<ChromiumPage>(std::move(*browser), *real, std::move(keep_going),
                                               std::move(on_picture));
  if (const Result<> connected = window->connect(); !connected) return connected.error();
  return std::unique_ptr<PageWindow>(std::move(window));
}

}  // namespace sokoscope
