#include "core/screen/meanings.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/screen/bounds.h"
#include "core/text/strings.h"

namespace sokoscope::screen {
namespace {

constexpr Flags kPlacedBox = kBox | kGoal;
constexpr std::array<Flags, 5> kGroundMeanings{kWall, kFloor, kGoal, kBox, kPlacedBox};

constexpr std::size_t kFloorIndex = 1;

// Each look gets points for each meaning, and the meanings with the highest total win. A meaning
// that would need a fault in the game scores below one that does not, but by less than a level
// loses for having no boxes or goals. So a game that cannot push is still read rightly.
constexpr int kRuledOut = -30;
constexpr int kUnlikely = -10;
constexpr int kNeedsGrossFault = -8;  // such as a wall that can be walked through
constexpr int kNeedsRareFault = -6;
constexpr int kNeedsFault = -4;
constexpr int kNeedsCommonFault = -3;  // such as a goal that blocks the player
constexpr int kDoubtful = -2;
constexpr int kLessLikely = -1;
constexpr int kNeutral = 0;
constexpr int kMoreLikely = 1;
constexpr int kPossible = 2;
constexpr int kPlausible = 3;
constexpr int kLikely = 4;
constexpr int kFitsWalk = 6;
constexpr int kFitsPush = 10;

struct MeaningPoints {
  int wall, floor, goal, box, placed_box;
};

/// In the order of kGroundMeanings.
using Points = std::array<int, kGroundMeanings.size()>;
constexpr Points points_for(MeaningPoints each) {
  return {each.wall, each.floor, each.goal, each.box, each.placed_box};
}

// By what happened when the player walked into the look.
constexpr Points kIfPushed = points_for({.wall = kRuledOut,
                                         .floor = kRuledOut,
                                         .goal = kRuledOut,
                                         .box = kFitsPush,
                                         .placed_box = kFitsPush + kLessLikely});
constexpr Points kIfWalked = points_for({.wall = kNeedsGrossFault,
                                         .floor = kFitsWalk,
                                         .goal = kFitsWalk,
                                         .box = kNeedsFault,
                                         .placed_box = kNeedsRareFault});
constexpr Points kIfBlockedWithRoom = points_for({.wall = kLikely,
                                                  .floor = kUnlikely,
                                                  .goal = kNeedsCommonFault,
                                                  .box = kNeutral,
                                                  .placed_box = kDoubtful});
constexpr Points kIfBlocked = points_for({.wall = kLikely,
                                          .floor = kUnlikely,
                                          .goal = kNeedsCommonFault,
                                          .box = kPlausible,
                                          .placed_box = kPossible});
constexpr Points kIfNeverMet = points_for({.wall = kMoreLikely,
                                           .floor = kLessLikely,
                                           .goal = kNeutral,
                                           .box = kNeutral,
                                           .placed_box = kLessLikely});

/// Games often draw walls in several ways, and seldom goals or boxes.
constexpr Points kForEachFurtherLook =
    points_for({.wall = -1, .floor = -2, .goal = -5, .box = -4, .placed_box = -4});

constexpr int kIfUsualSymbol = 3;
constexpr int kIfCommonestFloor = 4;
constexpr int kIfCertain = 40;
constexpr int kIfInLegend = 4 * kIfCertain;

/// A look whose best meaning has so many points keeps it, whatever the others mean.
constexpr int kSettledPoints = kIfCertain / 2;

// For a look that is taken for a box on a goal, by what was seen under it.
constexpr int kIfGoalWasUnder = 2;
constexpr int kIfNoGoalWasUnder = -8;

// For the level as a whole.
constexpr int kIfAnyBox = 14;
constexpr int kIfAnyGoal = 5;
constexpr int kIfCountsAgree = 8;
constexpr int kIfFarMoreGoals = -8;

Flags usual_meaning(std::string_view text) {
  if (text.empty()) return kUnknown;
  const std::string_view symbol = first_character(text);
  const std::array<std::pair<std::string_view, Flags>, 5> usual{{{"#W█▓■墙🧱⬛", kWall},
                                                                 {"-_", kFloor},
                                                                 {".GT☆○×◎🎯", kGoal},
                                                                 {"$BbC[□箱📦", kBox},
                                                                 {"*★✅", kPlacedBox}}};
  for (const auto& [symbols, flags] : usual) {
    if (symbols.find(symbol) != std::string_view::npos) return flags;
  }
  return kUnknown;
}

/// One look of the level, and the evidence for what it means.
struct LookCase {
  LookId look = 0;
  std::string text;
  int count = 0;
  Points points{};
  std::vector<int> stands_on;  ///< the index of the case seen under each of its cells
  bool is_tested = false;
  int meaning = 0;  ///< in kGroundMeanings
};

class Interpreter {
 public:
  Interpreter(const LevelSurvey& survey, const LookTable& looks, const Legend& legend)
      : survey_(survey),
        looks_(looks),
        legend_(legend),
        area_(board_bounds(survey, looks)),
        cells_(survey.room ? survey.room->inside : area_.cells()) {
    count_looks();
    for (LookCase& each : cases_) weigh(each);
    favour_commonest_floor();
    choose_meanings();
  }

