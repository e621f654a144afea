#include "core/screen/survey.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/probe/move_search.h"

namespace sokoscope::screen {
namespace {

constexpr int kMostSurveyKeys = 4'000;
constexpr int kMostSurveyStarts = 120;
constexpr int kSurveyPositions = 5'000;

/// A board that shows no floor may reach beyond all that the screen shows.
constexpr int kLeastOpenSide = 32;

}  // namespace

bool LevelSurvey::is_walkable(LookId look) const {
  const auto found = evidence.find(look);
  return found != evidence.end() && found->second.walked > 0 && found->second.pushed == 0;
}

bool LevelSurvey::is_pushable(LookId look) const {
  const auto found = evidence.find(look);
  return found != evidence.end() && found->second.pushed > 0;
}

class Surveyor::Work {
 public:
  Work(ConsoleSession& session, LookTable& looks, const BoardGeometry& geometry,
       const std::vector<TypedKey>& start_keys, const DirectionKeys& keys)
      : session_(session), looks_(looks), start_keys_(start_keys), locator_(geometry.first) {
    survey_.start = LookGrid(looks, geometry.first);
    survey_.player = geometry.player;
    survey_.room = find_enclosure(survey_.start, geometry.player, geometry.visited);
    if (survey_.room) {
      area_ = survey_.room->bounds;
      locator_ = BoardLocator(geometry.first, looks.lattice().places_of(area_));
    } else {
      survey_.start = LookGrid(looks, geometry.first, kLeastOpenSide, kLeastOpenSide);
      area_ = survey_.start.area();
    }
    survey_.visited.insert(geometry.player);
    player_looks_.insert(survey_.start[geometry.player]);
    choose_keys(geometry, keys);
  }

  /// Plays on to each nearest move that `is_wanted`, until a fresh start leads to none.
  template <typename Wanted>
  Result<> pursue(Wanted is_wanted) {
    for (;;) {
      if (session_.is_stopped())
        return Error{"the run ended before the game's board and keys were recognised"};
      if (key_count_ > kMostSurveyKeys || start_count_ > kMostSurveyStarts) {
        return Error{"the edges of the board could not be found; it may scroll, or have no end"};
      }
      if (is_lost_) reset_map();
      const probe::ProbeLevel level(known_grid());
      const auto way = probe::nearest(level, level.start(), barriers_, kSurveyPositions,
                                      [&](const probe::MoveSearch::Step& step) {
                                        return is_wanted(cell_of(level, step.player), step);
                                      });
      if (!way && is_at_start_) return {};
      if (!way) {
        is_lost_ = true;
      } else if (Result<> played = play(level, *way); !played) {
        return played;
      }
    }
  }

  /// Try each look from each side and with each look behind it: one that blocked the player once
  /// may
  /// be a box that had no room to move.
  bool is_worth_trying(Cell from, const probe::MoveSearch::Step& step) const {
    const Direction direction = step.situation.direction;
    const Cell to = neighbour(from, direction);
    if (!area_.contains(to)) return false;
    const LookId look = now_[to];
    const bool is_new_ground = !survey_.room && !survey_.visited.contains(to);
    if (survey_.is_pushable(look)) return is_new_ground && step.situation.is_push();
    if (survey_.is_walkable(look) && is_new_ground) return !survey_.refused.contains(to);
    return !is_known_wall(look) && !player_looks_.contains(look) &&
           !trials_.contains(trial_of(to, direction)) &&
           (!survey_.is_walkable(look) || look != LookTable::kBlank);
  }

  const LevelSurvey& survey() const { return survey_; }

 private:
  using Trial = std::tuple<LookId, Direction, LookId>;

  /// Avoid a direction in which no key has moved the player, or everything there would seem a wall.
  void choose_keys(const BoardGeometry& geometry, const DirectionKeys& keys) {
    for (int key = 0; key < 4; ++key) {
      if (!geometry.goes[key]) continue;
      const int way = static_cast<int>(*geometry.goes[key]);
      if (keys_[way].empty() || way == key) keys_[way] = keys[key];
    }
    for (int index = 0; index < probe::Situation::kCount; ++index) {
      barriers_.everywhere[index] =
          keys_[static_cast<int>(probe::Situation::at(index).direction)].empty();
    }
  }

  bool is_known_wall(LookId look) const {
    return look == LookTable::kUnruled || (survey_.room && look == survey_.room->wall);
  }

