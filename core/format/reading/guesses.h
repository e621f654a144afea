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

/// What is taken for granted where only a name says that `entry`, whose labels are in `labels`, is
/// a kind beyond classic Sokoban. It suggests `legend` with that entry.
Doubt assumption_about(const Legend::Entry& entry, const Labels& labels, const Legend& legend);

/// Gives a Doubt to each level that depends on a guess of the pack's legend, or on a usual symbol
/// that the file's code calls something else and the legend does not name. Notes the assumptions
/// about kinds that the legend has from a name.
void doubt_guessed_values(Pack& pack);

}  // namespace sokoscope