  LearnedLevel level() const {
    LearnedLevel level{area_, Grid(area_.height, area_.width)};
    const std::set<Cell> inside(cells_.begin(), cells_.end());
    for (const Cell cell : area_.cells()) {
      const LookId look = survey_.start[cell];
      const bool is_wall = survey_.room && look == survey_.room->wall;
      level.start.push_back(look);
      level.is_outside.push_back(!inside.contains(cell) && !is_wall);
      level.grid[local(cell)] =
          inside.contains(cell) ? flags_at(cell) : (is_wall ? meaning_of(look) : kFloor);
      if (is_doubtful(cell) && inside.contains(cell)) level.doubtful.push_back(local(cell));
    }
    for (const auto& [cell, look] : survey_.under) {
      if (area_.contains(cell)) level.under[local(cell)] = look;
    }
    if (survey_.room) level.outer_wall = survey_.room->wall;
    assume_hidden_goals(level);
    for (const Cell cell : cells_) {
      level.hides_goals |= cell != survey_.player && level.grid[local(cell)] == kPlacedBox &&
                           meaning_of(survey_.start[cell]) == kBox;
    }
    for (const LookCase& each : cases_) level.meanings[each.look] = kGroundMeanings[each.meaning];
    level.meanings[survey_.start[survey_.player]] = level.grid[local(survey_.player)];
    return level;
  }

 private:
  Cell local(Cell cell) const {
    return {cell.row - area_.corner.row, cell.column - area_.corner.column};
  }

  int case_of(LookId look) {
    const int index =
        static_cast<int>(std::ranges::find(cases_, look, &LookCase::look) - cases_.begin());
    if (index == std::ssize(cases_)) cases_.push_back({look, looks_.text(look)});
    return index;
  }

  Flags meaning_of(LookId look) const {
    const auto found = std::ranges::find(cases_, look, &LookCase::look);
    return found == cases_.end() ? kFloor : kGroundMeanings[found->meaning];
  }

  void count_looks() {
    if (survey_.room) case_of(survey_.room->wall);
    for (const Cell cell : cells_) {
      const auto under = survey_.under.find(cell);
      const int ground = under == survey_.under.end() ? -1 : case_of(under->second);
      if (cell == survey_.player) {
        if (ground >= 0) ++cases_[ground].count;
        continue;
      }
      LookCase& each = cases_[case_of(survey_.start[cell])];
      ++each.count;
      if (ground >= 0) each.stands_on.push_back(ground);
    }
  }

  /// Whether a board without walls has the look beyond the rectangle in which the player has been.
  bool is_in_border(LookId look) const {
    CellArea walked = CellArea::around(survey_.player);
    for (const Cell cell : survey_.visited) walked.include(cell);
    return !survey_.room && std::ranges::any_of(cells_, [&](Cell cell) {
      return survey_.start[cell] == look && !walked.contains(cell);
    });
  }

  void weigh(LookCase& each) const {
    const auto found = survey_.evidence.find(each.look);
    const LookEvidence seen = found == survey_.evidence.end() ? LookEvidence() : found->second;
    each.points = seen.pushed > 0              ? kIfPushed
                  : seen.walked > 0            ? kIfWalked
                  : seen.blocked_with_room > 0 ? kIfBlockedWithRoom
                  : seen.blocked > 0           ? kIfBlocked
                                               : kIfNeverMet;
    const bool gave_way = seen.pushed + seen.walked > 0;
    std::optional<Flags> certain = given_meaning(legend_, looks_, each.look);
    const int certainty = certain ? kIfInLegend : kIfCertain;
    if (!certain && each.look == LookTable::kBlank)
      certain = gave_way || seen.blocked == 0 ? kFloor : kWall;
    const bool is_outer_wall = survey_.room && each.look == survey_.room->wall;
    const bool is_edge = each.look == LookTable::kUnruled || (!gave_way && is_in_border(each.look));
    if (!certain && (is_outer_wall || is_edge)) certain = kWall;
    each.is_tested = certain || gave_way || seen.blocked_with_room > 0;
    for (std::size_t at = 0; at < kGroundMeanings.size(); ++at) {
      if (certain == kGroundMeanings[at]) each.points[at] += certainty;
      if (usual_meaning(each.text) == kGroundMeanings[at]) each.points[at] += kIfUsualSymbol;
    }
  }

