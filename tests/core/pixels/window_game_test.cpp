#include <gmock/gmock.h>

#include "core/pixels/learn.h"
#include "core/pixels/still.h"
#include "core/probe/probe.h"
#include "tests/core/pixels/painted_game.h"

namespace sokoscope::pixels {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using Rows = std::vector<std::string>;

const Rows kPaintedRoom{"########", "#      #", "#  $ . #", "# @ $  #", "#  . # #", "########"};

struct Probed {
  LearnedWindow learned;
  probe::Report report;

  std::vector<std::string> kinds() const {
    std::vector<std::string> all;
    all.reserve(report.faults.size());
    for (const probe::GameFault& fault : report.faults) all.push_back(fault.kind);
    return all;
  }
};

/// With a few random moves, since each takes a picture.
Probed probe_painted(PaintedGame& game, std::string_view legend = "", int levels = 1) {
  Probed probed{
      learn_window(game, {.legend = *Legend::parse(legend), .undo_key = screen::TypedKey("u")})};
  if (!probed.learned.game) return probed;
  probe::Control control{.levels = levels};
  control.may_wander = [left = 30]() mutable { return --left > 0; };
  if (const Result<probe::Report> report = probe::probe(*probed.learned.game, control))
    probed.report = *report;
  probed.learned.game->describe(probed.report);
  return probed;
}

const std::vector<std::pair<std::string, Manner>> kManners{
    {"flat", {}},
    {"lively",
     {.margin = 27, .glide_ms = 100, .faces = true, .covers_goals = true, .has_clock = true}},
    {"titled", {.cell_width = 24, .margin = 13, .chequer = 40, .polls = true, .has_title = true}},
    {"scaled", {.cell_width = 22.5, .cell_height = 22.5, .margin = 7, .faces = true}},
    {"shaded", {.margin = 9, .shade = 9, .covers_goals = true, .has_wasd = true}},
    {"tall", {.cell_width = 24, .cell_height = 24, .margin = 5, .is_tall = true}},
    {"restless", {.margin = 11, .glide_ms = 200, .faces = true, .bobs = true, .polls = true}}};

TEST(WindowGames, ARightGameIsLearnedAndPassesInEachManner) {
  for (const auto& [name, manner] : kManners) {
    SCOPED_TRACE(name);
    PaintedGame game({kPaintedRoom}, manner);
    const Probed probed = probe_painted(game);
    EXPECT_EQ(probed.report.board.rows(), kPaintedRoom) << probed.learned.failure.error.message;
    EXPECT_THAT(probed.kinds(), IsEmpty());
    EXPECT_EQ(why_unproven(probed.report), "");
    EXPECT_EQ(probed.report.start_keys.starts_with("click:"), manner.has_title);
  }
}

TEST(WindowGames, EachFaultIsFoundWithItsPictures) {
  const std::vector<std::pair<Slip, std::string>> slips{
      {Slip::EatsGoal, "goal-changed"},  {Slip::StuckOnGoal, "move-refused"},
      {Slip::BoxIntoBox, "box-count"},   {Slip::BoxIntoWall, "wall-changed"},
      {Slip::UndoLeavesBox, "bad-undo"}, {Slip::Crashes, "crash"}};
  for (std::size_t index = 0; index < slips.size(); ++index) {
    SCOPED_TRACE(index);
    PaintedGame game({kPaintedRoom}, kManners[index % 4].second, slips[index].first);
    const Probed probed = probe_painted(game);
    ASSERT_THAT(probed.kinds(), testing::Contains(slips[index].second))
        << probed.learned.failure.error.message;
    const probe::GameFault& fault = probed.report.faults[0];
    EXPECT_TRUE(fault.picture_before);
    EXPECT_EQ(fault.picture_after == nullptr, fault.kind == "crash");
  }
}

TEST(WindowGames, GoalsUnderTheFirstPiecesAreFound) {
  const Rows level{"########", "#      #", "# $ *  #", "# + $ .#", "#      #", "########"};
  PaintedGame game({level}, {.covers_goals = true});
  EXPECT_EQ(probe_painted(game).report.board.rows(), level);
}

TEST(WindowGames, GoalsThatOnlyBoxesReachAreFound) {
  const Rows level{"  ###",    "  #.#",  "  # ####", "###$ $.#",
                   "#. $@###", "####$#", "   #.#",   "   ###"};
  for (const bool is_tall : {false, true}) {
    PaintedGame game({level}, {.cell_width = 24, .cell_height = 24, .is_tall = is_tall});
    const Probed probed = probe_painted(game);
    EXPECT_EQ(probed.report.board.rows(), level) << probed.learned.failure.error.message;
    EXPECT_EQ(why_unproven(probed.report), "");
    EXPECT_THAT(probed.kinds(), IsEmpty());
  }
}

TEST(WindowGames, ABoardWithoutWallsEndsWhereThePlayerStops) {
  const Rows level{"     ", " @$ .", "  $ .", "     "};
  PaintedGame game({level}, {});
  const Probed probed = probe_painted(game);
  EXPECT_EQ(probed.report.board, Grid::from_rows(level));
  EXPECT_THAT(probed.kinds(), IsEmpty());
}

TEST(WindowGames, WallsThatLookAsFloorAreNoFault) {
  PaintedGame game({kPaintedRoom}, {.has_walls = false});
  const Probed probed = probe_painted(game);
  EXPECT_EQ(probed.report.board.rows(), kPaintedRoom)
      << probed.learned.failure.error.message << testing::PrintToString(probed.learned.sheet.rows);
  EXPECT_THAT(probed.kinds(), IsEmpty());
}

TEST(WindowGames, TwoLooksThatMayBeTheGoalsEndInAQuestionThatALegendAnswers) {
  const Rows level{"########", "# ~  ~ #", "#  $ . #", "# @ $  #", "#  .   #", "########"};
  PaintedGame game({level}, {});
  const LearnedWindow asked = learn_window(game, {});
  EXPECT_FALSE(asked.game);
  EXPECT_THAT(asked.failure.error.message, HasSubstr("more than one kind of floor"));
  EXPECT_EQ(asked.sheet.rows[2], "A B B D B E B A");
  EXPECT_EQ(asked.sheet.tiles[4].caption(), "E: ?");

  const Probed answered = probe_painted(game, "goal=E");
  EXPECT_EQ(answered.report.board.rows()[2], "#  $ . #");
  EXPECT_EQ(why_unproven(answered.report), "");
  EXPECT_THAT(probe_painted(game, "goal=Q").learned.failure.error.message, HasSubstr("\"Q\""));
}

TEST(WindowGames, WallsThatStopNobodyAreAQuestionUntilTheyAreNamed) {
  PaintedGame game({kPaintedRoom}, {}, Slip::WalksIntoWall);
  EXPECT_THAT(learn_window(game, {}).failure.error.message, HasSubstr("A lies around the level"));
  EXPECT_THAT(probe_painted(game, "wall=A").kinds(), testing::Contains("wall-changed"));
}

TEST(WindowGames, WhatCannotBeReadIsAQuestionAndNoFault) {
  for (const bool has_limit : {false, true}) {
    PaintedGame game({kPaintedRoom}, {.move_limit = has_limit * 16},
                     has_limit ? Slip::None : Slip::WinsEarly);
    const Probed probed = probe_painted(game);
    EXPECT_THAT(probed.kinds(), IsEmpty());
    ASSERT_THAT(probed.report.questions, testing::SizeIs(1))
        << probed.learned.failure.error.message;
    EXPECT_TRUE(probed.report.questions[0].picture_after);
    EXPECT_NE(why_unproven(probed.report), "");
  }
}

TEST(WindowGames, AWinThatDoesNotShowGetsANote) {
  PaintedGame game({kPaintedRoom}, {.shows_win = false});
  const Probed probed = probe_painted(game);
  EXPECT_THAT(probed.kinds(), IsEmpty());
  EXPECT_THAT(probed.report.notes, testing::Contains(HasSubstr("test for a win")));
}

TEST(WindowGames, AViewThatScrollsIsNotUnderstoodAndCostsLittleTime) {
  PaintedGame game({kPaintedRoom}, {.margin = 40, .scrolls = true});
  EXPECT_FALSE(learn_window(game, {}).game);
  EXPECT_LT(game.total_ms(), 90'000);
}

TEST(WindowGames, LaterLevelsAreWonAndProbed) {
  const Rows second{"######", "#    #", "#@$$.#", "#  . #", "#    #", "######"};
  PaintedGame game({kPaintedRoom, second}, {});
  const probe::Report report = probe_painted(game, "", 2).report;
  ASSERT_EQ(report.levels.size(), 2) << testing::PrintToString(report.notes);
  EXPECT_EQ(report.levels[1].board.rows(), second);
  EXPECT_THAT(report.levels[1].keys, testing::EndsWith(" Enter"));
  EXPECT_THAT(report.faults, IsEmpty());
}

TEST(WindowGames, TheFirstButtonOfAFormIsPressedAndWaitedFor) {
  PaintedGame game({kPaintedRoom}, {.opening_ms = 1'500, .has_form = true});
  const LearnedWindow learned = learn_window(game, {});
  ASSERT_TRUE(learned.game) << learned.failure.error.message;
  probe::Report report;
  learned.game->describe(report);
  EXPECT_EQ(report.start_keys, "Tab+Space");
}

TEST(WindowGames, ALevelThatAStartKeyWinsIsCounted) {
  PaintedGame game({{"#####", "#@$.#", "#####"}, kPaintedRoom}, {.goes_on = true});
  const LearnedWindow learned = learn_window(game, {});
  ASSERT_TRUE(learned.game) << learned.failure.error.message;
  EXPECT_EQ(learned.game->level_number(), 2);
  probe::Report report;
  learned.game->describe(report);
  EXPECT_THAT(report.notes, testing::Contains(HasSubstr("Level 1 was not checked")));
}

TEST(WindowGames, TheRestartKeySparesTheStartsOfLearning) {
  for (const std::string_view key : {"r", "x"}) {
    PaintedGame game({kPaintedRoom}, {});
    EXPECT_TRUE(learn_window(game, {.restart_key = screen::TypedKey(key)}).game);
    EXPECT_EQ(game.starts() == 1, key == "r") << game.starts();
  }
}

TEST(WindowGames, AKeyThatAWindowLacksIsRefusedAtOnce) {
  PaintedGame game({kPaintedRoom}, {});
  EXPECT_THAT(learn_window(game, {.undo_key = screen::TypedKey("undo")}).failure.error.message,
              HasSubstr("\"undo\" is no key"));
  EXPECT_EQ(game.total_ms(), 0);
}

TEST(StillPictures, OneNameForEachLookGivesTheLevel) {
  const Grid level = Grid::from_rows(kPaintedRoom);
  for (const auto& [name, manner] : kManners) {
    if (manner.has_title || manner.is_tall || manner.shade > 0) continue;
    SCOPED_TRACE(name);
    PaintedGame game({kPaintedRoom}, manner);
    ASSERT_TRUE(game.start());
    Screenshot picture;
    while (!picture) picture = game.look().picture;
    const Result<CutPicture> cut = cut_picture(picture);
    ASSERT_TRUE(cut);
    const Lattice& lattice = cut->lattice;
    EXPECT_NEAR(lattice.columns.pitch, manner.cell_width, 0.15);
    std::vector<Flags> names(cut->samples.size(), kUnknown);
    for (int index = 0; index < std::ssize(level.cells()); ++index) {
      const Cell cell = level.cell_at(index);
      const Cell place{
          lattice.rows.index_at(manner.margin + (cell.row + 0.5) * manner.cell_height),
          lattice.columns.index_at(manner.margin + (cell.column + 0.5) * manner.cell_width)};
      names[cut->looks[lattice.index_of(place)]] = level[cell];
    }
    EXPECT_LE(std::ssize(names) - std::ranges::count(names, kUnknown), 7);
    EXPECT_EQ(level_in(*cut, names), level);
  }
}

TEST(StillPictures, APictureWithoutTilesIsRefused) {
  for (const int side : {1, 7, 200})
    EXPECT_FALSE(cut_picture(std::make_shared<const Image>(side, side, Colour::rgb(0x808080))));
}

}  // namespace
}  // namespace sokoscope::pixels
