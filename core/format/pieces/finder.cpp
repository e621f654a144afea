#include "core/format/pieces/finder.h"

#include <functional>
#include <map>
#include <set>

#include "core/format/layers/meanings.h"
#include "core/format/layers/vocabulary.h"
#include "core/format/literal/level_keys.h"
#include "core/format/pieces/flat.h"
#include "core/format/pieces/layer_pairs.h"
#include "core/format/pieces/split_points.h"
#include "core/format/reading/words.h"
#include "core/format/text/row_evidence.h"

namespace sokoscope {
namespace {

using LevelParts = std::vector<LevelPart>;

bool ends_in_one_of(std::string_view key, std::initializer_list<std::string_view> words) {
  const std::string plain = plain_key(key);
  return std::ranges::any_of(words, [&](std::string_view word) { return plain.ends_with(word); });
}

bool names_overlay(std::string_view key) {
  return ends_in_one_of(key, {"objects", "entities", "pieces", "actors", "things", "items"});
}

bool names_terrain(const LevelPart& part) {
  if (part.meaning) return *part.meaning == kWall || *part.meaning == kFloor;
  return ends_in_one_of(
      part.key, {"map", "grid", "board", "tiles", "cells", "rows", "layout", "level", "terrain",
                 "data", "maze", "matrix", "layers", "field"});
}

template <typename Test>
std::ptrdiff_t count_parts(const LevelParts& parts, Test test) {
  return std::ranges::count_if(parts, test);
}

bool has_player(const LevelPart& part) { return part.list && (part.kinds & kPlayer); }

/// As many boxes as goals, and in cells, not pixels. Any game's variables may have such names.
bool is_puzzle(const LevelParts& parts) {
  constexpr int kFarthestCell = 60;
  std::ptrdiff_t surplus = 0;
  for (const LevelPart& part : parts) {
    if (!part.has_pieces()) continue;
    const std::ptrdiff_t count = std::ssize(part.list->points) + std::ssize(part.list->others);
    surplus += count * (!!(part.kinds & kBox) - !!(part.kinds & kGoal));
    for (const WrittenPoint& point : part.list->points) {
      if (std::max(number_in(point.first), number_in(point.second)) > kFarthestCell) return false;
    }
  }
  return surplus == 0;
}

/// Keeps the grids that make the board, and puts the terrain first.
void choose_grids(LevelParts& parts) {
  const auto is_named = [](const LevelPart& part) {
    return part.is_overlay || part.has_overlay || names_terrain(part);
  };
  const bool is_sole = count_parts(parts, &LevelPart::is_terrain) == 1;
  std::erase_if(parts, [&](const LevelPart& part) {
    return part.grid && !is_named(part) && !(is_sole && part.grid->fits_size);
  });
  std::stable_partition(parts.begin(), parts.end(), std::mem_fn(&LevelPart::is_terrain));
}

/// `map1, boxes1, map2, boxes2`, or the same names assigned again for each level.
std::vector<LevelParts> runs_of(LevelParts parts) {
  std::set<std::string> terrains;
  const bool has_repeats = std::ranges::any_of(parts, [&](const LevelPart& part) {
    return part.is_terrain() && part.key != "layers" &&
           !terrains.insert(plain_key(part.key)).second;
  });
  if (!has_repeats && count_parts(parts, &LevelPart::has_overlay) < 2) return {std::move(parts)};
  const auto digits_of = [](std::string key) {
    std::erase_if(key, [](char c) { return !is_digit(c); });
    return key;
  };
  const bool are_numbered = std::ranges::none_of(
      parts, [&](const LevelPart& part) { return digits_of(part.key).empty(); });
  const std::string first = plain_key(parts[0].key);
  std::vector<LevelParts> runs;
  std::map<std::string, std::size_t> by_number;
  for (LevelPart& part : parts) {
    const bool starts_run =
        runs.empty() ||
        (has_repeats ? plain_key(part.key) == first
                     : part.is_terrain() && count_parts(runs.back(), &LevelPart::is_terrain) > 0);
    std::size_t run = starts_run ? runs.size() : runs.size() - 1;
    if (are_numbered) run = by_number.try_emplace(digits_of(part.key), runs.size()).first->second;
    runs.resize(std::max(runs.size(), run + 1));
    runs[run].push_back(std::move(part));
  }
  return runs;
}

class LevelFinder {
 public:
  explicit LevelFinder(const Legend& legend) : legend_(legend), alphabet_(legend) {}

