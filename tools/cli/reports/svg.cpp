#include "tools/cli/reports/svg.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/edit/outline.h"
#include "core/format/slc/slc.h"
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
  int solved = 0;
  double pushes = 0;
};

std::vector<ChartBar> chart_bars(std::span<const LevelResult> results) {
  constexpr int kMostBars = 240;
  const int size = static_cast<int>(results.size());
  const int per_bar = (size + kMostBars - 1) / kMostBars;
  std::vector<ChartBar> bars;
  for (int first = 0; first < size; first += per_bar) {
    ChartBar& bar = bars.emplace_back(ChartBar{first, std::min(per_bar, size - first)});
    for (const LevelResult& result : results.subspan(first, bar.count)) {
      bar.solved += result.status == Status::Solved;
      bar.pushes += result.pushes;
    }
    if (bar.solved > 0) bar.pushes /= bar.solved;
  }
  return bars;
}

std::string bar_caption(const ChartBar& bar) {
  if (bar.count > 1) {
    return fmt::format("{} to {}: {} solved, with {:.0f} pushes on average", bar.first + 1,
                       bar.first + bar.count, bar.solved, bar.pushes);
  }
  return fmt::format("{}: {}", bar.first + 1,
                     bar.solved > 0 ? counted(static_cast<int>(bar.pushes), "push") : "not solved");
}

}  // namespace

std::string html_escaped(std::string_view text) { return xml_escaped(printable(text)); }

std::string board_svg(const Grid& grid, const std::vector<Cell>& marked) {
  if (grid.empty()) return R"(<svg viewBox="0 0 10 10" role="img" aria-label="no board"></svg>)";
  constexpr std::string_view kSquare = "m1.6 1.6h6.8v6.8h-6.8z";
  const std::vector<bool> is_inside = walkable_cells(grid);
  std::vector<Cell> loose = grid.find(kBox);
  std::erase_if(loose, [&](Cell cell) { return grid[cell] & kGoal; });
  return fmt::format(
      R"(<svg viewBox="-1 -1 {} {}" role="img" aria-label="board">{}{}{}{}{}{}{}{}</svg>)",
      grid.width() * 10 + 2, grid.height() * 10 + 2,
      strips_path(grid, "floor", [&](Cell cell) { return is_inside[grid.index_of(cell)]; }),
      strips_path(grid, "wall", [&](Cell cell) { return (grid[cell] & kWall) != 0; }),
      figures_path(loose, "box", kSquare), figures_path(grid.find(kBox | kGoal), "placed", kSquare),
      figures_path(grid.find(kPlayer), "player", "m1.5 5a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0"),
      figures_path(grid.find(kGoal), "goal", "m5 2.8 2.2 2.2-2.2 2.2-2.2-2.2z"),
      figures_path(grid.find(kUnknown), "mark", "m3 3 4 4m0-4-4 4"),
      figures_path(marked, "mark", "m.4 .4h9.2v9.2h-9.2z"));
}

std::string difficulty_svg(std::span<const LevelResult> results) {
  constexpr double kLeft = 56;
  constexpr double kWidth = 1030;
  constexpr double kBase = 190;
  constexpr double kHeight = 176;
  const std::vector<ChartBar> bars = chart_bars(results);
  const int most = static_cast<int>(std::ranges::max(bars, {}, &ChartBar::pushes).pushes + 0.999);
  const int step = axis_step(most);
  const int top = std::max(step, (most + step - 1) / step * step);
  std::string svg =
      R"(<svg class="chart" viewBox="0 0 1100 220" role="img" aria-label="pushes by level">)";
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
    const double height = bar.solved > 0 ? std::max(1.0, kHeight * bar.pushes / top) : kHeight;
    svg += fmt::format(
        R"(<a href="#level-{}"><rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}">)"
        "<title>{}</title></rect></a>",
        bar.first + 1, bar.solved == bar.count ? "bar" : "gap", middle - width / 2, kBase - height,
        width, height, bar_caption(bar));
    if ((index + 1) % label_step != 0) continue;
    svg += fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", middle, kBase + 20,
                       grouped(bar.first + bar.count));
  }
  return svg + "</svg>";
}

}  // namespace sokoscope
