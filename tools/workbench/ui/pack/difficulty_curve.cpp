#include "tools/workbench/ui/pack/difficulty_curve.h"

#include <fmt/core.h>

#include "core/text/display.h"

namespace sokoscope {

void DifficultyCurve::draw(const Ui& ui, const PackActivity& pack, Rect rect) {
  constexpr std::size_t kMostBars = 200;
  constexpr double kSecondsBetweenRemakes = 0.5;  // for a large pack, while figures keep coming
  const std::vector<int>& rows = pack.rows();
  const bool is_due = rows.size() <= kMostBars || !ui.bench.auto_review.is_running() ||
                      ui.bench.shell.now - made_at_ >= kSecondsBetweenRemakes;
  if (rows != rows_ || (revision_ != ui.bench.analysis.revision() && is_due)) {
    rows_ = rows;
    revision_ = ui.bench.analysis.revision();
    made_at_ = ui.bench.shell.now;
    bars_.clear();
    const std::size_t per_bar = (rows.size() + kMostBars - 1) / kMostBars;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const LevelFacts facts = pack.facts_of(rows[row]);
      const std::optional<Difficulty> difficulty = facts.difficulty();
      const Bar bar{rows[row], difficulty ? std::optional(difficulty->figure) : std::nullopt,
                    facts.is_spike(), difficulty && difficulty->is_estimate};
      if (row % per_bar == 0) bars_.push_back(bar);
      Bar& kept = bars_.back();
      if (std::tie(bar.is_spike, bar.figure) > std::tie(kept.is_spike, kept.figure)) kept = bar;
    }
  }

  double top = 10;
  for (const Bar& bar : bars_) top = std::max(top, bar.figure.value_or(0));
  const bool has_spikes = std::ranges::any_of(bars_, &Bar::is_spike);
  const Rect caption = rect.cut_top(ui.px(16));
  const char* const remark =
      ui.bench.auto_review.is_running()               ? " (rating…)"
      : ui.session().shown().mechanics != kClassic    ? " (only classic levels are rated)"
      : std::ranges::any_of(bars_, &Bar::is_estimate) ? " (a hollow bar is an estimate)"
                                                      : "";
  ui.painter.text(caption, std::string("Difficulty curve") + remark, ui.theme.muted, Font::Small);
  if (has_spikes)
    ui.painter.text(caption, "a spike is much harder than the levels around it", ui.theme.warning,
                    Font::Small, Align::Right);
  const Touch state = touch("curve", rect);
  ui.painter.landmark("curve", rect);
  rect.cut_top(ui.px(8));
  const float pitch = rect.width() / static_cast<float>(bars_.size());
  for (const Bar& bar : bars_) {
    const Rect slot = rect.cut_left(pitch);
    const bool is_pointed_at = state.is_hovered && ImGui::GetMousePos().x >= slot.left &&
                               ImGui::GetMousePos().x < slot.right;
    Rect column = slot.inset(std::max(pitch * 0.12F, (pitch - ui.px(28)) / 2), 0);
    column = column.cut_bottom(
        std::max(ui.px(2), column.height() * static_cast<float>(bar.figure.value_or(0) / top)));
    const Colour colour = !bar.figure    ? ui.theme.faint
                          : bar.is_spike ? ui.theme.warning
                                         : ui.theme.accent;
    const Colour shade =
        colour.faded(is_pointed_at || bar.is_spike || pack.is_selected(bar.index) ? 1 : 0.55F);
    bar.is_estimate ? ui.painter.outline(column, shade, 0, ui.px(1))
                    : ui.painter.fill(column, shade);
    if (bar.is_spike) {
      const ImVec2 tip{column.centre().x, column.top - ui.px(2)};
      ui.painter.triangle({tip.x - ui.px(4), tip.y - ui.px(6)},
                          {tip.x + ui.px(4), tip.y - ui.px(6)}, tip, ui.theme.warning);
    }
    if (!is_pointed_at) continue;
    const std::optional<Difficulty> difficulty = pack.facts_of(bar.index).difficulty();
    ui.painter.tooltip(fmt::format(
        "{}  {}: {}", bar.index + 1, pack.pack().title_of(bar.index),
        difficulty ? figure_text(difficulty) + ". " + explanation_of(*difficulty) : "not rated"));
    if (state.was_clicked)
      ui.ask_activity<PackActivity>(
          with(&PackActivity::select, bar.index, PackActivity::Selecting::Only));
  }
}

}  // namespace sokoscope