  FoundLevels find(const Literal& root) && {
    if (!take_bare_level(root, {})) visit(root, {});
    const bool has_layer_values = std::ranges::any_of(found_.levels, reuses_values);
    for (FoundLevel& level : found_.levels) level.has_layer_values = has_layer_values;
    std::ranges::sort(found_.levels, {},
                      [](const FoundLevel& level) { return level.parts[0].text.data(); });
    return std::move(found_);
  }

 private:
  void visit(const Literal& group, const DeclaredSize& outer) {
    DeclaredSize size = declared_size_in(group, outer);
    std::set<const char*> taken;
    for (Literal& level : levels_across_lists(group, size, legend_)) {
      const Literal& gathered = found_.gathered.emplace_back(std::move(level));
      DeclaredSize shared = size;
      shared.is_shared = true;
      take_levels(gathered, parts_in(gathered, shared), shared, taken);
    }
    if (taken.empty()) {
      LevelParts parts = parts_in(group, size);
      merge_inner_objects(group, size, parts);
      take_levels(group, std::move(parts), size, taken);
    }
    if (take_flat_levels(group, size)) return;
    for (const Literal& item : group.items) {
      const auto inside = taken.lower_bound(item.text.data());
      const bool is_taken = inside != taken.end() && *inside < item.text.data() + item.text.size();
      if (is_taken || (item.key.empty() && take_bare_level(item, size))) continue;
      if (!item.items.empty()) visit(item, size);
    }
  }

  std::optional<LevelPart> part_of(const Literal& item, const DeclaredSize& size) const {
    if ((!item.is_group() && item.kind != Literal::Kind::String) || is_key_of_moves(item.key) ||
        (!item.is_group() && is_key_of_text(item.key))) {
      return std::nullopt;
    }
    LevelPart part{std::string(item.key), item.text};
    part.meaning = meaning_of_names({&part.key, 1}, legend_);
    part.list = points_of(item);
    if (part.list) return with_kinds(std::move(part));
    const bool is_of_pieces = part.meaning.value_or(kFloor) & (kPlayer | kBox | kGoal);
    // A list of flat levels would pass for one grid with long rows.
    if (size.rows() > 1 && !item.items.empty() && item.items[0].is_group() &&
        std::ssize(cells_of(item.items[0])) == std::int64_t{size.rows()} * size.columns()) {
      return std::nullopt;
    }
    part.grid = grid_of(item, size, alphabet_);
    if (!part.grid && names_terrain(part)) part.grid = grid_of_lines(item);
    if (!part.grid && names_terrain(part)) part.grid = grid_by_shape(item, alphabet_);
    if (part.grid) {
      const WrittenGrid& grid = *part.grid;
      // Such as boxes with a colour each, or walls as lines from one point to another.
      const bool is_of_tuples = !grid.is_of_characters && is_number(grid.rows[0][0]) &&
                                (grid.is_flat ? !grid.fits_size : grid.rows[0].size() <= 4);
      part.is_overlay = is_of_pieces || names_overlay(part.key);
      if (!part.meaning || grid.is_mask() || !(is_of_pieces || is_of_tuples)) return part;
      part.grid.reset();
    }
    const bool is_plain_list = item.is_group() && !trimmed(item.value).empty() &&
                               (item.items.empty() || item.items[0].key.empty());
    const bool has_numbers = std::ranges::any_of(item.value, is_digit) &&
                             !std::ranges::any_of(item.items, [](const Literal& each) {
                               return each.kind == Literal::Kind::String;
                             });
    if (part.meaning.value_or(kFloor) == kFloor || !is_plain_list || !has_numbers)
      return std::nullopt;
    return part;
  }

