#include "core/pixels/survey.h"

#include <utility>

namespace sokoscope::pixels {
namespace {

constexpr int kMostSurveyedKeys = 1'500;
constexpr int kMostLostGames = 8;
constexpr int kSurveyedPositions = 20'000;
constexpr int kSurveyPatienceMs = 150;
constexpr int kLongestStepMs = 900;

/// From so many sides a look is tried, since a faulty game may refuse one.
constexpr int kSidesTried = 2;

}  // namespace

std::set<Cell> cells_joined_to(Cell start, const Lattice& lattice,
                               const std::function<bool(Cell)>& is_open) {
  std::set<Cell> joined{start};
  for (std::vector<Cell> open{start}; !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    for (const Direction direction : kDirections) {
      const Cell next = neighbour(cell, direction);
      if (lattice.contains(next) && is_open(next) && joined.insert(next).second)
        open.push_back(next);
    }
  }
  return joined;
}

std::set<Cell> with_walls(const std::set<Cell>& room, const Lattice& lattice) {
  std::set<Cell> board = room;
  for (const Cell cell : room) {
    for (const Direction direction : kDirections) {
      const Cell side = neighbour(cell, direction);
      for (const Cell wall : {side, neighbour(side, turned(direction, 1))}) {
        if (lattice.contains(wall)) board.insert(wall);
      }
    }
  }
  return board;
}

PictureSurveyor::PictureSurveyor(WindowSession& session, LookBook& looks,
                                 const screen::DirectionKeys& keys,
                                 std::function<Result<>()> restart, const Screenshot& first,
                                 Cell player)
    : session_(session),
      looks_(looks),
      keys_(keys),
      restart_(std::move(restart)),
      findings_{.first = first, .player = player, .visited = {player}} {
  for (const Cell cell : looks.lattice().cells()) start_.push_back(looks.add(first, cell));
  findings_.player_looks.insert(looks.add(first, player));
}

Result<> PictureSurveyor::try_looks() {
  const Wanted is_new_look = [&](Cell from, const probe::Situation& move) {
    return is_worth_trying(neighbour(from, move.direction), move.direction);
  };
  const Wanted is_new_behind_box = [&](Cell from, const probe::Situation& move) {
    const Cell beyond = neighbour(neighbour(from, move.direction), move.direction);
    return is_new_look(from, move) ||
           (move.meets_box() && move.beyond == probe::Ahead::Wall && is_worth_a_box(beyond));
  };
  for (const Wanted& is_wanted : {is_new_look, is_new_behind_box}) {
    if (Result<> tried = pursue(is_wanted); !tried) return tried;
  }
  findings_.is_open = std::ranges::any_of(room(), [&](Cell cell) {
    return std::ranges::any_of(kDirections, [&](Direction direction) {
      return !looks_.lattice().contains(neighbour(cell, direction));
    });
  });
  if (!findings_.is_open) return {};
  return pursue([&](Cell from, const probe::Situation& move) {
    const Cell to = neighbour(from, move.direction);
    return is_new_look(from, move) ||
           (!move.is_blocked() && !findings_.visited.contains(to) && !refused_.contains(to));
  });
}

Result<> PictureSurveyor::look_under_boxes() {
  std::map<Cell, int> tries;
  return pursue([&](Cell from, const probe::Situation& move) {
    return !move.is_blocked() && findings_.of(start_[looks_.lattice().index_of(from)]).is_pushed &&
           !findings_.under.contains(from) && ++tries[from] <= kSidesTried;
  });
}

PictureSurveyor::Trial PictureSurveyor::trial_of(Cell to, Direction direction) {
  const Cell beyond = neighbour(to, direction);
  return {now(to), looks_.lattice().contains(beyond) && findings_.of(now(beyond)).is_walked,
          direction};
}

/// A look that blocked the player may be a box that had no room, so it is tried with room too.
bool PictureSurveyor::is_worth_trying(Cell to, Direction direction) {
  if (!looks_.lattice().contains(to) || to == player_) return false;
  const Behaviour behaviour = findings_.of(now(to));
  if (behaviour.is_open() || trials_.contains(trial_of(to, direction))) return false;
  const bool has_room = std::get<bool>(trial_of(to, direction));
  return (has_room ? behaviour.blocked_with_room : behaviour.blocked) < kSidesTried;
}

/// A look that the player cannot get at, as a goal in a niche, is tried with a box.
bool PictureSurveyor::is_worth_a_box(Cell cell) {
  if (!looks_.lattice().contains(cell) || cell == player_) return false;
  const Behaviour behaviour = findings_.of(now(cell));
  return !behaviour.is_open() && behaviour.blocked == 0 && ++box_trials_[now(cell)] <= kSidesTried;
}

std::set<Cell> PictureSurveyor::room() {
  return cells_joined_to(player_, looks_.lattice(),
                         [&](Cell cell) { return findings_.of(now(cell)).is_open(); });
}

/// The level to plan on. Whatever has not been walked on or pushed is a wall in it.
Grid PictureSurveyor::known_grid() {
  Grid grid(looks_.lattice().rows.count, looks_.lattice().columns.count);
  for (const Cell cell : looks_.lattice().cells()) grid[cell] = kWall;
  for (const Cell cell : room()) {
    const bool is_shut = refused_.contains(cell) && !findings_.visited.contains(cell);
    grid[cell] = findings_.of(now(cell)).is_pushed ? kBox
                 : is_shut && findings_.is_open    ? kWall
                                                   : kFloor;
  }
  grid[player_] = kPlayer;
  return grid;
}

/// Plays on to each nearest move that is wanted, until a fresh start leads to none.
Result<> PictureSurveyor::pursue(const Wanted& is_wanted) {
  for (;;) {
    if (session_.is_stopped()) return Error{"the run ended before the game's tiles were learned"};
    if (key_count_ > kMostSurveyedKeys || lost_count_ > kMostLostGames) {
      return Error{"the board does not keep its place and size as the player moves; it may scroll"};
    }
    if (std::exchange(is_lost_, false)) {
      now_ = start_;
      player_ = findings_.player;
      is_at_start_ = true;
    }
    const probe::ProbeLevel level(known_grid());
    const auto way =
        probe::nearest(level, level.start(), barriers_, kSurveyedPositions,
                       [&](const probe::MoveSearch::Step& step) {
                         return is_wanted(level.board().cell_of(step.player), step.situation);
                       });
    if (!way && is_at_start_) return {};
    is_lost_ = !way;
    if (!way) continue;
    if (std::exchange(is_at_start_, false)) {
      if (Result<> started = restart_(); !started) return started;
    }
    follow(level, *way);
  }
}

/// A move that goes otherwise than planned ends the way, and is not planned again.
void PictureSurveyor::follow(const probe::ProbeLevel& level, const probe::InputList& way) {
  const std::vector<probe::ModelStep> steps = probe::steps_of(level, way);
  // The way itself may change what lies behind the last cell.
  const Direction last = steps.back().situation->direction;
  const Cell target = neighbour(level.board().cell_of(steps.back().before.player), last);
  const Trial planned = trial_of(target, last);
  for (const probe::ModelStep& step : steps) {
    const probe::Situation& situation = *step.situation;
    if (&step == &steps.back()) trials_.insert(planned);
    Outcome outcome = press(situation.direction);
    const bool is_as_planned = outcome == (situation.is_push() ? Outcome::Pushed : Outcome::Walked);
    if (!is_as_planned && !situation.is_blocked())
      barriers_.bar(situation.index(), step.before.player);
    // A step back shows what the box stood on, and that the push has not ended the game.
    if (outcome == Outcome::Pushed && &step == &steps.back() &&
        press(opposite(situation.direction)) != Outcome::Walked) {
      outcome = Outcome::Lost;
    }
    is_lost_ = outcome == Outcome::Lost;
    lost_count_ += is_lost_;
    if (is_lost_ || !is_as_planned) return;
  }
}

/// Whether more has changed than a counter that is drawn over the board.
bool PictureSurveyor::is_other_scene(const std::vector<Cell>& moved) {
  if (!session_.is_playing() || !have_same_size(session_.picture(), findings_.first)) return true;
  constexpr int kMostRestlessCells = 2;
  return std::ranges::count_if(room(), [&](Cell cell) {
           return std::ranges::count(moved, cell) == 0 &&
                  looks_.differ_much(now(cell), looks_.add(session_.picture(), cell));
         }) > kMostRestlessCells;
}

PictureSurveyor::Outcome PictureSurveyor::press(Direction direction) {
  const Lattice& lattice = looks_.lattice();
  const Cell from = player_;
  const Cell to = neighbour(from, direction);
  const Cell beyond = neighbour(to, direction);
  std::vector<Cell> cells{from, to};
  if (lattice.contains(beyond)) cells.push_back(beyond);
  const bool has_room = std::get<1>(trial_of(to, direction));
  const int windows = session_.view().windows;
  ++key_count_;
  const auto has_answered = [&] {
    return !have_same_size(session_.picture(), findings_.first) ||
           looks_.find(session_.picture(), to) != now(to);
  };
  const auto is_same = [&](const Screenshot& a, const Screenshot& b) {
    return std::ranges::all_of(
        cells, [&](Cell cell) { return have_same_pixels(*a, *b, lattice.area_of(cell, *a)); });
  };
  if (session_.press(keys_[static_cast<int>(direction)], has_answered,
                     kSurveyPatienceMs + 2 * session_.lag_ms(), 2)) {
    session_.await_rest(is_same, WindowSession::kRestMs, kLongestStepMs);
  }
  if (session_.view().windows > windows || is_other_scene(cells)) return Outcome::Lost;

  const auto shown = [&](Cell cell) { return looks_.add(session_.picture(), cell); };
  const auto has_changed = [&](Cell cell) {
    return lattice.contains(cell) && looks_.differ_much(now(cell), shown(cell));
  };
  Behaviour& met = findings_.behaviour[now(to)];
  if (!has_changed(to) || !has_changed(from)) {
    refused_.insert(to);
    ++met.blocked;
    met.blocked_with_room += has_room;
    now(from) = shown(from);
    return Outcome::Blocked;
  }
  const bool has_pushed = !met.is_walked && has_changed(beyond);
  if (met.is_pushed && !has_pushed) return Outcome::Lost;
  (has_pushed ? met.is_pushed : met.is_walked) = true;
  if (has_pushed) {
    Behaviour& covered = findings_.behaviour[now(beyond)];
    covered.is_walked |= !covered.is_pushed && covered.blocked == 0;
    Behaviour& arrived = findings_.behaviour[shown(beyond)];
    arrived.is_pushed = !arrived.is_walked;
    findings_.visited.insert(beyond);
  }
  findings_.visited.insert(to);
  findings_.player_looks.insert(shown(to));
  Behaviour& left = findings_.behaviour[shown(from)];
  left.is_walked = !left.is_pushed;
  if (from == findings_.player || findings_.of(start_[lattice.index_of(from)]).is_pushed)
    findings_.under.emplace(from, shown(from));
  for (const Cell cell : cells) now(cell) = shown(cell);
  player_ = to;
  return has_pushed ? Outcome::Pushed : Outcome::Walked;
}

}  // namespace sokoscope::pixels
