#include "tools/app/documents/save.h"

#include <gmock/gmock.h>

#include <array>
#include <thread>

#include "tests/support/packs.h"
#include "tests/support/scratch.h"
#include "tools/app/check/fix_files.h"
#include "tools/app/documents/open.h"

namespace sokoscope {
namespace {

std::vector<Level> retitled(const LevelFile& file) {
  std::vector<Level> levels = file.pack->levels;
  levels.back().title = "New";
  return levels;
}

TEST(Save, RefusesAFileThatHasChangedUnlessTheUserAgrees) {
  const Scratch scratch;
  const LevelFile file = *load_file(scratch.write("a.xsb", kCorridor));
  scratch.write("a.xsb", kRoom);
  EXPECT_EQ(save_file(file, retitled(file), IfChanged::Refuse).error().kind,
            ErrorKind::ChangedOnDisk);
  EXPECT_EQ(save_file_as(file, retitled(file), scratch / "./a.xsb").error().kind,
            ErrorKind::ChangedOnDisk);
  EXPECT_EQ(scratch.read("a.xsb"), kRoom);
  EXPECT_TRUE(save_file(file, retitled(file), IfChanged::Replace));
  EXPECT_THAT(scratch.read("a.xsb"), testing::HasSubstr("New"));
}

TEST(Save, OfTwoWritersOneWinsAndTheOtherIsTold) {
  const Scratch scratch;
  for (int round = 0; round < 40; ++round) {
    const LevelFile file = *load_file(scratch.write("a.xsb", kCorridor));
    const std::array<std::string, 2> texts{"; One\n" + kCorridor, "; Two\n" + kCorridor};
    std::array<Result<>, 2> results;
    {
      const std::jthread other([&] { results[1] = replace_file(file, texts[1]); });
      results[0] = replace_file(file, texts[0]);
    }
    const int winner = results[0] ? 0 : 1;
    ASSERT_FALSE(results[1 - winner]);
    EXPECT_EQ(results[1 - winner].error().kind, ErrorKind::ChangedOnDisk);
    EXPECT_EQ(scratch.read("a.xsb"), texts[winner]);
  }
}

TEST(Save, WritesNothingWhereAPartOfTheEditHasNoPlace) {
  const Scratch scratch;
  const std::string code = R"({"map": ["#######", "#@ $ .#", "#######"]})";
  const LevelFile file = *load_file(scratch.write("game.json", code));
  std::vector<Level> levels = retitled(file);
  std::swap(levels[0].grid[{1, 1}], levels[0].grid[{1, 2}]);
  const Error refusal = save_file(file, levels).error();
  EXPECT_EQ(refusal.kind, ErrorKind::ExportOnly);
  EXPECT_THAT(refusal.message, testing::HasSubstr("title of level 1"));
  EXPECT_EQ(scratch.read("game.json"), code);
}

TEST(Save, ALevelWithDoubtsIsNotRepaired) {
  const Scratch scratch;
  LevelFile file = *load_file(scratch.write("a.xsb", "#######\n#@-$-.#\n#######\n"));
  Pack pack = *file.pack;
  pack.levels[0].source.doubts.push_back({.message = "a door"});
  file.pack = std::make_shared<const Pack>(pack);
  EXPECT_TRUE(plan_fixes(FileSet({file}), {}, true).changes.empty());
}

TEST(Save, ARepairLeavesAnEditThatWasMadeMeanwhile) {
  const Scratch scratch;
  FileSet files({*load_file(scratch.write("a.xsb", "#######\n#@-$-.#\n#######\n"))});
  FixPlan plan = plan_fixes(files, {}, true);
  ASSERT_EQ(plan.changes.size(), 1);
  scratch.write("a.xsb", kRoom);
  apply_fixes(plan, files);
  EXPECT_EQ(plan.errors.at(0).kind, ErrorKind::ChangedOnDisk);
  EXPECT_THAT(plan.repairs, testing::IsEmpty());
  EXPECT_EQ(scratch.read("a.xsb"), kRoom);
}

TEST(Save, ACharacterWithTwoSpellingsKeepsItsBytes) {
  const Scratch scratch;
  const std::string first = "; \x87\x90\n" + kCorridor;  // CP932 also spells this sign 81 E0
  const LevelFile file =
      *load_file(scratch.write("a.xsb", first + "\n; Old\n" + kRoom), {.encoding = "sjis"});
  ASSERT_TRUE(save_file(file, retitled(file), IfChanged::Refuse));
  EXPECT_EQ(scratch.read("a.xsb"), first + "\n; New\n" + kRoom);
}

TEST(Save, UnderANewNameKeepsTheTextOrIsAnExport) {
  const Scratch scratch;
  const std::string code =
      "// Hall\nconst hall = [\"#######\", \"#@ $ .#\", \"#######\"];\nstart();\n";
  const LevelFile file = *load_file(scratch.write("game.js", code));
  EXPECT_FALSE(save_file_as(file, file.pack->levels, scratch / "copy.js")->is_export);
  EXPECT_EQ(scratch.read("copy.js"), code);
  EXPECT_TRUE(save_file_as(file, file.pack->levels, scratch / "levels.json")->is_export);
  EXPECT_FALSE(save_file_as(file, file.pack->levels, scratch / "levels.sok")->is_export);
  EXPECT_FALSE(save_file_as(file, file.pack->levels, scratch / "levels.doc"));
}

}  // namespace
}  // namespace sokoscope
