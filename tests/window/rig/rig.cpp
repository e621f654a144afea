#include "tests/window/rig/rig.h"

#include <spdlog/spdlog.h>

#include <sstream>
#include <stdexcept>

#include "tools/workbench/ui/kit/imgui_versions.h"

/// Fontconfig loses a few bytes of its configuration each time it reads it.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer looks for this name
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig"; }

namespace sokoscope {

Rig::Rig() {
  spdlog::default_logger()->sinks().clear();
  launch();
  bench_->autosave.enable();
  settle();
}

Rig::~Rig() = default;

void Rig::launch() {
  Desktop& desktop = *this;
  Graphics& graphics = *this;
  bench_.emplace(desktop, UserFolders{path("data"), path("config")});
  bench_->shell.dialogs.set_last_folder(scratch_.path());
  set_animation(false);
  interface_.emplace(*bench_, graphics);
  interface_->list_landmarks_in(landmarks_);
  imgui::run_without_renderer();
}

void Rig::restart(Ending ending) {
  if (ending == Ending::Quit) bench_->shut_down();
  interface_.reset();
  bench_.reset();
  launch();
  bench_->autosave.start({});
  settle();
}

void Rig::set_animation(bool is_on) {
  Settings settings = bench_->shell.settings();
  settings.animation = is_on;
  bench_->shell.preferences.apply(std::move(settings));
}

void Rig::drop(const std::filesystem::path& file_or_folder) {
  interface_->push(FileDrop{{file_or_folder}});
  settle();
}

void Rig::open(const std::string& name, std::string_view text) { drop(write(name, text)); }

void Rig::press(std::string_view chords) {
  std::istringstream words{std::string(chords)};
  for (std::string chord; words >> chord;) {
    const auto take = [&](std::string_view prefix) {
      if (!chord.starts_with(prefix)) return false;
      chord.erase(0, prefix.size());
      return true;
    };
    const bool ctrl = take("Ctrl+");
    const bool alt = take("Alt+");
    const bool shift = take("Shift+");
    interface_->push(KeyPress{chord, {ctrl, shift, alt}});
  }
  settle();
}

void Rig::type(std::string_view text) {
  for (const char* next = text.data(); next < text.data() + text.size();) {
    unsigned character = 0;
    next += ImTextCharFromUtf8(&character, next, text.data() + text.size());
    interface_->push(TypedCharacter{character});
  }
  settle();
}

void Rig::command(std::string_view label) {
  press("Ctrl+P");
  type(label);
  find(label);
  press("Enter");
}

Rect Rig::find(std::string_view text) const {
  auto found = std::ranges::find(landmarks_, text, &Landmark::text);
  if (found == landmarks_.end()) {
    found = std::ranges::find_if(
        landmarks_, [&](const Landmark& one) { return one.text.find(text) != std::string::npos; });
  }
  if (found != landmarks_.end()) return found->rect;
  std::string message = std::string(text) + " is not among:";
  for (const Landmark& one : landmarks_)
    message += one.text.size() > 2 ? " [" + one.text + "]" : "";
  throw std::runtime_error(message);
}

bool Rig::shows(std::string_view text) const {
  return std::ranges::any_of(
      landmarks_, [&](const Landmark& one) { return one.text.find(text) != std::string::npos; });
}

void Rig::point(ImVec2 at) {
  interface_->push(PointerMove{at});
  settle();
}

void Rig::drag(const std::vector<ImVec2>& points, int button, Modifiers modifiers) {
  point(points.front());
  interface_->push(ButtonChange{button, true, modifiers});
  settle();
  for (std::size_t index = 1; index < points.size(); ++index) point(points[index]);
  interface_->push(ButtonChange{button, false, modifiers});
  settle();
}

void Rig::wheel(float turns, Modifiers modifiers) {
  interface_->push(WheelTurn{{0, turns}, modifiers});
  settle();
}

ImVec2 Rig::cell(int row, int column, std::string_view on) const {
  const Rect board = find(on);
  return {board.left + (column + 0.5F) * board.width() / grid().width(),
          board.top + (row + 0.5F) * board.height() / grid().height()};
}

void Rig::build_frame() { interface_->build_frame(size, scale, 1.F / 60); }

void Rig::draw_until_idle() {
  interface_->invalidate();
  while (interface_->needs_frame()) {
    bench_->heartbeat(bench_->shell.now);
    build_frame();
  }
}

void Rig::settle() {
  for (bool was_busy = true; was_busy;) {
    bench_->finish_work();
    draw_until_idle();
    // What the next heartbeat delivers has yet to be drawn.
    was_busy = bench_->shell.background.is_busy();
    bench_->heartbeat(bench_->shell.now);
    was_busy |= bench_->shell.background.is_busy();
  }
}

void Rig::wait(double seconds) {
  for (const double end = bench_->shell.now + seconds; bench_->shell.now < end;) {
    bench_->heartbeat(bench_->shell.now + bench_->seconds_until_heartbeat());
    bench_->finish_work();
  }
  settle();
}

std::optional<FontFile> Rig::find_font(Typeface typeface, char32_t character) {
  return find_installed_font(typeface, character);
}

}  // namespace sokoscope