  void favour_commonest_floor() {
    const auto commonest = std::ranges::max_element(cases_, {}, [&](const LookCase& each) {
      return survey_.is_walkable(each.look) ? each.count : -1;
    });
    if (commonest != cases_.end()) commonest->points[kFloorIndex] += kIfCommonestFloor;
  }

  int total_points() const {
    int points = 0;
    int boxes = 0;
    int goals = 0;
    std::array<const LookCase*, kGroundMeanings.size()> first{};
    for (const LookCase& each : cases_) {
      const Flags flags = kGroundMeanings[each.meaning];
      points += each.points[each.meaning];
      if (first[each.meaning] == nullptr) {
        first[each.meaning] = &each;
      } else if (each.text.empty() || each.text != first[each.meaning]->text) {
        points += kForEachFurtherLook[each.meaning];
      }
      if (flags & kBox) boxes += each.count;
      if (flags & kGoal) goals += each.count;
      for (const int ground : each.stands_on) {
        const bool is_on_goal = kGroundMeanings[cases_[ground].meaning] == kGoal;
        goals += flags == kBox && is_on_goal;
        if (flags == kPlacedBox) points += is_on_goal ? kIfGoalWasUnder : kIfNoGoalWasUnder;
      }
    }
    const bool has_far_more_goals = goals > 2 * boxes + 1;
    return points + (boxes > 0 ? kIfAnyBox : 0) + (goals > 0 ? kIfAnyGoal : 0) +
           (boxes > 0 && boxes == goals ? kIfCountsAgree : 0) +
           (has_far_more_goals ? kIfFarMoreGoals : 0);
  }

  /// Tries every meaning for the looks that are most in doubt. The others keep their likeliest.
  void choose_meanings() {
    constexpr std::size_t kMostOpenLooks = 6;
    std::vector<LookCase*> open;
    for (LookCase& each : cases_) {
      each.meaning = static_cast<int>(std::ranges::max_element(each.points) - each.points.begin());
      if (each.points[each.meaning] < kSettledPoints) open.push_back(&each);
    }
    std::ranges::stable_sort(open, {}, [&](const LookCase* each) {
      return std::pair(!survey_.is_walkable(each->look) && !survey_.is_pushable(each->look),
                       -each->count);
    });
    open.resize(std::min(open.size(), kMostOpenLooks));
    std::vector<LookCase> best = cases_;
    int most = total_points();
    for (LookCase* each : open) each->meaning = 0;
    const auto advance = [](LookCase* each) {
      each->meaning = (each->meaning + 1) % static_cast<int>(kGroundMeanings.size());
      return each->meaning != 0;
    };
    do {
      if (const int points = total_points(); points > most) {
        most = points;
        best = cases_;
      }
    } while (std::ranges::any_of(open, advance));
    cases_ = std::move(best);
  }

  Flags flags_at(Cell cell) const {
    const auto under = survey_.under.find(cell);
    const Flags ground = under == survey_.under.end() ? kFloor : meaning_of(under->second) & kGoal;
    if (cell == survey_.player) {
      return kPlayer | ground |
             (given_meaning(legend_, looks_, survey_.start[cell]).value_or(kFloor) & kGoal);
    }
    const LookId look = survey_.start[cell];
    // Blank floor looks like the space outside the board, so take a blank that blocked for a wall.
    const bool is_unseen_wall = look == LookTable::kBlank && !survey_.room &&
                                survey_.refused.contains(cell) && !survey_.visited.contains(cell);
    return is_unseen_wall ? kWall : meaning_of(look) | (meaning_of(look) == kBox ? ground : kFloor);
  }

