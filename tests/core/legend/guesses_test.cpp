#include "core/format/reading/guesses.h"

#include <gmock/gmock.h>

#include "core/legend/inference.h"
#include "core/lint/lint.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Legend inferred_legend(const std::string& text) {
  LegendInference inference;
  inference.add(text, {});
  const std::vector<Legend> legends = inference.legends();
  EXPECT_EQ(legends.size(), 1U) << text;
  return legends.at(0);
}

/// By level.
std::vector<bool> are_in_doubt(const std::string& text, const Legend& legend) {
  std::vector<bool> in_doubt;
  const Result<Pack> pack = read_pack(text, {legend});
  for (const Level& level : pack->levels)
    in_doubt.push_back(lint_level(level).soundness == Soundness::Unknown);
  return in_doubt;
}

/// As a C array, with `extra` on a cell that the solution does not need.
std::string hall_with(const std::string& extra) {
  return "int m[5][7] = {{1,1,1,1,1,1,1},{1,2,0,0,0," + extra +
         ",1},{1,0,3,0,3,0,1},{1,4,0,0,0,4,1},{1,1,1,1,1,1,1}};\n";
}

TEST(Guesses, AFurtherValueLeavesOnlyItsOwnLevelsUnknown) {
  const std::string text = hall_with("0") + hall_with("5") + hall_with("0");
  const Legend legend = inferred_legend(text);
  EXPECT_THAT(legend.text(), HasSubstr("?=5"));
  EXPECT_THAT(are_in_doubt(text, legend), ElementsAre(false, true, false));
  EXPECT_THAT(read_pack(text, {legend})->levels[1].source.doubts.at(0).cells,
              ElementsAre(Cell{1, 5}));

  // To paste the legend that is offered settles nothing; to take its marks away does.
  EXPECT_THAT(are_in_doubt(text, *Legend::parse(legend.text())), ElementsAre(false, true, false));
  EXPECT_THAT(are_in_doubt(text, legend.confirmed()), ElementsAre(false, false, false));
}

TEST(Guesses, TheCommonValueIsTheFloorAndTheRareOneTheGuess) {
  EXPECT_EQ(inferred_legend(hall_with("5") + hall_with("0")).text(),
            "floor=0,wall=1,player=2,box=3,goal=4,box-on-goal?=5");
}

TEST(Guesses, CodeOrASumIsEvidence) {
  const auto source_of = [](const std::string& code, const std::string& value) {
    const Legend legend = inferred_legend(code + hall_with("0") + hall_with(value));
    return std::ranges::find(legend.entries(), value, &Legend::Entry::value)->source;
  };
  EXPECT_EQ(source_of("", "7"), Legend::Source::Sum);
  EXPECT_EQ(source_of("", "6"), Legend::Source::Guess);
  EXPECT_EQ(source_of("#define BOX_ON_GOAL 6\n", "6"), Legend::Source::Code);
  EXPECT_EQ(source_of("#define GRASS 6\n", "6"), Legend::Source::Code);
  EXPECT_EQ(source_of("#define COIN 7\n", "7"), Legend::Source::Guess);
}

TEST(Guesses, TheNameOfAnotherThingSpeaksAgainstEveryKind) {
  const std::string door = "#define DOOR 4\n" + hall_with("0");
  EXPECT_THAT(read_pack(door, {inferred_legend(door)})->levels[0].source.doubts.at(0).message,
              HasSubstr("calls it DOOR"));
  const std::string key = "#define KEY_UP 4\nint player = 0;\n" + hall_with("0");
  EXPECT_THAT(are_in_doubt(key, inferred_legend(key)), ElementsAre(false));
}

TEST(Guesses, ALostLevelIsNotMadeSolvableAgainstItsSpelling) {
  // The boxes stand in corners.
  const std::string lost = "wwwwwww\nwp    w\nw g g w\nwb   bw\nwwwwwww\n";
  EXPECT_THAT(are_in_doubt(lost, inferred_legend(lost)), ElementsAre(true));
  const std::string declared = "#define BOX 4\n#define GOAL 3\n" + hall_with("0") + hall_with("0");
  EXPECT_EQ(inferred_legend(declared).text(), "floor=0,wall=1,player=2,box=4,goal=3");
}

TEST(Guesses, AGuessThatThePlayerNeverTouchesIsNoDoubt) {
  const Legend legend = *Legend::parse("floor=0,wall=1,wall?=8,player=2,box=3,goal=4");
  EXPECT_THAT(are_in_doubt("81118\n12341\n81118\n\n11811\n12341\n11111\n", legend),
              ElementsAre(false, true));
}

}  // namespace
}  // namespace sokoscope
