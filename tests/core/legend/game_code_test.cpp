#include "core/legend/game_code.h"

#include <gmock/gmock.h>

#include "core/legend/inference.h"
#include "core/legend/usual_symbols.h"
#include "core/text/strings.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

/// Without the code, `a` and `e` could change places; `k` could be floor or a box on a goal.
const std::string kLetterRoom = "XXXXXXX\nXa c eX\nXXXXXXX\n";
const std::string kLetterHall = "XXXXXXX\nXa c eX\nX  k  X\nX     X\nXXXXXXX\n";
constexpr std::string_view kLetters = "wall=X,player=a,box=c,goal=e";

std::vector<Legend> legends_by(const std::string& levels, const std::string& code,
                               const std::string& file = "load.js") {
  GameCode game;
  game.add(code, file);
  LegendInference inference;
  inference.add(levels, {});
  return inference.legends(game);
}

std::string legend_by(const std::string& levels, const std::string& code,
                      const std::string& file = "load.js") {
  const std::vector<Legend> legends = legends_by(levels, code, file);
  return legends.size() == 1 ? legends[0].text() : std::to_string(legends.size()) + " legends";
}

std::string switch_with(const std::string& more) {
  return "switch (sign) {\n  case 'X': add(new Wall(x, y)); break;\n"
         "  case 'a': add(new Player(x, y)); break;\n  case 'c': add(new Crate(x, y)); break;\n"
         "  case 'e': add(new Target(x, y)); break;\n" +
         more + "}\n";
}

TEST(GameCode, ANameThatMayMeanAnotherKindLeavesAGuess) {
  EXPECT_THAT(legend_by("1111111\n1000601\n1042631\n1000601\n1111111\n",
                        "const FLOOR=0, WALL=1, BOX=2, GOAL=3, PLAYER=4, VOID=6;"),
              HasSubstr("?=6"));
  EXPECT_THAT(legend_by("1111111\n1000001\n1302001\n1000041\n1111111\n",
                        "const WALL=1, BOX=2, BALL=3, PLAYER=4;"),
              HasSubstr("goal?=3"));
}

TEST(GameCode, ACaseWithNoBreakDoesWhatTheNextDoesToo) {
  const auto code_with = [](const std::string& end) {
    return "switch (c) {\n  case 'X': add(new Wall()); break;\n  case 'a': add(new Player()); "
           "break;\n"
           "  case 'e': add(new Target()); break;\n  case 'k': add(new Target()); " +
           end + "\n  case 'c': add(new Crate()); break;\n}\n";
  };
  EXPECT_THAT(legend_by(kLetterHall, code_with("")), HasSubstr("box-on-goal=k"));
  EXPECT_THAT(legend_by(kLetterHall, code_with("break;")),
              testing::Not(HasSubstr("box-on-goal=k")));
}

TEST(GameCode, ConstantsMayBeWrittenAsFlags) {
  // Without the code, the player and the goal could change places.
  for (const char* code : {"const WALL = 0b1000, GOAL = 0b1, PLAYER = 0b10, BOX = 0b100;",
                           "const WALL = 0x08, GOAL = 0x01, PLAYER = 0x02, BOX = 0x04;",
                           "const WALL = 1 << 3, GOAL = 1 << 0, PLAYER = 1 << 1, BOX = 1 << 2;"}) {
    EXPECT_EQ(legend_by("8888888\n8204018\n8888888\n", code),
              "floor=0,wall=8,player=2,box=4,goal=1");
  }
}

TEST(GameCode, WhatAnEnumCallsABoxIsNotTakenForFloor) {
  EXPECT_THAT(
      legend_by(
          "1111111\n1520201\n1020031\n1111111\n\n1111111\n1503231\n1020021\n1003001\n1111111\n",
          "enum Element { ROAD, WALL, BOX, POINT, IN_POINT, PLAYER };"),
      HasSubstr("player=5,box=2"));
}

TEST(GameCode, WhatIsMadeOfABoxAndAGoalIsBothInAnyLanguage) {
  const auto code_with = [](const std::string& body) {
    return "switch (c) {\n  case 'X': new Wall(); break;\n  case 'a': new Player(); break;\n"
           "  case 'c': laatikot.add(p); break;\n  case 'e': new Goal(); break;\n"
           "  case 'k': " +
           body + " break;\n}\n";
  };
  EXPECT_THAT(legend_by(kLetterHall, code_with("laatikot.add(p); new Goal();")),
              HasSubstr("box-on-goal=k"));
  EXPECT_THAT(legend_by(kLetterHall, code_with("kolikot.add(p); new Goal();")), HasSubstr("?=k"));
}

