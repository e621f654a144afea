#include <cstdlib>
#include <random>
#include <set>

#include "tests/tools/workbench/fixture.h"
#include "tools/app/text/files.h"
#include "tools/workbench/model/actions.h"
#include "tools/workbench/model/menus.h"

namespace sokoscope {
namespace {

using WholeWindow = WindowTest;

TEST(Actions, EachIdIsDefinedOnceAndIsInOneMenu) {
  std::multiset<ActionId> listed;
  for (const Menu& menu : all_menus()) {
    for (const std::vector<ActionId>& group : menu.groups)
      listed.insert(group.begin(), group.end());
  }
  ASSERT_EQ(std::ssize(all_actions()), static_cast<int>(ActionId::Count));
  for (int index = 0; index < static_cast<int>(ActionId::Count); ++index) {
    const Action& action = all_actions()[index];
    EXPECT_EQ(static_cast<int>(action.id), index) << action.label;
    EXPECT_EQ(listed.count(action.id), 1U) << action.label;
  }
}

TEST(Actions, NoChordMeansTwoThingsAndTheManualHasEach) {
  const std::string manual = *read_bytes(source_path("docs/keys.md"));
  std::map<std::string_view, Modes> taken;
  for (const Action& action : all_actions()) {
    for (const std::string_view chord : action.chords) {
      EXPECT_EQ(taken[chord] & action.modes, 0U) << chord;
      taken[chord] |= action.modes;
    }
    if (!action.chords.empty()) {
      EXPECT_NE(manual.find("`" + std::string(action.chords.front()) + "`"), std::string::npos)
          << action.label;
    }
  }
}

TEST_F(WholeWindow, MenusRunActionsAndEscapeClosesThem) {
  open("two.xsb", kTwoLevels);
  click("Level menu");
  click("Next Level");
  click("View menu");
  press("Escape Up");
  EXPECT_EQ(level_number(), 2);
  EXPECT_EQ(lurd(), "u");
}

TEST_F(WholeWindow, SplitterAndZoomResizeTheBoard) {
  open("room.xsb", kOneBoxRoom);
  const float fitted = find("board").height();
  const ImVec2 handle = find("bottom splitter").centre();
  drag({handle, {handle.x, handle.y - 150}});
  EXPECT_LT(find("board").height(), fitted);
  press("+ + + + + +");
  const float top = find("board").top;
  drag({cell(2, 3), {cell(2, 3).x, cell(2, 3).y + 30}}, ImGuiMouseButton_Middle);
  EXPECT_NEAR(find("board").top, top + 30, 1);
}

TEST_F(WholeWindow, NoLabelOfOursIsCutAtEitherScale) {
  open("two.xsb", kTwoLevels);
  press("PageDown Right Right Right");
  for (const float factor : {1.F, 2.F}) {
    scale = factor;
    size = {1280 * factor, 720 * factor};
    settle();
    const auto expect_whole = [&](const char* place) {
      for (const Landmark& mark : landmarks())
        EXPECT_FALSE(mark.is_cut) << mark.text << " in " << place;
    };
    for (const char* tab :
         {"Replays", "Records", "Levels", "Boxes", "Cell", "Grid", "Branches", "Breakpoints",
          "History", "Solver", "Problems", "Replay", "Edit", "Pack", "Thumbnails", "Play"}) {
      click(tab);
      expect_whole(tab);
    }
    for (const char* keys : {"F1", "Ctrl+P", "Ctrl+,", "Ctrl+O", "F2"}) {
      press(keys);
      EXPECT_TRUE(bench().shell.dialogs.current());
      expect_whole(keys);
      press("Escape");
    }
  }
}

TEST_F(WholeWindow, IdleHeartbeatsAskForNoFrame) {
  open("a.way", way_of(kOneBoxRoom, "rRR"));
  wait(3);
  for (int beat = 0; beat < 20; ++beat) EXPECT_FALSE(bench().heartbeat(bench().shell.now + 0.5));
  EXPECT_FALSE(interface().needs_frame());
}

/// Keys and clicks at random. SOKOSCOPE_STORMS says how many seeds to run.
class Storm : public WindowTest, public ::testing::WithParamInterface<int> {
 protected:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  void gust() {
    const int kind = below(100);
    // File dialogs could wander out of the scratch folder, and write there.
    if (bench().shell.dialogs.current() &&
        std::holds_alternative<FileDialog>(*bench().shell.dialogs.current())) {
      interface().push(KeyPress{kind < 50 ? "Enter" : "Escape"});
    } else if (kind < 25) {
      constexpr std::array kKeys{"Up",    "Down",   "Left", "Right", "Right",
                                 "Enter", "Escape", "Tab",  "Delete"};
      interface().push(KeyPress{kKeys[below(kKeys.size())]});
    } else if (kind < 58 && !bench().shell.dialogs.current()) {
      const ActionId action = all_actions()[below(all_actions().size())].id;
      if (action != ActionId::OpenLevelsFolder && action != ActionId::EditSettings &&
          action != ActionId::DebugGame)
        run_action(bench(), action);
    } else if (kind < 88) {
      const Rect aim =
          kind < 70 && shows("board") ? find("board") : landmarks()[below(landmarks().size())].rect;
      const int button = std::max(0, below(8) - 5);
      for (const bool is_down : {true, false}) {
        if (is_down || kind % 2 == 0) {
          interface().push(PointerMove{{aim.left + below(101) * aim.width() / 100,
                                        aim.top + below(101) * aim.height() / 100}});
        }
        interface().push(ButtonChange{button, is_down});
      }
    } else if (kind < 91) {
      interface().push(WheelTurn{ImVec2(0, below(7) - 3), {kind == 88}});
    } else if (kind < 94) {
      interface().push(TypedCharacter{static_cast<unsigned>("1 %#a"[below(5)])});
    } else if (kind < 96) {
      size = ImVec2(200 + below(1400), 200 + below(800));
    } else {
      const auto& [name, text] = files_[below(files_.size())];
      const std::filesystem::path file =
          write(name, kind == 99 ? text.substr(0, below(text.size())) : text);
      if (kind != 99) interface().push(FileDrop{{file}});
    }
  }

