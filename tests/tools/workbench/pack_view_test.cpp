#include <algorithm>
#include <array>

#include "core/text/strings.h"
#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class WholePack : public WindowTest {
 protected:
  /// Corridors that take 3, 1, 4 and 2 pushes; only the second has a stored solution.
  WholePack() {
    const auto corridor = [](int pushes, const std::string& title) {
      const std::string wall(pushes + 4, '#');
      return wall + "\n#@$" + std::string(pushes - 1, ' ') + ".#\n" + wall + "\nTitle: " + title +
             "\n\n";
    };
    open("four.sok", corridor(3, "Ash") + corridor(1, "Birch") + "Solution\nR\n\n" +
                         corridor(4, "Cedar") + corridor(2, "Damson"));
    press("F3");
  }

  const PackActivity& view() { return *bench().navigator.activity<PackActivity>(); }

  /// The first letters of the titles.
  static std::string order_of(const Document& pack) {
    std::string letters;
    for (int index = 0; index < pack.level_count(); ++index) letters += pack.title_of(index)[0];
    return letters;
  }

  /// The table's cell, and not the title above it.
  Rect row(std::string_view title) const {
    return std::find_if(landmarks().rbegin(), landmarks().rend(),
                        [&](const Landmark& one) { return one.text == title; })
        ->rect;
  }
};

TEST_F(WholePack, SortsAndFiltersByWhatIsKnown) {
  click("No stored solution");
  EXPECT_THAT(view().rows(), ElementsAre(0, 2, 3));
  click("Not proven solvable");
  press("F7");
  EXPECT_TRUE(shows("No level of this pack matches the filter"));
  click("All");
  click("Pushes");
  EXPECT_THAT(view().rows(), ElementsAre(1, 3, 0, 2));
  click("Pushes");
  EXPECT_THAT(view().rows(), ElementsAre(2, 0, 3, 1));
  EXPECT_FALSE(document().has_unsaved_edits());
  click("Keep Order");
  EXPECT_EQ(order_of(document()), "CADB");
  EXPECT_EQ(summary().count(Status::Solved), 4);
}

TEST_F(WholePack, DraggingSeveralIsOneUndo) {
  click(row("Cedar").centre(), ImGuiMouseButton_Left, {.ctrl = true});
  EXPECT_TRUE(shows("2 selected"));
  drag({row("Ash").centre(), {row("Damson").centre().x, row("Damson").centre().y + 6}});
  EXPECT_EQ(order_of(document()), "BDAC");
  press("Alt+Up");
  EXPECT_EQ(order_of(document()), "BACD");
  press("Ctrl+S Ctrl+Z Ctrl+Z");
  EXPECT_EQ(order_of(document()), "ABCD");
  EXPECT_LT(read("four.sok").find("Birch"), read("four.sok").find("Ash"));
  press("Ctrl+S");
  EXPECT_LT(read("four.sok").find("Ash"), read("four.sok").find("Birch"));
}

TEST_F(WholePack, ThumbnailsAreSelectedDraggedAndPlayed) {
  press("T Right");
  const Rect first = row("1  Ash");
  drag({row("2  Birch").centre(), {first.left, first.top}});
  EXPECT_EQ(order_of(document()), "BACD");
  press("Enter Right");
  EXPECT_TRUE(shows("Solved in 1 move"));
}

TEST_F(WholePack, DeletingKeepsALevel) {
  press("Down Shift+Down Delete");
  EXPECT_EQ(order_of(document()), "AD");
  press("Ctrl+A Delete");
  EXPECT_THAT(errors(), ElementsAre(HasSubstr("cannot be empty")));
  press("Ctrl+Z");
  EXPECT_EQ(order_of(document()), "ABCD");
}

TEST_F(WholePack, LevelsMoveToAnotherPackWithTheirReplaysAndAuthor) {
  const DocumentId four = document().id();
  open("two.xsb", "Title: Two\nAuthor: Ada\n\n" + kTwoLevels);
  open("a.way", way_of(kOneBoxRoom, "ur"));
  press("F3");
  drag({row("Room").centre(), find("4  Damson").centre()});
  EXPECT_EQ(order_of(document()), "C");
  const Document& target = bench().library.document(four);
  EXPECT_EQ(order_of(target), "ABCDR");
  EXPECT_EQ(target.level(4).author, "Ada");
  EXPECT_EQ(bench().library.lists_of({four, 4}).size(), 1U);

  bench().navigator.show_level({four, 0});
  press("Shift+Down");
  click("Move to…");
  click("A new pack");
  EXPECT_EQ(order_of(target), "CDR");
  EXPECT_EQ(order_of(*bench().library.find("New pack")), "AB");
  press("Ctrl+S");
  EXPECT_THAT(read("four.sok"), HasSubstr(kOneBoxRoom + "Title: Room\nAuthor: Ada"));
}