TEST(GameCode, AmongUnknownPiecesTheGoalIsWhatMatchesTheBoxes) {
  const std::string levels =
      "XXXXXXXXXXXXXX\nXa c e kkllnnX\nXXXXXXXXXXXXXX\n\n"
      "XXXXXXXXXXXXXXXXXXX\nXacc eeqqqrrrssstX\nXXXXXXXXXXXXXXXXXXX\n\n"
      "XXXXXXXXXXXXX\nXa c e uuvvzzX\nXXXXXXXXXXXXX\n";
  EXPECT_THAT(legend_by(levels, "const WALL='X', PLAYER='a', BOX='c';"), HasSubstr("goal=e"));
}

TEST(GameCode, ALabelMayStandInBrackets) {
  EXPECT_EQ(legend_by(kLetterRoom,
                      "switch (c) {\n  case ('X'): new Wall(); break;\n"
                      "  case ('a'): new Player(); break;\n"
                      "  case ('c'): new Box(); break;\n}\n"),
            kLetters);
}

TEST(GameCode, AThingOfTheGamesOwnIsNoGoalThoughItWouldMakeUpTheCount) {
  const std::string room = "XXXXXXXX\nXa c  eX\nX  c  kX\nXXXXXXXX\n";
  for (const char* thing : {"new Battery(x, y)", "Things.BATTERY"}) {
    EXPECT_THAT(
        legend_by(room, switch_with("  case 'k': add(" + std::string(thing) + "); break;\n")),
        HasSubstr("floor?=k"));
  }
}

TEST(GameCode, SortsOfBoxesBesideSortsOfGoalsAreAGuess) {
  EXPECT_THAT(
      legend_by("1111111\n1203041\n1005061\n1111111\n",
                "const WALL=1, PLAYER=2, BIG_BOX=3, BIG_GOAL=4, SMALL_BOX=5, SMALL_GOAL=6;"),
      HasSubstr("box?=3,box?=5"));
}

TEST(GameCode, FloorMayBeLaidUnderThePlayerAndATargetBoxMayBeAGoal) {
  const std::string start =
      "switch (c) {\n  case 'X': new Wall(); break;\n  case 'c': new Box(); break;\n";
  EXPECT_EQ(
      legend_by("XXXXXXX\nXP c eX\nXXXXXXX\n",
                start + "  case 'e': new Goal(); break;\n  case 'P': new Floor(); break;\n}\n"),
      "wall=X,player=P,box=c,goal=e");
  EXPECT_EQ(
      legend_by(
          kLetterRoom,
          start + "  case 'a': new Player(); break;\n  case 'e': new TargetBox(); break;\n}\n"),
      kLetters);
}

TEST(GameCode, ABallIsNoBoxBySoundnessAlone) {
  const std::string room = "1111111\n1200001\n1030301\n1400041\n1111111\n";
  EXPECT_THAT(legend_by(room, "const WALL=1, PLAYER=2, GOAL=4;"), HasSubstr("box=3"));
  EXPECT_THAT(legend_by(room, "const WALL=1, PLAYER=2, BALL=3, GOAL=4;"), HasSubstr("box?=3"));
  EXPECT_THAT(legend_by(room,
                        "switch (v) {\n case 1: walls.add(p); break;\n case 2: player = p; break;\n"
                        " case 3: balls.add(p); break;\n case 4: goals.add(p); break;\n}\n"),
              HasSubstr("box?=3"));
}

TEST(GameCode, AStarThatIsOnlyDrawnAsABoxIsAGuessBesideAnotherBox) {
  EXPECT_THAT(
      legend_by("XXXXXXX\nXa c eX\nX  *  X\nX     X\nXXXXXXX\n",
                "const WALL='X', PLAYER='a', GOAL='e';\n\n\n\n\n\n\n\n"
                "switch (sign) {\n case 'X': drawWall(); break;\n case 'a': drawPlayer(); break;\n"
                " case '*': drawBox(); break;\n case 'e': drawGoal(); break;\n}\n"),
      HasSubstr("?=*"));
}

