#include "tools/picture/export.h"

#include <gmock/gmock.h>
#include <stb/stb_image.h>

#include <cstring>

#include "tests/core/replay/lines.h"
#include "tools/picture/lettering.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

struct Animation {
  explicit Animation(const std::string& gif) {
    int* times = nullptr;
    int width = 0;
    int height = 0;
    int count = 0;
    unsigned char* pixels = stbi_load_gif_from_memory(
        reinterpret_cast<const unsigned char*>(gif.data()), static_cast<int>(gif.size()), &times,
        &width, &height, &count, nullptr, 4);
    for (int frame = 0; frame < count; ++frame) {
      const std::span<Colour> target = frames.emplace_back(width, height).pixels();
      std::memcpy(target.data(), pixels + frame * target.size_bytes(), target.size_bytes());
      milliseconds.push_back(times[frame]);
    }
    stbi_image_free(pixels);
    stbi_image_free(times);
  }

  std::vector<Image> frames;
  std::vector<int> milliseconds;
};

int greatest_difference(const Image& one, const Image& other) {
  int greatest = 0;
  for (std::size_t i = 0; i < one.pixels().size(); ++i) {
    const Colour a = one.pixels()[i];
    const Colour b = other.pixels()[i];
    greatest = std::max({greatest, std::abs(a.red - b.red), std::abs(a.green - b.green),
                         std::abs(a.blue - b.blue)});
  }
  return greatest;
}

TEST(Export, APngIsTheBoardOnItsBackdrop) {
  const Image image = *decode_image(*board_png(grid_from("#@$*"), {.tile = 40}));
  EXPECT_EQ(image.width(), 200);
  EXPECT_EQ(image.at(0, 0), kDarkPalette.backdrop);
  EXPECT_EQ(image.at(120, 26), kDarkPalette.box);
  EXPECT_THAT(board_png({}).error().message, HasSubstr("no board"));
}

TEST(Export, EachFrameOfAGifIsWhatThePngShows) {
  const Line line = replay::line_from("######\n#@$ .#\n#    #\n######", "RduR");
  const PictureStyle style{.tile = 24};
  const Animation animation(*replay_gif(line, style, {.frames_per_second = 10}));
  ASSERT_THAT(animation.milliseconds, testing::ElementsAre(1200, 100, 100, 100, 1200));
  for (int frame = 0; frame <= 4; ++frame) {
    const Image still =
        *decode_image(*board_png(line.grid_at(frame), style, facing_at(line, frame)));
    ASSERT_EQ(animation.frames[frame].pixels().size(), still.pixels().size());
    EXPECT_LE(greatest_difference(animation.frames[frame], still), 16) << frame;
  }
}

TEST(Export, AGifShowsASlideOnItsWayAndEndsAsThePngDoes) {
  const Puzzle game(grid_from("@r~~OoD", "box:red=r,ice=~,hole=O,plate=o,door=D", "ice=boxes"));
  const Line line(std::make_shared<Board>(game.board), game.start, moves_from("Rrrrr"));
  const PictureStyle style{.tile = 24};
  const Animation animation(*replay_gif(line, style));
  ASSERT_EQ(animation.frames.size(), 6 + 3);
  for (const int cell : {2, 3, 4}) {
    EXPECT_GT(animation.frames[cell - 1].at(cell * 24 + 24, 12 + 4).red, 180) << cell;
  }
  const Image still = *decode_image(*board_png(line.grid_at(5), style, Direction::Right));
  EXPECT_LE(greatest_difference(animation.frames.back(), still), 32);
}

TEST(Export, AGifIsRefusedForFramesThatDoNotExistAndCanBeCancelled) {
  const Line line = replay::line_from("#@$.#", "R");
  EXPECT_THAT(replay_gif(line, {}, {.last_frame = 2}).error().message, HasSubstr("from 0 to 1"));
  EXPECT_FALSE(replay_gif(line, {.tile = 4}, {}, [](double) { return false; }));
}

TEST(Export, ASheetShowsEveryLevelAndItsTitle) {
  std::vector<Level> levels(3, Level{.grid = grid_from("#@$.#")});
  const auto sheet = [&] {
    return *decode_image(*contact_sheet_png(levels, "Pack", {.tile = 20}));
  };
  const Image plain = sheet();
  const auto box_pixels = std::ranges::count(plain.pixels(), kDarkPalette.box);
  EXPECT_GT(box_pixels, 0);
  levels[2].title = "箱 %s";
  EXPECT_NE(sheet(), plain);
  levels[2].grid = {};
  EXPECT_EQ(std::ranges::count(sheet().pixels(), kDarkPalette.box) * 3, box_pixels * 2);
  levels.resize(kMostSheetLevels + 1);
  EXPECT_THAT(contact_sheet_png(levels, "").error().message, HasSubstr("1,000"));
}

TEST(Lettering, ALongLineIsCutToFit) {
  const Image line = Lettering().line(std::string(500, 'W'), 12, 80, Colour::rgb(0xffffff));
  EXPECT_GT(line.width(), 55);
  EXPECT_LE(line.width(), 80);
}

}  // namespace
}  // namespace sokoscope
