#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>

#include "core/model/limits.h"
#include "core/text/display.h"
#include "tools/io/files.h"
#include "tools/io/logging.h"
#include "tools/workbench/model/closing.h"
#include "tools/workbench/model/heartbeat.h"
#include "tools/workbench/model/workbench.h"
#include "tools/workbench/platform/desktop/gl_graphics.h"
#include "tools/workbench/platform/desktop/window.h"
#include "tools/workbench/ui/interface.h"

namespace sokoscope {
namespace {

constexpr int kCannotRun = 2;

volatile std::sig_atomic_t is_told_to_end = 0;

struct Arguments {
  OpenRequest request;
  std::optional<PixelSize> size;
  std::string screenshot;
  bool verbose = false;
};

int refuse(const Error& error) {
  std::fprintf(stderr, "sokoscope-gui: %s\n", printable(error.text()).c_str());
  return kCannotRun;
}

Result<PixelSize> parse_size(const std::string& text) {
  PixelSize size;
  char rest = 0;
  const bool is_read = text.size() <= 9 && std::sscanf(text.c_str(), "%4dx%4d%c", &size.width,
                                                       &size.height, &rest) == 2;
  if (is_read && std::min(size.width, size.height) >= 200 &&
      std::max(size.width, size.height) <= 8192)
    return size;
  return Error{"--size takes WIDTHxHEIGHT in pixels, each from 200 to 8192, such as 1280x720"};
}

/// Either what to run, or the status to exit with.
std::variant<Arguments, int> parse_arguments(int count, char** words) {
  Arguments arguments;
  std::vector<std::string> files;
  std::string size;
  std::string legend;
  CLI::App app("The Sokoscope workbench: play, step through replays, inspect and lint.",
               "sokoscope-gui");
  app.set_version_flag("--version", "sokoscope-gui " SOKOSCOPE_VERSION);
  app.add_option("FILE", files, "Packs, folders, replays or a game's log");
  app.add_option("--level", arguments.request.level, "The level to show, from 1")
      ->check(CLI::Range(1, kMaxMoves));
  app.add_option("--frame", arguments.request.frame, "The frame to show, from 0")
      ->check(CLI::Range(0, kMaxMoves));
  app.add_option("--legend", legend, "What numbers or letters stand for: floor=0,wall=1,...");
  app.add_option("--size", size, "The window's size in pixels")->type_name("WxH");
  app.add_option("--screenshot", arguments.screenshot, "Draw, save a picture and exit")
      ->type_name("OUT.png");
  app.add_flag("-v,--verbose", arguments.verbose, "Log everything to standard error");
  try {
    app.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return error.get_exit_code() == 0 ? app.exit(error) : refuse({error.what()});
  }
  arguments.request.paths.assign(files.begin(), files.end());
  if (!size.empty()) {
    const Result<PixelSize> parsed = parse_size(size);
    if (!parsed) return refuse(parsed.error());
    arguments.size = *parsed;
  }
  const Result<Legend> parsed = legend.empty() ? Legend{} : Legend::parse(legend);
  if (!parsed) return refuse(parsed.error());
  arguments.request.legend = *parsed;
  return arguments;
}

std::string window_title(const Workbench& workbench) {
  const LevelFile* const file = current_file(workbench);
  const std::string title = shortened(printable(current_title(workbench)), 80);
  const bool is_unsaved = file != nullptr && has_unsaved_edits(workbench, file->path);
  return title.empty() ? "Sokoscope" : (is_unsaved ? "*" : "") + title + " - Sokoscope";
}

/// Leaves what the next start resumes as it is.
int take_screenshot(const Arguments& arguments, const Window& window, Workbench& workbench,
                    Interface& interface, GlGraphics::Renderer& renderer) {
  OpenRequest request = arguments.request;
  if (request.paths.empty()) request.paths = {workbench.settings.levels()};
  workbench.settings.animation = false;
  open(workbench, std::move(request));
  finish_work(workbench);
  const PixelSize size = arguments.size.value_or(window.size());
  while (interface.needs_frame()) {
    interface.build_frame(ImVec2(size.width, size.height), window.monitor_scale(), 1.F / 60);
  }
  const Result<> written =
      write_atomically(arguments.screenshot, encode_png(renderer.capture(size.width, size.height)));
  if (!written) return refuse(written.error());
  return workbench.session.shown().grid.empty() && !workbench.current ? kCannotRun : 0;
}

void run_until_quit(Window& window, Workbench& workbench, Interface& interface,
                    GlGraphics::Renderer& renderer) {
  // Where the display does not pace the frames, this does.
  constexpr double kShortestFrame = 1.0 / 120;
  double drawn_at = 0;
  while (!workbench.has_quit && is_told_to_end == 0) {
    Window::News news =
        window.wait(interface.needs_frame() ? drawn_at + kShortestFrame - Window::now()
                                            : seconds_until_heartbeat(workbench));
    for (InputEvent& event : news.input) interface.push(std::move(event));
    if (news.is_closing) quit(workbench);
    if (heartbeat(workbench, Window::now()) || news.needs_redraw || news.is_closing)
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

int run(const Arguments& arguments) {
  const Result<std::unique_ptr<Window>> window =
      Window::open(arguments.size, arguments.screenshot.empty());
  if (!window) return refuse(window.error());
  start_logging({arguments.verbose, data_folder() / "sokoscope.log"});
  Workbench workbench(**window, {data_folder(), config_folder()});
  GlGraphics graphics;
  Interface interface(workbench, graphics);
  GlGraphics::Renderer renderer(graphics);
  if (!arguments.screenshot.empty())
    return take_screenshot(arguments, **window, workbench, interface, renderer);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    std::signal(signal, [](int) { is_told_to_end = 1; });
  start(workbench, arguments.request);
  run_until_quit(**window, workbench, interface, renderer);
  shut_down(workbench);
  return 0;
}

}  // namespace
}  // namespace sokoscope

int main(int count, char** words) try {
  const std::variant<sokoscope::Arguments, int> parsed = sokoscope::parse_arguments(count, words);
  if (const int* const status = std::get_if<int>(&parsed)) return *status;
  return sokoscope::run(std::get<sokoscope::Arguments>(parsed));
} catch (const std::exception& error) {
  return sokoscope::refuse({error.what()});
}
