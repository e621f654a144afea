#include "core/format/layers/named_kinds.h"

#include <map>
#include <set>

#include "core/format/layers/unmodelled.h"
#include "core/format/reading/guesses.h"
#include "core/format/reading/unread.h"
#include "core/format/reading/words.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr Flags kSwitchKinds = kPlate | kDoor;

/// One tile of one layer that stands somewhere.
struct UsedTile {
  const TileLayer* layer = nullptr;
  const GameTile* tile = nullptr;
  Flags* meaning = nullptr;
  std::vector<Cell> cells{};
  bool is_told = false;  ///< by the legend
  bool is_in_play = false;
  Flags kind = kFloor;  ///< that its name gives it
  std::string name{};   ///< that gives it
};

/// As a label may be written: "Color(1, 0, 0)" is "color-1-0-0".
std::string as_label(std::string_view value) {
  std::string label;
  for (const char c : lower_case(value)) {
    const bool is_plain = is_letter(c) || is_digit(c) || !is_ascii(c) || c == '#';
    if (is_plain || (!label.empty() && label.back() != '-')) label += is_plain ? c : '-';
  }
  if (label.ends_with('-')) label.pop_back();
  return label == "gray" ? "grey" : label;
}

class KindNamer {
 public:
  KindNamer(const LayeredLevel& level, const Composition& plain, const Legend& legend)
      : level_(level), plain_(plain), legend_(legend), named_{plain.meanings, legend.labels()} {
    for (std::size_t index = 0; index < level.layers.size(); ++index) add_layer(index);
  }

  std::optional<NamedKinds> name() && {
    if (std::ranges::any_of(tiles_, [](const UsedTile& tile) { return tile.kind != kFloor; })) {
      drop_unclear_kinds();
      if (!has_clear_doors()) drop(kSwitchKinds);
      take_kinds();
    }
    label_boxes_and_goals();
    if (named_.assumptions.empty()) return std::nullopt;
    return std::move(named_);
  }

