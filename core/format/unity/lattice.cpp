#include "core/format/unity/lattice.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>
#include <numbers>

namespace sokoscope {
namespace {

using ThingList = std::vector<const UnityThing*>;

constexpr double kSamePlace = 0.01;
constexpr std::size_t kFewestInRows = 6;

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[(values.size() - 1) / 2];
}

double spread_along(const ThingList& things, int axis) {
  std::vector<double> values;
  for (const UnityThing* thing : things) values.push_back(thing->position()[axis]);
  const double middle = median_of(values);
  double spread = 0;
  for (const double value : values) spread += std::abs(value - middle);
  return spread;
}

/// Walls stand higher than goals, so only things of one sort show which way is up.
int upward_axis(const std::vector<ThingList>& sorts, const ThingList& all) {
  double lead_of_z = kSamePlace * (spread_along(all, 2) - spread_along(all, 1));
  for (const ThingList& sort : sorts) lead_of_z += spread_along(sort, 2) - spread_along(sort, 1);
  return lead_of_z > 0 ? 2 : 1;
}

/// By how far things are from their nearest neighbours. None where all stand in one place.
std::optional<std::array<double, 2>> step_between(const ThingList& things, int up) {
  constexpr std::size_t kSamples = 64;
  std::vector<double> nearest;
  std::array<std::vector<double>, 2> along;
  for (std::size_t index = 0; index < things.size(); index += 1 + things.size() / kSamples) {
    std::array<double, 2> least{HUGE_VAL, HUGE_VAL};
    for (const UnityThing* other : things) {
      const double across = std::abs(other->position()[0] - things[index]->position()[0]);
      const double upwards = std::abs(other->position()[up] - things[index]->position()[up]);
      const double distance = std::max(across, upwards);
      double& of_axis = least[across < upwards ? 1 : 0];
      if (distance > kSamePlace) of_axis = std::min(of_axis, distance);
    }
    nearest.push_back(std::min(least[0], least[1]));
    for (const int axis : {0, 1}) along[axis].push_back(least[axis]);
  }
  const double usual = median_of(nearest);
  if (usual == HUGE_VAL) return std::nullopt;
  std::array<double, 2> step{};
  for (const int axis : {0, 1}) {
    // Cells need not be square, but a wall across the room is no neighbour.
    std::erase_if(along[axis],
                  [&](double each) { return each < usual / 1.7 || each > usual * 1.7; });
    step[axis] = along[axis].empty() ? usual : median_of(along[axis]);
  }
  return step;
}

/// The mean of the positions, taken around a circle of one step.
double phase_of(const ThingList& things, int axis, double step) {
  const double turn = 2 * std::numbers::pi / step;
  std::complex<double> sum;
  for (const UnityThing* thing : things) sum += std::polar(1.0, thing->position()[axis] * turn);
  return std::arg(sum) / turn;
}

/// With the phase of `anchors`, if nearly all of `things` keep to it.
std::optional<UnityLattice> fitted(UnityLattice lattice, ThingList anchors, ThingList things,
                                   double most_off = 0.2) {
  constexpr double kLeastShare = 0.8;
  if (!(lattice.cell_size() > kSamePlace)) return std::nullopt;
  const auto is_unfit = [&](const UnityThing* thing) { return lattice.is_large(*thing); };
  std::erase_if(anchors, is_unfit);
  std::erase_if(things, is_unfit);
  lattice.phase = {phase_of(anchors, 0, lattice.step[0]),
                   phase_of(anchors, lattice.up, lattice.step[1])};
  const auto close = std::ranges::count_if(things, [&](const UnityThing* thing) {
    return lattice.offset_at(thing->position()) < (thing->meaning & kPlayer ? 0.5 : most_off);
  });
  if (anchors.empty() || close < kLeastShare * std::ssize(things)) return std::nullopt;
  return lattice;
}

}  // namespace

Cell UnityLattice::cell_at(const UnityPoint& point) const {
  return {-cell_along(point[up] - phase[1] + step[1] / 2, step[1]),
          cell_along(point[0] - phase[0] + step[0] / 2, step[0])};
}

double UnityLattice::offset_at(const UnityPoint& point) const {
  return std::max(std::abs(std::remainder((point[0] - phase[0]) / step[0], 1)),
                  std::abs(std::remainder((point[up] - phase[1]) / step[1], 1)));
}

bool UnityLattice::is_large(const UnityThing& thing) const {
  constexpr double kLarge = 1.6;
  return thing.bounds && !(thing.meaning & kPlayer) &&
         (thing.bounds->size[0] > kLarge * step[0] || thing.bounds->size[up] > kLarge * step[1]);
}

CellRange UnityLattice::cells_in(const UnityBounds& bounds) const {
  UnityPoint top_left = bounds.middle;
  UnityPoint bottom_right = bounds.middle;
  const double across = (bounds.size[0] - step[0]) / 2;
  const double upwards = (bounds.size[up] - step[1]) / 2;
  top_left[0] -= across;
  top_left[up] += upwards;
  bottom_right[0] += across;
  bottom_right[up] -= upwards;
  const Cell first = cell_at(top_left);
  const Cell last = cell_at(bottom_right);
  return {first.row, first.column, last.row, last.column};
}

std::optional<UnityLattice> lattice_of(const std::vector<UnityThing>& things) {
  ThingList known;
  ThingList walls;
  std::map<std::string, ThingList> by_name;
  for (const UnityThing& thing : things) {
    if (thing.tile.is_gap) continue;
    if (thing.meaning != kUnknown && thing.meaning != kFloor) known.push_back(&thing);
    (thing.meaning == kWall ? walls : by_name[thing.tile.values[0]]).push_back(&thing);
  }
  std::vector<ThingList> sorts;
  sorts.reserve(by_name.size() + 1);
  for (auto& [name, sort] : by_name) sorts.push_back(std::move(sort));
  std::ranges::stable_sort(sorts, std::greater(), &ThingList::size);
  sorts.insert(sorts.begin(), walls);
  UnityLattice lattice{upward_axis(sorts, known)};

  // Walls, or else tiles of floor, stand side by side. Boxes and goals need not.
  constexpr std::size_t kSortsTried = 4;
  sorts.resize(std::min(sorts.size(), kSortsTried));
  for (const ThingList& sort : sorts) {
    if (sort.size() < kFewestInRows || (sort[0]->meaning & (kBox | kGoal))) continue;
    const auto step = step_between(sort, lattice.up);
    if (!step) continue;
    lattice.step = *step;
    ThingList checked = known;
    if (sort[0]->meaning != kWall) checked.insert(checked.end(), sort.begin(), sort.end());
    if (const auto found = fitted(lattice, sort, checked)) return found;
  }
  // A box fills a cell. Where its size is not known, a step of 1 is usual.
  std::erase_if(known, [](const UnityThing* thing) { return thing->meaning == kWall; });
  for (const UnityThing* thing : known) {
    if (!(thing->meaning & kBox) || !thing->bounds) continue;
    lattice.step = {thing->bounds->size[0], thing->bounds->size[lattice.up]};
    // A collider is often a little smaller, and a few pieces keep roughly to almost any step.
    constexpr double kExact = 0.02;
    if (const auto found = fitted(lattice, known, known, kExact)) return found;
    break;
  }
  return fitted({.up = lattice.up, .is_guess = true}, known, known);
}

}  // namespace sokoscope
