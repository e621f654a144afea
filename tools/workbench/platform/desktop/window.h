#pragma once

#include <memory>
#include <optional>

#include "core/model/result.h"
#include "tools/host/clipboard.h"
#include "tools/workbench/platform/desktop/speaker.h"
#include "tools/workbench/shell/desktop.h"
#include "tools/workbench/ui/gamepad.h"

struct GLFWwindow;
struct GLFWcursor;

namespace sokoscope {

struct PixelSize {
  int width = 0;
  int height = 0;
};

/// The GLFW window, with its GL context current.
class Window final : public Desktop {
 public:
  /// What has happened since the last wait.
  struct Events {
    std::vector<InputEvent> input;
    bool needs_redraw = false;
    bool is_closing = false;
  };

  /// Fails, saying what is missing, with no display or no OpenGL 3.2.
  static Result<std::unique_ptr<Window>> open(std::optional<PixelSize> size, bool is_visible);
  explicit Window(GLFWwindow* window);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() override;

  /// Returns at the first event, and sooner while a gamepad has to be polled.
  Events wait(double seconds);
  void present(ImGuiMouseCursor cursor, const std::string& title);

  PixelSize size() const;
  float monitor_scale() const;
  static double now();

  Result<std::string> clipboard_text() override;
  std::string clipboard_picture() override;
  void set_clipboard_text(const std::string& text) override;
  void play(Sound sound) override { speaker_.play(sound); }

 private:
  static double wait_for_clipboard();

  void connect();
  void note_pointer(double x, double y);
  Modifiers held_modifiers() const;

  GLFWwindow* window_;
  std::map<ImGuiMouseCursor, GLFWcursor*> cursors_;
  ImGuiMouseCursor cursor_ = ImGuiMouseCursor_Arrow;
  std::string title_;
  Events events_;
  Gamepad gamepad_;
  bool has_gamepad_ = false;
  std::unique_ptr<ClipboardReader> x11_clipboard_;
  Speaker speaker_;
};

}  // namespace sokoscope
