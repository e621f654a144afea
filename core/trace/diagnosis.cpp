#include "core/trace/diagnosis.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/mechanics/mechanic.h"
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

bool is_history_input(Input input) { return input >= Input::Undo && input <= Input::Restart; }

/// "the cell at row 2, column 3 shows floor where it should show ice".
std::string difference_at(const Suspect& suspect, Cell cell) {
  const Grid& due = suspect.expected.empty() ? suspect.before : suspect.expected;
  return fmt::format("the cell at {} shows {} where it should show {}", to_string(cell),
                     describe(flags_at(suspect.actual, cell), suspect.actual.labels),
                     describe(flags_at(due, cell), due.labels));
}

/// A game that prints nothing for some kind of cell has the rest of that row one cell to the left.
std::optional<Fault> cell_left_out(const Suspect& suspect) {
  const Grid& due = suspect.expected;
  if (due.empty() || misplaced(suspect, kWall).empty()) return std::nullopt;
  // A goal under a piece may have been filled in by its place, which is now another.
  const auto look_of = [](Flags cell) {
    return cell & (kBox | kPlayer) ? cell & (kBox | kPlayer) : cell;
  };
  Fault fault{.kind = FaultKind::UnknownCell};
  for (int row = 0; row < due.height(); ++row) {
    int shown = 0;
    for (int column = 0; column < due.width(); ++column) {
      const Cell cell{row, column};
      if (look_of(due[cell]) == look_of(flags_at(suspect.actual, {row, shown}))) {
        ++shown;
      } else if (due[cell] != flags_at(suspect.before, cell)) {
        fault.cells.push_back(cell);
      } else {
        return std::nullopt;
      }
    }
    if (flags_at(suspect.actual, {row, shown}) & ~kUnknown) return std::nullopt;
  }
  if (fault.cells.empty()) return std::nullopt;
  fault.message =
      fmt::format("nothing is drawn for the {} at {}, so the rest of its row has moved left",
                  describe(due[fault.cells[0]], due.labels), to_string(fault.cells[0]));
  fault.cause = "The code that draws a cell has no case for this kind of cell.";
  fault.is_cause_testable = true;
  return fault;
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
  // A piece in a wall may be drawn as anything, so go by what stood before the wall and has left.
  const auto has_come_from = [&](Flags piece) {
    return !is_history_input(suspect.input) && !(now & kWall) &&
           std::ranges::any_of(kDirections, [&](Direction direction) {
             const Cell from = neighbour(fault.cells[0], opposite(direction));
             const Cell player = piece == kBox ? neighbour(from, opposite(direction)) : from;
             return direction_of(suspect.input).value_or(direction) == direction &&
                    (flags_at(suspect.before, from) & piece) &&
                    (flags_at(suspect.before, player) & kPlayer) &&
                    ((now & piece) || !(flags_at(suspect.actual, from) & piece));
           });
  };
  if (fault.cells.size() > kMostSpoiledWalls) {
    fault.message = fmt::format("the walls differ in {}", counted(fault.cells.size(), "cell"));
    fault.cause =
        "Another level was loaded, or the grid is copied or printed with its width and height "
        "mixed up.";
    add_advice(fault, TraceAdvice{TraceAdvice::Kind::LevelLine});
  } else if (has_come_from(kPlayer)) {
    fault.message = fmt::format("the player has walked into the wall at {}", place);
    fault.cause = "The player is moved without a test of the next cell for a wall.";
    fault.is_cause_testable = true;
  } else if (has_come_from(kBox)) {
    fault.message = fmt::format("a box has been pushed into the wall at {}", place);
    fault.cause = "A push does not test the cell behind the box, two steps away, for a wall.";
    fault.is_cause_testable = true;
  } else {
    fault.message = now & (kBox | kPlayer) ? difference_at(suspect, fault.cells[0])
                                           : fmt::format("{} {}", things_at("wall", fault.cells),
                                                         now & kWall ? "new" : "gone");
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
    fault.is_cause_testable = true;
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
      .cells = misplaced(suspect, kBox),
      .is_cause_testable = true};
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
    fault.is_cause_testable = true;
  } else if (flags_at(suspect.before, lost[0]) & (kBox | kPlayer)) {
    fault.cause =
        "When a box or the player leaves a goal, the cell is overwritten and the goal forgotten. "
        "Keep goals apart from pieces, or write the goal back.";
    fault.is_cause_testable = true;
  } else {
    fault.cause =
        "A box or the player that enters a goal overwrites it. Keep goals apart from pieces, or "
        "use values of their own for pieces on goals.";
    fault.is_cause_testable = true;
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
    fault.is_cause_testable = true;
  } else if (suspect.expected == suspect.before) {
    fault.message = fmt::format("there was nothing to {}, yet the frame changed", word);
    fault.cause = "The history keeps old entries after a new move, a restart or a new level.";
  } else if (misplaced(suspect, kPlayer).empty() && !misplaced(suspect, kBox).empty()) {
    fault.message = fmt::format("{} brought back the player, but not the boxes", word);
    fault.cause = "The boxes are not saved with the player, or are shared by a shallow copy.";
    fault.is_cause_testable = true;
  } else {
    fault.message = fmt::format("{} did not bring back the right board", word);
    fault.cause = "The undo history is off by one, or only a part of the state is restored.";
  }
  return fault;
}

