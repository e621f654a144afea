#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/lint/finding.h"
#include "core/lint/rule.h"
#include "core/model/level.h"

namespace sokoscope {

struct LintSettings {
  /// By rule name, where it is not the rule's own. A rule that is Off still runs, so that leaving
  /// out one finding never brings up others of the same cause.
  std::map<std::string, Severity, std::less<>> severities;
  std::optional<int> max_width;
  std::optional<int> max_height;
  std::optional<int> max_boxes;

  Severity severity_of(const Rule& rule) const;

  /// As above, but Off for a rule that an `Allow:` line in the level's notes names.
  Severity severity_of(const Rule& rule, const Level& level) const;
};

/// The words of the level's `Allow:` lines, whether or not they are the names of rules.
std::vector<std::string> allowed_rules(const Level& level);

/// What lint proved, whether or not the finding that says so is shown.
enum class Soundness : std::uint8_t {
  Sound,       ///< perhaps with an open border
  Invalid,     ///< any other fault of structure
  Deadlocked,  ///< at the start
  Unknown,     ///< the level has a Doubt, so nothing can be proved of it
};

struct LevelLint {
  std::vector<Finding> findings;  ///< in the order of the rule table
  Soundness soundness = Soundness::Sound;
  std::string fault;            ///< why it is not sound
  bool is_fault_shown = false;  ///< one of the findings is an error that says so
  int solutions_verified = 0;   ///< the lists that end solved
  int best_list = -1;           ///< of those, the one with the fewest pushes, then moves
};

/// Judges a level with its own lists.
LevelLint lint_level(const Level& level, const LintSettings& settings = {});

/// Judges a level with `lists` in the place of its own.
LevelLint lint_level(const Level& level, std::span<const MoveList* const> lists,
                     const LintSettings& settings);

}  // namespace sokoscope
