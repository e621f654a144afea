#include "core/analysis/packed_game.h"

#include <algorithm>

#include "core/model/rules.h"

namespace sokoscope {
namespace {

std::uint64_t plate_bit(Flags cell) {
  return (cell & kPlate) ? std::uint64_t{1} << label_of(cell, kPlate) : 0;
}

}  // namespace

PackedGame::PackedGame(const Board& board, const Position& start, std::function<void()> on_poll)
    : board_(board),
      start_(start),
      area_(board, start.player, std::move(on_poll)),
      cells_(board.square_count()),
      goal_count_(board.goals().size()) {
  for (Square square = 0; square < board.square_count(); ++square) {
    area_.poll(square);
    cells_[square] = board.ground(square, start);
  }
}

std::vector<int> PackedGame::pack(const Position& position) const {
  std::vector<int> boxes;
  position.boxes.for_each(
      [&](Square box) { boxes.push_back(box << kSquareShift | position.label_at(box)); });
  for (const Square hole : position.filled) {
    if (board_.ground(hole, start_) & kHole) boxes.push_back(hole << kSquareShift | kInHole);
  }
  std::ranges::sort(boxes);
  return boxes;
}

bool PackedGame::is_complete(PackedBoxes boxes) const {
  BoxCount count{.goals = goal_count_};
  for (const int packed : boxes) {
    if (is_in_hole(packed)) continue;
    const auto [square, label] = box_of(packed);
    ++count.boxes;
    count.placed += (cells_[square] & kWholeGoal) == labelled(kGoal, label);
  }
  return meets_win_rule(count, board_.rules().win);
}

void PackedGame::load(PackedBoxes boxes) {
  for (const int packed : loaded_) {
    Flags& cell = cells_[box_of(packed).square];
    cell = is_in_hole(packed) ? cell | kHole : cell & ~kWholeBox;
  }
  loaded_.assign(boxes.begin(), boxes.end());
  pressed_ = 0;
  for (const int packed : loaded_) {
    const auto [square, label] = box_of(packed);
    Flags& cell = cells_[square];
    cell = is_in_hole(packed) ? cell & ~kHole : cell | labelled(kBox, label);
    if (cell & kBox) pressed_ |= plate_bit(cell);
  }
}

/// For a square without a box, in a move that began on `player`.
bool PackedGame::is_shut(Square square, Square player) const {
  const Flags cell = cells_[square];
  return (cell & kDoor) &&
         ((pressed_ | plate_bit(cells_[player])) >> label_of(cell, kDoor) & 1) == 0;
}

Square PackedGame::end_of_walk(Square square, int offset, Square player) const {
  if (board_.rules().ice != IceRule::All) return square;
  while ((cells_[square] & kIce) && !(cells_[square + offset] & (kSolid | kHole | kHazard)) &&
         !is_shut(square + offset, player)) {
    square += offset;
  }
  return square;
}

PackedGame::Pushed PackedGame::push(const Approach& approach, std::vector<int>& after) const {
  const Square player = approach.stand.square;
  const int offset = area_.offset(approach.direction);
  const Square first = player + offset;
  const auto stops_box = [&](Square square) {
    return (cells_[square] & kSolid) || is_shut(square, player);
  };
  Square front = first;
  for (int count = 1; (cells_[front + offset] & kBox) && count < board_.rules().push; ++count) {
    front += offset;
  }
  if (stops_box(front + offset)) return {};
  Square to = front + offset;
  while ((cells_[to] & kIce) && !stops_box(to + offset)) to += offset;
  const bool fills = (cells_[to] & kHole) != 0;

  const auto packed_on = [&](Square square, Square from) {
    return square << kSquareShift | label_of(cells_[from], kBox);
  };
  Pushed pushed{first, fills ? to << kSquareShift | kInHole : packed_on(to, front)};
  after = loaded_;
  after.push_back(0);  // `move_box` expects a last value that is no box
  move_box(after, packed_on(front, front), pushed.front);
  for (Square box = front; box != first; box -= offset) {
    move_box(after, packed_on(box - offset, box - offset), packed_on(box, box - offset));
  }
  after.pop_back();

  // The player slides after a single box, over squares that the box has shown to be open.
  if (front != first || board_.rules().ice != IceRule::All) return pushed;
  while ((cells_[pushed.player] & kIce) && pushed.player != to) {
    const Square next = pushed.player + offset;
    if ((cells_[next] & kHazard) || (next == to ? !fills : (cells_[next] & kHole) != 0)) break;
    pushed.player = next;
  }
  return pushed;
}

}  // namespace sokoscope
