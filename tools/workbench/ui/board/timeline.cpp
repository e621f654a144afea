#include "tools/workbench/ui/board/timeline.h"

#include <fmt/core.h>

#include "core/text/display.h"
#include "tools/workbench/ui/board/push_graph.h"

namespace sokoscope {
namespace {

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
  if (const external::GameHistory* const game = session.game()) {
    mark_sparsely(ruler, game->branch().bookmarks, &Bookmark::frame, ui.px(4),
                  [&](float x) { flag(x, Icon::Bookmark, ui.theme.accent); });
    if (game->line().fault())
      flag(ruler.x_of(game->line().last_frame()), Icon::Error, ui.theme.bad);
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

/// Where the active breakpoints stop, and where other branches part from this one.
void draw_stops_and_forks(const Ui& ui, const Ruler& ruler) {
  const float y = ruler.bar.centre().y;
  const auto dot = [&](float x, Colour colour) {
    ui.painter.disc({x, y}, ui.px(4.5F), ui.theme.panel);
    ui.painter.disc({x, y}, ui.px(3), colour);
  };
  if (ui.session().has_branches()) {
    const int own = ui.session().branch_index();
    for (const replay::BranchNode& node : ui.derived.branch_tree(ui.bench)) {
      if (node.parent >= 0 && (node.parent == own || node.branch == own))
        dot(ruler.x_of(node.fork), ui.theme.accent);
    }
  }
  const Viewer* const viewer = ui.bench.navigator.viewer();
  if (viewer == nullptr) return;
  const BreakpointSet& set = ui.bench.board.breakpoints();
  for (const int index : set.listed()) {
    const std::vector<int>* const stops = viewer->stops_of(index);
    if (stops == nullptr || !set.all()[index].is_on) continue;
    mark_sparsely(ruler, *stops, std::identity{}, ui.px(10),
                  [&](float x) { dot(x, ui.theme.bad); });
  }
}

/// Where one pixel is several frames, the losing move and the start of a waste draw the pointer.
int frame_near(const Ui& ui, const Ruler& ruler, float x) {
  const auto frame_at = [&](float at) {
    return static_cast<int>(
        std::lround(std::clamp<double>(ruler.frame_at(at), 0, ui.bench.navigator.last_position())));
  };
  const auto* const replay = ui.bench.navigator.activity<ReplayActivity>();
  if (replay == nullptr || replay->losing_move() == nullptr) return frame_at(x);
  const int first = frame_at(x - ui.px(3));
  const int last = frame_at(x + ui.px(3));
  const std::optional<int> lost = replay->losing_move()->first_lost;
  if (lost >= first && lost <= last) return *lost;
  const replay::PushCurve::Waste* const waste = replay->curve().waste_from(first);
  const bool is_near =
      waste != nullptr && waste->first_frame >= first && waste->first_frame <= last;
  return is_near ? waste->first_frame : frame_at(x);
}

std::string tip_of_frame(const Ui& ui, int frame) {
  std::string tip = "Frame " + grouped(frame);
  const auto* const replay = ui.bench.navigator.activity<ReplayActivity>();
  if (replay != nullptr && replay->is_charted() && frame <= ui.session().frames().last_frame()) {
    tip += ": " + describe(replay->pushes_needed(frame));
    if (const replay::PushCurve::Waste* const waste = replay->curve().waste_at(frame)) {
      tip += fmt::format("\nMoves {} to {}: {}", grouped(waste->first_frame),
                         grouped(waste->last_frame), describe(*waste));
    }
  }
  if (const Bookmark* const bookmark = ui.session().bookmark_at(frame))
    tip += "\n" + bookmark->name + "\n" + bookmark->note;
  return tip;
}

}  // namespace

Ruler::Ruler(const Ui& ui, Rect rect) : bar(rect) {
  const History* const history = ui.session().history();
  const int tail = history != nullptr ? static_cast<int>(history->line().unplayed().size()) : 0;
  length =
      std::max({1, ui.session().frames().last_frame() + tail, ui.bench.navigator.last_position()});
}

std::optional<int> scrub(const Ui& ui, const char* id, const Ruler& ruler, Rect rect) {
  const Navigator& navigator = ui.bench.navigator;
  const Touch state = touch(id, rect.inset(-ui.px(6), 0));
  if (navigator.last_position() == 0 || !(state.is_held || state.is_hovered) ||
      !ImGui::IsMousePosValid())
    return std::nullopt;
  const int frame = frame_near(ui, ruler, ImGui::GetMousePos().x);
  if (state.is_held && frame != navigator.position()) ui.ask_seek(frame);
  if (!state.is_held) ui.painter.tooltip(tip_of_frame(ui, frame));
  return frame;
}

void draw_timeline(const Ui& ui, Rect rect) {
  if (rect.empty()) return;
  const Frames& frames = ui.session().frames();
  const Ruler ruler(ui, rect.centred(rect.width(), ui.px(11)));
  const Rect& bar = ruler.bar;
  draw_bands(ui, ruler);
  mark_sparsely(ruler, frames.push_frames(), std::identity{}, ui.px(4), [&](float x) {
    ui.painter.fill(Rect::at({x - ui.px(1), bar.bottom + ui.px(4)}, ui.px(2), ui.px(6)),
                    ui.theme.faint);
  });
  draw_flags(ui, ruler);
  draw_stops_and_forks(ui, ruler);
  const float x = ruler.x_of(ui.bench.navigator.position());
  ui.painter.fill({x - ui.px(2), bar.top - ui.px(7), x + ui.px(2), bar.bottom + ui.px(7)},
                  frames.last_frame() > 0 ? ui.theme.text : ui.theme.faint, ui.px(2));
  ui.painter.landmark("timeline", bar);
  scrub(ui, "timeline", ruler, rect);
}

}  // namespace sokoscope
