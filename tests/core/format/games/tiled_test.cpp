#include <gmock/gmock.h>

#include "core/format/write.h"
#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"
#include "tests/support/boards.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kMapLegend = "wall=1,player=2,box=3,goal=4";
const std::string kWallsCsv = "1,1,1,1,1,1,1,\n1,0,0,0,0,0,1,\n1,1,1,1,1,1,1";
const std::string kHallCsv = replaced(kWallsCsv, "0,0,0,0,0", "2,0,3,0,4");
const std::string kNamedTiles =
    R"(<tileset name="all" tilewidth="16"><tile id="0" type="Wall"/><tile id="1" class="Hero"/>
       <tile id="2"><image source="art/crate_01.png"/></tile>
       <tile id="3"><properties><property name="kind" value="goal"/></properties></tile></tileset>)";

std::string tmx(const std::string& inside) {
  return R"(<?xml version="1.0"?><map orientation="orthogonal" width="7" height="3" )"
         R"(tilewidth="16" tileheight="16" nextobjectid="9">)" +
         inside + "</map>";
}

std::string csv_layer(const std::string& csv, const std::string& name = "Tile Layer 1") {
  return R"(<layer name=")" + name + R"(" width="7" height="3"><data encoding="csv">)" + '\n' +
         csv + "\n</data></layer>";
}

std::string objects_map(const std::string& objects) {
  return tmx(csv_layer(kWallsCsv, "Walls") + "\n<objectgroup name=\"things\">\n" + objects +
             "\n</objectgroup>");
}

const std::string kHallObjects = R"(<object id="1" name="Start" x="27.5" y="19"><point/></object>
<object id="2" name="a" type="Crate" x="48" y="16" width="16" height="16"/>
<object id="3" class="Target" gid="9" x="80" y="32" width="16" height="16"/>)";

TEST(Tiled, LegendValuesAreTileNumbers) {
  const std::string flipped = tmx(csv_layer(replaced(kHallCsv, "3", "2684354563")));
  const Pack pack = game_pack(flipped, reading_with(kMapLegend));
  EXPECT_EQ(pack.levels.at(0).grid.rows(), kHall);
  EXPECT_EQ(written_at(pack, {1, 3}), "2684354563,0,4,1,");
  EXPECT_EQ(written_at(pack, {1, 4}), "0,4,1,");
  EXPECT_EQ(refusal_of(flipped).kind, ErrorKind::NeedsLegend);
}

TEST(Tiled, ALegendGoesBeforeATilesNameAndThatBeforeItsLayers) {
  const std::string map =
      tmx(R"(<tileset firstgid="1" source="sets/all.tsx"/>)" + csv_layer(kHallCsv, "Walls"));
  const NamedTexts files{
      {"sets/all.tsx", replaced(kNamedTiles, R"(id="2">)", R"(id="2" type="Box">)")}};
  EXPECT_EQ(first_board(map, reading_with({}, files)), kHall);
  EXPECT_EQ(first_board(map, reading_with("box=4,goal=3", files))[1], "#@ . $#");
}

TEST(Tiled, ALayerNamedGroundMayHoldMoreThanFloor) {
  EXPECT_EQ(refusal_of(tmx(csv_layer(kHallCsv, "ground"))).kind, ErrorKind::NeedsLegend);
  const std::string ice = R"(<tileset firstgid="1"><tile id="5" type="Ice"/></tileset>)";
  const Pack pack = game_pack(
      tmx(ice + csv_layer(replaced(replaced(kWallsCsv, "1,0,0", "1,5,6"), "0", "5"), "Floor") +
          csv_layer(kHallCsv)),
      reading_with(kMapLegend));
  EXPECT_EQ(pack.levels.at(0).grid.rows()[1], "#@~$ .#");
}

TEST(Tiled, ANamedTileIsAWallOnlyOnALayerOfWallsAlone) {
  const std::string names = R"(<tileset firstgid="1"><tile id="6" type="Coin"/></tileset>)";
  const std::string mixed = csv_layer(replaced(kHallCsv, "2,0", "2,7"), "Walls");
  EXPECT_EQ(first_board(tmx(names + mixed), reading_with(kMapLegend))[1], "#@?$ .#");
  const std::string apart =
      csv_layer(replaced(kWallsCsv, "1,0,0", "1,0,7"), "Walls") + csv_layer(kHallCsv);
  EXPECT_EQ(first_board(tmx(names + apart), reading_with(kMapLegend))[1], "#@#$ .#");
}

