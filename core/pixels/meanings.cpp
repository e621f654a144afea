#include "core/pixels/meanings.h"

#include <fmt/core.h>

#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope::pixels {
namespace {

/// The goals' mark must stand out so many times more than any other that as many cells share.
constexpr int kLeadOfGoals = 3;

/// A look is usual for its kind if one cell in so many has it.
constexpr int kCellsPerUsualLook = 4;

/// Fewer cells may be the pieces of a level alone, with floor around them.
constexpr std::size_t kLeastRoomCells = 8;

using LookCounts = std::map<LookId, int>;
using LookSet = std::set<LookId>;

/// Finds each set of looks that has `cells` cells, and a colour in common at some place where all
/// the others have another. Its score is by how much, over all places. So a mark is found on a
/// floor that is chequered, shaded or grainy.
std::map<LookSet, int> marked_looks(const LookCounts& grounds, int cells, const LookBook& looks) {
  std::map<LookSet, int> scores;
  for (int sample = 0; sample < Patch::kSamples && cells > 0; ++sample) {
    std::map<LookSet, int> here;
    for (const auto& [seed, seed_count] : grounds) {
      std::multimap<int, LookId> by_contrast;
      for (const auto& [look, count] : grounds) {
        by_contrast.emplace(
            contrast(looks.patch(seed).sample(sample), looks.patch(look).sample(sample)), look);
      }
      LookSet nearest;
      int count = 0;
      int spread = 0;
      auto next = by_contrast.begin();
      for (; next != by_contrast.end() && count < cells; ++next) {
        nearest.insert(next->second);
        count += grounds.at(next->second);
        spread = next->first;
      }
      if (count != cells || next == by_contrast.end()) continue;
      const int gap = next->first - 2 * spread;
      if (gap > Patch::kUsualTolerance) here[nearest] = std::max(here[nearest], gap);
    }
    for (const auto& [set, gap] : here) scores[set] += gap;
  }
  return scores;
}

bool are_alike(const Image& image, const PixelArea& a, const PixelArea& b) {
  for (int y = 0; y < std::min(a.bottom - a.top, b.bottom - b.top); ++y) {
    for (int x = 0; x < std::min(a.right - a.left, b.right - b.left); ++x) {
      if (contrast(image.at(a.left + x, a.top + y), image.at(b.left + x, b.top + y)) >
          kPlainContrast)
        return false;
    }
  }
  return true;
}

class PictureInterpreter {
 public:
  PictureInterpreter(const Findings& findings, LookBook& looks)
      : findings_(findings), looks_(looks) {
    for (const LookId look : findings.player_looks) level_.meanings[look] = kPlayer;
    for (const auto& [look, behaviour] : findings.behaviour) {
      if (behaviour.is_open()) level_.meanings[look] = behaviour.is_pushed ? kBox : kFloor;
    }
  }

  PicturedLevel interpret(const Legend& legend) {
    // The names come first, so that they do not depend on the legend that uses them.
    find_board();
    for (const Legend::Entry& entry : legend.entries()) {
      const auto named = std::ranges::find_if(
          named_, [&](LookId look) { return equals_any_case(name_of(look), entry.value); });
      if (named == named_.end()) {
        level_.question = fmt::format("the legend names a tile \"{}\", but there is none",
                                      printable(entry.value));
        continue;
      }
      given_[*named] = entry.flags;
      if ((entry.flags & kBeyondClassic) == 0) level_.meanings[*named] = entry.flags;
      // A hole may have blocked the player, but it is no wall.
      level_.meanings.emplace(*named, entry.flags & (kBox | kGoal));
    }
    find_board();
    if (findings_.is_open) check_for_walked_walls();
    find_goals();
    lay_out();
    return std::move(level_);
  }

 private:
  LookId start_of(Cell cell) { return looks_.add(findings_.first, cell); }
  Flags meaning_of(LookId look) const {
    return level_.meanings.contains(look) ? level_.meanings.at(look) : kWall;
  }
  bool holds_box(Cell cell) {
    return cell != findings_.player && (meaning_of(start_of(cell)) & kBox) != 0;
  }
  std::string name_of(LookId look) const {
    return look_name(static_cast<int>(std::ranges::find(named_, look) - named_.begin()));
  }

  /// None under a piece that never moved.
  std::optional<LookId> ground_of(Cell cell) {
    if (cell != findings_.player && !holds_box(cell)) return start_of(cell);
    if (!findings_.under.contains(cell)) return std::nullopt;
    return findings_.under.at(cell);
  }

