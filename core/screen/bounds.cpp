#include "core/screen/bounds.h"

#include <algorithm>

#include "core/text/strings.h"

namespace sokoscope::screen {
namespace {

std::vector<Cell> line_beside(const CellArea& area, Direction side) {
  std::vector<Cell> line;
  for (const Cell cell : area.cells()) {
    if (!area.contains(neighbour(cell, side))) line.push_back(neighbour(cell, side));
  }
  return line;
}

/// A line of at most two looks, which blocked the player wherever it met them. Text has more looks.
bool is_wall_line(const LevelSurvey& survey, const std::vector<Cell>& line, Direction side) {
  std::set<LookId> kinds;
  for (const Cell cell : line) {
    const LookId look = survey.start[cell];
    if (look != LookTable::kBlank) kinds.insert(look);
    if (!survey.visited.contains(neighbour(cell, opposite(side)))) continue;
    if (look <= LookTable::kUnruled || survey.is_walkable(look) || survey.is_pushable(look))
      return false;
  }
  constexpr std::size_t kMostWallLooks = 2;
  return kinds.size() <= kMostWallLooks;
}

/// Floor that the game draws but lets nobody onto, as by a bound that is off by one.
bool is_floor_line(const LevelSurvey& survey, const LookTable& looks, const std::vector<Cell>& line,
                   Direction side) {
  const bool is_row = side == Direction::Up || side == Direction::Down;
  std::size_t floor = 0;
  for (const Cell cell : line) {
    const LookId look = survey.start[cell];
    if (look <= LookTable::kUnruled || !survey.evidence.contains(look)) return false;
    const bool may_be_rule =
        is_row && !looks.text(look).empty() && holds("-_=", looks.text(look)[0]);
    floor += survey.is_walkable(look) && !may_be_rule;
  }
  const auto goes_on = [&](Cell end, Direction along) {
    return survey.start.area().contains(neighbour(end, along)) &&
           survey.start[neighbour(end, along)] == survey.start[end];
  };
  return floor * 2 > line.size() &&
         !goes_on(line.back(), is_row ? Direction::Right : Direction::Down) &&
         !goes_on(line.front(), is_row ? Direction::Left : Direction::Up);
}

}  // namespace

CellArea board_bounds(const LevelSurvey& survey, const LookTable& looks) {
  if (survey.room) return survey.room->bounds;
  CellArea walked = CellArea::around(survey.player);
  for (const Cell cell : survey.visited) walked.include(cell);
  CellArea bounds = walked;
  for (const Direction side : kDirections) {
    const std::vector<Cell> line = line_beside(walked, side);
    if (survey.start.area().contains(line[0]) &&
        (is_wall_line(survey, line, side) || is_floor_line(survey, looks, line, side))) {
      bounds.include(line[0]);
    }
  }
  return bounds;
}

}  // namespace sokoscope::screen
