#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/scratch.h"

namespace sokoscope {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// Generous, for a loaded machine; no test here waits for it.
Ran run_probe_in(const Scratch& scratch, std::string_view words) {
  return scratch.run(fmt::format("sokoscope probe --time-limit 600 {}", words));
}

TEST(ProbeCommand, PassesARightGameAndSaysWhatWentUnchecked) {
  const Ran ran = run_probe_in(Scratch(), "--undo-key z -- faulty-game none --look wide");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, AllOf(HasSubstr("Start keys: Enter\n"), HasSubstr("wall=■"),
                             HasSubstr("this level does not allow it:\n"),
                             HasSubstr("name its key with --restart-key"), EndsWith("no fault\n")));
}

TEST(ProbeCommand, ReportsEachFaultWithALogThatTraceAgreesWith) {
  const Scratch scratch;
  const Ran ran = run_probe_in(
      scratch, "--format json -o logs -- faulty-game stuck-on-goal+crash --look lines");
  EXPECT_EQ(ran.status, 1) << ran.err;
  EXPECT_THAT(
      ran.out,
      AllOf(HasSubstr(R"("moves":["right","right","right"],"keys":"d+Enter d+Enter d+Enter")"),
            HasSubstr(R"("kind":"crash","message":"the game crashed (Aborted))"),
            HasSubstr("index out of range")));
  EXPECT_THAT(scratch.run("sokoscope trace logs/fault-?-move-refused.log").out,
              AllOf(HasSubstr("frame 3, right"), HasSubstr("1 fault")));
}

TEST(ProbeCommand, NamesTheFlagForARuleAndPassesOnlyWithIt) {
  const std::string game =
      "-- faulty-game none --look plain --level '#######|#     #|#@$~ .#|#######'";
  const Ran ran = run_probe_in(Scratch(), game);
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("--legend 'ice=~'"), Not(HasSubstr("error:"))));
  EXPECT_EQ(run_probe_in(Scratch(), "--legend 'ice=~' " + game).status, 0);
}

TEST(ProbeCommand, AGameThatStopsAnsweringHangs) {
  const Ran ran = run_probe_in(Scratch(), "-- faulty-game hang");
  EXPECT_EQ(ran.status, 1) << ran.err;
  EXPECT_THAT(ran.out, AllOf(HasSubstr("push a box into a box) [hang]"), EndsWith("1 fault\n")));
}

TEST(ProbeCommand, WhatIsNotUnderstoodIsShownWithWhatWasTried) {
  const Scratch scratch;
  scratch.write("menu", R"(printf 'Name \033]0;x\a\033[31m%s\n' "$1"; cat >/dev/null)");
  const Ran ran = run_probe_in(scratch, "-- sh menu '[a,b]'");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err,
              AllOf(HasSubstr("| Name [a,b]\n"), HasSubstr("up=w+Enter"), HasSubstr("--keys"),
                    HasSubstr("--start-keys"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(run_probe_in(scratch, "-- ./missing").err, HasSubstr("cannot start the program"));
  EXPECT_THAT(run_probe_in(scratch, "-- sh -c 'echo no levels.txt; exit 3'").err,
              AllOf(HasSubstr("status 3"), HasSubstr("| no levels.txt"), HasSubstr("--cwd")));
  EXPECT_THAT(run_probe_in(scratch, "--keys up=w -- sh menu").err, HasSubstr("give all four"));
}

TEST(ProbeCommand, EachStartHasAnEmptyHomeAndAFreshCopyOfItsFolder) {
  const Scratch scratch;
  scratch.write("place/progress", "new\n");
  scratch.write("place/game", R"sh(ls -A . "$HOME" "$XDG_DATA_HOME" | grep -x save && exit 9
grep -q new progress || exit 8
touch save "$HOME/save" "$XDG_DATA_HOME/save"
echo old >progress
exec faulty-game none)sh");
  const Ran ran = scratch.run(
      "mkdir tmp; TMPDIR=$PWD/tmp sokoscope probe --time-limit 600 --cwd place -- sh game");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(scratch.run("ls -A place tmp; cat place/progress").out,
            "place:\ngame\nprogress\n\ntmp:\nnew\n");
}

TEST(ProbeCommand, AFolderThatIsTooLargeToCopyNeedsTheFlag) {
  const Scratch scratch;
  scratch.write("game", "echo >>starts; echo Run $(wc -l <starts); exec faulty-game none");
  scratch.run("truncate -s 2G film");
  const Ran refused = run_probe_in(scratch, "-- sh game");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("too large to copy"), HasSubstr("--in-place")));
  EXPECT_FALSE(exists(scratch / "starts"));
  const Ran ran = run_probe_in(scratch, "--in-place -- sh game");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("The first screen differs between starts"));
  EXPECT_TRUE(exists(scratch / "starts"));
}

TEST(ProbeCommand, ARunThatIsCutShortHasNotPassed) {
  const Scratch scratch;
  scratch.write("game", "echo >>starts; test $(wc -l <starts) -lt 20 && exec faulty-game none");
  const Ran ran = run_probe_in(scratch, "--in-place -- sh game");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.out, EndsWith("no fault so far\n"));
  EXPECT_THAT(ran.err, HasSubstr("cut short"));
}

TEST(ProbeCommand, AGameThatFailsOnItsDisplayIsQuoted) {
  const Scratch scratch;
  scratch.write("game", "xdotool getdisplaygeometry && echo No such picture; exit 1");
  const Ran ran = run_probe_in(scratch, "-- sh game");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("or showed nothing"), HasSubstr("No such picture")));
}

TEST(ProbeCommand, WhatAWindowOrAPageLacksIsNamed) {
  const Scratch scratch;
  scratch.write("site/index.html", "");
  const std::string bare = "PATH=/nowhere $(command -v sokoscope) probe --time-limit 600 ";
  EXPECT_THAT(scratch.run(bare + "-- $(command -v xdotool) getdisplaygeometry").err,
              EndsWith("install the package xvfb\n"));
  EXPECT_THAT(scratch.run(bare + "--page site").err, EndsWith("install the package chromium\n"));
  EXPECT_THAT(scratch.run(bare + "--page .").err, HasSubstr("index.html: there is no such file"));
}

TEST(ProbeCommand, AFloodOfOutputEndsAtTheTimeLimit) {
  const Ran ran = Scratch().run("sokoscope probe --time-limit 1 -- cat /dev/urandom");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("--time-limit"), Not(HasSubstr("\x1b"))));
  EXPECT_LT(ran.err.size(), 50'000);
}

TEST(ProbeCommand, NoChildOutlivesItHoweverItEnds) {
  for (const char* signal : {"INT", "KILL"}) {
    const Scratch scratch;
    scratch.write("game",
                  "trap '' HUP INT TERM; (setsid sh -c 'echo $$ >>ids; exec sleep 900' &); echo $$ "
                  ">>ids; sleep 900");
    const Ran ran = scratch.run(fmt::format(R"sh(set -m
TMPDIR=$PWD sokoscope probe --in-place --time-limit 600 -- sh game & probe=$!
until [[ -e ids && $(wc -l <ids) -ge 2 ]]; do sleep 0.05; done
kill -{} $probe; wait $probe
for id in $(cat ids); do
  for _ in $(seq 600); do [[ -e /proc/$id ]] || continue 2; sleep 0.05; done
  echo "$id lives"; kill -KILL $id
done
echo checked)sh",
                                            signal));
    EXPECT_EQ(ran.out, "checked\n") << signal;
  }
}

}  // namespace
}  // namespace sokoscope
