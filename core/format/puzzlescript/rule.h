#pragma once

#include <bitset>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

inline constexpr std::size_t kMostScriptObjects = 1'000;

/// A set of a game's objects, by their order in OBJECTS.
using ScriptObjects = std::bitset<kMostScriptObjects>;

/// What a name stands for.
struct ScriptName {
  ScriptObjects objects;
  bool needs_all = false;  ///< they are joined by `and`; otherwise any one of them will do

  /// Several objects joined by `or`, which a level cannot hold.
  bool is_choice() const { return !needs_all && objects.count() > 1; }

  /// Whether it can match anywhere in a level that holds no more than `present`.
  bool can_match(const ScriptObjects& present) const {
    return needs_all ? (objects & ~present).none() : (objects & present).any();
  }
};

/// Such as `> Player` or `no Wall`.
struct ScriptTerm {
  int cell = 0;          ///< counted through all brackets of one side
  std::string modifier;  ///< in small letters; may be empty
  const ScriptName* name = nullptr;
};

/// What `[ > Player | Crate ] -> [ > Player | > Crate ]` says.
struct ScriptPush {
  ScriptObjects pusher;
  ScriptObjects pushed;
  unsigned directions = 0;  ///< a bit for each
};

inline constexpr unsigned kAllScriptDirections = 0b1111;

struct ScriptRule {
  std::string_view line;
  unsigned directions = 0;  ///< as in ScriptPush
  std::vector<ScriptTerm> pattern;
  std::vector<ScriptTerm> replacement;
  std::string brackets;          ///< the marks of both sides, as in `[|][|]`
  bool is_special = false;       ///< it is `late` or `random`
  bool steers_game = false;      ///< by a command such as `win` or `cancel`; a sound does not
  bool is_understood = true;     ///< it has an arrow, and every word in it is known
  bool has_replacement = false;  ///< otherwise only commands follow the arrow

  /// None for a rule of any other shape.
  std::optional<ScriptPush> as_push() const;
};

/// `named` gives what a name stands for, which must outlive the rule.
ScriptRule script_rule(std::string_view line,
                       const std::function<const ScriptName*(std::string_view)>& named);

}  // namespace sokoscope