 private:
  std::mt19937 random_{static_cast<unsigned>(GetParam())};
  std::vector<std::pair<std::string, std::string>> files_{
      {"two.xsb", kTwoLevels},
      {"odd.xsb", "#####\n#$ .#\n#####\n\n#####\n#@@x#\n#$. #\n## ##\n\n" + kOneBoxRoom +
                      "\nSolution\nuuRR\n"},
      {"a.way", way_of(kOneBoxRoom, "rdrUluu")},
      {"two.sol", "rRR\n"},
      {"grid.txt", "1 1 1 1 1\n1 2 3 4 1\n1 1 1 1 1\n"},
      {"game.log",
       "#####\n#@$.#\n#####\n\nmove: r\n#####\n# @$#\n#####\n\nlevel: 2\n" + kOneBoxRoom}};
};

TEST_P(Storm, LeavesTheWorkbenchConsistent) {
  set_animation(true);
  open("two.xsb", kTwoLevels);
  for (int step = 0; step < 250; ++step) {
    gust();
    bench().heartbeat(bench().shell.now + 0.2);
    draw_until_idle();
    ASSERT_EQ(mode() == Mode::Trace, session().trace() != nullptr) << step;
    if (const History* const history = session().history()) {
      ASSERT_EQ(history->position(), history->line().position_at(history->frame())) << step;
    }
    if (changes_pack(mode())) {
      ASSERT_TRUE(bench().board.level()) << step;
      ASSERT_EQ(session().level().grid, bench().library.level(*bench().board.level()).grid) << step;
    }
  }
}

int storm_count() {
  const char* const count = std::getenv("SOKOSCOPE_STORMS");
  return count != nullptr ? std::atoi(count) : 4;
}

INSTANTIATE_TEST_SUITE_P(Seeds, Storm, ::testing::Range(0, storm_count()));

}  // namespace
}  // namespace sokoscope
