#include "core/map/level_map.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/map/map_picture.h"
#include "core/model/rules.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"
#include "tests/support/rule_variants.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;

/// The same graph from `step` and `is_solved` alone.
class PlainMap {
 public:
  PlainMap(const Board& board, const Position& start) : board_(board) {
    add(start, 0);
    for (int index = 0; index < std::ssize(nodes); ++index) {
      if (nodes[index].is_win) continue;
      for (const Position& stand : walks_from(nodes[index].position)) {
        for (const Direction direction : kDirections) {
          Position next = stand;
          if (!step(board, next, direction).is_push()) continue;
          const int number = add(next, nodes[index].depth + 1);
          nodes[index].next.insert(number);
        }
      }
    }
  }

  int number_of(const Position& position) const { return numbers_.at(key_of(position)); }

  /// The fewest pushes to a win that never come to `avoided`; -1 if there is no such way.
  int pushes_to_win(int from, int avoided = -1) const {
    std::set<int> seen{from, avoided};
    std::vector<std::pair<int, int>> queue{{from, 0}};
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const auto [here, pushes] = queue[head];
      if (nodes[here].is_win) return pushes;
      for (const int next : nodes[here].next) {
        if (seen.insert(next).second) queue.emplace_back(next, pushes + 1);
      }
    }
    return -1;
  }

  struct Node {
    Position position;
    int depth = 0;
    bool is_win = false;
    std::set<int> next{};
  };
  std::vector<Node> nodes;

 private:
  using PlainKey = std::pair<std::vector<Flags>, bool>;

  std::vector<Position> walks_from(const Position& position) const {
    std::vector<Position> stands{position};
    std::set<Square> seen{position.player};
    for (std::size_t head = 0; head < stands.size(); ++head) {
      for (const Direction direction : kDirections) {
        Position next = stands[head];
        if (step(board_, next, direction) == StepResult::Walked &&
            seen.insert(next.player).second) {
          stands.push_back(next);
        }
      }
    }
    return stands;
  }

  /// The cells, with a player on each that it can walk to, and whether one of those wins.
  PlainKey key_of(const Position& position) const {
    PlainKey key;
    for (Square square = 0; square < board_.square_count(); ++square) {
      key.first.push_back(board_.flags_at(square, position));
    }
    for (const Position& stand : walks_from(position)) {
      key.first[stand.player] |= kPlayer;
      key.second |= is_solved(board_, stand);
    }
    return key;
  }

  int add(const Position& position, int depth) {
    const auto [entry, is_new] = numbers_.emplace(key_of(position), nodes.size());
    if (is_new) nodes.push_back({position, depth, entry->first.second});
    return entry->second;
  }

  const Board& board_;
  std::map<PlainKey, int> numbers_;
};

/// What must hold of any map, and what more of a complete one.
void expect_agreement(const LevelMap& map, const PlainMap& plain) {
  const PositionGraph& graph = map.graph();
  const int fewest = plain.pushes_to_win(0);
  std::set<int> numbers;
  for (int position = 0; position < graph.size(); ++position) {
    const int number = plain.number_of(graph.position_of(position));
    ASSERT_TRUE(numbers.insert(number).second);
    ASSERT_EQ(graph.depth(position), plain.nodes[number].depth);
    ASSERT_EQ(graph.is_win(position), plain.nodes[number].is_win);
    const int to_win = plain.pushes_to_win(number);
    if (map.is_complete() || map.prospect(position) != Prospect::Unknown) {
      ASSERT_EQ(map.prospect(position), to_win < 0 ? Prospect::Lost : Prospect::Winnable);
    }
    const bool is_shortest = to_win >= 0 && graph.depth(position) + to_win == fewest;
    const bool must_pass =
        is_shortest && position > 0 && to_win > 0 && plain.pushes_to_win(0, number) < 0;
    const bool is_listed = std::ranges::binary_search(map.must_pass(), position);
    ASSERT_TRUE(is_shortest || !map.is_on_shortest_way(position));
    ASSERT_TRUE(must_pass || !is_listed);
    if (!map.is_complete()) continue;
    ASSERT_EQ(map.pushes_to_win(position), to_win);
    ASSERT_EQ(map.is_on_shortest_way(position), is_shortest);
    ASSERT_EQ(is_listed, must_pass);
  }
  EXPECT_TRUE(!map.is_complete() || numbers.size() == plain.nodes.size());
  EXPECT_EQ(graph.path_of(graph.moves_to(graph.size() - 1)).back(), graph.size() - 1);
  if (const std::optional<int> win = map.nearest_win()) {
    const Playback played = play(graph.board(), graph.start(), graph.moves_to(*win));
    EXPECT_TRUE(played.solved);
    EXPECT_EQ(played.pushes, fewest);
  }
}

