#include "core/solver/pruning/patterns.h"

#include <algorithm>

namespace sokoscope {
namespace {

std::uint64_t signature_of(std::span<const Square> boxes) {
  std::uint64_t signature = 0;
  for (const Square box : boxes) signature |= std::uint64_t{1} << (box * 0x9E3779B1U >> 26);
  return signature;
}

}  // namespace

Patterns::Patterns(const Layout& layout, Budget& budget)
    : budget_(budget), boxes_(&budget), regions_(&budget) {
  shelves_.reserve(layout.square_count());
  for (Square square = 0; square < layout.square_count(); ++square) {
    shelves_.push_back({decltype(Shelf::signatures)(&budget), decltype(Shelf::patterns)(&budget)});
  }
}

void Patterns::add(std::span<const Square> boxes, std::span<const Square> vacant,
                   const Flood& region) {
  SquareSet squares(static_cast<int>(shelves_.size()));
  for (const Square square : region.squares()) squares.insert(square);
  const Pattern pattern{boxes_.add(boxes), boxes_.add(vacant), regions_.add(squares.words())};
  for (const Square box : boxes) {
    shelves_[box].signatures.push_back(signature_of(boxes));
    shelves_[box].patterns.push_back(pattern);
  }
}

bool Patterns::matches(const Scene& scene, Square box) const {
  const Shelf& shelf = shelves_[box];
  if (shelf.signatures.empty()) return false;
  budget_.spend(std::ssize(shelf.signatures));
  const std::uint64_t absent = ~signature_of(scene.boxes());
  const auto is_there = [&](Square square) { return scene.layout().has(square, kBox); };
  for (std::size_t i = 0; i < shelf.signatures.size(); ++i) {
    if ((shelf.signatures[i] & absent) != 0) continue;
    const Pattern& pattern = shelf.patterns[i];
    if (!std::ranges::all_of(pattern.boxes, is_there)) continue;
    if (std::ranges::any_of(pattern.vacant, is_there)) continue;
    if ((pattern.region[scene.player() / 64] >> scene.player() % 64 & 1) != 0) return true;
  }
  return false;
}

}  // namespace sokoscope
