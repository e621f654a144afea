#include "core/trace/diagnosis.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/rules.h"
#include "core/text/display.h"
#include "core/trace/misreading.h"

namespace sokoscope::trace {
namespace {

constexpr Flags kAnything = ~kFloor;

Flags flags_at(const Grid& grid, Cell cell) { return grid.contains(cell) ? grid[cell] : kFloor; }

/// "the goal at row 2, column 3 is", "the goals at row 2, column 3 and row 2, column 4 are".
std::string things_at(std::string_view noun, const std::vector<Cell>& cells) {
  const bool is_one = cells.size() == 1;
  const std::string_view plural = noun.ends_with('x') ? "es" : "s";
  return fmt::format("the {}{} at {} {}", noun, is_one ? "" : plural, to_string(cells),
                     is_one ? "is" : "are");
}

/// The cells in which the frame has lost or gained `flag`, unless that puts right an earlier fault.
std::vector<Cell> scenery_changes(const Suspect& suspect, Flags flag) {
  if (suspect.before.empty()) return {};
  std::vector<Cell> cells = cells_differing(suspect.before, suspect.actual, flag);
  std::erase_if(cells, [&](Cell cell) {
    return flags_at(suspect.before, cell) == kUnknown ||
           (!suspect.expected.empty() &&
            !((flags_at(suspect.expected, cell) ^ flags_at(suspect.actual, cell)) & flag));
  });
  return cells;
}

/// The cells in which a piece is not as it should be.
std::vector<Cell> misplaced(const Suspect& suspect, Flags piece) {
  return cells_differing(suspect.expected.empty() ? suspect.before : suspect.expected,
                         suspect.actual, piece);
}

std::optional<Fault> unknown_cell(const Suspect& suspect) {
  if (suspect.strays.empty()) return std::nullopt;
  Fault fault{.kind = FaultKind::UnknownCell, .cells = suspect.actual.find(kUnknown)};
  const std::string value = printable(shortened(suspect.strays[0], 20));
  fault.message = fmt::format("the cell at {} holds '{}', which is in no legend",
                              to_string(fault.cells[0]), value);
  const bool is_new = !suspect.before.empty() && suspect.before.count(kUnknown) == 0;
  fault.cause = is_new ? "Cell values are added or subtracted without a test of what the cell "
                         "holds, or a cell is read from outside the array."
                       : "The game draws a symbol of its own, or never cleared a bad value.";
  add_advice(fault, TraceAdvice{TraceAdvice::Kind::UnknownSymbol, value});
  return fault;
}

std::optional<Fault> wall_changed(const Suspect& suspect) {
  Fault fault{.kind = FaultKind::WallChanged, .cells = scenery_changes(suspect, kWall)};
  if (fault.cells.empty()) return std::nullopt;
  const Flags now = flags_at(suspect.actual, fault.cells[0]);
  const std::string place = to_string(fault.cells[0]);
  if (fault.cells.size() > kMostSpoiledWalls) {
    fault.message = fmt::format("the walls differ in {}", counted(fault.cells.size(), "cell"));
    fault.cause =
        "Another level was loaded, or the grid is copied or printed with its width and height "
        "mixed up.";
    add_advice(fault, TraceAdvice{TraceAdvice::Kind::LevelLine});
  } else if (now & kPlayer) {
    fault.message = fmt::format("the player has walked into the wall at {}", place);
    fault.cause = "The player is moved without a test of the next cell for a wall.";
  } else if (now & kBox) {
    fault.message = fmt::format("a box has been pushed into the wall at {}", place);
    fault.cause = "A push does not test the cell behind the box, two steps away, for a wall.";
  } else {
    fault.message =
        fmt::format("{} {}", things_at("wall", fault.cells), now & kWall ? "new" : "gone");
    fault.cause =
        "A write went to the wrong cell, or floor was left behind by a piece that stood in a wall.";
  }
  return fault;
}

std::optional<Fault> player_count(const Suspect& suspect) {
  const int count = suspect.actual.count(kPlayer);
  const int before = suspect.before.empty() ? 1 : suspect.before.count(kPlayer);
  if (count == 1 || count == before) return std::nullopt;
  Fault fault{.kind = FaultKind::PlayerCount, .cells = suspect.actual.find(kPlayer)};
  if (count == 0) {
    fault.cells = (suspect.expected.empty() ? suspect.before : suspect.expected).find(kPlayer);
    fault.message = "there is no player";
    fault.cause =
        "The old cell is cleared after the new one is written, the goal is drawn over the player, "
        "or the player has left the array.";
  } else {
    fault.message = fmt::format("there are {} players, at {}", count, to_string(fault.cells));
    fault.cause = "The player's old cell is not cleared when the new one is written.";
    add_advice(fault, frame_height_advice(suspect.actual));
  }
  if (suspect.before.empty()) fault.cause = "The level is loaded or printed wrongly.";
  return fault;
}

std::optional<Fault> box_count(const Suspect& suspect) {
  const int count = suspect.actual.count(kBox);
  const int before = suspect.before.count(kBox);
  if (suspect.before.empty() || suspect.before.count(kUnknown) > 0 || count == before ||
      (!suspect.expected.empty() && count == suspect.expected.count(kBox))) {
    return std::nullopt;
  }
  return Fault{
      .kind = FaultKind::BoxCount,
      .message = fmt::format("there {} {} where there {} {}", count == 1 ? "is" : "are",
                             counted(count, "box"), before == 1 ? "was" : "were", before),
      .cause = count > before
                   ? "A box's old cell is not cleared, or a restart adds boxes to the old ones."
                   : "A push does not test the cell behind the box for another box (on a goal "
                     "too), or the player overwrites a box without pushing it.",
      .cells = misplaced(suspect, kBox)};
}

std::optional<Fault> goal_changed(const Suspect& suspect) {
  Fault fault{.kind = FaultKind::GoalChanged, .cells = scenery_changes(suspect, kGoal)};
  if (fault.cells.empty()) return std::nullopt;
  std::vector<Cell> lost;
  std::vector<Cell> gained;
  for (const Cell cell : fault.cells) {
    (flags_at(suspect.actual, cell) & kGoal ? gained : lost).push_back(cell);
  }
  if (!lost.empty()) fault.message = things_at("goal", lost) + " gone";
  if (!lost.empty() && !gained.empty()) fault.message += ", and ";
  if (!gained.empty()) fault.message += things_at("goal", gained) + " new";
  if (!gained.empty()) {
    fault.cause = "A piece is moved with the goal under it: the whole cell value is copied.";
  } else if (flags_at(suspect.before, lost[0]) & (kBox | kPlayer)) {
    fault.cause =
        "When a box or the player leaves a goal, the cell is overwritten and the goal forgotten. "
        "Keep goals apart from pieces, or write the goal back.";
  } else {
    fault.cause =
        "A box or the player that enters a goal overwrites it. Keep goals apart from pieces, or "
        "use values of their own for pieces on goals.";
  }
  add_advice(fault, hidden_goals_advice(suspect.before, suspect.actual));
  return fault;
}

Fault bad_undo(const Suspect& suspect) {
  Fault fault{.kind = FaultKind::BadUndo, .cells = misplaced(suspect, kAnything)};
  const std::string_view word = name_of(suspect.input);
  if (suspect.actual == suspect.before) {
    fault.message = fmt::format("{} changed nothing", word);
    fault.cause = suspect.input == Input::Restart
                      ? "The level's start is a shallow copy of the live grid, and changed with it."
                      : "The history holds a shallow copy that changed with the live grid, a copy "
                        "taken after the move, or an entry for a blocked move.";
  } else if (suspect.expected == suspect.before) {
    fault.message = fmt::format("there was nothing to {}, yet the frame changed", word);
    fault.cause = "The history keeps old entries after a new move, a restart or a new level.";
  } else if (misplaced(suspect, kPlayer).empty()) {
    fault.message = fmt::format("{} brought back the player, but not the boxes", word);
    fault.cause = "The boxes are not saved with the player, or are shared by a shallow copy.";
  } else {
    fault.message = fmt::format("{} did not bring back the right board", word);
    fault.cause = "The undo history is off by one, or only a part of the state is restored.";
  }
  return fault;
}

Fault move_refused(const Suspect& suspect, Direction direction) {
  const Cell next = neighbour(suspect.before.find(kPlayer)[0], direction);
  const Flags met = suspect.before[next];
  Fault fault{.kind = FaultKind::MoveRefused,
              .message = fmt::format("the move {} is legal, but nothing moved", name_of(direction)),
              .cells = misplaced(suspect, kAnything)};
  if (met == (kBox | kGoal)) {
    fault.cause = "The test for a box misses a box on a goal, which has a value of its own.";
  } else if ((met & kBox ? suspect.before[neighbour(next, direction)] : met) & kGoal) {
    fault.cause = "The test for a free cell takes only bare floor, and misses a goal.";
  } else {
    fault.cause =
        "The wrong cell is tested (rows and columns swapped, or a bound off by one), or the frame "
        "is printed before the move is made.";
  }
  return fault;
}

std::optional<Fault> wrong_direction(const Suspect& suspect, Direction direction) {
  for (const Direction other : kDirections) {
    const Successor next = *successor(suspect.before, other);
    if (!next.is_legal || next.grid != suspect.actual) continue;
    // Swapping the axes turns up into left and right into down.
    const bool is_swapped = static_cast<int>(direction) + static_cast<int>(other) == 3;
    return Fault{
        .kind = FaultKind::WrongDirection,
        .message = fmt::format("the move was {}, but the player went {}", name_of(direction),
                               name_of(other)),
        .cause = is_swapped ? "Rows and columns are swapped: grid[x][y] for grid[y][x]."
                 : other == opposite(direction)
                     ? "The step has the wrong sign: rows count downwards, columns rightwards."
                     : "The table of keys and the table of steps are in different orders.",
        .cells = misplaced(suspect, kAnything)};
  }
  return std::nullopt;
}

Fault illegal_step(const Suspect& suspect) {
  Fault fault{.kind = FaultKind::IllegalStep, .cells = misplaced(suspect, kAnything)};
  const Cell from = suspect.before.find(kPlayer)[0];
  const Cell to = suspect.actual.find(kPlayer)[0];
  const std::vector<Cell> boxes = cells_differing(suspect.before, suspect.actual, kBox);
  if (std::abs(to.row - from.row) + std::abs(to.column - from.column) > 1) {
    fault.message = fmt::format("the player jumped from {} to {}", to_string(from), to_string(to));
    fault.cause =
        "One input is applied twice, a frame is missing from the log, or the player's stored "
        "position no longer matches the grid.";
  } else if (to != from && (flags_at(suspect.before, to) & kBox) &&
             suspect.expected == suspect.before) {
    fault.message = fmt::format("the box at {} is blocked, but was pushed", to_string(to));
    fault.cause = "A push does not test the cell behind the box, so a row of boxes moves at once.";
  } else if (!boxes.empty()) {
    fault.message = fmt::format("the boxes changed at {} as no push would", to_string(boxes));
    fault.cause = "The box's new cell is worked out from the wrong cell or with the wrong step.";
  } else {
    fault.message = "no single move leads to this board";
    fault.cause = "The grid is printed with another size, or is changed outside the move.";
  }
  return fault;
}

}  // namespace

std::vector<Cell> cells_differing(const Grid& one, const Grid& other, Flags flags) {
  std::vector<Cell> cells;
  for (int row = 0; row < std::max(one.height(), other.height()); ++row) {
    for (int column = 0; column < std::max(one.width(), other.width()); ++column) {
      const Cell cell{row, column};
      if ((flags_at(one, cell) ^ flags_at(other, cell)) & flags) cells.push_back(cell);
    }
  }
  return cells;
}

std::optional<Successor> successor(const Grid& grid, Direction direction) {
  const std::vector<Cell> players = grid.find(kPlayer);
  if (players.size() != 1 || grid.count(kUnknown) > 0) return std::nullopt;
  // A step touches three cells in a line, so the rule is asked about those alone.
  const std::array<Cell, 3> cells{players[0], neighbour(players[0], direction),
                                  neighbour(neighbour(players[0], direction), direction)};
  Grid strip(1, 3);
  for (int i = 0; i < 3; ++i) strip[{0, i}] = grid.contains(cells[i]) ? grid[cells[i]] : kWall;
  const Board board(strip);
  Position position = *board.position_of(strip);
  Successor next{grid, is_legal(step(board, position, Direction::Right))};
  strip = board.grid_of(position);
  for (int i = 0; i < 3 && grid.contains(cells[i]); ++i) next.grid[cells[i]] = strip[{0, i}];
  return next;
}

std::optional<Fault> diagnose(const Suspect& suspect) {
  for (const auto test : {unknown_cell, wall_changed, player_count, box_count, goal_changed}) {
    if (std::optional<Fault> fault = test(suspect)) return fault;
  }
  if (suspect.expected.empty()) return std::nullopt;
  if (suspect.input >= Input::Undo && suspect.input <= Input::Restart) return bad_undo(suspect);
  if (const auto direction = direction_of(suspect.input)) {
    if (suspect.actual == suspect.before) return move_refused(suspect, *direction);
    if (std::optional<Fault> fault = wrong_direction(suspect, *direction)) return fault;
  }
  return illegal_step(suspect);
}

Fault diagnose_win(const Grid& grid, bool is_won) {
  Fault fault{.kind = FaultKind::WrongWin, .cells = grid.find(kBox), .expected = grid};
  if (!is_won) {
    fault.message = "every box is on a goal, but the game sees no win";
    fault.cause = "The win is tested before the move, or the count of boxes on goals is wrong.";
  } else if (is_win(count_boxes(grid), WinRule::AllBoxes)) {
    fault.message = "the game sees a win before any push";
    fault.cause = "A level that starts with every box placed is won only after a push.";
  } else {
    std::erase_if(fault.cells, [&](Cell cell) { return grid[cell] & kGoal; });
    fault.message =
        fmt::format("the game sees a win, but {} not on a goal", things_at("box", fault.cells));
    fault.cause = grid.count(kPlayer | kGoal) > 0
                      ? "The win test looks for bare goals, and misses the one under the player."
                      : "The win test is met by any box on a goal, or a count of placed boxes is "
                        "not lowered when one leaves.";
  }
  return fault;
}

}  // namespace sokoscope::trace
