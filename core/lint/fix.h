#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/format/write.h"
#include "core/lint/lint.h"

namespace sokoscope {

struct Repair {
  std::string_view kind;  ///< "open-border", "ragged-rows" or "symbols"
  std::string message;
  bool is_made = true;  ///< if not, the message says why
};

struct FixedLevel {
  Grid grid;
  Respelling respelling;
  std::vector<Repair> repairs;

  bool is_changed() const;
};

/// The repairs that leave the puzzle as it is. One is made only for a rule that the settings show,
/// and none for a board with a stray symbol. A level that fails keeps its stand-ins. `lists` are
/// all that are stored for the level.
FixedLevel fix_level(const Level& level, std::span<const MoveList* const> lists,
                     const LintSettings& settings, bool normalises_symbols);

}  // namespace sokoscope
