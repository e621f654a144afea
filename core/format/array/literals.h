#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/format/legend.h"
#include "core/model/level.h"

namespace sokoscope {

/// A string or character literal for JSON, C or C#. In C the text must have no control character.
std::string quoted_literal(std::string_view text, char quote = '"');

/// How the cells of a new array are written in the values of a legend.
class CellLiterals {
 public:
  enum class Type : std::uint8_t { Number, Character, String };

  /// `legend` must outlive this.
  CellLiterals(const Legend& legend, bool has_characters);

  Type type() const { return type_; }

  /// One a row, with commas between the cells.
  std::vector<std::string> rows(const Level& level) const;

 private:
  const Legend& legend_;
  Type type_ = Type::String;
  char quote_ = '"';
};

}  // namespace sokoscope
