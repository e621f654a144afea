#pragma once

#include <ostream>
#include <random>
#include <string>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

// Two small levels that pass every rule; rRR solves the first.
inline const std::string kCorridor = "#######\n#@ $ .#\n#######\n";
inline const std::string kRoom = "######\n#    #\n# $$ #\n#@.. #\n######\n";

/// Throws where the text or the legend is refused.
Pack pack_from(std::string text, std::string_view legend = {});

std::vector<std::string> titles_of(const Collection& collection);
std::vector<Grid> grids_of(const Collection& collection);

/// Ragged boards that need not be sound, with titles, notes and lists that are easily mistaken for
/// something else.
Collection random_collection(std::mt19937& random);

std::ostream& operator<<(std::ostream& out, Place place);
std::ostream& operator<<(std::ostream& out, const Level& level);

}  // namespace sokoscope
