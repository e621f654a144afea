#include "core/generate/variants.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "core/analysis/reach.h"
#include "core/generate/new_level.h"
#include "core/model/mechanics/mechanic.h"
#include "core/review/idle.h"
#include "core/review/search/graph_search.h"
#include "core/review/search/normal_form.h"

namespace sokoscope {
namespace {

constexpr int kMostNodesForStarts = 400'000;

/// Promise is only a guess at difficulty, so more starts are rated than are wanted.
constexpr int kSpareStarts = 12;

/// The hardest starts are often one push apart, so those to rate are picked from many more.
constexpr int kStartsForEachRated = 20;

constexpr std::int64_t kWorkForWallVariant = 10'000'000;

Result<PlayArea> area_to_vary(const Grid& grid, const VariantRequest& request) {
  std::optional<PlayArea> area = play_area_of(grid);
  if (!area)
    return Error{"variants can be made only of a level with one player and no unknown symbol"};
  const Board board(grid);
  if (!way_out(board, board.position_of(grid)->player).empty()) {
    return Error{"the level's border is open; close it first"};
  }
  const int goals = area->grid.count(kGoal);
  if (goals == 0) return Error{"the level has no goal that the player can reach"};
  if (has_stranded_pieces(grid, area->grid))
    return Error{"a box or goal of the level is walled off from the player"};
  if (goals > kMostGeneratedBoxes ||
      std::max(area->grid.height(), area->grid.width()) + 2 > kMostGeneratedSide) {
    return Error{
        fmt::format("variants can be made only of levels up to {0}x{0} with up to {1} goals",
                    kMostGeneratedSide, kMostGeneratedBoxes)};
  }
  for (const Cell cell : request.locked) {
    if (!grid.contains(cell))
      return Error{fmt::format("the locked cell at {} is not on the board", to_string(cell))};
  }
  return std::move(*area);
}

bool is_harder(const Generated& a, const Generated& b) { return is_easier(b, a); }

class VariantSearch {
 public:
  VariantSearch(const Grid& grid, const PlayArea& area, const VariantRequest& request,
                const GeneratorLimits& limits)
      : grid_(grid),
        area_(area),
        request_(request),
        limits_(limits),
        meter_(limits),
        forms_{normal_form(grid).value()} {}

  std::vector<Generated> starts() {
    const int rated = request_.count + kSpareStarts;
    PullRequest pulls{.count = rated * kStartsForEachRated,
                      .most_nodes = static_cast<int>(std::min<std::uint64_t>(
                          limits_.nodes.value_or(-1) / 2, kMostNodesForStarts))};
    for (const Cell cell : request_.locked) {
      const Cell within{cell.row - area_.corner.row, cell.column - area_.corner.column};
      if (area_.grid.contains(within) && area_.grid[within] != kWall)
        pulls.locked.push_back(within);
    }
    std::vector<Generated> found;
    for (const PulledStart& start : spread_out(hardest_starts(area_.grid, pulls, meter_))) {
      if (std::ssize(found) >= (meter_.is_spent() ? request_.count : rated)) break;
      Grid whole = on_whole_grid(start.grid);
      if (!is_new(whole)) continue;
      Generated& level = found.emplace_back(finished(start));
      level.grid = std::move(whole);
      level.change = "another start";
      meter_.spend(measured_figure(level.difficulty) ? level.difficulty->false_trails + level.pushes
                                                     : kMostNodesForStarts / 4);
    }
    return found;
  }

  std::vector<Generated> wall_changes() {
    std::vector<Generated> found;
    for (const Cell cell : cells_to_change()) {
      if (meter_.is_spent()) break;
      Grid changed = grid_;
      changed[cell] ^= kWall;
      std::optional<PulledStart> start = solved_without_idle_box(changed);
      if (!start || !is_new(changed)) continue;
      found.push_back(finished(*start));
      found.back().change =
          fmt::format("{} at {}", grid_[cell] == kWall ? "no wall" : "a wall", to_string(cell));
    }
    return found;
  }

  bool has_run_out() const { return meter_.is_spent(); }