TEST(GameCode, AStoneBesideAWallIsTheBoxAndAnExitTheAim) {
  EXPECT_EQ(legend_by("#######\n#@ 0 X#\n# 0   #\n#######\n",
                      "switch (c) {\n case '#': add(Wall(p)); break;\n"
                      " case '0': add(Boulder(p)); break;\n case 'X': add(Exit(p)); break;\n}\n"),
            "exit=X,wall=#,player=@,box=0");
}

TEST(GameCode, WhatSharesItsBranchWithTheBoxIsOneOnAGoal) {
  const std::string code =
      "switch (sign) {\n case 'X': add(new Wall()); break;\n case 'a': add(new Player()); break;\n"
      " case 'e': add(new Target()); break;\n case 'c': case 'k': add(new Crate()); break;\n}\n";
  const std::string hall = "XXXXXXXX\nXa c  eX\nX c k eX\nX      X\nXXXXXXXX\n";
  EXPECT_THAT(legend_by(hall, code), HasSubstr("box-on-goal=k"));
}

TEST(GameCode, ABoxPlaceIsAGoalAndACrateTypeNoBox) {
  const std::string start =
      "if c == 'X':\n  add(Wall(p))\nelif c == 'a':\n  add(Player(p))\n"
      "elif c == 'c':\n  add(Crate(p))\nelif c == 'e':\n  ";
  EXPECT_EQ(legend_by(kLetterRoom, start + "self.box_places.add(p)\n", "a.py"), kLetters);
  EXPECT_EQ(legend_by(kLetterRoom, start + "add(Ground(p, crateType))\n", "a.py"), kLetters);
}

TEST(GameCode, CodeThatIgnoresLetterCaseDoesSoForALetterThatItDoesNotName) {
  EXPECT_THAT(legend_by("XXXXXXX\nXa c dX\nX  C DX\nxxxxxxx\n",
                        "if (c >= 'a' && c <= 'z') c -= 32;\nswitch (c) {\n"
                        " case 'X': add(new Wall()); break;\n case 'A': add(new Player()); break;\n"
                        " case 'C': add(new Crate()); break;\n}\n"),
              testing::AllOf(HasSubstr("goal=d"), HasSubstr("goal=D")));
}

TEST(GameCode, ThePlayerStaysThePlayerOnTheFloorThatTheCodeLaysUnderIt) {
  GameCode code;
  code.add(
      "switch (c) {\n case '#': t = new Wall(); break;\n case '$': t = new Box(); break;\n"
      " case '.': t = new Goal(); break;\n case '@': t = new Floor(); break;\n}\n",
      "Game.java");
  EXPECT_EQ(contradicted_symbols(pack_from(kRoom), code).text(), "");
}

TEST(GameCode, ATargetBoxIsGuessedToBeTheGoalWhereThereIsNoOther) {
  EXPECT_EQ(legend_by(kLetterRoom, "const WALL='X', PLAYER='a', BOX='c', TARGET_BOX='e';"),
            "wall=X,player=a,box=c,goal?=e");
}

TEST(GameCode, AnUnknownPieceIsShownAsFloor) {
  EXPECT_THAT(legend_by("XXXXXXX\nXa c eX\nX k * X\nX  k  X\nXXXXXXX\n",
                        "const WALL='X', PLAYER='a', BOX='c', GOAL='e', BOX_ON_GOAL='*';\n"
                        "if (key == 'k') {\n  goal.reached = true;\n}\n"),
              HasSubstr("floor?=k"));
}

TEST(GameCode, APlayerUnderAnUnknownNameIsTheValueThatEachBoardHasOnce) {
  const std::string spare = "XXXXXXXX\nXq ccceX\nXXXXXXXX\n\n";
  const std::string code = "const WALL='X', BOX='c', GOAL='e';";
  EXPECT_THAT(legend_by(spare + spare + spare, code), HasSubstr("player=q"));
}

TEST(GameCode, ASwitchMayIgnoreLetterCaseAndStartWithItsDefault) {
  EXPECT_EQ(
      legend_by("XXXXXXX\nXa c eX\nX c E X\nXXXXXXX\n",
                "switch (sign.toLowerCase()) {\n  default: throw new Error('bad sign ' + sign + ' "
                "in ' + row);\n"
                "  case 'x': add(new Wall()); break;\n  case 'a': add(new Player()); break;\n"
                "  case 'c': add(new Crate()); break;\n  case 'e': add(new Target()); break;\n}\n"),
      "wall=X,player=a,box=c,goal=e,goal=E");
}

