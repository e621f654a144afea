#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/cell.h"
#include "core/model/result.h"

namespace sokoscope {

/// In ascending order. No finding is Off: that is a setting of a rule.
enum class Severity : std::uint8_t { Off, Note, Warning, Error };

std::string_view name_of(Severity severity);
std::optional<Severity> severity_named(std::string_view name);

struct Finding {
  std::string_view rule;  ///< a name from the rule table, which lives as long as the program
  Severity severity = Severity::Error;
  std::string message;      ///< may quote the file: pass it through `printable` to show it
  std::vector<Cell> cells;  ///< all on the grid
  Place place;
  int list = -1;  ///< for a finding about a stored list: which of those that were judged
  int move = 0;   ///< and the move at fault, from 1; 0 where it is no one move
  ErrorKind kind = ErrorKind::Other;  ///< as an Error's, for a front end to add its advice
  std::string suggestion{};           ///< likewise
};

}  // namespace sokoscope
