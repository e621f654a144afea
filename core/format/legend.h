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
  struct Entry {
    std::string value;
    Flags flags = kFloor;
    bool is_outside = false;  ///< floor beyond the walls, which a game need not draw

    bool operator==(const Entry&) const = default;
  };

  Legend() = default;

  /// No two entries may have one value.
  explicit Legend(std::vector<Entry> entries) : entries_(std::move(entries)) {}

  /// From a text such as kExampleLegend. A kind, which is one of kCellKinds or `outside`, may be
  /// named more than once; a value may not.
  static Result<Legend> parse(std::string_view text);

  /// As `parse` takes it.
  std::string text() const;

  bool empty() const { return entries_.empty(); }
  const std::vector<Entry>& entries() const { return entries_; }

  /// kUnknown for a value that means nothing.
  Flags meaning_of(std::string_view value) const;

  /// The first value given for such a cell, else its usual symbol.
  std::string value_of(Flags flags) const;

  /// The value for floor beyond the walls; that of floor, where `outside` is not named.
  std::string value_of_outside() const;
  bool names_outside() const;

  bool operator==(const Legend&) const = default;

 private:
  std::vector<Entry> entries_;
};

}  // namespace sokoscope