TEST(GameCode, ConstantsGoBeforeACommentInAnotherFile) {
  GameCode game;
  game.add("const WALL='X', PLAYER='a', BOX='c', GOAL='e';", "tiles.js");
  game.add("// X wall\n// a target\n// c crate\n// e player\n", "palette.js");
  LegendInference inference;
  inference.add(kLetterRoom, {});
  EXPECT_THAT(inference.legends(game), testing::ElementsAre(*Legend::parse(kLetters)));
}

TEST(GameCode, ManyBoardsWithoutWallsOutweighAFewThatFloorWouldWallIn) {
  const std::string apart = "10000\n02030\n00004\n11000\n\n";
  const std::string close = "00001\n02340\n00000\n10001\n\n";
  EXPECT_EQ(
      legend_by(apart + apart + close + close + close + apart + apart, "const PLAYER=2, BOX=3;"),
      "floor=0,wall=1,player=2,box=3,goal=4");
}

TEST(GameCode, AnEnumeratorsSymbolMayFollowItsLabel) {
  EXPECT_EQ(legend_by(kLetterRoom,
                      "enum Tile { WALL(\"Wall\", 'X'), PLAYER(\"Man\", 'a'), CRATE(\"Crate\", "
                      "'c'), TARGET(2, 'e'); }",
                      "Tile.java"),
            kLetters);
}

TEST(GameCode, APlaceForABoxIsAGoal) {
  EXPECT_THAT(legend_by("1111111\n1203041\n1111111\n",
                        "// 1 wall\n// 2 player\n// 3 box\n// 4 position for a box\n"),
              HasSubstr("box=3,goal=4"));
}

TEST(GameCode, ConstantsHoldForBothLetterCasesWhereTheCodeIgnoresThem) {
  const std::string room = "XXXXXXX\nXa c eX\nX C e X\nXXXXXXX\n";
  const std::string code =
      "const WALL='x', PLAYER='a', BOX='c', GOAL='e';\nlet sign = row[x].toLowerCase();\n";
  EXPECT_EQ(legend_by(room, code), "wall=X,player=a,box=c,box=C,goal=e");
  EXPECT_THAT(legend_by(room, code + "let lit = isUpper(row[x]);\n"), HasSubstr("?=C"));
}

TEST(GameCode, ThePlayerIsNotPutOnAGoalToSpareAGuess) {
  const std::string code =
      "switch (sign) {\n  case 'X': addWall(); break;\n  case 'a': addPlayer(); break;\n"
      "  case 'c': addBox(); break;\n  case 'e': addBoxSpot(); break;\n"
      "  case 'g': addBoxSpot(); break;\n}\n";
  EXPECT_THAT(legend_by(kLetterRoom + "\nXXXXXXX\nXa c gX\nXXXXXXX\n", code),
              HasSubstr("player=a"));
}

TEST(GameCode, AVariableForAnyCharacterNamesNoPlayer) {
  EXPECT_EQ(legend_by(kLetterRoom, switch_with("") + "let character = 'e';\n"), kLetters);
}

TEST(GameCode, SaysWhatSymbolsMeanInManyManners) {
  EXPECT_EQ(legend_by(kLetterRoom, ""), "2 legends");
  const std::vector<std::pair<std::string, std::string>> manners{
      {"a.java", switch_with("")},
      {"a.h", "#define HERO_CHAR 'a'\n#define BOX_CHAR 'c'\n"},
      {"a.gd", "const PLAYER: String = 'a'\nconst BOX: String = 'c'\nvar rows = []\n"},
      {"a.kt", "enum class Tile(val c: Char) { WALL('X', true), PLAYER('a', false) }"},
      {"a.py",
       "for c in row:\n  if c == 'X':\n    walls.add(p)\n  elif c == 'a' or c == 'A':\n"
       "    player = p\n  elif c == 'c':\n    boxes.add(p)\n  goals = []\n"},
      {"a.rs",
       "match c {\n  'X' => Tile::Wall,\n  'e' | 'E' => Tile::Goal,\n  'c' => Tile::Box,\n}"},
      {"a.rb", "case c\nwhen 'X' then draw('wall.gif')\nwhen 'a' then draw('hero.gif')\nend\n"},
      {"a.java", "makers.put(\"X\", new WallMaker());\nmakers.put(\"a\", new PlayerMaker());\n"},
      {"a.js", "const art = {X: 1, 'a': load('img/player.png'), 'e': load('img/goal.png')};"},
      {"a.lua", "-- X wall\n-- a = player\n-- c: box\nlocal rows = {}"},
      {"Player.java", "class Player { char symbol() { return 'a'; } }"},
      {"a.js", "this.isWall = s === 'X';\nthis.isGoal = s === 'e' || s === 'k';\n"},
  };
  for (const auto& [file, code] : manners)
    EXPECT_EQ(legend_by(kLetterRoom, code, file), kLetters) << code;
}

