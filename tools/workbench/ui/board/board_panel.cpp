#include "tools/workbench/ui/board/board_panel.h"

#include "core/text/display.h"
#include "tools/workbench/ui/board/game_controls.h"
#include "tools/workbench/ui/board/push_graph.h"
#include "tools/workbench/ui/board/push_marks.h"
#include "tools/workbench/ui/board/toolbars.h"
#include "tools/workbench/ui/board/welcome.h"

namespace sokoscope {
namespace {

void draw_mode_tabs(const Ui& ui, Rect& rect) {
  const Workbench& bench = ui.bench;
  static const std::vector<std::string> labels{"Play", "Replay", "Edit", "Pack", "Map"};
  constexpr int kMapTab = 4;
  const Mode mode = ui.mode() == Mode::Trace ? Mode::Replay : ui.mode();
  const int shown = bench.map.is_shown() ? kMapTab : static_cast<int>(mode);
  int chosen = shown;
  // The map goes by our rules, so it is not offered while a game's own program makes the moves.
  const auto offered = std::span(labels).first(bench.board.has_own_game() ? kMapTab : kMapTab + 1);
  const Rect rest = panel_tabs(ui, "modes", rect, offered, chosen);
  if (chosen != shown) {
    ui.ask([chosen](Workbench& same) {
      same.map.set_shown(chosen == kMapTab);
      if (chosen != kMapTab) same.navigator.set_mode(static_cast<Mode>(chosen));
    });
  }
  std::string text = bench.board.title();
  const Session& session = bench.board.session();
  if (!session.source.empty() && session.trace() == nullptr) {
    text +=
        "  ·  " + session.source.filename().string() + (session.is_changed() ? " (unsaved)" : "");
  } else if (bench.board.level()) {
    const std::string& own = bench.library.level(*bench.board.level()).author;
    const std::string& author = own.empty() ? bench.board.document()->texts().author : own;
    if (!author.empty()) text += "  ·  " + author;
  }
  ui.painter.text(rest, text, ui.theme.muted, Font::Text, Align::Right);
}

void draw_headline(const Ui& ui, Rect rect) {
  const Headline& headline = ui.headline;
  if (headline.remark.text.empty()) {
    if (draw_push_legend(ui, rect)) return;
    if (ui.bench.board.has_own_game()) return;
    if (!ui.overlays().has(Overlay::DeadSquares) || !ui.bench.board.has_board()) return;
    if ((ui.session().shown().mechanics & (kSpareBoxes | kHoles)) != 0) return;  // none is marked
    ui.painter.text(rect, "×  marks a dead square: a box there can never reach a goal (Ctrl+2)",
                    ui.theme.muted, Font::Small, Align::Centre);
    return;
  }
  const std::string_view label = headline.action ? action_of(*headline.action).label : "";
  const float action_width = label.empty() ? 0 : button_width(ui.painter, label);
  const float width = ui.painter.width_of(headline.remark.text) + ui.px(48) + action_width;
  Rect pill = rect.centred(std::min(width, rect.width() - ui.px(16)), ui.px(32));
  const Colour colour = ui.colour_of(headline.remark.tone);
  ui.painter.fill(pill, colour.faded(0.15F), ui.px(7));
  pill = pill.inset(ui.px(4));
  if (!label.empty() && button(ui.painter, "next-step", pill.cut_right(action_width), label,
                               headline.remark.tone == Tone::Good ? Look::Primary : Look::Plain,
                               tip_of(*headline.action))) {
    ui.ask_action(*headline.action);
  }
  tone_mark(ui, pill.cut_left(ui.px(28)), headline.remark.tone);
  ui.painter.text(pill, headline.remark.text, colour);
}

/// The latest few; the log has them all.
void draw_errors(const Ui& ui, Rect& rect) {
  constexpr std::size_t kMostShown = 3;
  const std::vector<std::string>& all = ui.bench.shell.messages.errors();
  if (all.empty()) return;
  std::string text;
  for (std::size_t index = all.size() - std::min(all.size(), kMostShown); index < all.size();
       ++index) {
    text += (text.empty() ? "" : "\n") + shortened(printable(all[index]), 400);
  }
  if (all.size() > kMostShown)
    text += "\n" + grouped(all.size() - kMostShown) + " more in the Log.";
  const float height = ui.painter.height_of_paragraph(text, rect.width() - ui.px(88)) + ui.px(18);
  Rect banner =
      rect.cut_top(std::min(height, rect.height() / 2) + ui.px(4)).inset(ui.px(12), ui.px(2));
  const Clip clip(banner);
  ui.painter.fill(banner, ui.theme.bad.faded(0.15F), ui.px(7));
  tone_mark(ui, banner.cut_left(ui.px(32)).cut_top(ui.px(34)), Tone::Bad);
  action_icon(ui, banner.cut_right(ui.px(32)).cut_top(ui.px(34)).inset(ui.px(4)), ActionId::Dismiss,
              Icon::Close, Look::Quiet);
  ui.painter.paragraph(banner.inset(0, ui.px(9)), text, ui.theme.text);
}

void draw_empty_board(const Ui& ui, Rect rect) {
  if (ui.bench.opener.is_busy()) return guidance(ui.painter, rect, "Reading…");
  if (ui.bench.board.level()) return guidance(ui.painter, rect, "This level has no board to show.");
  Rect middle = rect.centred(std::min(rect.width(), ui.px(460)), ui.px(130));
  ui.painter.text(middle.cut_top(ui.px(30)), "Nothing is open", ui.theme.text, Font::Heading,
                  Align::Centre);
  guidance(ui.painter, middle.cut_top(ui.px(60)),
           "Open or drop a pack, a replay or your game's log, or paste a level with Ctrl+V.");
  Rect buttons =
      middle.centred(button_width(ui.painter, "Open…") + button_width(ui.painter, "New Pack") +
                         button_width(ui.painter, "Starter Levels") + ui.px(9),
                     ui.px(30));
  action_button(ui, buttons, ActionId::Open, Look::Primary);
  action_button(ui, buttons, ActionId::NewPack);
  action_button(ui, buttons, ActionId::OpenLevelsFolder, Look::Plain, "Starter Levels");
}

}  // namespace

void BoardPanel::draw(const Ui& ui, Rect rect) {
  const Clip clip(rect);
  if (ui.mode() == Mode::Debug) {
    draw_errors(ui, rect);
    return debug_.draw(ui, rect);
  }
  ui.painter.fill(rect, ui.theme.sunken);
  draw_mode_tabs(ui, rect);
  draw_game_banner(ui, rect);
  if (ui.view().shows_welcome) draw_getting_started(ui, rect);
  if (ui.mode() == Mode::Pack) {
    draw_errors(ui, rect);
    return pack_.draw(ui, rect);
  }
  if (const ReverseGame* const game = ui.bench.navigator.reverse().game()) {
    draw_errors(ui, rect);
    return reverse_.draw(ui, *game, rect);
  }
  draw_toolbar(
      ui, rect.cut_bottom(ui.px(ui.mode() == Mode::Edit ? 118 : 86) + height_of_push_graph(ui)));
  if (ui.mode() == Mode::Edit && !ui.bench.board.has_own_game()) design_.draw(ui, rect);
  draw_errors(ui, rect);
  if (ui.bench.map.is_shown() && ui.bench.board.has_board()) return map_.draw(ui, rect);
  draw_headline(ui, rect.cut_bottom(ui.px(48)));
  if (ui.session().shown().grid.empty()) return draw_empty_board(ui, rect);
  board_.draw(ui, rect);
}

}  // namespace sokoscope
