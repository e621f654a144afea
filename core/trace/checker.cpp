#include "core/trace/checker.h"

#include <algorithm>
#include <utility>

#include "core/model/mechanics/mechanic.h"
#include "core/model/rules.h"
#include "core/text/strings.h"
#include "core/trace/diagnosis.h"
#include "core/trace/misreading.h"

namespace sokoscope::trace {
namespace {

constexpr Flags kPieces = kBox | kPlayer;

std::size_t hash_of_pieces(const Grid& grid) {
  std::size_t hash = 0;
  for (const Flags flags : grid.cells()) hash = hash * 1'000'003 + (flags & kPieces);
  return hash;
}

/// Whether a game may take the level for won. Unless its rule is given, it may have spare boxes.
bool may_end_level(const Grid& grid) {
  const WinRule rule = grid.rules.win == WinRule::Exact ? WinRule::AllGoals : grid.rules.win;
  if (grid.kinds() & kExit)
    return grid.count(kPlayer | kExit) > 0 && meets_win_rule(count_boxes(grid), rule);
  return is_win(count_boxes(grid), rule) || is_won_frame(grid, true);
}

/// Whether `after` has the pieces of `before`, or those that one step gives.
bool is_within_a_step(const Grid& before, const Grid& after) {
  const auto has_pieces_of = [&](const Grid& grid) {
    return cells_differing(grid, after, kPieces).empty();
  };
  return has_pieces_of(before) || std::ranges::any_of(kDirections, [&](Direction direction) {
           const std::optional<Successor> next = successor(before, direction);
           return next && has_pieces_of(next->grid);
         });
}

}  // namespace

void TraceChecker::take_move(Input input, bool may_be_a_key) {
  constexpr std::size_t kMostInputs = 64;
  has_move_lines_ = true;
  may_be_keys_ = may_be_keys_ && may_be_a_key;
  if (inputs_.size() == kMostInputs) inputs_.erase(inputs_.begin());
  inputs_.push_back(input);
}

void TraceChecker::take_level(std::string_view name) {
  // A status line such as "Level: 3  Moves: 12" names the level by its first part.
  const bool is_numbered = !name.empty() && is_digit(name[0]);
  next_level_ = name.substr(0, name.find(is_numbered ? " " : "  "));
}

void TraceChecker::take_won(bool is_won, int line) {
  if (trace_.frame_count() == 0 || (next_level_ && next_level_ != level_of_last_frame_)) return;
  says_won_ = is_won;
  const Grid& grid = trace_.last_grid();
  trace_.drop_unchecked(UncheckedKind::NoWonLine);
  if (trace_.fault_at(trace_.last_frame())) return;
  if (is_win_open(grid)) return trace_.add_unchecked(UncheckedKind::UnjudgedWin, line);
  if (is_won == is_won_frame(grid, history_.has_pushed())) return;
  Fault fault = diagnose_win(grid, is_won);
  fault.frame = trace_.last_frame();
  fault.line = line;
  trace_.add_fault(std::move(fault));
}

/// Where boxes and goals differ in number, a goal may be hidden, or the game's rule not be given.
bool TraceChecker::is_win_open(const Grid& grid) const {
  const BoxCount count = count_boxes(grid);
  const WinRule rule = grid.rules.win;
  if (rule != WinRule::Exact)
    return rule == WinRule::AllBoxes && hides_goals_ && ground_.has_unseen_cell();
  const bool meets_other_rule =
      meets_win_rule(count, WinRule::AllGoals) || meets_win_rule(count, WinRule::AllBoxes);
  return count.boxes != count.goals && (meets_other_rule || mechanics_of(grid) == kClassic);
}

void TraceChecker::take_gap(UncheckedKind why, int line) {
  trace_.add_unchecked(why, line);
  is_after_gap_ = has_gap_in_level_ = true;
}

void TraceChecker::take_frame(LoggedFrame frame) {
  if (trace_.frame_count() == 0) trace_.add_unchecked(UncheckedKind::NoWonLine, frame.line);
  if (starts_afresh(frame.grid)) {
    start_level(std::move(frame));
  } else {
    continue_level(std::move(frame));
  }
  const Grid& grid = trace_.last_grid();
  for (int index = 0; index < std::ssize(grid.cells()) && width_ > 0; ++index) {
    if (grid.cells()[index] == kFloor) continue;
    first_used_column_ = std::min(first_used_column_, index % grid.width());
    last_used_column_ = std::max(last_used_column_, index % grid.width());
  }
  note_coverage();
  seen_[hash_of_pieces(grid)] = history_.current();
  inputs_.clear();
  level_of_last_frame_ = std::exchange(next_level_, std::nullopt);
  says_won_ = is_after_gap_ = false;
}

/// Updates the notices that nothing has moved so far, or that no box has.
void TraceChecker::note_coverage() {
  const int frame = trace_.last_frame();
  has_changed_ = has_changed_ ||
                 (trace_.input_at(frame) != Input::NewLevel && !trace_.changes_at(frame).empty());
  trace_.drop_unchecked(UncheckedKind::NoChange);
  trace_.drop_unchecked(UncheckedKind::NoPush);
  if (!trace_.push_frames().empty() || !trace_.faults().empty()) return;
  trace_.add_unchecked(has_changed_ ? UncheckedKind::NoPush : UncheckedKind::NoChange,
                       trace_.line_of(0));
}

bool TraceChecker::starts_afresh(const Grid& grid) {
  if (trace_.frame_count() == 0) return true;
  if (!next_level_ && !inputs_.empty()) return false;
  const std::size_t changed_walls = cells_differing(trace_.last_grid(), grid, kWall).size();
  const bool has_other_walls = changed_walls > kMostSpoiledWalls;
  if (!next_level_) return changed_walls > 0 && may_have_won(has_other_walls);
  if (next_level_ != level_of_last_frame_ || has_other_walls) return true;
  // If such a line started a level, no frame would be compared with the one before.
  if (!std::exchange(has_noted_status_line_, true)) {
    trace_.add_note(
        "the same 'level:' line comes with every frame, so it is not taken to start a new level");
  }
  return false;
}

/// Many games load the next level without drawing the winning move.
bool TraceChecker::may_have_won(bool may_skip_a_frame) const {
  const Grid& last = trace_.last_grid();
  if (says_won_ || (may_end_level(last) && (history_.has_pushed() || (last.kinds() & kExit))))
    return true;
  return may_skip_a_frame && std::ranges::any_of(kDirections, [&](Direction direction) {
           const std::optional<Successor> next = successor(last, direction);
           return next && !may_end_level(last) && may_end_level(next->grid);
         });
}

/// Whether `actual` is a sound level, and differs from `before` by more than one bad move could.
bool TraceChecker::is_other_level(const Grid& before, const Grid& actual) const {
  const int boxes = actual.count(kBox);
  if (actual.count(kPlayer) != 1 || actual.count(kUnknown) > 0) return false;
  if (boxes == 0 && !(actual.kinds() & kExit)) return false;
  if (cells_differing(before, actual, kWall).size() > kMostSpoiledWalls) return true;
  if (is_within_a_step(before, actual)) return false;
  const std::vector<Cell> players = before.find(kPlayer);
  const auto is_out_of_reach = [&](Cell cell) {
    const int rows = std::abs(cell.row - players[0].row);
    const int columns = std::abs(cell.column - players[0].column);
    return rows + columns > 2 || (rows > 0 && columns > 0);
  };
  // A piece that comes or goes may hide or show a goal, and a restart brings back those that were
  // lost.
  const Grid first = grid_at(history_.first_frame());
  const auto is_new_scenery = [&](Cell cell) {
    const bool is_inside = before.contains(cell) && actual.contains(cell) && first.contains(cell);
    return !is_inside ||
           (is_out_of_reach(cell) && ((first[cell] ^ actual[cell]) & (kWall | kGoal)) &&
            !(hides_goals_ && ((before[cell] | actual[cell]) & kPieces)));
  };
  return players.size() == 1 &&
         (hides_goals_ || boxes == actual.count(kGoal) || mechanics_of(actual) != kClassic) &&
         std::ranges::any_of(cells_differing(before, actual, kWall | kGoal), is_new_scenery);
}

/// Starts a level at a frame that no move explains, if a right game might show it there.
bool TraceChecker::take_other_level(const Grid& before, const Expectation& expectation,
                                    LoggedFrame& frame) {
  if (!is_other_level(before, frame.grid)) return false;
  const bool is_winning_move = !expectation.grid.empty() && may_end_level(expectation.grid);
  if (!is_winning_move && !may_have_won(inputs_.empty())) {
    // A logged step that cannot have won is no reason for another level.
    const bool is_step = !inputs_.empty() && direction_of(inputs_.back());
    if (is_step && !is_win_open(before) && !is_after_gap_) return false;
    trace_.add_unchecked(UncheckedKind::LevelChange, frame.line);
  }
  start_level(std::move(frame));
  return true;
}

/// Whether the log cannot tell if a frame that differs from the expected one is wrong.
bool TraceChecker::is_beyond_judging(const Expectation& expectation, const Grid& before,
                                     const LoggedFrame& frame) {
  if (is_after_gap_) return true;
  const Input logged = inputs_.empty() ? Input::Unknown : inputs_.back();
  const auto skip = [&](UncheckedKind why) {
    trace_.add_unchecked(why, frame.line);
    return true;
  };
  if (before.count(kPlayer) != 1 || before.count(kUnknown) > 0) {
    return expectation.grid.empty() && skip(UncheckedKind::Unplayable);
  }
  const bool may_be_undo = logged == Input::Undo || logged == Input::Redo ||
                           (logged == Input::Unknown && is_within_a_step(frame.grid, before));
  if (has_gap_in_level_ && may_be_undo) return skip(UncheckedKind::UnknownUndo);
  const auto is_in_margin = [&](Cell cell) {
    return cell.column < first_used_column_ || cell.column > last_used_column_;
  };
  const bool is_refused_move = direction_of(logged) && frame.grid == before;
  return width_ > 0 && is_refused_move &&
         std::ranges::any_of(changed_cells(before, expectation.grid), is_in_margin) &&
         skip(UncheckedKind::UnknownEdge);
}

void TraceChecker::forget_level(const LoggedFrame& first) {
  history_ = GameHistory(trace_.frame_count(), undo_limit_);
  seen_ = {};
  ground_.forget();
  has_gap_in_level_ = false;
  width_ = first.has_blank_sides ? first.grid.width() : 0;
  first_used_column_ = width_;
  last_used_column_ = 0;
  ground_.learn(first.grid);
}

void TraceChecker::start_level(LoggedFrame frame) {
  forget_level(frame);
  const Grid none;
  if (auto fault = diagnose({none, frame.grid, none, Input::NewLevel, frame.strays})) {
    report(std::move(*fault), frame);
  }
  trace_.add_frame(std::move(frame.grid), Input::NewLevel, frame.line);
}

void TraceChecker::continue_level(LoggedFrame frame) {
  if (width_ > 0 && frame.has_blank_sides) width_ = std::max(width_, frame.grid.width());
  ground_.learn(frame.grid);
  guess_ground(frame.grid);
  const Grid before = ground_.completed(widened(trace_.last_grid()));
  Grid actual = ground_.completed(frame.grid);
  Expectation expectation = expect(before, actual);
  expectation.is_met = expectation.is_met && frame.strays.empty();
  for (const Cell box : expectation.is_met ? actual.find(kBox) : std::vector<Cell>()) {
    actual[box] |= expectation.grid[box];  // its label, where that is not shown
  }
  if (!expectation.is_met && take_other_level(before, expectation, frame)) return;
  frame.grid = actual;
  if (inputs_.empty() && (actual != before || !has_move_lines_)) {
    trace_.add_unchecked(UncheckedKind::NoMoveLine, frame.line);
  }
  const Input logged = inputs_.empty() ? Input::Unknown : inputs_.back();
  if (expectation.is_met && logged == Input::Unknown && actual.count(kPlayer) != 1) {
    trace_.add_unchecked(UncheckedKind::Unplayable, frame.line);
  }
  std::optional<Fault> fault;
  if (!expectation.is_met) {
    if (is_beyond_judging(expectation, before, frame)) expectation.grid = {};
    fault = diagnose({before, actual, expectation.grid, logged, frame.strays});
  }
  if (fault) {
    advise(*fault, logged, before, actual);
    if (fault->kind == FaultKind::GoalChanged) ground_.take_goals(actual, fault->cells);
    fault->expected = expectation.grid;
    const bool has_other_walls =
        fault->kind == FaultKind::WallChanged && fault->cells.size() > kMostSpoiledWalls;
    report(std::move(*fault), frame);
    if (has_other_walls) {
      forget_level(frame);
      return trace_.add_frame(std::move(frame.grid), Input::NewLevel, frame.line);
    }
  }
  follow(expectation, before, actual);
  trace_.add_frame(std::move(frame.grid), expectation.is_met ? expectation.input : logged,
                   frame.line);
}

/// Adds the advice that depends on the log so far.
void TraceChecker::advise(Fault& fault, Input logged, const Grid& before,
                          const Grid& actual) const {
  using enum TraceAdvice::Kind;
  if (fault.kind == FaultKind::GoalChanged && hides_goals_) {
    fault.advice.clear();
    fault.advice_items.clear();
  }
  if (fault.kind == FaultKind::BadUndo && logged == Input::Undo && actual == before &&
      history_.undone() > 0) {
    add_advice(fault, TraceAdvice{UndoLimit, std::to_string(history_.undone())});
  }
  add_advice(fault, chain_advice(before, actual));
  if (logged == Input::Down && may_be_keys_) add_advice(fault, TraceAdvice{Directions});
}

TraceChecker::Expectation TraceChecker::expect(const Grid& before, const Grid& actual) const {
  if (inputs_.empty()) return expect_any(before, actual);
  Expectation expectation{.input = inputs_.back()};
  if (expectation.input == Input::Restart) {
    expectation.grid = grid_at(history_.first_frame());
  } else if (const auto direction = direction_of(expectation.input)) {
    if (auto next = successor(before, *direction)) expectation.grid = std::move(next->grid);
    if (inputs_.size() > 1 && !expectation.grid.empty()) {  // the game drew once for all of them
      Grid played = before;
      for (const Input input : inputs_) {
        if (const auto each = direction_of(input)) played = successor(played, *each)->grid;
      }
      if (may_look_like(played, actual)) expectation.grid = std::move(played);
    }
  } else {
    const bool is_undo = expectation.input == Input::Undo;
    for (const auto state : is_undo ? history_.undo_targets() : history_.redo_targets()) {
      Grid grid = grid_at(history_.frame_of(state));
      if (expectation.state &&
          (!may_look_like(grid, actual) || may_look_like(expectation.grid, actual)))
        continue;
      expectation.state = state;
      expectation.grid = std::move(grid);
    }
  }
  expectation.is_met = may_look_like(expectation.grid, actual);
  return expectation;
}

TraceChecker::Expectation TraceChecker::expect_any(const Grid& before, const Grid& actual) const {
  if (may_look_like(before, actual)) return {.grid = before, .is_met = true};
  Expectation nearest;
  std::size_t distance = SIZE_MAX;
  const auto consider = [&](Input input, Grid grid) {
    const std::size_t differences = cells_differing(grid, actual, ~kFloor).size();
    if (differences >= distance) return;
    distance = differences;
    const bool is_met = may_look_like(grid, actual);
    nearest = {input, std::move(grid), is_met};
  };
  const std::vector<Cell> players = before.find(kPlayer);
  for (const Direction direction : kDirections) {
    if (players.size() != 1 || nearest.is_met) break;
    const Cell next = neighbour(players[0], direction);
    if (!actual.contains(next) || !((actual[next] & kPlayer) || (actual[next] & kIce))) continue;
    if (auto after = successor(before, direction)) consider(input_of(direction), after->grid);
  }
  if (nearest.is_met) return nearest;
  if (const auto seen = seen_.find(hash_of_pieces(actual)); seen != seen_.end()) {
    if (Grid earlier = grid_at(history_.frame_of(seen->second)); may_look_like(earlier, actual)) {
      const bool is_restart =
          seen->second != history_.undo_targets()[0] && actual == grid_at(history_.first_frame());
      return {is_restart ? Input::Restart : Input::Undo, std::move(earlier), true, seen->second};
    }
  }
  // Pieces may stand as they did in a faulty frame since, which then hides the first.
  if (actual == grid_at(history_.first_frame())) return {Input::Restart, actual, true};
  if (nearest.grid.empty() && successor(before, Direction::Up)) {
    consider(Input::Unknown, before);
    for (const Direction direction : kDirections) {
      consider(input_of(direction), successor(before, direction)->grid);
    }
  }
  return nearest;
}

void TraceChecker::follow(const Expectation& expectation, const Grid& before, const Grid& actual) {
  const int frame = trace_.frame_count();
  if (expectation.input == Input::Restart) {
    history_.restart(frame);
  } else if (expectation.state) {
    if (!expectation.is_met && actual == before) return;
    history_.go_to(*expectation.state);
    history_.amend(frame);
  } else if (actual != before) {
    history_.move(frame, !history_.has_pushed() && !cells_differing(before, actual, kBox).empty());
  }
}

void TraceChecker::report(Fault fault, const LoggedFrame& frame) {
  fault.frame = trace_.frame_count();
  fault.line = frame.line;
  add_advice(fault, dotted_floor_advice(frame.grid));
  add_advice(fault, frame.has_paired_spaces ? TraceAdvice{TraceAdvice::Kind::CellWidth, "2"}
                                            : cell_width_advice(frame.grid));
  trace_.add_fault(std::move(fault));
}

/// A piece may have stood on ice or on a plate from the start. That shows first in what it does.
void TraceChecker::guess_ground(const Grid& shown) {
  if (!ground_.has_guesses()) return;
  const auto explains = [&](const HiddenGround& ground) {
    return expect(ground.completed(widened(trace_.last_grid())), ground.completed(shown)).is_met;
  };
  if (explains(ground_)) return;
  const std::vector<HiddenGround> guesses = ground_.guesses();
  if (const auto right = std::ranges::find_if(guesses, explains); right != guesses.end())
    ground_ = *right;
}

Grid TraceChecker::widened(Grid grid) const {
  return grid.width() < width_ ? grid.window({}, grid.height(), width_) : std::move(grid);
}

}  // namespace sokoscope::trace
