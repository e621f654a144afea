#include "tools/workbench/map/map_tab.h"

#include <utility>

#include "core/text/display.h"
#include "tools/app/solve/budget.h"
#include "tools/workbench/map/explored_level.h"

namespace sokoscope {
namespace {

constexpr std::uint64_t kFirstMapPositions = 250'000;
constexpr std::uint64_t kFurtherMapFactor = 4;
constexpr double kMapSeconds = 60;

}  // namespace

bool MapTab::fits_activity() const {
  return (navigator_.mode() == Mode::Play || navigator_.mode() == Mode::Replay) &&
         navigator_.reverse().game() == nullptr && !board_.has_own_game();
}

void MapTab::set_shown(bool is_shown) {
  if (is_shown && !fits_activity()) {
    navigator_.reverse().close();
    navigator_.set_mode(Mode::Play);
  }
  if (std::exchange(is_shown_, is_shown) != is_shown) shell_.view.zoom = 1;
  update();
}

bool MapTab::update() {
  if (is_shown_ && !fits_activity()) {
    is_shown_ = false;
    shell_.view.zoom = 1;
  }
  follow_level();
  if (!is_shown_) return false;
  if (!level_) {
    level_ = board_.session().level();
    explore(kFirstMapPositions);
    return true;
  }
  if (explored_) {
    trace_attempts();
    trace_game();
  }
  return false;
}

/// Drops the map if it is of another level, and says whether it was.
bool MapTab::follow_level() {
  const Session& session = board_.session();
  const bool is_same_session = std::exchange(session_id_, session.id()) == session.id();
  if (!level_) return false;
  if ((is_same_session || level_->grid == session.level().grid) &&
      level_->is_in_doubt() == session.level().is_in_doubt()) {
    return false;
  }
  exploring_ = {};
  level_.reset();
  take({}, {});
  return true;
}

void MapTab::take(std::shared_ptr<const ExploredLevel> explored, std::string failure) {
  explored_ = std::move(explored);
  failure_ = std::move(failure);
  tracing_attempts_ = {};
  tracing_game_ = {};
  attempts_.reset();
  game_.reset();
  attempts_revision_.reset();
  frames_revision_.reset();
  ++revision_;
}

void MapTab::explore(std::uint64_t most_positions) {
  positions_so_far_ = 0;
  exploring_ = shell_.background.start_and_wait_briefly([this, level = *level_, most_positions](
                                                            const Background::Worker& worker) {
    const auto tell = [&](std::uint64_t count) {
      worker.post([this, count] { positions_so_far_ = count; });
    };
    const auto map = map_level(level, limits_of({kMapSeconds, most_positions}, worker.stop, tell));
    if (!map) return worker.post([this, why = map.error().message] { take({}, why); });
    worker.post([this, found = std::make_shared<const ExploredLevel>(ExploredLevel{*map})] {
      // A further search that was stopped early knows less than the one before it.
      if (explored_ && explored_->map->graph().size() > found->map->graph().size()) return;
      take(found, {});
    });
  });
}

bool MapTab::can_explore_further() const {
  return explored_ && !is_exploring() && !explored_->map->is_complete() &&
         explored_->map->graph().shortage() != Shortage::Memory;
}

void MapTab::explore_further() {
  if (!can_explore_further()) return;
  explore(std::max(kFirstMapPositions, kFurtherMapFactor * explored_->map->graph().size()));
}

void MapTab::trace_attempts() {
  if (!playtests_.is_up_to_date()) return;
  if (std::exchange(attempts_revision_, playtests_.revision()) == playtests_.revision()) return;
  const std::optional<LevelRef> place = board_.level();
  // A replay may be of the level as it was before an edit.
  const bool has_lists = place && library_.level(*place).grid == level_->grid;
  tracing_attempts_ = shell_.background.start_and_wait_briefly(
      [this, map = explored_->map, level = has_lists ? library_.level(*place) : Level(),
       attempts = has_lists ? playtests_.current().attempts
                            : std::vector<Attempt>()](const Background::Worker& worker) {
        const auto paths = std::make_shared<MapPaths>(MapPaths{map->paths_of(level, attempts)});
        worker.post([this, paths] {
          attempts_ = paths;
          ++revision_;
        });
      });
}

void MapTab::trace_game() {
  const Session& session = board_.session();
  if (session.history() == nullptr) return;
  if (std::exchange(frames_revision_, session.frames_revision()) == session.frames_revision())
    return;
  tracing_game_ = shell_.background.start_and_wait_briefly(
      [this, map = explored_->map,
       moves = session.history()->line().moves()](const Background::Worker& worker) {
        const auto paths = std::make_shared<MapPaths>();
        paths->paths.push_back({"", map->graph().path_of(moves)});
        worker.post([this, paths] {
          game_ = paths;
          ++revision_;
        });
      });
}

std::optional<int> MapTab::current_position() const {
  if (!game_) return std::nullopt;
  const std::vector<int>& positions = game_->paths[0].positions;
  const int pushes = board_.session().frames().pushes_until(board_.session().frame());
  return pushes < std::ssize(positions) ? std::optional(positions[pushes]) : std::nullopt;
}

void MapTab::play_from(int position) {
  if (follow_level() || !explored_ || position >= explored_->map->graph().size()) return;
  const PositionGraph& graph = explored_->map->graph();
  set_shown(false);
  // The moves go into the level's own game, and not into a replay that is being watched.
  const std::optional<LevelRef> place = board_.level();
  if (place && library_.level(*place).grid == level_->grid) {
    navigator_.show_level(*place, Mode::Play);
  } else {
    navigator_.set_mode(Mode::Play);
  }
  Session& session = board_.session();
  if (position == 0) return session.move_cursor(&History::restart);
  const Moves moves = graph.moves_to(position);
  session.show_branch("From the map, " + counted(graph.depth(position), "push"), moves,
                      static_cast<int>(moves.size()));
  session.has_seen_solver = true;
}

ActionsOn<MapTab> MapTab::actions() {
  return {
      {ActionId::ShowMap,
       "Map of the Level",
       {"M"},
       [](MapTab& self) { self.set_shown(!self.is_shown()); },
       [](const MapTab& self) { return self.board_.has_board() && !self.board_.session().trace(); },
       kInAny,
       &MapTab::is_shown}};
}

}  // namespace sokoscope
