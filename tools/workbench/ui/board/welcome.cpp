#include "tools/workbench/ui/board/welcome.h"

#include <array>
#include <cmath>

namespace sokoscope {

void draw_getting_started(const Ui& ui, Rect& rect) {
  struct Card {
    std::string_view title;
    std::string_view text;
    ActionId example;
  };
  constexpr std::array<Card, 3> kCards{{
      {"Check a pack", "Find every fault, and prove that each level can be solved.",
       ActionId::ExamplePack},
      {"Step through a replay", "See the move that lost it, and how it could be won.",
       ActionId::ExampleReplay},
      {"Debug a game", "Test your game against the rules, and see the likely bug.",
       ActionId::ExampleLog},
  }};
  Rect strip = rect.cut_top(ui.px(124)).inset(ui.px(8), ui.px(4));
  action_icon(ui, strip.cut_right(ui.px(26)).cut_top(ui.px(26)), ActionId::Dismiss, Icon::Close,
              Look::Quiet);
  const float width = std::floor(strip.width() / kCards.size());
  for (const Card& each : kCards) {
    Rect card = strip.cut_left(width).inset(ui.px(4), 0);
    const Clip clip(card);
    ui.painter.fill(card, ui.theme.panel, ui.px(8));
    card = card.inset(ui.px(12), ui.px(10));
    ui.painter.text(card.cut_top(ui.px(24)), each.title, ui.theme.text, Font::Bold);
    Rect buttons = card.cut_bottom(ui.px(28));
    action_button(ui, buttons, each.example, Look::Primary, "Show an Example");
    ui.painter.paragraph(card, each.text, ui.theme.muted, Font::Small);
  }
}

}  // namespace sokoscope