  LevelPart with_kinds(LevelPart part) const {
    for (const WrittenPoint& point : part.list->points) {
      part.kinds |=
          meaning_of_names(point.names, legend_).value_or(part.meaning.value_or(kUnknown));
    }
    return part;
  }

  LevelParts parts_in(const Literal& group, const DeclaredSize& size) const {
    LevelParts parts;
    for (const Literal& item : group.items) {
      if (item.key.empty()) continue;
      if (ends_in_one_of(item.key, {"layers", "layer"})) add_layers(item, size, parts);
      if (std::optional<LevelPart> part = part_of(item, size)) parts.push_back(std::move(*part));
    }
    for (LevelPart& part : split_points_in(group, legend_)) {
      std::erase_if(parts, [&](const LevelPart& half) {
        return half.text.data() == part.text.data() || half.text.data() == part.text_of_rows.data();
      });
      const auto next = std::ranges::find_if(
          parts, [&](const LevelPart& other) { return other.text.data() > part.text.data(); });
      parts.insert(next, with_kinds(std::move(part)));
    }
    if (!group.is_code) add_indexes(group, size, parts);
    if (!group.is_code) return parts;
    std::erase_if(parts, [](const LevelPart& part) {
      return part.grid ? part.grid->is_flat && !part.grid->fits_size : !part.list;
    });
    // `player = {x: 0, y: 0}` waits for the first level to be loaded, unless there is no other.
    const bool is_only_player =
        count_parts(parts, has_player) == 1 &&
        count_parts(parts, [](const LevelPart& part) { return !!part.grid; }) == 0;
    std::erase_if(parts, [&](const LevelPart& part) {
      return part.list && !part.list->is_list && !(is_only_player && has_player(part)) &&
             number_in(part.list->points[0].first) <= 0 &&
             number_in(part.list->points[0].second) <= 0;
    });
    return parts;
  }

  void add_layers(const Literal& list, const DeclaredSize& size, LevelParts& parts) const {
    for (const Literal& layer : list.items) {
      std::optional<WrittenGrid> grid = grid_of(layer, size, alphabet_);
      if (!grid || !layer.key.empty()) continue;
      parts.push_back({.key = "layers",
                       .text = layer.text,
                       .grid = std::move(grid),
                       .is_overlay = &layer != list.items.data()});
    }
  }

  /// `goals: [17, 24]` and `player: 9` count the cells of a flat array beside them, or of a size.
  void add_indexes(const Literal& group, const DeclaredSize& size, LevelParts& parts) const {
    const auto flat = std::ranges::find_if(
        parts, [](const LevelPart& part) { return part.grid && part.grid->is_flat; });
    const bool has_grid = flat != parts.end();
    const int height = has_grid ? static_cast<int>(flat->grid->rows.size()) : size.rows();
    const int width = has_grid ? flat->grid->width() : size.columns();
    // With no array, only a player that is one number shows that the others are no pairs.
    const auto is_player_index = [](const Literal& item) {
      return !item.is_group() && ends_in_one_of(item.key, {"player"}) && whole_number_in(item.text);
    };
    const auto has_cells = [](const LevelPart& part) {
      return part.grid || (part.list && part.list->is_list);
    };
    if (!has_grid && (width == 0 || height == 0 || count_parts(parts, has_cells) > 0 ||
                      std::ranges::none_of(group.items, is_player_index)))
      return;
    for (const Literal& item : group.items) {
      LevelPart part{std::string(item.key), item.text};
      part.meaning = meaning_of_names({&part.key, 1}, legend_);
      // A lone number under any other name is a count or an ID.
      const bool is_place = item.is_group() || ends_in_one_of(item.key, {"player", "start", "pos",
                                                                         "position", "index"});
      if (part.meaning.value_or(kFloor) == kFloor || !is_place) continue;
      part.list = indexes_of(item, height, width, !has_grid);
      if (!part.list) continue;
      std::erase_if(parts,
                    [&](const LevelPart& other) { return other.text.data() == item.text.data(); });
      parts.push_back(with_kinds(std::move(part)));
    }
  }

