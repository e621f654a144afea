#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/text/strings.h"
#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

TEST(TraceCommand, NamesEachClassicBugOfARealGame) {
  struct Bug {
    std::string_view name;
    std::string_view kind;
    std::string_view cause;
  };
  const Scratch scratch;
  EXPECT_EQ(scratch.run("faulty-game none demo | sokoscope trace -").out, "33 frames, no fault\n");
  EXPECT_THAT(scratch.run("faulty-game none demo").out, testing::EndsWith("won: yes\n\n"));
  for (const Bug& bug : std::initializer_list<Bug>{
           {"eaten-goal", "goal-changed", "the goal forgotten"},
           {"dragged-goal", "goal-changed", "moved with the goal"},
           {"swapped-axes", "wrong-direction", "Rows and columns are swapped"},
           {"upside-down", "wrong-direction", "wrong sign"},
           {"shallow-undo", "bad-undo", "shallow copy"},
           {"stale-redo", "bad-undo", "keeps old entries"},
           {"stuck-on-goal", "move-refused", "box on a goal"},
           {"ghost-player", "player-count", "not cleared"},
           {"soft-walls", "wall-changed", "for a wall"},
           {"merged-boxes", "box-count", "for another box"},
           {"double-push", "illegal-step", "row of boxes"},
           {"early-win", "wrong-win", "any box on a goal"},
           {"added-values", "unknown-cell", "values are added"}}) {
    const Ran ran = scratch.run(fmt::format("faulty-game {} demo | sokoscope trace -", bug.name));
    EXPECT_EQ(ran.status, 1) << bug.name;
    EXPECT_THAT(replaced(ran.out.substr(0, ran.out.find("\n\n")), "\n    ", " "),
                AllOf(HasSubstr(fmt::format("[{}]", bug.kind)), HasSubstr(std::string(bug.cause))));
  }
}

TEST(TraceCommand, AdviceNamesTheFlag) {
  const Scratch scratch;
  const auto report_on = [&](const std::string& log) {
    scratch.write("a.log", log);
    const Ran ran = scratch.run("sokoscope trace a.log --format json");
    return ran.out + ran.err;
  };
  const std::string wall = "#####\n";
  const auto frame = [&](const std::string& row) { return wall + row + '\n' + wall; };
  EXPECT_THAT(report_on(frame("#@$.#") + frame("# @*#")), HasSubstr("add --rows 3."));
  EXPECT_THAT(report_on(frame("#@$.#") + '\n' + frame("# @$#")), HasSubstr("add --hidden-goals."));
  EXPECT_THAT(report_on(frame("#@$O#") + '\n' + frame("# @$#")), HasSubstr("--legend goal=O."));
  EXPECT_THAT(report_on(frame("#@$.#") + "move: E\n" + frame("# @*#")), HasSubstr("--directions"));
  EXPECT_THAT(report_on("1 1 1\n1 2 1\n1 1 1\n"), HasSubstr("--legend floor=0"));
  EXPECT_THAT(report_on("no board\n"), HasSubstr("--cell-width"));
}

TEST(TraceCommand, NoFaultSaysWhatWentUnchecked) {
  const Scratch scratch;
  scratch.write("a.log", "#####\n#@$.#\n#####\n\n#####\n#@$.#\n#####\n");
  const Ran ran = scratch.run("sokoscope trace a.log");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("2 frames, no fault\n  Not checked: Whether the game"),
                             HasSubstr("the board never changes"), HasSubstr("no 'won:' line")));
  EXPECT_THAT(scratch.run("sokoscope trace a.log --format json").out,
              HasSubstr(R"({"kind":"no-move-line","count":1,"line":5,)"));
}

TEST(TraceCommand, JsonHoldsTheThreeFrames) {
  const Scratch scratch;
  scratch.write("a.log", "#####\n#@* #\n#####\nmove: r\n#####\n# @$#\n#####\n");
  EXPECT_THAT(scratch.run("sokoscope trace a.log --format json").out,
              AllOf(ContainsRegex(R"("frames": ?2)"),
                    HasSubstr(R"({"frame":1,"line":5,"kind":"goal-changed",)"),
                    HasSubstr(R"("cells":[[1,2]])"), HasSubstr("\"#@* #\""), HasSubstr("\"# +$#\""),
                    HasSubstr("\"# @$#\"")));
}

TEST(TraceCommand, ReadsWhatPowerShellAndGzipWrite) {
  const Scratch scratch;
  for (const std::string filter : {"sed 's/$/\\r/' | iconv -t UTF-16", "gzip"}) {
    const Ran ran = scratch.run("faulty-game none dd | " + filter +
                                " >a.log; sokoscope trace a.log; sokoscope trace - <a.log");
    EXPECT_THAT(ran.out, ContainsRegex("^3 frames, no fault\n.*3 frames, no fault\n")) << ran.err;
  }
}

TEST(TraceCommand, ACellThatWasNeverSetIsShownSafely) {
  const Scratch scratch;
  const Ran ran = scratch.run(
      R"(printf '#####\n#@$.#\n#####\n\n#####\n#\0@*#\n#####\n' >a.log; sokoscope trace a.log)");
  EXPECT_THAT(ran.out, HasSubstr(R"(cell at row 1, column 1 holds '\x00')"));
}

TEST(TraceCommand, FollowsAFileThroughAHalfFrameAndANewRun) {
  const Scratch scratch;
  const Ran ran = scratch.run(R"(
    await() { for _ in $(seq 600); do grep -q "$1" report && return; sleep 0.1; done; }
    faulty-game swapped-axes d >whole
    head -n 14 whole >a.log
    sokoscope trace a.log --follow >report 2>&1 &
    sleep 0.3
    tail -n +15 whole >>a.log
    await wrong-direction
    faulty-game shallow-undo dzd >a.log
    await bad-undo
    kill -TERM $!
    wait $!
    echo "status $?"
    cat report)");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("status 1"), HasSubstr("[wrong-direction]"),
                             HasSubstr("begun again"), HasSubstr("4 frames, 1 fault: 1 bad-undo")));
}

/// The first block of that language in the guide.
std::string logging_function(std::string_view language) {
  const std::string guide = bytes_of(source_path("docs/debug-a-game.md"));
  const std::size_t begin = guide.find('\n', guide.find(fmt::format("```{}\n", language)));
  return guide.substr(begin, guide.find("```", begin) - begin);
}

TEST(TraceCommand, TheGuidesLoggingFunctionsWriteTraces) {
  const Scratch scratch;
  scratch.write("game.c", logging_function("c") + R"(int main(void) {
    log_frame(stdout, NULL, "######@$.######", 3, 5, 0);
    log_frame(stdout, "right", "###### @*######", 3, 5, 1); })");
  scratch.write("game.cpp", logging_function("cpp") + R"(#include <iostream>
    int main() {
      log_frame(std::cout, "", {"#####", "#@$.#", "#####"}, false);
      log_frame(std::cout, "right", {"#####", "# @*#", "#####"}, true); })");
  scratch.write("game.py", logging_function("python") + R"(import sys
log_frame(sys.stdout, None, [list("#####"), list("#@$.#"), list("#####")], False)
log_frame(sys.stdout, "right", [list("#####"), list("# @*#"), list("#####")], True))");
  for (const std::string game :
       {"cc game.c && ./a.out", "c++ game.cpp && ./a.out", "python3 game.py"}) {
    const Ran ran = scratch.run(game + " | sokoscope trace -");
    EXPECT_EQ(ran.out, "2 frames, no fault\n") << game << ran.err;
  }
}

}  // namespace
}  // namespace sokoscope
