#include "tools/workbench/ui/debug/log_panels.h"

namespace sokoscope {
namespace {

replay::Breakpoint breakpoint_on(const trace::FrameValue& value) {
  return {.kind = replay::BreakKind::ValueChanges, .name = value.name};
}

void draw_frame_value(const Ui& ui, const RowList::Row& row, const trace::FrameValue& value,
                      const std::optional<std::string>& earlier) {
  const bool has_changed = earlier && *earlier != value.value;
  if (has_changed) ui.painter.fill(row.rect.inset(0, 1), ui.theme.accent.faded(0.22F), ui.px(4));
  Rect rest = row.rect;
  const ImVec2 dot = rest.cut_left(ui.px(24)).centre();
  if (std::ranges::count(ui.bench.board.breakpoints().active(), breakpoint_on(value)) > 0) {
    ui.painter.disc(dot, ui.px(5), ui.theme.bad);
  } else if (row.is_hovered) {
    ui.painter.ring(dot, ui.px(4), ui.theme.muted, 1);
  }
  rest.cut_right(ui.px(8));
  rest.cut_left(ui.painter.text(Rect(rest).cut_left(rest.width() / 2), value.name, ui.theme.muted) +
                ui.px(10));
  const float width = ui.painter.text(rest, value.value, ui.theme.text, Font::Mono, Align::Right);
  if (!has_changed) return;
  rest.cut_right(width + ui.px(6));
  // Where the old value does not fit, the arrow alone still marks the change by shape.
  const std::string was = *earlier + " →";
  const bool fits = ui.painter.width_of(was, Font::MonoSmall) <= rest.width();
  ui.painter.text(rest, fits ? was : "→", ui.theme.muted, Font::MonoSmall, Align::Right);
  ui.painter.landmark(value.name + " changed", row.rect);
  if (!fits && row.is_hovered) ui.painter.tooltip("Was " + *earlier + "\nIs " + value.value);
}

}  // namespace

void ValueInspector::draw(const Ui& ui, Rect rect) {
  const Session& session = ui.session();
  const trace::Trace* const trace = session.trace();
  const external::GameHistory* const game = session.game();
  std::vector<trace::FrameValue> of_game;
  if (game != nullptr) {
    for (const auto& [name, value] : game->line().values_at(game->frame()))
      of_game.push_back({name, value});
  }
  const auto values = trace != nullptr ? trace->values_at(session.frame())
                                       : std::span<const trace::FrameValue>(of_game);
  if (values.empty()) {
    return guidance(ui.painter, rect,
                    "Lines of a game's log such as \"moves: 12\" are shown here for each frame.");
  }
  const auto& earlier = earlier_.get(session.revision(), [&] {
    std::vector<std::optional<std::string>> all;
    for (const trace::FrameValue& value : values) {
      if (game != nullptr) {
        all.emplace_back(game->line().value_at(std::max(0, game->frame() - 1), value.name));
        continue;
      }
      const trace::FrameValue* const before = trace->value_before(session.frame(), value.name);
      all.push_back(before != nullptr ? std::optional(before->value) : std::nullopt);
    }
    return all;
  });
  ui.painter.text(rect.cut_bottom(ui.px(28)).inset(ui.px(14), 0),
                  "Click one, then F5 runs to where it changes.", ui.theme.muted, Font::Small);
  rect.cut_top(ui.px(4));
  if (const auto clicked = rows_.draw(ui.painter, "values", rect, static_cast<int>(values.size()),
                                      ui.px(26), -1, [&](const RowList::Row& row) {
                                        draw_frame_value(ui, row, values[row.index],
                                                         earlier[row.index]);
                                      })) {
    ui.ask([breakpoint = breakpoint_on(values[*clicked])](Workbench& bench) {
      bench.board.breakpoints().toggle(breakpoint);
      bench.shell.view.show_panel(PanelId::Breakpoints);
    });
  }
}

}  // namespace sokoscope
