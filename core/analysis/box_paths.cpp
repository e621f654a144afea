#include "core/analysis/box_paths.h"

#include <algorithm>

namespace sokoscope {

BoxPaths::BoxPaths(const Board& board, const Position& start, const Layout& area,
                   std::pmr::memory_resource* memory)
    : board_(board),
      area_(area),
      memory_(memory),
      win_(board.rules().win),
      box_count_(start.boxes.size()),
      ground_(board.square_count(), kWall, memory),
      pushes_(board.square_count(), memory),
      to_goal_(surplus_.size(), memory),
      to_hole_(memory) {
  std::vector<std::vector<Square>> goals(surplus_.size());
  start.boxes.for_each([&](Square box) { ++surplus_[start.label_at(box)]; });
  board.goals().for_each(
      [&](Square goal) { goals[label_of(board.ground(goal), kGoal)].push_back(goal); });
  for (Label label = 0; label <= kLastLabel; ++label) {
    if (surplus_[label] > 0) labels_.push_back(label);
    surplus_[label] -= static_cast<int>(goals[label].size());
  }
  survey(start);
  find_pushes(start.player);
  for (const Label label : labels_) to_goal_[label] = distances(goals[label]);
  if (!board.uses(kHoles)) return;
  std::vector<Square> holes;
  for (const Square square : area.floor()) {
    if (board.ground(square, start) & kHole) holes.push_back(square);
  }
  to_hole_ = distances(holes);
}

void BoxPaths::survey(const Position& start) {
  std::array<bool, kLastLabel + 1> has_plate{};
  for (const Square plate : board_.plates()) {
    has_plate[label_of(board_.ground(plate), kPlate)] = true;
  }
  const bool can_fill = std::ranges::any_of(labels_, [&](Label each) { return may_vanish(each); });
  for (std::size_t steps = 0; const Square square : area_.floor()) {
    area_.poll(++steps);
    const Flags cell = board_.flags_at(square, start);
    const bool is_taken = (cell & (kBox | kPlayer)) != 0;
    if ((cell & kDoor) && !has_plate[label_of(cell, kDoor)] && !is_taken) continue;
    ground_[square] = cell & (kHazard | kIce | (can_fill || is_taken ? kFloor : kHole));
  }
}

void BoxPaths::find_pushes(Square player) {
  std::vector<Square> stands{player};
  ground_[player] |= kPlayer;
  for (std::size_t head = 0; head < stands.size(); ++head) {
    area_.poll(head);
    for (const int offset : area_.offsets()) {
      const Square next = stands[head] + offset;
      if (ground_[next] & (kWall | kHole | kHazard | kPlayer)) continue;
      ground_[next] |= kPlayer;
      stands.push_back(next);
    }
  }
  const auto is_open = [&](Square square) { return !(ground_[square] & kWall); };
  for (std::size_t steps = 0; const Square box : area_.floor()) {
    area_.poll(++steps);
    for (int direction = 0; direction < 4; ++direction) {
      const int offset = area_.offset(direction);
      if (!is_open(box) || !is_open(box + offset) || !is_open(box - offset)) continue;
      const bool by_player = (ground_[box] & ground_[box - offset] & kPlayer) != 0;
      const bool by_chain = board_.uses(kChains) && is_open(box - 2 * offset);
      if (by_player || by_chain) pushes_[box] |= 1 << direction;
    }
  }
}

bool BoxPaths::can_stop(Square square, int offset) const {
  if (ground_[square] & (kWall | kHole)) return false;
  return !(ground_[square] & kIce) || box_count_ > 1 ||
         (board_.ground(square + offset) & (kWall | kDoor));
}

std::pmr::vector<int> BoxPaths::distances(std::span<const Square> targets) const {
  std::pmr::vector<int> distance(memory_);
  area_.fill(distance, ground_.size(), kNoWay);
  // A bit for each direction. What lies behind such a square has been found from nearer.
  std::vector<std::uint8_t> passed(ground_.size());
  std::vector<Square> queue(targets.begin(), targets.end());
  for (const Square target : targets) distance[target] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    area_.poll(head);
    const Square to = queue[head];
    for (int direction = 0; direction < 4; ++direction) {
      const int offset = area_.offset(direction);
      if (!can_stop(to, offset)) continue;
      for (Square from = to - offset; (passed[from] >> direction & 1) == 0; from -= offset) {
        passed[from] |= 1 << direction;
        if ((pushes_[from] >> direction & 1) != 0 && distance[from] == kNoWay) {
          distance[from] = distance[to] + 1;
          queue.push_back(from);
        }
        if (!(ground_[from] & kIce)) break;
      }
    }
  }
  return distance;
}

bool BoxPaths::is_dead_for_all(Square square) const {
  return !labels_.empty() && std::ranges::all_of(labels_, [&](Label label) {
    return is_dead({square, label});
  });
}

/// The frozen boxes in a line with this one would all have to move with it.
bool BoxPaths::can_move(LabelledBox box, int direction) const {
  if ((pushes_[box.square] >> direction & 1) == 0) return false;
  const int offset = area_.offset(direction);
  const Square next = box.square + offset;
  int count = 1;
  for (const int step : {offset, -offset}) {
    Square end = box.square + step;
    for (; ground_[end] & kMark; end += step) {
      if (++count > board_.rules().push) return false;
    }
    if (ground_[end] & kWall) return false;
  }
  return (ground_[next] & kIce) || !is_dead({next, box.label});
}

std::span<const LabelledBox> BoxPaths::frozen_among(std::span<const LabelledBox> boxes) {
  frozen_.assign(boxes.begin(), boxes.end());
  for (const LabelledBox box : boxes) ground_[box.square] |= kMark;
  std::size_t steps = 0;
  const auto release = [&](LabelledBox box) {
    area_.poll(++steps);
    for (int direction = 0; direction < 4; ++direction) {
      if (!can_move(box, direction)) continue;
      ground_[box.square] &= ~kMark;
      return true;
    }
    return false;
  };
  // Back and forth, so that a row of boxes that free each other takes one pass from either end.
  while (std::erase_if(frozen_, release) > 0) std::ranges::reverse(frozen_);
  for (const LabelledBox box : frozen_) ground_[box.square] &= ~kMark;
  return frozen_;
}

}  // namespace sokoscope
