// Logs as loggers, consoles and terminals really write them.

#include <gmock/gmock.h>

#include <functional>
#include <random>

#include "core/text/strings.h"
#include "core/trace/diagnosis.h"
#include "tests/core/trace/logs.h"
#include "tests/support/boards.h"

namespace sokoscope::trace {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Rows = std::vector<std::string>;

const Rows kWalledLevel{"  ######", "###    #", "#@ $ . #", "#  $ . #", "####  ##", "   #### "};
const Rows kOpenLevel{"      ", " @$ . ", "      ", "   $. ", "      "};

struct PlayedGame {
  std::vector<Grid> grids;
  std::vector<Direction> moves;  ///< the one before each grid but the first
};

PlayedGame played_at_random(const Rows& level, std::uint32_t seed) {
  std::mt19937 random(seed);
  PlayedGame game{{Grid::from_rows(level)}};
  while (game.grids.size() < 40) {
    game.moves.push_back(kDirections[random() % 4]);
    game.grids.push_back(successor(game.grids.back(), game.moves.back())->grid);
  }
  return game;
}

/// Makes one line of a log from its text, its frame, and its row there (-1 for a label).
using LineStyle = std::function<std::string(const std::string& text, int frame, int row)>;

std::string log_in_style(const PlayedGame& game, bool is_labelled, const LineStyle& style) {
  std::string log;
  for (int frame = 0; frame < std::ssize(game.grids); ++frame) {
    const bool has_move = is_labelled && frame > 0;
    log +=
        style(has_move ? fmt::format("move: {}", name_of(game.moves[frame - 1])) : "", frame, -1);
    const Grid& grid = game.grids[frame];
    for (int row = 0; row < grid.height(); ++row) {
      std::string text = grid.rows()[row];
      text.resize(grid.width(), ' ');
      log += style(text, frame, row);
    }
  }
  return log;
}

/// Every frame must be read as it was, with no fault, and a frozen game must be caught.
void expect_read(const Rows& level, const LineStyle& style, const TraceOptions& options = {}) {
  for (std::uint32_t seed = 0; seed < 2; ++seed) {
    PlayedGame game = played_at_random(level, seed);
    const bool is_labelled = seed % 2 == 0;
    const std::string log = log_in_style(game, is_labelled, style);
    SCOPED_TRACE(log.substr(0, 300));
    ASSERT_EQ(verdict_on(log, options), "40 frames");
    const Result<Trace> trace = read_trace(log, options);
    for (int frame = 0; frame < 40; ++frame) {
      ASSERT_EQ(trace->grid_at(frame).rows(), game.grids[frame].rows()) << frame;
    }
    game = {{game.grids[0], game.grids[0]}, {Direction::Right}};
    ASSERT_EQ(verdict_on(log_in_style(game, true, style), options), "2 frames, 1 move-refused");
  }
}

std::string respelled(std::string_view text, std::string_view from, const Rows& to) {
  std::string result;
  for (const char symbol : text) result += to[from.find(symbol)];
  return result;
}

std::vector<std::string_view> unchecked_in(std::string_view log, const TraceOptions& options = {}) {
  std::vector<std::string_view> names;
  for (const Unchecked& each : read_trace(log, options)->unchecked()) {
    names.push_back(name_of(each.kind));
  }
  return names;
}

const Rows kLoggerPrefixes{
    "[12:00:{0:02}] INFO: ",
    "2024-03-01 12:00:{0:02},{1} - game - DEBUG - ",
    "INFO:root:",
    "DEBUG:sokoban.board:",
    "[2024-03-01 12:00:{0:02}.{1}] [game] [info] ",
    "03-01 12:00:{0:02}.{1}  4242  4250 I Unity   : ",
    "I/flutter ( 4242): ",
    "game.js:{1} ",
    "Mar  1 12:00:{0:02} laptop sokoban[4242]: ",
    "2024-03-01T12:00:{0:02}.{1}Z  INFO sokoban::game: ",
    "LogTemp: Warning: ",
    "12:00:{0:02}.{1} [main] DEBUG com.example.Game - ",
    "[INFO]",
    "game_1  | ",
    "[{0:4}.{1}] ",
    "time={1}ms: ",
    "\x1b[32m12:00:{0:02}\x1b[0m | \x1b[1mINFO    \x1b[0m | main:draw:{1} - "};

TEST(RealLogs, EveryLineMayHaveALoggersPrefix) {
  for (const std::string& format : kLoggerPrefixes) {
    const auto prefix = [&](int frame, int row) {
      return fmt::format(fmt::runtime(format), frame, 95 + frame + row);
    };
    expect_read(kWalledLevel, [&](const std::string& text, int frame, int row) {
      return prefix(frame, row) + text + '\n';
    });
    expect_read(kWalledLevel,
                [&](const std::string& text, int frame, int row) {
                  const Rows numbers{"0 ", "1 ", "2 ", "3 ", "4 ", "6 ", "7 "};
                  return prefix(frame, row) +
                         (row < 0 ? text : respelled(text, " #@$.+*", numbers)) + '\n';
                },
                {.legend = *Legend::parse(kExampleLegend)});
  }
}

TEST(RealLogs, AMessageOfSeveralLinesHasOnePrefix) {
  for (const std::string prefix : {"INFO:root:", "[12:00:01] DEBUG board: ", "[info] "}) {
    for (const std::string before_board : {"", "\n"}) {
      expect_read(kWalledLevel, [&](const std::string& text, int, int row) {
        return (row > 0 ? "" : prefix) + (row == 0 ? before_board : "") + text + '\n';
      });
    }
  }
}

TEST(RealLogs, RowsMayBeNumbered) {
  for (const std::string format : {"{} {}\n", "row {}: {}\n", "{:2} | {}\n"}) {
    expect_read(kWalledLevel, [&](const std::string& text, int, int row) {
      return row < 0 ? text + '\n' : fmt::format(fmt::runtime(format), row + 7, text);
    });
  }
}

TEST(RealLogs, TextThatEndsInSymbolsIsNoRow) {
  for (const std::string other :
       {"Wall: #\nPlayer: @\nBox: $\nGoal: .\n", "Progress: ########\n", "Lives: ***\n",
        "INFO: Loading ...\nINFO: Loading ...\nINFO: Loading ...\n", "Controls: Move: Up/Down\n",
        "INFO: last move: left\n", "--------\n", "        \n"}) {
    expect_read(kWalledLevel, [&](const std::string& text, int, int row) {
      return text + '\n' + (row < 0 ? other : "");
    });
  }
}

TEST(RealLogs, ABadCellBehindAPrefixIsStillAFault) {
  EXPECT_EQ(verdict_on("[1] #####\n[1] #@$.#\n[1] #####\n\n[2] #####\n[2] #X@*#\n[2] #####\n"),
            "2 frames, 1 unknown-cell");
}

TEST(RealLogs, GlyphsOfAmbiguousWidthMayTakeOneColumnOrTwo) {
  const Legend legend =
      *Legend::parse("wall=■,player=♀,box=☆,goal=◎,player-on-goal=♂,box-on-goal=★");
  for (const Rows& glyphs :
       {Rows{"  ", "■", "♀", "☆", "◎", "♂", "★"}, Rows{"\u3000", "■", "♀", "☆", "◎", "♂", "★"},
        Rows{"  ", "■ ", "♀ ", "☆ ", "◎ ", "♂ ", "★ "},
        Rows{"  ", "■■", "♀ ", "☆ ", "◎ ", "♂ ", "★ "}}) {
    for (const std::string prefix : {"", "[12:00:01] "}) {
      expect_read(kWalledLevel,
                  [&](const std::string& text, int, int row) {
                    return prefix + (row < 0 ? text : respelled(text, " #@$.+*", glyphs)) + '\n';
                  },
                  {.legend = legend, .cell_width = 2});
    }
  }
  const Result<Trace> narrow =
      read_trace("■■■■■■\n■♀☆  ◎■\n■■■■■■\n\n■■■■■■\n■  ♀☆◎■\n■■■■■■\n", {.legend = legend});
  EXPECT_THAT(narrow->faults().at(0).advice_items,
              testing::Contains(TraceAdvice{TraceAdvice::Kind::CellWidth, "2"}));
}

TEST(RealLogs, ABoardNeedsNoWalls) {
  const auto spelled = [](Rows cells, std::string prefix = "") {
    return [cells = std::move(cells), prefix = std::move(prefix)](const std::string& text, int,
                                                                  int row) {
      return prefix + (row < 0 ? text : respelled(text, " #@$.+*", cells)) + '\n';
    };
  };
  for (const Rows& level :
       {kOpenLevel, Rows{"     ", " ### ", "     ", "@$ . "}, Rows{"@$  .", "  #  ", "     "}}) {
    expect_read(level, spelled({" ", "#", "@", "$", ".", "+", "*"}));
    expect_read(level, spelled({" ", "#", "@", "$", ".", "+", "*"}, "12:00:01 INFO: "));
    expect_read(level, spelled({"-", "#", "@", "$", ".", "+", "*"}));
    expect_read(level, spelled({"_ ", "# ", "@ ", "$ ", ". ", "+ ", "* "}), {.cell_width = 2});
    expect_read(level, spelled({"  ", "# ", "@ ", "$ ", ". ", "+ ", "* "}), {.cell_width = 2});
    expect_read(level, spelled({".", "#", "@", "$", "x", "+", "*"}),
                {.legend = *Legend::parse("floor=.,goal=x")});
    expect_read(level, spelled({"0,", "1,", "2,", "3,", "4,", "6,", "7,"}),
                {.legend = *Legend::parse(kExampleLegend)});
    expect_read(level, spelled({"' ', ", "'#', ", "'@', ", "'$', ", "'.', ", "'+', ", "'*', "}));
  }
}

TEST(RealLogs, AMarginIsNotTakenForFloorToWalkOn) {
  const std::string frame = "       \n  @$ . \n       \n";
  EXPECT_EQ(verdict_on(frame + "move: left\n" + frame), "2 frames");
  EXPECT_THAT(unchecked_in(frame + "move: left\n" + frame), testing::Contains("unknown-edge"));
  EXPECT_EQ(verdict_on(frame + "move: up\n" + frame), "2 frames, 1 move-refused");
}

TEST(RealLogs, AKeyMayBeEchoedInsideAFrame) {
  for (const std::string echo : {"d", "dd", "W", "^[[C", "d\n", "s\r\n", "^[[A\n"}) {
    for (int echoed_row = 0; echoed_row < std::ssize(kWalledLevel); ++echoed_row) {
      expect_read(kWalledLevel, [&](const std::string& text, int frame, int row) {
        return (row == echoed_row && frame % 3 != 2 ? echo : "") + text + '\n';
      });
    }
  }
  for (const int column : {3, 8}) {
    expect_read(kWalledLevel, [&](std::string text, int frame, int row) {
      return (row == 2 && frame % 2 == 1 ? text.insert(column, "d") : text) + '\n';
    });
  }
}

TEST(RealLogs, AnyKeyMayBeEchoedOnceAFrameIsKnown) {
  for (const std::string echo : {"x", "66", "8\n"}) {
    expect_read(kWalledLevel, [&](const std::string& text, int frame, int row) {
      return (row == 1 && frame > 0 ? echo : "") + text + '\n';
    });
  }
  const std::string log =
      "######\n#@$ .#\n######\n\n######\nkey é: # @$.# is read\n######\n\n"
      "######\n#  @*#\n######\n";
  EXPECT_EQ(verdict_on(log), "2 frames");
  EXPECT_THAT(unchecked_in(log), testing::Contains("broken-frame"));
}

TEST(RealLogs, MovesMayHaveAnotherTagOrStandInJson) {
  expect_read(kWalledLevel, [](const std::string& text, int, int row) {
    return (row < 0 ? "[Input] " : "[Game] ") + text + '\n';
  });
  expect_read(kWalledLevel, [](const std::string& text, int frame, int) {
    return fmt::format(R"({{"time":{},"msg":"{}"}})", frame, text) + '\n';
  });
}

TEST(RealLogs, DotsForFloorGetTheirAdvice) {
  const Result<Trace> trace = read_trace(".....\n.@$..\n.....\n\n.....\n..@$.\n.....\n");
  EXPECT_THAT(trace->faults().at(0).advice_items,
              testing::Contains(TraceAdvice{TraceAdvice::Kind::DottedFloor}));
}

TEST(RealLogs, AFrameThatBreaksOffIsLeftOutAndAccusesNobody) {
  const std::string log =
      "#######\n#@    #\n# $ . #\n#######\n\n"
      "#######\n# @   #\n# $ . #\nwon: no\n"
      "#######\n#  @  #\n# $ . #\n#######\n\n"
      "#######\n# @   #\n# $ . #\n#######\n";
  EXPECT_EQ(verdict_on(log), "3 frames");
  EXPECT_THAT(unchecked_in(log), testing::Contains("broken-frame"));
}

TEST(RealLogs, ALevelMayChangeWithoutAWin) {
  for (const Rows& parts :
       {Rows{"#@$ .#", "#.$@#", "#*@ #"}, Rows{"#@$  .  #", "#  . $@ #", "#  .$@  #"},
        Rows{"#@$ .#", "move: n", "#.$@#", "move: l", "#*@ #"},
        Rows{"#@$ .#", "move: restart", "#.$@#", "move: l", "#*@ #"}}) {
    EXPECT_EQ(verdict_on(corridor_log(parts)), "3 frames");
    EXPECT_THAT(unchecked_in(corridor_log(parts)), testing::Contains("level-change"));
  }
  const std::string won = corridor_log(
      {"#@$.#", "won: no", "move: r", "#.$ @#", "move: l", "#.$@ #", "move: l", "#*@  #"});
  EXPECT_EQ(verdict_on(won), "4 frames");
  EXPECT_THAT(unchecked_in(won), IsEmpty());
  EXPECT_EQ(verdict_on(corridor_log({"#@$ .#", "move: r", "#.$@#"})), "2 frames, 1 wall-changed")
      << "a step that wins nothing is no reason for another level";
}

TEST(RealLogs, WhatWentUncheckedIsSaid) {
  const auto unchecked = [](const Rows& parts) { return unchecked_in(corridor_log(parts)); };
  EXPECT_THAT(unchecked({"#@$.#", "won: no", "move: r", "# @*#", "won: yes"}), IsEmpty());
  EXPECT_THAT(unchecked({"#@$.#", "#@$.#"}),
              ElementsAre("no-move-line", "no-change", "no-won-line"));
  EXPECT_THAT(unchecked({"#@ $.#", "move: r", "# @$.#", "won: no"}), ElementsAre("no-push"));
  EXPECT_THAT(unchecked({"#@$..#", "move: r", "# @*.#", "won: no"}), ElementsAre("unjudged-win"));
  EXPECT_THAT(unchecked({"#@$.#", "move: E", "# @*#", "won: yes"}),
              ElementsAre("no-move-line", "unknown-move"));
  EXPECT_THAT(unchecked({"# $.#", "move: r", "#  *#", "move: r", "#  *#", "won: yes"}),
              ElementsAre("unplayable"));
}

TEST(RealLogs, MovesMayBeSpelledAsTheGameHasThem) {
  const std::string log = corridor_log({"# @$.#", "move: a", "#@ $.#", "move: d", "# @$.#"});
  EXPECT_EQ(verdict_on(log), "3 frames") << "after an `a`, a `d` is not down";
  const TraceOptions wasd{.directions = *MoveSpelling::parse("up=w,down=s,left=a,right=d")};
  EXPECT_EQ(verdict_on(log, wasd), "3 frames");
  EXPECT_EQ(verdict_on(corridor_log({"# @$.#", "move: a", "# @$.#"}), wasd),
            "2 frames, 1 move-refused");
  EXPECT_THAT(read_trace(corridor_log({"#@$.#", "move: d", "# @*#"}))->faults().at(0).advice_items,
              ElementsAre(TraceAdvice{TraceAdvice::Kind::Directions}));
}

TEST(RealLogs, AFrameHasTheGamesOwnValues) {
  const Result<Trace> trace = read_trace(corridor_log(
      {"Moves: 0  Best time: 1:05", "#@$ .#", "undo stack: []", "Moves: 1", "move: r",
       "key code: 39", "# @$.#", "INFO: undo stack: [{x: 1, y: 1}]", "see http://a.b"}));
  using Value = FrameValue;
  const auto values = [&](int frame) {
    return std::vector(trace->values_at(frame).begin(), trace->values_at(frame).end());
  };
  EXPECT_THAT(values(0), ElementsAre(Value{"Moves", "0"}, Value{"Best time", "1:05"},
                                     Value{"undo stack", "[]"}));
  EXPECT_THAT(values(1), ElementsAre(Value{"Moves", "1"}, Value{"key code", "39"},
                                     Value{"undo stack", "[{x: 1, y: 1}]"}));
}

TEST(RealLogs, ACursorDrawnLogIsToldWhatItIs) {
  const Result<Trace> trace =
      read_trace("\x1b[2J\x1b[H######\n#@$ .#\n######\n\x1b[2;2H @$\x1b[5;1H\x1b[2;3H @*\x1b[5;1H");
  EXPECT_EQ(trace.error().kind, ErrorKind::CursorDrawn);
}

}  // namespace
}  // namespace sokoscope::trace
