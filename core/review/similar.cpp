#include "core/review/similar.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "core/analysis/reach.h"
#include "core/review/search/normal_form.h"
#include "core/text/display.h"

// The cells of a board are split into six groups by their place from its top left corner. Two
// boards that differ in at most four cells agree in two whole groups, so each pair of groups is a
// key. As a changed cell may move a side of the board, and with it two corners, all four corners
// get keys.

namespace sokoscope {
namespace {

constexpr int kGroups = 6;
constexpr int kMostDifferences = kGroups - 2;
constexpr int kCorners = 4;  ///< the orientations that only mirror

/// A key that more levels share tells little, as in a pack of one room; their other keys tell more.
constexpr int kMostTriedForKey = 12;

using Interior = SimilarityIndex::Interior;

/// By Grid::index_of, from how many of the four sides a wall hides the cell.
std::vector<std::uint8_t> walls_around(const Grid& grid) {
  std::vector<std::uint8_t> counts(grid.cells().size());
  const auto sweep = [&](Cell cell, Direction direction) {
    for (bool is_behind = false; grid.contains(cell); cell = neighbour(cell, direction)) {
      counts[grid.index_of(cell)] += is_behind;
      is_behind |= (grid[cell] & kWall) != 0;
    }
  };
  for (int row = 0; row < grid.height(); ++row) {
    sweep({row, 0}, Direction::Right);
    sweep({row, grid.width() - 1}, Direction::Left);
  }
  for (int column = 0; column < grid.width(); ++column) {
    sweep({0, column}, Direction::Down);
    sweep({grid.height() - 1, column}, Direction::Up);
  }
  return counts;
}

/// Not the play area, which one changed cell can halve, or spill over the outside.
Interior interior_of(const Grid& grid) {
  const Grid framed = grid.window({-1, -1}, grid.height() + 2, grid.width() + 2);
  const Board board(framed);
  const SquareSet outside = play_area(board, board.square_of({0, 0}));
  const auto is_outside = [&](Cell cell) {
    return outside.contains(board.square_of({cell.row + 1, cell.column + 1}));
  };
  const bool is_open = std::ranges::any_of(grid.find(kPlayer), is_outside);
  const std::vector<std::uint8_t> cover =
      is_open ? walls_around(grid) : std::vector<std::uint8_t>();
  std::vector<Cell> cells;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Cell cell = grid.cell_at(index);
    if (grid[cell] & kWall) continue;
    if (grid.rules.edge == EdgeRule::Wall || !is_outside(cell) ||
        (is_open && (cover[index] == 4 || grid[cell] != kFloor)))
      cells.push_back(cell);
  }
  if (cells.empty()) return {};
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  const Cell corner{cells.front().row, left.column};
  Grid inside(cells.back().row - corner.row + 1, right.column - corner.column + 1);
  for (int index = 0; index < std::ssize(inside.cells()); ++index)
    inside[inside.cell_at(index)] = kWall;
  for (const Cell cell : cells) {
    inside[{cell.row - corner.row, cell.column - corner.column}] =
        grid[cell] & ~(kPlayer | kUnknown);
  }
  inside.rules = grid.rules;
  return {std::move(inside), corner, static_cast<int>(cells.size())};
}

int allowed_differences(int floor) { return std::min((floor + 2) / 6, kMostDifferences); }

std::uint64_t mixed(std::uint64_t value) {
  value = (value + 1) * 0x9E3779B97F4A7C15;
  value = (value ^ value >> 31) * 0xBF58476D1CE4E5B9;
  return value ^ value >> 29;
}

std::vector<std::uint32_t> keys_of(const Grid& grid) {
  std::array<std::uint64_t, kGroups> groups{};
  for (int row = 0; row < grid.height(); ++row) {
    for (int column = 0; column < grid.width(); ++column) {
      const Flags flags = grid[{row, column}];
      if (flags == kWall) continue;
      groups[(column + 2 * row + row / 3) % kGroups] +=
          mixed(static_cast<std::uint64_t>(row << 16 | column) << 32 | flags);
    }
  }
  std::vector<std::uint32_t> keys;
  for (int first = 0; first < kGroups; ++first) {
    for (int second = 0; second < first; ++second) {
      keys.push_back(static_cast<std::uint32_t>(
          mixed(groups[first] + groups[second] + first * kGroups + second)));
    }
  }
  return keys;
}

/// With their top left corners together, and `other` mirrored as `corner` says. It stops counting
/// once past `most`.
std::vector<Cell> cells_that_differ(const Grid& grid, const Grid& other, int corner, int most) {
  std::vector<Cell> cells;
  for (int row = 0; row < std::max(grid.height(), other.height()); ++row) {
    for (int column = 0; column < std::max(grid.width(), other.width()); ++column) {
      const Cell cell{row, column};
      const Flags theirs = other.contains(cell)
                               ? other[oriented(cell, corner, other.height(), other.width())]
                               : kWall;
      if ((grid.contains(cell) ? grid[cell] : kWall) != theirs) cells.push_back(cell);
      if (std::ssize(cells) > most) return cells;
    }
  }
  return cells;
}

/// Takes what was found on the turned interior back to the level as it is drawn.
Likeness likeness_on(const Interior& own, int orientation, int candidate,
                     const std::vector<Cell>& cells) {
  const bool is_transposed = (orientation & 4) != 0;
  const int mirrors = orientation & 3;
  const int corner = candidate % kCorners;
  // Mirroring before a transposition is mirroring along the other axis after it.
  const int swapped = (mirrors & 1) << 1 | mirrors >> 1;
  Likeness found{.earlier = candidate / kCorners,
                 .orientation = is_transposed ? 4 | (corner ^ swapped) : corner ^ mirrors,
                 .differences = static_cast<int>(cells.size())};
  for (Cell cell : cells) {
    if (is_transposed) cell = {cell.column, cell.row};
    cell = oriented(cell, mirrors, own.grid.height(), own.grid.width());
    found.cells.push_back({cell.row + own.corner.row, cell.column + own.corner.column});
  }
  std::sort(found.cells.begin(), found.cells.end());
  return found;
}

}  // namespace

