#include "tools/workbench/ui/kit/icons.h"

#include <initializer_list>
#include <numbers>

namespace sokoscope {
namespace {

/// Draws in a square from -1 to 1.
struct Pen {
  const Painter& painter;
  ImVec2 centre;
  float radius;
  Colour colour;
  float mirror = 1;

  ImVec2 at(float x, float y) const {
    return {centre.x + x * radius * mirror, centre.y + y * radius};
  }
  float thickness() const { return std::max(1.3F, radius * 0.23F); }
  Pen mirrored() const { return {painter, centre, radius, colour, -mirror}; }

  void finish(bool is_closed = false) const {
    ImGui::GetWindowDrawList()->PathStroke(packed(colour), is_closed ? ImDrawFlags_Closed : 0,
                                           thickness());
  }
  void stroke(std::initializer_list<ImVec2> points, bool is_closed = false) const {
    for (const ImVec2 point : points) ImGui::GetWindowDrawList()->PathLineTo(at(point.x, point.y));
    finish(is_closed);
  }
  void arc(ImVec2 middle, float size, float from_degrees, float to_degrees) const {
    constexpr int kSteps = 16;
    for (int step = 0; step <= kSteps; ++step) {
      const float angle = (from_degrees + (to_degrees - from_degrees) * step / kSteps) *
                          std::numbers::pi_v<float> / 180;
      ImGui::GetWindowDrawList()->PathLineTo(
          at(middle.x + size * std::cos(angle), middle.y + size * std::sin(angle)));
    }
    finish();
  }
  void solid(ImVec2 a, ImVec2 b, ImVec2 c) const {
    painter.triangle(at(a.x, a.y), at(b.x, b.y), at(c.x, c.y), colour);
  }
  void block(ImVec2 from, ImVec2 to) const {
    const ImVec2 a = at(from.x, from.y);
    const ImVec2 b = at(to.x, to.y);
    painter.fill({std::round(a.x), std::round(a.y), std::round(b.x), std::round(b.y)}, colour);
  }

  void chevron(float x) const { stroke({{x - 0.35F, -0.7F}, {x + 0.35F, 0}, {x - 0.35F, 0.7F}}); }
  void double_chevron() const {
    chevron(-0.35F);
    chevron(0.4F);
  }
  void to_end() const {
    stroke({{-0.6F, -0.65F}, {0.3F, 0}, {-0.6F, 0.65F}}, true);
    stroke({{0.65F, -0.75F}, {0.65F, 0.75F}});
  }
  void turn_back() const {
    stroke({{-0.3F, -0.8F}, {-0.75F, -0.35F}, {-0.3F, 0.1F}});
    stroke({{-0.7F, -0.35F}, {0.25F, -0.35F}});
    arc({0.25F, 0.2F}, 0.55F, -90, 90);
    stroke({{0.25F, 0.75F}, {-0.25F, 0.75F}});
  }
  void cross(float size) const {
    stroke({{-size, -size}, {size, size}});
    stroke({{size, -size}, {-size, size}});
  }
  void star() const {
    const auto point = [](int tenth, float length) {
      const float angle = tenth * std::numbers::pi_v<float> / 5;
      return ImVec2{length * std::sin(angle), -length * std::cos(angle)};
    };
    for (int tip = 0; tip < 10; tip += 2)
      solid(point(tip, 1), point(tip + 3, 0.42F), point(tip + 7, 0.42F));
  }
};

}  // namespace

void draw_icon(const Painter& painter, Icon icon, ImVec2 centre, float size, Colour colour) {
  const Pen pen{painter, centre, size / 2, colour};
  switch (icon) {
    case Icon::First: return pen.mirrored().to_end();
    case Icon::PushBack: return pen.mirrored().double_chevron();
    case Icon::Back: return pen.mirrored().chevron(0);
    case Icon::Play: return pen.solid({-0.6F, -0.85F}, {0.85F, 0}, {-0.6F, 0.85F});
    case Icon::Pause:
      pen.block({-0.62F, -0.75F}, {-0.14F, 0.75F});
      return pen.block({0.14F, -0.75F}, {0.62F, 0.75F});
    case Icon::Forward: return pen.chevron(0);
    case Icon::PushForward: return pen.double_chevron();
    case Icon::Last: return pen.to_end();
    case Icon::Undo: return pen.turn_back();
    case Icon::Redo: return pen.mirrored().turn_back();
    case Icon::Restart:
      pen.arc({0, 0}, 0.75F, -150, 150);
      return pen.stroke({{-0.8F, -0.85F}, {-0.72F, -0.25F}, {-0.15F, -0.3F}});
    case Icon::Close: return pen.cross(0.55F);
    case Icon::Plus: pen.stroke({{0, -0.7F}, {0, 0.7F}}); [[fallthrough]];
    case Icon::Minus: return pen.stroke({{-0.7F, 0}, {0.7F, 0}});
    case Icon::Pencil:
      return pen.stroke(
          {{-0.75F, 0.75F}, {-0.62F, 0.2F}, {0.35F, -0.77F}, {0.77F, -0.35F}, {-0.2F, 0.62F}},
          true);
    case Icon::Folder:
      pen.block({-0.9F, -0.7F}, {-0.1F, -0.4F});
      return pen.block({-0.9F, -0.45F}, {0.9F, 0.7F});
    case Icon::File:
      return pen.stroke(
          {{-0.6F, -0.8F}, {0.15F, -0.8F}, {0.6F, -0.35F}, {0.6F, 0.8F}, {-0.6F, 0.8F}}, true);
    case Icon::Up:
      pen.stroke({{-0.6F, -0.1F}, {0, -0.7F}, {0.6F, -0.1F}});
      return pen.stroke({{0, -0.65F}, {0, 0.8F}});
    case Icon::Unfolded: return pen.stroke({{-0.7F, -0.35F}, {0, 0.35F}, {0.7F, -0.35F}});
    case Icon::Bookmark:
      pen.solid({-0.6F, -0.8F}, {0.6F, -0.8F}, {-0.6F, 0.9F});
      return pen.solid({-0.6F, -0.8F}, {0.6F, -0.8F}, {0.6F, 0.9F});
    case Icon::Line: return pen.stroke({{-0.75F, 0.75F}, {0.75F, -0.75F}});
    case Icon::Rectangle:
      return pen.stroke({{-0.75F, -0.6F}, {0.75F, -0.6F}, {0.75F, 0.6F}, {-0.75F, 0.6F}}, true);
    case Icon::Select:
      for (const float x : {-0.75F, 0.75F}) {
        for (const float y : {-0.75F, 0.75F}) pen.stroke({{x, y / 3}, {x, y}, {x / 3, y}});
      }
      return;
    case Icon::Tick: return pen.stroke({{-0.7F, 0.05F}, {-0.2F, 0.55F}, {0.75F, -0.55F}});
    case Icon::Error:
      painter.disc(centre, size * 0.46F, colour);
      return Pen{painter, centre, size / 2, painter.theme.panel}.cross(0.38F);
    case Icon::Warning: return pen.solid({0, -0.85F}, {0.92F, 0.75F}, {-0.92F, 0.75F});
    case Icon::Note: return painter.disc(centre, size * 0.3F, colour);
    case Icon::Pending: return painter.ring(centre, size * 0.34F, colour, pen.thickness());
    case Icon::Star: return pen.star();
  }
}

}  // namespace sokoscope