TEST_F(WholePack, ReplaysFollowWhenAMoveBetweenPacksIsUndone) {
  const DocumentId four = document().id();
  open("two.xsb", kTwoLevels);
  const DocumentId two = document().id();
  open("a.way", way_of(kOneBoxRoom, "ur"));
  press("F3");
  drag({row("Room").centre(), find("4  Damson").centre()});
  Library& library = bench().library;
  const DocumentId replay = library.find(path("a.way"))->id();
  library.undo(four);
  library.undo(two);
  EXPECT_EQ(library.level_of_replay(replay).value().document, two);
  library.redo(four);
  library.redo(two);
  EXPECT_EQ(library.level_of_replay(replay).value().document, four);
}

TEST_F(WholePack, EachPackHasAHeadingThatOpensIt) {
  open("two.xsb", kTwoLevels);
  press("F3");
  click("4 levels in four.sok");
  EXPECT_EQ(mode(), Mode::Pack);
  EXPECT_EQ(document().name(), "four.sok");
  click("2  Room");
  EXPECT_EQ(document().name(), "two.xsb");
  EXPECT_EQ(level_number(), 2);
}

TEST_F(WholePack, RenumberingFollowsTheOrder) {
  press("Ctrl+N Ctrl+L Alt+Up");
  command("Renumber Titles");
  EXPECT_EQ(document().level(0).title, "Level 1");
  EXPECT_EQ(document().level(1).title, "Level 2");
}

TEST_F(WholePack, ANewPacksTextsAreSavedAndOutlastACrash) {
  press("Ctrl+N Shift+F2");
  type("Cellars");
  press("Tab");
  type("Ada");
  press("Enter Ctrl+L");
  EXPECT_TRUE(shows("Level 2  ·  Ada"));
  wait(2);
  restart(Ending::Crash);
  press("Ctrl+S");
  choose_file("new.sok");
  const Pack saved = *read_pack(read("new.sok"));
  EXPECT_EQ(saved.title, "Cellars");
  EXPECT_EQ(saved.author_of(saved.levels.at(1)), "Ada");
}

TEST_F(WholePack, NewTextsLeaveTheLevelsOfAFileAsTheyWere) {
  const std::string rows = "7#\r\n#@-$-.#\r\n7#\r\n";
  const std::string xml =
      "<Level "
      "Id='a'><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
  const std::string declaration = "<?xml version='1.0' encoding='ISO-8859-1'?>";
  const std::vector<std::array<std::string, 3>> files{
      {"bare.xsb", "", rows + "\r\n" + rows},
      {"noted.sok", "Title: Old\r\n; Keep this\r\n\r\n", rows + "Title: One\r\n\r\n" + rows},
      {"old.slc", declaration + "<SokobanLevels><Title>Old</Title><LevelCollection>", xml}};
  for (const auto& [name, header, body] : files) {
    open(name, header + body);
    press("Shift+F2 Ctrl+A");
    type("New");
    press("Enter Ctrl+S");
    EXPECT_THAT(errors(), IsEmpty()) << name;
    EXPECT_EQ(read_pack(read(name))->title, "New") << name;
    EXPECT_TRUE(read(name).ends_with(body)) << read(name);
  }
  EXPECT_THAT(read("noted.sok"), HasSubstr("Keep this\r\n"));
  EXPECT_TRUE(read("old.slc").starts_with(declaration));
}

TEST_F(WholePack, AGamesOwnFileOffersAnotherForNewTexts) {
  const std::string code = "const char* map[] = {\"#####\", \"#@$.#\", \"#####\"};\n";
  open("map.c", code);
  press("Shift+F2");
  type("New");
  press("Enter Ctrl+S");
  EXPECT_TRUE(shows("has no place for the pack's title"));
  press("Enter");
  choose_file("map.sok");
  EXPECT_EQ(read_pack(read("map.sok"))->title, "New");
  EXPECT_EQ(read("map.c"), code);
}

}  // namespace

}  // namespace sokoscope
