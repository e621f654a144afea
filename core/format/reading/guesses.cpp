#include "core/format/reading/guesses.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "core/format/layers/flood.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// The room that the player has, and the pieces.
auto playing_field_of(const Grid& grid) {
  return std::tuple(std::ranges::count(flooded_from(grid, grid.find(kPlayer)), true),
                    grid.count(kPlayer), grid.count(kBox), grid.count(kGoal));
}

bool plays_alike(const Grid& a, const Grid& b) {
  // Where the player is missing, any value may be the one that stands for it.
  return a.count(kPlayer) == 0 ? a == b : playing_field_of(a) == playing_field_of(b);
}

std::string guess_message(const Legend::Entry& entry) {
  const std::string value = shortened(entry.value, 40);
  const std::string_view kind = describe(entry.flags);
  if (entry.other_name.empty()) {
    return fmt::format("the meaning of \"{}\" is a guess: it is shown as {}", value, kind);
  }
  return fmt::format("\"{}\" is shown as {}, but the game calls it {}", value, kind,
                     shortened(entry.other_name, 40));
}

}  // namespace

// The text is read once more with the opposite meaning, which works alike in every format.
std::vector<ValueUse> uses_of_value(const Pack& pack, const Legend::Entry& entry) {
  std::vector<Legend::Entry> entries = pack.legend.confirmed().entries();
  for (Legend::Entry& each : entries) {
    if (each.value == entry.value) each = {each.value, each.flags == kWall ? kFloor : kWall};
  }
  ReadOptions options = pack.options;
  options.legend = Legend(std::move(entries));
  const Result<Pack> other = read_pack(pack.text, options);
  const bool has_same_levels = other && other->levels.size() == pack.levels.size();
  std::vector<ValueUse> uses;
  for (int level = 0; level < std::ssize(pack.levels); ++level) {
    const Grid& grid = pack.levels[level].grid;
    if (!has_same_levels) {
      uses.push_back({level});
    } else if (const Grid& changed = other->levels[level].grid; !plays_alike(grid, changed)) {
      const bool is_aligned = changed.height() == grid.height() && changed.width() == grid.width();
      uses.push_back({level, is_aligned ? changed_cells(changed, grid) : std::vector<Cell>()});
    }
  }
  return uses;
}

void doubt_guessed_values(Pack& pack) {
  for (const Legend::Entry& entry : pack.legend.entries()) {
    // What lay outside the walls of the levels that were sampled may lie inside in another.
    if (!entry.is_guess() && entry.source != Legend::Source::OutsideWalls) continue;
    for (ValueUse& use : uses_of_value(pack, entry)) {
      Level& level = pack.levels[use.level];
      const bool has_leak = std::ranges::any_of(
          edge_of(level.grid), [&, reach = flooded_from(level.grid, level.grid.find(kPlayer))](
                                   Cell cell) { return reach[level.grid.index_of(cell)]; });
      if (has_leak && !entry.is_guess()) continue;  // an open border, which is a fault of its own
      level.source.doubts.push_back({.kind = Doubt::Kind::Guess,
                                     .message = guess_message(entry),
                                     .cells = std::move(use.cells),
                                     .advice = ErrorKind::GuessedLegend,
                                     .suggestion = pack.legend.confirmed().text()});
    }
  }
}

}  // namespace sokoscope
