#pragma once

#include <span>

#include "core/format/saving/splice.h"
#include "core/format/saving/written_list.h"

namespace sokoscope {

/// A list of levels whose items are about to change in number or order.
struct ListChange {
  std::string_view text;
  const Syntax& syntax;
  const Literal& root;
  const Literal& list;
  int count = 0;                 ///< of its levels
  std::span<const int> origins;  ///< for each new item, the old one that it is made from
};

/// Changes what else in the file depends on the list: its declared length, a count of the levels,
/// and lists with an item for each level. Fails, with the place, at what may depend on it and
/// cannot be changed safely.
Result<> keep_dependents_in_step(const ListChange& change, Splice& splice);

}  // namespace sokoscope
