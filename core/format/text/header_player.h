#pragma once

#include <span>

#include "core/format/pack.h"

namespace sokoscope {

// Some games leave the player out of the rows, and give its place in a line such as `4 2` above or
// below them.

/// A player could start there, and get to a box.
bool is_free_start(const Grid& grid, Cell cell);

/// Puts a player on each level that has none, where such a line names a free cell. That is a guess
/// unless `options` give the order of the pair.
void place_header_players(std::string_view text, const ReadOptions& options, Pack& pack);

/// Whether such a line of this level names the cell of its player.
bool has_header_player(const Pack& pack, int level);

/// The order in which the pairs of all these packs name free cells, counted from 0. Either, unless
/// every other way of counting takes two typos.
PairOrder order_of_header_players(std::span<const Pack* const> packs);

}  // namespace sokoscope
