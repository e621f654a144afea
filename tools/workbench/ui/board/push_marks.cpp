#include "tools/workbench/ui/board/push_marks.h"

#include <fmt/core.h>

#include "core/text/display.h"

namespace sokoscope {
namespace {

Colour colour_of_push(const Theme& theme, const replay::RatedPush& push) {
  if (push.needed.is_lost()) return theme.bad;
  if (!push.needed.can_win()) return theme.muted;
  return push.is_wasteful ? theme.warning : theme.good;
}

std::string label_of_push(const replay::RatedPush& push) {
  if (push.needed.is_lost()) return "";
  if (!push.needed.can_win()) return "?";
  return (push.needed.is_exact() ? "" : "≤") + std::to_string(push.needed.most);
}

float width_of_badge(const Ui& ui, const replay::RatedPush& push, float height) {
  return std::max(height, ui.painter.width_of(label_of_push(push), Font::Bold) + ui.px(7));
}

/// Solid for what is settled, and hollow for a bound.
void draw_badge(const Ui& ui, Rect rect, const replay::RatedPush& push) {
  const Colour colour = colour_of_push(ui.theme, push);
  const bool is_solid = push.needed.is_settled();
  const float rounding = rect.height() / 2;
  ui.painter.fill(rect, is_solid ? colour : ui.theme.sunken, rounding);
  if (!is_solid) ui.painter.outline(rect, colour, rounding, ui.px(1.5F));
  const Colour ink = is_solid ? ui.theme.on_accent : colour;
  if (push.needed.is_lost()) draw_icon(ui.painter, Icon::Close, rect.centre(), ui.px(14), ink);
  ui.painter.text(rect, label_of_push(push), ink, Font::Bold, Align::Centre);
}

void draw_push_mark(const Ui& ui, const Geometry& geometry, const replay::RatedPush& push) {
  const Cell way = neighbour({0, 0}, push.direction);
  const ImVec2 box = geometry.rect_of(push.box).centre();
  const auto at = [&](float forward, float aside) {
    return ImVec2(box.x + way.column * forward - way.row * aside,
                  box.y + way.row * forward + way.column * aside);
  };
  // Where a badge would hide its neighbours, the arrowhead stands alone.
  const float height = ui.px(17);
  const float width = width_of_badge(ui, push, height);
  const bool has_badge = geometry.tile >= std::max(ui.px(30), width);
  const float middle = geometry.tile * (has_badge ? 0.52F : 0.4F);
  if (!geometry.viewport.contains(at(middle, 0))) return;
  const float half_base = has_badge ? ui.px(5) : geometry.tile * 0.33F;
  const float base = middle + (has_badge ? (way.row != 0 ? height : width) / 2 - ui.px(2) : 0);
  const float tip = base + half_base + ui.px(2);
  const auto arrow = [&](float rim, Colour colour) {
    ui.painter.triangle(at(tip + 1.5F * rim, 0), at(base - rim, half_base + 2 * rim),
                        at(base - rim, -half_base - 2 * rim), colour);
  };
  // The rim parts the mark from a box of the same colour.
  const float rim = ui.px(has_badge ? 2 : 1);
  const Rect badge = Rect::at(at(middle, 0), 0, 0).centred(width, height);
  arrow(rim, ui.theme.sunken);
  if (has_badge) ui.painter.fill(badge.inset(-rim), ui.theme.sunken, height);
  arrow(0, colour_of_push(ui.theme, push));
  if (has_badge) draw_badge(ui, badge, push);
  if (!has_badge && !push.needed.is_settled()) arrow(-half_base / 5, ui.theme.sunken);

  const float half_side = has_badge ? (way.row != 0 ? width : height) / 2 : half_base;
  const ImVec2 from = at(has_badge ? 2 * middle - base : base, -half_side);
  const ImVec2 to = at(tip, half_side);
  const Rect target{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                    std::max(from.y, to.y)};
  const std::string text = fmt::format("Push {} from {}: {}", name_of(push.direction),
                                       to_string(push.box), describe(push.needed));
  ui.painter.landmark(text, target);
  const Touch state = touch("push", target);
  if (state.is_hovered) ui.painter.tooltip(text + "\nClick to try it.");
  if (state.was_clicked) ui.ask_activity<ReplayActivity>(with(&ReplayActivity::try_push, push));
}

std::span<const replay::RatedPush> shown_pushes(const Ui& ui) {
  const auto* const replay = ui.bench.navigator.activity<ReplayActivity>();
  return replay != nullptr ? replay->rated_pushes() : std::span<const replay::RatedPush>();
}

}  // namespace

void draw_push_marks(const Ui& ui, const Geometry& geometry) {
  if (geometry.tile < ui.px(8)) return;
  const std::span<const replay::RatedPush> pushes = shown_pushes(ui);
  for (int index = 0; index < std::ssize(pushes); ++index) {
    ImGui::PushID(index);
    draw_push_mark(ui, geometry, pushes[index]);
    ImGui::PopID();
  }
}

bool draw_push_legend(const Ui& ui, Rect rect) {
  const auto meaning_of = [](const replay::RatedPush& push) -> std::string_view {
    if (push.needed.is_lost()) return "loses";
    if (!push.needed.can_win()) return "unknown";
    if (!push.needed.is_exact()) return "wins, in at most so many";
    return push.is_wasteful ? "wins, by a detour" : "pushes to win";
  };
  std::vector<replay::RatedPush> pushes(shown_pushes(ui).begin(), shown_pushes(ui).end());
  std::ranges::stable_sort(pushes, {}, [](const replay::RatedPush& push) {
    return std::pair(push.needed.most, push.needed.is_lost());
  });
  const float height = ui.px(18);
  const float gap = ui.px(18);
  std::vector<replay::RatedPush> examples;
  float width = -gap;
  for (const replay::RatedPush& push : pushes) {
    if (std::ranges::count(examples, meaning_of(push), meaning_of) > 0) continue;
    examples.push_back(push);
    width += width_of_badge(ui, push, height) + ui.px(6) +
             ui.painter.width_of(meaning_of(push), Font::Small) + gap;
  }
  rect = rect.centred(std::min(width, rect.width()), height);
  for (const replay::RatedPush& push : examples) {
    draw_badge(ui, rect.cut_left(width_of_badge(ui, push, height)), push);
    rect.cut_left(ui.px(6));
    rect.cut_left(ui.painter.text(rect, meaning_of(push), ui.theme.muted, Font::Small) + gap);
  }
  return !examples.empty();
}

}  // namespace sokoscope