  /// As in `{tiles: {walls: [...], boxes: [...]}, start: {...}}`, where no object is a level alone.
  void merge_inner_objects(const Literal& group, DeclaredSize& size, LevelParts& parts) const {
    std::vector<std::pair<const Literal*, LevelParts>> inner;
    int terrains = count_parts(parts, &LevelPart::is_terrain) > 0;
    int players = count_parts(parts, has_player) > 0;
    std::set<const char*> direct;
    for (const LevelPart& part : parts) {
      if (part.kinds != kUnknown) direct.insert(part.text.data());
    }
    for (const Literal& item : group.items) {
      if (item.key.empty() || item.is_code || direct.contains(item.text.data())) continue;
      LevelParts own = parts_in(item, declared_size_in(item, size));
      std::erase_if(own, [](const LevelPart& part) {
        return part.kinds == kUnknown ? !part.list->is_list : part.grid && !names_terrain(part);
      });
      if (own.empty()) continue;
      const bool has_terrain = count_parts(own, &LevelPart::is_terrain) > 0;
      if (has_terrain && count_parts(own, has_player) > 0) return;
      terrains += has_terrain;
      players += count_parts(own, has_player) > 0;
      if (terrains > 1 || players > 1) return;
      inner.emplace_back(&item, std::move(own));
    }
    if (inner.size() == 1 && count_parts(parts, &LevelPart::is_terrain) == 0 &&
        count_parts(parts, &LevelPart::has_pieces) == 0 &&
        count_parts(inner[0].second, &LevelPart::has_pieces) == 0) {
      return;
    }
    for (auto& [object, own] : inner) {
      const DeclaredSize own_size = declared_size_in(*object, size);
      if (!own_size.is_shared) size = own_size;
      parts.insert(parts.end(), own.begin(), own.end());
    }
  }

  void take_levels(const Literal& group, LevelParts parts, const DeclaredSize& size,
                   std::set<const char*>& taken) {
    if (parts.empty()) return;
    pair_overlays(parts, alphabet_);
    std::vector<LevelParts> runs = runs_of(std::move(parts));
    const bool have_own_pieces = std::ranges::all_of(
        runs, [](const LevelParts& run) { return count_parts(run, &LevelPart::has_pieces) > 0; });
    for (LevelParts& run : runs) {
      FoundLevel level{runs.size() == 1 && !group.text.empty() ? &group : nullptr, std::move(run),
                       size, group.is_code};
      level.size.is_shared |= runs.size() > 1;
      if (runs.size() > 1 && !have_own_pieces) {
        leave_over(level);
        std::erase_if(level.parts, [](const LevelPart& part) { return !part.grid; });
      }
      choose_grids(level.parts);
      if (!is_level(level)) {
        leave_over(level);
        continue;
      }
      for (const LevelPart& part : level.parts) taken.insert(part.text.data());
      found_.levels.push_back(std::move(level));
    }
  }

  void leave_over(const FoundLevel& level) {
    Flags kinds = kFloor;
    for (const LevelPart& part : level.parts) kinds |= part.kinds;
    if (level.is_in_code || !(kinds & kBox)) return;
    found_.left_overs.push_back(std::ranges::find_if(level.parts, &LevelPart::has_pieces)->text);
  }

  bool has_known_walls(const WrittenGrid& grid) const {
    return std::ranges::any_of(grid.rows[0], [&](std::string_view cell) {
      return alphabet_.meaning_of(grid.value_of(cell)) == kWall;
    });
  }

