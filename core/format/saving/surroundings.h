#pragma once

#include <string_view>
#include <vector>

#include "core/format/array/syntax.h"
#include "core/model/cell.h"
#include "core/model/result.h"

namespace sokoscope {

/// What an edit does to the rows of a board as they are written. Sizes are rows and columns.
struct Reshaping {
  Cell size;
  Cell new_size;
  Cell largest;              ///< of all boards in the file
  bool moves_cells = false;  ///< they are shifted, mirrored or rotated
  bool are_strings = false;  ///< the rows; in C each needs room for one more character
};

/// What stands around the boards in a game's code or JSON, and may depend on their size or on where
/// their cells are: declared sizes, the coordinates of other things, comments beside rows. A save
/// cannot keep those in step. In doubt, a number counts as one of them.
class Surroundings {
 public:
  /// `scope` is the part of `text` to look at. `boards` are the parts that a save keeps up to date.
  Surroundings(std::string_view text, const Syntax& syntax, std::string_view scope,
               std::vector<std::string_view> boards);

  /// Fails, with its place, where something would no longer fit `board`, which is one of `boards`.
  Result<> check(std::string_view board, const Reshaping& change) const;

 private:
  struct Number {
    std::string_view text;
    int value = 0;
    std::string_view key;                ///< the name that it is given, if any
    int boards_before = 0;               ///< how many start before it
    bool is_in_board_statement = false;  ///< no `;` stands between the last board and it
    bool pairs_with_last = false;        ///< as the 1 does in `[2, 1]` and in `x: 2, y: 1`
    int brackets = 0;                    ///< the innermost around it
  };

  /// A pair of them, or the whole scope, with the boards from `first_board` up to `end_board`.
  struct Brackets {
    int outer = 0;
    int first_board = 0;
    int end_board = 0;
  };

  /// It stands in brackets with other boards, and not with this one.
  bool is_of_others(const Number& number, int board) const;

  const Number* outgrown_size(int board, const Reshaping& change) const;
  const Number* coordinates_within(int board, Cell size) const;
  Error refusal_at(std::string_view part, std::string_view message) const;

  std::string_view text_;
  std::vector<std::string_view> boards_;    ///< in the order of the text
  std::vector<std::string_view> comments_;  ///< by board: one beside its rows, if there is any
  std::vector<Number> numbers_;
  std::vector<Brackets> brackets_{1};
  bool has_c_strings_ = false;
};

}  // namespace sokoscope
