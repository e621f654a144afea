#pragma once

#include <bitset>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

#include "core/format/reading/alphabet.h"

namespace sokoscope {

// The smallest board is a ring of walls around one cell.
inline constexpr int kFewestRows = 3;
inline constexpr int kFewestColumns = 3;
inline constexpr int kSideWalls = 2;  ///< of each row between the top and the bottom
inline constexpr int kTopWalls = 3;   ///< of the top or the bottom row
inline constexpr int kRingWalls = 8;  ///< of all its rows together

/// More unknown symbols than this in one line are no typos.
inline constexpr int kMostTypos = 2;

/// What a line could be on a board, mostly judged without its neighbours.
enum class RowKind : std::uint8_t {
  None,        ///< blank, or text
  Plain,       ///< a symbol a cell, and tabs at worst
  Floor,       ///< only `-` or `_`
  Separated,   ///< `0 1 1` or `0,1,1`
  Coded,       ///< run lengths, or rows with `|` between them
  Typo,        ///< one or two strays among three or more walls
  FramedTypo,  ///< one or two strays between two walls
  CodedTypo,   ///< the same in run lengths
  Rough,       ///< text by itself, but a row by its neighbours; see rough_rows.h
};

/// What speaks for and against some cells being a row of a board. Text packs, code and logs each
/// cut a line into cells in their own way, and all ask this.
class RowEvidence {
 public:
  /// One symbol a cell. It reads no further than the first stray past `most_strays`.
  static RowEvidence of(std::string_view line, const Alphabet& alphabet,
                        int most_strays = std::numeric_limits<int>::max());

  /// Of cells whose spelling is not at hand; every floor counts as written.
  static RowEvidence of(std::span<const Flags> row);

  /// Where the cells are numbers, one that the legend lacks is a cell too, and no stray. The
  /// symbol's text must outlive this.
  void add(Alphabet::Symbol symbol, bool cells_are_numbers = false);

  bool is_framed() const { return starts_with_wall && ends_with_wall && walls >= kSideWalls; }
  bool is_clean() const { return strays + codes == 0; }
  bool has_only_typos() const { return strays + codes <= kMostTypos; }
  bool is_mostly_known() const { return unknown * 4 <= cells; }  ///< three quarters or more
  bool has_player_or_box() const { return has_player || has_box; }

  /// Apart from its walls, it is mostly words or a number.
  bool is_wordy() const;

  /// As a board does whose line breaks were lost.
  bool holds_whole_board() const { return walls >= kRingWalls && has_player && has_box; }

  /// As `5#|#@$.#|5#` does.
  bool has_barred_rows() const { return bars + 1 >= kFewestRows; }

  /// What kind of row it is if its strays and codes are typos; None if it is no row even then.
  RowKind typo_kind() const;

  int cells = 0;
  int width = 0;  ///< in cells, up to the last that is not blank
  int walls = 0;
  int players = 0;
  int boxes = 0;
  Flags seen = 0;
  bool starts_with_wall = false;
  bool ends_with_wall = false;
  bool has_gap = false;  ///< a blank between two other cells

  int unknown = 0;  ///< cells that mean nothing, which includes the next three
  int tabs = 0;     ///< after the indentation
  int codes = 0;    ///< digits, parentheses and bars, as run lengths have
  int strays = 0;
  int bars = 0;

  // `p` and `b` stand in for pieces, but are in many words too. Here they count as text.
  int text_cells = 0;
  int pieces = 0;  ///< players, boxes and goals
  bool has_player = false;
  bool has_box = false;  ///< off a goal, since a star is mostly an ornament

 private:
  void add_text(std::string_view character);
  int size_of_word() const;
  void end_word();

  int non_walls_ = 0;  ///< that are not blank
  int digits_ = 0;
  std::bitset<'z' - 'a' + 1> letters_;
  int in_words_ = 0;  ///< characters of the words before the last
  int word_size_ = 0;
  bool is_word_varied_ = false;
  std::string_view last_text_;
};

}  // namespace sokoscope
