#include <gmock/gmock.h>

#include "core/text/escapes.h"
#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

struct CodeSample {
  std::string file_name;
  std::string text;
};

const Rows kOnGoal{"######", "#+$$.#", "######"};

Pack code_pack(const CodeSample& sample, std::string_view legend = {}) {
  return game_pack(sample.text, {*Legend::parse(legend), sample.file_name});
}

std::vector<Rows> boards_in(const CodeSample& sample, std::string_view legend = {}) {
  const Pack pack = code_pack(sample, legend);
  EXPECT_EQ(doubts_of(pack), "") << sample.text;
  std::vector<Rows> boards;
  boards.reserve(pack.levels.size());
  for (const Level& level : pack.levels) boards.push_back(level.grid.rows());
  return boards;
}

/// With either line end, the sample holds this board and no other.
void expect_only_board(CodeSample sample, const Rows& board, std::string_view legend = {}) {
  EXPECT_THAT(boards_in(sample, legend), ElementsAre(board)) << sample.file_name << sample.text;
  sample.text = replaced(sample.text, "\n", "\r\n");
  EXPECT_THAT(boards_in(sample, legend), ElementsAre(board)) << sample.file_name << sample.text;
}

TEST(Escapes, MeanWhatTheirLanguageSays) {
  EXPECT_EQ(unescaped(R"(\u002B\x2b\53\u{2B}\U0000002B\U00002B\x002B)"), "+++++++");
  EXPECT_EQ(unescaped(R"(\43\043)"), "##");
  EXPECT_EQ(unescaped(R"(\43\043)", Escapes::Lua), "++");
  EXPECT_EQ(unescaped(R"(\ud83d\udce6\xc2\xb7\xb7\302\267)"), "📦···");
  EXPECT_EQ(unescaped(R"(\$\"\\\s\t)"), "$\"\\ \t");
  EXPECT_EQ(unescaped(R"(\$\"\\)", Escapes::Python), R"(\$"\)");
  EXPECT_EQ(unescaped("a\\\n  b"), "a  b");
  EXPECT_EQ(unescaped("a\\\r\n  b", Escapes::Rust), "ab");
  EXPECT_EQ(unescaped("a\\\n b\\z\n  c", Escapes::Lua), "a\n bc");
  EXPECT_EQ(unescaped(R"(a""\n)", Escapes::DoubledQuotes), R"(a"\n)");
  EXPECT_EQ(unescaped(R"(\ud83d \)"), "\uFFFD \\");
}

