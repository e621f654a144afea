#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/grid.h"

namespace sokoscope {

/// By value, what a game's code says that it means.
using StatedMeanings = std::map<std::string, Flags, std::less<>>;

/// Adds what `text` declares in the manner of `WALL = 1`, `#define BOX 'o'` or `"#": "wall"`. A
/// value that is declared in two ways becomes kUnknown.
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

  static constexpr int kRuledOut = 1'000;

 private:
  std::optional<Flags> named_;
  bool may_be_goal_ = false;
  Flags likely_ = kUnknown;
  int weight_ = 0;
  char symbol_ = '\0';
};

}  // namespace sokoscope
