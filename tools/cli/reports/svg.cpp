#include "tools/cli/reports/svg.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/format/slc/slc.h"
#include "core/model/mechanics/mechanic.h"
#include "core/model/region.h"
#include "core/model/rules.h"
#include "core/text/display.h"
#include "tools/picture/tile_map.h"

namespace sokoscope {
namespace {

/// One path for the cells that pass `test`; neighbours in a row share a rectangle.
template <typename Test>
std::string strips_path(const Grid& grid, std::string_view style, Test test) {
  std::string data;
  for (int row = 0; row < grid.height(); ++row) {
    for (int begin = 0, end = 0; begin < grid.width(); begin = end + 1) {
      for (end = begin; end < grid.width() && test(Cell{row, end});) ++end;
      if (end > begin)
        data += fmt::format("M{} {}H{}v10H{}z", begin * 10, row * 10, end * 10, begin * 10);
    }
  }
  return data.empty() ? data : fmt::format(R"(<path class="{}" d="{}"/>)", style, data);
}

/// One path that draws `figure`, which is relative to a cell's corner, on each of `cells`.
std::string figures_path(const std::vector<Cell>& cells, std::string_view style,
                         std::string_view figure) {
  std::string data;
  for (const Cell cell : cells)
    data += fmt::format("M{} {}{}", cell.column * 10, cell.row * 10, figure);
  return data.empty() ? data : fmt::format(R"(<path class="{}" d="{}"/>)", style, data);
}

/// 1, 2 or 5 times a power of ten, such that at most five steps reach `most`.
int axis_step(int most) {
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (5 * step >= most) return step;
    }
  }
}

/// One level of the chart, or the mean of several neighbours.
struct ChartBar {
  int first = 0;
  int count = 0;
  int known = 0;
  int spikes = 0;
  double value = 0;
  bool has_estimate = false;
};

std::vector<ChartBar> chart_bars(std::span<const ChartPoint> points) {
  constexpr int kMostBars = 240;
  const int size = static_cast<int>(points.size());
  const int per_bar = (size + kMostBars - 1) / kMostBars;
  std::vector<ChartBar> bars;
  for (int first = 0; first < size; first += per_bar) {
    ChartBar& bar = bars.emplace_back(ChartBar{first, std::min(per_bar, size - first)});
    for (const ChartPoint& point : points.subspan(first, bar.count)) {
      bar.known += point.value.has_value();
      bar.spikes += point.is_spike;
      bar.has_estimate |= point.is_estimate;
      bar.value += point.value.value_or(0);
    }
    if (bar.known > 0) bar.value /= bar.known;
  }
  return bars;
}

std::string bar_caption(const ChartBar& bar, std::string_view quantity) {
  std::string value =
      bar.known > 0 ? fmt::format("{:g}", std::round(bar.value * 10) / 10) : "not known";
  if (bar.has_estimate) value = fmt::format("~{:.0f}", bar.value);
  if (bar.count == 1)
    return fmt::format("{}: {} {}{}", bar.first + 1, quantity, value,
                       bar.spikes > 0 ? ", a spike" : "");
  return fmt::format("{} to {}: mean {} {}{}", bar.first + 1, bar.first + bar.count, quantity,
                     value, bar.spikes > 0 ? ", " + counted(bar.spikes, "spike") : "");
}

constexpr std::string_view kCellFigure = "m.4 .4h9.2v9.2h-9.2z";

/// How a tile is drawn: its class in the style sheet, and a path from the corner of its cell.
struct TileFigure {
  Tile tile;
  std::string_view style;
  std::string_view path;
  std::string_view coloured = "fill";  ///< the property that takes a label's colour
};