 private:
  void add_layer(std::size_t index) {
    const TileLayer& layer = level_.layers[index];
    std::vector<std::vector<Cell>> cells(layer.tiles.size());
    for (const Placement& placement : layer.placements)
      cells[placement.tile].push_back(placement.cell);
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const GameTile& tile = layer.tiles[at];
      if (tile.is_gap || cells[at].empty()) continue;
      UsedTile& used = tiles_.emplace_back(
          UsedTile{&layer, &tile, &named_.meanings[index][at], std::move(cells[at])});
      used.is_told = is_told_by_legend(tile, layer, legend_);
      if (!used.is_told) find_kind(used);
    }
  }

  /// Its own names go before its layer's, and all that name a mechanic must agree.
  static void find_kind(UsedTile& used) {
    const GameTile& tile = *used.tile;
    const auto is_telling = [](const std::string& name) {
      return names_a_mechanic(name) || kind_of_name(name) || is_foreign_name(name) ||
             meaning_of_name(name).value_or(kFloor) != kFloor;
    };
    const bool has_own = used.layer->is_grid
                             ? std::ranges::any_of(tile.names, is_telling)
                             : std::ranges::any_of(tile.names, [](const std::string& name) {
                                 return names_a_mechanic(name) || meaning_of_name(name);
                               });
    std::set<std::optional<Flags>> kinds;
    for (const std::string& name : has_own ? tile.names : used.layer->names) {
      if (!names_a_mechanic(name) && !kind_of_name(name)) continue;
      kinds.insert(kind_of_name(name));
      if (used.name.empty()) used.name = name;
    }
    if (kinds.size() != 1 || !*kinds.begin()) return;
    const Flags kind = **kinds.begin();
    const Flags plain = *used.meaning;
    const bool is_free = plain == kFloor || plain == kUnknown;
    const bool has_other_class = is_foreign_name(tile.type) && !kind_of_name(tile.type);
    const bool fits =
        kind == kDoor ? is_free || plain == kWall
                      : tile.is_solid != true && (is_free || (kind == kPlate && plain == kGoal));
    if (fits && !has_other_class) used.kind = kind;
  }

  void drop(Flags kinds) {
    for (UsedTile& tile : tiles_) tile.kind &= ~kinds;
  }

  Cell on_grid(Cell cell) const {
    return {cell.row - plain_.origin.row, cell.column - plain_.origin.column};
  }

  /// Water under a floor tile is a background, and a hole under a goal is how the goal looks.
  void drop_unclear_kinds() {
    Grid open = plain_.grid;
    std::vector<Flags> others(open.cells().size());
    std::vector<const TileLayer*> top_floors(others.size());
    for (const UsedTile& tile : tiles_) {
      for (const Cell cell : tile.cells) {
        if (!open.contains(on_grid(cell))) continue;
        const int index = open.index_of(on_grid(cell));
        if (tile.kind == kDoor) open[on_grid(cell)] &= ~kWall;
        if (tile.kind != kFloor) continue;
        others[index] |= *tile.meaning;
        if (*tile.meaning == kFloor) top_floors[index] = tile.layer;
      }
    }
    const std::vector<bool> is_in_play = cells_in_play(open);
    for (UsedTile& tile : tiles_) {
      if (tile.kind == kFloor) continue;
      const bool is_surface = tile.kind & kSurfaceKinds;
      const Flags clashing = tile.kind == kHole     ? kPlayer | kBox | kGoal
                             : tile.kind == kHazard ? kPlayer
                             : is_surface           ? kFloor
                                                    : kWall;
      for (const Cell cell : tile.cells) {
        if (!open.contains(on_grid(cell))) continue;
        const int index = open.index_of(on_grid(cell));
        if (!is_in_play[index] || (is_surface && (others[index] & kWall))) continue;
        tile.is_in_play = true;
        const bool is_covered =
            is_surface && top_floors[index] != nullptr && top_floors[index] > tile.layer;
        if (is_covered || (others[index] & clashing)) tile.kind = kFloor;
      }
      if (!tile.is_in_play) tile.kind = kFloor;
    }
  }

  /// Each colour has plates, and doors of one sort: `Door1` and `Door2` may have a plate each.
  bool has_clear_doors() const {
    std::map<std::string, Flags> kinds;
    std::map<std::string, const GameTile*> doors;
    bool has_aim = false;  // else the buttons are the goals, and the door is the way out
    for (const UsedTile& tile : tiles_) {
      has_aim |= (tile.kind != kFloor ? tile.kind : *tile.meaning) & (kGoal | kExit);
      if (!(tile.kind & kSwitchKinds)) continue;
      kinds[colour_of(tile)] |= tile.kind;
      if (tile.kind != kDoor) continue;
      const GameTile& first = *doors.try_emplace(colour_of(tile), tile.tile).first->second;
      if (first.names != tile.tile->names || first.properties != tile.tile->properties)
        return false;
    }
    return has_aim && std::ranges::all_of(
                          kinds, [](const auto& colour) { return colour.second == kSwitchKinds; });
  }

  /// Empty if it has none.
  std::string colour_of(const UsedTile& used) const {
    const GameTile& tile = *used.tile;
    for (const auto& [name, value] : tile.properties) {
      const std::vector<std::string> parts = parts_of_name(name);
      const bool is_colour = !parts.empty() && (parts.back() == "color" ||
                                                parts.back() == "colour" || name == "modulate");
      if (is_colour && !meaning_by_legend({&name, 1}, legend_)) return as_label(value);
    }
    if (used.is_told) return {};
    for (const auto* names : {&tile.names, &used.layer->names, &tile.hints}) {
      for (const std::string& name : *names) {
        if (const std::string colour = colour_in(name); !colour.empty()) return as_label(colour);
      }
    }
    return {};
  }

  /// None for a colour that makes no label.
  std::optional<Flags> with_label(Flags kinds, const std::string& colour) {
    if (colour.empty()) return kinds;
    const Result<Flags> flags = parse_kinds(kinds_text(kinds) + ':' + colour, named_.labels);
    return flags ? std::optional(*flags) : std::nullopt;
  }

  void assume(Doubt assumption, const std::vector<Cell>& cells) {
    std::vector<Doubt>& all = named_.assumptions;
    auto same = std::ranges::find(all, assumption.message, &Doubt::message);
    if (same == all.end() && all.size() == kMostUnread) return;
    if (same == all.end()) same = all.insert(same, std::move(assumption));
    same->cells.insert(same->cells.end(), cells.begin(), cells.end());
  }

  void take_kinds() {
    std::set<std::string> colours;
    for (const UsedTile& tile : tiles_) {
      if (tile.kind == kDoor) colours.insert(colour_of(tile));
    }
    const auto has_label = [&](const std::string& colour) {
      return with_label(kDoor, colour).has_value();
    };
    if (!std::ranges::all_of(colours, has_label)) drop(kSwitchKinds);
    for (UsedTile& tile : tiles_) {
      if (tile.kind == kFloor) continue;
      const bool is_labelled = (tile.kind & kSwitchKinds) && colours.size() > 1;
      *tile.meaning = with_label(tile.kind, is_labelled ? colour_of(tile) : "").value_or(kUnknown);
      // The value of the node `Ice2` is its name without the number.
      const std::vector<std::string>& values = tile.tile->values;
      const bool is_numbered = !values.empty() && tile.name.starts_with(values[0]);
      assume(assumption_about({is_numbered ? values[0] : tile.name, *tile.meaning}, named_.labels,
                              legend_),
             tile.cells);
    }
  }

  /// Only where boxes and goals share a colour, and have several: one colour for all is a look.
  void label_boxes_and_goals() {
    std::vector<std::pair<UsedTile*, std::string>> pieces;
    std::set<std::string> of_boxes;
    std::set<std::string> of_goals;
    for (UsedTile& tile : tiles_) {
      if (!(*tile.meaning & (kBox | kGoal))) continue;
      const std::string& colour = pieces.emplace_back(&tile, colour_of(tile)).second;
      const bool hides_colour = colour.empty() && *tile.meaning != kBox && *tile.meaning != kGoal;
      if (hides_colour || (*tile.meaning & kAllLabels)) return;
      if (*tile.meaning & kBox) of_boxes.insert(colour);
      if (*tile.meaning & kGoal) of_goals.insert(colour);
    }
    const bool share_colour = std::ranges::any_of(of_boxes, [&](const std::string& colour) {
      return !colour.empty() && of_goals.contains(colour);
    });
    if (!share_colour || of_boxes.contains("") != of_goals.contains("") ||
        std::max(of_boxes.size(), of_goals.size()) < 2) {
      return;
    }
    for (const auto& [tile, colour] : pieces) {
      if (!with_label(kBox, colour)) return;
    }
    for (const auto& [tile, colour] : pieces) {
      for (const Flags kind : {kBox, kGoal}) {
        if (*tile->meaning & kind) *tile->meaning |= with_label(kind, colour).value_or(kind);
      }
      assume({.message = "the colours are taken for labels: a box counts only on a goal of its own "
                         "colour"},
             tile->cells);
    }
  }

  const LayeredLevel& level_;
  const Composition& plain_;
  const Legend& legend_;
  NamedKinds named_;
  std::vector<UsedTile> tiles_;
};

}  // namespace

std::optional<NamedKinds> named_kinds_in(const LayeredLevel& level, const Composition& plain,
                                         const Legend& legend) {
  if (plain.grid.empty()) return std::nullopt;
  return KindNamer(level, plain, legend).name();
}

}  // namespace sokoscope