 private:
  /// First those that differ in more than one box from each before them.
  static std::vector<PulledStart> spread_out(std::vector<PulledStart> starts) {
    constexpr int kCellsOfOneMovedBox = 2;
    constexpr std::size_t kMostCompared = 100;
    std::vector<PulledStart> unlike;
    std::vector<PulledStart> rest;
    for (PulledStart& start : starts) {
      const bool is_alike =
          unlike.size() == kMostCompared ||
          std::ranges::any_of(unlike, [&](const PulledStart& other) {
            return std::ranges::count_if(changed_cells(other.grid, start.grid), [&](Cell cell) {
                     return ((other.grid[cell] ^ start.grid[cell]) & kBox) != 0;
                   }) <= kCellsOfOneMovedBox;
          });
      (is_alike ? rest : unlike).push_back(std::move(start));
    }
    std::ranges::move(rest, std::back_inserter(unlike));
    return unlike;
  }

  Grid on_whole_grid(const Grid& inside) const {
    Grid whole = grid_;
    for (int index = 0; index < std::ssize(inside.cells()); ++index) {
      const Cell cell = inside.cell_at(index);
      if (inside[cell] != kWall)
        whole[{cell.row + area_.corner.row, cell.column + area_.corner.column}] = inside[cell];
    }
    return whole;
  }

  bool is_new(const Grid& grid) {
    Grid form = normal_form(grid).value();
    if (std::ranges::count(forms_, form) > 0) return false;
    forms_.push_back(std::move(form));
    return true;
  }

  /// Bare floor and the walls beside it, in the seed's order, as the limits may not allow for all.
  std::vector<Cell> cells_to_change() const {
    const Board board(grid_);
    std::vector<Cell> cells;
    for (const Cell floor : board.cells_of(play_area(board, board.position_of(grid_)->player))) {
      if (grid_[floor] == kFloor) cells.push_back(floor);
      for (const Direction side : kDirections) {
        if (grid_[neighbour(floor, side)] == kWall) cells.push_back(neighbour(floor, side));
      }
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    for (const Cell cell : request_.locked) std::erase(cells, cell);
    // Not std::shuffle, which differs from one standard library to another.
    std::mt19937_64 random(request_.seed);
    for (std::size_t left = cells.size(); left > 1; --left)
      std::swap(cells[left - 1], cells[random() % left]);
    return cells;
  }

  std::optional<PulledStart> solved_without_idle_box(const Grid& grid) {
    const Board board(grid);
    const Position start = board.position_of(grid).value();
    meter_.spend(1);
    if (!way_out(board, start.player).empty() || !PushGraph::can_hold(board, start))
      return std::nullopt;
    PushGraph graph(board, start);
    GraphSearch search(graph, limits_.keep_going);
    const GraphSearch::End end = search.run(kNoWay, kWorkForWallVariant);
    meter_.spend_work(graph.work());
    if (end != GraphSearch::End::Solved) return std::nullopt;
    PulledStart solved{
        .grid = grid, .pushes = search.pushes_to(search.solved()), .is_fewest = true};
    const IdleBoxes idle =
        idle_boxes_of(grid, moves_for(board, start, solved.pushes).value(), limits_.keep_going);
    if (!idle.cells.empty() || !idle.is_complete) return std::nullopt;
    return solved;
  }

  const Grid& grid_;
  const PlayArea& area_;
  const VariantRequest& request_;
  const GeneratorLimits& limits_;
  NodeMeter meter_;
  std::vector<Grid> forms_;  ///< of the level, and of the variants so far
};

}  // namespace

Result<std::vector<Generated>> variants_of(const Grid& grid, const VariantRequest& request,
                                           const GeneratorLimits& limits) {
  if (const Result<> classic = require_classic(grid, "making variants"); !classic)
    return classic.error();
  const Result<PlayArea> area = area_to_vary(grid, request);
  if (!area) return area.error();
  VariantSearch search(grid, *area, request, limits);
  std::vector<Generated> starts = request.moves_boxes ? search.starts() : std::vector<Generated>();
  std::vector<Generated> walls =
      request.changes_walls ? search.wall_changes() : std::vector<Generated>();
  if (starts.empty() && walls.empty()) {
    return Error{fmt::format(
        "{} that can be solved and has no idle box{}",
        search.has_run_out() ? "within the limits no variant was found" : "no variant was found",
        request.locked.empty() ? "" : ", with these cells locked")};
  }
  std::ranges::stable_sort(starts, is_harder);
  std::ranges::stable_sort(walls, is_harder);
  const auto count = static_cast<std::size_t>(request.count);
  starts.resize(std::min(starts.size(), count - std::min(walls.size(), count / 2)));
  walls.resize(std::min(walls.size(), count - starts.size()));
  std::ranges::move(walls, std::back_inserter(starts));
  std::ranges::stable_sort(starts, is_harder);
  return starts;
}

}  // namespace sokoscope
