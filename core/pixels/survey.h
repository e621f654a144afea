#pragma once

#include <map>
#include <set>

#include "core/pixels/looks.h"
#include "core/pixels/session.h"
#include "core/probe/move_search.h"

namespace sokoscope::pixels {

/// What came of walking into a look.
struct Behaviour {
  bool is_walked = false;
  bool is_pushed = false;
  int blocked = 0;
  int blocked_with_room = 0;  ///< a box would have had room to move

  bool is_open() const { return is_walked || is_pushed; }
};

/// What walking into things has shown of a level. Cells are the lattice's.
struct Findings {
  Screenshot first;
  Cell player;
  std::map<LookId, Behaviour> behaviour;
  std::set<LookId> player_looks;
  std::map<Cell, LookId> under;  ///< what showed once the player or a box had left its first cell
  std::set<Cell> visited;        ///< by the player or a box

  /// No walls of another look than the floor's bound the board, so it ends where the player could
  /// not go on.
  bool is_open = false;

  Behaviour of(LookId look) const {
    return behaviour.contains(look) ? behaviour.at(look) : Behaviour();
  }
};

/// The cells that are joined to `start` by those that pass the test.
std::set<Cell> cells_joined_to(Cell start, const Lattice& lattice,
                               const std::function<bool(Cell)>& is_open);

/// The room, and the cells that touch it at a side or a corner.
std::set<Cell> with_walls(const std::set<Cell>& room, const Lattice& lattice);

/// Walks the player into every look that it can reach.
class PictureSurveyor {
 public:
  /// `restart` brings the game back to `first`. All must outlive the surveyor.
  PictureSurveyor(WindowSession& session, LookBook& looks, const screen::DirectionKeys& keys,
                  std::function<Result<>()> restart, const Screenshot& first, Cell player);

  Result<> try_looks();

  /// Pushes the boxes off their cells, as far as it can, to see what they stand on.
  Result<> look_under_boxes();

  const Findings& findings() const { return findings_; }

 private:
  enum class Outcome : std::uint8_t { Blocked, Walked, Pushed, Lost };
  using Wanted = std::function<bool(Cell from, const probe::Situation& move)>;
  using Trial = std::tuple<LookId, bool, Direction>;  ///< whether there is room behind the look

  Result<> pursue(const Wanted& is_wanted);
  void follow(const probe::ProbeLevel& level, const probe::InputList& way);
  Outcome press(Direction direction);
  bool is_other_scene(const std::vector<Cell>& moved);

  LookId& now(Cell cell) { return now_[looks_.lattice().index_of(cell)]; }
  Trial trial_of(Cell to, Direction direction);
  bool is_worth_trying(Cell to, Direction direction);
  bool is_worth_a_box(Cell cell);
  std::set<Cell> room();
  Grid known_grid();

  WindowSession& session_;
  LookBook& looks_;
  const screen::DirectionKeys& keys_;
  std::function<Result<>()> restart_;
  Findings findings_;
  std::vector<LookId> start_;
  std::set<Trial> trials_;
  std::map<LookId, int> box_trials_;
  std::set<Cell> refused_;
  probe::Barriers barriers_;
  int key_count_ = 0;
  int lost_count_ = 0;

  // The game under way.
  std::vector<LookId> now_;
  Cell player_;
  bool is_at_start_ = false;  ///< and it has yet to be started
  bool is_lost_ = true;       ///< `now_` may not be what the game shows
};

}  // namespace sokoscope::pixels
