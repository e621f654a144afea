#include "core/lint/shape.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "core/model/mechanics/mechanic.h"

namespace sokoscope {
namespace {

constexpr int kSymmetries = 8;

struct ShapeCell {
  Cell cell;
  Flags flags;  ///< kPlayer marks every cell that the player can walk to
};

struct Shape {
  std::vector<ShapeCell> cells;  ///< counted from the corner of the area
  Cell last;

  Cell turned(Cell cell, int symmetry) const {
    if (symmetry & 1) cell.row = last.row - cell.row;
    if (symmetry & 2) cell.column = last.column - cell.column;
    return symmetry & 4 ? Cell{cell.column, cell.row} : cell;
  }

  std::uint64_t code(const ShapeCell& each, int symmetry) const {
    const Cell cell = turned(each.cell, symmetry);
    return static_cast<std::uint64_t>(cell.row << 16 | cell.column) << 32 | each.flags;
  }

  std::vector<std::uint64_t> sorted_codes(int symmetry) const {
    std::vector<std::uint64_t> codes;
    codes.reserve(cells.size());
    for (const ShapeCell& each : cells) codes.push_back(code(each, symmetry));
    std::ranges::sort(codes);
    return codes;
  }
};

std::optional<Shape> shape_of(const Grid& grid) {
  // With a ring of wall around it, in which each cell that is entered becomes wall too.
  const int stride = grid.width() + 2;
  std::vector<Flags> left(static_cast<std::size_t>(grid.height() + 2) * stride, kWall);
  const auto at = [&](Cell cell) -> Flags& {
    return left[(cell.row + 1) * stride + cell.column + 1];
  };
  int players = 0;
  Cell player;
  for (int row = 0; row < grid.height(); ++row) {
    for (int column = 0; column < grid.width(); ++column) {
      const Flags flags = at({row, column}) = grid[{row, column}];
      if (flags & kUnknown) return std::nullopt;
      if (!(flags & kPlayer)) continue;
      ++players;
      player = {row, column};
    }
  }
  if (players != 1) return std::nullopt;

  Shape shape{std::vector<ShapeCell>(grid.cells().size() + 1)};
  std::size_t count = 0;
  // Without a branch, as whether a neighbour is new cannot be predicted.
  const auto enter = [&](Cell cell, Flags blocking, Flags mark) {
    Flags& flags = at(cell);
    const bool is_new = !(flags & blocking);
    shape.cells[count] = {cell, static_cast<Flags>(flags | mark)};
    count += is_new;
    flags |= is_new * kWall;
  };
  enter(player, kWall, kPlayer);
  // A walk over ice or past a plate may not be one that can be taken back.
  const bool can_walk_back = !(grid.kinds() & (kIce | kDoor));
  for (const Flags mark : {kPlayer, kFloor}) {
    if (mark == kPlayer && !can_walk_back) continue;
    const Flags blocking = mark == kPlayer ? kWall | kBox | kHole | kHazard : kWall;
    for (std::size_t next = 0; next < count; ++next) {
      const Cell cell = shape.cells[next].cell;
      enter({cell.row - 1, cell.column}, blocking, mark);
      enter({cell.row + 1, cell.column}, blocking, mark);
      enter({cell.row, cell.column - 1}, blocking, mark);
      enter({cell.row, cell.column + 1}, blocking, mark);
    }
  }
  shape.cells.resize(count);

  Cell first = shape.cells.at(0).cell;
  for (const ShapeCell& each : shape.cells) {
    first = {std::min(first.row, each.cell.row), std::min(first.column, each.cell.column)};
  }
  for (ShapeCell& each : shape.cells) {
    each.cell = {each.cell.row - first.row, each.cell.column - first.column};
    shape.last = {std::max(shape.last.row, each.cell.row),
                  std::max(shape.last.column, each.cell.column)};
  }
  return shape;
}

/// Beyond classic play the rules count too, and so does what lies outside the area.
bool has_same_rules(const Grid& a, const Grid& b) {
  if (mechanics_of(a) != mechanics_of(b)) return false;
  if (mechanics_of(a) == kClassic) return true;
  return std::tie(a.rules.win, a.rules.push, a.rules.ice) ==
             std::tie(b.rules.win, b.rules.push, b.rules.ice) &&
         a.count(kBox) == b.count(kBox) && a.count(kGoal) == b.count(kGoal);
}

std::uint64_t scrambled(std::uint64_t code) {
  code = (code + 1) * 0x9E3779B97F4A7C15;
  return (code ^ (code >> 32)) * (code | 1);
}

}  // namespace

std::optional<std::uint64_t> shape_hash(const Grid& grid) {
  const std::optional<Shape> shape = shape_of(grid);
  if (!shape) return std::nullopt;
  // A sum does not depend on the order of the cells, so nothing has to be turned or sorted.
  std::array<std::uint64_t, kSymmetries> sums{};
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    for (const ShapeCell& each : shape->cells)
      sums[symmetry] += scrambled(shape->code(each, symmetry));
  }
  return std::ranges::min(sums);
}

bool is_same_shape(const Grid& a, const Grid& b) {
  if (a == b) return true;
  if (!has_same_rules(a, b)) return false;
  const std::vector<std::uint64_t> codes = shape_of(a).value().sorted_codes(0);
  const Shape other = shape_of(b).value();
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    if (other.sorted_codes(symmetry) == codes) return true;
  }
  return false;
}

}  // namespace sokoscope