  void find_board() {
    room_ = cells_joined_to(findings_.player, looks_.lattice(), [&](Cell cell) {
      const Flags flags = meaning_of(start_of(cell));
      return (flags & (kWall | kPlayer)) == 0 &&
             (!findings_.is_open || findings_.visited.contains(cell) || (flags & kBox) != 0);
    });
    board_ = with_walls(room_, looks_.lattice());
    const auto name = [&](LookId look) {
      if (std::ranges::count(named_, look) == 0) named_.push_back(look);
    };
    for (const Cell cell : board_) name(start_of(cell));
    for (const auto& [cell, look] : findings_.under) name(look);
  }

  /// A game whose walls stop nobody must not pass as one that has none.
  void check_for_walked_walls() {
    for (const LookId look : named_) {
      if (meaning_of(look) != kFloor || given_.contains(look)) continue;
      const std::set<Cell> within = cells_joined_to(
          findings_.player, looks_.lattice(), [&](Cell cell) { return start_of(cell) != look; });
      const auto is_enclosed = [&](Cell cell) {
        return std::ranges::all_of(kDirections, [&](Direction side) {
          return looks_.lattice().contains(neighbour(cell, side));
        });
      };
      const auto is_box_within = [&](Cell cell) {
        return !holds_box(cell) || within.contains(cell);
      };
      if (!std::ranges::all_of(within, is_enclosed) || !std::ranges::all_of(room_, is_box_within) ||
          within.size() < kLeastRoomCells) {
        continue;
      }
      in_doubt_.insert(look);
      ask(fmt::format("{} lies around the level as a wall does, but the player walked onto it",
                      name_of(look)));
    }
  }

  void find_goals() {
    LookCounts grounds;
    LookCounts box_looks;
    std::set<Cell> hidden;
    int boxes = 0;
    bool is_told = false;
    for (const Cell cell : room_) {
      const std::optional<LookId> ground = ground_of(cell);
      boxes += holds_box(cell);
      if (holds_box(cell)) ++box_looks[start_of(cell)];
      if (!ground && (meaning_of(start_of(cell)) & kGoal) != 0) hidden_goals_.insert(cell);
      if (!ground && !given_.contains(start_of(cell))) hidden.insert(cell);
      if (!ground) continue;
      is_told |= (meaning_of(*ground) & kGoal) != 0;
      ++grounds[*ground];
    }
    if (boxes == 0) return ask("nothing that the player walked into could be pushed");
    level_.has_sure_goals = is_told;
    if (is_told) return;

    // A box that could not be moved stands on a goal or does not; or only those do that look odd.
    const LookId usual_box = commonest(box_looks);
    std::set<Cell> odd = hidden;
    std::erase_if(odd, [&](Cell cell) { return start_of(cell) == usual_box; });
    std::multimap<int, std::pair<LookSet, std::set<Cell>>, std::greater<>> choices;
    for (const std::set<Cell>& covered : std::set<std::set<Cell>>{{}, hidden, odd}) {
      const int shown = boxes - static_cast<int>(covered.size() + hidden_goals_.size());
      for (const auto& [set, score] : marked_looks(grounds, shown, looks_)) {
        if (std::ranges::none_of(set, [&](LookId look) { return given_.contains(look); }))
          choices.emplace(score, std::pair(set, covered));
      }
    }
    const auto best = choices.begin();
    if (choices.empty() ||
        (choices.size() > 1 && best->first < kLeadOfGoals * std::next(best)->first)) {
      for (const auto& [look, count] : grounds) {
        if (!given_.contains(look) && look != commonest(grounds)) in_doubt_.insert(look);
      }
      return ask(fmt::format("there {} {}, but {} kind of floor has as many cells",
                             boxes == 1 ? "is" : "are", counted(boxes, "box"),
                             choices.empty() ? "no" : "more than one"));
    }
    level_.has_sure_goals = choices.size() == 1;
    for (const LookId look : best->second.first) level_.meanings[look] = kGoal;
    hidden_goals_.insert(best->second.second.begin(), best->second.second.end());
  }

