#include "tools/picture/tile_map.h"

#include <gmock/gmock.h>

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

TEST(Tiles, ASheetReplacesOurArt) {
  Image sheet(6 * 8, 8, Colour::rgb(0x000000));
  sheet.draw(Image(8, 8, Colour::rgb(0xff0000)), 3 * 8, 0);
  const Result<Image> decoded = decode_tile_sheet(encode_png(sheet));
  ASSERT_TRUE(decoded);
  EXPECT_EQ(TileSet(16, kDarkPalette, &*decoded)[Tile::Box].at(8, 8), Colour::rgb(0xff0000));
}

TEST(Tiles, ASheetOfTheWrongShapeIsRefusedWithItsSize) {
  EXPECT_THAT(decode_tile_sheet(encode_png(Image(9, 8))).error().message,
              testing::HasSubstr("9x8"));
  EXPECT_THAT(decode_tile_sheet("words").error().message, testing::HasSubstr("not a picture"));
}

}  // namespace
}  // namespace sokoscope
