#include "tools/app/check/run.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/format/formats.h"
#include "tests/support/packs.h"
#include "tests/support/scratch.h"
#include "tools/app/documents/open.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;

const std::string kCornered = "#####\n#$ .#\n# @ #\n#####\n";

FileSet set_of(const std::string& text) { return FileSet({*file_from_text("p.xsb", text)}); }

/// "2 frozen-box", with the level's number.
std::vector<std::string> found_in(const Report& report) {
  std::vector<std::string> found;
  found.reserve(report.problems.size());
  for (const Problem& problem : report.problems) {
    found.push_back(
        fmt::format("{} {}", problem.level ? problem.level->index + 1 : 0, problem.rule));
  }
  return found;
}

std::vector<Status> statuses_in(const Report& report) {
  std::vector<Status> statuses;
  statuses.reserve(report.results.size());
  for (const LevelResult& result : report.results) statuses.push_back(result.status);
  return statuses;
}

TEST(Examples, EachRuleHasAFileThatItAloneFindsFaultWith) {
  const FileSet files(load_files({source_path("tests/examples")}, {.include = {"*"}}).files);
  for (const Rule* rule : all_rules()) {
    if (rule->name == "game-fault") continue;  // it takes a game, and no file can name one
    const auto file = std::ranges::find_if(
        files.files(), [&](const LevelFile& each) { return each.path.stem() == rule->name; });
    ASSERT_NE(file, files.files().end()) << rule->name;
    RunOptions options{.overrides = {.severities = {{std::string(rule->name), Severity::Error}}}};
    SearchOptions search;
    if (rule->name == "too-large") options.overrides.max_width = 8;
    if (rule->name == "unproven") search.budget.nodes = 1;
    EXPECT_THAT(found_in(check_files(FileSet({*file}), options, search)),
                ElementsAre(testing::EndsWith(std::string(rule->name))));
    EXPECT_EQ(file->pack->text, rule->example);
  }
}

TEST(Runs, JobsAndShardsChangeNoFinding) {
  std::mt19937 random(7);
  std::string text;
  for (int count = 0; count < 40; ++count)
    text += kSokFormat.write(random_collection(random), {}).text + '\n' + kRoom + '\n';
  const FileSet files = set_of(text);
  const Report whole = lint_files(files);
  std::vector<std::string> wanted = found_in(whole);
  EXPECT_EQ(found_in(lint_files(files, {.jobs = 3})), wanted);

  std::vector<std::string> shards;
  int levels = 0;
  for (int index = 1; index <= 3; ++index) {
    const Report part = lint_files(files, {.shard = {index, 3}});
    levels += part.levels;
    std::ranges::move(found_in(part), std::back_inserter(shards));
  }
  std::ranges::sort(wanted);
  std::ranges::sort(shards);
  EXPECT_EQ(shards, wanted);
  EXPECT_EQ(levels, whole.levels);
}

TEST(Runs, DuplicatesAreTheLaterOnesAndTitlesCountWithinAFile) {
  const FileSet files(
      {*file_from_text("a.xsb", "; A\n" + kCorridor + "; A\n" + kRoom),
       *file_from_text("b.xsb", "; A\n" + kRoom + '\n' + kRoom + "Allow: duplicate-level\n")});
  const Report report = lint_files(files);
  ASSERT_THAT(found_in(report), ElementsAre("2 duplicate-title", "1 duplicate-level"));
  EXPECT_EQ(report.problems[1].message, "this is the same puzzle as level 2 of a.xsb");
}

TEST(Runs, SelectAndIgnoreOnlyFilter) {
  const FileSet files = set_of(kCornered + "\n####\n#@ ###\n# $ .#\n######\n");
  EXPECT_THAT(found_in(lint_files(files, {.select = {"ragged-rows", "frozen-box"}})),
              ElementsAre("2 ragged-rows"));
  EXPECT_THAT(found_in(lint_files(files, {.ignore = {"dead-square-box"}})), testing::IsEmpty());
}

TEST(Runs, ABrokenReplayIsReportedInItsOwnFile) {
  const FileSet files({*file_from_text("p.xsb", "######\n#@$ .#\n######\n"),
                       *file_from_text("r.way", ":: way 1\n\n" + kCorridor +
                                                    "Pack: p.xsb\nLevel: 1\nSolution: rRR")});
  const Report report = lint_files(files);
  EXPECT_EQ(report.levels, 1);
  ASSERT_THAT(found_in(report), ElementsAre("1 broken-solution"));
  EXPECT_EQ(report.problems[0].file, 1);
  EXPECT_EQ(report.problems[0].place, (Place{8, 13}));
}

TEST(Checks, EveryLevelGetsAVerdictAndOneFindingAtMost) {
  const FileSet files = set_of(kCorridor + "Solution: rlrrr\n\n" + kRoom + '\n' + kCornered +
                               "\n####\n#@*#\n####\n\n###\n#*#\n###\n");
  const Report report = check_files(files, {.jobs = 2, .ignore = {"starts-solved"}}, {});
  EXPECT_THAT(statuses_in(report), ElementsAre(Status::Solved, Status::Solved, Status::Unsolvable,
                                               Status::Unsolvable, Status::Invalid));
  EXPECT_THAT(found_in(report), ElementsAre("3 dead-square-box", "4 unsolvable", "5 no-player"));
  EXPECT_TRUE(report.results[0].is_stored);
  EXPECT_EQ(report.results[0].solution, "rlrRR");
  EXPECT_EQ(report.results[0].pushes, 2);
  EXPECT_EQ(check_files(files, {.level = 1}, {.objective = Objective::FewestMoves})
                .results.at(0)
                .solution,
            "rRR");
}

TEST(Checks, HidingAFaultDoesNotOpenTheGate) {
  const Report report = check_files(set_of(kCornered + "\n#####\n# $.#\n#####\n"),
                                    {.ignore = {"dead-square-box", "no-player"}}, {});
  EXPECT_THAT(found_in(report), ElementsAre("1 unsolvable", "2 unproven"));
}

TEST(Checks, AStopKeepsWhatIsKnownAndAccusesNothing) {
  std::stop_source stop;
  const Report report = check_files(
      set_of(kRoom + "\n######\n#@$ .#\n######\n\n" + kCorridor + "rRR"), {}, {}, stop.get_token(),
      [&](const LevelResult&, const std::vector<Problem>&, int) { stop.request_stop(); });
  EXPECT_TRUE(report.interrupted);
  EXPECT_THAT(statuses_in(report), ElementsAre(Status::Solved, Status::Unknown, Status::Solved));
  EXPECT_THAT(report.problems, testing::IsEmpty());
}

}  // namespace
}  // namespace sokoscope