  static LookId commonest(const LookCounts& counts) {
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })
        ->first;
  }

  void ask(const std::string& why) {
    if (level_.question.empty()) level_.question = "which tile is which? " + why;
  }

  Flags flags_at(Cell cell) {
    if (!room_.contains(cell)) return kWall;
    const std::optional<LookId> ground = ground_of(cell);
    const Flags piece = cell == findings_.player ? kPlayer : meaning_of(start_of(cell)) & kWholeBox;
    return piece | (ground ? meaning_of(*ground) : hidden_goals_.contains(cell) ? kGoal : kFloor);
  }

  /// Whether no other of the many cells of its look is quite the same, up to its edges, though most
  /// of those are. A floor that was left unpainted differs from a dark wall by no more.
  bool stands_out(Cell cell, int cells_of_look) {
    const Image& first = *findings_.first;
    const auto count_twins = [&](Cell one, std::ptrdiff_t most) {
      const PixelArea own = looks_.lattice().area_of(one, first);
      std::ptrdiff_t twins = 0;
      for (auto other = board_.begin(); other != board_.end() && twins < most; ++other) {
        twins += *other != one && start_of(*other) == start_of(one) &&
                 are_alike(first, own, looks_.lattice().area_of(*other, first));
      }
      return twins;
    };
    if (count_twins(cell, 1) > 0) return false;
    const auto other = std::ranges::find_if(
        board_, [&](Cell each) { return each != cell && start_of(each) == start_of(cell); });
    return other != board_.end() && count_twins(*other, cells_of_look) * 2 > cells_of_look;
  }

  bool is_sure(Cell cell, const LookCounts& walls, const LookCounts& floors) {
    const auto is_usual = [](LookId look, const LookCounts& counts) {
      int total = 0;
      for (const auto& each : counts) total += each.second;
      return counts.at(look) * kCellsPerUsualLook >= total;
    };
    if (room_.contains(cell)) {
      const std::optional<LookId> ground = ground_of(cell);
      return !ground || given_.contains(*ground) || !floors.contains(*ground) ||
             is_usual(*ground, floors) || !is_usual(commonest(floors), floors);
    }
    const LookId look = start_of(cell);
    const Behaviour behaviour = findings_.of(look);
    const bool is_outermost = std::ranges::any_of(
        kDirections, [&](Direction side) { return !board_.contains(neighbour(cell, side)); });
    return given_.contains(look) ||
           (!behaviour.is_open() && behaviour.blocked > 0 && !stands_out(cell, walls.at(look)) &&
            (is_usual(look, walls) || behaviour.blocked_with_room > 0 || is_outermost));
  }

  void lay_out() {
    const auto [left, right] = std::ranges::minmax(board_, {}, &Cell::column);
    level_.corner = {board_.begin()->row, left.column};
    level_.grid =
        Grid(board_.rbegin()->row - level_.corner.row + 1, right.column - left.column + 1);
    LookCounts walls;
    LookCounts floors;
    for (const Cell cell : board_) {
      const std::optional<LookId> ground = ground_of(cell);
      if (!room_.contains(cell)) ++walls[start_of(cell)];
      if (room_.contains(cell) && ground && meaning_of(*ground) == kFloor) ++floors[*ground];
    }
    const int name_width = static_cast<int>(name_of(named_.back()).size()) + 1;
    level_.sheet = {findings_.first, {}, std::vector<std::string>(level_.grid.height())};
    for (const Cell place : board_) {
      const Cell cell{place.row - level_.corner.row, place.column - level_.corner.column};
      level_.grid[cell] = flags_at(place);
      level_.start[cell] = start_of(place);
      if (!is_sure(place, walls, floors)) level_.unsure.insert(cell);
      if (room_.contains(place) && !ground_of(place)) level_.unseen.insert(cell);
      std::string& row = level_.sheet.rows[cell.row];
      row = padded(row, cell.column * name_width) + name_of(start_of(place));
    }
    for (const LookId look : named_) {
      const Flags meaning = given_.contains(look) ? given_[look] : meaning_of(look);
      level_.sheet.tiles.push_back(
          {name_of(look), looks_.image(look), in_doubt_.contains(look) ? kUnknown : meaning});
      if ((meaning & kBeyondClassic) == 0) continue;
      probe::Tile tile{name_of(look), meaning_of(look), meaning};
      for (const auto& [cell, first] : level_.start) {
        if (first == look || ground_of(level_.in_lattice(cell)) == look) tile.cells.push_back(cell);
      }
      level_.special_tiles.push_back(std::move(tile));
    }
  }

  const Findings& findings_;
  LookBook& looks_;
  PicturedLevel level_;
  std::set<Cell> room_;
  std::set<Cell> board_;  ///< with the walls
  std::set<Cell> hidden_goals_;
  std::vector<LookId> named_;  ///< in the order of their names
  std::map<LookId, Flags> given_;
  LookSet in_doubt_;
};

}  // namespace

PicturedLevel interpret(const Findings& findings, LookBook& looks, const Legend& legend) {
  return PictureInterpreter(findings, looks).interpret(legend);
}

std::string legend_of(const TileSheet& sheet, const Labels& labels) {
  std::vector<Legend::Entry> entries;
  for (const NamedTile& tile : sheet.tiles) {
    if (tile.meaning != kUnknown) entries.push_back({tile.name, tile.meaning});
  }
  return Legend(std::move(entries), labels).text();
}

}  // namespace sokoscope::pixels
