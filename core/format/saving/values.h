#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

/// A game may have several values for one kind of cell, such as two sorts of box, while a board
/// knows only the kind. This finds the edits that would turn one value into another.
class ValueTally {
 public:
  /// `count` is 1 for a cell that gets the value, -1 for one that loses it, and 0 for one that
  /// keeps it. Only the values of one `group`, such as a layer, are compared.
  void change(int group, Flags kind, const std::string& value, int count) {
    counts_[{group, kind}][value.empty() ? " " : value] += count;  // a short row's end is blank
  }

  /// Fails where one value of a kind loses cells while another gains some.
  Result<> check_none_is_exchanged() const;

  /// For an edit that moves all cells: fails where any kind has two values.
  Result<> check_one_value_a_kind() const;

 private:
  std::map<std::pair<int, Flags>, std::map<std::string, int>> counts_;
};

/// Whether a game is known to read the usual symbol of `kind`, if that is `*` or `+`, which many
/// games lack: the legend names the kind, or a row or character in `code` has the symbol.
bool reads_usual_symbol(std::string_view code, const Legend& legend, Flags kind);

/// The refusal of a cell for which `reads_usual_symbol` does not hold.
Error unknown_to_game(Flags kind);

/// For a game's file with one value a cell. Fails where `levels` have such a cell, and those of
/// `pack` do not.
Result<> check_game_reads_symbols(const Pack& pack, const std::vector<Level>& levels);

}  // namespace sokoscope