TEST(GameCode, IsCitedByFileAndLine) {
  const Legend legend = legends_by(kLetterRoom, switch_with(""), "src/Loader.java").at(0);
  const Legend::Entry& box = *std::ranges::find(legend.entries(), "c", &Legend::Entry::value);
  EXPECT_EQ(box.source, Legend::Source::Code);
  EXPECT_EQ(box.file, "src/Loader.java");
  EXPECT_EQ(box.line, 4);
}

TEST(GameCode, VouchesForAFurtherValueOnlyWhereItIsPlain) {
  const auto with_case = [](const std::string& body) {
    return legend_by(kLetterHall, switch_with("  case 'k': " + body + "; break;\n"));
  };
  for (const char* body : {"add(new Target(x, y)); add(new Crate(x, y))",
                           "add(new BoxOnGoal(x, y))", "put(BOX_AND_WIN)"}) {
    EXPECT_THAT(with_case(body), HasSubstr("box-on-goal=k")) << body;
  }
  EXPECT_THAT(legend_by(kLetterHall + "\n" + kLetterRoom,
                        switch_with("  case 'k': add(new Crate(x, y));\n")),
              HasSubstr("box-on-goal=k"));
  EXPECT_THAT(with_case("add(new Floor(x, y))"), HasSubstr("floor=k"));
  for (const char* body : {"add(new Floor(x, y)); add(new Candy(x, y))", "add(new Coin(x, y))",
                           "add(new StickyFloor(x, y))", "add(new SuperCrate(x, y))", "count++"}) {
    EXPECT_THAT(with_case(body), HasSubstr("?=k")) << body;
  }
}

TEST(GameCode, ABranchForAllBoxesDoesNotVouchForASpecialOne) {
  const std::string code = switch_with("  case 'k': add(new SuperCrate(x, y)); break;\n") +
                           switch_with("  case 'k': add(new Crate(x, y)); break;\n");
  EXPECT_THAT(legend_by(kLetterHall, code), HasSubstr("?=k"));
}

TEST(GameCode, WithoutItAPlayerThatRestsOnAGuessIsOneToo) {
  const std::string levels =
      "1111111\n1200001\n1030301\n1407041\n1111111\n\n"
      "1111111\n1200001\n1030001\n1009041\n1111111\n";
  const std::vector<Legend> legends = legends_by(levels, "");
  ASSERT_FALSE(legends.empty());
  for (const Legend::Entry& entry : legends[0].entries())
    EXPECT_TRUE(entry.is_guess() || (entry.value != "7" && entry.value != "9")) << entry.value;
}

TEST(GameCode, APlusThatItCallsATargetIsNoSecondPlayer) {
  const std::string code = switch_with("  case '+': add(new Target(x, y));\n");
  const Legend legend = legends_by("XXXXXXX\nXa   +X\nX     X\nXXXXXXX\n", code).at(0);
  EXPECT_EQ(legend.meaning_of("+"), kGoal);
}

TEST(GameCode, AWallThatIsSetToFalseIsNoWall) {
  for (const char* body : {"wall[y][x] = false", "table->wall(p, false)", "map.setWall(false)"}) {
    EXPECT_THAT(legend_by(kLetterHall, switch_with(std::string("  case 'k': ") + body + ";\n")),
                testing::Not(HasSubstr("wall=k")))
        << body;
  }
}

TEST(GameCode, ConflictingEvidenceIsNoEvidence) {
  const std::string placed = "const WALL = 'X', PLAYER = 'a', BOX = 'c', BOX_ON_GOAL = 'k';\n";
  EXPECT_THAT(legend_by(kLetterHall, placed + "let a = [];"), HasSubstr("box-on-goal=k"));
  EXPECT_THAT(legend_by(kLetterHall, placed + switch_with("  case 'k': add(new Floor(x, y));\n")),
              HasSubstr("?=k"));
}

