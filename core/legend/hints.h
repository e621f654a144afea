#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/format/legend.h"

namespace sokoscope {

/// What a game's code says of a value.
struct Declaration {
  Flags meaning = kUnknown;  ///< kUnknown where it is declared in two ways, or as another thing
  std::string other_name;    ///< of that other thing, such as COIN
  bool has_unknown_name = false;  ///< a list of the tiles has it under a word that we do not know
};

/// By value.
using StatedMeanings = std::map<std::string, Declaration, std::less<>>;

/// Adds what `text` declares in the manner of `WALL = 1`, `#define BOX 'o'` or `"#": "wall"`,
/// and in an enum or a comment that lists the tiles.
void add_stated_meanings(std::string_view text, StatedMeanings& stated);

/// What a value's own spelling suggests, before any board is looked at.
class ValueHint {
 public:
  ValueHint(std::string_view value, const StatedMeanings& stated);

  /// How much it speaks against a legend if the value has this meaning. The unit is that of
  /// candidates.h; kRuledOut where its name says something else.
  int cost_of(Flags meaning) const;

  /// What its name says; a name such as `BoxTarget` may mean a goal as well.
  std::optional<Flags> named() const { return named_; }

  /// None unless its name, the code or the usual symbols give it this meaning.
  std::optional<Legend::Source> evidence_for(Flags meaning) const;

  /// Its name or the code says that it is something else.
  bool speaks_against(Flags meaning) const;

  /// What the game calls it, where that is a thing beyond Sokoban's; else empty.
  const std::string& other_name() const { return declared_.other_name; }

  bool has_unknown_name() const { return declared_.has_unknown_name; }

  static constexpr int kRuledOut = 1'000;

 private:
  std::optional<Flags> named_;
  Declaration declared_;
  bool may_be_goal_ = false;
  Flags likely_ = kUnknown;
  int weight_ = 0;
  char symbol_ = '\0';
};

}  // namespace sokoscope