  bool is_level(FoundLevel& level) const {
    const LevelParts& parts = level.parts;
    Flags kinds = kFloor;
    for (const LevelPart& part : parts) kinds |= part.kinds;
    if (parts.empty() || !parts[0].is_terrain()) {
      const bool has_size = level.size.columns() > 0 && level.size.rows() > 0;
      return (kinds & kPlayer) && (kinds & kBox) &&
             (level.is_in_code ? is_puzzle(parts) : has_size);
    }
    if (level.is_in_code && !parts[0].grid && !(kinds & (kBox | kGoal))) return false;
    if (count_parts(parts, &LevelPart::has_pieces) > 0 || parts[0].has_coded_kinds()) return true;
    const std::optional<WrittenGrid>& grid = parts[0].grid;
    if (!grid) {
      level.is_sure = false;
      return !level.is_in_code;
    }
    const bool has_more = std::ranges::any_of(parts, [&](const LevelPart& part) {
      if (part.grid) return part.is_overlay && part.grid->rows.size() == grid->rows.size();
      return !level.is_in_code &&
             (!part.list || part.list->is_list || part.names_other_kind() ||
              (part.kinds & kBeyondClassic)) &&
             has_known_walls(*grid);
    });
    return has_more || (grid->is_flat && (names_terrain(parts[0]) || level.size.rows() > 0));
  }

  /// A list of flat levels with no size. One row of a wide level may look like a board by chance.
  bool take_flat_levels(const Literal& list, const DeclaredSize& size) {
    if (list.is_code || size.columns() > 0 || list.items.empty()) return false;
    std::vector<FoundLevel> levels;
    for (const Literal& item : list.items) {
      std::optional<WrittenGrid> grid =
          item.key.empty() && !grid_of_lines(item) ? grid_by_shape(item, alphabet_) : std::nullopt;
      if (!grid) return false;
      levels.push_back({.parts = {{.text = item.text, .grid = std::move(grid)}}});
    }
    std::ranges::move(levels, std::back_inserter(found_.levels));
    return true;
  }

  /// An item of a list that is a level by itself: typed points, or a flat array of a shared size.
  bool take_bare_level(const Literal& item, DeclaredSize size) {
    if (item.is_code || (!item.items.empty() && !item.items[0].key.empty())) return false;
    std::optional<LevelPart> part = part_of(item, size);
    if (!part) return false;
    const bool is_flat =
        part->grid && part->grid->is_flat && part->grid->fits_size && size.rows() > 0;
    if (!is_flat && !(part->has_pieces() && (part->kinds & kWall)) && !part->has_coded_kinds())
      return false;
    size.is_shared = true;
    found_.levels.push_back({.parts = {std::move(*part)}, .size = size});
    return true;
  }

  const Legend& legend_;
  Alphabet alphabet_;
  FoundLevels found_;
};

}  // namespace

bool LevelPart::is_terrain() const {
  if (grid) return !is_overlay;
  return list && list->is_list && ((kinds & kWall) || meaning == kFloor || has_coded_kinds());
}

bool LevelPart::has_coded_kinds() const {
  constexpr std::size_t kFewestKinds = 4;  // wall, player, box and goal
  constexpr std::size_t kMostKinds = 12;
  if (!list || list->points.size() < kRingWalls + kFewestKinds - 1) return false;
  std::set<std::string_view> codes;
  for (const WrittenPoint& point : list->points) {
    if (point.names.size() != 1 || (!is_number(point.names[0]) && point.names[0].size() != 1))
      return false;
    codes.insert(point.names[0]);
  }
  return codes.size() >= kFewestKinds && codes.size() <= kMostKinds;
}

bool LevelPart::names_other_kind() const {
  const auto names_kind = [](const std::string& name) { return kind_of_name(name).has_value(); };
  return list && kinds == kUnknown &&
         (names_kind(key) || std::ranges::any_of(list->points, [&](const WrittenPoint& point) {
            return std::ranges::any_of(point.names, names_kind);
          }));
}

FoundLevels find_levels(const Literal& root, const Legend& legend) {
  return LevelFinder(legend).find(root);
}

}  // namespace sokoscope
