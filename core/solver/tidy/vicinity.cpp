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
std::vector<Way> ways_of(const Course& course, std::span<const Push> pushes,
                         std::vector<int>& mover) {
  std::vector<Way> ways;
  std::vector<int> box_on(course.layout.square_count());
  for (const Square box : course.sources) {
    box_on[box] = static_cast<int>(ways.size());
    ways.push_back({{box}});
  }
  for (const Push& push : pushes) {
    const Square to = push.box + course.layout.offset(push.direction);
    mover.push_back(box_on[to] = box_on[push.box]);
    ways[mover.back()].squares.push_back(to);
  }
  return ways;
}

}  // namespace

std::uint64_t Vicinity::mark_of(Square box) {
  std::uint64_t mark = static_cast<std::uint64_t>(box) * 0x9E3779B97F4A7C15;
  mark = (mark ^ mark >> 30) * 0xBF58476D1CE4E5B9;
  mark = (mark ^ mark >> 27) * 0x94D049BB133111EB;
  return mark ^ mark >> 31;
}

Vicinity::Vicinity(const Course& course, std::span<const Push> pushes, Leeway leeway,
                   Budget& budget)
    : course_(course),
      leeway_(leeway),
      budget_(budget),
      flood_(course.layout),
      words_(&budget),
      shifts_(course.layout.square_count(), &budget) {
  const double count = course.box_count();
  const double firsts = std::min(leeway.first, course.floor_size());
  const double each = 1 + count * (2 * std::min<double>(leeway.drift, pushes.size() / count) +
                                   firsts * (1 + count * leeway.second));
  const double words = std::min(1 + each * (pushes.size() + 1) / 2, 4e9);
  course.layout.fill(words_, static_cast<std::size_t>(words), 0);

  std::vector<int> mover;
  std::vector<Way> ways = ways_of(course, pushes, mover);
  std::vector<Square> boxes = course.sources;
  std::uint64_t marks = 0;
  for (const Square box : boxes) marks += mark_of(box);
  for (std::size_t push = 0;; ++push) {
    add_around(marks, boxes);
    for (const Way& way : ways) {
      const std::uint64_t others = marks - mark_of(way.squares[way.now]);
      const int begin = std::max(0, way.now - leeway.drift);
      const int end = std::min<int>(std::ssize(way.squares), way.now + leeway.drift + 1);
      for (int step = begin; step < end; ++step) add(others + mark_of(way.squares[step]));
      budget.spend(5 * (end - begin));
    }
    if (push == pushes.size()) return;
    Way& way = ways[mover[push]];
    boxes[mover[push]] = way.squares[++way.now];
    marks += mark_of(way.squares[way.now]) - mark_of(pushes[push].box);
  }
}

void Vicinity::add_around(std::uint64_t marks, std::span<const Square> boxes) {
  if (leeway_.first == 0) return;
  for (const Square box : boxes) {
    for (const std::uint64_t shift : shifts_of(box)) {
      add(marks + shift);
      budget_.spend(5 + 5 * leeway_.second * std::ssize(boxes));
      if (leeway_.second == 0) continue;
      for (const Square other : boxes) {
        if (other == box) continue;
        const std::span<const std::uint64_t> more = shifts_of(other);
        for (int i = 0; i < std::min<int>(leeway_.second, std::ssize(more)); ++i) {
          add(marks + shift + more[i]);
        }
      }
    }
  }
}

std::span<const std::uint64_t> Vicinity::shifts_of(Square box) {
  std::pmr::vector<std::uint64_t>& shifts = shifts_[box];
  if (!shifts.empty()) return shifts;
  flood_.run(course_.layout, box, kWall | kDead);
  budget_.spend(3 * std::ssize(flood_.squares()));
  for (const Square square : flood_.squares().subspan(1)) {
    if (std::ssize(shifts) == leeway_.first) break;
    shifts.push_back(mark_of(square) - mark_of(box));
  }
  return shifts;
}

}  // namespace sokoscope
