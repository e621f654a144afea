#include "core/trace/reader.h"

#include <gmock/gmock.h>

#include "core/text/strings.h"
#include "tests/core/trace/logs.h"
#include "tests/support/boards.h"

namespace sokoscope::trace {
namespace {

using testing::HasSubstr;

constexpr std::string_view kFirst = "######\n#@$ .#\n######\n";
constexpr std::string_view kSecond = "######\n# @$.#\n######\n";

TraceOptions with_legend(std::string_view legend, int cell_width = 1) {
  return {.legend = *Legend::parse(legend), .cell_width = cell_width};
}

/// The log must show the two frames above, whole and byte by byte.
void expect_both(std::string_view log, const TraceOptions& options = {}) {
  SCOPED_TRACE(log);
  ASSERT_EQ(verdict_on(log, options), "2 frames");
  TraceReader reader(options);
  for (const char byte : log) ASSERT_TRUE(reader.feed({&byte, 1}));
  ASSERT_TRUE(reader.finish());
  ASSERT_EQ(reader.trace().frame_count(), 2);
  EXPECT_EQ(reader.trace().grid_at(0), grid_from(kFirst));
  EXPECT_EQ(reader.trace().grid_at(1), grid_from(kSecond));
}

std::string joined_by(std::string_view between) {
  return fmt::format("{0}{1}{0}{2}", between, kFirst, kSecond);
}

TEST(TraceReader, WhateverIsNoRowSeparatesFrames) {
  for (const std::string_view between :
       {"\n", "------\n", "======\n", "Moves: 3\n", "7\n", "\f", "\x1b[H", "\x1b[2J", "\x1b[1;1H",
        "\x1b[3A", "\033c", "\x1b[H\x1b[2J\x1b[3J", "\n******\n", "\n+----+\n", "\n$ \n",
        "# frame 12\n", "Move: 12\n", "\n###########\n# SOKOBAN #\n###########\n\n",
        "\x1b]0;title\a\n"}) {
    expect_both(joined_by(between));
  }
}

TEST(TraceReader, LinesMayEndInAnyWay) {
  for (const std::string_view end : {"\r\n", "\r", "\r\r\n", "\x1b[K\n", "  \n", "   Moves: 1\n"}) {
    expect_both("\xef\xbb\xbf" + replaced(joined_by("\n").substr(1), "\n", end));
  }
  expect_both(fmt::format("{}\n{}", kFirst, kSecond.substr(0, kSecond.size() - 1)));
}

TEST(TraceReader, ColourAndCursorCodesAreDropped) {
  expect_both(replaced(joined_by("\n"), "#", "\x1b[1;34m#\x1b(B\x1b[m"));
  expect_both(
      "\x1b[2;4H######\x1b[3;4H#@$\x1b[C.#\x1b[4;4H######"
      "\x1b[2;4H######\x1b[3;4H# @$.#\x1b[4;4H######");
}

TEST(TraceReader, APromptMayRunIntoTheNextFrame) {
  expect_both(fmt::format("{0}Your move (wasd): {1}Your move (wasd): ", kFirst, kSecond));
  expect_both(fmt::format("{0}\n> {1}\n> ", kFirst, kSecond));
}

TEST(TraceReader, RowsMayBeListsOfAnyLanguage) {
  const TraceOptions numbers = with_legend(kExampleLegend);
  expect_both("111111\n123041\n111111\n5\n111111\n102341\n111111\n", numbers);
  expect_both(
      "{1,1,1,1,1,1},\n{1,2,3,0,4,1},\n{1,1,1,1,1,1}\n\n"
      "[[1 1 1 1 1 1]\n [1 0 2 3 4 1]\n [1 1 1 1 1 1]]\n",
      numbers);
  expect_both(
      "grid: [[1, 1, 1, 1, 1, 1], [1, 2, 3, 0, 4, 1], [1, 1, 1, 1, 1, 1]]\n"
      "1\t1\t1\t1\t1\t1\n 1  0  2  3  4  1\n1;1;1;1;1;1;\n",
      numbers);
  expect_both(
      "['######', '#@$ .#', '######']\n\"######\",\n['#', ' ', '@', '$', '.', '#']\n#,#,#,#,#,#\n");
  expect_both("#,#,#,#,#,#\n#,@,$, ,.,#\n#,#,#,#,#,#\n\n" + std::string(kSecond));
}

TEST(TraceReader, NumbersMayBeFloatsOrPaddedAndHaveAScoreBesideThem) {
  expect_both(
      "100\n[[1. 1. 1. 1. 1. 1.]\n [1. 2. 3. 0. 4. 1.]\n [1. 1. 1. 1. 1. 1.]]\n110\n"
      "01 01 01 01 01 01\n1.0, 0.0, 2.0, 3.0, 4.0, 1.0\n1 1 1 1 1 1\n",
      with_legend(kExampleLegend));
}

TEST(TraceReader, AMoveMayBeQuotedOrFollowedByMore) {
  for (const std::string move : {"'l'", "LEFT, step 2", "\u00a0left"}) {
    EXPECT_EQ(verdict_on(joined_by("move: " + move + "\n")), "2 frames, 1 wrong-direction");
  }
}

TEST(TraceReader, AFrameThatOtherTextBreaksIntoIsNoted) {
  EXPECT_THAT(read_trace(joined_by("\n") + "\n######\n#  @*#\nfps 60\n######\n\n")->notes(),
              testing::ElementsAre(HasSubstr("line 10: text between the rows")));
}

TEST(TraceReader, CellsMayBePaddedDoubledOrWide) {
  const std::string log = joined_by("\n");
  expect_both(replaced(log, "#", "█"), with_legend("wall=█"));
  const std::string wide = replaced(replaced(replaced(log, " ", "  "), "@", "@ "), ".", "..");
  expect_both(replaced(replaced(wide, "#", "🧱"), "$", "[]"), with_legend("wall=🧱,box=[]", 2));
  const std::string padded = replaced(replaced(wide, "#", "##"), "$", "$ ");
  expect_both(padded, {.cell_width = 2});
  EXPECT_THAT(read_trace(padded)->faults().at(0).advice, HasSubstr("cell width to 2"));
}

TEST(TraceReader, ARefusalSaysWhichOptionIsMissing) {
  EXPECT_EQ(read_trace(joined_by("")).error().kind, ErrorKind::NeedsFrameHeight);
  EXPECT_EQ(read_trace(joined_by("")).error().suggestion, "3");
  expect_both(joined_by(""), {.rows = 3});
  const Result<Trace> numbers = read_trace("1 1 1\n1 2 1\n1 1 1\n\n1 1 1\n1 2 1\n1 1 1\n");
  EXPECT_EQ(numbers.error().kind, ErrorKind::NeedsLegend);
  EXPECT_EQ(numbers.error().suggestion, kExampleLegend);
  EXPECT_THAT(read_trace(replaced(joined_by("\n"), ".", "O"))->faults().at(0).advice,
              HasSubstr("If 'O' is one of the game's symbols"));
  EXPECT_THAT(verdict_on(kFirst), HasSubstr("only one frame"));
  EXPECT_THAT(verdict_on(""), HasSubstr("no frame"));
}

TEST(TraceReader, AFrameKeepsItsPlaceWhenItsEdgeChanges) {
  EXPECT_EQ(verdict_on("####\n@$ .\n####\n\n####\n @$.\n####\n\n####\n  @*\n####\n"), "3 frames");
  EXPECT_EQ(verdict_on("  ####\n  #.$@\n  ####\n\n  ####\n  #*@\n  ####\n"), "2 frames");
}

TEST(TraceReader, AHalfWrittenFrameWaitsAndIsLeftOutAtTheEnd) {
  const std::string log = joined_by("\n");
  for (std::size_t written = 1; written + 1 < kSecond.size(); ++written) {
    SCOPED_TRACE(written);
    TraceReader reader;
    ASSERT_TRUE(reader.feed(log + "\n" + std::string(kFirst.substr(0, written))));
    reader.pause();
    ASSERT_TRUE(reader.finish());
    EXPECT_EQ(reader.trace().frame_count(), 2);
    EXPECT_THAT(reader.trace().notes(), testing::ElementsAre(HasSubstr("cut short")));
  }
}

TEST(TraceReader, AWholeFrameIsTakenOnceTheGameIsQuiet) {
  TraceReader reader;
  ASSERT_TRUE(reader.feed(joined_by("\n")));
  EXPECT_EQ(reader.trace().frame_count(), 1);
  reader.pause();
  EXPECT_EQ(reader.trace().frame_count(), 2);
}

TEST(TraceReader, AFramePastTheLimitIsRefused) {
  const Result<Trace> wide = read_trace(corridor_log({"#@" + std::string(999, '#')}));
  EXPECT_EQ(wide.error().kind, ErrorKind::OverLimit);
  std::string tall;
  for (int frame = 0; frame < 400; ++frame) tall += kFirst;
  EXPECT_THAT(verdict_on(tall), HasSubstr("1,000"));
  EXPECT_EQ(read_trace(tall).error().suggestion, "3");
}

TEST(TraceReader, AKeyThatIsNoMoveIsNoted) {
  EXPECT_THAT(read_trace(joined_by("move: w\n"))->notes(),
              testing::ElementsAre(HasSubstr("'w' is not a known move")));
}

TEST(TraceReader, TellsALogFromAPack) {
  EXPECT_TRUE(looks_like_trace(joined_by("\n")));
  EXPECT_TRUE(looks_like_trace(corridor_log({"#@$.#", "move: r"})));
  EXPECT_TRUE(looks_like_trace("1 1 1\n1 2 1\n1 1 1\nmove: r\n"));
  EXPECT_FALSE(looks_like_trace(corridor_log({"#@$ . #", "#@$  .#"})));
  EXPECT_FALSE(looks_like_trace(joined_by("; a level\n")));
  EXPECT_FALSE(looks_like_trace(corridor_log({"#@$.#", "#.  $ @ #"})));
}

}  // namespace
}  // namespace sokoscope::trace
