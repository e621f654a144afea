#include "tools/workbench/ui/board/welcome.h"

#include <array>
#include <cmath>
#include <span>

namespace sokoscope {
namespace {

struct WelcomeCard {
  std::string_view title;
  std::string_view text;
  ActionId action;
  std::string_view label;
};

void draw_welcome_cards(const Ui& ui, Rect strip, std::span<const WelcomeCard> cards, Look look) {
  const float width = std::floor(strip.width() / static_cast<float>(cards.size()));
  for (const WelcomeCard& each : cards) {
    Rect card = strip.cut_left(width).inset(ui.px(4));
    const Clip clip(card);
    ui.painter.fill(card, ui.theme.panel, ui.px(8));
    card = card.inset(ui.px(12), ui.px(10));
    ui.painter.text(card.cut_top(ui.px(24)), each.title, ui.theme.text, Font::Bold);
    Rect buttons = card.cut_bottom(ui.px(28));
    action_button(ui, buttons, each.action, look, each.label);
    ui.painter.paragraph(card, each.text, ui.theme.muted, Font::Small);
  }
}

}  // namespace

void draw_getting_started(const Ui& ui, Rect& rect) {
  constexpr std::array<WelcomeCard, 2> kBeginnings{{
      {"Design a pack", "Generate levels from easy to hard, and keep the best.",
       ActionId::DesignPack, "Design a Pack…"},
      {"Open a game's folder", "Find its levels, whatever files they are in.",
       ActionId::OpenGameFolder, "Choose a Folder…"},
  }};
  constexpr std::string_view kExample = "Show an Example";
  constexpr std::array<WelcomeCard, 3> kExamples{{
      {"Check a pack", "Find every fault, and prove that each level can be solved.",
       ActionId::ExamplePack, kExample},
      {"Step through a replay", "See the move that lost it, and how it could be won.",
       ActionId::ExampleReplay, kExample},
      {"Debug a game", "Test your game against the rules, and see the likely bug.",
       ActionId::ExampleLog, kExample},
  }};
  Rect area = rect.cut_top(ui.px(230)).inset(ui.px(8), 0);
  action_icon(ui, area.cut_right(ui.px(26)).cut_top(ui.px(30)).cut_bottom(ui.px(26)),
              ActionId::Dismiss, Icon::Close, Look::Quiet);
  draw_welcome_cards(ui, area.cut_top(ui.px(106)), kBeginnings, Look::Primary);
  draw_welcome_cards(ui, area, kExamples, Look::Plain);
}

}  // namespace sokoscope
