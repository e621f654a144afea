#pragma once

#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

/// A level whose play depends on what a value means.
struct ValueUse {
  int level = 0;
  std::vector<Cell> cells;  ///< that hold the value; empty where that cannot be told
};

/// For an entry of the pack's legend. A wall or floor that the player never touches is no use.
std::vector<ValueUse> uses_of_value(const Pack& pack, const Legend::Entry& entry);

/// Gives a Doubt to each level that depends on a guess of the pack's legend, or on a usual symbol
/// that the file's code calls something else and the legend does not name.
void doubt_guessed_values(Pack& pack);

}  // namespace sokoscope
