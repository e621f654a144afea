#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/formats.h"
#include "core/format/layers/tile_changes.h"
#include "core/format/saving/splice.h"

namespace sokoscope {

/// Changes to a game's file, in the manner in which the file is written. Every view that is passed
/// in is a part of the text.
class TextEdits {
 public:
  explicit TextEdits(std::string_view text) : text_(text) {}

  std::string_view text() const { return text_; }

  void replace(std::string_view part, std::string with);
  void insert_after(std::string_view part, std::string text);

  /// The text of `part` with the changes so far.
  std::string result(std::string_view part);

  /// For changing a copy of some part.
  TextEdits fresh() const { return TextEdits(text_); }

  /// The cells of a row of a grid. An empty row has one empty cell that marks its place.
  using Row = std::vector<std::string_view>;

  /// Sets cells, and lengthens rows or adds some where a cell lies beyond them. Other new cells are
  /// `filler`. Rows that were equal in length stay so, and get at least `width` cells.
  void edit_grid(const std::vector<Row>& rows, const std::map<Cell, std::string>& cells, int height,
                 int width, std::string_view filler);

  /// Takes some of the `items` of a list out, by index, and appends others. `separator` goes
  /// between items where the list has only one to go by.
  void edit_list(const std::vector<std::string_view>& items, const std::set<int>& removed,
                 const std::vector<std::string>& added, std::string_view separator);

 private:
  /// The white space before `part`.
  std::string_view space_before(std::string_view part) const;

  std::string_view text_;
  Splice splice_;
};

/// Makes the changes to one grid of `level`, whose cells are written as `rows` in the spellings of
/// its tiles. Fails where a cell is to be emptied and the grid has no value for that.
Result<> edit_grid_layer(const LayeredLevel& level, int layer, const BoardChanges& changes,
                         const std::vector<TextEdits::Row>& rows, TextEdits& edits);

/// Writes the new board of the pack's level `index`.
using BoardEditor = std::function<Result<>(int index, const Grid& board, TextEdits& edits)>;

/// A format's `rewrite`, where levels were changed but not added, removed or moved.
/// It writes titles and authors where the file has them. `respellings` name the levels
/// whose boards are written even if they have not changed.
Result<Written> rewrite_in_place(const Pack& pack, const std::vector<Level>& levels,
                                 const BoardEditor& edit_board,
                                 const Respellings& respellings = {});

/// What the pack was read with.
ReadOptions options_of(const Pack& pack);

}  // namespace sokoscope
