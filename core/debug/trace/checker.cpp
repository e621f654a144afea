#include "core/debug/trace/checker.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/debug/trace/advice.h"
#include "core/debug/trace/diagnosis.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr Flags kPieces = kBox | kPlayer;

/// One bad move spoils no more walls than this; more mean another level.
constexpr std::size_t kMostSpoiledWalls = 2;

std::size_t hash_of_pieces(const Grid& grid) {
  std::size_t hash = 0;
  for (const Flags flags : grid.cells()) hash = hash * 1'000'003 + (flags & kPieces);
  return hash;
}

bool covers_all_goals(const Grid& grid) {
  return grid.count(kGoal) > 0 && grid.count(kGoal) == grid.count(kBox | kGoal);
}

}  // namespace

void TraceChecker::take_move(Input input) {
  constexpr std::size_t kMostInputs = 64;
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
  believes_won_ = is_won;
  const Grid& grid = trace_.last_grid();
  if (trace_.fault_at(trace_.last_frame()) || grid.count(kBox) != grid.count(kGoal)) return;
  if (is_won == (covers_all_goals(grid) && history_.has_pushed())) return;
  Fault fault = diagnose_win(grid, is_won);
  fault.frame = trace_.last_frame();
  fault.line = line;
  trace_.add_fault(std::move(fault));
}

void TraceChecker::take_frame(LoggedFrame frame) {
  if (starts_afresh(frame.grid)) {
    start_level(std::move(frame));
  } else {
    continue_level(std::move(frame));
  }
  seen_[hash_of_pieces(trace_.last_grid())] = history_.current();
  inputs_.clear();
  level_of_last_frame_ = std::exchange(next_level_, std::nullopt);
  believes_won_ = false;
}

bool TraceChecker::starts_afresh(const Grid& grid) {
  if (trace_.frame_count() == 0) return true;
  if (!next_level_ && !inputs_.empty()) return false;
  const std::size_t changed_walls = cells_differing(trace_.last_grid(), grid, kWall).size();
  const bool is_other_level = changed_walls > kMostSpoiledWalls;
  if (!next_level_) return changed_walls > 0 && may_have_won(is_other_level);
  if (next_level_ != level_of_last_frame_ || is_other_level) return true;
  // Starting afresh at every frame would check nothing and pass any game.
  if (!std::exchange(has_noted_status_line_, true)) {
    trace_.add_note("a 'level:' line that is repeated with each frame is taken as a status line");
  }
  return false;
}

/// Many games load the next level without drawing the winning move.
bool TraceChecker::may_have_won(bool may_skip_a_frame) const {
  const Grid& last = trace_.last_grid();
  if (believes_won_ || (covers_all_goals(last) && history_.has_pushed())) return true;
  return may_skip_a_frame && std::ranges::any_of(kDirections, [&](Direction direction) {
           const std::optional<Successor> next = successor(last, direction);
           return next && !covers_all_goals(last) && covers_all_goals(next->grid);
         });
}

void TraceChecker::start_level(LoggedFrame frame) {
  history_ = GameHistory(trace_.frame_count(), undo_limit_);
  seen_ = {};
  ground_ = {};
  learn_goals(frame.grid);
  const Grid none;
  if (auto fault = diagnose({none, frame.grid, none, Input::NewLevel, frame.strays})) {
    report(std::move(*fault), frame);
  }
  trace_.add_frame(std::move(frame.grid), Input::NewLevel, frame.line);
}

