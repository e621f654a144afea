#pragma once

#include <span>
#include <string_view>

#include "core/lint/finding.h"
#include "core/model/ruleset.h"

namespace sokoscope {

class Inspection;

/// When a rule runs.
enum class Stage : std::uint8_t {
  Reading,    ///< first; a finding silences the level's other errors
  Structure,  ///< on every level that was read whole
  Deadlock,   ///< where structure is sound, until one fires
  Lists,      ///< where the level can be played
  Style,      ///< on every board
  Run,        ///< not on one level alone: the run over many files finds these
  Review,     ///< as Run, but only in a review, or where the rule is asked for
};

struct Rule {
  std::string_view name;
  Severity severity = Severity::Error;  ///< unless settings say otherwise
  Stage stage = Stage::Structure;
  std::string_view summary;               ///< one line
  std::string_view explanation;           ///< why it matters and what to do
  std::string_view example;               ///< a file that the rule finds fault with
  Mechanics holds_under = kAllMechanics;  ///< it does not run on a level with any other
  void (*check)(Inspection&) = nullptr;   ///< none from Stage::Run on
};

/// In the order in which they run.
std::span<const Rule* const> all_rules();

/// The error names the nearest rule.
Result<const Rule*> find_rule(std::string_view name);

}  // namespace sokoscope
