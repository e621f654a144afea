#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/legend/statements.h"

namespace sokoscope {

/// All that a game's code says of a value. Its name and line are those of the first statement.
struct Declaration : Statement {
  std::string file{};
  bool is_passing = false;    ///< it may speak for a meaning, but not against one
  bool is_counted = false;    ///< see StatementTable::Rank
  bool is_spoken_of = false;  ///< also where the statements conflict, and so leave no meaning

  /// What the value stands for, where it is a constant such as `W = '#'`; else the value itself.
  std::string spelling{};

  std::set<std::set<std::string>> sums{};  ///< see StatementTable
};

/// How often a value occurs on a game's boards.
struct ValueCount {
  int cells = 0;
  int boards = 0;
};

using ValueCensus = std::map<std::string, ValueCount>;

/// What the files of a game say of the values in its levels.
class GameCode {
 public:
  /// `file` is the name to cite, and its extension tells the language.
  void add(std::string_view text, std::string_view file, bool holds_levels = false);
  void add(const GameCode& other);

  /// By value. A table that is about other values, as one of glyphs for the screen may be, is not
  /// heard. Statements that conflict leave a value without a meaning.
  std::map<std::string, Declaration> declarations(const ValueCensus& census) const;

 private:
  std::vector<StatementTable> tables_;
  std::map<std::string, CellConstant> constants_;
};

}  // namespace sokoscope
