#include "tools/cli/reports/svg.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/format/slc/slc.h"
#include "core/model/region.h"
#include "core/model/rules.h"
#include "core/text/display.h"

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
      bar.value += point.value.value_or(0);
    }
    if (bar.known > 0) bar.value /= bar.known;
  }
  return bars;
}

std::string bar_caption(const ChartBar& bar, std::string_view quantity) {
  const std::string value =
      bar.known > 0 ? fmt::format("{:g}", std::round(bar.value * 10) / 10) : "not known";
  if (bar.count == 1)
    return fmt::format("{}: {} {}{}", bar.first + 1, quantity, value,
                       bar.spikes > 0 ? ", a spike" : "");
  return fmt::format("{} to {}: mean {} {}{}", bar.first + 1, bar.first + bar.count, quantity,
                     value, bar.spikes > 0 ? ", " + counted(bar.spikes, "spike") : "");
}

constexpr std::string_view kBoxFigure = "m1.6 1.6h6.8v6.8h-6.8z";
constexpr std::string_view kPlayerFigure = "m1.5 5a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0";
constexpr std::string_view kCellFigure = "m.4 .4h9.2v9.2h-9.2z";

/// The walls, floor and goals of `grid`, with `pieces` under the goals' marks and `marks` on top.
std::string room_svg(const Grid& grid, std::string_view label, std::string_view pieces,
                     std::string_view marks) {
  const std::vector<bool> is_inside = walkable_cells(grid);
  return fmt::format(
      R"(<svg viewBox="-1 -1 {} {}" role="img" aria-label="{}">{}{}{}{}{}</svg>)",
      grid.width() * 10 + 2, grid.height() * 10 + 2, label,
      strips_path(grid, "floor", [&](Cell cell) { return is_inside[grid.index_of(cell)]; }),
      strips_path(grid, "wall", [&](Cell cell) { return (grid[cell] & kWall) != 0; }), pieces,
      figures_path(grid.find(kGoal), "goal", "m5 2.8 2.2 2.2-2.2 2.2-2.2-2.2z"), marks);
}

/// Where a piece stands from which frame on.
using PieceTrack = std::vector<std::pair<int, Cell>>;

std::string moving_piece(const PieceTrack& track, int frames, std::string_view style,
                         std::string_view figure) {
  constexpr double kFramesPerSecond = 5;
  std::string times;
  std::string places;
  for (const auto& [frame, cell] : track) {
    const std::string_view separator = times.empty() ? "" : ";";
    times += fmt::format("{}{:.6f}", separator, static_cast<double>(frame) / frames);
    places += fmt::format("{}{} {}", separator, cell.column * 10, cell.row * 10);
  }
  return fmt::format(
      R"svg(<path class="{}" d="M0 0{}" transform="translate({} {})"><animateTransform attributeName="transform" )svg"
      R"(type="translate" calcMode="discrete" repeatCount="indefinite" dur="{}s" keyTimes="{}" values="{}"/></path>)",
      style, figure, track[0].second.column * 10, track[0].second.row * 10,
      frames / kFramesPerSecond, times, places);
}

}  // namespace

std::string html_escaped(std::string_view text) { return xml_escaped(printable(text)); }

std::string board_svg(const Grid& grid, const std::vector<Cell>& marked,
                      const std::vector<Cell>& noted) {
  if (grid.empty()) return R"(<svg viewBox="0 0 10 10" role="img" aria-label="no board"></svg>)";
  std::vector<Cell> loose = grid.find(kBox);
  std::erase_if(loose, [&](Cell cell) { return grid[cell] & kGoal; });
  return room_svg(grid, "board",
                  figures_path(loose, "box", kBoxFigure) +
                      figures_path(grid.find(kBox | kGoal), "placed", kBoxFigure) +
                      figures_path(grid.find(kPlayer), "player", kPlayerFigure),
                  figures_path(grid.find(kUnknown), "mark", "m3 3 4 4m0-4-4 4") +
                      figures_path(noted, "noted", kCellFigure) +
                      figures_path(marked, "mark", kCellFigure));
}

std::string replay_svg(const Grid& grid, const Moves& moves) {
  constexpr int kPause = 4;  // frames before the first move, and after the last
  const Board board(grid);
  Position position = board.position_of(grid).value();
  PieceTrack player{{0, board.cell_of(position.player)}};
  std::map<Square, PieceTrack> boxes;  // by where each is now
  position.boxes.for_each([&](Square box) { boxes[box] = {{0, board.cell_of(box)}}; });
  int frame = kPause;
  for (const Direction direction : moves) {
    const StepOutcome outcome = step(board, position, direction);
    player.emplace_back(++frame, board.cell_of(outcome.player));
    for (const BoxStep box : outcome.boxes()) {
      auto pushed = boxes.extract(box.from);
      pushed.key() = box.to;
      pushed.mapped().emplace_back(frame, board.cell_of(box.to));
      boxes.insert(std::move(pushed));
    }
  }
  std::string pieces = moving_piece(player, frame + kPause, "player", kPlayerFigure);
  for (const auto& box : boxes)
    pieces += moving_piece(box.second, frame + kPause, "box", kBoxFigure);
  return room_svg(grid, "replay", pieces, "");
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
    svg += fmt::format(
        R"(<a href="#level-{}"><rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}">)"
        "<title>{}</title></rect></a>",
        bar.first + 1, bar.known == 0 ? "gap" : (bar.spikes > 0 ? "spike" : "bar"),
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