constexpr std::string_view kBoxFigure = "m1.6 1.6h6.8v6.8h-6.8z";
constexpr std::string_view kGoalFigure = "m5 2.8 2.2 2.2-2.2 2.2-2.2-2.2z";
constexpr std::string_view kPlateFigure = "m2.4 5a2.6 2.6 0 0 0 5.2 0a2.6 2.6 0 0 0-5.2 0";
constexpr std::array<TileFigure, 15> kTileFigures{
    {{Tile::Ice, "ice", "m0 0h10v10h-10z"},
     {Tile::Hazard, "hazard", "m.8 8.5 1.4-6 1.4 6 1.4-6 1.4 6 1.4-6 1.4 6z"},
     {Tile::Hole, "hole", "m.9 5a4.1 4.1 0 0 0 8.2 0a4.1 4.1 0 0 0-8.2 0"},
     {Tile::Exit, "exit", "m2.5 9v-8l6 2.3-5 2v3.7z"},
     {Tile::Plate, "plate", kPlateFigure},
     {Tile::PlatePressed, "frame", kCellFigure, "stroke"},
     {Tile::Doorway, "plate", "m0 0h2v2h-2zm8 0h2v2h-2zm0 8h2v2h-2zm-8 0h2v2h-2z"},
     {Tile::Door, "frame", "m.6 .6h8.8v8.8h-8.8zm2.2 0v8.8m4.4 0v-8.8m-2.2 0v2m0 4.8v2", "stroke"},
     {Tile::Goal, "goal", kGoalFigure, "stroke"},
     {Tile::GoalUnderPlayer, "goal", kGoalFigure, "stroke"},
     {Tile::Box, "box", kBoxFigure},
     {Tile::BoxOnGoal, "placed", kBoxFigure},
     {Tile::PlayerDown, "player", "m1.5 5a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0"},
     {Tile::Unknown, "mark", "m3 3 4 4m0-4-4 4"},
     {Tile::GoalBadge, "goal", "m8 6.2 1.8 1.8-1.8 1.8-1.8-1.8z", "stroke"}}};

