#include "tools/picture/mechanic_art.h"

#include "core/model/label_marks.h"
#include "core/model/own_symbol.h"
#include "core/text/display.h"
#include "tools/picture/lettering.h"
#include "tools/picture/shapes.h"

namespace sokoscope {
namespace {

using shapes::disc;
using shapes::kCentre;
using shapes::outline;
using shapes::Point;
using shapes::square;
using shapes::stroke;
using shapes::triangle;

Colour ink_on(Colour ground) {
  return Colour::rgb(is_bright(ground.red << 16 | ground.green << 8 | ground.blue) ? 0x14171c
                                                                                   : 0xffffff);
}

/// Draws one sprite. Whatever a piece can stand on reaches past a box, so that it still shows.
class SpriteArt {
 public:
  SpriteArt(Sprite sprite, int size, const Palette& palette)
      : sprite_(sprite),
        palette_(palette),
        image_(size, size),
        has_detail_(size >= kSmallestWithDetail),
        line_(std::max(0.04F, 1.F / size)) {}

  Image draw() {
    switch (sprite_.tile) {
      case Tile::Ice: ice(); break;
      case Tile::Hazard: hazard(); break;
      case Tile::Hole: hole(); break;
      case Tile::Exit: exit_flag(); break;
      case Tile::Plate: plate(); break;
      case Tile::PlatePressed: pressed_plate(); break;
      case Tile::Doorway: doorway(); break;
      case Tile::Door: door(); break;
      case Tile::Goal: goal(0.23F); break;
      case Tile::GoalUnderPlayer: goal(0.42F); break;
      case Tile::Box:
      case Tile::BoxOnGoal: box(); break;
      case Tile::GoalBadge:
      case Tile::PlateBadge: badge(); break;
      case Tile::Unknown: own_symbol(); break;
      default: edge(); break;
    }
    return std::move(image_);
  }

 private:
  template <typename Shape>
  void paint(Shape shape, Colour colour) {
    shapes::fill(image_, shape, colour);
  }

  Colour colour_or(Colour unlabelled) const {
    return sprite_.label != 0 ? Colour::rgb(rgb_of_label(sprite_.label)) : unlabelled;
  }
  static Colour shaded(Colour colour) { return over(Colour::rgb(0).faded(0.35F), colour); }
  Colour text_colour() const { return ink_on(palette_.floor); }

  /// `em` is a share of the tile.
  void letter(Point centre, float em, Colour colour) {
    constexpr int kSmallestReadable = 6;
    const int pixels = static_cast<int>(std::lround(em * image_.width()));
    if (sprite_.letter == 0 || pixels < kSmallestReadable) return;
    const Image ink = Lettering().capital(sprite_.letter, pixels, colour);
    image_.draw(ink, static_cast<int>(std::lround(centre.x * image_.width() - ink.width() / 2.F)),
                static_cast<int>(std::lround(centre.y * image_.height() - ink.height() / 2.F)));
  }

  /// The symbol itself, on a colour and a shape that go by it. Neither is that of a box or a goal.
  void own_symbol() {
    constexpr std::array<std::uint32_t, 7> kColours{0x9d7cf5, 0x2fc4d9, 0xee72b8, 0xd96ae0,
                                                    0xa5c93a, 0x8d9bff, 0xd8c7a4};
    const Flags code = sprite_.own_symbol >> label_shift(kBox);
    const Colour colour = Colour::rgb(kColours[code % kColours.size()]);
    const auto shape = [code](Point p) {
      const float x = std::abs(p.x - kCentre.x);
      const float y = std::abs(p.y - kCentre.y);
      const std::array disc_diamond_hexagon{std::hypot(x, y) - 0.37F, (x + y - 0.46F) * 0.707F,
                                            std::max(y, 0.866F * x + 0.5F * y) - 0.35F};
      return disc_diamond_hexagon[code % disc_diamond_hexagon.size()];
    };
    if (!has_detail_) return paint(square(kCentre, 0.4F, 0.2F), colour);
    paint(shape, colour.faded(0.28F));
    paint(outline(shape, 1.3F * line_), colour);
    const std::string symbol = own_symbol_of(sprite_.own_symbol);
    const int size = image_.width();
    const int em = size * 2 / std::max(5, 2 + 2 * display_width(symbol));
    const Image ink = symbol.size() == 1 ? Lettering().capital(symbol[0], em, text_colour())
                                         : Lettering().line(symbol, em, size, text_colour());
    image_.draw(ink, (size - ink.width()) / 2, (size - ink.height()) / 2);
  }