TEST(Tiled, ATileSetsNameDoesNotSpeakForATileAmongOthers) {
  const std::string map =
      tmx(R"(<tileset firstgid="1" name="ground"/>)" + csv_layer(replaced(kHallCsv, "2,0", "2,7")));
  EXPECT_EQ(first_board(map, reading_with(kMapLegend))[1], "#@?$ .#");
}

TEST(Tiled, ObjectsStandOnCells) {
  const Pack pack = game_pack(objects_map(kHallObjects));
  EXPECT_EQ(pack.levels.at(0).grid.rows(), kHall);
  EXPECT_THAT(written_at(pack, {1, 3}), StartsWith(R"(<object id="2")"));
  const std::string turned =
      replaced(kHallObjects, R"(x="80" y="32")", R"(x="80" y="16" rotation="90")");
  EXPECT_EQ(first_board(objects_map(turned)), kHall);
  const std::string wide = R"(<object type="wall" x="32" y="16" width="16" height="32"/>)";
  EXPECT_EQ(first_board(objects_map(kHallObjects + wide))[1], "#@#$ .#");
  const std::string outline = R"(<object x="0" y="0"><polygon points="0,0 9,9 0,9"/></object>)";
  EXPECT_THAT(level_doubts(objects_map(kHallObjects + outline)), HasSubstr("polygon"));
}

TEST(Tiled, ObjectsTakeTheirKindFromTemplates) {
  const NamedTexts files{
      {"t/thing.tx",
       R"(<template><tileset firstgid="1" source="all.tsx"/><object gid="3"/></template>)"},
      {"t/all.tsx", kNamedTiles}};
  const std::string map =
      objects_map(kHallObjects + R"(<object template="t/thing.tx" x="32" y="32"/>)");
  EXPECT_EQ(first_board(map, reading_with({}, files))[1], "#@$$ .#");
}

TEST(Tiled, ATileOnTheBoardThatMeansNothingIsUnknown) {
  for (const std::string value : {"77", "x"}) {
    const Pack pack = game_pack(tmx(csv_layer(replaced(kHallCsv, "2,0", "2," + value))),
                                reading_with(kMapLegend));
    EXPECT_EQ(pack.levels.at(0).source.stray_at({1, 2}), value);
  }
  const std::string scenery = R"(<object name="Tree" x="300" y="16"/>)";
  EXPECT_EQ(first_board(objects_map(kHallObjects + scenery)), kHall);
  EXPECT_EQ(first_board(objects_map(kHallObjects + replaced(scenery, "300", "36")))[1], "#@?$ .#");
}

std::string tiled_property(const std::string& name, const std::string& value) {
  return R"(<properties><property name=")" + name + R"(" value=")" + value + R"("/></properties>)";
}

/// The hall, with tile 7 on the layer `layer` between the player and the box.
std::string map_with_tile(const std::string& tile, const std::string& layer = "Ground") {
  const std::string lone = replaced(replaced(kWallsCsv, "1,0,0", "0,0,7"), "1", "0");
  return replaced(
      objects_map(kHallObjects), "<layer",
      R"(<tileset firstgid="1" name="ground" tilewidth="16" tileheight="16"><tile id="6")" + tile +
          "</tile></tileset>" + csv_layer(lone, layer) + "<layer");
}

const std::string kWholeShape =
    R"(><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup>)";

TEST(Tiled, WhatCollidesIsAWallUnlessItIsAPiece) {
  for (
      const std::string& map :
      {map_with_tile(kWholeShape), map_with_tile(R"( type="Grass")" + kWholeShape),
       map_with_tile(R"( type="Rock")" + kWholeShape),
       map_with_tile(
           R"(><objectgroup><object x="16" y="0"><polygon points="0,0 0,16 -16,16 -16,0"/></object></objectgroup>)"),
       map_with_tile(">" + tiled_property("walkable", "false")),
       replaced(map_with_tile(">"), R"("Ground" width="7" height="3">)",
                R"("Ground" width="7" height="3">)" + tiled_property("collides", "true"))}) {
    EXPECT_EQ(first_board(map)[1] + level_doubts(map), "#@#$ .#") << map;
  }
  EXPECT_EQ(first_board(map_with_tile(R"(><image source="crate.png"/)" + kWholeShape))[1],
            "#@$$ .#");
  EXPECT_THAT(level_doubts(map_with_tile(replaced(kWholeShape, R"(width="16")", R"(width="2")"))),
              HasSubstr("only a part"));
}

