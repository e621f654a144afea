#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/analysis/deadlock.h"
#include "core/analysis/packed_game.h"
#include "core/analysis/reach.h"
#include "core/analysis/survey.h"
#include "core/model/mechanics/mechanic.h"
#include "core/model/rules.h"
#include "tests/support/exhaustive.h"
#include "tests/support/rule_variants.h"

namespace sokoscope {
namespace {

/// Calls `check(puzzle, truth, index)` for some positions of each of many levels.
template <typename Check>
void for_positions_under_rules(int per_level, Check check) {
  for (std::uint32_t seed = 0; seed < 1800 / kThinning; ++seed) {
    const Grid grid = seed % 3 == 0 ? random_room_with_mechanics(seed / 3) : random_jumble(seed);
    const Puzzle puzzle(grid);
    const Exhaustive truth(puzzle.board, puzzle.start);
    for (int index = 0; index < truth.count(); index += 1 + truth.count() / per_level) {
      check(puzzle, truth, index);
      ASSERT_FALSE(testing::Test::HasFailure())
          << grid << puzzle.board.grid_of(truth.position(index));
    }
  }
}

TEST(PackedGame, KnowsEveryMechanic) {
  EXPECT_EQ(all_mechanics().size(), 9) << "Teach the new one to PackedGame, BoxPaths and Endings.";
}

TEST(PackedGame, WalksAndPushesAsStepDoes) {
  int pushes = 0;
  for_positions_under_rules(20, [&](const Puzzle& puzzle, const Exhaustive& truth, int index) {
    const Board& board = puzzle.board;
    Position position = truth.position(index);
    PackedGame game(board, puzzle.start);
    game.load(game.pack(truth.position(truth.count() - 1)));
    game.load(game.pack(position));
    EXPECT_EQ(game.is_complete(game.pack(position)),
              meets_win_rule(count_boxes(board, position), board.rules().win));
    std::set<Square> seen;
    game.walk_from(position.player, [&](auto stand) { return seen.insert(stand.square).second; });
    WalkFinder walks(board);
    walks.run(position);
    ASSERT_EQ(game.stands().size(), walks.squares().size());

    std::map<std::pair<Square, int>, std::pair<Square, std::vector<int>>> expected;
    for (const auto [square, moves] : game.stands()) {
      ASSERT_EQ(moves, walks.length_to(square));
      for (int direction = 0; direction < 4; ++direction) {
        Position next = position;
        next.player = square;
        if (!step(board, next, kDirections[direction]).is_push()) continue;
        expected[{square, direction}] = {next.player, game.pack(next)};
      }
    }
    decltype(expected) found;
    for (const PackedGame::Approach& approach : game.approaches()) {
      std::vector<int> after;
      const Square player = game.push(approach, after).player;
      if (player != 0) found[{approach.stand.square, approach.direction}] = {player, after};
    }
    EXPECT_EQ(found, expected);
    pushes += static_cast<int>(found.size());
  });
  EXPECT_GT(pushes * kThinning, 10'000);
}

TEST(AnalysisUnderRules, NeverAccusesAPositionThatCanBeWon) {
  int lost = 0;
  int found = 0;
  for_positions_under_rules(60, [&](const Puzzle& puzzle, const Exhaustive& truth, int index) {
    const Position& position = truth.position(index);
    DeadlockFinder finder(puzzle.board, puzzle.start);
    const std::optional<Deadlock> deadlock = finder.find(position);
    lost += !truth.can_win(index);
    found += deadlock.has_value();
    EXPECT_TRUE(!deadlock || !deadlock->boxes.empty());
    if (!truth.can_win(index)) return;
    EXPECT_FALSE(deadlock) << deadlock->reason;
    position.boxes.for_each([&](Square box) { EXPECT_FALSE(finder.dead_squares().contains(box)); });
  });
  EXPECT_GT(found, lost / 2);
}

TEST(AnalysisUnderRules, ExplainsDeadlocksOfEachKind) {
  const auto reason = [](std::string_view picture, std::string_view rules, std::string_view lurd) {
    const Puzzle puzzle(grid_from(picture, "hole=O,ice=~,box:red=r,goal:red=R", rules));
    const Position end = play(puzzle.board, puzzle.start, moves_from(lurd)).end;
    return DeadlockFinder(puzzle.board, puzzle.start).find(end).value_or(Deadlock{}).reason;
  };
  EXPECT_EQ(reason("@$$..", "push=2", ""), "");
  EXPECT_EQ(reason("$@$.", "win=all-goals", ""), "");
  EXPECT_EQ(reason("$@$. ", "win=all-goals", "rr"),
            "the boxes at row 0, column 0 and row 0, column 4 can never reach a goal, which leaves "
            "0 boxes for 1 goal");
  EXPECT_EQ(reason("@$O$O.", "", "rrr"),
            "the boxes at row 0, column 2 and row 0, column 4 went into a hole, which leaves 0 "
            "boxes for 1 goal");
  EXPECT_EQ(reason("r@$R.", "", ""),
            "the box at row 0, column 0 can never reach a goal of the same colour");
  EXPECT_EQ(reason("@$$ O.", "", ""),
            "the boxes at row 0, column 1 and row 0, column 2 are stuck for good off their goals");
}

TEST(AnalysisUnderRules, WalksAndDragsAreLegalAndEndWhereAsked) {
  int drags = 0;
  for_positions_under_rules(3, [&](const Puzzle& puzzle, const Exhaustive& truth, int index) {
    const Board& board = puzzle.board;
    const Position& position = truth.position(index);
    const SquareSet reach = player_reach(board, position);
    play_area(board, position.player).for_each([&](Square target) {
      const std::optional<Moves> walk = shortest_walk(board, position, target);
      ASSERT_EQ(walk.has_value(), reach.contains(target));
      if (!walk) return;
      const Playback played = play(board, position, *walk);
      EXPECT_TRUE(!played.illegal && played.pushes == 0 && played.end.player == target);
    });
    position.boxes.for_each([&](Square box) {
      push_targets(board, position, box).for_each([&](Square target) {
        Position now = position;
        Square at = box;
        const Moves moves = push_to(board, position, box, target).value();
        for (const Direction direction : moves) {
          const StepOutcome outcome = step(board, now, direction);
          ASSERT_TRUE(is_legal(outcome));
          if (!outcome.is_push()) continue;
          ASSERT_TRUE(outcome.box.from == at && outcome.boxes_behind == 0);
          at = outcome.box.to;
        }
        EXPECT_EQ(at, target);
        ++drags;
      });
    });
  });
  EXPECT_GT(drags * kThinning, 3'000);
}

TEST(AnalysisUnderRules, ADragEndsWhereTheBoxStopsOrFalls) {
  const Puzzle puzzle(grid_from("@$~~ O ", "hole=O,ice=~"));
  const Board& board = puzzle.board;
  const Square box = board.square_of({0, 1});
  EXPECT_EQ(board.cells_of(push_targets(board, puzzle.start, box)),
            (std::vector<Cell>{{0, 4}, {0, 5}}));
  EXPECT_EQ(push_to(board, puzzle.start, box, box + 4), moves_from("rrr"));
  EXPECT_EQ(push_to(board, puzzle.start, box, box + 1), std::nullopt);
}

}  // namespace
}  // namespace sokoscope