  bool is_doubtful(Cell cell) const {
    const auto found = std::ranges::find(cases_, survey_.start[cell], &LookCase::look);
    if (cell == survey_.player || found == cases_.end() || found->is_tested) return false;
    const Flags meaning = kGroundMeanings[found->meaning];
    const bool is_needed = meaning == kBox || meaning == kGoal;
    return !is_needed && meaning != usual_meaning(found->text);
  }

  /// If as many goals are missing as boxes could not be moved, take those boxes to stand on them.
  void assume_hidden_goals(LearnedLevel& level) const {
    std::vector<Cell> unseen;
    for (const Cell cell : cells_) {
      if (level.grid[local(cell)] == kBox && !survey_.under.contains(cell))
        unseen.push_back(local(cell));
    }
    const int missing = level.grid.count(kBox) - level.grid.count(kGoal);
    if (missing <= 0 || survey_.under.size() <= 1) return;
    for (const Cell cell : unseen) {
      if (missing == std::ssize(unseen)) {
        level.grid[cell] |= kGoal;
      } else {
        level.doubtful.push_back(cell);
      }
    }
  }

  const LevelSurvey& survey_;
  const LookTable& looks_;
  const Legend& legend_;
  CellArea area_;
  std::vector<Cell> cells_;  ///< inside the walls, or all of the area
  std::vector<LookCase> cases_;
};

std::optional<Flags> entry_for(const Legend& legend, const LookTable& looks, LookId look) {
  std::vector<std::string> names = looks.names(look);
  std::ranges::reverse(names);
  for (const std::string& name : names) {
    const auto entry = std::ranges::find(legend.entries(), name, &Legend::Entry::value);
    if (entry != legend.entries().end()) return entry->flags;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Flags> given_meaning(const Legend& legend, const LookTable& looks, LookId look) {
  const std::optional<Flags> given = entry_for(legend, looks, look);
  if (!given) return given;
  const Flags classic = *given & ~kBeyondClassic;
  return classic == kFloor && (*given & (kHole | kHazard | kDoor)) ? kWall : classic;
}

std::vector<probe::Tile> tiles_of(const LearnedLevel& level, const LookTable& looks,
                                  const Legend& legend) {
  std::map<LookId, std::vector<Cell>> cells;
  for (int index = 0; index < std::ssize(level.start); ++index) {
    if (!level.is_outside[index]) cells[level.start[index]].push_back(level.grid.cell_at(index));
  }
  for (const auto& [cell, look] : level.under) cells[look].push_back(cell);
  std::vector<probe::Tile> tiles;
  for (const auto& entry : cells) {
    const LookId look = entry.first;
    const auto read = level.meanings.find(look);
    if (read == level.meanings.end() || look == LookTable::kUnruled) continue;
    const std::vector<std::string> names = looks.names(look);
    const auto own = std::ranges::find_if(names, [&](const std::string& name) {
      return std::ranges::none_of(cells, [&](const auto& other) {
        return other.first != look && std::ranges::count(looks.names(other.first), name) > 0;
      });
    });
    const std::optional<Flags> named = entry_for(legend, looks, look);
    const Flags given = named.value_or(kFloor);
    tiles.push_back({own == names.end() ? names.back() : *own, read->second,
                     given & kBeyondClassic ? given : read->second, entry.second,
                     look == level.outer_wall, named.has_value()});
  }
  return tiles;
}

LearnedLevel interpret(const LevelSurvey& survey, const LookTable& looks, const Legend& legend) {
  return Interpreter(survey, looks, legend).level();
}

std::string legend_text(const std::map<LookId, Flags>& meanings, const LookTable& looks) {
  std::set<std::string> taken;
  std::string text;
  for (const CellKind& kind : kCellKinds) {
    for (const auto& entry : meanings) {
      if (entry.second != kind.flags || entry.first == LookTable::kUnruled) continue;
      const std::vector<std::string> names = looks.names(entry.first);
      const auto plainest = std::ranges::find_if(names, [&](const std::string& name) {
        return std::ranges::none_of(meanings, [&](const auto& other) {
          return other.second != entry.second && other.first != LookTable::kUnruled &&
                 std::ranges::count(looks.names(other.first), name) > 0;
        });
      });
      if (plainest == names.end() || !taken.insert(*plainest).second) continue;
      text += fmt::format("{}{}={}", text.empty() ? "" : ",", kind.name, *plainest);
    }
  }
  return text;
}

}  // namespace sokoscope::screen