TEST(Tiled, AThingThatMayBearOnPlayIsNotModelled) {
  EXPECT_THAT(level_doubts(map_with_tile(R"( type="Door")" + kWholeShape)), HasSubstr("Door"));
  EXPECT_THAT(level_doubts(map_with_tile(R"( type="Tür">)", "Walls")), HasSubstr("Tür"));
  EXPECT_THAT(level_doubts(map_with_tile(R"( type="TrapFloor">)")), HasSubstr("TrapFloor"));
  EXPECT_THAT(level_doubts(map_with_tile(R"( type="Water")" + kWholeShape)), HasSubstr("Water"));
  EXPECT_THAT(level_doubts(map_with_tile(R"(><image source="hole.png"/>)")), HasSubstr("hole"));
  EXPECT_THAT(level_doubts(map_with_tile(">", "Gems")), HasSubstr("Gems"));
  const std::string slippery = map_with_tile(">" + tiled_property("slippery", "true"));
  EXPECT_THAT(level_doubts(slippery), HasSubstr("slippery"));
  EXPECT_EQ(level_doubts(replaced(slippery, "true", "false")), "");
  EXPECT_EQ(level_doubts(slippery, reading_with("floor=slippery")), "");
  const std::string coin = objects_map(kHallObjects + R"(<object type="Coin" x="36" y="20"/>)");
  EXPECT_EQ(game_pack(coin).levels.at(0).source.doubts.at(0).cells, (std::vector<Cell>{{1, 2}}));
  EXPECT_EQ(level_doubts(coin, reading_with("floor=Coin")), "");
  EXPECT_THAT(level_doubts(replaced(coin, "things", "Decor")), HasSubstr("Coin"));
  EXPECT_THAT(level_doubts(replaced(objects_map(kHallObjects), "<layer",
                                    tiled_property("max_moves", "2") + "<layer")),
              HasSubstr("max_moves"));
}

TEST(Tiled, APropertyBearsOnPlayUnlessItIsForLooks) {
  const auto doubts = [](const std::string& name, const std::string& value) {
    return level_doubts(map_with_tile(">" + tiled_property(name, value)));
  };
  for (const auto& [name, value] : {std::pair{"blocksBoxes", "true"},
                                    {"direction", "left"},
                                    {"friction", "0"},
                                    {"box_passable", "false"},
                                    {"allowBoxes", "false"},
                                    {"tile_type", "3"},
                                    {"zap", "3"}}) {
    EXPECT_THAT(doubts(name, value), HasSubstr(name));
  }
  for (const auto& [name, value] : {std::pair{"stepSound", "tap"},
                                    {"z", "2"},
                                    {"variant", "3"},
                                    {"zap", "false"},
                                    {"direction", "none"},
                                    {"canWalk", "true"},
                                    {"allowBoxes", "true"}}) {
    EXPECT_EQ(doubts(name, value), "") << name;
  }
  EXPECT_EQ(first_board(map_with_tile(">" + tiled_property("canWalk", "false")))[1], "#@#$ .#");
  const std::string facing = tiled_property("direction", "left");
  EXPECT_EQ(level_doubts(objects_map(replaced(kHallObjects, "<point/>", facing + "<point/>"))), "");
  EXPECT_THAT(level_doubts(objects_map(
                  replaced(kHallObjects, R"(y="16" width="16" height="16"/>)",
                           R"(y="16" width="16" height="16">)" + facing + "</object>"))),
              HasSubstr("direction"));
}

TEST(Tiled, ALimitOnMovesHasManyNames) {
  const auto doubts = [](const std::string& name) {
    return level_doubts(
        replaced(objects_map(kHallObjects), "<layer", tiled_property(name, "2") + "<layer"));
  };
  for (const std::string name : {"movesAllowed", "allowed_moves", "moveBudget", "stepsLeft"}) {
    EXPECT_THAT(doubts(name), HasSubstr(name));
  }
  EXPECT_EQ(doubts("parMoves") + doubts("moveLeft") + doubts("difficulty"), "");
}

TEST(Tiled, AClassOrTerrainMaySayMoreThanHowATileLooks) {
  EXPECT_THAT(level_doubts(map_with_tile(R"( type="ElectricFloor">)")), HasSubstr("ElectricFloor"));
  EXPECT_EQ(level_doubts(map_with_tile(R"( type="DarkStoneFloor">)")), "");
  const std::string wang =
      replaced(map_with_tile(">"), "</tileset>",
               R"(<wangsets><wangset><wangcolor name="Sand"/><wangcolor name="Water"/>
         <wangtile tileid="6" wangid="0,1,0,2,0,1,0,1"/></wangset></wangsets></tileset>)");
  EXPECT_THAT(level_doubts(wang), HasSubstr("Water"));
  EXPECT_EQ(level_doubts(wang, reading_with("floor=Water")), "");
  EXPECT_EQ(level_doubts(replaced(wang, "0,2,0", "0,1,0")), "");
  EXPECT_THAT(
      level_doubts(replaced(map_with_tile(R"( terrain="0,,0,0">)"), "</tileset>",
                            R"(<terraintypes><terrain name="Swamp"/></terraintypes></tileset>)")),
      HasSubstr("Swamp"));
}

