#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

/// The limits and habits of the libraries and services that we work with.
using Specifications = Cli;

TEST_F(Specifications, AGitHubMessageStartsWithItsPlaceAndRule) {
  EXPECT_THAT(sokoscope("lint bad.xsb --format github").out,
              HasSubstr("::bad.xsb:3:2: dead-square-box: level 1"));
}

TEST_F(Specifications, SarifKeepsTheGravestThatGitHubTakesAndSaysSo) {
  std::string pack;
  for (int count = 0; count < 25'002; ++count) pack += "#####\n#@$.#\n#####\n\n";
  write("many.xsb", pack + read("bad.xsb"));
  const Ran ran = sokoscope("lint many.xsb --format sarif");
  const nlohmann::json report = nlohmann::json::parse(ran.out)["runs"][0];
  ASSERT_EQ(report["results"].size(), 25'000);
  EXPECT_EQ(report["results"].back()["level"], "error");
  EXPECT_THAT(report["invocations"].dump(), HasSubstr("25,000 most severe of 25,002 findings"));
  EXPECT_THAT(ran.err, HasSubstr("25,000 most severe of 25,002 findings"));
}

TEST_F(Specifications, AnyWordCanBeAPath) {
  for (const std::string name : {"[a,b]", "[]", "{}", "++", "%%"}) {
    write(name, kCorridor);
    EXPECT_EQ(json("lint '" + name + "'")["levels"], 1) << name;
    EXPECT_EQ(sokoscope("replay --moves rRR '" + name + "'").status, 0) << name;
  }
}

TEST_F(Specifications, AGifSaysWhichRateItCannotShow) {
  EXPECT_THAT(sokoscope("render good.way -o a.gif --fps 60").err, HasSubstr("it shows 50"));
  EXPECT_EQ(sokoscope("render good.way -o a.gif").err, "");
}

}  // namespace
}  // namespace sokoscope
