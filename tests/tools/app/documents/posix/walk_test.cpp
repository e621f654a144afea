#include "tools/app/project/walk.h"

#include <gmock/gmock.h>

#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;

std::vector<std::string> walked(const Scratch& scratch) {
  const FolderWalk walk = walk_project(scratch.path());
  EXPECT_EQ(walk.git_failure, "");
  std::vector<std::string> names;
  names.reserve(walk.files.size());
  for (const auto& file : walk.files) names.push_back(file.lexically_relative(scratch.path()));
  return names;
}

TEST(Walk, LeavesOutWhatGitIgnoresButNotWhatItTracks) {
  const Scratch scratch;
  scratch.write(".gitignore", "/made/\r\n*.gen\r\n!kept.gen\r\n");
  scratch.write("sub/.gitignore", "[a-c].txt\n");
  for (const char* name : {"made/a.txt", "a.gen", "kept.gen", "sub/a.txt", "sub/made/d.txt"})
    scratch.write(name, "x");
  EXPECT_THAT(walked(scratch), ElementsAre("kept.gen", "sub/made/d.txt"));

  ASSERT_EQ(scratch.run("git init -q . && git add -f made && git config core.fsmonitor 'touch ran'")
                .status,
            0);
  EXPECT_THAT(walked(scratch), ElementsAre("kept.gen", "made/a.txt", "sub/made/d.txt"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "ran"));
}

TEST(Walk, AFolderThatIgnoresAllOfItselfIsWalked) {
  const Scratch scratch;
  scratch.write(".gitignore", "*\n");
  scratch.write("a.way", "x");
  EXPECT_THAT(walked(scratch), ElementsAre("a.way"));
}

}  // namespace
}  // namespace sokoscope
