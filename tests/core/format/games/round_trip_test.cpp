#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "core/format/layers/packed_bytes.h"
#include "tests/core/format/games/game_files.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

constexpr std::string_view kSampleLegend = "wall=1,player=2,box=3,goal=4,floor=5";

/// A closed room with a player, and with as many goals as boxes.
Grid random_room(std::mt19937& random) {
  Grid grid(5 + static_cast<int>(random() % 16), 5 + static_cast<int>(random() % 16));
  std::vector<Cell> inner;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Cell cell = grid.cell_at(index);
    const bool is_rim =
        cell.row % (grid.height() - 1) == 0 || cell.column % (grid.width() - 1) == 0;
    if (is_rim) grid[cell] = kWall;
    if (!is_rim) inner.push_back(cell);
  }
  std::ranges::shuffle(inner, random);
  const int boxes = 1 + static_cast<int>(random() % 3);
  grid[inner[0]] = kPlayer;
  grid[inner.back()] = kWall;
  const int first_goal = 2 + static_cast<int>(random() % 3);
  for (int box = 0; box < boxes; ++box) {
    grid[inner[1 + box]] |= kBox;
    grid[inner[first_goal + box]] |= kGoal;
  }
  return grid;
}

std::vector<int> ground_numbers(const Grid& grid) {
  std::vector<int> numbers;
  for (const Flags flags : grid.cells())
    numbers.push_back(flags & kWall ? 1 : (flags & kGoal ? 4 : 5));
  return numbers;
}

std::vector<int> mover_numbers(const Grid& grid) {
  std::vector<int> numbers;
  for (const Flags flags : grid.cells())
    numbers.push_back(flags & kBox ? 3 : (flags & kPlayer ? 2 : 0));
  return numbers;
}

std::string zipped_numbers(const std::vector<int>& numbers, bool as_gzip) {
  std::string bytes;
  for (const int number : numbers) bytes.append({static_cast<char>(number), 0, 0, 0});
  return to_base64(deflated(bytes, as_gzip));
}

std::string points_text(const Grid& grid, Flags kind) {
  std::vector<std::string> points;
  for (const Cell cell : grid.find(kind)) {
    points.push_back(fmt::format(R"({{"x": {}, "y": {}}})", cell.column, cell.row));
  }
  return fmt::format("[{}]", fmt::join(points, ", "));
}

std::string objects_text(const Grid& grid) {
  std::string objects;
  for (const Cell cell : grid.find(kFloor)) {
    if (!(grid[cell] & (kBox | kPlayer))) continue;
    objects += fmt::format(R"(<object id="{}" gid="{}" x="{}" y="{}"/>)", grid.index_of(cell),
                           grid[cell] & kBox ? 3 : 2, 8 * cell.column, 8 * cell.row + 8);
  }
  return objects;
}

/// The same level in each way of keeping one that can be written back.
std::vector<std::string> files_of_room(const Grid& grid) {
  const std::string size = fmt::format(R"("width": {}, "height": {})", grid.width(), grid.height());
  const std::string sides = fmt::format(R"(width="{}" height="{}")", grid.width(), grid.height());
  const std::string ground = fmt::format("{}", fmt::join(ground_numbers(grid), ","));
  const std::string movers = fmt::format(R"("player": {}, "boxes": {})", points_text(grid, kPlayer),
                                         points_text(grid, kBox));
  return {
      fmt::format(R"({{{}, "map": [{}], {}}})", size, ground, movers),
      fmt::format(R"({{"walls": {}, "goals": {}, {}}})", points_text(grid, kWall),
                  points_text(grid, kGoal), movers),
      fmt::format(R"({{{0}, "tilewidth": 8, "tileheight": 8, "layers": [{{{0}, "data": [{1}]}},
                     {{{0}, "encoding": "base64", "compression": "gzip", "data": "{2}"}}]}})",
                  size, ground, zipped_numbers(mover_numbers(grid), true)),
      fmt::format(
          R"(<map {0} tilewidth="8" tileheight="8"><layer {0}><data encoding="csv">{1}</data>
                     </layer><objectgroup>{2}</objectgroup></map>)",
          sides, ground, objects_text(grid)),
      fmt::format(R"(<map infinite="1" tilewidth="8" tileheight="8"><layer><data encoding="base64"
                     compression="zlib"><chunk x="0" y="0" {}>{}</chunk></data></layer>
                     <objectgroup>{}</objectgroup></map>)",
                  sides, zipped_numbers(ground_numbers(grid), false), objects_text(grid)),
  };
}

TEST(GameFiles, AnyRoomCanBeEditedIntoAnyOther) {
  std::mt19937 random(13);
  const ReadOptions options = reading_with(kSampleLegend);
  for (int round = 0; round < 15; ++round) {
    const Grid before = random_room(random);
    const Grid after = random_room(random);
    for (const std::string& text : files_of_room(before)) {
      const Pack pack = game_pack(text, options);
      ASSERT_EQ(pack.levels.at(0).grid, before) << text;
      const Result<std::string> edited = with_board(pack, after.rows());
      ASSERT_TRUE(edited) << edited.error().message << '\n' << text << '\n' << after;
      ASSERT_EQ(first_board(*edited, options), after.rows()) << *edited;
    }
  }
}

TEST(GameFiles, DamageIsNeverPassedOverInSilence) {
  std::mt19937 random(12);
  const ReadOptions options = reading_with(kSampleLegend);
  const std::vector<std::string> damages{"x", "99", "1.5", "[3,4]", "'$.'", "null", "-7"};
  for (int round = 0; round < 40; ++round) {
    const Grid room = random_room(random);
    for (std::string text : files_of_room(room)) {
      const std::size_t at = text.find_first_of("12345", random() % text.size());
      if (at == std::string::npos) continue;
      text.replace(at, 1, damages[random() % damages.size()]);
      const Result<Pack> pack = read_pack(text, options);
      if (!pack || pack->levels.empty() || !pack->unread.empty()) continue;
      // A damaged number may be another place, but then no piece is lost.
      const Level& level = pack->levels[0];
      const bool is_finding = level.grid.count(kUnknown) > 0 || !level.source.over_limit.empty() ||
                              !level.source.doubts.empty();
      for (const Flags kind : {kWall, kPlayer, kBox, kGoal}) {
        const int lost = room.count(kind) - level.grid.count(kind);
        EXPECT_TRUE(is_finding || lost <= (kind == kWall ? 1 : 0)) << text;
      }
    }
  }
}

}  // namespace
}  // namespace sokoscope
