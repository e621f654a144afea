#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Cli, ATextFindingShowsItsCellsOnTheBoard) {
  EXPECT_EQ(
      sokoscope("lint bad.xsb").out,
      "bad.xsb:3:2: error: level 1 \"Corner\": the box at row 1, column 1 can never reach a goal "
      "[dead-square-box]\n"
      "    0 | #####   #####\n"
      "    1 | #$ .#   #^  #\n"
      "    2 | # @ #   #   #\n"
      "    3 | #####   #####\n\n"
      "Failed. 1 level: 1 error.\n");
}

TEST_F(Cli, TitlesLineUpInAnyScript) {
  write("a.xsb", "; 仓库番\n" + kCorridor + "; Склад\n" + kCorridor);
  EXPECT_THAT(sokoscope("info a.xsb").out,
              HasSubstr("     1  仓库番      7x3      1      0\n     2  Склад       7x3"));
}

TEST_F(Cli, NoControlCharacterReachesTheTerminal) {
  write("set/a\x1b\xff.xsb",
        "; {}\x1b[2J\xc2\x9b\x7f\n#####\n#@\x07.#\n#-- #\n#####\nAllow: \x1b\n\n; "
        "\x1b\n#####\n#p$.#\n#####\n");
  for (const char* words :
       {"info set --boards", "info set --format json", "lint set --diff", "solve set",
        "check set --format json", "check set --format sarif", "check set --format github",
        "check set --format html", "lint set/*.xsb.none"}) {
    const Ran ran = sokoscope(words);
    EXPECT_EQ((ran.out + ran.err).find_first_of("\x1b\x07\x7f\x9b\xff"), std::string::npos)
        << words;
  }
  EXPECT_EQ(json("info set")["levels"][0]["title"], "{}\x1b[2J\xc2\x9b\x7f");
  EXPECT_EQ(json("lint set")["findings"][0]["file"], "set/a\x1b\uFFFD.xsb");
}

TEST_F(Cli, SarifHasRulesAndPlaces) {
  write("a b.xsb", "; [x](y) {0}\n#####\n#$ .#\n# @ #\n#####\n");
  const auto sarif = nlohmann::json::parse(sokoscope("lint 'a b.xsb' --format sarif").out);
  EXPECT_EQ(sarif.at("version"), "2.1.0");
  const nlohmann::json& run = sarif.at("runs").at(0);
  const nlohmann::json& result = run.at("results").at(0);
  EXPECT_EQ(run.at("tool").at("driver").at("rules").at(result.at("ruleIndex").get<int>()).at("id"),
            "dead-square-box");
  EXPECT_EQ(result.at("level"), "error");
  EXPECT_THAT(result.at("message").at("text").get<std::string>(), HasSubstr(R"(\[x\](y) {{0}})"));
  EXPECT_EQ(result.at("locations").at(0).at("physicalLocation").dump(),
            R"({"artifactLocation":{"uri":"a%20b.xsb"},"region":{"startColumn":2,"startLine":3}})");
}

TEST_F(Cli, AnAnnotationStaysOneCommand) {
  write("a,b.xsb", "; 100%0A::stop\n#####\n#$ .#\n# @ #\n#####\n");
  EXPECT_THAT(
      sokoscope("lint ./a,b.xsb --format github").out,
      testing::StartsWith("::error file=a%2Cb.xsb,line=3,col=2,title=dead-square-box::a,b.xsb:3:2: "
                          "dead-square-box: level 1 "
                          "\"100%250A::stop\": the box"));
}

TEST_F(Cli, BoardsInReportsShowLabelsAndWhatLiesBelow) {
  write("a.xsb", "#######\n#@1~%R#\n#######\nLegend: box:red+goal=1,ice=~,box+ice=%,goal:red=R\n");
  EXPECT_THAT(sokoscope("info a.xsb --level 1").out,
              testing::AllOf(HasSubstr("box+ice="), HasSubstr("box:red+goal=")));
  sokoscope("lint a.xsb --format html -o report.html");
  const std::string html = read("report.html");
  EXPECT_THAT(html, testing::AllOf(HasSubstr(R"(class="ice")"), HasSubstr(">R</text>")));
  EXPECT_THAT(html, Not(HasSubstr(R"(class="placed")")));
}

