#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "tools/workbench/board/board_state.h"
#include "tools/workbench/overview/pack_table.h"

namespace sokoscope {

/// Looking at a whole pack, and arranging its levels. The level on the board is the cursor. Each
/// change is one undo, and it goes on only while the board has a level.
class PackActivity {
 public:
  enum class Selecting : std::uint8_t { Only, Toggle, Range };

  PackActivity(BoardState& board, Library& library, const Analysis& analysis,
               const RecordBook& records, PackViewOptions& options, Shell& shell);

  const Document& pack() const { return library_.document(pack_); }
  const PackViewOptions& options() const { return options_; }
  LevelFacts facts_of(int index) const { return {{pack_, index}, library_, analysis_, records_}; }

  /// The indices of the levels that are shown, in their order.
  const std::vector<int>& rows() const { return rows_; }

  /// The row of the cursor; -1 where the filter hides it.
  int cursor_row() const { return row_of_[board_.level()->index]; }

  bool is_selected(int index) const { return selected_.contains(key_of(index)); }
  int selection_size() const { return static_cast<int>(selected_.size()); }

  /// Moves the cursor to a level. A range goes from the level that was last selected alone.
  void select(int index, Selecting how);

  /// Sorting by the same column again turns the order round.
  void sort_by(int column);
  void set_filter(int filter);
  void show_thumbnails(bool is_on) { options_.shows_thumbnails = is_on; }
  void set_thumbnails_per_row(int count) { options_.thumbnails_per_row = count; }

  /// Puts the selected levels before the level at `index`, which may be the pack's end.
  void move_selection_before(int index);

  /// Sort by Difficulty was asked for, and waits for the last levels to be rated.
  bool waits_to_sort() const { return waits_to_sort_; }

  /// To the end of another pack, with their replays. That is one undo in each of the two.
  void move_selection_to(DocumentId other);

  bool can_undo() const { return pack().draft().can_undo(); }
  bool can_redo() const { return pack().draft().can_redo(); }
  void undo() { show_changed(library_.undo(pack_)); }
  void redo() { show_changed(library_.redo(pack_)); }
  void dismiss();

  /// Sorts and filters again; at once, or if what is known has changed.
  void refresh();
  void update();

  static ActionsOn<PackActivity> actions();

  /// Those that show the pack if another activity is going on.
  static ActionsOn<PackActivity, BoardState> starting_actions();

 private:
  int key_of(int index) const { return pack().draft().entries()[index].key; }
  std::vector<int> selected_indices() const;
  bool has_selection() const { return !selected_.empty(); }
  bool can_reorder() const { return has_selection() && options_.is_in_pack_order(); }

  void put_cursor(int index);
  void step_cursor(int rows, int columns, Selecting how);
  void select_all();
  void arrange(std::vector<DraftLevel> entries);
  void show_changed(std::optional<int> shown);
  bool keeps_a_level();
  void nudge_selection(int step);
  void delete_selection();
  void ask_where_to_move();
  void keep_sorted_order();
  void sort_by_difficulty();
  void renumber();
  void ask_for_texts();

  BoardState& board_;
  Library& library_;
  const Analysis& analysis_;
  const RecordBook& records_;
  PackViewOptions& options_;
  Shell& shell_;
  DocumentId pack_;
  std::vector<int> rows_;
  std::vector<int> row_of_;     ///< by index
  std::set<int> selected_;      ///< by DraftLevel::key; only levels that are shown
  int anchor_key_ = 0;          ///< where a range begins
  int refreshed_revision_ = 0;  ///< of the analysis
  double refreshed_at_ = 0;
  bool waits_to_sort_ = false;
};

}  // namespace sokoscope