  Trial trial_of(Cell to, Direction direction) const {
    const Cell beyond = neighbour(to, direction);
    return {area_.contains(to) ? now_[to] : LookTable::kUnruled, direction,
            area_.contains(beyond) ? now_[beyond] : LookTable::kUnruled};
  }

  Cell cell_of(const probe::ProbeLevel& level, Square square) const {
    const Cell cell = level.board().cell_of(square);
    return {cell.row + area_.corner.row, cell.column + area_.corner.column};
  }

  /// The level to plan on. Whatever has not been walked on or pushed is a wall in it.
  Grid known_grid() const {
    Grid grid(area_.height, area_.width);
    int index = 0;
    for (const Cell cell : area_.cells()) {
      const LookId look = now_[cell];
      const bool is_shut =
          !survey_.room && survey_.refused.contains(cell) && !survey_.visited.contains(cell);
      Flags flags = kWall;
      if (survey_.is_pushable(look)) flags = kBox;
      if (survey_.is_walkable(look) && !is_shut && !is_known_wall(look)) flags = kFloor;
      grid[grid.cell_at(index++)] = cell == player_ ? kPlayer : flags;
    }
    return grid;
  }

  void reset_map() {
    now_ = survey_.start;
    player_ = survey_.player;
    is_at_start_ = true;
    is_lost_ = false;
  }

  bool look_at_screen() {
    screen_ = with_widths(session_.frame(), looks_.lattice().widths);
    const std::optional<int> shift = locator_.find(screen_);
    shift_ = shift.value_or(shift_);
    return shift.has_value();
  }

  LookId shown(Cell cell) { return looks_.read(screen_, shift_, cell); }

  bool shows_start() {
    constexpr int kNear = 1;
    const CellArea near{
        {player_.row - kNear, player_.column - kNear}, 2 * kNear + 1, 2 * kNear + 1};
    const auto is_same = [&](Cell cell) {
      return !area_.contains(cell) || looks_.text(shown(cell)) == looks_.text(survey_.start[cell]);
    };
    return look_at_screen() &&
           std::ranges::all_of(survey_.room ? survey_.room->inside : near.cells(), is_same);
  }

  Result<> start_game() {
    ++start_count_;
    if (Result<> started = session_.start(start_keys_, [&] { return shows_start(); }); !started)
      return started;
    if (session_.is_stopped() || (session_.is_playing() && shows_start())) return {};
    return Error{
        "the game starts with a different board each time, so its faults cannot be reproduced"};
  }

  /// A move that goes otherwise than planned ends the way, and is not planned again.
  Result<> play(const probe::ProbeLevel& level, const probe::InputList& way) {
    if (std::exchange(is_at_start_, false)) {
      if (Result<> started = start_game(); !started) return started;
    }
    const std::vector<probe::ModelStep> steps = probe::steps_of(level, way);
    // The way itself may change what lies behind the last cell.
    const Direction last = steps.back().situation->direction;
    const Trial planned =
        trial_of(neighbour(cell_of(level, steps.back().before.player), last), last);
    for (const probe::ModelStep& step : steps) {
      if (&step == &steps.back()) trials_.insert(planned);
      const Direction direction = step.situation->direction;
      const Cell to = neighbour(player_, direction);
      const bool was_pushed = press(direction);
      const bool is_as_planned =
          !is_lost_ && player_ == to && was_pushed == step.situation->is_push();
      if (is_as_planned) continue;
      if (!step.situation->is_blocked()) barriers_.bar(step.situation->index(), step.before.player);
      break;
    }
    return {};
  }

