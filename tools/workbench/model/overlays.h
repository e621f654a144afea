#pragma once

#include <bitset>

#include "tools/workbench/model/session.h"

namespace sokoscope {

enum class Overlay : std::uint8_t {
  Coordinates,
  DeadSquares,
  Reach,
  Visits,
  PushDistance,
  FrozenBoxes,
  Corrals,
};

class Overlays {
 public:
  Overlays(std::initializer_list<Overlay> shown = {}) {
    for (const Overlay overlay : shown) set(overlay, true);
  }

  bool has(Overlay overlay) const { return bits_[static_cast<int>(overlay)]; }
  void set(Overlay overlay, bool is_on) { bits_[static_cast<int>(overlay)] = is_on; }
  bool operator==(const Overlays&) const = default;

 private:
  std::bitset<8> bits_;
};

/// What the overlays say of one cell.
struct CellSurvey {
  bool is_dead = false;
  bool is_reached = false;
  bool is_frozen = false;
  bool is_fenced_off = false;
  int visits = 0;
  int push_distance = -1;
};

/// By Grid::index_of. Only what `overlays` ask for is worked out, and dead squares always; all but
/// the visits need a frame with one player.
std::vector<CellSurvey> survey_cells(const Session& session, Overlays overlays);

}  // namespace sokoscope
