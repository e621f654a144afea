#include <fmt/core.h>

#include "core/text/display.h"
#include "tools/workbench/ui/dialogs/card.h"
#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

/// Returns whether Enter was pressed in a field.
bool draw_order_fields(const Ui& ui, Rect& column, GenerateDialog& dialog, DialogState& state) {
  bool was_entered = false;
  for (int index = 0; index < std::ssize(dialog.fields); ++index) {
    Field& field = dialog.fields[index];
    Rect row = column.cut_top(ui.px(36)).inset(0, ui.px(3));
    ui.painter.text(row.cut_left(ui.px(104)), field.label, ui.theme.muted);
    ui.painter.landmark("field " + field.label, row);
    ImGui::PushID(index);
    was_entered |= text_field(ui.painter, "order", row, field.text,
                              {field.hint, std::exchange(state.takes_focus, false)})
                       .was_entered;
    ImGui::PopID();
  }
  return was_entered;
}

void draw_order(const Ui& ui, Rect column, GenerateDialog& dialog, DialogState& state) {
  const Generator& generator = ui.bench.generator;
  const bool was_typing = imgui::is_typing();
  bool starts = draw_order_fields(ui, column, dialog, state);
  starts |= !was_typing && generator.kept_count() == 0 && imgui::was_pressed(ImGuiKey_Enter);
  column.cut_top(ui.px(8));
  const Rect place = column.cut_top(ui.px(32));
  if (generator.is_running()) {
    if (button(ui.painter, "stop", place, "Stop"))
      ui.ask([](Workbench& bench) { bench.generator.stop(); });
  } else {
    const bool is_first = generator.offers().empty();
    starts |=
        button(ui.painter, "generate", place, is_first ? "Generate" : "Generate More",
               is_first ? Look::Primary : Look::Plain,
               is_first ? "" : "The levels that you keep stay, and those that you dropped go");
    if (starts) ui.ask([dialog](Workbench& bench) { bench.generator.start(dialog); });
  }
  column.cut_top(ui.px(12));
  if (const Remark& remark = generator.remark(); !remark.text.empty()) {
    ui.painter.paragraph(column, remark.text, ui.colour_of(remark.tone), Font::Small);
    return;
  }
  ui.painter.paragraph(column,
                       "The levels rise through a range such as 2..7. Most people win a level of "
                       "difficulty 3, and most give up at 8.",
                       ui.theme.muted, Font::Small);
}

void draw_offer(const Ui& ui, Rect card, const Generator::Offer& offer, int number,
                DialogState& state) {
  ImGui::PushID(offer.id);
  const Touch touched = touch("offer", card);
  ImGui::PopID();
  if (touched.was_clicked)
    ui.ask([id = offer.id](Workbench& bench) { bench.generator.toggle(id); });
  ui.painter.landmark(fmt::format("offer {}", number), card);
  const Colour ground = touched.is_hovered ? ui.theme.raised : ui.theme.panel;
  ui.painter.fill(card, ground, ui.px(7));
  if (offer.is_kept) ui.painter.outline(card, ui.theme.accent.faded(0.7F), ui.px(7), ui.px(1));

  const Generated& level = offer.level;
  Rect inside = card.inset(ui.px(8));
  Rect caption = inside.cut_bottom(ui.px(20));
  const Colour ink = offer.is_kept ? ui.theme.text : ui.theme.faint;
  draw_icon(ui.painter, offer.is_kept ? Icon::Tick : Icon::Close,
            caption.cut_left(ui.px(14)).centre(), ui.px(14),
            offer.is_kept ? ui.theme.good : ui.theme.faint);
  caption.cut_left(ui.px(5));
  caption.cut_left(ui.painter.text(caption, figure_text(level.difficulty), ink, Font::Bold));
  ui.painter.text(
      caption,
      offer.is_kept ? (level.is_fewest ? "" : "≤ ") + counted(level.pushes, "push") : "dropped",
      ui.theme.muted, Font::Small, Align::Right);
  inside.cut_bottom(ui.px(4));
  const auto [entry, is_new] = state.offers.try_emplace(offer.id);
  if (is_new) entry->second = ui.art.thumbnail(level.grid, inside, static_cast<int>(ui.px(22)));
  if (const Texture& picture = entry->second; picture.name() != 0) {
    const Rect place = inside.fitted(picture.size());
    ui.painter.image(picture, place);
    if (!offer.is_kept) ui.painter.fill(place, ground.faded(0.75F));
  }
  if (touched.is_hovered && level.difficulty) {
    ui.painter.tooltip(fmt::format("Difficulty {}. {}", figure_text(level.difficulty),
                                   explanation_of(*level.difficulty)));
  }
}

