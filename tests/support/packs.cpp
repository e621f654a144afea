#include "tests/support/packs.h"

#include <stdexcept>

#include "core/text/strings.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

std::string one_of(std::mt19937& random, const std::vector<std::string>& choices) {
  return choices[random() % choices.size()];
}

Grid random_ragged_grid(std::mt19937& random) {
  const int height = 3 + static_cast<int>(random() % 5);
  const int width = 3 + static_cast<int>(random() % 7);
  Grid grid(height, width);
  for (int index = 0; index < height * width; ++index) {
    grid[grid.cell_at(index)] = flags_of("####    $.*"[random() % 11]);
  }
  // A wall on each side, so that there is no margin to trim.
  for (const Cell cell : {Cell{0, 1}, Cell{1, 0}, Cell{height - 1, 1}, Cell{1, width - 1}}) {
    grid[cell] = kWall;
  }
  grid[{1, 1}] = random() % 4 == 0 ? kPlayer | kGoal : kPlayer;
  return grid;
}

}  // namespace

Pack pack_from(std::string text, std::string_view legend) {
  Result<Pack> pack = read_pack(std::move(text), {*Legend::parse(legend)});
  if (!pack) throw std::runtime_error(pack.error().text());
  return std::move(*pack);
}

std::vector<std::string> titles_of(const Collection& collection) {
  std::vector<std::string> titles;
  titles.reserve(collection.levels.size());
  for (const Level& level : collection.levels) titles.push_back(level.title);
  return titles;
}

std::vector<Grid> grids_of(const Collection& collection) {
  std::vector<Grid> grids;
  grids.reserve(collection.levels.size());
  for (const Level& level : collection.levels) grids.push_back(level.grid);
  return grids;
}

Collection random_collection(std::mt19937& random) {
  const std::vector<std::string> names{"",           "",       "Plain",       "#01",
                                       "++",         "LL4",    "Dull",        "#####",
                                       "Key: value", "仓库 é", "<a & \"b\">", "7"};
  const std::vector<std::string> notes{"A remark",
                                       "Date: today",
                                       "rRR",
                                       "#@$.#",
                                       ":: comment",
                                       "Solution: rR",
                                       "-----",
                                       "No solution was known",
                                       "Comment:\n###\n###\n###\n\nrr\nComment-End:"};
  Collection collection{one_of(random, names), one_of(random, names)};
  if (random() % 2 == 0) collection.notes = one_of(random, notes) + "\n\nThe last word";
  if (collection.notes.starts_with("::")) collection.notes.clear();  // a comment is no description
  for (auto levels = 1 + random() % 4; levels > 0; --levels) {
    Level level{random_ragged_grid(random), one_of(random, names), one_of(random, names)};
    for (auto count = random() % 3; count > 0; --count)
      append_line(level.notes, one_of(random, notes));
    for (auto count = random() % 3; count > 0; --count) {
      level.lists.push_back({one_of(random, {"", "Solution", "Snapshot 2", "Branch: a", "Rud"}),
                             one_of(random, {"R", "rRR", "2(3(dr)R)\nuu", "r*R", "[3,2]lU"}),
                             {},
                             one_of(random, {"", "", "Solver: Ann", "rRR", "3 moves"})});
    }
    collection.levels.push_back(std::move(level));
  }
  return collection;
}

std::ostream& operator<<(std::ostream& out, Place place) {
  return out << place.line << ':' << place.column;
}

std::ostream& operator<<(std::ostream& out, const Level& level) {
  out << level.grid << "title [" << level.title << "] author [" << level.author << "] notes ["
      << level.notes << ']';
  for (const MoveList& list : level.lists)
    out << " list [" << list.title << "] [" << list.text << "] [" << list.notes << ']';
  return out;
}

}  // namespace sokoscope