/// One sprite on each of `cells`; nothing for those that `room_svg` draws.
std::string sprite_svg(Sprite sprite, const std::vector<Cell>& cells) {
  const auto* figure = std::ranges::find(kTileFigures, sprite.tile, &TileFigure::tile);
  if (figure == kTileFigures.end()) return {};
  if (sprite.label == 0) return figures_path(cells, figure->style, figure->path);
  const bool is_goal = sprite.tile == Tile::Goal || sprite.tile == Tile::GoalUnderPlayer;
  std::string svg =
      figures_path(cells, figure->style, is_goal ? "m5 .6 4.4 4.4-4.4 4.4-4.4-4.4z" : figure->path);
  const std::uint32_t colour = rgb_of_label(sprite.label);
  svg.insert(svg.size() - std::string_view("/>").size(),
             fmt::format(R"( style="{}:#{:06x};opacity:1")", figure->coloured, colour));
  if (sprite.tile == Tile::BoxOnGoal) svg += figures_path(cells, "tick", "m6.4 1.8 1.2 1.2 2-2.4");
  if (sprite.tile == Tile::GoalBadge) return svg;
  const bool is_on_colour = figure->coloured == "fill" && sprite.tile != Tile::Doorway;
  const std::string_view ink = !is_on_colour ? "" : is_bright(colour) ? " dark" : " light";
  for (const Cell cell : cells) {
    svg += fmt::format(R"(<text class="letter{}" x="{}" y="{}.5">{}</text>)", ink,
                       cell.column * 10 + 5, cell.row * 10 + 6, sprite.letter);
  }
  return svg;
}

/// The cells of each sprite, from the bottom up.
using SpriteLayers = std::map<Sprite, std::vector<Cell>>;

SpriteLayers layers_of(const Grid& grid) {
  const TileMap tiles(grid);
  SpriteLayers layers;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    if (grid.cells()[index] == kFloor || grid.cells()[index] == kWall) continue;
    const Cell cell = grid.cell_at(index);
    for (const Sprite sprite : tiles.all(cell, Direction::Down)) layers[sprite].push_back(cell);
  }
  return layers;
}

/// The walls and floor of `grid`, with `layers` and then `pieces` on them, and `marks` on top. A
/// goal with no label shows through what stands on it.
std::string room_svg(const Grid& grid, std::string_view label, const SpriteLayers& layers,
                     std::string_view pieces, std::string marks) {
  const bool has_rim = grid.rules.edge == EdgeRule::Wall;
  const std::vector<bool> is_inside = walkable_cells(grid);
  std::string svg =
      strips_path(grid, "floor",
                  [&](Cell cell) { return has_rim || is_inside[grid.index_of(cell)]; }) +
      strips_path(grid, "wall", [&](Cell cell) { return (grid[cell] & kWall) != 0; });
  if (has_rim) {
    svg += fmt::format(R"(<path class="rim" d="M-.5-.5H{}.5V{}.5H-.5z"/>)", grid.width() * 10,
                       grid.height() * 10);
  }
  const bool has_labels = grid.kinds() & kWholeBox & kAllLabels;
  for (const auto& [sprite, cells] : layers) {
    const bool is_goal = sprite.tile == Tile::Goal || sprite.tile == Tile::GoalUnderPlayer;
    if (is_goal && sprite.label == 0 && !has_labels) {
      marks.insert(0, sprite_svg(sprite, cells));
    } else {
      svg += sprite_svg(sprite, cells);
    }
  }
  return fmt::format(R"(<svg viewBox="-1 -1 {} {}" role="img" aria-label="{}">{}{}{}</svg>)",
                     grid.width() * 10 + 2, grid.height() * 10 + 2, label, svg, pieces, marks);
}

/// Where a sprite is from which frame on.
struct SpriteTrack {
  Sprite sprite;
  std::vector<std::pair<int, Cell>> places;
};

/// For a filled hole, the box in it, and an open door.
constexpr Cell kOutOfSight{-10 * kMaxSide, -10 * kMaxSide};

std::string moving_sprite(const SpriteTrack& track, int frames) {
  constexpr double kFramesPerSecond = 5;
  std::string times;
  std::string places;
  for (const auto& [frame, cell] : track.places) {
    const std::string_view separator = times.empty() ? "" : ";";
    times += fmt::format("{}{:.6f}", separator, static_cast<double>(frame) / frames);
    places += fmt::format("{}{} {}", separator, cell.column * 10, cell.row * 10);
  }
  const Cell start = track.places[0].second;
  return fmt::format(
      R"svg(<g transform="translate({} {})">{}<animateTransform attributeName="transform" )svg"
      R"(type="translate" calcMode="discrete" repeatCount="indefinite" dur="{}s" keyTimes="{}" values="{}"/></g>)",
      start.column * 10, start.row * 10, sprite_svg(track.sprite, {Cell{}}),
      frames / kFramesPerSecond, times, places);
}

}  // namespace

std::string html_escaped(std::string_view text) { return xml_escaped(printable(text)); }

std::string board_svg(const Grid& grid, const std::vector<Cell>& marked,
                      const std::vector<Cell>& noted) {
  if (grid.empty()) return R"(<svg viewBox="0 0 10 10" role="img" aria-label="no board"></svg>)";
  return room_svg(
      grid, "board", layers_of(grid), "",
      figures_path(noted, "noted", kCellFigure) + figures_path(marked, "mark", kCellFigure));
}