TEST(Tiled, CamerasLightsAndSoundsArePassedOver) {
  const auto row = [](const std::string& name) {
    const std::string map =
        objects_map(kHallObjects + R"(<object x="36" y="20" type=")" + name + "\"/>");
    return first_board(map)[1] + level_doubts(map);
  };
  for (const std::string name :
       {"CameraBounds", "CameraTarget", "Light", "SpotLight", "FireSound", "DustParticles"}) {
    EXPECT_EQ(row(name), kHall[1]) << name;
  }
  EXPECT_EQ(row("WallLight"), "#@#$ .#");
  EXPECT_THAT(row("LightSwitch"), HasSubstr("LightSwitch"));
  EXPECT_EQ(first_board(map_with_tile(">", "Lights")), kHall);
}

TEST(Tiled, BoxesOfSeveralKindsAreNotModelled) {
  const auto with_box = [](const std::string& box) {
    return objects_map(kHallObjects + R"(<object x="36" y="20" )" + box + "</object>");
  };
  EXPECT_EQ(level_doubts(with_box(R"(name="b" type="crate">)")), "");
  const std::string red = with_box(R"(type="RedCrate">)");
  EXPECT_THAT(level_doubts(red), HasSubstr("the boxes differ in colour"));
  EXPECT_EQ(level_doubts(red, reading_with("box=RedCrate,box=Crate")), "");
  EXPECT_THAT(level_doubts(with_box(R"(type="Barrel">)")), HasSubstr("their class"));
  EXPECT_THAT(level_doubts(with_box(R"(type="Crate">)" + tiled_property("color", "#f00")),
                           reading_with("box=Crate")),
              HasSubstr("\"color\""));
  EXPECT_THAT(level_doubts(objects_map(
                  replaced(replaced(kHallObjects, "Crate", "RedCrate"), "Target", "BlueTarget"))),
              HasSubstr("another colour"));
  EXPECT_THAT(level_doubts(objects_map(replaced(kHallObjects, "Target", "CrateTarget"))),
              StartsWith("guess: "));
}

TEST(Tiled, AnObjectsClassAndPropertiesReplaceItsTilesAndGoBeforeItsName) {
  const auto map = [](const std::string& tile, const std::string& object) {
    return replaced(
        objects_map(kHallObjects + R"(<object gid="7" x="32" y="32")" + object + "</object>"),
        "<layer", R"(<tileset firstgid="1"><tile id="6")" + tile + "</tile></tileset><layer");
  };
  EXPECT_EQ(first_board(map(R"( type="Crate">)", R"( type="Goal">)"))[1], "#@.$ .#");
  EXPECT_EQ(first_board(map(R"( type="Crate">)", R"( name="near wall">)"))[1], "#@$$ .#");
  EXPECT_EQ(first_board(map(R"( type="Crate">)", R"( type="Bomb">)"), reading_with("box=7"))[1],
            "#@?$ .#");
  const std::string is_crate = ">" + tiled_property("kind", "crate");
  EXPECT_EQ(first_board(map(is_crate, ">" + tiled_property("kind", "thing")))[1], "#@?$ .#");
  EXPECT_EQ(first_board(map(R"( type="Wall">)", is_crate))[1], "#@$$ .#");
  EXPECT_THAT(level_doubts(map(R"( type="Wall">)", ">" + tiled_property("solid", "false"))),
              HasSubstr("not solid"));
}

TEST(Tiled, ATallPlayerIsOnePlayer) {
  const std::string tall =
      objects_map(replaced(kHallObjects, R"(x="27.5" y="19"><point/>)",
                           R"(gid="8" x="16" y="32" width="16" height="32">)"));
  EXPECT_EQ(first_board(tall), kHall);
  EXPECT_EQ(level_doubts(tall), "");
  EXPECT_THAT(
      level_doubts(replaced(tall, R"(x="48" y="16" width="16")", R"(x="48" y="16" width="32")")),
      HasSubstr("box covers several cells"));
}

