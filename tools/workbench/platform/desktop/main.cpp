#include <spdlog/spdlog.h>

#include <csignal>
#include <cstdio>

#include "core/text/display.h"
#include "tools/app/logging.h"
#include "tools/app/text/files.h"
#include "tools/host/program.h"
#include "tools/host/signals.h"
#include "tools/host/system_dialog.h"
#include "tools/workbench/model/workbench.h"
#include "tools/workbench/platform/desktop/gl_graphics.h"
#include "tools/workbench/platform/desktop/invocation.h"
#include "tools/workbench/ui/interface.h"

namespace sokoscope {
namespace {

constexpr int kCannotRun = 2;

volatile std::sig_atomic_t is_told_to_end = 0;

int refuse(const Error& error) {
  show_fatal_error("sokoscope-gui: " + printable(error.text()));
  return kCannotRun;
}

std::string window_title(const Workbench& workbench) {
  const Document* const document = workbench.board.document();
  const std::string title = shortened(printable(workbench.board.title()), 80);
  const bool is_unsaved = document != nullptr && document->has_unsaved_edits();
  return title.empty() ? "Sokoscope" : (is_unsaved ? "*" : "") + title + " - Sokoscope";
}

/// Leaves what the next start resumes as it is.
int take_screenshot(const Invocation& invocation, const Window& window, Workbench& workbench,
                    Interface& interface, GlGraphics::Renderer& renderer) {
  OpenRequest request = invocation.request;
  if (request.paths.empty()) request.paths = {workbench.shell.settings().levels()};
  Settings still = workbench.shell.settings();
  still.animation = false;
  workbench.shell.preferences.apply(std::move(still));
  workbench.opener.open(std::move(request));
  workbench.finish_work();
  const PixelSize size = invocation.size.value_or(window.size());
  while (interface.needs_frame()) {
    interface.build_frame(ImVec2(size.width, size.height), window.monitor_scale(), 1.F / 60);
  }
  const Result<> written = write_atomically(invocation.screenshot,
                                            encode_png(renderer.capture(size.width, size.height)));
  if (!written) return refuse(written.error());
  return workbench.board.has_board() || workbench.board.has_level() ? 0 : kCannotRun;
}

/// Has the system's own dialog answer a file dialog that is open. False where none is, or the
/// system has none; ours is then drawn.
bool answer_file_dialog(Dialogs& dialogs) {
  const FileDialog* const open =
      dialogs.current() ? std::get_if<FileDialog>(&*dialogs.current()) : nullptr;
  if (open == nullptr) return false;
  const Result<std::optional<std::filesystem::path>> answer = ask_system_for_file(
      {open->title, open->hint, open->folder, open->name, open->extensions,
       open->purpose == FileDialog::Purpose::Save, open->purpose == FileDialog::Purpose::OpenAny});
  if (!answer) return false;
  *answer ? dialogs.take_file(**answer) : dialogs.close();
  return true;
}

void run_until_quit(Window& window, Workbench& workbench, Interface& interface,
                    GlGraphics::Renderer& renderer) {
  // Where the display does not pace the frames, this does.
  constexpr double kShortestFrame = 1.0 / 120;
  double drawn_at = 0;
  while (!workbench.closer.has_quit() && is_told_to_end == 0) {
    Window::Events events =
        window.wait(interface.needs_frame() ? drawn_at + kShortestFrame - Window::now()
                                            : workbench.seconds_until_heartbeat());
    for (InputEvent& event : events.input) interface.push(std::move(event));
    if (events.is_closing) workbench.closer.quit();
    if (workbench.heartbeat(Window::now()) || events.needs_redraw || events.is_closing)
      interface.invalidate();
    if (!interface.needs_frame()) continue;
    const PixelSize size = window.size();
    const double elapsed = Window::now() - std::exchange(drawn_at, Window::now());
    interface.build_frame(ImVec2(size.width, size.height), window.monitor_scale(),
                          static_cast<float>(elapsed));
    if (answer_file_dialog(workbench.shell.dialogs)) {
      interface.invalidate();
      continue;
    }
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
  workbench.shell.game_command = invocation.game;
  GlGraphics graphics;
  Interface interface(workbench, graphics);
  GlGraphics::Renderer renderer(graphics);
  if (!invocation.screenshot.empty())
    return take_screenshot(invocation, **window, workbench, interface, renderer);
  handle_requests_to_end([](int) { is_told_to_end = 1; });
  workbench.autosave.start(invocation.request);
  run_until_quit(**window, workbench, interface, renderer);
  workbench.shut_down();
  return 0;
}

}  // namespace
}  // namespace sokoscope

int main(int count, char** words) try {
  const sokoscope::Result<sokoscope::Invocation> parsed = sokoscope::parse_invocation(
      sokoscope::start_program(sokoscope::ProgramKind::Windowed, count, words));
  if (!parsed) return sokoscope::refuse(parsed.error());
  if (parsed->answer.empty()) return sokoscope::run(*parsed);
  std::fputs(parsed->answer.c_str(), stdout);
  return 0;
} catch (const std::exception& error) {
  return sokoscope::refuse({error.what()});
}
