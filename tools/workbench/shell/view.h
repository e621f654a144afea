#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/cell.h"
#include "tools/workbench/shell/action.h"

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

/// The panels that a command can bring to the front. Other panels need no id.
enum class PanelId : std::uint8_t {
  Levels,
  Logs,
  Replays,
  Records,
  Cell,
  Branches,
  Breakpoints,
  Rules,
  Problems,
  Review,
  Solver
};

/// How the inspector writes a cell.
enum class CellNotation : std::uint8_t { Symbols, RawFlags, LegendValues };

/// How the user looks at things. It holds in every activity, and nothing else depends on it.
struct View {
  static constexpr std::array kSpeeds{1, 2, 4, 8, 15, 30, 60, 250, 1'000, 10'000};

  CellNotation notation = CellNotation::Symbols;
  Overlays overlays{Overlay::Coordinates, Overlay::DeadSquares};
  bool dead_squares_in_play = false;  ///< they give a puzzle away, so Play has its own switch
  bool rates_pushes = false;          ///< in Replay, marks each possible push as winning or losing
  bool shows_welcome = false;
  float zoom = 1;  ///< 1 fits the board to its panel
  int speed_index = 3;
  bool lists_all_problems = false;  ///< of every open pack, and not only the current one
  std::optional<Cell> hovered;
  std::vector<PanelId> panel_requests;  ///< the layout takes these at the next frame
  int filter_requests = 0;              ///< goes up when the level filter is to take the keyboard

  Overlays overlays_in(Mode mode) const {
    Overlays shown = overlays;
    if (mode == Mode::Play) shown.set(Overlay::DeadSquares, dead_squares_in_play);
    return shown;
  }
  void show_panel(PanelId panel) { panel_requests.push_back(panel); }
  void zoom_by(float factor) { zoom = std::clamp(zoom * factor, 0.25F, 256.F); }
  int frames_per_second() const { return kSpeeds[speed_index]; }
  void change_speed(int step) {
    speed_index = std::clamp<int>(speed_index + step, 0, kSpeeds.size() - 1);
  }
};

}  // namespace sokoscope
