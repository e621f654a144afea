#include "tools/cli/reports/map_svg.h"

#include <fmt/core.h>

#include "core/map/map_picture.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/cli/reports/svg.h"
#include "tools/picture/map_colours.h"

namespace sokoscope {
namespace {

// In pixels.
constexpr int kMapPageWidth = 1200;
constexpr int kMapPageMargin = 28;
constexpr int kMapHeaderHeight = 108;
constexpr MapPoint kMapPlotSize{kMapPageWidth - 2 * kMapPageMargin, 500};
constexpr int kKeyBoardSize = 128;
constexpr int kKeyBoardPitch = 145;
constexpr int kKeyBoardsTop = kMapHeaderHeight + static_cast<int>(kMapPlotSize.y) + 44;
constexpr int kMapPageHeight = kKeyBoardsTop + kKeyBoardSize + 48;
constexpr double kLegendLetterWidth = 7.2;

constexpr int kMostMustPassBoards = 6;

std::string css_of(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

/// Programs that draw SVG seldom know the variables of CSS.
std::string board_style_in(const Palette& palette) {
  std::string style(kBoardStyleSheet);
  for (const auto& [name, colour] : {std::pair("floor", palette.floor),
                                     {"wall", palette.wall},
                                     {"accent", palette.player},
                                     {"good", palette.exit},
                                     {"bad", palette.fault},
                                     {"text", palette.metal},
                                     {"quiet", palette.metal}}) {
    style = replaced(style, fmt::format("var(--{})", name), css_of(colour));
  }
  return style;
}

std::string mark_svg(const MapMark& mark, const Palette& palette) {
  const std::string colour = css_of(colour_of(mark.ink, palette));
  const std::string fill = fmt::format(R"(fill="{}" fill-opacity="{}")", colour, mark.opacity);
  const auto [x, y] = mark.at;
  switch (mark.shape) {
    case MapMark::Shape::Line:
      return fmt::format(
          R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-opacity="{}" stroke-width="{:.1f}"/>)",
          x, y, mark.to.x, mark.to.y, colour, mark.opacity, mark.size);
    case MapMark::Shape::Bar:
      return fmt::format(
          R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="2" {}/>)", x, y,
          mark.to.x - x, mark.to.y - y, fill);
    case MapMark::Shape::Dot:
      return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" {}/>)", x, y, mark.size,
                         fill);
    case MapMark::Shape::Ring:
      return fmt::format(
          R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="none" stroke="{}" stroke-width="1.5"/>)",
          x, y, mark.size, colour);
    case MapMark::Shape::Text: break;
  }
  return fmt::format(
      R"(<text x="{:.1f}" y="{:.1f}" dy="4" font-size="11" text-anchor="middle" {}>{}</text>)", x,
      y, fill, html_escaped(mark.text));
}

std::string legend_svg(const LevelMap& map, std::span<const MapPath> paths,
                       const Palette& palette) {
  constexpr double kY = kMapHeaderHeight - 18;
  std::string svg;
  double x = kMapPageMargin + 5;
  for (const auto& [ink, text] : legend_of(map, paths)) {
    svg += mark_svg({MapMark::Shape::Dot, ink, opacity_of(ink), {x, kY}, {}, 5}, palette);
    svg += fmt::format("<text x=\"{:.1f}\" y=\"{}\" dy=\"4.5\">{}</text>\n", x + 12, kY, text);
    x += kLegendLetterWidth * static_cast<double>(text.size()) + 32;
  }
  return svg;
}

std::string key_boards_svg(const LevelMap& map, const Palette& palette) {
  const PositionGraph& graph = map.graph();
  std::string svg;
  int x = kMapPageMargin;
  const auto add = [&](int position, MapInk ink, std::string_view caption) {
    svg += replaced(board_svg(graph.board().grid_of(graph.position_of(position)), {}), "<svg ",
                    fmt::format(R"(<svg x="{0}" y="{1}" width="{2}" height="{2}" )", x,
                                kKeyBoardsTop, kKeyBoardSize));
    const MapPoint below{x + kKeyBoardSize / 2.0, kKeyBoardsTop + kKeyBoardSize + 14};
    svg += mark_svg({MapMark::Shape::Text, ink, 1, below, {}, 0, std::string(caption)}, palette);
    svg += '\n';
    x += kKeyBoardPitch;
  };
  add(0, MapInk::Caption, "start");
  const std::size_t count = map.must_pass().size();
  const std::size_t shown = std::min<std::size_t>(count, kMostMustPassBoards);
  for (std::size_t index = 0; index < shown; ++index) {
    const int position = map.must_pass()[(2 * index + 1) * count / (2 * shown)];
    add(position, MapInk::MustPass, "must pass, at " + grouped(graph.depth(position)));
  }
  if (const int win = map.nearest_win().value_or(0); win > 0) {
    add(win, MapInk::Shortest, "win, at " + grouped(graph.depth(win)));
  }
  return svg;
}

}  // namespace

std::string map_svg(const LevelMap& map, std::span<const MapPath> paths, std::string_view title,
                    const Palette& palette) {
  constexpr int kWidestTitle = 90;
  const MapLayout layout(map);
  const MapPicture picture(map, layout, kMapPlotSize);
  std::string plot;
  for (const MapMark& mark : picture.marks(paths)) plot += mark_svg(mark, palette) + '\n';
  const MapPoint below{kMapPlotSize.x / 2, kMapPlotSize.y + 10};
  plot += mark_svg(
      {MapMark::Shape::Text, MapInk::Caption, 0.8F, below, {}, 0, "fewest pushes from the start"},
      palette);
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="Inter,system-ui,sans-serif" font-size="13" fill="{2}">
<title>{3}</title><desc>Made with Sokoscope</desc>
<style>{4}</style>
<rect width="{0}" height="{1}" fill="{5}"/>
<text x="{6}" y="40" font-size="20" font-weight="600">{3}</text>
<text x="{6}" y="65" fill="{7}">{8}</text>
{9}<g transform="translate({6} {10})">
{11}</g>
{12}</svg>
)svg",
      kMapPageWidth, kMapPageHeight, css_of(palette.metal),
      html_escaped(shortened(printable(title), kWidestTitle)), board_style_in(palette),
      css_of(palette.backdrop), kMapPageMargin,
      css_of(map.is_complete() ? palette.metal : palette.fault), summary_of(map),
      legend_svg(map, paths, palette), kMapHeaderHeight, plot, key_boards_svg(map, palette));
}

}  // namespace sokoscope
