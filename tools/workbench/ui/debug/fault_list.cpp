#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/workbench/ui/debug/log_panels.h"

namespace sokoscope {
namespace {

/// A heading and a text, with a button for the log's options if the text names one.
void draw_explanation(const Ui& ui, Rect rect, std::string_view title, const std::string& text,
                      bool names_option) {
  const Clip clip(rect);
  rect = rect.inset(ui.px(12), ui.px(2));
  Rect head = rect.cut_top(ui.px(22));
  if (names_option) {
    Rect slot = head.cut_right(button_width(ui.painter, action_of(ActionId::LogOptions).label));
    action_button(ui, slot, ActionId::LogOptions);
  }
  ui.painter.text(head, title, ui.theme.text, Font::Bold);
  const bool is_cut = ui.painter.paragraph(rect, text, ui.theme.text) > rect.height() + ui.px(4);
  if (is_cut && Painter::is_pointed_at(rect)) ui.painter.tooltip(text);
}

bool is_about_an_option(const trace::TraceAdvice& advice) {
  return advice.kind != trace::TraceAdvice::Kind::LevelLine;
}

void draw_unchecked(const Ui& ui, Rect rect, std::string_view title,
                    const std::vector<trace::Unchecked>& all) {
  std::string text;
  bool names_option = false;
  for (const trace::Unchecked& each : all) {
    const std::optional<trace::TraceAdvice> advice = each.advice();
    append_line(text, "• " + each.message() + (advice ? " " + advice_with_field(*advice) : ""));
    names_option = names_option || (advice && is_about_an_option(*advice));
  }
  draw_explanation(ui, rect, title, text, names_option);
}

}  // namespace

void draw_log_faults(const Ui& ui, Rect rect, RowList& rows, const trace::Trace& trace) {
  const std::vector<trace::Fault>& faults = trace.faults();
  const std::vector<trace::Unchecked> unchecked = trace.unchecked();
  if (faults.empty() && unchecked.empty()) {
    return guidance(ui.painter, rect, "No faults: every frame of this log follows the rules.");
  }
  if (faults.empty())
    return draw_unchecked(ui, rect, "No fault, but this was not checked", unchecked);
  const trace::Fault* const shown = trace.fault_at(ui.session().frame());
  const Rect list = rect.cut_left(std::min(ui.px(246), std::floor(rect.width() / 2)));
  const auto draw_row = [&](const RowList::Row& row) {
    const trace::Fault& fault = faults[row.index];
    Rect rest = row.rect;
    tone_mark(ui, rest.cut_left(ui.px(30)), Tone::Bad);
    ui.painter.text(rest.cut_left(ui.px(114)), name_of(fault), ui.theme.bad, Font::MonoSmall);
    ui.painter.text(rest, "frame " + grouped(fault.frame), ui.theme.text);
  };
  if (const auto clicked =
          rows.draw(ui.painter, "faults", list, static_cast<int>(faults.size()), ui.px(27),
                    shown != nullptr ? static_cast<int>(shown - faults.data()) : -1, draw_row)) {
    ui.ask_seek(faults[*clicked].frame);
  }
  if (shown == nullptr) {
    if (!unchecked.empty()) return draw_unchecked(ui, rect, "Not checked", unchecked);
    return guidance(ui.painter, rect, "Click a fault, or press F8, to see its likely cause.");
  }
  std::string text = shown->cause;
  for (const trace::TraceAdvice& advice : shown->advice_items)
    text += " " + advice_with_field(advice);
  draw_explanation(ui, rect, "Likely cause", text,
                   std::ranges::any_of(shown->advice_items, is_about_an_option));
}

}  // namespace sokoscope