TEST_F(Cli, TheHtmlReportStandsAloneAndKeepsTitlesText) {
  write("a.xsb", "Title: </title>\n\n; <script>\"\n" + kCorridor + "rRR\n\n" + read("bad.xsb"));
  const Ran ran = sokoscope("check a.xsb --format html -o report.html");
  EXPECT_THAT(ran.out, HasSubstr("Failed. 2 levels, 1 solved, 1 unsolvable"));
  const std::string html = read("report.html");
  for (const char* part :
       {"&lt;script&gt;&quot;", "<title>&lt;/title&gt;</title>", "3 moves, 2 pushes",
        "✕ unsolvable", "<title>1: difficulty 1</title>", "<title>2: difficulty not known</title>",
        R"(id="level-2" class="failed"><svg)"}) {
    EXPECT_THAT(html, HasSubstr(part));
  }
  for (const char* part : {"<script", "src=", "http:", "https:", "url("})
    EXPECT_THAT(html, Not(HasSubstr(part)));
}

TEST_F(Cli, AReportNeverReplacesLevels) {
  const std::string before = read("good.xsb");
  EXPECT_EQ(sokoscope("lint good.xsb -o ./good.xsb").status, 2);
  EXPECT_EQ(read("good.xsb"), before);
}

TEST_F(Cli, AFolderNamesWhatItSkips) {
  write("set/a.txt", kCorridor);
  write("set/README.txt", "Hello");
  write("set/grid.dat", "111\n121\n111\n");
  write("set/lost.xsb", "");
  EXPECT_THAT(sokoscope("lint set").out,
              testing::AllOf(HasSubstr("set/grid.dat:1:1: error: this is a number grid"),
                             HasSubstr("set/lost.xsb:1:1: error: the file is empty"),
                             Not(HasSubstr("README"))));
}

TEST_F(Cli, AMistypedWordIsNamed) {
  EXPECT_THAT(sokoscope("lint good.xsb --strct").err, HasSubstr("did you mean --strict?"));
  write("a.xsb", kCorridor + "Allow: decoraton\n");
  EXPECT_THAT(sokoscope("lint a.xsb").err,
              HasSubstr("a.xsb:1:1: in this level's Allow line, there is no rule \"decoraton\""));
}

TEST_F(Cli, AnInterruptedCheckReportsWhatItHas) {
  // The first level's replay is written once the search has begun, and the second takes far longer.
  std::string hard = std::string(32, '#') + '\n';
  for (int row = 0; row < 30; ++row) {
    std::string cells(30, ' ');
    for (int column = 1; row % 2 == 1 && row < 29 && column < 29; column += 2)
      cells[column] = column < 14 ? '$' : '.';
    hard += '#' + (row == 0 ? cells.replace(0, 1, "@") : cells) + "#\n";
  }
  write("a.xsb", kCorridor + '\n' + hard + std::string(32, '#'));
  const Ran ran =
      run("sokoscope check a.xsb -j1 --optimal moves --time-limit 600 --write-solutions out "
          "--format json & "
          "until [[ -e out/a-1.way ]] || ! kill -0 $!; do sleep 0.01; done; kill -INT $!; wait $!");
  EXPECT_EQ(ran.status, 2);
  const auto report = nlohmann::json::parse(ran.out);
  EXPECT_EQ(report.at("interrupted"), true);
  EXPECT_EQ(report.at("results").at(0).at("status"), "solved");
  EXPECT_EQ(report.at("results").at(1).at("status"), "unknown");
}

}  // namespace
}  // namespace sokoscope
