#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/format/reading/board_builder.h"
#include "core/format/reading/lines.h"
#include "core/format/text/row_evidence.h"

namespace sokoscope {

/// The classifier for one line of text, by its RowEvidence.
RowKind row_kind_of(std::string_view line, const Alphabet& alphabet);

/// It starts with `;` or `::`, and is no row of a spreadsheet whose first cell is empty.
bool is_remark_line(std::string_view line, const Alphabet& alphabet);

/// A line such as `7 5` or `5x7` that gives the size of the rows right below it.
bool is_size_of_rows_below(const Lines& lines, int line);

/// The values of a Separated row, as views into `line`; none for any other line.
std::vector<std::string_view> separated_values(std::string_view line, const Alphabet& alphabet);

/// Makes the Separated rows of a board Plain where their spaces are floor after all: `W Y D W` has
/// four values by itself, but seven cells between walls that are written `WWWWWWW`.
void settle_spaced_rows(std::span<const std::string_view> lines, std::span<RowKind> kinds,
                        const Alphabet& alphabet);

// A separator is a comma, a semicolon, a tab, a space for any white space, or NUL for none.

/// That of the Separated rows among `lines`, where half of all rows or more are such.
char common_separator(std::span<const std::string_view> lines, std::span<const RowKind> kinds,
                      const Alphabet& alphabet);

bool is_split_by(std::string_view line, char separator);

/// Views into `line`, without quotation marks. An empty value is floor; those at the end are left
/// out.
std::vector<std::string_view> split_values(std::string_view line, char separator);

/// Adds the rows of one board. `place_of` gives the place at which each of them starts.
void add_rows(BoardBuilder& builder, std::span<const std::string_view> rows,
              std::span<const RowKind> kinds, const Alphabet& alphabet,
              const std::function<Place(int)>& place_of);

/// Adds a line of run lengths, which may hold several rows.
void add_coded_rows(BoardBuilder& builder, std::string_view line, Place place,
                    const Alphabet& alphabet);

}  // namespace sokoscope
