#include "tools/app/documents/file_set.h"

#include <gmock/gmock.h>

#include "tests/support/packs.h"
#include "tests/support/scratch.h"
#include "tools/app/documents/open.h"
#include "tools/app/documents/replay_file.h"
#include "tools/app/documents/save.h"
#include "tools/app/project/project_settings.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> names_of(const LoadedFiles& loaded) {
  std::vector<std::string> names;
  names.reserve(loaded.files.size());
  for (const LevelFile& file : loaded.files) names.push_back(file.path.filename().string());
  return names;
}

std::optional<LevelId> owner_in(const std::string& pack, const std::string& board,
                                const std::string& keys) {
  const FileSet files(
      {*file_from_text("set/p.xsb", pack),
       *file_from_text("r.way", ":: way 1\n\n" + board + keys + "\n\nSolution\nrRR\n")});
  return files.owner_of(1);
}

TEST(Loading, AFolderGivesItsLevelFilesOnceEachInNaturalOrder) {
  const Scratch scratch;
  for (const char* name : {"l10.xsb", "L2.SOK", "l3.map", "l4.png", "sub/l1.dat", "._l5.xsb"})
    scratch.write(name, kCorridor);
  EXPECT_THAT(
      names_of(load_files({scratch.path(), scratch / "sub/../l10.xsb"}, {.include = {"*.map"}})),
      ElementsAre("L2.SOK", "l3.map", "l10.xsb", "l1.dat"));
}

TEST(Loading, OneBadFileHidesNoOther) {
  const Scratch scratch;
  scratch.write("a.slc", "<?xml version='1.0'?><a>");
  scratch.write("b.xsb", kCorridor);
  scratch.write("scores.dat", std::string(16, '\0'));
  const LoadedFiles loaded = load_files({scratch.path(), scratch / "none.xsb"});
  EXPECT_THAT(names_of(loaded), ElementsAre("b.xsb"));
  EXPECT_EQ(loaded.errors.size(), 2U);
}

TEST(Loading, MovesAndTheirLevelFindEachOther) {
  const Scratch scratch;
  scratch.write("a.xsb", kCorridor);
  scratch.write("a.SOL", "rRR");
  scratch.write("a.way", ":: way 1\n\n" + kRoom);
  for (const char* named : {"a.xsb", "a.SOL"}) {
    const FileSet files(load_files({scratch / named}).files);
    ASSERT_EQ(files.levels().size(), 1U);
    EXPECT_EQ(files.lists_of(files.levels()[0]).size(), 1U);
  }
  EXPECT_EQ(replay_of(*load_file(scratch / "a.SOL"))->level_file, scratch / "a.xsb");
}

TEST(Replays, BelongByBoardThenTitleThenNumber) {
  const std::string pack = "; A\n" + kRoom + "; B\n" + kCorridor;
  const std::string edited = "######\n#@ $.#\n######\n";
  EXPECT_EQ(owner_in(pack, kCorridor, "Title: A\nPack: p.xsb\nLevel: 1"), (LevelId{0, 1}));
  EXPECT_EQ(owner_in(pack, kCorridor, "Pack: other.xsb"), (LevelId{0, 1}));
  EXPECT_EQ(owner_in(pack, edited, "Title: B\nPack: p.xsb\nLevel: 1"), (LevelId{0, 1}));
  EXPECT_EQ(owner_in(pack, edited, "Title: C\nPack: ../p.xsb\nLevel: 1"), (LevelId{0, 0}));
  EXPECT_EQ(owner_in(pack, edited, "Title: C\nPack: p.xsb\nLevel: 3"), std::nullopt);
  EXPECT_EQ(owner_in(pack, edited, "Title: B\nPack: other.xsb"), std::nullopt);
  EXPECT_EQ(owner_in(kCorridor + '\n' + kCorridor, kCorridor, "Pack: p.xsb\nLevel: 2"),
            (LevelId{0, 1}));
}

