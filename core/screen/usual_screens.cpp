#include "core/screen/usual_screens.h"

#include <algorithm>

#include "core/screen/phrases.h"

namespace sokoscope::screen {

UsualScreens::Features UsualScreens::features_of(const BoardReader::Reading& reading) {
  Features features;
  for (const std::vector<Glyph>& row : reading.rest.rows) {
    features.row_count += !std::ranges::all_of(row, &Glyph::is_blank);
    for (const Glyph& glyph : row) {
      if (glyph.is_blank()) continue;
      const bool is_number = glyph.code >= '0' && glyph.code <= '9';
      features.glyphs.emplace(is_number ? U'0' : glyph.code, glyph.ink, glyph.paper, glyph.effects);
    }
  }
  for (const std::string& line : reading.rest.lines()) {
    if (!words_in(line).empty()) features.lines.insert(without_numbers(line));
  }
  for (std::size_t index = 0; index < reading.looks.size(); ++index) {
    const bool is_placed_box = reading.grid.cells()[index] == (kBox | kGoal);
    (is_placed_box ? features.box_looks : features.other_looks).insert(reading.looks[index]);
  }
  return features;
}

void UsualScreens::add(const BoardReader::Reading& reading) {
  Features seen = features_of(reading);
  usual_.glyphs.merge(seen.glyphs);
  usual_.lines.merge(seen.lines);
  usual_.row_count = std::max(usual_.row_count, seen.row_count);
  usual_.box_looks.merge(seen.box_looks);
  usual_.other_looks.merge(seen.other_looks);
}

bool UsualScreens::has_something_new(const BoardReader::Reading& reading) const {
  const Features seen = features_of(reading);
  // In a level with one box, that is first seen on a goal when the level is solved.
  const bool has_new_box_look =
      !usual_.box_looks.empty() && !std::ranges::includes(usual_.box_looks, seen.box_looks);
  return has_new_box_look || seen.row_count > usual_.row_count ||
         !std::ranges::includes(usual_.glyphs, seen.glyphs) ||
         !std::ranges::includes(usual_.lines, seen.lines) ||
         !std::ranges::includes(usual_.other_looks, seen.other_looks);
}

}  // namespace sokoscope::screen
