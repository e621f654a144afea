#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "core/trace/diagnosis.h"
#include "tools/app/logs/log_reader.h"

namespace sokoscope {
namespace {

const Grid kCursorLevel =
    Grid::from_rows({"  ######", "###    #", "#@ $ . #", "#  $ . #", "#     ##", "#######"});

std::string drawn_at(Cell cell, char symbol) {
  return fmt::format("\x1b[{};{}H{}", cell.row + 3, cell.column + 5, symbol);
}

/// Draws the first grid whole, and then only the cells that change, in any order.
std::string drawn_by_cursor(const std::vector<Grid>& grids, std::uint32_t seed) {
  std::mt19937 random(seed);
  std::string log = "\x1b[2J";
  for (int row = 0; row < grids[0].height(); ++row) {
    log += fmt::format("\x1b[{};5H{}", row + 3, grids[0].rows()[row]);
  }
  for (std::size_t frame = 1; frame < grids.size(); ++frame) {
    std::vector<Cell> cells = changed_cells(grids[frame - 1], grids[frame]);
    std::ranges::shuffle(cells, random);
    for (const Cell cell : cells) {
      if (seed % 2 == 0) log += drawn_at(cell, ' ');
      log += drawn_at(cell, symbol_of(grids[frame][cell]));
    }
    log += fmt::format("\x1b[12;1HMoves: {}", frame);
  }
  return log;
}

/// With no two alike in a row. Now and then it goes back to an earlier one.
std::vector<Grid> right_game(std::uint32_t seed) {
  std::mt19937 random(seed);
  std::vector<Grid> grids{kCursorLevel};
  while (grids.size() < 30) {
    Grid next = random() % 12 == 0 && grids.size() > 1
                    ? grids.end()[-2]
                    : trace::successor(grids.back(), kDirections[random() % 4])->grid;
    if (next != grids.back()) grids.push_back(std::move(next));
  }
  return grids;
}

TEST(CursorDrawnLog, ARightGameIsReadFrameByFrame) {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    std::vector<Grid> grids = right_game(seed);
    if (grids.back() != kCursorLevel) grids.push_back(kCursorLevel);
    const Result<trace::Trace> trace = read_log(drawn_by_cursor(grids, seed), {});
    ASSERT_TRUE(trace) << trace.error().text();
    EXPECT_THAT(trace->faults(), testing::IsEmpty()) << seed;
    ASSERT_GE(trace->frame_count(), 30) << seed;
    for (int frame = 0; frame < 30; ++frame) ASSERT_EQ(trace->grid_at(frame), grids[frame]) << seed;
    EXPECT_EQ(trace->last_grid(), kCursorLevel);
    EXPECT_EQ(trace->values_at(7)[0], (trace::FrameValue{"Moves", "7"}));
  }
}

TEST(CursorDrawnLog, FaultsAreFoundAndChunksMakeNoDifference) {
  const auto first_fault = [](const std::vector<std::string>& rows) {
    std::vector<Grid> grids;
    grids.reserve(rows.size());
    for (const std::string& row : rows)
      grids.push_back(Grid::from_rows({"########", row, "########"}));
    LogReader reader({});
    for (const char byte : drawn_by_cursor(grids, 1)) EXPECT_TRUE(reader.feed({&byte, 1}));
    const Result<trace::Trace> trace = std::move(reader).finish();
    const trace::Fault& fault = trace->faults().at(0);
    return fmt::format("{} {}", fault.frame, name_of(fault.kind));
  };
  EXPECT_EQ(first_fault({"#@$.   #", "# @*   #", "#  @$  #", "#   @$ #"}), "2 goal-changed");
  EXPECT_EQ(first_fault({"#@ $$..#", "# @$$..#", "#  @$..#"}), "2 box-count");
  EXPECT_EQ(first_fault({"#@   $.#", "#@@  $.#", "#@@@ $.#"}), "1 player-count");
}

TEST(CursorDrawnLog, TheNextPushIsNotTakenForPartOfAFaultyOne) {
  const Result<trace::Trace> trace =
      read_log("\x1b[H########\n#.. $$@#\n########\x1b[2;6H@ \x1b[2;4H$\x1b[2;5H@ \x1b[5;1H", {});
  ASSERT_EQ(trace->faults().size(), 1);
  EXPECT_EQ(trace->faults()[0].kind, trace::FaultKind::BoxCount);
}

TEST(CursorDrawnLog, OneWithNoBoardSaysWhatItIs) {
  const Result<trace::Trace> trace =
      read_log("\x1b[1;24r\x1b[2J\x1b[3dXXXXX\x1b[4dXAo X\x1b[4;2H Ao", {});
  EXPECT_EQ(trace.error().kind, ErrorKind::CursorDrawn);
}

}  // namespace
}  // namespace sokoscope