std::string likeness_text(const Likeness& likeness, const std::string& earlier) {
  std::string text =
      fmt::format("this is {}the same as {}", likeness.differences > 0 ? "nearly " : "", earlier);
  if (likeness.orientation != 0) {
    const bool is_mirrored = std::popcount(static_cast<unsigned>(likeness.orientation)) % 2 == 1;
    text += is_mirrored ? ", mirrored" : ", turned";
  }
  return text + (likeness.differences > 0
                     ? ": they differ in " + counted(likeness.differences, "cell")
                     : " in its walls, boxes and goals");
}

void SimilarityIndex::add(std::span<const Grid* const> grids) {
  std::vector<std::uint64_t> run;
  for (const Grid* const grid : grids) {
    const std::uint64_t level = interiors_.size();
    const Interior& interior =
        interiors_.emplace_back(grid != nullptr ? interior_of(*grid) : Interior{});
    for (int corner = 0; corner < kCorners && interior.floor > 0; ++corner) {
      for (const std::uint32_t key : keys_of(oriented(interior.grid, corner)))
        run.push_back(std::uint64_t{key} << 32 | (level * kCorners + corner));
    }
  }
  std::sort(run.begin(), run.end());
  for (; !runs_.empty() && runs_.back().size() <= run.size(); runs_.pop_back()) {
    const auto middle = run.insert(run.end(), runs_.back().begin(), runs_.back().end());
    std::inplace_merge(run.begin(), middle, run.end());
  }
  runs_.push_back(std::move(run));
}

std::optional<Likeness> SimilarityIndex::earlier_like(int level) const {
  const Interior& own = interiors_[level];
  std::optional<Likeness> best;
  for (int orientation = 0; orientation < kOrientations && own.floor > 0; ++orientation) {
    const Grid turned = oriented(own.grid, orientation);
    for (const int candidate : candidates_for(turned, level, kMostTriedForKey)) {
      const int earlier = candidate / kCorners;
      const Interior& other = interiors_[earlier];
      const int most = best ? best->differences - (earlier >= best->earlier)
                            : allowed_differences(std::max(own.floor, other.floor));
      if (own.grid.rules != other.grid.rules || std::abs(own.floor - other.floor) > most) continue;
      const std::vector<Cell> cells =
          cells_that_differ(turned, other.grid, candidate % kCorners, most);
      if (std::ssize(cells) <= most) best = likeness_on(own, orientation, candidate, cells);
    }
  }
  return best;
}

bool SimilarityIndex::has_like(const Grid& grid) const {
  const Interior own = interior_of(grid);
  for (int orientation = 0; orientation < kOrientations && own.floor > 0; ++orientation) {
    const Grid turned = oriented(own.grid, orientation);
    for (const int candidate : candidates_for(turned, static_cast<int>(interiors_.size()),
                                              std::numeric_limits<int>::max())) {
      const Interior& other = interiors_[candidate / kCorners];
      const int most = allowed_differences(std::max(own.floor, other.floor));
      if (std::abs(own.floor - other.floor) <= most &&
          std::ssize(cells_that_differ(turned, other.grid, candidate % kCorners, most)) <= most)
        return true;
    }
  }
  return false;
}

/// Each is a level below `end` times kCorners, plus its corner.
std::vector<int> SimilarityIndex::candidates_for(const Grid& turned, int end,
                                                 int most_for_key) const {
  std::vector<int> candidates;
  for (const std::uint32_t key : keys_of(turned)) {
    const std::uint64_t first = std::uint64_t{key} << 32;
    int tried = 0;
    for (const std::vector<std::uint64_t>& run : runs_) {
      for (auto entry = std::lower_bound(run.begin(), run.end(), first);
           tried < most_for_key && entry != run.end(); ++tried, ++entry) {
        if (*entry - first >= static_cast<std::uint64_t>(end) * kCorners) break;
        candidates.push_back(static_cast<int>(*entry - first));
      }
    }
  }
  std::sort(candidates.begin(), candidates.end());
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  return candidates;
}

std::vector<std::optional<Likeness>> find_similar(std::span<const Grid* const> grids,
                                                  const KeepGoing& keep_going) {
  SimilarityIndex index;
  index.add(grids);
  std::vector<std::optional<Likeness>> found;
  found.reserve(grids.size());
  for (int level = 0; level < std::ssize(grids); ++level) {
    if (keep_going && !keep_going()) return {};
    if (std::optional<Likeness>& likeness = found.emplace_back(index.earlier_like(level)))
      std::erase_if(likeness->cells, [&](Cell cell) { return !grids[level]->contains(cell); });
  }
  return found;
}

}  // namespace sokoscope