  void ice() {
    paint(square(kCentre, 1, 0), palette_.ice);
    if (!has_detail_) return;
    paint(outline(square(kCentre, 0.5F, 0), line_), palette_.ice_glint.faded(0.25F));
    paint(stroke({0.18F, 0.46F}, {0.46F, 0.18F}, line_), palette_.ice_glint);
    paint(stroke({0.18F, 0.27F}, {0.27F, 0.18F}, line_), palette_.ice_glint);
    paint(stroke({0.6F, 0.82F}, {0.82F, 0.6F}, line_), palette_.ice_glint);
  }

  void hazard() {
    paint(square(kCentre, 0.48F, 0.06F), palette_.fault.faded(has_detail_ ? 0.2F : 0.6F));
    if (!has_detail_) return;
    for (const Point foot : {Point{0.35F, 0.45F}, Point{0.65F, 0.45F}, Point{0.22F, 0.85F},
                             Point{0.5F, 0.85F}, Point{0.78F, 0.85F}}) {
      const Point tip{foot.x, foot.y - 0.31F};
      const Point right{foot.x + 0.115F, foot.y};
      paint(triangle(tip, right, {foot.x - 0.115F, foot.y}), palette_.fault);
      paint(triangle(tip, right, foot), shaded(palette_.fault).faded(0.6F));
    }
  }

  void hole() {
    const auto mouth = disc(kCentre, 0.41F);
    const auto bottom = disc({0.5F, 0.62F}, 0.39F);
    paint(disc(kCentre, 0.45F), palette_.wall_light);
    paint(mouth, over(palette_.wall_shade.faded(0.55F), palette_.hole));
    paint([&](Point p) { return std::max(mouth(p), bottom(p)); }, palette_.hole);
  }

  void exit_flag() {
    paint(square(kCentre, 0.48F, 0.08F), palette_.exit.faded(has_detail_ ? 0.2F : 0.9F));
    if (!has_detail_) return;
    paint(outline(square(kCentre, 0.455F, 0.07F), line_), palette_.exit);
    constexpr float kCheck = 0.11F;
    for (int row = 0; row < 3; ++row) {
      for (int column = 0; column < 4; ++column) {
        paint(square({0.365F + column * kCheck, 0.27F + row * kCheck}, kCheck / 2 + 0.004F, 0),
              Colour::rgb((row + column) % 2 == 0 ? 0xffffff : 0x14171c));
      }
    }
    paint(stroke({0.29F, 0.21F}, {0.29F, 0.8F}, line_ * 1.3F), text_colour());
  }

  void plate() {
    const Colour colour = colour_or(palette_.metal);
    paint(square(kCentre, 0.36F, 0.07F), palette_.wall.faded(0.5F));
    paint(disc({0.5F, 0.54F}, 0.245F), shaded(colour));
    paint(disc({0.5F, 0.47F}, 0.245F), colour);
    letter({0.5F, 0.47F}, 0.32F, ink_on(colour));
  }

  void pressed_plate() {
    const Colour colour = colour_or(palette_.metal);
    paint(square(kCentre, 0.48F, 0.12F), colour.faded(0.35F));
    paint(outline(square(kCentre, 0.465F, 0.12F), line_ * 1.2F), colour);
  }

  /// It looks the same whichever way the wall runs.
  void doorway() {
    const Colour colour = colour_or(palette_.metal);
    paint(square(kCentre, 1, 0), colour.faded(0.12F));
    for (const float x : {0.07F, 0.93F}) {
      for (const float y : {0.07F, 0.93F}) paint(square({x, y}, 0.09F, 0.03F), colour);
    }
    letter(kCentre, 0.32F, text_colour().faded(0.45F));
  }

