#include "tools/workbench/ui/board/game_controls.h"

#include <fmt/core.h>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {

void draw_game_actions(const Ui& ui, Rect& strip) {
  const std::span<const std::string> names = ui.bench.game_player.game_actions();
  const float more_width = button_width(ui.painter, "More…") + ui.px(4);
  for (int index = 0; index < std::ssize(names); ++index) {
    const std::string label = fmt::format("{} ({})", shortened(names[index], 16), index + 1);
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

void draw_piece_symbols(const Ui& ui, const Geometry& geometry) {
  const external::GameHistory* const game = ui.session().game();
  if (game == nullptr || geometry.tile < ui.px(22)) return;
  const Grid& grid = ui.session().shown().grid;
  const auto& entries = game->line().level()->legend.entries();
  const std::vector<std::string_view> rows = split(game->answer().frame, '\n');
  for_each_cell(geometry.visible(grid), [&](Cell cell) {
    if (!(grid[cell] & (kBox | kPlayer)) || cell.row >= std::ssize(rows)) return;
    std::string_view rest = rows[cell.row];
    if (character_count(rest) > grid.width()) return;  // its values are not one character each
    for (int column = 0; column < cell.column && !rest.empty(); ++column) {
      rest.remove_prefix(first_character(rest).size());
    }
    const std::string_view symbol = rest.empty() ? rest : first_character(rest);
    const bool is_shared = std::ranges::any_of(entries, [&](const Legend::Entry& other) {
      return other.flags == grid[cell] && !equals_any_case(other.value, symbol);
    });
    if (!is_shared) return;
    const Rect badge = geometry.rect_of(cell).cut_bottom(ui.px(16)).cut_right(ui.px(16));
    ui.painter.fill(badge, ui.theme.sunken, ui.px(4));
    ui.painter.text(badge, symbol, ui.theme.text, Font::Mono, Align::Centre);
  });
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