void draw_offer_heading(const Ui& ui, Rect strip) {
  const Generator& generator = ui.bench.generator;
  for (const bool keeps : {false, true}) {
    if (button(ui.painter, keeps ? "keep-all" : "drop-all", strip.cut_right(ui.px(76)),
               keeps ? "Keep All" : "Drop All", Look::Quiet))
      ui.ask([keeps](Workbench& bench) { bench.generator.keep_all(keeps); });
  }
  const std::string kept = fmt::format("{} of {} kept", grouped(generator.kept_count()),
                                       grouped(generator.offers().size()));
  strip.cut_left(ui.painter.text(strip, kept, ui.theme.text) + ui.px(12));
  ui.painter.text(strip,
                  generator.awaited() > 0 ? grouped(generator.awaited()) + " to come…"
                                          : "Click a level to drop it, or to keep it again.",
                  ui.theme.muted, Font::Small);
}

void draw_offers(const Ui& ui, Rect rect, DialogState& state) {
  const Generator& generator = ui.bench.generator;
  const int made = static_cast<int>(generator.offers().size());
  const int count = made + generator.awaited();
  ui.painter.fill(rect, ui.theme.sunken, ui.px(8));
  if (count == 0) {
    return guidance(ui.painter, rect,
                    "New levels arrive here, to keep or drop. Each has a solution, and none is a "
                    "near copy of another.");
  }
  rect = rect.inset(ui.px(4));
  draw_offer_heading(ui, rect.cut_top(ui.px(32)).inset(ui.px(10), ui.px(3)));
  const float room = rect.width() - ui.px(15);
  const int per_row = std::max(1, static_cast<int>(room / ui.px(150)));
  const auto draw_row = [&](const RowList::Row& row) {
    Rect rest = row.rect;
    ui.painter.fill(rest, ui.theme.sunken);  // the cards show the pointer, not their row
    for (int at = row.index * per_row; at < std::min(count, (row.index + 1) * per_row); ++at) {
      const Rect card = rest.cut_left(std::floor(room / per_row)).inset(ui.px(4));
      if (at < made) {
        draw_offer(ui, card, generator.offers()[at], at + 1, state);
      } else {
        ui.painter.outline(card, ui.theme.raised, ui.px(7), ui.px(1));
        draw_icon(ui.painter, Icon::Pending, card.centre(), ui.px(18), ui.theme.faint);
      }
    }
  };
  state.rows.draw(ui.painter, "offers", rect, (count + per_row - 1) / per_row, ui.px(176), -1,
                  draw_row);
}

void draw_destination(const Ui& ui, Rect strip, GenerateDialog& dialog) {
  const Generator& generator = ui.bench.generator;
  if (generator.pack() == nullptr) {
    ui.painter.text(strip, generator.refusal(), ui.theme.warning, Font::Small);
    return;
  }
  constexpr int kLongestName = 30;
  ui.painter.text(strip.cut_left(ui.px(52)), "Add to", ui.theme.muted);
  const std::vector<std::string> labels{
      "A new pack", shortened(printable(generator.pack()->name()), kLongestName)};
  dialog.is_for_new_pack =
      choice(ui.painter, "destination", strip, labels, dialog.is_for_new_pack ? 0 : 1) == 0;
}

}  // namespace

void draw_dialog(const Ui& ui, GenerateDialog& dialog, DialogState& state) {
  const Generator& generator = ui.bench.generator;
  Rect rect = draw_card(ui, "Generate levels", ui.px(1040), ui.px(618));
  Rect beside_answers = Rect(rect).cut_bottom(ui.px(30));
  beside_answers.cut_right(ui.px(230));
  std::vector<std::string> answers;
  if (generator.kept_count() > 0)
    answers.push_back("Add " + counted(generator.kept_count(), "Level"));
  const bool takes_enter = !answers.empty() && !generator.is_running() && !imgui::is_typing();
  if (draw_answers(ui, rect, answers, takes_enter))
    ui.ask(
        [is_new = dialog.is_for_new_pack](Workbench& bench) { bench.generator.add_kept(is_new); });
  draw_destination(ui, beside_answers.inset(0, ui.px(2)), dialog);
  draw_order(ui, rect.cut_left(ui.px(220)), dialog, state);
  rect.cut_left(ui.px(18));
  draw_offers(ui, rect, state);
}

}  // namespace sokoscope
