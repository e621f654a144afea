#include "tools/workbench/ui/board/timeline.h"

#include "core/text/display.h"

namespace sokoscope {
namespace {

struct Ruler {
  Rect bar;
  int length = 1;

  float x_of(double frame) const {
    return std::round(bar.left + static_cast<float>(frame / length) * bar.width());
  }
  double frame_at(float x) const {
    return static_cast<double>(x - bar.left) / bar.width() * length;
  }
  Rect between(double from, double to) const { return {x_of(from), bar.top, x_of(to), bar.bottom}; }
};

/// Calls `mark` for ascending items, passing over those that would land on the one before.
template <typename Items, typename FrameOf>
void mark_sparsely(const Ruler& ruler, const Items& items, FrameOf frame_of, float gap,
                   const std::function<void(float)>& mark) {
  for (auto item = items.begin(); item != items.end();) {
    const float x = ruler.x_of(std::invoke(frame_of, *item));
    mark(x);
    item = std::ranges::lower_bound(item + 1, items.end(), ruler.frame_at(x + gap), {}, frame_of);
  }
}

void draw_bands(const Ui& ui, const Ruler& ruler) {
  const Session& session = ui.session();
  const int last = session.frames().last_frame();
  const auto band = [&](double from, double to, Colour colour) {
    if (to > from) ui.painter.fill(ruler.between(from, to), colour, ui.px(3));
  };
  band(0, ruler.length, ui.theme.raised);
  const replay::LosingMove* const analysis = ui.bench.navigator.losing_move();
  if (analysis == nullptr) return band(0, session.frame(), ui.theme.accent.faded(0.55F));
  if (analysis->last_winnable) {
    band(0, std::min<double>(last, *analysis->last_winnable + 0.5), ui.theme.good.faded(0.55F));
  }
  if (analysis->first_lost) {
    band(std::max(0.0, *analysis->first_lost - 0.5), last, ui.theme.bad.faded(0.55F));
  }
}

void draw_flags(const Ui& ui, const Ruler& ruler) {
  const Session& session = ui.session();
  const Rect& bar = ruler.bar;
  const auto flag = [&](float x, Icon icon, Colour colour) {
    draw_icon(ui.painter, icon, {x, bar.top - ui.px(8)}, ui.px(11), colour);
    ui.painter.fill({x - ui.px(1), bar.top, x + ui.px(1), bar.bottom}, colour);
  };
  if (const trace::Trace* const trace = session.trace()) {
    mark_sparsely(ruler, trace->faults(), &trace::Fault::frame, ui.px(4),
                  [&](float x) { flag(x, Icon::Error, ui.theme.bad); });
  }
  if (const History* const history = session.history()) {
    mark_sparsely(ruler, history->branch().bookmarks, &Bookmark::frame, ui.px(4),
                  [&](float x) { flag(x, Icon::Bookmark, ui.theme.accent); });
    if (const auto& illegal = history->line().illegal()) {
      const Rect tail = ruler.between(illegal->number - 1,
                                      illegal->number - 1.0 + history->line().unplayed().size());
      for (int x = 0; x < tail.width() - ui.px(6); x += static_cast<int>(ui.px(7))) {
        ui.painter.line({tail.left + x, bar.bottom - 1}, {tail.left + x + ui.px(6), bar.top},
                        ui.theme.faint, 1);
      }
      flag(ruler.x_of(illegal->number), Icon::Error, ui.theme.bad);
    }
  }
  if (const Comparison* const comparison = ui.comparison();
      comparison != nullptr && comparison->first_difference()) {
    flag(ruler.x_of(std::min(ruler.length, *comparison->first_difference())), Icon::Warning,
         ui.theme.warning);
  }
}

}  // namespace

void draw_timeline(const Ui& ui, Rect rect) {
  if (rect.empty()) return;
  const Session& session = ui.session();
  const int last = session.frames().last_frame();
  const Navigator& navigator = ui.bench.navigator;
  const History* const history = session.history();
  const int tail = history != nullptr ? static_cast<int>(history->line().unplayed().size()) : 0;
  const Ruler ruler{rect.centred(rect.width(), ui.px(11)),
                    std::max({1, last + tail, navigator.last_position()})};
  const Rect& bar = ruler.bar;
  draw_bands(ui, ruler);
  mark_sparsely(ruler, session.frames().push_frames(), std::identity{}, ui.px(4), [&](float x) {
    ui.painter.fill(Rect::at({x - ui.px(1), bar.bottom + ui.px(4)}, ui.px(2), ui.px(6)),
                    ui.theme.faint);
  });
  draw_flags(ui, ruler);
  const float x = ruler.x_of(navigator.position());
  ui.painter.fill({x - ui.px(2), bar.top - ui.px(7), x + ui.px(2), bar.bottom + ui.px(7)},
                  last > 0 ? ui.theme.text : ui.theme.faint, ui.px(2));

  ui.painter.landmark("timeline", bar);
  const Touch state = touch("timeline", rect.inset(-ui.px(6), 0));
  if (navigator.last_position() == 0 || !(state.is_held || state.is_hovered) ||
      !ImGui::IsMousePosValid())
    return;
  const int frame = static_cast<int>(std::lround(
      std::clamp<double>(ruler.frame_at(ImGui::GetMousePos().x), 0, navigator.last_position())));
  if (state.is_held && frame != navigator.position()) ui.ask_seek(frame);
  if (state.is_held) return;
  constexpr std::array kWords{": can be won", ": unknown", ": lost"};
  const replay::LosingMove* const analysis = ui.bench.navigator.losing_move();
  ui.painter.tooltip("Frame " + grouped(frame) +
                     (analysis != nullptr && frame <= last
                          ? kWords[static_cast<int>(analysis->outlook_at(frame))]
                          : ""));
}

}  // namespace sokoscope
