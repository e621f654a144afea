#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"

namespace sokoscope {

/// What one cell holds: a sum of the flags below, and their labels. The flags 32, 64 and 128 are
/// left to readers and searches, for marks of their own.
using Flags = std::uint32_t;
inline constexpr Flags kFloor = 0;
inline constexpr Flags kWall = 1;
inline constexpr Flags kGoal = 2;
inline constexpr Flags kBox = 4;
inline constexpr Flags kPlayer = 8;
inline constexpr Flags kUnknown = 16;  ///< a symbol that means nothing; it plays as floor
inline constexpr Flags kHole = 1 << 8;
inline constexpr Flags kHazard = 1 << 9;
inline constexpr Flags kIce = 1 << 10;
inline constexpr Flags kPlate = 1 << 11;
inline constexpr Flags kDoor = 1 << 12;
inline constexpr Flags kExit = 1 << 13;

/// A colour or other name that pairs a box with its goals, or a plate with its doors. It is a
/// number in a table of Labels, and 0 is "no label".
using Label = std::uint8_t;
inline constexpr Label kLastLabel = 63;

/// Where in Flags the label of a kind starts. A plate and a door on one cell share theirs.
constexpr int label_shift(Flags kind) { return kind == kBox ? 14 : kind == kGoal ? 20 : 26; }
constexpr Label label_of(Flags cell, Flags kind) {
  return (cell >> label_shift(kind)) & kLastLabel;
}
constexpr Flags labelled(Flags kind, Label label) {
  return kind | Flags{label} << label_shift(kind);
}

inline constexpr Flags kLabelledKinds = kBox | kGoal | kPlate | kDoor;
inline constexpr Flags kAllLabels = ~Flags{0} << label_shift(kBox);

/// What moves: to take a box off a cell, clear kWholeBox and not only kBox.
inline constexpr Flags kWholeBox = labelled(kBox, kLastLabel);
inline constexpr Flags kWholeGoal = labelled(kGoal, kLastLabel);

/// All that classic Sokoban lacks, labels included.
inline constexpr Flags kBeyondClassic = ~Flags{0xff};

struct KindRow {
  std::string_view name;  ///< as in a legend
  Flags flag;
  char symbol;  ///< the usual one. Past the classic four, it is read only by a legend.
};

/// From the top down, as they lie on a cell.
inline constexpr std::array<KindRow, 10> kKindTable{{{"wall", kWall, '#'},
                                                     {"player", kPlayer, '@'},
                                                     {"box", kBox, '$'},
                                                     {"goal", kGoal, '.'},
                                                     {"exit", kExit, 'E'},
                                                     {"door", kDoor, 'D'},
                                                     {"plate", kPlate, 'o'},
                                                     {"hole", kHole, 'O'},
                                                     {"hazard", kHazard, '^'},
                                                     {"ice", kIce, '~'}}};

/// The names of a grid's or a legend's labels, in small letters.
class Labels {
 public:
  /// These are the labels from 1 on in every table, so a colour can be used without one.
  static constexpr std::array<std::string_view, 12> kColours{"red",    "blue",   "green", "yellow",
                                                             "purple", "orange", "cyan",  "pink",
                                                             "brown",  "white",  "black", "grey"};

  /// The label of that name, which is added if it is new; none if the table is full.
  std::optional<Label> add(std::string_view name);

  /// Empty for label 0, and for one that the table lacks.
  std::string_view name_of(Label label) const;

  /// `cell`, whose labels are those of `from`, with the same names in this table.
  std::optional<Flags> adopt(Flags cell, const Labels& from);

  bool operator==(const Labels&) const = default;

 private:
  std::vector<std::string> others_;
};

/// From a text such as "wall", "box-on-goal" or "box:red+ice", in any letter case.
Result<Flags> parse_kinds(std::string_view text, Labels& labels);

/// As `parse_kinds` takes it.
std::string kinds_text(Flags cell, const Labels& labels = {});

/// "box on goal", "red box on ice".
std::string describe(Flags cell, const Labels& labels = {});

/// One of `#@+$*.` and space, or the usual symbol of the topmost kind; `?` for an unknown one. It
/// does not show labels, nor what lies below: `usual_legend` gives each cell a symbol of its own.
char symbol_of(Flags flags);

/// The meaning of a classic symbol or of its stand-ins `-_pPbB`; kUnknown for any other.
Flags flags_of(char symbol);

}  // namespace sokoscope