Fault move_refused(const Suspect& suspect, Direction direction) {
  const Cell next = neighbour(suspect.before.find(kPlayer)[0], direction);
  const Flags met = suspect.before[next] & ~kAllLabels;
  Fault fault{.kind = FaultKind::MoveRefused,
              .message = fmt::format("the move {} is legal, but nothing moved", name_of(direction)),
              .cells = misplaced(suspect, kAnything)};
  if (met == (kBox | kGoal)) {
    fault.cause = "The test for a box misses a box on a goal, which has a value of its own.";
    fault.is_cause_testable = true;
  } else if ((met & kBox ? suspect.before[neighbour(next, direction)] : met) & kGoal) {
    fault.cause = "The test for a free cell takes only bare floor, and misses a goal.";
    fault.is_cause_testable = true;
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
        .cells = misplaced(suspect, kAnything),
        .is_cause_testable = true};
  }
  return std::nullopt;
}

/// Where more than the classic rule bears on the move, only the difference itself can be named.
std::optional<Fault> own_rule_broken(const Suspect& suspect) {
  const Mechanics used = mechanics_of(suspect.before) & ~(kSpareBoxes | kSpareGoals);
  Fault fault{.kind = FaultKind::IllegalStep, .cells = misplaced(suspect, kAnything)};
  if (used == kClassic || fault.cells.empty()) return std::nullopt;
  const Cell due = suspect.expected.find(kPlayer)[0];
  const Cell to = suspect.actual.find(kPlayer)[0];
  fault.message = to == due ? difference_at(suspect, fault.cells[0])
                            : fmt::format("the player is at {}, and should be at {}", to_string(to),
                                          to_string(due));
  fault.cause = fmt::format("The game does not play {} as its rules were given.", names_of(used));
  return fault;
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
    fault.is_cause_testable = true;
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
  if (mechanics_of(grid) != kClassic) {
    const Board board(grid);
    Position position = *board.position_of(grid);
    const bool has_moved = is_legal(step(board, position, direction));
    return Successor{board.grid_of(position), has_moved};
  }
  // A classic step touches three cells in a line, so the rule is asked about those alone.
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
  for (const auto test :
       {cell_left_out, unknown_cell, wall_changed, player_count, box_count, goal_changed}) {
    std::optional<Fault> fault = test(suspect);
    if (!fault) continue;
    if (is_history_input(suspect.input) && fault->kind != FaultKind::UnknownCell &&
        fault->kind != FaultKind::GoalChanged) {
      fault->is_cause_testable = false;
      fault->cause =
          fmt::format("The {} restores only a part of the state, or one that is out of date.",
                      name_of(suspect.input));
    }
    return fault;
  }
  if (suspect.expected.empty()) return std::nullopt;
  if (is_history_input(suspect.input)) return bad_undo(suspect);
  if (const auto direction = direction_of(suspect.input)) {
    if (suspect.actual == suspect.before) return move_refused(suspect, *direction);
    if (std::optional<Fault> fault = wrong_direction(suspect, *direction)) return fault;
  }
  if (std::optional<Fault> fault = own_rule_broken(suspect)) return fault;
  return illegal_step(suspect);
}

bool is_won_frame(const Grid& grid, bool has_pushed) {
  if (mechanics_of(grid) == kClassic)
    return has_pushed && is_win(count_boxes(grid), grid.rules.win);
  const Board board(grid);
  std::optional<Position> position = board.position_of(grid);
  if (position) position->has_pushed = has_pushed;
  return position && is_solved(board, *position);
}

std::string_view why_won(const Grid& grid) {
  if (grid.kinds() & kExit) return "the player has reached an exit with the level solved";
  return grid.rules.win == WinRule::AllGoals ? "every goal has a box" : "every box is on a goal";
}

Fault diagnose_win(const Grid& grid, bool is_won) {
  Fault fault{.kind = FaultKind::WrongWin, .cells = grid.find(kBox), .expected = grid};
  const BoxCount count = count_boxes(grid);
  const bool has_exit = (grid.kinds() & kExit) != 0;
  if (!is_won) {
    fault.message = fmt::format("{}, but the game sees no win", why_won(grid));
    fault.cause = "The win is tested before the move, or the count of boxes on goals is wrong.";
  } else if (has_exit && grid.count(kPlayer | kExit) == 0) {
    fault.cells = grid.find(kExit);
    fault.message = "the game sees a win, but the player is not on an exit";
    fault.cause = "The win test does not look at the player.";
  } else if (is_won_frame(grid, true)) {
    fault.message = "the game sees a win before any push";
    fault.cause = "A level that starts with every box placed is won only after a push.";
  } else if (count.placed == count.boxes || grid.rules.win == WinRule::AllGoals) {
    fault.cells = grid.find(kGoal);
    std::erase_if(fault.cells, [&](Cell cell) { return is_placed(grid[cell]); });
    fault.message =
        fmt::format("the game sees a win, but {} not filled", things_at("goal", fault.cells));
    fault.cause = "The win test does not look at every goal.";
  } else {
    std::erase_if(fault.cells, [&](Cell cell) { return is_placed(grid[cell]); });
    fault.message =
        fmt::format("the game sees a win, but {} not on a goal{}", things_at("box", fault.cells),
                    grid.kinds() & kAllLabels ? " of the same label" : "");
    fault.cause = grid.count(kPlayer | kGoal) > 0
                      ? "The win test looks for bare goals, and misses the one under the player."
                      : "The win test is met by any box on a goal, or a count of placed boxes is "
                        "not lowered when one leaves.";
  }
  return fault;
}

}  // namespace sokoscope::trace
