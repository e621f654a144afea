#include "tools/workbench/overview/pack_activity.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "core/edit/renumber.h"
#include "core/text/display.h"

namespace sokoscope {

PackActivity::PackActivity(BoardState& board, Library& library, const Analysis& analysis,
                           const RecordBook& records, PackViewOptions& options, Shell& shell)
    : board_(board),
      library_(library),
      analysis_(analysis),
      records_(records),
      options_(options),
      shell_(shell),
      pack_(board.level()->document),
      anchor_key_(key_of(board.level()->index)) {
  selected_.insert(anchor_key_);
  refresh();
}

void PackActivity::refresh() {
  rows_ = pack_rows(facts_of(0), options_);
  row_of_.assign(pack().level_count(), -1);
  std::set<int> still_shown;
  for (int row = 0; row < std::ssize(rows_); ++row) {
    row_of_[rows_[row]] = row;
    if (is_selected(rows_[row])) still_shown.insert(key_of(rows_[row]));
  }
  selected_ = std::move(still_shown);
  refreshed_revision_ = analysis_.revision();
  refreshed_at_ = shell_.now;
}

void PackActivity::update() {
  // While verdicts pour in, sorting a large pack at each would make the window stutter.
  constexpr double kLeastPause = 1;
  const bool must_wait = shell_.background.is_busy() && shell_.now - refreshed_at_ < kLeastPause;
  if (refreshed_revision_ == analysis_.revision() || must_wait) return;
  refresh();
  if (waits_to_sort_) sort_by_difficulty();
}

void PackActivity::dismiss() {
  selected_.clear();
  if (std::exchange(waits_to_sort_, false)) shell_.messages.set_status("The pack was not sorted.");
}

void PackActivity::sort_by(int column) {
  options_.is_descending = column == options_.column && !options_.is_descending;
  options_.column = column;
  refresh();
}

void PackActivity::set_filter(int filter) {
  options_.filter = filter;
  refresh();
}

void PackActivity::put_cursor(int index) {
  board_.show(Session(pack().level(index)), LevelRef{pack_, index});
}

void PackActivity::select(int index, Selecting how) {
  if (index >= pack().level_count() || row_of_[index] < 0) return;
  const std::optional<int> anchor = pack().draft().index_of(anchor_key_);
  if (how != Selecting::Toggle) selected_.clear();
  if (how == Selecting::Range && anchor && row_of_[*anchor] >= 0) {
    const auto [first, last] = std::minmax(row_of_[*anchor], row_of_[index]);
    for (int row = first; row <= last; ++row) selected_.insert(key_of(rows_[row]));
  } else {
    anchor_key_ = key_of(index);
    if (selected_.erase(anchor_key_) == 0) selected_.insert(anchor_key_);
  }
  put_cursor(index);
}

void PackActivity::step_cursor(int rows, int columns, Selecting how) {
  if (rows_.empty()) return;
  const int step = rows * (options_.shows_thumbnails ? options_.thumbnails_per_row : 1) + columns;
  select(rows_[std::clamp<int>(cursor_row() + step, 0, rows_.size() - 1)], how);
}

void PackActivity::select_all() {
  for (const int index : rows_) selected_.insert(key_of(index));
}

std::vector<int> PackActivity::selected_indices() const {
  std::vector<int> indices;
  for (int index = 0; index < pack().level_count(); ++index) {
    if (is_selected(index)) indices.push_back(index);
  }
  return indices;
}

void PackActivity::show_changed(std::optional<int> shown) {
  if (shown) put_cursor(*shown);
  refresh();
}

/// The cursor stays on its level, or else at its place.
void PackActivity::arrange(std::vector<DraftLevel> entries) {
  const int before = board_.level()->index;
  const int moved = static_cast<int>(std::ranges::find(entries, key_of(before), &DraftLevel::key) -
                                     entries.begin());
  const int after = moved < std::ssize(entries) ? moved : std::min(before, moved - 1);
  show_changed(library_.edit(pack_, ArrangeLevels{std::move(entries), before, after}));
}

void PackActivity::move_selection_before(int index) {
  if (!options_.is_in_pack_order()) {
    return shell_.messages.set_status("Levels can be dragged only while they are sorted by #.");
  }
  std::vector<DraftLevel> entries = pack().draft().entries();
  const auto is_moved = [&](const DraftLevel& entry) { return selected_.contains(entry.key); };
  const auto gap = entries.begin() + std::min(index, pack().level_count());
  std::stable_partition(entries.begin(), gap, std::not_fn(is_moved));
  std::stable_partition(gap, entries.end(), is_moved);
  arrange(std::move(entries));
}

void PackActivity::nudge_selection(int step) {
  const std::vector<int> indices = selected_indices();
  move_selection_before(step < 0 ? std::max(0, indices.front() - 1) : indices.back() + 2);
}

bool PackActivity::keeps_a_level() {
  if (selection_size() < pack().level_count()) return true;
  shell_.messages.error("A pack cannot be empty.");
  return false;
}

void PackActivity::delete_selection() {
  if (!keeps_a_level()) return;
  std::vector<DraftLevel> entries = pack().draft().entries();
  const std::size_t count = std::erase_if(
      entries, [&](const DraftLevel& entry) { return selected_.contains(entry.key); });
  arrange(std::move(entries));
  shell_.messages.notify(fmt::format("Deleted {}. Undo brings {} back.", counted(count, "level"),
                                     count == 1 ? "it" : "them"));
}

void PackActivity::move_selection_to(DocumentId other) {
  const Document* const target = library_.find(other);
  if (target == nullptr || other == pack_ || !has_selection()) return;
  if (target->is_replay())
    return shell_.messages.error(target->name() + " is a replay, and holds one level.");
  const std::vector<int> indices = selected_indices();
  const bool empties_pack = selection_size() == pack().level_count();
  library_.copy_to_pack(pack_, indices, other);
  if (!empties_pack) delete_selection();
  shell_.messages.notify(fmt::format(
      "{} {} to {}{}", empties_pack ? "Copied" : "Moved", counted(indices.size(), "level"),
      target->name(), empties_pack ? ". They were not moved, as a pack cannot be empty." : "."));
}

void PackActivity::ask_where_to_move() {
  Choice choice{"Move " + counted(selection_size(), "level") + " to"};
  for (const auto& entry : library_.documents()) {
    const DocumentId id = entry.first;
    if (id == pack_ || entry.second.is_replay()) continue;
    const std::string folder = entry.second.path().parent_path().filename().string();
    choice.answers.push_back({entry.second.name() + (folder.empty() ? "" : " in " + folder),
                              [this, id] { move_selection_to(id); }});
  }
  choice.answers.push_back({"A new pack", [this] {
                              if (has_selection())
                                move_selection_to(library_.add_unfiled("New pack"));
                            }});
  shell_.dialogs.show(std::move(choice), DialogScope::Board);
}

/// Levels that the filter hides stay where they are.
void PackActivity::keep_sorted_order() {
  const std::vector<DraftLevel>& old = pack().draft().entries();
  std::vector<DraftLevel> entries = old;
  for (int index = 0, row = 0; index < pack().level_count(); ++index) {
    if (row_of_[index] >= 0) entries[index] = old[rows_[row++]];
  }
  options_.column = 0;
  options_.is_descending = false;
  arrange(std::move(entries));
}

/// Easiest first, whatever the filter hides. Levels without a difficulty go to the end.
void PackActivity::sort_by_difficulty() {
  if (analysis_.game() != nullptr)
    return shell_.messages.error(
        "Not sorted: there is no difficulty while your game's own code makes the moves.");
  constexpr double kUnrated = std::numeric_limits<double>::infinity();
  std::vector<std::pair<double, int>> order;
  int unrated = 0;
  for (int index = 0; index < pack().level_count(); ++index) {
    waits_to_sort_ = analysis_.awaits_review({pack_, index});
    if (waits_to_sort_)
      return shell_.messages.set_status("Sorting once every level is rated. Escape cancels.");
    const std::optional<Difficulty> difficulty = analysis_.difficulty({pack_, index});
    unrated += !difficulty;
    order.emplace_back(difficulty ? difficulty->figure : kUnrated, index);
  }
  if (unrated == pack().level_count()) {
    return shell_.messages.error(
        "Not sorted: no level of this pack has a difficulty. Only levels under the classic rules "
        "that can be solved have one.");
  }
  options_.column = 0;
  options_.is_descending = false;
  const bool was_sorted = std::ranges::is_sorted(order);
  std::ranges::sort(order);
  std::vector<DraftLevel> entries;
  entries.reserve(order.size());
  for (const auto& each : order) entries.push_back(pack().draft().entries()[each.second]);
  arrange(std::move(entries));
  shell_.messages.notify(fmt::format(
      "{}{}",
      was_sorted ? "The pack is in order of difficulty already."
                 : "Sorted by difficulty. Undo brings the old order back.",
      unrated > 0 ? " At the end: " + counted(unrated, "level") + " without a difficulty." : ""));
}

void PackActivity::renumber() {
  const std::vector<DraftLevel>& old = pack().draft().entries();
  std::vector<DraftLevel> entries = renumbered(old);
  int count = 0;
  for (std::size_t index = 0; index < old.size(); ++index)
    count += entries[index] != old[index] ? 1 : 0;
  arrange(std::move(entries));
  shell_.messages.notify(count > 0 ? "Renumbered " + counted(count, "title")
                                   : "The numbers in the titles are in order already.");
}

void PackActivity::ask_for_texts() {
  const auto submit = [this](const Form::Fields& fields) {
    const PackTexts texts{fields[0].text, fields[1].text, fields[2].text};
    show_changed(library_.edit(pack_, ReplaceTexts{texts, board_.level()->index}));
    return Result<>{};
  };
  const PackTexts& texts = pack().texts();
  const Form::Fields fields{{"Title", texts.title, pack().path().stem().string()},
                            {"Author", texts.author, "also of every level that has no author"},
                            {"Notes", texts.notes, "", Field::Kind::Lines}};
  shell_.dialogs.show(Form{"The pack's title, author and notes", "OK", fields, submit},
                      DialogScope::Board);
}

}  // namespace sokoscope
