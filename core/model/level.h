#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/grid.h"
#include "core/model/result.h"

namespace sokoscope {

/// A stored solution, saved game or branch. It stays text until `parse_moves` is asked, since many
/// short lists can each expand to millions of moves.
struct MoveList {
  std::string title;    ///< may be empty
  std::string text;     ///< as written, lines joined by line feeds
  Place place;          ///< of the first character of `text`
  std::string notes{};  ///< the lines of text that belong to this list, joined by line feeds

  /// Why moves in a game's own spelling could not be put into LURD; `text` is then as written.
  std::optional<Error> fault{};

  /// The title holds the word "solution", in any letter case.
  bool is_solution() const;

  /// A list for reverse mode, which is kept but never judged.
  bool is_reverse() const { return text.find('[') != std::string::npos; }

  /// Places are not compared.
  bool operator==(const MoveList& other) const {
    return title == other.title && text == other.text && notes == other.notes;
  }
};

/// The cells from `first` on, in reading order, stand `step` columns apart from `place` on.
struct PlaceRun {
  Cell first;
  Place place;
  int step = 1;
};

/// What was written in a cell that is kUnknown.
struct Stray {
  Cell cell;
  std::string symbol;
};

/// A reason why the grid, under its rules, may not be the game's level. While a level has
/// one, its verdict is unknown.
struct Doubt {
  enum class Kind : std::uint8_t {
    Guess,        ///< a meaning that the file does not state, and that the reader chose
    NotModelled,  ///< a thing, key or rule that may bear on play
  };

  Kind kind = Kind::NotModelled;
  std::string message;
  Place place;                          ///< if unknown, that of the first cell or of the board
  std::vector<Cell> cells{};            ///< on the grid; may be empty
  ErrorKind advice = ErrorKind::Other;  ///< with `suggestion`, as an Error's kind
  std::string suggestion{};
  std::string value{};  ///< of the legend, where it is the meaning of one that is in doubt
};

/// How a level stood in its file. An editor leaves it as it is, and a new level has none.
struct LevelSource {
  int index = -1;              ///< among the levels of the pack that it was read from
  Place corner;                ///< of cell 0,0
  std::vector<PlaceRun> runs;  ///< in reading order; empty where cells stand as on the board
  std::vector<Stray> strays;   ///< in reading order
  std::vector<Cell> row_ends;  ///< the first missing cell of each row that was written short
  std::vector<Doubt> doubts;
  std::string over_limit;  ///< the limit that the board is past; the grid is then empty
  int stand_ins = 0;       ///< cells with such as `-` for floor or `b` for a box
  bool has_run_lengths = false;
  std::string rules{};      ///< the keys that the file sets for it, as `Ruleset::with` takes them
  Ruleset project_rules{};  ///< that those were laid over

  /// How things were taken to behave of which the file gives only a name. They void no verdict.
  std::vector<Doubt> assumptions{};

  /// No place for a level that was not read from a file.
  Place place_of(Cell cell) const;
  Place place_of_doubt(const Doubt& doubt) const {
    if (doubt.place.line > 0) return doubt.place;
    return doubt.cells.empty() ? corner : place_of(doubt.cells[0]);
  }

  /// What was written in an unknown cell; "?" where that is not on record.
  std::string_view stray_at(Cell cell) const;
};

/// What a file says of one level. It may break any rule.
struct Level {
  Grid grid;
  std::string title;
  std::string author;  ///< its own; see Collection::author_of
  std::string notes;   ///< all its other text, lines joined by line feeds
  std::vector<MoveList> lists;
  LevelSource source;

  bool is_in_doubt() const { return !source.doubts.empty(); }

  /// The value of the first `key: value` line of the notes. Keys ignore letter case.
  std::optional<std::string_view> note(std::string_view key) const;

  /// The source is not compared.
  bool operator==(const Level& other) const {
    return grid == other.grid && title == other.title && author == other.author &&
           notes == other.notes && lists == other.lists;
  }
};

/// Levels, and what is said of them as a whole.
struct Collection {
  std::string title;
  std::string author;
  std::string notes;
  std::vector<Level> levels;

  const std::string& author_of(const Level& level) const {
    return level.author.empty() ? author : level.author;
  }
};

}  // namespace sokoscope