std::string replay_svg(const Grid& grid, const Moves& moves) {
  constexpr int kPause = 4;  // frames before the first move, and after the last
  const Board board(grid);
  const TileMap tiles(grid);
  Position position = board.position_of(grid).value();
  const auto tracks_of = [&](Flags kind, Tile tile) {
    std::map<Square, SpriteTrack> tracks;  // by where each is now
    for (const Cell cell : grid.find(kind)) {
      const bool is_open = kind == kDoor && !tiles.is_shut(cell);
      tracks[board.square_of(cell)] = {
          kind == kHole ? Sprite{tile} : tiles.sprite_of(tile, grid[cell], kind),
          {{0, is_open ? kOutOfSight : cell}}};
    }
    return tracks;
  };
  SpriteTrack player{{Tile::PlayerDown}, {{0, board.cell_of(position.player)}}};
  auto holes = tracks_of(kHole, Tile::Hole);
  auto doors = tracks_of(kDoor, Tile::Door);
  auto boxes = tracks_of(kBox, Tile::Box);
  int frame = kPause;
  for (const Direction direction : moves) {
    const StepOutcome outcome = step(board, position, direction);
    player.places.emplace_back(++frame, board.cell_of(outcome.player));
    for (const BoxStep box : outcome.boxes()) {
      const bool sinks = outcome.fills && box == outcome.box;
      if (sinks) holes[box.to].places.emplace_back(frame, kOutOfSight);
      auto pushed = boxes.extract(box.from);
      pushed.key() = sinks ? -box.to : box.to;
      pushed.mapped().places.emplace_back(frame, sinks ? kOutOfSight : board.cell_of(box.to));
      boxes.insert(std::move(pushed));
    }
    for (auto& [square, door] : doors) {
      const Cell place =
          is_door_open(board, position, square) ? kOutOfSight : board.cell_of(square);
      if (place != door.places.back().second) door.places.emplace_back(frame, place);
    }
  }
  std::string pieces;
  for (const auto* tracks : {&holes, &doors, &boxes}) {
    for (const auto& each : *tracks) pieces += moving_sprite(each.second, frame + kPause);
  }
  Grid ground = grid;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    ground[grid.cell_at(index)] &= ~(kBox | kPlayer | kHole);
  }
  SpriteLayers layers = layers_of(ground);
  std::erase_if(layers, [](const auto& layer) { return layer.first.tile == Tile::Door; });
  return room_svg(grid, "replay", layers, pieces + moving_sprite(player, frame + kPause), "");
}

std::string chart_svg(std::span<const ChartPoint> points, std::string_view quantity) {
  constexpr double kLeft = 56;
  constexpr double kWidth = 1030;
  constexpr double kBase = 190;
  constexpr double kHeight = 176;
  const std::vector<ChartBar> bars = chart_bars(points);
  const int most = static_cast<int>(std::ranges::max(bars, {}, &ChartBar::value).value + 0.999);
  const int step = axis_step(most);
  const int top = std::max(step, (most + step - 1) / step * step);
  std::string svg = fmt::format(
      R"(<svg class="chart" viewBox="0 0 1100 220" role="img" aria-label="{} by level">)",
      quantity);
  for (int value = 0; value <= top; value += step) {
    const double y = kBase - kHeight * value / top;
    svg += fmt::format(
        R"(<path class="rule" d="M{} {:.1f}h{}"/><text class="y" x="{}" y="{:.1f}">{}</text>)",
        kLeft, y, kWidth, kLeft - 8, y + 4, grouped(value));
  }
  const double pitch = kWidth / static_cast<double>(bars.size());
  const double width = std::min(pitch * 0.78, 48.0);
  const int label_step = axis_step(static_cast<int>(bars.size()) / 5);
  for (int index = 0; index < std::ssize(bars); ++index) {
    const ChartBar& bar = bars[index];
    const double middle = kLeft + pitch * (index + 0.5);
    const double height = bar.known > 0 ? std::max(1.0, kHeight * bar.value / top) : kHeight;
    const char* const known_style = bar.has_estimate ? "estimate" : "bar";
    svg += fmt::format(
        R"(<a href="#level-{}"><rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}">)"
        "<title>{}</title></rect></a>",
        bar.first + 1, bar.known == 0 ? "gap" : (bar.spikes > 0 ? "spike" : known_style),
        middle - width / 2, kBase - height, width, height, bar_caption(bar, quantity));
    if (bar.spikes > 0) {
      svg += fmt::format(R"(<path class="spike" d="M{:.1f} {:.1f}l-4-8h8z"/>)", middle,
                         kBase - height - 3);
    }
    if ((index + 1) % label_step != 0) continue;
    svg += fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", middle, kBase + 20,
                       grouped(bar.first + bar.count));
  }
  return svg + "</svg>";
}

}  // namespace sokoscope
