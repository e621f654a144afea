#include "tools/picture/tile_map.h"

#include <gmock/gmock.h>

#include <set>

#include "core/model/mechanics/mechanic.h"
#include "core/model/rules.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

TEST(TileMap, SpaceAroundALevelHasNoFloorUnlessThePlayerCanGetThere) {
  const Grid closed = grid_from(" ### \n#@$.#\n ### ");
  EXPECT_EQ(TileMap(closed).ground({0, 0}), std::nullopt);
  EXPECT_EQ(TileMap(closed).ground({1, 1}), Tile::Floor);
  const Grid open = grid_from(" ### \n @$.#\n ### ");
  EXPECT_EQ(TileMap(open).ground({0, 0}), Tile::Floor);
}

TEST(TileMap, EachCellIsDrawnInItsOwnColour) {
  const Image image = draw_board(grid_from("#@$*"), TileSet(40, kDarkPalette));
  EXPECT_EQ(image.at(20, 20), kDarkPalette.wall);
  EXPECT_EQ(image.at(60, 12), kDarkPalette.player);
  EXPECT_EQ(image.at(100, 6), kDarkPalette.box);
  EXPECT_EQ(image.at(140, 6), kDarkPalette.goal);
}

TEST(TileMap, AThumbnailOfAHugeBoardStillFits) {
  const Image image = draw_thumbnail(Grid(300, 1000), 60, 50, 8, kDarkPalette);
  EXPECT_LE(image.width(), 60);
  EXPECT_GE(image.width(), 59);
}

TEST(TileMap, ABoxOnAGoalOfAnotherLabelDoesNotLookPlaced) {
  const Grid grid = grid_from("12*", "box:red+goal:red=1,box:red+goal:blue=2");
  const TileMap tiles(grid);
  EXPECT_EQ(tiles.piece({0, 0}, Direction::Up), (Sprite{Tile::BoxOnGoal, 1, 'R'}));
  EXPECT_EQ(tiles.piece({0, 1}, Direction::Up), (Sprite{Tile::Box, 1, 'R'}));
  const SpriteStack stack = tiles.all({0, 1}, Direction::Up);
  EXPECT_EQ(*(stack.end() - 1), (Sprite{Tile::GoalBadge, 2, 'B'}));
}

TEST(TileMap, DoorsAreDrawnAsTheRulesHaveThem) {
  std::set<bool> seen;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    Puzzle game(random_room_with_mechanics(seed));
    for (std::uint32_t move = 0; move < 12; ++move) {
      step(game.board, game.start, kDirections[(seed + move * move / 3) % 4]);
      const Grid grid = game.board.grid_of(game.start);
      for (const Cell door : grid.find(kDoor)) {
        const bool is_open = is_door_open(game.board, game.start, game.board.square_of(door));
        ASSERT_NE(TileMap(grid).is_shut(door), is_open) << seed;
        seen.insert(is_open);
      }
    }
  }
  EXPECT_EQ(seen.size(), 2);
}

TEST(TileMap, WhereTheEdgeIsAWallAllIsFloorInsideARim) {
  const Image image = draw_board(grid_from("@# ", "", "edge=wall"), TileSet(28, kDarkPalette));
  EXPECT_EQ(image.at(70, 14), kDarkPalette.floor);
  EXPECT_EQ(image.at(83, 14), kDarkPalette.wall_light);
}

TEST(Tiles, EveryLabelOfAGridHasALetterOfItsOwn) {
  Grid grid(1, kLastLabel);
  for (const char* name : {"b", "gate2", "gold", "箱"}) grid.labels.add(name);
  EXPECT_EQ(std::string_view(letters_of_labels(grid).data() + 13, 4), "B2G1");
  for (int more = 0; grid.labels.add("x" + std::to_string(more));) ++more;
  for (Label label = 1; label <= kLastLabel; ++label) grid[{0, label - 1}] = labelled(kBox, label);
  const LabelLetters letters = letters_of_labels(grid);
  EXPECT_EQ(std::set(letters.begin(), letters.end()).size(), letters.size());
}

TEST(Tiles, LabelsOfOneColourDifferByTheirLetters) {
  for (const Tile tile : {Tile::Box, Tile::BoxOnGoal, Tile::Goal, Tile::Plate, Tile::Doorway,
                          Tile::Door, Tile::GoalBadge, Tile::PlateBadge}) {
    EXPECT_NE(draw_sprite({tile, 1, 'R'}, 32, kLightPalette),
              draw_sprite({tile, 1, 'G'}, 32, kLightPalette));
  }
}

TEST(Tiles, ASheetReplacesOurArt) {
  Image sheet(6 * 8, 8, Colour::rgb(0x000000));
  sheet.draw(Image(8, 8, Colour::rgb(0xff0000)), 3 * 8, 0);
  const Result<Image> decoded = decode_tile_sheet(encode_png(sheet));
  ASSERT_TRUE(decoded);
  EXPECT_EQ(TileSet(16, kDarkPalette, &*decoded)[{Tile::Box}].at(8, 8), Colour::rgb(0xff0000));
}

TEST(Tiles, ASheetOfTheWrongShapeIsRefusedWithItsSize) {
  EXPECT_THAT(decode_tile_sheet(encode_png(Image(9, 8))).error().message,
              testing::HasSubstr("9x8"));
  EXPECT_THAT(decode_tile_sheet("words").error().message, testing::HasSubstr("not a picture"));
}

}  // namespace
}  // namespace sokoscope
