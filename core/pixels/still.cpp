#include "core/pixels/still.h"

#include <cmath>
#include <limits>
#include <numeric>

#include "core/pixels/survey.h"

namespace sokoscope::pixels {
namespace {

/// Wider than a game's own pictures need, for JPEG's ripples.
constexpr int kStillTolerance = 20;

constexpr int kPitchesTried = 5;
constexpr int kStartsTried = 3;
constexpr int kMostCellsASide = 120;
constexpr int kLeastLevelLooks = 3;
constexpr double kWidestCellShape = 1.5;

/// What one look costs against the bits of the cells, in a picture of one cell. It falls with the
/// cells' side, so that neither halves of tiles nor groups of them come out cheapest.
constexpr double kBitsPerLook = 500;

constexpr double kNoCost = std::numeric_limits<double>::infinity();

double cost_of(const Screenshot& picture, const Lattice& lattice) {
  if (std::max(lattice.rows.count, lattice.columns.count) > kMostCellsASide) return kNoCost;
  const Variety variety =
      variety_of(picture, lattice, {0, 0, picture->width(), picture->height()}, kStillTolerance);
  if (variety.looks < kLeastLevelLooks || variety.looks * 2 > variety.cells) return kNoCost;
  return variety.cells * variety.bits + variety.looks * kBitsPerLook / std::sqrt(variety.cells);
}

/// Widths and heights.
std::set<std::pair<double, double>> likely_sizes(const EdgeProfile& across, const EdgeProfile& down,
                                                 std::optional<double> cell_size) {
  std::vector<double> widths = across.likely_pitches(kPitchesTried);
  if (cell_size) widths = {across.best_pitch(*cell_size - 1, *cell_size + 1)};
  const std::vector<double> heights = down.likely_pitches(kPitchesTried);
  std::set<std::pair<double, double>> sizes;
  for (const double width : widths) {
    sizes.emplace(width, width);
    for (const double height : heights) {
      if (!cell_size) sizes.emplace(height, height);
      if (std::max(width / height, height / width) <= kWidestCellShape)
        sizes.emplace(width, height);
    }
  }
  return sizes;
}

}  // namespace

Result<CutPicture> cut_picture(const Screenshot& picture, std::optional<double> cell_size) {
  const PixelArea whole{0, 0, picture->width(), picture->height()};
  const EdgeProfile across(*picture, whole, true);
  const EdgeProfile down(*picture, whole, false);
  CutPicture cut{picture};
  double least = kNoCost;
  const auto consider = [&](double left, double top, double width, double height) {
    const Lattice lattice{Axis::through(top, height, height, whole.bottom),
                          Axis::through(left, width, width, whole.right)};
    const double cost = cost_of(picture, lattice);
    if (cost >= least) return;
    least = cost;
    cut.lattice = lattice;
  };
  for (const auto& [width, height] : likely_sizes(across, down, cell_size)) {
    for (const double left : across.likely_starts(width, kStartsTried)) {
      for (const double top : down.likely_starts(height, kStartsTried))
        consider(left, top, width, height);
    }
  }
  // A small board has too few edges to repeat, but often fills its picture.
  const int common = std::gcd(whole.right, whole.bottom);
  for (int side = kLeastPitch; side <= std::min(common, kMostPitch) && !cell_size; ++side) {
    if (common % side == 0) consider(0, 0, side, side);
  }
  if (least == kNoCost) return Error{"no grid of tiles was found in the picture"};
  for (const auto side : {&Lattice::columns, &Lattice::rows})
    align(cut.lattice, side, (cut.lattice.*side).pitch / 4, picture, whole, kStillTolerance);

  LookBook book(cut.lattice, kStillTolerance);
  std::vector<std::vector<Cell>> cells;  // by look
  for (const Cell cell : cut.lattice.cells()) {
    const LookId look = book.add(picture, cell);
    cells.resize(book.size());
    cells[look].push_back(cell);
  }
  std::ranges::stable_sort(cells, std::greater(), [](const auto& each) { return each.size(); });
  cut.looks.resize(cut.lattice.cells().size());
  for (const std::vector<Cell>& alike : cells) {
    for (const Cell cell : alike)
      cut.looks[cut.lattice.index_of(cell)] = static_cast<LookId>(cut.samples.size());
    cut.samples.push_back(alike.front());
  }
  return cut;
}

Grid level_in(const CutPicture& cut, const std::vector<Flags>& names) {
  const Lattice& lattice = cut.lattice;
  Grid whole(lattice.rows.count, lattice.columns.count);
  for (const Cell cell : lattice.cells()) whole[cell] = names[cut.looks[lattice.index_of(cell)]];
  const std::vector<Cell> players = whole.find(kPlayer);
  if (players.empty()) return whole;
  const std::set<Cell> board = with_walls(
      cells_joined_to(players.front(), lattice, [&](Cell cell) { return whole[cell] != kWall; }),
      lattice);
  // Boxes and goals that are walled in belong to the level too, and so do walls that touch it.
  const std::set<Cell> joined = cells_joined_to(players.front(), lattice, [&](Cell cell) {
    return board.contains(cell) || (whole[cell] != kFloor && whole[cell] != kUnknown);
  });
  const auto [left, right] = std::ranges::minmax(joined, {}, &Cell::column);
  const Cell corner{joined.begin()->row, left.column};
  Grid level(joined.rbegin()->row - corner.row + 1, right.column - left.column + 1);
  for (const Cell cell : joined)
    level[{cell.row - corner.row, cell.column - corner.column}] = whole[cell];
  return level;
}

}  // namespace sokoscope::pixels
