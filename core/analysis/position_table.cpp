#include "core/analysis/position_table.h"

#include <algorithm>

namespace sokoscope {
namespace {

constexpr std::size_t kFirstSlots = 64;

std::uint32_t hash_of(Key key) {
  std::uint64_t hash = 0;
  for (const Square square : key) hash = (hash + square) * 0x9E3779B97F4A7C15;
  return static_cast<std::uint32_t>(((hash ^ hash >> 29) * 0xBF58476D1CE4E5B9) >> 32);
}

}  // namespace

void move_box(std::vector<Square>& key, Square from, Square to) {
  const auto end = key.end() - 1;
  auto place = std::lower_bound(key.begin(), end, from);
  for (; place != key.begin() && place[-1] > to; --place) place[0] = place[-1];
  for (; place + 1 != end && place[1] < to; ++place) place[0] = place[1];
  *place = to;
}

PositionTable::PositionTable(const Layout& layout, std::pmr::memory_resource* memory)
    : layout_(&layout), squares_(memory), keys_(memory), slots_(kFirstSlots, memory) {}

std::pair<int, bool> PositionTable::insert(Key key) {
  if (keys_.size() * 3 >= slots_.size() * 2) grow();
  const std::uint32_t hash = hash_of(key);
  Slot& slot = slots_[slot_of(key, hash)];
  if (slot.number >= 0) return {slot.number, false};
  keys_.emplace_back(squares_.add(key));
  slot = {hash, size() - 1};
  return {slot.number, true};
}

int PositionTable::find(Key key) const { return slots_[slot_of(key, hash_of(key))].number; }

void PositionTable::clear() {
  squares_.clear();
  keys_.clear();
  slots_.assign(kFirstSlots, {});
}

std::size_t PositionTable::slot_of(Key key, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t index = hash & mask;; index = (index + 1) & mask) {
    const Slot& slot = slots_[index];
    if (slot.number < 0) return index;
    if (slot.hash == hash && std::ranges::equal(keys_[slot.number], key)) return index;
  }
}

void PositionTable::grow() {
  const std::size_t count = slots_.size() * 2;
  std::pmr::vector<Slot> grown(slots_.get_allocator());
  layout_->fill(grown, count, Slot{});
  for (std::size_t old = 0; old < slots_.size(); ++old) {
    layout_->poll(old);
    if (slots_[old].number < 0) continue;
    std::size_t index = slots_[old].hash & (count - 1);
    while (grown[index].number >= 0) index = (index + 1) & (count - 1);
    grown[index] = slots_[old];
  }
  slots_.swap(grown);
}

}  // namespace sokoscope
