#include "tools/app/documents/open.h"

#include <gmock/gmock.h>

#include "tests/support/open_counter.h"
#include "tests/support/packs.h"
#include "tests/support/scratch.h"
#include "tools/app/documents/run_reader.h"
#include "tools/app/documents/save.h"
#include "tools/host/process.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

TEST(Open, ReadsEachFileOnce) {
  const Scratch scratch;
  scratch.write("a.way", "rRR\n");
  const std::vector<std::filesystem::path> paths{
      scratch.write("a.xsb", kCorridor),
      scratch.write("game.txt", "######\n#@$ .#\n######\n\nmove: right\n######\n# @$.#\n######\n"),
      scratch.write("numbers.txt", "1 1 1 1 1\n1 2 3 4 1\n1 1 1 1 1\n")};
  OpenCounter opened(scratch.path());
  EXPECT_EQ(load_files(paths, {.read_as = ReadAs::Content}).logs.size(), 1);
  for (const std::string name : {"a.xsb", "a.way", "game.txt", "numbers.txt"}) {
    EXPECT_EQ(opened.count(name), 1) << name;
  }
}

TEST(Open, FollowsNoLinkToAFolder) {
  const Scratch scratch;
  scratch.write("a.xsb", kCorridor);
  std::filesystem::create_directory_symlink(".", scratch / "loop");
  const LoadedFiles loaded = load_files({scratch.path()});
  ASSERT_EQ(loaded.files.size(), 1);
  EXPECT_EQ(loaded.files[0].path, scratch / "a.xsb");
  EXPECT_TRUE(loaded.errors.empty());
}

TEST(Reader, IsGivenTheIncludedFilesByNameAndNoShell) {
  const Scratch scratch;
  scratch.write("$(touch x); a.map", "WWWWW\nW@$.W\nWWWWW\n");
  scratch.write("own.xsb", "; Walls\n" + kCorridor);
  const LoadedFiles loaded = load_files(
      {scratch.path()}, {.include = {"*.map"}, .reader = *split_command("sed 's/W/#/g'")});
  ASSERT_EQ(loaded.files.size(), 2);
  EXPECT_EQ(loaded.files[0].pack->levels.at(0).grid.rows()[1], "#@$.#");
  EXPECT_TRUE(loaded.files[0].is_from_reader);
  EXPECT_EQ(loaded.files[1].pack->levels.at(0).title, "Walls");
}

TEST(Reader, ThatFailsIsNamedWithItsLastWords) {
  const Scratch scratch;
  const std::filesystem::path file = scratch.write("a.map", "");
  const auto failure = [&](const std::string& command, double seconds = 60) {
    return run_reader(*split_command(command), file, seconds).error().message;
  };
  EXPECT_THAT(failure("sh -c 'echo half; echo bad tile >&2; exit 3'"),
              HasSubstr("status 3: bad tile"));
  EXPECT_THAT(failure("no-such-reader"), HasSubstr("no such file"));
  EXPECT_THAT(failure("sh -c 'sleep 100'", 0.1), HasSubstr("did not end"));
  EXPECT_THAT(failure("yes"), HasSubstr("256 MiB"));
}

TEST(Reader, ItsCommandIsSplitAsByAShellButNotExpanded) {
  EXPECT_THAT(*split_command(R"( python3 "my tools/r.py" a\ b '' "\"$HOME\n" *)"),
              testing::ElementsAre("python3", "my tools/r.py", "a b", "", R"("$HOME\n)", "*"));
  EXPECT_FALSE(split_command("python3 'a"));
  EXPECT_FALSE(split_command(" "));
}

TEST(Save, WhatAReaderPrintedNeverReplacesItsFile) {
  const Scratch scratch;
  const LevelFile file = *load_file(scratch.write("a.xsb", kCorridor), {.reader = {"cat"}});
  std::vector<Level> levels = file.pack->levels;
  levels.back().title = "New";
  EXPECT_EQ(save_file(file, levels, IfChanged::Replace).error().kind, ErrorKind::ExportOnly);
  EXPECT_FALSE(save_file_as(file, levels, file.path));
  EXPECT_EQ(scratch.read("a.xsb"), kCorridor);
}

}  // namespace
}  // namespace sokoscope
