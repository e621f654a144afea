#include "core/solver/tidy/vicinity.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// The squares on which one box stands in the course of a solution.
struct Way {
  std::vector<Square> squares;
  int now = 0;
};

/// Gives the way of each box, and in `mover` the box of each push.
std::vector<Way> ways_of(const Subproblem& problem, std::span<const Push> pushes,
                         std::vector<int>& mover) {
  std::vector<Way> ways;
  std::vector<int> box_on(problem.layout.square_count());
  for (const Square box : problem.sources) {
    box_on[box] = static_cast<int>(ways.size());
    ways.push_back({{box}});
  }
  for (const Push& push : pushes) {
    const Square to = push.box + problem.layout.offset(push.direction);
    mover.push_back(box_on[to] = box_on[push.box]);
    ways[mover.back()].squares.push_back(to);
  }
  return ways;
}

}  // namespace

std::uint64_t Vicinity::hash_of(Square box) {
  std::uint64_t mark = static_cast<std::uint64_t>(box) * 0x9E3779B97F4A7C15;
  mark = (mark ^ mark >> 30) * 0xBF58476D1CE4E5B9;
  mark = (mark ^ mark >> 27) * 0x94D049BB133111EB;
  return mark ^ mark >> 31;
}

Vicinity::Vicinity(const Subproblem& problem, std::span<const Push> pushes, VicinitySize extent,
                   Budget& budget)
    : problem_(problem),
      extent_(extent),
      budget_(budget),
      flood_(problem.layout),
      words_(&budget),
      shifts_(problem.layout.square_count(), &budget) {
  const double count = problem.box_count();
  const double firsts = std::min(extent.first, problem.floor_size());
  const double each = 1 + count * (2 * std::min<double>(extent.drift, pushes.size() / count) +
                                   firsts * (1 + count * extent.second));
  const double words = std::min(1 + each * (pushes.size() + 1) / 2, 4e9);
  problem.layout.fill(words_, static_cast<std::size_t>(words), 0);

  std::vector<int> mover;
  std::vector<Way> ways = ways_of(problem, pushes, mover);
  std::vector<Square> boxes = problem.sources;
  std::uint64_t hash = 0;
  for (const Square box : boxes) hash += hash_of(box);
  for (std::size_t push = 0;; ++push) {
    add_around(hash, boxes);
    for (const Way& way : ways) {
      const std::uint64_t others = hash - hash_of(way.squares[way.now]);
      const int begin = std::max(0, way.now - extent.drift);
      const int end = std::min<int>(std::ssize(way.squares), way.now + extent.drift + 1);
      for (int step = begin; step < end; ++step) add(others + hash_of(way.squares[step]));
      budget.spend(5 * (end - begin));
    }
    if (push == pushes.size()) return;
    Way& way = ways[mover[push]];
    boxes[mover[push]] = way.squares[++way.now];
    hash += hash_of(way.squares[way.now]) - hash_of(pushes[push].box);
  }
}

void Vicinity::add_around(std::uint64_t hash, std::span<const Square> boxes) {
  if (extent_.first == 0) return;
  for (const Square box : boxes) {
    for (const std::uint64_t shift : shifts_of(box)) {
      add(hash + shift);
      budget_.spend(5 + 5 * extent_.second * std::ssize(boxes));
      if (extent_.second == 0) continue;
      for (const Square other : boxes) {
        if (other == box) continue;
        const std::span<const std::uint64_t> more = shifts_of(other);
        for (int i = 0; i < std::min<int>(extent_.second, std::ssize(more)); ++i) {
          add(hash + shift + more[i]);
        }
      }
    }
  }
}

std::span<const std::uint64_t> Vicinity::shifts_of(Square box) {
  std::pmr::vector<std::uint64_t>& shifts = shifts_[box];
  if (!shifts.empty()) return shifts;
  flood_.run(problem_.layout, box, kWall | kDead);
  budget_.spend(3 * std::ssize(flood_.squares()));
  for (const Square square : flood_.squares().subspan(1)) {
    if (std::ssize(shifts) == extent_.first) break;
    shifts.push_back(hash_of(square) - hash_of(box));
  }
  return shifts;
}

}  // namespace sokoscope