TEST(Replays, CountAsALevelOnlyWhileTheyBelongToNone) {
  FileSet files({*file_from_text("r.way", ":: way 1\n\n" + kCorridor)});
  EXPECT_THAT(files.levels(), ElementsAre(LevelId{0, 0}));
  EXPECT_EQ(files.put(*file_from_text("p.xsb", kRoom)), 1);
  EXPECT_EQ(files.levels().size(), 2U);
  EXPECT_EQ(files.put(*file_from_text("./p.xsb", kCorridor)), 1);
  EXPECT_THAT(files.levels(), ElementsAre(LevelId{1, 0}));
  files.remove(0);
  EXPECT_EQ(files.find("p.xsb"), 0);
}

TEST(Saving, KeepsTheEncodingAndSaysWhatAnotherFormatLoses) {
  const Scratch scratch;
  const LevelFile file =
      *load_file(scratch.write("a.xsb", "; Caf\xe9\n" + kCorridor + "Solution: rRR\n"));
  std::vector<Level> levels = file.pack->levels;
  levels[0].title = "Thé";
  ASSERT_TRUE(save_file(file, levels));
  EXPECT_EQ(scratch.read("a.xsb"), "; Th\xe9\n" + kCorridor + "Solution: rRR\n");

  levels[0].title = "仓";
  EXPECT_FALSE(save_file(file, levels));
  EXPECT_EQ(save_file_as(file, levels, scratch / "b.sok.gz")->file.encoding,
            (Encoding{.is_gzip = true}));
  EXPECT_EQ(load_file(scratch / "b.sok.gz")->pack->levels, levels);
  EXPECT_THAT(save_file_as(file, levels, scratch / "b.slc")->losses,
              ElementsAre(HasSubstr("1 move list")));
  EXPECT_FALSE(save_file_as(file, levels, scratch / "b.png"));
}

TEST(ProjectSettings, TheNearestFileAboveAPackCounts) {
  const Scratch scratch;
  scratch.write("sokoscope.toml", "max-width = 5\n");
  scratch.write("game/sokoscope.toml",
                "max-boxes = 3\nlegend = { wall = 'X', box = 7 }\nignore = ['decoration']\n"
                "[rules]\nragged-rows = 'error'\n");
  EXPECT_EQ(load_file(scratch.write("a/b/c.xsb", kCorridor))->settings.max_width, 5);
  const LevelFile file =
      *load_file(scratch.write("game/maps/1.txt", "XXXXXXX\nX@ 7 .X\nXXXXXXX\n"));
  EXPECT_EQ(grids_of(*file.pack), grids_of(pack_from(kCorridor)));
  EXPECT_EQ(file.settings.max_width, std::nullopt);
  EXPECT_EQ(file.settings.max_boxes, 3);
  EXPECT_THAT(file.settings.severities, ElementsAre(testing::Pair("decoration", Severity::Off),
                                                    testing::Pair("ragged-rows", Severity::Error)));
}

TEST(ProjectSettings, AMistakeIsNamedWithItsPlace) {
  const auto fault = [](const char* toml) { return parse_project_settings(toml).error().text(); };
  EXPECT_EQ(fault("\nmax_width = 3"),
            "2:1: there is no key \"max_width\"; did you mean max-width?");
  EXPECT_THAT(fault("[rules]\nfrozen-bx = 'off'"),
              HasSubstr("2:1: there is no rule \"frozen-bx\""));
  EXPECT_THAT(fault("[rules]\nfrozen-box = 'warn'"), HasSubstr("not \"warn\""));
  EXPECT_THAT(fault("[rules]\nmax-width = 3"), HasSubstr("before [rules]"));
  EXPECT_THAT(fault("select = ['nothing']"), HasSubstr("\"nothing\""));
  EXPECT_THAT(fault("max-boxes = '3'"), HasSubstr("whole number"));
  EXPECT_THAT(fault("legend = 'wal=1'"), HasSubstr("\"wal\""));
  EXPECT_THAT(fault("version = 2\nnew-key = 1"), HasSubstr("version 2"));
  EXPECT_THAT(fault("a = "), HasSubstr("TOML"));
}

}  // namespace
}  // namespace sokoscope
