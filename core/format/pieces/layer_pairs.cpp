#include "core/format/pieces/layer_pairs.h"

#include <map>
#include <set>

#include "core/format/layers/meanings.h"
#include "core/format/literal/level_keys.h"
#include "core/format/reading/words.h"

namespace sokoscope {
namespace {

using CellTally = std::map<std::string_view, int>;

CellTally tally_of(const WrittenGrid& grid) {
  CellTally tally;
  for (const TextEdits::Row& row : grid.rows) {
    for (const std::string_view cell : row) ++tally[cell];
  }
  return tally;
}

std::string_view commonest_in(const CellTally& tally) {
  return std::ranges::max_element(tally, {}, &CellTally::value_type::second)->first;
}

/// The cells of `upper` that neither are its `background` nor repeat the cell below.
CellTally marks_on(const WrittenGrid& lower, const WrittenGrid& upper,
                   std::string_view background) {
  CellTally marks;
  for (std::size_t row = 0; row < upper.rows.size(); ++row) {
    for (std::size_t column = 0; column < upper.rows[row].size(); ++column) {
      const std::string_view cell = upper.rows[row][column];
      const bool repeats = row < lower.rows.size() && column < lower.rows[row].size() &&
                           lower.rows[row][column] == cell;
      if (cell != background && !repeats) ++marks[cell];
    }
  }
  return marks;
}

/// The value of `upper` for an empty cell, if it adds a few things to `lower` and is no level by
/// itself.
std::optional<std::string_view> background_over(const WrittenGrid& lower,
                                                const WrittenGrid& upper) {
  constexpr std::size_t kValuesOfLevel = 5;  // floor, wall, player, box and goal
  constexpr int kCellsPerThing = 4;
  if (lower.rows.size() != upper.rows.size() || lower.width() != upper.width()) return std::nullopt;
  const CellTally below = tally_of(lower);
  CellTally above = tally_of(upper);
  const bool has_same_values = std::ranges::equal(below, above, {}, &CellTally::value_type::first,
                                                  &CellTally::value_type::first);
  // Without walls, four values make a level too.
  if (below.size() < 2 || above.size() + (has_same_values ? 1 : 0) >= kValuesOfLevel)
    return std::nullopt;
  const int cells = std::ssize(upper.rows) * upper.width();
  const auto filled = [&](const CellTally& tally) { return cells - tally.at(commonest_in(tally)); };
  const bool repeats_walls = lower.rows[0] == upper.rows[0] && above.size() > 2 &&
                             above[upper.rows[0][0]] == below.at(lower.rows[0][0]);
  // With walls of its own it is the next level, however like this one.
  if (!repeats_walls && filled(above) * kCellsPerThing > cells) return std::nullopt;
  if (repeats_walls) above.erase(upper.rows[0][0]);
  const std::string_view background = commonest_in(above);
  int things = 0;
  for (const auto& [value, count] : marks_on(lower, upper, background)) things += count;
  const bool is_sparse = things > 0 && things * kCellsPerThing <= cells && things < filled(below);
  return is_sparse ? std::optional(background) : std::nullopt;
}

/// It has a player, a box and a goal, as far as its values are known.
bool is_whole_level(const WrittenGrid& grid, const Alphabet& alphabet) {
  Flags kinds = kFloor;
  for (const auto& [cell, count] : tally_of(grid))
    kinds |= alphabet.meaning_of(grid.value_of(cell));
  return (kinds & kPlayer) && (kinds & kBox) && (kinds & kGoal);
}

std::string digits_in(std::string key) {
  std::erase_if(key, [](char c) { return !is_digit(c); });
  return key;
}

std::ptrdiff_t shared_parts(const std::string& a, const std::string& b) {
  const std::vector<std::string> parts = parts_of_name(a);
  return std::ranges::count_if(parts_of_name(b), [&](const std::string& part) {
    return std::ranges::count(parts, part) > 0;
  });
}

bool has_no_keys(const Literal& list) {
  return std::ranges::all_of(list.items, [](const Literal& item) { return item.key.empty(); });
}

}  // namespace

void pair_overlays(std::vector<LevelPart>& parts, const Alphabet& alphabet) {
  constexpr int kFarthestPartner = 100;
  std::vector<int> anchors(parts.size());  // by part, the one that it goes with
  for (int upper = 0; upper < std::ssize(parts); ++upper) {
    LevelPart& part = parts[upper];
    anchors[upper] = upper;
    if (!part.grid || part.is_overlay || part.has_overlay || part.meaning) continue;
    std::pair<std::ptrdiff_t, int> best{-1, 0};  // the most words in common, then the nearest
    const int end = std::min<int>(upper + kFarthestPartner, std::ssize(parts));
    for (int lower = std::max(upper - kFarthestPartner, 0); lower < end; ++lower) {
      const LevelPart& other = parts[lower];
      if (!other.grid || other.is_overlay || digits_in(other.key) != digits_in(part.key) ||
          plain_key(other.key) == plain_key(part.key)) {
        continue;
      }
      const std::pair likeness(shared_parts(other.key, part.key),
                               -2 * std::abs(upper - lower) + (lower < upper ? 1 : 0));
      if (likeness <= best) continue;
      const std::optional<std::string_view> background = background_over(*other.grid, *part.grid);
      if (background && !is_whole_level(*other.grid, alphabet) &&
          !is_whole_level(*part.grid, alphabet)) {
        best = likeness;
        anchors[upper] = lower;
        part.background = *background;
      }
    }
    part.is_overlay = anchors[upper] != upper;
    parts[anchors[upper]].has_overlay = part.is_overlay;
  }
  std::multimap<std::pair<int, bool>, LevelPart> ordered;
  for (int index = 0; index < std::ssize(parts); ++index)
    ordered.emplace(std::pair(anchors[index], anchors[index] != index), std::move(parts[index]));
  parts.clear();
  for (auto& [order, part] : ordered) parts.push_back(std::move(part));
}

bool reuses_values(const FoundLevel& level) {
  if (!level.parts[0].grid) return false;
  const WrittenGrid& lowest = *level.parts[0].grid;
  return std::ranges::any_of(level.parts, [&](const LevelPart& part) {
    if (!part.grid || !part.is_overlay || (part.meaning && part.grid->is_mask())) return false;
    const CellTally below = tally_of(lowest);
    const std::string_view background =
        part.background.empty() ? commonest_in(tally_of(*part.grid)) : part.background;
    return std::ranges::any_of(marks_on(lowest, *part.grid, background),
                               [&](const auto& mark) { return below.contains(mark.first); });
  });
}

std::vector<Literal> levels_across_lists(const Literal& group, const DeclaredSize& size,
                                         const Legend& legend) {
  std::map<std::size_t, std::vector<const Literal*>> by_length;
  for (const Literal& item : group.items) {
    if (!item.key.empty() && item.kind == Literal::Kind::Group && item.items.size() > 1 &&
        has_no_keys(item)) {
      by_length[item.items.size()].push_back(&item);
    }
  }
  const Alphabet alphabet(legend);
  const auto is_of_grids = [&](const Literal* list) {
    return std::ranges::all_of(list->items, [&](const Literal& item) {
      const std::optional<WrittenGrid> grid = grid_of(item, size, alphabet);
      return grid && grid->fits_size;
    });
  };
  std::vector<Literal> levels;
  for (auto& [length, lists] : by_length) {
    if (lists.size() < 2 || std::ranges::none_of(lists, is_of_grids)) continue;
    std::erase_if(lists, [&](const Literal* list) {
      const std::string key(list->key);
      return meaning_of_names({&key, 1}, legend).value_or(kFloor) == kFloor && !is_of_grids(list);
    });
    for (std::size_t index = 0; index < length && lists.size() > 1; ++index) {
      Literal& level = levels.emplace_back(Literal{.kind = Literal::Kind::Group});
      for (const Literal* list : lists)
        level.items.emplace_back(list->items[index]).key = list->key;
    }
  }
  return levels;
}

}  // namespace sokoscope
