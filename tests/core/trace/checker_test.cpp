#include <gmock/gmock.h>

#include <random>
#include <utility>

#include "core/model/rules.h"
#include "tests/core/trace/logs.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"

namespace sokoscope::trace {
namespace {

using testing::HasSubstr;

std::string judged(const std::vector<std::string>& parts, const TraceOptions& options = {}) {
  return verdict_on(corridor_log(parts), options);
}

Fault first_fault(const std::vector<std::string>& parts) {
  return read_trace(corridor_log(parts))->faults().at(0);
}

TEST(TraceChecker, EachFaultGetsTheFirstKindThatApplies) {
  const auto after = [](const std::string& move, const std::string& row) {
    return judged({"# @$. #", "move: " + move, row});
  };
  EXPECT_EQ(after("r", "#  @* #"), "2 frames");
  EXPECT_EQ(after("r", "#  @X@#"), "2 frames, 1 unknown-cell");
  EXPECT_EQ(after("r", "##@@* #"), "2 frames, 1 wall-changed");
  EXPECT_EQ(after("r", "# @@  #"), "2 frames, 1 player-count");
  EXPECT_EQ(after("r", "#  @  #"), "2 frames, 1 box-count");
  EXPECT_EQ(after("r", "#  @$ #"), "2 frames, 1 goal-changed");
  EXPECT_EQ(after("undo", "#@ $. #"), "2 frames, 1 bad-undo");
  EXPECT_EQ(after("r", "# @$. #"), "2 frames, 1 move-refused");
  EXPECT_EQ(after("r", "#@ $. #"), "2 frames, 1 wrong-direction");
  EXPECT_EQ(after("u", "#@ $. #"), "2 frames, 1 wrong-direction");
  EXPECT_EQ(after("r", "#  @.$#"), "2 frames, 1 illegal-step");
}

TEST(TraceChecker, AFaultHasItsPlaceAndWhatWasExpected) {
  const Fault fault = first_fault({"#@*  #", "MOVE: Right", "# @$ #"});
  EXPECT_EQ(fault.line, 6);
  EXPECT_EQ(fault.message, "the goal at row 1, column 2 is gone");
  EXPECT_THAT(fault.cells, testing::ElementsAre(Cell{1, 2}));
  EXPECT_EQ(fault.expected, grid_from("######\n# +$ #\n######"));
  EXPECT_EQ(first_fault({"#@*  #", "# @$ #"}).expected, fault.expected);
}

TEST(TraceChecker, CheckingGoesOnFromTheGamesOwnFrame) {
  EXPECT_EQ(judged({"#@*  #", "move: r", "# @$ #", "move: r", "#  @$#", "move: undo", "# @$ #",
                    "move: undo", "#@*  #"}),
            "5 frames, 1 goal-changed");
}

TEST(TraceChecker, UnlabelledFramesMayStepStayOrGoBack) {
  EXPECT_EQ(judged({"#@$  .#", "# @$ .#", "# @$ .#", "#  @$.#", "# @$ .#", "#@$  .#"}), "6 frames");
  EXPECT_EQ(judged({"#@$  .#", "#  @$.#"}), "2 frames, 1 illegal-step");
}

TEST(TraceChecker, ABlockedMoveEntersNoHistory) {
  const std::vector<std::string> start{"#@ $.#", "move: r", "# @$.#", "move: u", "# @$.#"};
  EXPECT_EQ(verdict_on(corridor_log(start) + corridor_log({"move: undo", "#@ $.#"})), "4 frames");
  EXPECT_EQ(verdict_on(corridor_log(start) +
                       corridor_log({"move: undo", "# @$.#", "move: undo", "#@ $.#"})),
            "5 frames, 3 bad-undo");
}

TEST(TraceChecker, ARestartMayEmptyTheHistoryOrBeUndone) {
  const auto undone_to = [](const std::string& row) {
    return judged({"#@  $.#", "move: r", "# @ $.#", "move: r", "#  @$.#", "move: restart",
                   "#@  $.#", "move: undo", row});
  };
  EXPECT_EQ(undone_to("#@  $.#"), "5 frames");
  EXPECT_EQ(undone_to("#  @$.#"), "5 frames");
  EXPECT_EQ(undone_to("# @ $.#"), "5 frames, 4 bad-undo");
}

TEST(TraceChecker, ACappedHistoryNeedsItsOption) {
  const std::vector<std::string> parts{"#@  $.#",    "move: r", "# @ $.#",    "move: r", "#  @$.#",
                                       "move: undo", "# @ $.#", "move: undo", "# @ $.#"};
  EXPECT_THAT(first_fault(parts).advice_items,
              testing::ElementsAre(TraceAdvice{TraceAdvice::Kind::UndoLimit, "1"}));
  EXPECT_EQ(judged(parts, {.undo_limit = 1}), "5 frames");
}

TEST(TraceChecker, HiddenGoalsAreRememberedAndDiscovered) {
  const std::vector<std::string> parts{"#@$.  #", "#.@$  #", "#. @$ #", "#.@.$ #", "#@$.  #"};
  EXPECT_THAT(first_fault(parts).advice, HasSubstr("shows no goal"));
  EXPECT_EQ(judged(parts, {.hidden_goals = true}), "5 frames");
  EXPECT_EQ(judged({"#@.$ #", "# @$ #", "#@ $ #", "# @$ #"}, {.hidden_goals = true}),
            "4 frames, 2 goal-changed");
  EXPECT_EQ(judged({"#@$.#", "# @$#", "won: no"}, {.hidden_goals = true}), "2 frames, 1 wrong-win");
}

TEST(TraceChecker, AWinNeedsAPushAndEqualCounts) {
  EXPECT_EQ(judged({"#@$.#", "won: no", "# @*#", "won: yes"}), "2 frames");
  EXPECT_EQ(judged({"#@$.#", "# @*#", "Won: False"}), "2 frames, 1 wrong-win");
  EXPECT_EQ(judged({"#@ *#", "# @*#", "won: yes"}), "2 frames, 1 wrong-win");
  EXPECT_EQ(judged({"#@$..#", "# @*.#", "won: yes"}), "2 frames");
}

TEST(TraceChecker, ALevelStartsAfreshByItsLabelOrAfterAWin) {
  EXPECT_EQ(judged({"#@$.#", "level: two", "#.$@#", "#*@ #"}), "3 frames");
  EXPECT_EQ(judged({"#@$.#", "# @*#", "#.$ @#", "#.$@ #"}), "4 frames");
  EXPECT_EQ(judged({"#@$.#", "#.$ @#"}), "2 frames") << "the winning move need not be drawn";
  EXPECT_EQ(judged({"#@$ .#", "#.  @#"}), "2 frames, 1 box-count") << "that is no level";
}

TEST(TraceChecker, AStatusLineDoesNotSwitchCheckingOff) {
  EXPECT_EQ(judged({"Level: 1  Moves: 0", "#@*  #", "Level: 1  Moves: 1", "# @$ #"}),
            "2 frames, 1 goal-changed");
}

TEST(TraceChecker, NeverAccusesACorrectGame) {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Grid level = random_tiny_level(seed);
    const bool is_labelled = seed % 2 == 0;
    const bool hides_goals = seed % 3 == 0;
    const Puzzle puzzle(level);
    std::vector<Position> past;
    std::vector<Position> future;
    Position now = puzzle.start;
    std::mt19937 random(seed);
    std::string log;
    std::vector<Grid> grids;
    const auto travel = [&](std::vector<Position>& from, std::vector<Position>& to) {
      if (from.empty()) return;
      to.push_back(std::exchange(now, from.back()));
      from.pop_back();
    };
    for (int frame = 0; frame < 80; ++frame) {
      const Input input = frame == 0 ? Input::NewLevel : static_cast<Input>(random() % 25 / 4);
      if (Position next = now; direction_of(input)) {
        if (is_legal(step(puzzle.board, next, *direction_of(input)))) {
          future = {next};
          travel(future, past);
        }
      } else if (input == Input::Restart) {
        now = puzzle.start;
        past = future = {};
      } else {
        input == Input::Undo ? travel(past, future) : travel(future, past);
      }
      if (is_labelled && frame > 0) log += fmt::format("move: {}\n", name_of(input));
      Grid grid = puzzle.board.grid_of(now).window({-1, -1}, level.height() + 2, level.width() + 2);
      for (int index = 0; index < std::ssize(grid.cells()); ++index) {
        const Cell cell = grid.cell_at(index);
        if (!level.contains({cell.row - 1, cell.column - 1})) grid[cell] = kWall;
        if (hides_goals && (grid[cell] & (kBox | kPlayer))) grid[cell] &= ~kGoal;
      }
      grids.push_back(grid);
      for (const std::string& row : grid.rows()) log += row + '\n';
      log += is_labelled ? (is_solved(puzzle.board, now) ? "won: yes\n" : "won: no\n") : "\n";
    }
    ASSERT_EQ(verdict_on(log, {.hidden_goals = hides_goals}), "80 frames") << log;
    const Result<Trace> trace = read_trace(log);
    for (int frame = 0; frame < 80; ++frame) ASSERT_EQ(trace->grid_at(frame), grids[frame]);
  }
}

}  // namespace
}  // namespace sokoscope::trace