TEST(SourceCode, AnEscapeIsOneCell) {
  for (const CodeSample& sample : std::vector<CodeSample>{
           {"a.json", R"([["######", "#\u002B$$.#", "######"]])"},
           {"a.json", R"({"map": "######\r\n#\u002B$$.#\u000A######"})"},
           {"a.json", R"({"grid": ["######", "#\u002B  .#", "######"],
                          "boxes": [{"x": 2, "y": 1}, {"x": 3, "y": 1}]})"},
           {"a.json", R"({"width": 6, "height": 3, "map": "#######\u002B$$.#######"})"},
           {"a.json", R"([["#","#","#","#","#","#"], ["#","\u002B","$","$",".","#"],
                          ["#","#","#","#","#","#"]])"},
           {"", R"(m = ["\x23#####", "#\x2b\u0024$.#", "######"])"},
           {"a.c", R"(char *m[] = {u8"\43#####", "#\53$$.#\0", "######"};)"},
           {"a.cs", R"(var m = new[] {"######", "#\x002B$$.#", @"######"};)"},
           {"a.js", R"(m = ['######', `#\u{2b}\$\$.#`, "######"])"},
           {"a.kt", R"(val m = listOf("######", "#+\$\$.#", "######"))"},
           {"a.lua", R"(return {"\35#####", "#\43$$.#", "######"})"},
           {"a.py", R"(m = [r"######", b"#\053$$.#", f'######'])"},
           {"a.gd", R"(var m = ["######", "#\U00002B$$.#", "######"])"}}) {
    expect_only_board(sample, kOnGoal);
  }
}

TEST(SourceCode, AnEscapeMayBeAValueOfTheLegend) {
  const std::string wall = R"(\u2b1c\ufe0f)";
  const std::string rows = R"(["WWWWW", "W\ud83d\ude42\\\"W", "WWWWW"])";
  expect_only_board({"a.json", replaced(rows, "W", wall)}, {"#####", "#@$.#", "#####"},
                    "wall=\u2b1c\ufe0f,player=🙂,box=\\,goal=\"");
  const Pack odd = code_pack({"a.json", R"(["######", "#@$\u263a.#", "######"])"});
  EXPECT_EQ(odd.levels.at(0).source.stray_at({1, 3}), "☺");
}

TEST(SourceCode, ARawStringHasNoEscapes) {
  for (const CodeSample& sample :
       std::vector<CodeSample>{{"a.py", "m = r'''\n######\n#@\\n.#\n######'''"},
                               {"a.go", "m := `\n######\n#@\\n.#\n######`"},
                               {"a.cs", "var m = @\"\n######\n#@\\n.#\n######\";"},
                               {"a.lua", "m = [[\n######\n#@\\n.#\n######]]"}}) {
    expect_only_board(sample, {"######", "#@$ .#", "######"}, "box=\\,floor=n");
  }
}

TEST(SourceCode, EveryRowOfAMultiLineStringIsRead) {
  for (const auto& [file_name, frame] :
       std::vector<CodeSample>{{"a.cpp", "auto m = R\"x(ROWS)x\";"},
                               {"a.cpp", "auto f() { return u8R\"(\nROWS)\"; }"},
                               {"a.cs", "var m = $@\"\nROWS\";"},
                               {"a.cs", "var m = \"\"\"\"\nROWS\n\"\"\"\";"},
                               {"a.java", "String m = \"\"\"\nROWS\"\"\";"},
                               {"a.js", "const m = [map`\nROWS`];"},
                               {"a.ts", "const q = /['`]/, f = () => `ROWS`.split('\\n');"},
                               {"a.js", "t = `${a ? `it's` : ''}`; class A { #m = `\nROWS` }"},
                               {"a.py", "def f():\n  return '''\\\nROWS'''"},
                               {"a.py", "n = (7 // 2)\nm = \\\n\"\"\"ROWS\"\"\""},
                               {"a.gd", "const M = \"\"\"\nROWS\"\"\""},
                               {"a.lua", "n = (#t)\nm = [==[\nROWS]==]"},
                               {"a.lua", "return {[[ROWS]]}"},
                               {"a.rs", "const M: &'static str = \"\nROWS\";"},
                               {"a.rs", "fn f<'a>() -> &'a str { r##\"ROWS\"## }"},
                               {"a.go", "var m = `ROWS`"},
                               {"a.kt", "val m = \"\"\"\nROWS\"\"\""},
                               {"a.swift", "let m = #\"\"\"\nROWS\n\"\"\"#"},
                               {"a.js", "const cut = `\nROWS"},
                               {"", "m = map`\nROWS`,"},
                               {"", "m = [[\nROWS]]"},
                               {"a.php", "$m = \"\nROWS\";"}}) {
    expect_only_board({file_name, replaced(frame, "ROWS", "######\n#+$$.#\n######")}, kOnGoal);
    expect_only_board({file_name, replaced(frame, "ROWS", "....\npb.g\n.b.g")},
                      {"", "@$ .", " $ ."}, "wall=w,player=p,box=b,goal=g,floor=.");
  }
}

TEST(SourceCode, RowsMayBeJoinedOrContinued) {
  for (const CodeSample& sample : std::vector<CodeSample>{
           {"a.java", R"(String m = "######" + "\n" + "#+$$.#" + "\n" + "######";)"},
           {"a.java", R"(String m = "######" + "\n#+$$.#" + "\n######";)"},
           {"a.js", R"(m = ["######".split(""), "#+$$.#".split(""), "######".split("")])"},
           {"a.js", R"(m = ["######", "#+$$.#", "######"].join("\n"))"},
           {"a.js",
            R"(m = {map: "######\n#+  .#\n" + "######", boxes: [{x: 2, y: 1}, {x: 3, y: 1}]})"},
           {"a.lua", "m = '######\\\n#+$$.#\\\n######'"},
           {"a.c", "char *m = \"###\\\n###\\n#+$$.#\\n\\\n######\";"},
           {"a.kt", "val m = \"\"\"\n  |######\n  |#+$$.#\n  |######\"\"\".trimMargin()"},
           {"a.py", "m = {'width': 6, 'map': ('######'\n'#+$$.#'\n'######')}"}}) {
    expect_only_board(sample, kOnGoal);
  }
  expect_only_board({"a.rs", "let m = \"\\\n  \\x20####\\n\\\n  #@$.#\\n\\\n  #####\";"},
                    {" ####", "#@$.#", "#####"});
  const Pack solved =
      code_pack({"a.js",
                 "l = [{map: ['######', '#@$ .#', '######'], solution: 'R' + 'R'},\n"
                 "{map: ['#####', '#@$.#', '#####'], solution: ['right', // one push\n]}]"});
  EXPECT_EQ(solved.levels.at(0).lists.at(0).text, "RR");
  EXPECT_EQ(parse_moves(solved.levels.at(1).lists.at(0))->moves.size(), 1U);
}

TEST(SourceCode, ARowOrABoardInACommentIsNone) {
  for (const auto& [file_name, comment] :
       std::vector<CodeSample>{{"a.c", "/*\nX\n*/"},
                               {"a.c", "#if 0\n#ifdef A\n#endif\nX\n#endif"},
                               {"a.cs", "#if false\nX\n#else"},
                               {"a.json", "//X"},
                               {"a.rs", "/* /* */\nX\n*/"},
                               {"a.py", "#X"},
                               {"a.gd", "# X"},
                               {"a.lua", "--X"},
                               {"a.lua", "--[[\nX\n]]"},
                               {"a.lua", "--[=[ ]]\nX ]=]"},
                               {"", "--X"},
                               {"", "--[[\nX\n]]"}}) {
    const std::string row = replaced(comment, "X", R"("#  $.#",)");
    const std::string board = replaced(comment, "X", R"({"#####", "#@$.#", "#####"},)");
    const std::string code = "m = {\nBOARD\n{\"######\",\nROW\n\"#+$$.#\", \"######\"}}";
    expect_only_board({file_name, replaced(replaced(code, "ROW", row), "BOARD", board)}, kOnGoal);
  }
  const std::string drawn = "\n\n#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n\n";
  const std::string level = "\nm = ['######', '#+$$.#', '######']";
  expect_only_board({"a.js", "/*" + drawn + "*/" + level}, kOnGoal);
  expect_only_board({"a.py", "'''" + drawn + "'''" + level}, kOnGoal);
  expect_only_board({"a.js", "f(--i, j--, n --> 0);" + level}, kOnGoal);
  EXPECT_THAT(code_pack({"a.js", "/*" + drawn + "*/ m = ['a']"}).levels, IsEmpty());
  EXPECT_EQ(code_pack({"pack.py", drawn}).levels.size(), 2U);
}

TEST(SourceCode, RowsThatDependOnTheBuildLeaveADoubt) {
  const Pack pack = code_pack(
      {"a.c", "char *m[] = {\"#####\",\n#ifdef EASY\n\"#   #\",\n#endif\n\"#@$.#\", \"#####\"};"});
  ASSERT_EQ(pack.levels.at(0).source.doubts.size(), 1U);
  EXPECT_EQ(pack.levels[0].source.doubts[0].place.line, 2);
}

TEST(SourceCode, ALevelWithNoPiecesCountsAndABannerDoesNot) {
  const auto count_in = [](std::string code) {
    code = replaced(code, "GOOD", R"(["#####", "#@$.#", "#####"])");
    code = replaced(code, "ROOM", R"(["#####", "#   #", "#####"])");
    code = replaced(code, "OPEN", R"(["# # #", "#####", "# # #"])");
    code = replaced(code, "BARE", R"(["-----", "-----", "-----"])");
    return boards_in({"a.ts", code}).size();
  };
  EXPECT_EQ(count_in("levels = [ROOM, GOOD, OPEN, BARE]"), 4U);
  EXPECT_EQ(count_in("levels = [{map: GOOD, icon: OPEN}, {map: OPEN, icon: OPEN}]"), 2U);
  EXPECT_EQ(count_in("level1 = GOOD; level2 = OPEN; cellar = ROOM"), 3U);
  EXPECT_EQ(count_in("let logo: string[] = OPEN; let level: string[] = GOOD"), 1U);
  EXPECT_EQ(count_in("font = [ROOM, OPEN]; levels = [GOOD]"), 1U);
  EXPECT_EQ(count_in("m = []\nadd`\n#####\n#@$.#\n#####`\nadd`\n####\n#  #\n####`"), 2U);
  EXPECT_EQ(count_in(R"(m = ["#####", "#@$.#", "#####", "", "#####", "#.$@#", "#####"])"), 2U);
  EXPECT_EQ(
      boards_in({"a.json", "[[[1,1,1,1,1],[1,2,3,4,1],[1,1,1,1,1]], [[1,1,1],[1,0,1],[1,1,1]]]"},
                kExampleLegend)
          .size(),
      2U);
}

TEST(SourceCode, ATableAmongLevelsIsReadOrReported) {
  const Pack glyphs =
      code_pack({"a.js", "l = [['#####', '#@$.#', '#####'],\n['█████', '█☺□○█', '█████']]"});
  EXPECT_THAT(doubts_of(glyphs), StartsWith("2:3: this looks like a board"));
  const std::string board = "[[1,1,1,1,1],[1,2,3,4,1],[1,1,1,1,1]]";
  const Pack numbers =
      code_pack({"a.js", "l = [" + board + ",\n[[8,8,8],[8,9,8],[8,8,8]]]"}, kExampleLegend);
  EXPECT_THAT(doubts_of(numbers), StartsWith("2:3: this looks like a board"));
  const CodeSample layers{"a.js", "l = {back: " + board + ", front: [[0,0,0],[0,3,0],[0,0,0]]}"};
  EXPECT_EQ(code_pack(layers, kExampleLegend).levels.at(0).source.doubts.size(), 1U);
  EXPECT_THAT(
      code_pack(layers, std::string(kExampleLegend) + ",floor=front").levels.at(0).source.doubts,
      IsEmpty());
}

TEST(SourceCode, ACellMayHaveBracketsOfItsOwn) {
  const std::string wall = "[['#'], ['#'], ['#'], ['#'], ['#'], ['#']]";
  expect_only_board(
      {"a.js", "m = [" + wall + ", [['#'], ['+'], ['$'], ['$'], ['.'], ['#']], " + wall + "]"},
      kOnGoal);
}

TEST(SourceCode, KeysNameThePackAndItsLevels) {
  const Pack pack = code_pack({"a.js", R"(const p = {title: 'P\x2b', author: 'Me', levels: [
      {name: '#1#', map: ['#####', '#@$.#', '#####']}, {map: ['#####', '#.$@#', '#####']}]})"});
  EXPECT_EQ(pack.title + pack.author, "P+Me");
  EXPECT_EQ(pack.levels.at(0).title, "#1#");
  EXPECT_EQ(pack.levels.at(1).title, "");
}

TEST(SourceCode, PlacesAndSavesHeedEscapes) {
  for (const char* more : {"", R"(, "goals": [{"x": 4, "y": 1}])"}) {
    const std::string text =
        replaced(R"({"map": ["#######", "\u0023\u002B$$  #", "#######"]MORE})", "MORE", more);
    const Pack pack = code_pack({"a.json", text});
    EXPECT_THAT(written_at(pack, {1, 1}), StartsWith(R"(\u002B$$)"));
    EXPECT_THAT(written_at(pack, {1, 3}), StartsWith("$  #"));
    Rows board = pack.levels.at(0).grid.rows();
    std::swap(board[1][3], board[1][5]);
    const Result<std::string> saved = with_board(pack, board);
    ASSERT_TRUE(saved) << saved.error().message << text;
    EXPECT_THAT(*saved, HasSubstr(R"("\u0023\u002B$  $#")"));
  }
  const Pack slashes = code_pack({"a.c", R"(m = {"######", "#@\\ .#", "######"};)"}, "box=\\");
  EXPECT_THAT(*with_board(slashes, {"######", "#@ $.#", "######"}), HasSubstr(R"("#@ \\.#")"));
}

TEST(SourceCode, XmlHasEntitiesAndComments) {
  expect_only_board({"a.slc", R"(<SokobanLevels><LevelCollection><Level><L><![CDATA[######]]></L>
      <!-- <L>#  $.#</L> --><L>&#35;&#x2B;$$.#</L><L>######</L></Level></LevelCollection></SokobanLevels>)"},
                    kOnGoal);
}

}  // namespace
}  // namespace sokoscope
