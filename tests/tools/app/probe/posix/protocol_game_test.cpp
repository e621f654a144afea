#include "tools/app/probe/protocol_game.h"

#include <gmock/gmock.h>

#include "tests/support/boards.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

const Grid kShellBoard = grid_from("#####\n#@$.#\n#####");

/// A game whose board never changes. `cases` are those of a shell's `case` on the command.
ProtocolGame shell_game(
    const std::string& cases, const std::string& greeting = "sokoscope 1 load",
    std::function<bool()> keep_going = [] { return true; }) {
  const std::string script = "echo " + greeting + "; while read -r line; do case $line in " +
                             cases + R"( esac; printf '#####\n#@$.#\n#####\nok\n'; done)";
  return {[script] {
            return Launch{{"sh", "-c", script}};
          },
          {},
          std::move(keep_going),
          [](const Grid&) {}};
}

TEST(ProtocolGame, TellsACrashFromAnEndAndStartsAgainAfterEither) {
  ProtocolGame game = shell_game(
      "up) echo 'index 7 \033[31mis out' >&2; exit 3;; down) kill -SEGV $$;; left) exit;; "
      "undo) echo ok; continue;;");
  const auto after = [&](Input input) {
    EXPECT_EQ(game.start({}, probe::Pace::Careful)->grid, kShellBoard);
    return game.play(input, kShellBoard, false);
  };
  const probe::Sight failed = after(Input::Up);
  EXPECT_EQ(failed.state, probe::GameState::Crashed);
  EXPECT_EQ(failed.ending, "ended with status 3");
  EXPECT_EQ(failed.output, "index 7 is out");
  EXPECT_THAT(after(Input::Down).ending, HasSubstr("Segmentation fault"));
  EXPECT_EQ(after(Input::Left).state, probe::GameState::Exited);
  EXPECT_EQ(after(Input::Undo).ending, "answered with no board");
  EXPECT_EQ(after(Input::Right).state, probe::GameState::Playing);
  EXPECT_TRUE(game.takes_levels());
  EXPECT_FALSE(game.has_input(Input::Undo));
}

TEST(ProtocolGame, AFloodOfOutputIsAHangAndIsCapped) {
  ProtocolGame game = shell_game("up) yes busy;;");
  ASSERT_TRUE(game.start({}, probe::Pace::Quick));
  const probe::Sight sight = game.play(Input::Up, kShellBoard, false);
  EXPECT_EQ(sight.state, probe::GameState::Hung);
  EXPECT_LT(sight.output.size(), 200);
}

TEST(ProtocolGame, SaysWhyAGameDoesNotSpeakIt) {
  EXPECT_THAT(shell_game("", "sokoscope 2").start({}, probe::Pace::Quick).error().message,
              HasSubstr("version 2"));
  EXPECT_THAT(shell_game("", "hello; exit 1").start({}, probe::Pace::Quick).error().message,
              HasSubstr("ended with status 1 before it printed"));
  EXPECT_THAT(
      shell_game("", "hello", [] { return false; }).start({}, probe::Pace::Quick).error().message,
      HasSubstr("flush its output"));
}

}  // namespace
}  // namespace sokoscope
