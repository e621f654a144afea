#include "tools/app/probe/sandbox.h"

#include <gmock/gmock.h>

#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

/// What one start of the game prints.
std::string output_in(GameSandbox& sandbox) {
  const Result<Launch> launch = sandbox.fresh_launch([] { return true; });
  if (!launch) return launch.error().text();
  const Result<std::unique_ptr<Process>> process = Process::start(*launch);
  if (!process) return process.error().text();
  std::string text;
  for (ProcessOutput output; !output.is_end; text += output.out + output.error)
    output = (*process)->read(std::chrono::seconds(1));
  return text;
}

TEST(GameSandbox, UndoesWhatAGameDidAndLetsNoneOfItThroughALink) {
  const Scratch scratch;
  scratch.write("other/kept", "kept\n");
  scratch.write("game/levels/1", "one\n");
  scratch.write("game/.git/HEAD", "");
  scratch.run(R"sh(cd game; ln -s "$PWD/levels/1" first; ln -s ../other folder
    ln -s ../other/kept file; ln -s gone broken; ln -s . here; mkfifo pipe)sh");
  const std::string script = R"sh(echo $(ls -A) $(cat first folder/kept file)
    for file in first folder/kept file new; do echo spoilt >$file; done
    rm -r levels; ln -s "$OTHER" levels)sh";
  Result<GameSandbox> sandbox = GameSandbox::make(
      {{"sh", "-c", script}, scratch / "game", {{"OTHER", scratch / "other"}}}, false);
  for (int start = 0; start < 2; ++start)
    EXPECT_EQ(output_in(*sandbox), "file first folder here levels one kept kept\n");
  EXPECT_EQ(scratch.run("cat game/levels/1 other/*").out, "one\nkept\n");
}

TEST(GameSandbox, CopiesTheFolderOfAGameThatLiesElsewhere) {
  const Scratch scratch;
  scratch.write("work/level", "level\n");
  scratch.write("outside", "outside\n");
  const std::filesystem::path game =
      scratch.write("code/game", R"sh(cat level "$1"; touch "$(dirname "$0")/save")sh");
  for (const std::string& word : {game.string(), std::string("../code/game")}) {
    Result<GameSandbox> sandbox =
        GameSandbox::make({{"sh", word, "../outside"}, scratch / "work"}, false);
    EXPECT_EQ(output_in(*sandbox), "level\noutside\n");
    EXPECT_EQ(sandbox->note(), "");
  }
  EXPECT_FALSE(exists(scratch / "code/save"));
}

TEST(GameSandbox, RunsSuchAGameInItsOwnFolderIfOnlyThatCanBeCopied) {
  const Scratch scratch;
  const std::vector<std::string> command{"sh", scratch.write("code/game", "ls").string()};
  for (const char* name : {"a", "b", "c"}) scratch.write(std::string("work/") + name, "");
  const std::filesystem::path before = working_folder();
  current_path(scratch / "work");
  Result<GameSandbox> sandbox = GameSandbox::make({command}, false, {.files = 2});
  current_path(before);
  EXPECT_EQ(output_in(*sandbox), "game\n");
  EXPECT_THAT(sandbox->note(), HasSubstr("too large"));
  EXPECT_THAT(GameSandbox::make({command, scratch / "work"}, false, {.files = 2}).error().message,
              HasSubstr("more than 2 files"));
}

}  // namespace
}  // namespace sokoscope
