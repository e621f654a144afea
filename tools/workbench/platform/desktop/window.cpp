#include "tools/workbench/platform/desktop/window.h"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <cfloat>

#include "core/text/strings.h"
#include "tools/host/gamepad_driver.h"
#include "tools/picture/tiles.h"
#include "tools/workbench/platform/desktop/keys.h"

namespace sokoscope {
namespace {

constexpr PixelSize kUsualSize{1440, 900};

std::string glfw_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
}

/// In the middle of the main monitor, or all over one that is small.
void place_by_default(GLFWwindow* window) {
  GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return;
  float scale = 1;
  int left = 0;
  int top = 0;
  PixelSize room;
  glfwGetMonitorContentScale(monitor, &scale, nullptr);
  glfwGetMonitorWorkarea(monitor, &left, &top, &room.width, &room.height);
  if (room.width <= 0 || room.height <= 0) return;
  const PixelSize size{std::min(room.width, static_cast<int>(kUsualSize.width * scale)),
                       std::min(room.height, static_cast<int>(kUsualSize.height * scale))};
  glfwSetWindowPos(window, left + (room.width - size.width) / 2,
                   top + (room.height - size.height) / 2);
  glfwSetWindowSize(window, size.width, size.height);
  constexpr int kRoomForTitleBar = 80;
  if (size.height + kRoomForTitleBar * scale > room.height) glfwMaximizeWindow(window);
}

bool runs_on_x11() {
#if GLFW_VERSION_MINOR >= 4
  return glfwGetPlatform() == GLFW_PLATFORM_X11;
#else
  return std::string_view(glfwGetVersionString()).find("X11") != std::string_view::npos;
#endif
}

Window& window_of(GLFWwindow* window) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(std::optional<PixelSize> size, bool is_visible) {
  keep_gamepad_driver_loaded();
  if (glfwInit() == GLFW_FALSE) {
    return Error{"there is no display to open a window on (" + glfw_error() +
                 "). The command line, sokoscope, needs none."};
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "sokoscope");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "sokoscope");
  const PixelSize wanted = size.value_or(kUsualSize);
  GLFWwindow* const window =
      glfwCreateWindow(wanted.width, wanted.height, "Sokoscope", nullptr, nullptr);
  if (window != nullptr) glfwMakeContextCurrent(window);
  if (window == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
    const std::string why = glfw_error();
    glfwTerminate();
    return Error{"this display has no usable OpenGL 3.2 (" + why +
                 "). Update the graphics driver; on Linux, install Mesa (libgl1-mesa-dri) or try "
                 "LIBGL_ALWAYS_SOFTWARE=1. The command "
                 "line, sokoscope, needs neither."};
  }
  if (size) {
    glfwSetWindowSize(window, size->width,
                      size->height);  // in pixels, whatever the monitor's scale
  } else if (is_visible) {
    place_by_default(window);
  }
  if (is_visible) glfwShowWindow(window);
  return std::make_unique<Window>(window);
}

