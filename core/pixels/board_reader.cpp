#include "core/pixels/board_reader.h"

#include <utility>

namespace sokoscope::pixels {
namespace {

constexpr Flags kPieces = kWholeBox | kPlayer;

/// A counter may be drawn over so many cells of the room, and over one wall in so many.
constexpr int kMostCoveredCells = 2;
constexpr int kWallsPerCoveredWall = 4;

/// An endless animation must not fill the memory.
constexpr int kMostLearnedLooks = 2'000;

/// Where one piece is missing and one cell has a new look, the piece is there. False where that
/// leaves a doubt.
bool place_missing_piece(Grid& grid, const Grid& expected, const std::vector<Cell>& new_looks) {
  const int players = grid.count(kPlayer) - expected.count(kPlayer);
  const int boxes = grid.count(kBox) - expected.count(kBox);
  if (new_looks.empty()) return true;
  // A piece that shows where it was has not gone on to a new look as well.
  if (players > 0 || boxes > 0) return false;
  std::vector<Cell> bare = new_looks;
  std::erase_if(bare, [&](Cell cell) { return (grid[cell] & kPieces) != 0; });
  if (bare.empty() || players + boxes == 0) return true;
  if (bare.size() != 1 || players + boxes != -1) return false;
  grid[bare[0]] = (grid[bare[0]] & ~kWall) | (players < 0 ? kPlayer : kBox);
  return true;
}

}  // namespace

PictureReader::PictureReader(LookBook looks, PicturedLevel level)
    : looks_(std::move(looks)), level_(std::move(level)), unseen_(level_.unseen) {
  reset();
}

void PictureReader::reset() {
  last_ = level_.grid;
  last_looks_ = level_.start;
}

LookId PictureReader::look_at(const Screenshot& picture, Cell cell) {
  return looks_.find(picture, level_.in_lattice(cell));
}

bool PictureReader::is_as_last(const Screenshot& picture, Cell cell) {
  if (!have_same_size(picture, level_.sheet.picture)) return false;
  const LookId look = look_at(picture, cell);
  return look == last_looks_[cell] ||
         (level_.meanings.contains(look) && level_.meanings[look] == last_[cell]);
}

PixelArea PictureReader::area_of(Cell cell) const {
  return looks_.lattice().area_of(level_.in_lattice(cell), *level_.sheet.picture);
}

PictureReader::Reading PictureReader::read(const Screenshot& picture, const Grid& expected,
                                           const std::set<Cell>& concerned) {
  if (!have_same_size(picture, level_.sheet.picture)) return {};
  Reading reading{expected};
  int covered_walls = 0;
  int covered_cells = 0;
  for (const auto& [cell, first_look] : level_.start) {
    const LookId look = look_at(picture, cell);
    const bool is_wall = level_.grid[cell] == kWall;
    Flags shown = level_.meanings.contains(look) ? level_.meanings[look] : kUnknown;
    if (look == first_look) shown = level_.grid[cell];
    if (look != kNewLook && look == last_looks_[cell]) shown = last_[cell];
    // Many games hide a goal under a piece, so the ground there is never read.
    if ((shown & kPieces) != 0) shown = (shown & kPieces) | (expected[cell] & ~(kPieces | kWall));
    if (is_wall && shown != kWall && (shown & kPieces) == 0) shown = kUnknown;

    if (shown != kUnknown) {
      reading.grid[cell] = shown;
    } else if (concerned.contains(cell)) {
      reading.new_looks.push_back(cell);
    } else {
      ++(is_wall ? covered_walls : covered_cells);
    }
  }
  if (covered_cells > kMostCoveredCells ||
      covered_walls >
          std::max(kMostCoveredCells, level_.grid.count(kWall) / kWallsPerCoveredWall)) {
    return {};
  }
  if (reading.grid == expected) return reading;

  Grid& grid = reading.grid;
  reading.is_doubtful = !place_missing_piece(grid, expected, reading.new_looks) ||
                        covered_cells > 0 || is_unsure(grid, expected, concerned);
  return reading;
}

bool PictureReader::is_unsure(const Grid& grid, const Grid& expected,
                              const std::set<Cell>& concerned) const {
  const auto is_unsure_cell = [&](Cell cell) { return level_.unsure.contains(cell); };
  const auto is_unseen_ground = [&](Cell cell) {
    return unseen_.contains(cell) && (grid[cell] & kPieces) == 0;
  };
  const std::vector<Cell> wrong = changed_cells(expected, grid);
  return std::ranges::any_of(concerned, is_unsure_cell) ||
         std::ranges::any_of(wrong, is_unsure_cell) || std::ranges::any_of(wrong, is_unseen_ground);
}

void PictureReader::accept(const Screenshot& picture, const Reading& reading) {
  last_ = reading.grid;
  for (const Cell cell : reading.new_looks) {
    const Flags piece = last_[cell] & kPieces;
    // Other ground may be the same under a shadow, so bare ground is learned only where it is new.
    if ((piece == 0 && !unseen_.contains(cell)) || looks_.size() >= kMostLearnedLooks) continue;
    level_.meanings.emplace(looks_.add(picture, level_.in_lattice(cell)),
                            piece != 0 ? piece : last_[cell]);
  }
  for (auto& [cell, look] : last_looks_) {
    look = look_at(picture, cell);
    if (last_[cell] == (level_.grid[cell] & ~kPieces)) unseen_.erase(cell);
  }
}

}  // namespace sokoscope::pixels
