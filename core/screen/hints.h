#pragma once

#include <optional>

#include "core/format/legend.h"
#include "core/screen/keys.h"

namespace sokoscope::screen {

/// What the user says of a game on a terminal. All but undo and restart can be found by trying.
struct GameHints {
  std::optional<DirectionKeys> keys;
  std::vector<TypedKey> start_keys;
  Legend legend;
  TypedKey undo_key;
  TypedKey restart_key;

  /// Of a game that is started at a later level: `start_keys` go on to win those before it.
  struct Lead {
    int levels_won = 0;
    std::size_t menu_keys = 0;           ///< how many of the start keys come before the first move
    std::vector<Grid> levels;            ///< those that were read
    std::optional<Legend> given_legend;  ///< without what those levels have added
  };
  Lead lead{};
};

/// What the user could give, for a front end to name its flag or field.
enum class Remedy : std::uint8_t {
  Keys,
  StartKeys,
  Legend,
  Folder,
  TimeLimit,
  InPlace,
  Clicks,
  Tiles
};

/// Why a game could not be started or understood. All but `error` is safe to print.
struct ProbeFailure {
  Error error;
  std::vector<std::string> screen;  ///< the first that the game showed
  std::vector<std::string> tried;
  std::vector<Remedy> remedies;
};

}  // namespace sokoscope::screen
