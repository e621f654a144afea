#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tools/workbench/playtest/playtests.h"

namespace sokoscope {

struct ExploredLevel;
struct MapPaths;

/// The map of the level on the board. It is shown in the board's place while a game is played or
/// replayed, and is worked out only then.
class MapTab {
 public:
  MapTab(const Library& library, const Playtests& playtests, BoardState& board,
         Navigator& navigator, Shell& shell)
      : library_(library),
        playtests_(playtests),
        board_(board),
        navigator_(navigator),
        shell_(shell) {}

  bool is_shown() const { return is_shown_ && fits_activity(); }
  void set_shown(bool is_shown);

  /// Null until the first search has ended, and where there is a `failure`.
  const ExploredLevel* explored() const { return explored_.get(); }
  const std::string& failure() const { return failure_; }

  /// On `explored`; null until they are traced.
  const MapPaths* attempts() const { return attempts_.get(); }
  const MapPaths* game() const { return game_.get(); }

  /// Where the game is after its last push, if that is on the map.
  std::optional<int> current_position() const;

  /// Goes up whenever the map or a path changes.
  int revision() const { return revision_; }

  bool is_exploring() const { return exploring_.is_running(); }
  std::uint64_t positions_so_far() const { return positions_so_far_; }

  /// Ends the search, and shows what it has found.
  void stop() { exploring_.cancel(); }

  /// Searches again, for more positions.
  bool can_explore_further() const;
  void explore_further();

  /// Leaves the map, for a game that has come to that position by the fewest pushes.
  void play_from(int position);

  /// Follows the level, its attempts and the game, and says whether anything has changed.
  bool update();

  static ActionsOn<MapTab> actions();

 private:
  bool fits_activity() const;
  bool follow_level();
  void take(std::shared_ptr<const ExploredLevel> explored, std::string failure);
  void explore(std::uint64_t most_positions);
  void trace_attempts();
  void trace_game();

  const Library& library_;
  const Playtests& playtests_;
  BoardState& board_;
  Navigator& navigator_;
  Shell& shell_;
  bool is_shown_ = false;
  std::optional<Level> level_;  ///< that the map is of
  int session_id_ = 0;
  std::shared_ptr<const ExploredLevel> explored_;
  std::string failure_;
  std::shared_ptr<const MapPaths> attempts_;
  std::shared_ptr<const MapPaths> game_;
  std::optional<int>
      attempts_revision_;  ///< this and the next are of what the paths were made from
  std::optional<int> frames_revision_;
  int revision_ = 0;
  std::uint64_t positions_so_far_ = 0;
  Job exploring_;
  Job tracing_attempts_;
  Job tracing_game_;
};

}  // namespace sokoscope
