#include "core/screen/board_reader.h"

#include <algorithm>

namespace sokoscope::screen {
namespace {

/// No move, however faulty, changes so many walls or brings so many new looks.
constexpr int kMostSpoiledCells = 4;

}  // namespace

BoardReader::BoardReader(LookTable looks, const Screen& first, LearnedLevel level, Legend legend)
    : looks_(std::move(looks)),
      level_(std::move(level)),
      given_(std::move(legend)),
      locator_(first, looks_.lattice().places_of(level_.area)) {}

/// A new look with the same text as known ones gets their meaning, if they all have the same. That
/// does not hold for a box or the player, whose new colour may mean a goal under it.
Flags BoardReader::meaning_of(LookId look) const {
  if (const auto known = level_.meanings.find(look); known != level_.meanings.end())
    return known->second;
  if (const std::optional<Flags> given = given_meaning(given_, looks_, look)) return *given;
  std::set<Flags> alike;
  for (const auto& [other, flags] : level_.meanings) {
    if (!looks_.text(look).empty() && looks_.text(look) == looks_.text(other)) alike.insert(flags);
  }
  return alike.size() == 1 && (*alike.begin() & (kBox | kPlayer)) == 0 ? *alike.begin() : kUnknown;
}

/// Trust the glyph to show a goal under a piece only if the game was seen to draw one. Otherwise
/// the goal is taken from the level as it was learned.
Flags BoardReader::with_ground(Flags shown, Cell cell) const {
  if ((shown & (kBox | kPlayer)) == 0) return shown;
  const auto looks_for = [&](Flags flags) {
    return std::ranges::count_if(level_.meanings,
                                 [&](const auto& entry) { return entry.second == flags; });
  };
  if ((shown & kBox) && !level_.hides_goals && looks_for(kBox) == 1 && looks_for(kBox | kGoal) == 1)
    return shown;
  return (shown & ~kGoal) | (level_.grid[cell] & kGoal);
}

std::optional<BoardReader::Reading> BoardReader::read(const Screen& screen) {
  Reading reading{level_.grid, {}, with_widths(screen, looks_.lattice().widths)};
  const std::optional<int> shift = locator_.find(reading.rest);
  if (!shift) return std::nullopt;
  int spoiled = 0;
  for (const Cell place : level_.area.cells()) {
    const int index = static_cast<int>(reading.looks.size());
    const Cell cell = level_.grid.cell_at(index);
    const LookId look = reading.looks.emplace_back(looks_.read(reading.rest, *shift, place));
    if (look == level_.start[index] || level_.is_outside[index]) continue;
    Flags shown = meaning_of(look);
    // A rare "wall" that has turned up on a goal is more likely a box, which was stuck at the
    // start.
    const bool is_wall_on_goal = shown == kWall && level_.grid[cell] == kGoal;
    if (is_wall_on_goal && std::ranges::count(level_.start, look) < kMostSpoiledCells)
      shown = kUnknown;
    reading.grid[cell] = with_ground(shown, cell);
    spoiled += shown == kUnknown || ((shown ^ level_.grid[cell]) & kWall) != 0;
  }
  if (spoiled > kMostSpoiledCells) return std::nullopt;

  const CellArea board = looks_.lattice().places_of(level_.area);
  for (int row = std::max(board.corner.row + *shift, 0);
       row < std::min(board.corner.row + *shift + board.height, reading.rest.height()); ++row) {
    std::vector<Glyph>& glyphs = reading.rest.rows[row];
    const auto at = [&](int column) {
      return glyphs.begin() + std::clamp<std::ptrdiff_t>(column, 0, std::ssize(glyphs));
    };
    std::fill(at(board.corner.column), at(board.corner.column + board.width), Glyph());
  }
  return reading;
}

std::vector<std::string> BoardReader::resolve(Reading& reading, const Grid& expected) {
  Grid& grid = reading.grid;
  const std::vector<Cell> unknown = grid.find(kUnknown);
  const auto look_at = [&](Cell cell) { return reading.looks[grid.index_of(cell)]; };
  Grid hoped = grid;
  for (const Cell cell : unknown) {
    const bool may_be_new =
        expected[cell] != kGoal && (look_at(cell) != LookTable::kBlank || expected[cell] == kFloor);
    if (may_be_new) hoped[cell] = expected[cell];
  }
  if (hoped == expected) {
    grid = expected;
    learn(reading);
    return {};
  }
  std::vector<std::string> strays;
  for (const Cell cell : unknown) {
    const bool lacks_box = grid.count(kBox) < level_.grid.count(kBox);
    Flags guess = grid.count(kPlayer) == 0 ? kPlayer : (lacks_box ? kBox : kUnknown);
    if (lacks_box && (expected[cell] & kBox)) guess = kBox;
    grid[cell] = with_ground(look_at(cell) == LookTable::kBlank ? kFloor : guess, cell);
    if (grid[cell] == kUnknown) strays.push_back(looks_.names(look_at(cell)).front());
  }
  return strays;
}

void BoardReader::learn(const Reading& reading) {
  for (int index = 0; index < std::ssize(reading.looks); ++index) {
    const LookId look = reading.looks[index];
    if (look == level_.start[index] || level_.is_outside[index]) continue;
    const Flags flags = reading.grid.cells()[index];
    Flags& meaning = level_.meanings.try_emplace(look, flags).first->second;
    if (meaning == kWall && (flags & kBox)) meaning = flags;
    if ((meaning ^ flags) != kGoal) continue;
    meaning &= ~kGoal;
    level_.hides_goals |= (flags & kBox) != 0;
  }
}

}  // namespace sokoscope::screen