TEST(Tiled, AnIsometricObjectStandsWhereItsAlignmentPutsIt) {
  // A picture of 32 by 48 pixels on the cell in row 1 and column 3, as Tiled draws it.
  for (const auto& [alignment, place] : {std::pair{"unspecified", R"(x="64" y="32")"},
                                         {"bottomleft", R"(x="56" y="40")"},
                                         {"center", R"(x="40" y="8")"},
                                         {"topright", R"(x="24" y="-24")"}}) {
    std::string map =
        objects_map(replaced(replaced(kHallObjects, R"(x="48" y="16" width="16" height="16")",
                                      std::string(place) + R"( gid="2" width="32" height="48")"),
                             R"(gid="9" x="80" y="32")", R"(x="80" y="16")"));
    map = replaced(replaced(map, "orthogonal", "isometric"), R"(tilewidth="16")",
                   R"(tilewidth="32")");
    map = replaced(
        map, "<layer",
        R"(<tileset firstgid="1" objectalignment=")" + std::string(alignment) + "\"/><layer");
    EXPECT_EQ(first_board(map), kHall) << alignment;
  }
}

TEST(Tiled, PropertiesGiveTitleAndSolution) {
  const Pack pack = game_pack(tmx(R"(<properties><property name="Title" value="A &amp; B"/>
      <property name="solution">rRR</property></properties>)" +
                                  csv_layer(kHallCsv)),
                              reading_with(kMapLegend));
  EXPECT_EQ(pack.levels.at(0).title, "A & B");
  EXPECT_EQ(pack.levels[0].lists.at(0).text, "rRR");
}

TEST(Tiled, WhatCannotBeReadIsNamed) {
  const auto message = [](const std::string& map) {
    return refusal_of(map, reading_with(kMapLegend)).message;
  };
  const std::string map = tmx(csv_layer(kHallCsv));
  EXPECT_THAT(message(replaced(map, "2,0,", "2,")), HasSubstr("holds 20"));
  EXPECT_THAT(message(replaced(map, "orthogonal", "hexagonal")), HasSubstr("hexagonal"));
  EXPECT_THAT(message(replaced(map, "csv", "base64")), HasSubstr("base64"));
  EXPECT_THAT(message(replaced(map, "csv\"", R"(base64" compression="zstd")")), HasSubstr("zstd"));
  EXPECT_THAT(message(map.substr(0, map.size() - 9)), HasSubstr("XML is broken"));
  const std::string lacking =
      tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)" + csv_layer(kHallCsv));
  EXPECT_THAT(refusal_of(lacking).message, HasSubstr("gone.tsx"));
  EXPECT_EQ(level_doubts(lacking, reading_with(kMapLegend)), "");
  EXPECT_THAT(level_doubts(replaced(objects_map(kHallObjects), "<layer",
                                    R"(<tileset firstgid="1" source="gone.tsx"/><layer)")),
              StartsWith("guess: the tile set \"gone.tsx\" is missing"));
}

TEST(Tiled, LimitsHoldBeforeAnythingIsUnzipped) {
  const Pack wide = game_pack(tmx(R"(<layer width="90000" height="90000">
      <data encoding="base64" compression="zlib">AAAA</data></layer>)"));
  EXPECT_THAT(wide.levels.at(0).source.over_limit, HasSubstr("1,000"));
  std::string groups;
  for (int depth = 0; depth < 5000; ++depth) groups = "<group>" + groups.append("</group>");
  EXPECT_EQ(refusal_of(tmx(groups)).kind, ErrorKind::OverLimit);
}

TEST(Tiled, AnEditChangesOnlyItsCells) {
  const std::string text =
      tmx("<!-- ours -->" + csv_layer(replaced(kHallCsv, "4,1", "4,2147483649")));
  const Pack pack = game_pack(text, reading_with(kMapLegend));
  EXPECT_EQ(*with_board(pack, {"#######", "#@$  .#", "#######"}), replaced(text, "2,0,3", "2,3,0"));
  const Error refusal = with_board(pack, {"#######", "#@  *.#", "#######"}).error();
  EXPECT_EQ(refusal.kind, ErrorKind::ExportOnly);
  EXPECT_THAT(refusal.message, HasSubstr("box on goal"));
}

TEST(Tiled, AMovedObjectKeepsWhatItHasAndANewOneGetsAnId) {
  const Pack pack = game_pack(objects_map(kHallObjects));
  EXPECT_EQ(*with_board(pack, {"#######", "#@$  .#", "#######"}),
            replaced(pack.text, R"(x="48")", R"(x="32")"));
  const std::string more = *with_board(pack, {"#######", "#@$$ .#", "#######"});
  EXPECT_THAT(more, HasSubstr(R"(<object id="9" name="a" type="Crate" x="32")"));
  EXPECT_THAT(more, HasSubstr(R"(nextobjectid="10")"));
}

}  // namespace
}  // namespace sokoscope