TEST(GameCode, NumbersThatAreAboutSomethingElseAreNotHeard) {
  const std::string room = "1111111\n1203041\n1111111\n";
  EXPECT_EQ(legend_by(room, "const WALL = 1, PLAYER = 4; let a = [];"),
            "floor=0,wall=1,player=4,box=3,goal=2");
  for (const char* code :
       {"const PLAYER = 4;", "const WALL = 1, PLAYER_LIVES = 4;", "let wallX = 1, playerX = 4;",
        "const LAYER_WALL = 1, LAYER_PLAYER = 4;", "switch (menu) { case 4: showPlayer(); }",
        "const WALL = 7, BOX = 8, GOAL = 9, PLAYER = 4;",
        "if (c == 4) movePlayer();\nelse if (c == 1) hitWall();"}) {
    EXPECT_EQ(legend_by(room, code + std::string("\nlet a = [];")), "2 legends") << code;
  }
}

TEST(GameCode, AnEnumWithoutNumbersDoesNotOverruleSoundLevels) {
  const std::string hall = "1111111\n1200001\n1030301\n1400041\n1111111\n";
  EXPECT_THAT(legend_by(hall, "enum T {Floor, Wall, Goal, Box, Player}; let a = [];"),
              HasSubstr("player?=2"));
}

TEST(GameCode, ReadsLevelsThatAreNotSoundByTheClassicRules) {
  const std::string code = switch_with("  case 'H': add(new Portal(x, y));\n");
  const std::string duel = "XXXXXXX\nXa c eX\nXa cH X\nXXXXXXX\n";
  const Legend legend = legends_by(duel, code).at(0);
  EXPECT_EQ(legend.text(), "floor?=H,wall=X,player=a,box=c,goal=e");
  EXPECT_THAT(read_pack(duel, {legend})->levels.at(0).source.doubts.at(0).message,
              HasSubstr("calls it Portal (load.js:6)"));
}

TEST(GameCode, ColoursOfBoxesAndGoalsAreLabels) {
  const std::string code =
      "const WALL = 'X', HERO = 'a', RED_BOX = 'r', BLUE_BOX = 'u', RED_GOAL = 'R', BLUE_GOAL = "
      "'U';"
      "let a = [];";
  EXPECT_EQ(legend_by("XXXXXXX\nXa r RX\nX  u UX\nXXXXXXX\n", code),
            "wall=X,player=a,box:red=r,box:blue=u,goal:red=R,goal:blue=U");
}

TEST(GameCode, AConstantStandsForItsValue) {
  const std::string rows = "m = [[W,W,W,W,W,W,W],[W,A,_,C,_,E,W],[W,W,W,W,W,W,W]];";
  for (const char* constants : {"const W = '#', _ = ' ', A = '@', C = '$', E = '.';",
                                "const W = 'wall', _ = 'ground', A = 'man', C = 'box', E = 'spot';",
                                "enum T {Floor, Wall, Hero, Box, Goal};\n"
                                "const W = 1, _ = 0, A = 2, C = 3, E = 4;"}) {
    EXPECT_EQ(legend_by(constants + rows, ""), "floor=_,wall=W,player=A,box=C,goal=E") << constants;
  }
}

TEST(GameCode, AUsualSymbolThatItCallsSomethingElseIsAGuess) {
  const auto guesses_by = [](const std::string& code) {
    GameCode game;
    game.add(code + "\nlet a = [];", "tiles.js");
    return contradicted_symbols(pack_from("#######\n#@$.* #\n#######\n"), game).text();
  };
  EXPECT_EQ(guesses_by("const WALL = '#', BOX = '$', BOMB = '*';"), "box-on-goal?=*");
  EXPECT_EQ(guesses_by("const GOAL = '$', BOX = '.';"), "box?=$,goal?=.");
  EXPECT_EQ(guesses_by("const WALL = '#', BOX = '$', BOX_ON_GOAL = '*';"), "");
  // These are drawn on the screen.
  EXPECT_EQ(guesses_by("const WALL = 'W', BOX = 'B', PLAYER = 'P', GOAL = 'x', FLOOR = '.';"), "");
}

}  // namespace
}  // namespace sokoscope
