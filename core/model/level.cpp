#include "core/model/level.h"

#include <algorithm>

#include "core/text/strings.h"

namespace sokoscope {

bool MoveList::is_solution() const { return contains_any_case(title, "solution"); }

Place LevelSource::place_of(Cell cell) const {
  if (corner.line == 0) return {};
  if (runs.empty()) return {corner.line + cell.row, corner.column + cell.column};
  auto run = std::upper_bound(runs.begin(), runs.end(), cell,
                              [](Cell a, const PlaceRun& b) { return a < b.first; });
  if (run == runs.begin()) return corner;
  --run;
  if (run->first.row != cell.row) return run->place;
  return {run->place.line, run->place.column + (cell.column - run->first.column) * run->step};
}

std::string_view LevelSource::stray_at(Cell cell) const {
  const auto stray = std::lower_bound(strays.begin(), strays.end(), cell,
                                      [](const Stray& a, Cell b) { return a.cell < b; });
  if (stray == strays.end() || stray->cell != cell) return "?";
  return stray->symbol;
}

std::optional<std::string_view> Level::note(std::string_view key) const {
  for (const std::string_view line : split(notes, '\n')) {
    const std::size_t colon = line.find(':');
    if (colon != std::string_view::npos && equals_any_case(trimmed(line.substr(0, colon)), key)) {
      return trimmed(line.substr(colon + 1));
    }
  }
  return std::nullopt;
}

}  // namespace sokoscope
