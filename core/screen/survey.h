#pragma once

#include <map>
#include <memory>
#include <set>

#include "core/screen/motion.h"
#include "core/screen/session.h"

namespace sokoscope::screen {

/// How often the player met a look, by what came of it.
struct LookEvidence {
  int walked = 0;
  int pushed = 0;
  int blocked = 0;
  int blocked_with_room = 0;  ///< a box would have had room to move
};

/// What walking into things has shown of a level. Cells are the lattice's.
struct LevelSurvey {
  LookGrid start;
  Cell player;
  std::optional<Enclosure> room;
  std::map<LookId, LookEvidence> evidence;
  std::map<Cell, LookId> under;  ///< what showed once the player or a box had left its first cell
  std::set<Cell> visited;
  std::set<Cell> refused;  ///< the player could not go there

  bool is_walkable(LookId look) const;
  bool is_pushable(LookId look) const;
};

/// Walks the player into every look that it can reach. Without walls all round, it also walks to
/// every cell, since only that shows where the board ends.
class Surveyor {
 public:
  /// All must outlive it. `keys` are by the direction that they are meant for.
  Surveyor(ConsoleSession& session, LookTable& looks, const BoardGeometry& geometry,
           const std::vector<TypedKey>& start_keys, const DirectionKeys& keys);
  ~Surveyor();

  Result<> try_looks();

  /// Pushes the boxes off those cells, as far as it can, to see what they stand on.
  Result<> look_under(const std::vector<Cell>& boxes);

  const LevelSurvey& survey() const;

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace sokoscope::screen
