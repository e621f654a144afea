#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/grid.h"
#include "core/model/result.h"

namespace sokoscope {

struct CellKind {
  std::string_view name;  ///< as in a legend
  Flags flags;
};

inline constexpr std::array<CellKind, 7> kCellKinds{{{"floor", kFloor},
                                                     {"wall", kWall},
                                                     {"player", kPlayer},
                                                     {"box", kBox},
                                                     {"goal", kGoal},
                                                     {"player-on-goal", kPlayer | kGoal},
                                                     {"box-on-goal", kBox | kGoal}}};

inline constexpr std::string_view kExampleLegend =
    "floor=0,wall=1,player=2,box=3,goal=4,player-on-goal=6,box-on-goal=7";

/// What the numbers or letters of a game's own grids stand for. Cells that it leaves out keep their
/// usual symbols, so the empty legend is the usual one.
class Legend {
 public:
  /// What a meaning rests on.
  enum class Source : std::uint8_t {
    User,
    Name,  ///< the value is a word such as `Tile.Wall`
    Code,  ///< such as `WALL = 1`, or a `case` that makes a wall
    UsualSymbol,
    Sum,          ///< of the values for box and goal
    SoundLevels,  ///< the one value for its kind that makes sound levels
    OutsideWalls,
    Guess,
  };

  struct Entry {
    std::string value;
    Flags flags = kFloor;
    bool is_outside = false;  ///< floor beyond the walls, which a game need not draw
    Source source = Source::User;
    std::string other_name{};  ///< of a guess: what the game calls it, such as COIN
    std::string file{};        ///< with `line`, where the game's code speaks of the value
    int line = 0;

    bool is_guess() const { return source == Source::Guess; }

    /// The source is not compared.
    bool operator==(const Entry& other) const {
      return value == other.value && flags == other.flags && is_outside == other.is_outside;
    }
  };

  Legend() = default;

  /// No two entries may have one value.
  explicit Legend(std::vector<Entry> entries, Labels labels = {})
      : entries_(std::move(entries)), labels_(std::move(labels)) {}

  /// From a text such as kExampleLegend. A kind, as `parse_kinds` takes it or `outside`, may be
  /// named more than once; a value may not. A question mark, as in `floor?=7`, marks a guess.
  static Result<Legend> parse(std::string_view text);

  /// As `parse` takes it.
  std::string text() const;

  /// The same meanings, as if the user had given them all.
  Legend confirmed() const;

  bool empty() const { return entries_.empty(); }
  const std::vector<Entry>& entries() const { return entries_; }

  const Labels& labels() const { return labels_; }

  /// This legend, and the entries of `other` for the values that it leaves out. Fails where the two
  /// have too many labels.
  Result<Legend> before(const Legend& other) const;

  /// kUnknown for a value that means nothing.
  Flags meaning_of(std::string_view value) const;

  /// The first value given for such a cell, else its usual symbol.
  std::string value_of(Flags flags) const;

  /// The value for floor beyond the walls; that of floor, where `outside` is not named.
  std::string value_of_outside() const;
  bool names_outside() const;

  /// By `value_of`, without trailing spaces. The grid may have a table of labels of its own.
  std::vector<std::string> rows_of(const Grid& grid) const;

  bool operator==(const Legend&) const = default;

 private:
  std::vector<Entry> entries_;
  Labels labels_;
};

/// `legend`, and a symbol of its own for each cell of `grid` that has no classic one and that
/// `legend` lacks: the usual symbol, where that is free. For a classic grid it adds nothing.
Legend usual_legend(const Grid& grid, const Legend& legend = {});

/// "code", "guess" and so on.
std::string_view name_of(Legend::Source source);

}  // namespace sokoscope
