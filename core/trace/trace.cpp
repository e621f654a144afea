#include "core/trace/trace.h"

#include <algorithm>

namespace sokoscope::trace {
namespace {

/// How the pieces of one kind changed places.
struct PieceChanges {
  PieceChanges(std::span<const CellChange> changes, Flags piece) {
    for (const CellChange& change : changes) {
      if (change.before & ~change.after & kHole) filled = change.cell;
      if (!((change.before ^ change.after) & piece)) continue;
      const bool has_left = change.before & piece;
      ++(has_left ? departures : arrivals);
      (has_left ? last.from : last.to) = change.cell;
    }
  }

  std::optional<Shift> only_shift() const {
    return departures == 1 && arrivals == 1 ? std::optional(last) : std::nullopt;
  }

  int departures = 0;
  int arrivals = 0;
  Shift last;
  std::optional<Cell> filled;  ///< a hole that is gone
};

}  // namespace

const Fault* Trace::fault_at(int frame) const {
  const auto found = std::ranges::lower_bound(faults_, frame, {}, &Fault::frame);
  return found != faults_.end() && found->frame == frame ? &*found : nullptr;
}

std::vector<Unchecked> Trace::unchecked() const {
  std::vector<Unchecked> all;
  for (const Unchecked& each : unchecked_) {
    if (each.count > 0) all.push_back(each);
  }
  return all;
}

void Trace::add_unchecked(UncheckedKind kind, int line) {
  Unchecked& each = unchecked_[static_cast<int>(kind)];
  each = {kind, each.count + 1, each.count > 0 ? each.line : line};
}

std::span<const FrameValue> Trace::values_at(int frame) const {
  const std::size_t begin = frame == 0 ? 0 : entries_[frame - 1].values_end;
  return std::span(values_).subspan(begin, entries_[frame].values_end - begin);
}

const FrameValue* Trace::value_before(int frame, std::string_view name) const {
  for (std::size_t index = frame == 0 ? 0 : entries_[frame - 1].values_end; index-- > 0;) {
    if (values_[index].name == name) return &values_[index];
  }
  return nullptr;
}

void Trace::add_value(FrameValue value) {
  constexpr std::size_t kMostValuesOfAFrame = 48;
  const std::span<FrameValue> own = std::span(values_).last(values_at(last_frame()).size());
  if (const auto same = std::ranges::find(own, value.name, &FrameValue::name); same != own.end()) {
    *same = std::move(value);
  } else if (own.size() < kMostValuesOfAFrame) {
    values_.push_back(std::move(value));
  }
  entries_.back().values_end = values_.size();
}

Grid Trace::grid_at(int frame) const {
  const Entry& entry = entries_[frame];
  const Checkpoint& checkpoint = checkpoints_[entry.checkpoint];
  Grid grid = checkpoint.grid;
  for (std::size_t i = checkpoint.changes_end; i < entry.changes_end; ++i) {
    grid[changes_[i].cell] = changes_[i].after;
  }
  return grid;
}

std::span<const CellChange> Trace::changes_of(int frame) const {
  const std::size_t begin = frame == 0 ? 0 : entries_[frame - 1].changes_end;
  return std::span(changes_).subspan(begin, entries_[frame].changes_end - begin);
}

std::vector<CellChange> Trace::changes_at(int frame) const {
  const std::span<const CellChange> changes = changes_of(frame);
  return {changes.begin(), changes.end()};
}

Transition Trace::transition_at(int frame) const {
  const Input input = input_at(frame);
  Transition transition{.direction = direction_of(input)};
  if (!transition.direction) transition.word = name_of(input);
  if (input != Input::NewLevel) {
    transition.player = PieceChanges(changes_of(frame), kPlayer).only_shift();
    const PieceChanges boxes(changes_of(frame), kBox);
    transition.fills = boxes.filled && boxes.departures == 1 && boxes.arrivals == 0;
    transition.box = transition.fills ? Shift{boxes.last.from, *boxes.filled} : boxes.only_shift();
  }
  // Of a row of boxes, only the two ends change.
  if (transition.box && transition.direction && last_grid_.rules.push > 1) {
    const Grid before = grid_at(frame - 1);
    for (Cell next = neighbour(transition.box->from, *transition.direction);
         before.contains(next) && (before[next] & kBox);
         next = neighbour(next, *transition.direction)) {
      transition.box->from = next;
      ++transition.boxes_behind;
    }
  }
  return transition;
}

void Trace::add_frame(Grid grid, Input input, int line) {
  const int frame = frame_count();
  if (frame > 0) {
    for (const Cell cell : changed_cells(last_grid_, grid)) {
      changes_.push_back({cell, last_grid_.contains(cell) ? last_grid_[cell] : kFloor, grid[cell]});
    }
  }
  const bool is_resized =
      grid.height() != last_grid_.height() || grid.width() != last_grid_.width();
  if (frame == 0 || is_resized ||
      changes_.size() - checkpoints_.back().changes_end > grid.cells().size()) {
    checkpoints_.push_back({grid, changes_.size()});
  }
  entries_.push_back(
      {changes_.size(), static_cast<int>(checkpoints_.size()) - 1, line, input, values_.size()});
  const PieceChanges boxes(changes_of(frame), kBox);
  if (input != Input::NewLevel && boxes.departures > 0 && (boxes.arrivals > 0 || boxes.filled)) {
    push_frames_.push_back(frame);
  }
  last_grid_ = std::move(grid);
}

}  // namespace sokoscope::trace