  /// Whether the cell beyond the next has changed.
  bool press(Direction direction) {
    const Cell from = player_;
    const Cell to = neighbour(from, direction);
    const Cell beyond = neighbour(to, direction);
    const Trial trial = trial_of(to, direction);
    trials_.insert(trial);
    ++key_count_;
    const auto has_changed = [&](Cell cell) {
      return area_.contains(cell) && shown(cell) != now_[cell];
    };
    session_.press(keys_[static_cast<int>(direction)],
                   {[&] { return look_at_screen() && has_changed(from) && has_changed(to); }});
    const bool is_seen = look_at_screen();
    const bool is_message = !is_seen && session_.added_rows();
    is_lost_ = !session_.is_playing() || (!is_seen && !is_message);

    LookEvidence& evidence = survey_.evidence[now_[to]];
    // Without walls, what lies beyond may be text that changes by itself.
    const bool has_pushed =
        is_seen && has_changed(to) && has_changed(beyond) &&
        (survey_.room || shown(beyond) == now_[to] ||
         (now_[beyond] != LookTable::kBlank && survey_.is_walkable(now_[beyond])));
    const bool has_moved =
        is_seen && has_changed(to) && (has_changed(from) || player_looks_.contains(shown(to)));
    // A push changes three cells and a walk two. A blocked player may still turn round.
    const int most_changes = has_pushed ? 3 : 1 + has_moved;
    if (is_seen && count_changes(has_changed) > most_changes) is_lost_ = true;
    // A wall has moved, as when the game prints nothing for some cell.
    for (const Cell cell : {to, beyond}) {
      if (is_seen && has_changed(cell) && is_known_wall(shown(cell))) is_lost_ = true;
    }
    const bool has_stayed = is_seen && !is_lost_ && !has_moved;
    const bool has_vanished = has_stayed && has_changed(from) && survey_.is_walkable(shown(from));
    is_lost_ = is_lost_ || has_vanished;
    if (is_lost_ || !has_moved) survey_.refused.insert(to);
    if (is_lost_) return false;

    if (has_pushed) {
      ++evidence.pushed;
      survey_.visited.insert(beyond);
      LookEvidence& arrived = survey_.evidence[shown(beyond)];
      arrived.pushed += arrived.walked == 0;
    } else if (has_moved) {
      ++evidence.walked;
    } else {
      ++evidence.blocked;
      evidence.blocked_with_room += survey_.is_walkable(std::get<2>(trial));
    }
    if (has_moved) take_step(to);
    for (const Cell cell : {from, to, beyond}) {
      if (is_seen && area_.contains(cell)) now_[cell] = shown(cell);
    }
    return has_pushed;
  }

  /// Among the cells that the player has been to: many changes there mean another level.
  template <typename Test>
  int count_changes(Test has_changed) const {
    const auto count = survey_.room ? std::ranges::count_if(survey_.room->inside, has_changed)
                                    : std::ranges::count_if(survey_.visited, has_changed);
    return static_cast<int>(count);
  }

  void take_step(Cell to) {
    const Cell from = std::exchange(player_, to);
    survey_.visited.insert(to);
    player_looks_.insert(shown(to));
    const LookId left = shown(from);
    if (player_looks_.contains(left) || survey_.is_pushable(left) || is_known_wall(left)) return;
    ++survey_.evidence[left].walked;
    if (from == survey_.player || survey_.is_pushable(survey_.start[from]))
      survey_.under.emplace(from, left);
  }

  ConsoleSession& session_;
  LookTable& looks_;
  const std::vector<TypedKey>& start_keys_;
  DirectionKeys keys_;  ///< by where they go
  BoardLocator locator_;
  CellArea area_;
  LevelSurvey survey_;
  std::set<LookId> player_looks_;
  std::set<Trial> trials_;
  probe::Barriers barriers_;
  int key_count_ = 0;
  int start_count_ = 0;

  // The game under way.
  LookGrid now_;
  Cell player_;
  Screen screen_;
  int shift_ = 0;
  bool is_at_start_ = false;  ///< and it has yet to be started
  bool is_lost_ = true;  ///< `now_` may not be what the game shows, so it must be started again
};

Surveyor::Surveyor(ConsoleSession& session, LookTable& looks, const BoardGeometry& geometry,
                   const std::vector<TypedKey>& start_keys, const DirectionKeys& keys)
    : work_(std::make_unique<Work>(session, looks, geometry, start_keys, keys)) {}

Surveyor::~Surveyor() = default;

const LevelSurvey& Surveyor::survey() const { return work_->survey(); }

Result<> Surveyor::try_looks() {
  return work_->pursue([&](Cell from, const probe::MoveSearch::Step& step) {
    return work_->is_worth_trying(from, step);
  });
}

Result<> Surveyor::look_under(const std::vector<Cell>& boxes) {
  std::map<Cell, int> tries;
  return work_->pursue([&](Cell from, const probe::MoveSearch::Step& step) {
    constexpr int kMostTries = 3;
    return !step.situation.is_blocked() && !survey().under.contains(from) &&
           std::ranges::count(boxes, from) > 0 && ++tries[from] <= kMostTries;
  });
}

}  // namespace sokoscope::screen