void TraceChecker::continue_level(LoggedFrame frame) {
  learn_goals(frame.grid);
  const Grid before = with_goals(trace_.last_grid());
  frame.grid = with_goals(std::move(frame.grid));
  const Grid& actual = frame.grid;
  Expectation expectation = expect(before, actual);
  expectation.is_met = expectation.is_met && frame.strays.empty();
  const Input logged = inputs_.empty() ? Input::Unknown : inputs_.back();
  std::optional<Fault> fault;
  if (!expectation.is_met)
    fault = diagnose({before, actual, expectation.grid, logged, frame.strays});
  if (fault) {
    if (fault->kind == FaultKind::BadUndo && logged == Input::Undo && actual == before &&
        history_.undone() > 0) {
      fault->advice =
          fmt::format("If the game caps its history, add --undo-limit {}.", history_.undone());
    }
    if (fault->kind == FaultKind::GoalChanged && hides_goals_) {
      fault->advice.clear();
      for (const Cell cell : fault->cells) {
        if (ground_.contains(cell) && actual.contains(cell)) ground_[cell] = actual[cell] & kGoal;
      }
    }
    fault->expected = expectation.grid;
    const bool is_other_level =
        fault->kind == FaultKind::WallChanged && fault->cells.size() > kMostSpoiledWalls;
    report(std::move(*fault), frame);
    if (is_other_level) {
      history_ = GameHistory(trace_.frame_count(), undo_limit_);
      seen_ = {};
      ground_ = {};
      learn_goals(actual);
      return trace_.add_frame(std::move(frame.grid), Input::NewLevel, frame.line);
    }
  }
  follow(expectation, before, actual);
  trace_.add_frame(std::move(frame.grid), expectation.is_met ? expectation.input : logged,
                   frame.line);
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
      if (played == actual) expectation.grid = std::move(played);
    }
  } else {
    const bool is_undo = expectation.input == Input::Undo;
    for (const auto state : is_undo ? history_.undo_targets() : history_.redo_targets()) {
      Grid grid = grid_at(history_.frame_of(state));
      if (expectation.state && (grid != actual || expectation.grid == actual)) continue;
      expectation.state = state;
      expectation.grid = std::move(grid);
    }
  }
  expectation.is_met = expectation.grid == actual;
  return expectation;
}

TraceChecker::Expectation TraceChecker::expect_any(const Grid& before, const Grid& actual) const {
  if (actual == before) return {.grid = before, .is_met = true};
  Expectation nearest;
  std::size_t distance = SIZE_MAX;
  const auto consider = [&](Input input, Grid grid) {
    const std::size_t differences = cells_differing(grid, actual, 0xff).size();
    if (differences >= distance) return;
    distance = differences;
    const bool is_met = grid == actual;
    nearest = {input, std::move(grid), is_met};
  };
  const std::vector<Cell> players = before.find(kPlayer);
  for (const Direction direction : kDirections) {
    if (players.size() != 1 || nearest.is_met) break;
    const Cell next = neighbour(players[0], direction);
    if (!actual.contains(next) || !(actual[next] & kPlayer)) continue;
    if (auto after = successor(before, direction)) consider(input_of(direction), after->grid);
  }
  if (nearest.is_met) return nearest;
  if (const auto seen = seen_.find(hash_of_pieces(actual)); seen != seen_.end()) {
    if (grid_at(history_.frame_of(seen->second)) == actual) {
      const bool is_restart =
          seen->second != history_.undo_targets()[0] && actual == grid_at(history_.first_frame());
      return {is_restart ? Input::Restart : Input::Undo, actual, true, seen->second};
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
  if (const std::string advice = cell_width_advice(frame.grid); !advice.empty()) {
    fault.advice = fault.advice.empty() ? advice : advice + ' ' + fault.advice;
  }
  trace_.add_fault(std::move(fault));
}

void TraceChecker::learn_goals(const Grid& shown) {
  if (!hides_goals_) return;
  const bool is_new = ground_.empty();
  if (is_new) ground_ = Grid(shown.height(), shown.width());
  for (int index = 0; index < std::ssize(shown.cells()); ++index) {
    const Cell cell = shown.cell_at(index);
    if (!ground_.contains(cell) || (!is_new && ground_[cell] != kUnknown)) continue;
    const bool is_covered = (shown[cell] & (kPieces | kUnknown)) && !(shown[cell] & kGoal);
    ground_[cell] = is_covered ? kUnknown : shown[cell] & kGoal;
  }
}

Grid TraceChecker::with_goals(Grid grid) const {
  if (!hides_goals_) return grid;
  for (const Cell goal : ground_.find(kGoal)) {
    if (grid.contains(goal) && (grid[goal] & kPieces)) grid[goal] |= kGoal;
  }
  return grid;
}

}  // namespace sokoscope
