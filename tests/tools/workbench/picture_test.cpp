#include "tests/tools/workbench/fixture.h"
#include "tools/picture/tile_map.h"

namespace sokoscope {
namespace {

class LevelFromAPicture : public WindowTest {
 protected:
  const Grid level = grid_from(kOneBoxRoom);
  const std::string png = encode_png(draw_board(level, TileSet(32, kDarkPalette)));

  void name_each_cell() {
    const Rect picture = find("the picture");
    const float side = picture.width() / static_cast<float>(level.width());
    for (const Flags kind : {kWall, kFloor, kBox, kGoal, kPlayer}) {
      click(describe(kind));
      for (int index = 0; index < std::ssize(level.cells()); ++index) {
        const auto [row, column] = level.cell_at(index);
        if (level.cells()[index] == kind)
          click({picture.left + (column + 0.5F) * side, picture.top + (row + 0.5F) * side});
      }
    }
  }
};

TEST_F(LevelFromAPicture, OpensOnceEachLookHasAName) {
  open("shot.PNG", png);
  settle();
  click("Open");
  EXPECT_TRUE(shows("35 cells to name"));
  name_each_cell();
  click("Open");
  EXPECT_EQ(grid(), level);
}

TEST_F(LevelFromAPicture, CanBePasted) {
  copied_picture = png;
  press("Ctrl+V");
  settle();
  EXPECT_TRUE(shows("A level from a picture"));
}

TEST_F(LevelFromAPicture, SaysWhyThereIsNone) {
  open("cut.png", png.substr(0, 60));
  open("blank.png", encode_png(Image(300, 200)));
  settle();
  EXPECT_THAT(errors(), testing::UnorderedElementsAre(HasSubstr("cut: not a picture"),
                                                      HasSubstr("blank: no grid")));
}

}  // namespace
}  // namespace sokoscope
