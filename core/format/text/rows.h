#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/format/board_builder.h"

namespace sokoscope {

/// What a line could be on a board, judged without its neighbours.
enum class RowKind : std::uint8_t {
  None,        ///< blank, or text
  Plain,       ///< a symbol a cell, and tabs at worst
  Floor,       ///< only `-` or `_`
  Separated,   ///< `0 1 1` or `0,1,1`
  Coded,       ///< run lengths, or rows with `|` between them
  Typo,        ///< one or two strays among three or more walls
  FramedTypo,  ///< one or two strays between two walls
  CodedTypo,   ///< the same in run lengths
};

/// What a line holds, taken as one symbol a cell.
struct RowTally {
  int width = 0;  ///< up to its last symbol that is not white space
  int walls = 0;
  int players = 0;
  int strays = 0;  ///< without tabs and `codes`
  int codes = 0;   ///< digits, parentheses and bars that are no symbols
  int bars = 0;
  Flags seen = 0;
  bool starts_with_wall = false;
  bool ends_with_wall = false;

  /// As what the line stays a row if all its codes are slips of the finger; None if it does not.
  RowKind typo_kind() const;
};

RowTally tally_row(std::string_view line, const Alphabet& alphabet);
RowKind row_kind_of(std::string_view line, const Alphabet& alphabet);

/// The values of a Separated row, as views into `line`; none for any other line.
std::vector<std::string_view> separated_values(std::string_view line, const Alphabet& alphabet);

/// These add a whole line, whose number is from 1, to the board that is being built.
void add_separated_row(BoardBuilder& builder, std::string_view line, int number,
                       const Alphabet& alphabet);
void add_coded_rows(BoardBuilder& builder, std::string_view line, Place place,
                    const Alphabet& alphabet);

}  // namespace sokoscope
