#include "tools/workbench/ui/board/game_controls.h"

#include <fmt/core.h>

#include "core/text/display.h"
#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {

void draw_game_actions(const Ui& ui, Rect& strip) {
  const std::span<const std::string> names = ui.bench.game_player.game_actions();
  const float more_width = button_width(ui.painter, "More…") + ui.px(4);
  for (int index = 0; index < std::ssize(names); ++index) {
    const std::string label = fmt::format("{}  {}", index + 1, shortened(names[index], 16));
    const float width = button_width(ui.painter, label);
    const bool is_last = index + 1 == std::ssize(names);
    if (index == kGameActionKeys || width + (is_last ? 0 : more_width) > strip.width()) {
      return action_button(ui, strip, ActionId::PlayGameAction, Look::Plain, "More…");
    }
    const bool is_hinted = ui.bench.navigator.search().hinted_move() == '{' + names[index] + '}';
    ImGui::PushID(index);
    if (button(ui.painter, "game action", strip.cut_left(width), label,
               is_hinted ? Look::Primary : Look::Plain,
               fmt::format("The game's action \"{}\" ({})", names[index], index + 1))) {
      ui.ask([index](Workbench& bench) { bench.game_player.play_action(index); });
    }
    ImGui::PopID();
    strip.cut_left(ui.px(4));
  }
}

void draw_game_banner(const Ui& ui, Rect& rect) {
  const GameAnalysis* const game = ui.bench.analysis.game();
  if (game == nullptr) return;
  const std::string trouble = ui.bench.game_player.trouble();
  if (trouble.empty() && !game->has_changes()) return;
  const Remark remark =
      trouble.empty() ? game->status() : Remark{shortened(printable(trouble), 700), Tone::Bad};
  const std::string_view label = trouble.empty() ? "Accept" : "Start Again";
  const float width = button_width(ui.painter, label);
  const float height =
      ui.painter.height_of_paragraph(remark.text, rect.width() - width - ui.px(72)) + ui.px(18);
  Rect banner =
      rect.cut_top(std::min(height, rect.height() / 2) + ui.px(4)).inset(ui.px(12), ui.px(2));
  const Clip clip(banner);
  ui.painter.fill(banner, ui.colour_of(remark.tone).faded(0.15F), ui.px(7));
  tone_mark(ui, banner.cut_left(ui.px(32)).cut_top(ui.px(34)), remark.tone);
  Rect slot = banner.cut_right(width + ui.px(16)).cut_top(ui.px(35)).inset(0, ui.px(5));
  slot.cut_left(ui.px(10));
  ImGui::PushID("game banner");
  action_button(ui, slot, trouble.empty() ? ActionId::AcceptGameChanges : ActionId::RestartGame,
                Look::Plain, label);
  ImGui::PopID();
  ui.painter.paragraph(banner.inset(0, ui.px(9)), remark.text, ui.theme.text);
}

}  // namespace sokoscope
