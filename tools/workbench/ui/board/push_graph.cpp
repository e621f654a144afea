#include "tools/workbench/ui/board/push_graph.h"

#include "core/text/display.h"
#include "tools/workbench/ui/board/timeline.h"

namespace sokoscope {
namespace {

/// Neighbouring columns of pixels that show the same.
struct GraphRun {
  float left = 0;
  float right = 0;
  replay::PushesNeeded needed;
  bool is_wasted = false;
};

std::vector<GraphRun> runs_of(const ReplayActivity& replay, const Ruler& ruler, int last_frame) {
  std::vector<GraphRun> runs;
  const auto frame_at = [&](float x) { return static_cast<int>(std::lround(ruler.frame_at(x))); };
  for (int column = 0; column < ruler.bar.width(); ++column) {
    const float x = ruler.bar.left + column;
    const int first = frame_at(x);
    if (first > last_frame) break;
    const int last = std::clamp(frame_at(x + 1) - 1, first, last_frame);
    const replay::PushesNeeded needed =
        replay.pushes_needed(replay.curve().best_known_frame(first, last));
    const replay::PushCurve::Waste* const waste = replay.curve().waste_from(first);
    const bool is_wasted = waste != nullptr && waste->first_frame <= last && !needed.is_lost();
    if (runs.empty() || runs.back().needed != needed || runs.back().is_wasted != is_wasted) {
      runs.push_back({x, x, needed, is_wasted});
    }
    runs.back().right = x + 1;
  }
  return runs;
}

/// The number of pushes at the top of the plot. A poor upper bound must not flatten the rest.
int top_of(const std::vector<GraphRun>& runs) {
  constexpr int kMostSlack = 3;
  int least = 1;
  int most = 1;
  for (const GraphRun& run : runs) {
    if (!run.needed.is_lost()) least = std::max(least, run.needed.least);
    if (run.needed.can_win()) most = std::max(most, run.needed.most);
  }
  return std::clamp(most, least, least * kMostSlack);
}

/// The dashes of all lines are in step, so that short runs make one dashed line together.
void draw_dashes(const Ui& ui, float left, float right, float y, Colour colour) {
  const int period = std::max(2, static_cast<int>(ui.px(7)));
  const float dash = ui.px(4);
  for (int x = static_cast<int>(left) / period * period; x < right; x += period) {
    ui.painter.fill({std::max<float>(left, x), y - ui.px(1), std::min(right, x + dash), y + 1},
                    colour);
  }
}

void draw_runs(const Ui& ui, Rect plot, const std::vector<GraphRun>& runs, int top) {
  const Theme& theme = ui.theme;
  const float half_line = ui.px(1);
  const auto y_of = [&](int pushes) {
    const float share = static_cast<float>(pushes) / top;
    return std::max(plot.top,
                    std::round(plot.bottom - half_line - share * (plot.height() - ui.px(10))));
  };
  const GraphRun* before = nullptr;
  for (const GraphRun& run : runs) {
    const replay::PushesNeeded& needed = run.needed;
    const auto fill = [&](float from, float to, Colour colour) {
      ui.painter.fill({run.left, from, run.right, to}, colour);
    };
    const Colour colour = run.is_wasted      ? theme.warning
                          : needed.can_win() ? theme.good
                                             : theme.muted;
    if (run.is_wasted) fill(plot.top, plot.bottom, colour.faded(0.1F));
    if (needed.is_lost()) {
      fill(plot.top, plot.bottom, theme.bad.faded(0.16F));
    } else if (const float y = y_of(needed.least); needed.is_exact()) {
      fill(y, plot.bottom, colour.faded(0.22F));
      fill(y - half_line, y + half_line, colour);
      if (before != nullptr && before->needed.is_exact()) {
        const float from = y_of(before->needed.least);
        ui.painter.fill({run.left - half_line, std::min(y, from) - half_line, run.left + half_line,
                         std::max(y, from) + half_line},
                        colour);
      }
    } else {
      const float upper = needed.can_win() ? y_of(needed.most) : plot.top;
      fill(upper, y, colour.faded(0.1F));
      draw_dashes(ui, run.left, run.right, y, colour);
      if (upper > plot.top) draw_dashes(ui, run.left, run.right, upper, colour);
    }
    before = &run;
  }
}

/// Names the wasted and the lost stretches, where they have room.
void draw_stretch_labels(const Ui& ui, const ReplayActivity& replay, const Ruler& ruler,
                         const std::vector<GraphRun>& runs) {
  const Rect& plot = ruler.bar;
  const auto label = [&](float left, float right, const std::string& text, Colour colour) {
    if (ui.painter.width_of(text, Font::Small) + ui.px(4) > right - left) return false;
    ui.painter.text({left, plot.bottom - ui.px(19), right, plot.bottom - ui.px(2)}, text, colour,
                    Font::Small, Align::Centre);
    return true;
  };
  for (const replay::PushCurve::Waste& waste : replay.curve().wastes) {
    const float left = ruler.x_of(waste.first_frame - 0.5);
    const float right = std::min(plot.right, ruler.x_of(waste.last_frame + 0.5));
    if (right - left < ui.px(16) || label(left, right, describe(waste), ui.theme.warning)) continue;
    if (waste.is_exact) label(left, right, "+" + grouped(waste.pushes), ui.theme.warning);
  }
  if (runs.empty() || !runs.back().needed.is_lost()) return;
  const GraphRun& lost = runs.back();
  const replay::LosingMove* const found = replay.losing_move();
  const bool is_exact = found != nullptr && found->is_exact();
  if (!is_exact ||
      !label(lost.left, lost.right, "lost at move " + grouped(*found->first_lost), ui.theme.bad)) {
    label(lost.left, lost.right, "lost", ui.theme.bad);
  }
  if (!is_exact) return;
  const float x = std::min(lost.left, plot.right - ui.px(2));
  ui.painter.fill({x, plot.top, x + ui.px(2), plot.bottom}, ui.theme.bad);
  draw_icon(ui.painter, Icon::Error, {x + ui.px(1), plot.top + ui.px(1)}, ui.px(14), ui.theme.bad);
  ui.painter.landmark("losing move in the graph", {x - 1, plot.top, x + ui.px(3), plot.bottom});
}

void draw_graph_caption(const Ui& ui, const ReplayActivity& replay, Rect strip, bool has_bounds) {
  const int frame = ui.session().frame();
  const replay::PushesNeeded needed = replay.pushes_needed(frame);
  const std::string_view label = action_of(ActionId::RatePushes).label;
  if (checkbox(ui.painter, "rate", strip.cut_right(ui.painter.width_of(label) + ui.px(25)), label,
               ui.view().rates_pushes)) {
    ui.ask_action(ActionId::RatePushes);
  }
  strip.cut_right(ui.px(16));
  const Colour colour = needed.is_lost()                            ? ui.theme.bad
                        : replay.curve().waste_at(frame) != nullptr ? ui.theme.warning
                        : needed.can_win()                          ? ui.theme.good
                                                                    : ui.theme.muted;
  strip.cut_left(ui.painter.text(strip, "From here:", ui.theme.muted) + ui.px(6));
  strip.cut_left(ui.painter.text(strip, describe(needed), colour) + ui.px(16));
  const std::string_view remark = replay.is_charting() ? "searching…"
                                  : has_bounds         ? "dashed: only a bound"
                                                       : "";
  if (ui.painter.width_of(remark, Font::Small) <= strip.width())
    ui.painter.text(strip, remark, ui.theme.muted, Font::Small, Align::Right);
}

}  // namespace

std::string describe(const replay::PushCurve::Waste& waste) {
  return (waste.is_exact ? "" : "at least ") + counted(waste.pushes, "push") + " wasted";
}

float height_of_push_graph(const Ui& ui) {
  constexpr float kShareOfWindow = 0.115F;
  const auto* const replay = ui.bench.navigator.activity<ReplayActivity>();
  if (replay == nullptr || !replay->is_charted() || ui.bench.map.is_shown()) return 0;
  return std::clamp(std::round(ImGui::GetIO().DisplaySize.y * kShareOfWindow), ui.px(68),
                    ui.px(130));
}

void draw_push_graph(const Ui& ui, Rect rect) {
  if (rect.empty()) return;
  const ReplayActivity& replay = *ui.bench.navigator.activity<ReplayActivity>();
  rect.cut_top(ui.px(6));
  const Rect caption = rect.cut_top(ui.px(22));
  rect.cut_top(ui.px(5));
  if (rect.empty()) return;
  const Ruler ruler(ui, rect);
  const std::vector<GraphRun> runs = runs_of(replay, ruler, ui.session().frames().last_frame());
  draw_graph_caption(ui, replay, caption, std::ranges::any_of(runs, [](const GraphRun& run) {
                       return !run.needed.is_settled();
                     }));
  ui.painter.fill(rect, ui.theme.sunken, ui.px(3));
  draw_runs(ui, rect, runs, top_of(runs));
  draw_stretch_labels(ui, replay, ruler, runs);
  const auto upright = [&](int frame, Colour colour) {
    const float x = std::min(ruler.x_of(frame), rect.right - 1);
    ui.painter.fill({x, rect.top, x + 1, rect.bottom}, colour);
  };
  upright(ui.bench.navigator.position(), ui.theme.text.faded(0.7F));
  ui.painter.landmark("graph of pushes", rect);
  if (const std::optional<int> frame = scrub(ui, "graph", ruler, rect))
    upright(*frame, ui.theme.faint);
}

}  // namespace sokoscope