TEST(LevelMap, AgreesWithAPlainSearchUnderAllRulesAndAtAnyLimit) {
  constexpr std::uint32_t kSeeds = 180 / kThinning;
  constexpr int kLargest = 300;
  int with_must_pass = 0;
  int with_unknown = 0;
  for (std::uint32_t seed = 0; seed < kSeeds; ++seed) {
    for (const Grid& grid :
         {random_tiny_level(seed, 2), random_room_with_mechanics(seed), random_jumble(seed)}) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << '\n' << grid);
      const Puzzle puzzle(grid);
      const LevelMap whole(puzzle.board, puzzle.start, {.nodes = kLargest});
      if (!whole.is_complete()) continue;
      const PlainMap plain(puzzle.board, puzzle.start);
      expect_agreement(whole, plain);
      with_must_pass += !whole.must_pass().empty();

      const int limit = 1 + static_cast<int>(seed * 7) % whole.graph().size();
      const LevelMap part(puzzle.board, puzzle.start, {.nodes = limit});
      EXPECT_EQ(part.count().positions, limit);
      EXPECT_EQ(part.is_complete(), limit == whole.graph().size());
      expect_agreement(part, plain);
      with_unknown += part.count().unknown() > 0;
      if (HasFailure()) return;
    }
  }
  EXPECT_GT(with_must_pass, kSeeds / 10);
  EXPECT_GT(with_unknown, kSeeds / 10);
}

TEST(LevelMap, CountsNothingBeyondAWinAndEndsAPathThere) {
  const Puzzle puzzle("########\n#@$ .  #\n########");
  const LevelMap map(puzzle.board, puzzle.start, {});
  EXPECT_EQ(map.count(), (PositionCount{3, 3, 0}));
  EXPECT_THAT(map.must_pass(), ElementsAre(1));
  EXPECT_THAT(map.graph().path_of(moves_from("RlrRRR")), ElementsAre(0, 1, 2));
}

TEST(LevelMap, APlayerInADoorMayHaveNoWayBackIntoIt) {
  const Puzzle puzzle(grid_from("#######\n#   DD#\n# $o$ #\n## @. #\n#  D  #\n#######",
                                "plate=o,door=D", "win=all-goals"));
  EXPECT_EQ(LevelMap(puzzle.board, puzzle.start, {}).count(), (PositionCount{189, 80, 109}));
}

TEST(LevelMap, ALevelInDoubtHasNone) {
  Level level{grid_from("#####\n#@$.#\n#####")};
  EXPECT_TRUE(map_level(level, {}));
  level.source.doubts.push_back({Doubt::Kind::NotModelled, "a portal"});
  EXPECT_FALSE(map_level(level, {}));
}

constexpr std::string_view kThreeBoxHall =
    "#########\n#       #\n# $ $ $ #\n#   @   #\n#       #\n# . . . #\n#       #\n#########";

TEST(LevelMap, StopsAtTheMemoryLimitAndWhenAsked) {
  const Puzzle puzzle(kThreeBoxHall);
  const LevelMap small(puzzle.board, puzzle.start, {.memory_bytes = 200'000});
  EXPECT_EQ(small.graph().shortage(), Shortage::Memory);
  EXPECT_EQ(small.prospect(0), Prospect::Unknown);
  const LevelMap stopped(puzzle.board, puzzle.start,
                         {.keep_going = [](std::uint64_t count) { return count < 100; }});
  EXPECT_EQ(stopped.graph().shortage(), Shortage::Stopped);
  EXPECT_THAT(summary_of(stopped), testing::StartsWith("Not complete"));
}

TEST(MapPicture, FoldsLargeGroupsAndAZoomBringsOutEachPosition) {
  constexpr MapPoint kSize{800, 500};
  const Puzzle puzzle(kThreeBoxHall);
  const LevelMap map(puzzle.board, puzzle.start, {});
  const MapLayout layout(map);
  EXPECT_LT(std::ssize(MapPicture(map, layout, kSize).marks({})), map.count().positions / 5);
  for (int position = 0; position < map.graph().size(); position += 997) {
    MapCamera camera;
    for (int turn = 0; turn < 16; ++turn) {
      const MapPicture picture(map, layout, kSize, camera);
      camera = picture.zoomed(picture.point_of(position), 2);
    }
    const MapPicture close(map, layout, kSize, camera);
    const MapPoint point = close.point_of(position);
    EXPECT_EQ(close.position_at(point), position);
    EXPECT_TRUE(std::ranges::any_of(close.marks({}), [&](const MapMark& mark) {
      return mark.shape == MapMark::Shape::Dot && mark.at == point;
    })) << position;
  }
}

}  // namespace
}  // namespace sokoscope