  void door() {
    const Colour colour = colour_or(palette_.metal);
    paint(square(kCentre, 0.48F, 0.03F),
          has_detail_ ? over(colour.faded(0.25F), palette_.floor) : shaded(colour));
    if (!has_detail_) return;
    for (const float x : {0.07F, 0.285F, 0.5F, 0.715F, 0.93F}) {
      paint(stroke({x, 0.06F}, {x, 0.94F}, 0.075F), colour);
    }
    for (const float y : {0.07F, 0.93F}) paint(stroke({0.06F, y}, {0.94F, y}, 0.1F), colour);
    paint(square(kCentre, 0.22F, 0.06F), shaded(colour));
    paint(square(kCentre, 0.19F, 0.04F), colour);
    letter(kCentre, 0.32F, ink_on(colour));
    if (sprite_.label != 0) return;
    paint(disc({0.5F, 0.455F}, 0.06F), ink_on(colour));
    paint(stroke({0.5F, 0.47F}, {0.5F, 0.59F}, 0.05F), ink_on(colour));
  }

  void goal(float radius) {
    const Colour colour = colour_or(palette_.goal);
    if (!has_detail_) return paint(disc(kCentre, radius), colour);
    paint(outline(disc(kCentre, radius), line_ * 1.6F), colour);
    letter(kCentre, 0.28F, text_colour());
  }

  /// It keeps its colour and letter when placed, and gains a green rim and a tick.
  void box() {
    const Colour colour = colour_or(palette_.box);
    const bool is_placed = sprite_.tile == Tile::BoxOnGoal;
    if (is_placed) paint(outline(square(kCentre, 0.455F, 0.13F), line_), palette_.goal);
    paint(square(kCentre, 0.4F, 0.09F), colour);
    if (!has_detail_) return;
    paint(outline(square(kCentre, 0.29F, 0.02F), line_), shaded(colour));
    letter(kCentre, 0.44F, ink_on(colour));
    if (!is_placed) return;
    paint(disc({0.8F, 0.2F}, 0.195F), palette_.floor);
    paint(disc({0.8F, 0.2F}, 0.165F), palette_.goal);
    paint(stroke({0.72F, 0.2F}, {0.78F, 0.265F}, line_ * 1.2F), ink_on(palette_.goal));
    paint(stroke({0.78F, 0.265F}, {0.885F, 0.135F}, line_ * 1.2F), ink_on(palette_.goal));
  }

  /// A small copy of the goal or plate that a piece hides.
  void badge() {
    if (!has_detail_) return;
    const bool is_goal = sprite_.tile == Tile::GoalBadge;
    const Point centre{is_goal ? 0.8F : 0.2F, 0.8F};
    const Colour colour = colour_or(is_goal ? palette_.goal : palette_.metal);
    paint(disc(centre, 0.195F), palette_.floor);
    paint(disc(centre, 0.17F), colour);
    if (is_goal) paint(disc(centre, 0.17F - line_), palette_.floor);
    letter(centre, 0.22F, is_goal ? text_colour() : ink_on(colour));
  }

  void edge() {
    const Cell out = neighbour({}, static_cast<Direction>(static_cast<int>(sprite_.tile) -
                                                          static_cast<int>(Tile::EdgeUp)));
    const int size = image_.width();
    const int shift = size - std::max(1, size / 14);
    if (shift > 1) {
      image_.draw(Image(size, size, palette_.wall_light), out.column * shift, out.row * shift);
    }
  }

  Sprite sprite_;
  const Palette& palette_;
  Image image_;
  bool has_detail_;
  float line_;  ///< the thickness of a thin line
};

}  // namespace

Image mechanic_art(Sprite sprite, int size, const Palette& palette) {
  return SpriteArt(sprite, size, palette).draw();
}

}  // namespace sokoscope
