#include "tools/app/documents/found_file.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/lint/pack_findings.h"
#include "tools/app/search/file_roles.h"

namespace sokoscope {
namespace {

Legend with_guesses(const Legend& legend,
                    const std::function<bool(const Legend::Entry&)>& is_guess) {
  std::vector<Legend::Entry> entries = legend.entries();
  for (Legend::Entry& entry : entries) {
    if (is_guess(entry)) entry.source = Legend::Source::Guess;
  }
  return Legend(std::move(entries), legend.labels());
}

void take_best_guess(FirstReading& reading) {
  const std::vector<Legend> legends = std::exchange(reading.fitting, {});
  const auto is_disputed = [&](const Legend::Entry& entry) {
    return std::ranges::any_of(
        legends, [&](const Legend& other) { return other.meaning_of(entry.value) != entry.flags; });
  };
  reading.read_again_by(with_guesses(legends[0], is_disputed));
}

/// A slip can be explained by a legend that makes the level sound: a typo becomes the player's
/// symbol, or the goal of a level without a player becomes a player on a goal.
void doubt_explained_slips(FirstReading& reading, bool is_among_usual) {
  const Pack& pack = *reading.file->pack;
  const bool has_usual_walls = is_among_usual && pack.legend.value_of(kWall) == "#";
  const bool has_plain_player =
      std::ranges::count(pack.legend.entries(), kPlayer, &Legend::Entry::flags) > 0;
  const auto is_unusual = [&](const Legend::Entry& entry) {
    return entry.source == Legend::Source::SoundLevels &&
           Legend().meaning_of(entry.value) != entry.flags &&
           (has_usual_walls || (entry.flags == (kPlayer | kGoal) && !has_plain_player));
  };
  if (std::ranges::none_of(pack.legend.entries(), is_unusual)) return;
  reading.read_again_by(with_guesses(pack.legend, is_unusual));
}

}  // namespace

bool settle_found(FirstReading& reading, const FoundSigns& signs, std::vector<Error>& not_read) {
  Result<LevelFile>& file = reading.file;
  if (!file && file.error().kind == ErrorKind::AmbiguousLegend) take_best_guess(reading);
  if (file && file->has_inferred_legend) doubt_explained_slips(reading, signs.is_among_usual);
  const Error unread{"this looks like a board, but it could not be read as a level",
                     signs.evidence.place,
                     {},
                     ErrorKind::UnreadBoard};
  if (signs.is_tentative) {
    if (!file) not_read.push_back(file.error());
    if (!file) return false;
    const bool is_array = signs.evidence.sign > LevelSign::Lines;
    const bool has_level = holds_a_level(*file->pack);
    // A banner makes a level too, if its letters may be guessed.
    const std::vector<Level>& levels = file->pack->levels;
    const bool may_be_level = has_level && !is_source_code(reading.path);
    if (has_level && (is_array || (may_be_level && levels.size() > 1) ||
                      !std::ranges::all_of(levels, &Level::is_in_doubt)))
      return true;
    if (may_be_level || is_array) not_read.push_back(in_file(unread, reading.path));
    return false;
  }
  if (file && file->is_empty() && !holds_unread_board(*file->pack) && unread.place.line > 0) {
    Pack pack = *file->pack;
    pack.why_empty = unread;
    file->pack = std::make_shared<const Pack>(std::move(pack));
  }
  return true;
}

}  // namespace sokoscope
