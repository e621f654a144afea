#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/kinds.h"

namespace sokoscope {

/// What one place in a game's code says of a value.
struct Statement {
  std::string value;
  std::string name;  ///< that stands beside it
  int line = 0;

  /// Those that agree with the name, the likeliest first; none for a word that we do not know.
  std::vector<Flags> meanings{};

  /// Those of `meanings` that the value may have even if another value has them too.
  std::vector<Flags> vouched{};

  bool is_other_thing = false;  ///< such as a coin, or a heavy box
  bool is_special = false;      ///< its name sets it apart from the others of its kind
  bool is_shared = false;       ///< its branch is that of another value too
  std::string colour{};

  /// Wall, player, box and goal, as far as the name has them.
  Flags kinds() const { return meanings.empty() ? kFloor : meanings[0]; }
};

/// Statements that stand together: a run of constants, an enum, a `switch`, a chain of `if`.
struct StatementTable {
  /// Only the first rank that says anything of a value is heard.
  enum class Rank : std::uint8_t {
    Stated,   ///< constants, or branches that tell most kinds of cell apart
    Counted,  ///< an enum with no numbers, or a comment far from the levels; either may mislead
    Passing,  ///< a branch or two, as in the code that moves the player
  };

  std::vector<Statement> statements;
  Rank rank = Rank::Stated;
  std::string file{};

  /// By value, two others whose branches together name just what its own does, in any language.
  std::multimap<std::string, std::set<std::string>> sums{};

  /// How many of wall, player, box and goal (or exit) have a value of their own.
  int kind_count() const;

  /// Beside a wall, and with no other box, the one stone or block is what the game pushes.
  void take_stone_for_box();
};

/// A table with so many kinds is about the cells of a level, and nothing else.
inline constexpr int kKindsOfWholeTable = 3;

/// A constant such as `W = '#'` that stands for its value in a grid.
struct CellConstant {
  std::string name;
  std::string value;
  int line = 0;
  std::string file{};
};

/// The tables of constants, enums and comments. A lone number counts only where `holds_levels`.
std::vector<StatementTable> declared_tables(std::string_view text, std::string_view file,
                                            bool holds_levels);

/// The tables of `case` labels, comparisons and keys, by the names in the code that each leads to,
/// and the one symbol of a class such as `Wall`.
std::vector<StatementTable> branch_tables(std::string_view text, std::string_view file);

std::vector<CellConstant> cell_constants(std::string_view text, std::string_view file);

/// What the words of a name say, once those that it shares with its table are taken out.
struct NameSense {
  Flags kind = kUnknown;
  bool is_other_thing = false;
  bool is_qualified = false;  ///< it has a word that may make it a special one of its kind
  bool is_placed = false;     ///< as `BOX_OK` and `StarOnGoal` are
  bool may_be_goal = false;   ///< as `BoxTarget` may
  bool may_be_wall = false;   ///< as `VOID` may, where nothing can go
  std::string colour{};

  static NameSense of(const std::vector<std::string>& words);

  /// `is_exact`: the name is the value's own, and not just that of a thing that is drawn for it.
  void fill(Statement& statement, bool is_exact) const;
};

/// The words of a name in code, without those such as "tile", "draw" or "sprite".
std::vector<std::string> telling_words(std::string_view name);

/// Such as a stone, which some games push and others build walls of.
bool names_wall_or_box(std::string_view name);
bool names_rolling_thing(std::string_view name);

/// Such as `VOID` or `background`, which is floor in some games and stops the player in others.
bool names_nothing(std::string_view name);

}  // namespace sokoscope
