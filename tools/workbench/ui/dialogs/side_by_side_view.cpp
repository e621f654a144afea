#include <fmt/core.h>

#include "core/text/display.h"
#include "tools/workbench/ui/dialogs/card.h"
#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

template <typename Change>
void ask_sides(const Ui& ui, const Change& change) {
  ui.ask([change](Workbench& bench) { change(bench.side_by_side); });
}

Remark side_progress(const Session& game) {
  if (game.history() == nullptr) return {"cannot be played", Tone::Warning};
  const Frames& frames = game.frames();
  const int pushes = frames.pushes_until(game.frame());
  if (game.history()->is_solved()) return {"solved in " + counted(pushes, "push"), Tone::Good};
  if (game.shown().deadlock) return {"deadlock", Tone::Bad};
  return {fmt::format("push {} / {}", grouped(pushes),
                      grouped(frames.pushes_until(frames.last_frame())))};
}

void draw_side_controls(const Ui& ui, Rect strip, int side, const Session& game) {
  const auto control = [&](const char* id, Icon icon, std::string_view tip) {
    const bool was_clicked = icon_button(ui.painter, id, strip.cut_left(ui.px(30)), icon, tip);
    strip.cut_left(ui.px(4));
    return was_clicked;
  };
  if (control("restart", Icon::First, "Back to the start of the solution (Home)"))
    ask_sides(ui, with(&SideBySide::restart, side));
  if (control("back", Icon::Back, "A move back (Backspace)"))
    ask_sides(ui, with(&SideBySide::seek, side, game.frame() - 1));
  if (control("forward", Icon::Forward, "A move on"))
    ask_sides(ui, with(&SideBySide::seek, side, game.frame() + 1));

  const Rect track = strip.inset(ui.px(10), 0);
  const auto last = static_cast<float>(game.frames().last_frame());
  if (const Touch state = touch("track", track); state.is_held || state.was_clicked) {
    const float share = (ImGui::GetMousePos().x - track.left) / track.width();
    ask_sides(ui, with(&SideBySide::seek, side, static_cast<int>(std::lround(share * last))));
  }
  const float share = static_cast<float>(game.frame()) / std::max(1.F, last);
  progress_bar(ui.painter, track.centred(track.width(), ui.px(6)), share);
  ui.painter.disc({track.left + share * track.width(), track.centre().y}, ui.px(6), ui.theme.text);
}

void draw_side(const Ui& ui, Rect rect, int index, DialogState& state) {
  const SideBySide::Side& side = ui.bench.side_by_side.sides()[index];
  const Session& game = side.game;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && Painter::is_pointed_at(rect))
    ask_sides(ui, with(&SideBySide::set_focus, index));
  ui.painter.fill(rect, ui.theme.sunken, ui.px(8));
  if (index == ui.bench.side_by_side.focus())
    ui.painter.outline(rect, ui.theme.accent, ui.px(8), ui.px(1));
  rect = rect.inset(ui.px(14), ui.px(10));
  Rect heading = rect.cut_top(ui.px(26));
  const Remark progress = side_progress(game);
  heading.cut_right(ui.px(10) + ui.painter.text(heading, progress.text, ui.colour_of(progress.tone),
                                                Font::Text, Align::Right));
  ui.painter.text(heading, side.caption, ui.theme.text, Font::Bold);
  ImGui::PushID(index);
  draw_side_controls(ui, rect.cut_bottom(ui.px(28)), index, game);
  ImGui::PopID();
  rect = rect.inset(0, ui.px(10));
  const Grid& grid = game.shown().grid;
  const Texture& picture = state.sides[index].get(
      {game.revision(), static_cast<int>(rect.width()), static_cast<int>(rect.height())},
      [&] { return ui.art.thumbnail(grid, rect, static_cast<int>(ui.px(52))); });
  draw_marked_picture(ui, rect, picture, grid, side.marked);
}

void take_side_keys(const Ui& ui) {
  constexpr std::array<int, 4> kArrows{ImGuiKey_UpArrow, ImGuiKey_RightArrow, ImGuiKey_DownArrow,
                                       ImGuiKey_LeftArrow};
  for (const Direction direction : kDirections) {
    if (imgui::was_pressed(kArrows[static_cast<int>(direction)]))
      ask_sides(ui, with(&SideBySide::move, direction));
  }
  const int focus = ui.bench.side_by_side.focus();
  const int frame = ui.bench.side_by_side.sides()[focus].game.frame();
  if (imgui::was_pressed(ImGuiKey_Tab)) ask_sides(ui, with(&SideBySide::set_focus, 1 - focus));
  if (imgui::was_pressed(ImGuiKey_Home)) ask_sides(ui, with(&SideBySide::restart, focus));
  if (imgui::was_pressed(ImGuiKey_Backspace))
    ask_sides(ui, with(&SideBySide::seek, focus, frame - 1));
  if (imgui::was_pressed(ImGuiKey_Space)) ask_sides(ui, with(&SideBySide::toggle_playing));
}

}  // namespace

void draw_dialog(const Ui& ui, SideBySideDialog& /*dialog*/, DialogState& state) {
  const SideBySide& shown = ui.bench.side_by_side;
  const Question& about = shown.about();
  Rect rect = draw_card(ui, about.title, ui.px(1000), ui.px(540));
  ui.painter.text(rect.cut_top(ui.px(32)).cut_top(ui.px(20)), about.text, ui.theme.muted);
  Rect strip = Rect(rect).cut_bottom(ui.px(30));
  std::vector<std::string> labels;
  labels.reserve(about.answers.size());
  for (const Question::Answer& answer : about.answers) labels.push_back(answer.label);
  if (const std::optional<int> chosen = draw_answers(ui, rect, labels, false)) {
    ui.ask_to_close_dialog();
    ui.ask([then = about.answers[*chosen].then](Workbench&) { then(); });
  }
  if (button(ui.painter, "play", strip.cut_left(ui.px(96)),
             shown.is_playing() ? "Pause" : "Play Both", Look::Plain, "Space"))
    ask_sides(ui, with(&SideBySide::toggle_playing));
  strip.cut_left(ui.px(12));
  strip.cut_right(ui.px(390));
  ui.painter.text(strip, "Play the outlined board with the arrows. Tab goes to the other.",
                  ui.theme.muted, Font::Small);
  draw_side(ui, rect.cut_left(std::floor(rect.width() / 2) - ui.px(6)), 0, state);
  rect.cut_left(ui.px(12));
  draw_side(ui, rect, 1, state);
  take_side_keys(ui);
}

}  // namespace sokoscope
