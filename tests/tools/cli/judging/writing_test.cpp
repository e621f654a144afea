#include "core/text/strings.h"
#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

TEST_F(Cli, ConvertsThroughEveryFormatAndBack) {
  const std::string legend = " --legend " + std::string(kExampleLegend);
  const Ran ran = run(
      "set -e; sokoscope convert good.xsb -o a.slc; sokoscope convert a.slc -o a.cs\n"
      "sokoscope convert a.cs -o a.c" +
      legend + "; sokoscope convert a.c -o a.json --symbols" + legend +
      "\nsokoscope convert a.json -o out/l.sok.gz --split; sokoscope convert out -o - >back.xsb");
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(read("a.c"), HasSubstr("static const int level_1[3][7] = {\n    {1, 1, 1, 1, 1, 1, "
                                     "1},\n    {1, 2, 0, 3, 0, 4, 1},"));
  EXPECT_THAT(read("a.json"), HasSubstr("\"#@ $ .#\""));
  EXPECT_TRUE(read("out/l2.sok.gz").starts_with("\x1f\x8b"));
  EXPECT_EQ(pack_from(read("back.xsb")).levels, pack_from(read("good.xsb")).levels);
}

TEST_F(Cli, ConvertKeepsATextsOwnBytesButWritesNoRunLengths) {
  write("a.xsb", ":: mine\r\n\r\n;;  One\r\n7#|#@-$-.#|7#\r\nOdd: key\r\n");
  EXPECT_EQ(
      sokoscope("convert a.xsb good.way -o - --to sok").out,
      replaced(":: mine\n\n;;  One\n" + kCorridor + "Odd: key\n\nSolution\nrRR\n", "\n", "\r\n"));
}

TEST_F(Cli, ConvertWritesNothingWhereSomethingWouldBeLostUnseen) {
  write("a.sok", kCorridor + "Solution: rRR\n");
  EXPECT_EQ(sokoscope("convert a.sok --to slc -o a.sok").status, 2);
  EXPECT_EQ(read("a.sok"), kCorridor + "Solution: rRR\n");
  EXPECT_EQ(sokoscope("convert a.sok none.xsb -o b.xsb").status, 2);
  EXPECT_EQ(sokoscope("convert good.xsb -o b.way").status, 2);
  EXPECT_EQ(run("ls b.*").out, "");
  EXPECT_EQ(sokoscope("convert - --to slc -o - <a.sok").status, 0);
  write("huge.xsb", "9999#|#|#\n\n" + kCorridor);
  EXPECT_EQ(sokoscope("convert huge.xsb -o b.slc").status, 1);
}

TEST_F(Cli, AFullDiskLeavesTheOldFileWhole) {
  run("mkdir out; sokoscope convert good.xsb -o out/a.slc");
  const std::string old = read("out/a.slc");
  write("long.xsb", "; " + std::string(9000, 'x') + '\n' + kCorridor);
  const Ran ran = run("ulimit -f 4; sokoscope convert long.xsb -o out/a.slc");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("out/a.slc: cannot write the file"));
  EXPECT_EQ(read("out/a.slc"), old);
  EXPECT_EQ(run("ls -A out").out, "a.slc\n");
}

TEST_F(Cli, FixMakesJustTheChangesThatDiffShows) {
  const std::string rest = "Odd: key\n\nSolution\nR\n\n" + kRoom + "\n\n\n; Last\n";
  const std::string before = "; Open\n#####\n#@$.\n#####\n" + rest + "#######\n#p-b-.#\n#######";
  write("a b.xsb", before);
  const Ran preview = sokoscope("lint 'a b.xsb' --fix --diff");
  EXPECT_EQ(preview.status, 1);
  EXPECT_EQ(read("a b.xsb"), before);

  const std::string after = "; Open\n######\n#@$. #\n######\n" + rest + "#######\n#@ $ .#\n#######";
  write("changes", preview.out);
  EXPECT_EQ(run("patch --quiet --fuzz=0 -o - <changes").out, after) << preview.out;
  EXPECT_EQ(sokoscope("lint 'a b.xsb' --fix").status, 0);
  EXPECT_EQ(read("a b.xsb"), after);
  EXPECT_EQ(json("lint 'a b.xsb' --fix").at("fixes").size(), 0U);
}

TEST_F(Cli, FixPadsRowsOnlyOnRequest) {
  write("a.xsb", "####\n#@-###\n#-$-.#\n######\n");
  EXPECT_EQ(json("lint a.xsb --fix --keep-symbols").at("fixes").size(), 0U);
  EXPECT_EQ(sokoscope("lint a.xsb --fix --select ragged-rows --strict").status, 0);
  EXPECT_EQ(read("a.xsb"), "####--\n#@-###\n#-$-.#\n######\n");
}

TEST_F(Cli, WrittenSolutionsSpareTheNextRunItsSearch) {
  const auto stored = [&](const std::string& words) {
    const nlohmann::json report = json(words);
    EXPECT_EQ(report.at("findings").size(), 0U) << report;
    std::string marks;
    for (const auto& result : report.at("results"))
      marks += result.at("stored") == true ? 'y' : 'n';
    return marks;
  };
  EXPECT_EQ(stored("check good.xsb --write-solutions out"), "nn");
  EXPECT_EQ(run("ls out").out, "good-1.way\ngood-2.way\n");
  EXPECT_EQ(stored("check good.xsb --write-solutions out"), "yy");
  EXPECT_EQ(stored("check good.xsb out"), "yy");

  // Reordered, and with one level edited: only that one is searched, and no replay in use is lost.
  write("good.xsb", "; Two\n" + kRoom + "\n; One\n######\n#@$ .#\n######\n");
  EXPECT_EQ(stored("check good.xsb --write-solutions out"), "yn");
  EXPECT_EQ(stored("check good.xsb out"), "yy");
}

}  // namespace
}  // namespace sokoscope
