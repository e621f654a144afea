#include <spdlog/spdlog.h>

#include <csignal>
#include <cstdio>

#include "core/text/display.h"
#include "tools/app/logging.h"
#include "tools/app/text/files.h"
#include "tools/workbench/model/closing.h"
#include "tools/workbench/model/heartbeat.h"
#include "tools/workbench/model/workbench.h"
#include "tools/workbench/platform/desktop/gl_graphics.h"
#include "tools/workbench/platform/desktop/invocation.h"
#include "tools/workbench/ui/interface.h"

namespace sokoscope {
namespace {

constexpr int kCannotRun = 2;

volatile std::sig_atomic_t is_told_to_end = 0;

int refuse(const Error& error) {
  std::fprintf(stderr, "sokoscope-gui: %s\n", printable(error.text()).c_str());
  return kCannotRun;
}

std::string window_title(const Workbench& workbench) {
  const LevelFile* const file = current_file(workbench);
  const std::string title = shortened(printable(current_title(workbench)), 80);
  const bool is_unsaved = file != nullptr && has_unsaved_edits(workbench, file->path);
  return title.empty() ? "Sokoscope" : (is_unsaved ? "*" : "") + title + " - Sokoscope";
}

/// Leaves what the next start resumes as it is.
int take_screenshot(const Invocation& invocation, const Window& window, Workbench& workbench,
                    Interface& interface, GlGraphics::Renderer& renderer) {
  OpenRequest request = invocation.request;
  if (request.paths.empty()) request.paths = {workbench.settings.levels()};
  workbench.settings.animation = false;
  open(workbench, std::move(request));
  finish_work(workbench);
  const PixelSize size = invocation.size.value_or(window.size());
  while (interface.needs_frame()) {
    interface.build_frame(ImVec2(size.width, size.height), window.monitor_scale(), 1.F / 60);
  }
  const Result<> written = write_atomically(invocation.screenshot,
                                            encode_png(renderer.capture(size.width, size.height)));
  if (!written) return refuse(written.error());
  return workbench.session.shown().grid.empty() && !workbench.current ? kCannotRun : 0;
}

void run_until_quit(Window& window, Workbench& workbench, Interface& interface,
                    GlGraphics::Renderer& renderer) {
  // Where the display does not pace the frames, this does.
  constexpr double kShortestFrame = 1.0 / 120;
  double drawn_at = 0;
  while (!workbench.has_quit && is_told_to_end == 0) {
    Window::Events events =
        window.wait(interface.needs_frame() ? drawn_at + kShortestFrame - Window::now()
                                            : seconds_until_heartbeat(workbench));
    for (InputEvent& event : events.input) interface.push(std::move(event));
    if (events.is_closing) quit(workbench);
    if (heartbeat(workbench, Window::now()) || events.needs_redraw || events.is_closing)
      interface.invalidate();
    if (!interface.needs_frame()) continue;
    const PixelSize size = window.size();
    const double elapsed = Window::now() - std::exchange(drawn_at, Window::now());
    interface.build_frame(ImVec2(size.width, size.height), window.monitor_scale(),
                          static_cast<float>(elapsed));
    renderer.draw(size.width, size.height);
    window.present(ImGui::GetMouseCursor(), window_title(workbench));
    spdlog::debug("Drew frame {}", ImGui::GetFrameCount());
  }
}

int run(const Invocation& invocation) {
  const Result<std::unique_ptr<Window>> window =
      Window::open(invocation.size, invocation.screenshot.empty());
  if (!window) return refuse(window.error());
  start_logging({invocation.verbose, data_folder() / "sokoscope.log"});
  Workbench workbench(**window, {data_folder(), config_folder()});
  GlGraphics graphics;
  Interface interface(workbench, graphics);
  GlGraphics::Renderer renderer(graphics);
  if (!invocation.screenshot.empty())
    return take_screenshot(invocation, **window, workbench, interface, renderer);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    std::signal(signal, [](int) { is_told_to_end = 1; });
  start(workbench, invocation.request);
  run_until_quit(**window, workbench, interface, renderer);
  shut_down(workbench);
  return 0;
}

}  // namespace
}  // namespace sokoscope

int main(int count, char** words) try {
  const sokoscope::Result<sokoscope::Invocation> parsed = sokoscope::parse_invocation(count, words);
  if (!parsed) return sokoscope::refuse(parsed.error());
  if (parsed->answer.empty()) return sokoscope::run(*parsed);
  std::fputs(parsed->answer.c_str(), stdout);
  return 0;
} catch (const std::exception& error) {
  return sokoscope::refuse({error.what()});
}