Window::Window(GLFWwindow* window)
    : window_(window),
      cursors_{{ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
               {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
               {ImGuiMouseCursor_ResizeNS, glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)}} {
  glfwSwapInterval(1);
  glfwSetInputMode(window_, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
  if (runs_on_x11()) x11_clipboard_ = ClipboardReader::open();
  Image icon = draw_icon(64);
  const GLFWimage picture{icon.width(), icon.height(), &icon.pixels().front().red};
  glfwSetWindowIcon(window_, 1, &picture);
  spdlog::debug("Drawing with {}", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
  connect();
}

Window::~Window() { glfwTerminate(); }

void Window::connect() {
  glfwSetWindowUserPointer(window_, this);
  glfwSetKeyCallback(window_,
                     [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
                       if (action == GLFW_RELEASE) return;
                       if (auto press = key_press_of(key, scancode, modifiers)) {
                         window_of(window).events_.input.emplace_back(std::move(*press));
                       }
                     });
  glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
    window_of(window).events_.input.emplace_back(TypedCharacter{character});
  });
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
    window_of(window).note_pointer(x, y);
  });
  glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int has_entered) {
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    window_of(window).note_pointer(x, y);
    if (has_entered == GLFW_FALSE && !ImGui::IsAnyMouseDown()) {
      window_of(window).events_.input.emplace_back(PointerMove{{-FLT_MAX, -FLT_MAX}});
    }
  });
  glfwSetMouseButtonCallback(
      window_, [](GLFWwindow* window, int button, int action, int modifiers) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        window_of(window).events_.input.emplace_back(
            ButtonChange{button, action == GLFW_PRESS, modifiers_of(modifiers)});
      });
  glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
    Window& self = window_of(window);
    self.events_.input.emplace_back(WheelTurn{ImVec2(x, y), self.held_modifiers()});
  });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    window_of(window).events_.input.emplace_back(FileDrop{{paths, paths + count}});
  });
  glfwSetWindowRefreshCallback(
      window_, [](GLFWwindow* window) { window_of(window).events_.needs_redraw = true; });
  glfwSetFramebufferSizeCallback(
      window_, [](GLFWwindow* window, int, int) { window_of(window).events_.needs_redraw = true; });
  glfwSetWindowContentScaleCallback(window_, [](GLFWwindow* window, float, float) {
    window_of(window).events_.needs_redraw = true;
  });
  glfwSetWindowCloseCallback(
      window_, [](GLFWwindow* window) { window_of(window).events_.is_closing = true; });
}

void Window::note_pointer(double x, double y) {
  int width = 1;
  glfwGetWindowSize(window_, &width, nullptr);
  const double pixels = static_cast<double>(size().width) / std::max(1, width);
  events_.input.emplace_back(PointerMove{ImVec2(x * pixels, y * pixels)});
}

Modifiers Window::held_modifiers() const {
  const auto is_down = [&](int left, int right) {
    return glfwGetKey(window_, left) == GLFW_PRESS || glfwGetKey(window_, right) == GLFW_PRESS;
  };
  return {is_down(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL),
          is_down(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
          is_down(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT)};
}

Window::Events Window::wait(double seconds) {
  if (has_gamepad_) seconds = std::min(seconds, 1.0 / 60);
  if (!events_.input.empty() || events_.is_closing) seconds = 0;  // they came during a paste
  seconds > 0 ? glfwWaitEventsTimeout(seconds) : glfwPollEvents();
  const std::optional<std::vector<std::string>> buttons = gamepad_buttons();
  has_gamepad_ = buttons.has_value();
  if (buttons && glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE) {
    for (KeyPress& press : gamepad_.presses(*buttons, now()))
      events_.input.emplace_back(std::move(press));
  }
  return std::exchange(events_, {});
}

void Window::present(ImGuiMouseCursor cursor, const std::string& title) {
  if (std::exchange(cursor_, cursor) != cursor) glfwSetCursor(window_, cursors_[cursor]);
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
  glfwSwapBuffers(window_);
}

PixelSize Window::size() const {
  PixelSize size;
  glfwGetFramebufferSize(window_, &size.width, &size.height);
  return size;
}

float Window::monitor_scale() const {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  return std::clamp(std::round(scale * 4) / 4, 1.F, 4.F);
}

double Window::now() { return glfwGetTime(); }

double Window::wait_for_clipboard() {
  glfwWaitEventsTimeout(0.001);
  return now();
}

std::string Window::clipboard_picture() {
  return x11_clipboard_ ? x11_clipboard_->picture(wait_for_clipboard) : system_clipboard_picture();
}

Result<std::string> Window::clipboard_text() {
  if (!x11_clipboard_) {
    const char* const text = glfwGetClipboardString(window_);
    return text != nullptr ? replaced(text, "\r\n", "\n") : std::string();
  }
  std::optional<std::string> text = x11_clipboard_->text(wait_for_clipboard);
  if (text) return std::move(*text);
  return Error{"the program that holds the clipboard did not answer. Is it stopped in a debugger?"};
}

void Window::set_clipboard_text(const std::string& text) {
  glfwSetClipboardString(window_, as_clipboard_text(text).c_str());
}

}  // namespace sokoscope
