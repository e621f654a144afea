#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/format/reading/alphabet.h"
#include "core/model/level.h"
#include "core/model/limits.h"

namespace sokoscope {

/// Makes levels of the cells that a reader finds, whatever the format: it trims margins, keeps the
/// place of each cell and holds boards against the limits. One builder serves all boards of a file.
class BoardBuilder {
 public:
  /// The cells that follow stand `step` columns apart, from `place` on.
  void start_row(Place place, int step = 1);
  void move_to(Place place, int step);

  /// `flags` are those of an Alphabet.
  void add(Alphabet::Symbol symbol);
  void add_at(Alphabet::Symbol symbol, Place place);

  /// A row of one symbol a cell.
  void add_row(std::string_view row, Place place, const Alphabet& alphabet);

  /// Asks before `count` cells are expanded from run lengths. After a no, the board is over a
  /// limit.
  bool may_expand(std::size_t count);

  /// `what` is a sentence about the board that names the limit.
  void refuse(std::string what);

  struct Built {
    Level level;
    int first_row = 0;  ///< of those that were started, the first that is not margin
  };

  /// Margins of bare floor are left out, unless they are visible and the player can walk there.
  Built finish();

  /// The same, where the edge may be a wall, so that the margins bear on play. Spaces there count
  /// as floor if the rows are equally long and `is_delimited`, by quotes or as a whole file; others
  /// give the level a Doubt.
  Built finish(const Alphabet& alphabet, bool is_delimited);

 private:
  /// Rows and columns, both ends included.
  struct Bounds {
    int top = 1 << 30;
    int left = 1 << 30;
    int bottom = -1;
    int right = -1;

    bool empty() const { return bottom < 0; }
    void include(Cell cell);
    bool operator==(const Bounds&) const = default;
  };

  Cell next_cell() const;
  int length_of(int row) const;
  Flags at(Cell cell) const;
  Bounds bounds_of(Flags any_of) const;
  Bounds kept_bounds() const;
  bool hides_floor(const Grid& grid, const Bounds& bounds) const;
  void fill(Level& level, const Bounds& bounds);
  void keep_places(LevelSource& source, const Bounds& bounds);

  std::vector<Flags> cells_;
  std::vector<std::size_t> row_starts_;
  std::vector<PlaceRun> runs_;
  std::vector<Stray> strays_;
  Flags seen_ = 0;
  bool has_run_lengths_ = false;
  bool has_wall_edge_ = false;
  std::string over_limit_;
  std::size_t expanded_ = 0;  ///< for this board
  std::size_t cells_left_ = kMaxFileCells;
};

}  // namespace sokoscope
