#include <gmock/gmock.h>

#include "tests/support/boards.h"
#include "tests/tools/app/store/stored_examples.h"
#include "tools/app/store/recovery.h"
#include "tools/app/store/resume.h"
#include "tools/app/store/settings.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Store, WhatIsSavedLoadsWhole) {
  const std::filesystem::path fresh = folder() / "not" / "there";
  EXPECT_EQ(load_settings(fresh).value, Settings{});
  EXPECT_THAT(load_resume(fresh).messages, IsEmpty());
  ASSERT_TRUE(save_settings(kSettings, {}, fresh));
  ASSERT_TRUE(save_resume(kResume, fresh));
  ASSERT_TRUE(Recovery(fresh).keep(kUnsaved));
  expect_everything_in(fresh);
}

TEST_F(Store, FilesOfVersion1Open) {
  copy_version_1();
  expect_everything_in(folder());
}

TEST_F(Store, ADamagedOrLaterFileIsSetAsideAndNeverOverwritten) {
  const std::array<std::string_view, 3> contents{
      "theme = \"li", "version = 2\n", {"\0\1\2\0\0\xff\0", 7}};
  for (const std::string_view damaged : contents) {
    put(folder() / "settings.toml", damaged);
    EXPECT_THAT(load_settings(folder()).messages, ElementsAre(HasSubstr("set aside")));
    put(folder() / "resume.toml", damaged);  // as if while the program runs
    ASSERT_TRUE(save_resume(kResume, folder()));
  }
  for (int i = 0; i < 3; ++i) {
    EXPECT_EQ(content(folder() / ("settings.toml.aside-" + std::to_string(i + 1))), contents[i]);
    EXPECT_EQ(content(folder() / ("resume.toml.aside-" + std::to_string(i + 1))), contents[i]);
  }
}

TEST_F(Store, ABadSettingIsNamedAndAnUnknownOneKept) {
  put(folder() / "settings.toml",
      "\xef\xbb\xbfsound = false\r\ntile-size = 9000\r\ninterface-scale = 2\r\nmusic = \"on\"\r\n");
  const Loaded<Settings> loaded = load_settings(folder());
  EXPECT_EQ(loaded.value, (Settings{.interface_scale = 2, .sound = false}));
  EXPECT_THAT(loaded.messages, ElementsAre(HasSubstr(":2: tile-size must be")));
  ASSERT_TRUE(save_settings({}, loaded.value, folder()));
  EXPECT_THAT(content(folder() / "settings.toml"), HasSubstr("music = \"on\""));
}

TEST_F(Store, SavingSettingsChangesOnlyTheValuesThatChanged) {
  put(folder() / "settings.toml",
      "\xef\xbb\xbf# Zoë's\r\nsound   = false # at work\r\n\r\n# too big?\r\ntile-size = 9000\r\n"
      "[later]\r\nsound = 1");
  const Settings loaded = load_settings(folder()).value;
  Settings first = loaded;
  first.sound = true;
  ASSERT_TRUE(save_settings(first, loaded, folder()));
  Settings second = loaded;  // of another window
  second.theme = ColourTheme::Light;
  ASSERT_TRUE(save_settings(second, loaded, folder()));
  EXPECT_EQ(
      content(folder() / "settings.toml"),
      "\xef\xbb\xbf# Zoë's\r\nsound   = true # at work\r\n\r\n# too big?\r\ntile-size = 9000\r\n"
      "theme = \"light\"\r\n[later]\r\nsound = 1");
}

TEST_F(Store, EverySettingCanBeChangedInAFileWithComments) {
  put(folder() / "settings.toml", "# mine");
  ASSERT_TRUE(save_settings(kSettings, {}, folder()));
  EXPECT_EQ(load_settings(folder()).value, kSettings);
  ASSERT_TRUE(save_settings({}, kSettings, folder()));
  EXPECT_EQ(load_settings(folder()).value, Settings{});
  EXPECT_THAT(content(folder() / "settings.toml"), HasSubstr("# mine"));
}

TEST_F(Store, TheGamesOfTwoRunningCopiesAreMerged) {
  using Games = std::vector<Resume::Game>;
  const Games at_start{{"kept"}, {"played on"}, {"dropped"}};
  ASSERT_TRUE(save_resume({.games = at_start}, folder()));
  const Games first{{"kept"}, {"played further"}};
  ASSERT_TRUE(save_resume({.games = first}, folder(), at_start));
  const Games second{{"kept"}, {"played on"}, {"dropped"}, {"new"}};
  ASSERT_TRUE(save_resume({.games = second}, folder(), at_start));
  EXPECT_EQ(load_resume(folder()).value.games, (Games{{"kept"}, {"played further"}, {"new"}}));

  std::filesystem::remove(folder() / "resume.toml");
  ASSERT_TRUE(save_resume({.games = first}, folder(), first));
  EXPECT_EQ(load_resume(folder()).value.games, first);
}

TEST_F(Store, RecentFilesAreFewAndEachThereOnce) {
  Resume resume;
  for (const int number : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 5}) {
    resume.note_recent("/a/../" + std::to_string(number));
  }
  std::vector<std::filesystem::path> expected;
  for (const int number : {5, 11, 10, 9, 8, 7, 6, 4, 3, 2})
    expected.push_back(absolute_path("/" + std::to_string(number)));
  EXPECT_EQ(resume.recent_files, expected);
}

TEST_F(Store, TheWorkOfARunningCopyIsNotTakenAndDroppedWorkIsGone) {
  Recovery running(folder());
  ASSERT_TRUE(running.keep(kUnsaved));
  EXPECT_THAT(Recovery(folder()).recover().value, IsEmpty());
  ASSERT_TRUE(Recovery(folder()).keep({"/other.xsb"}));
  EXPECT_EQ(running.recover().value.size(), 1);
  running.drop("/other.xsb");
  running.drop(kUnsaved.path);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder())) {
    EXPECT_TRUE(entry.is_directory() || entry.path().filename() == ".sokoscope-lock")
        << entry.path();
  }
}

TEST_F(Store, OfTwoCopiesOfOnePackNeitherIsLost) {
  ASSERT_TRUE(Recovery(folder()).keep(kUnsaved));
  ASSERT_TRUE(Recovery(folder()).keep({kUnsaved.path}));
  std::size_t levels = 0;
  for (int start = 0; start < 2; ++start) {
    Recovery recovery(folder());
    const std::vector<UnsavedPack> packs = recovery.recover().value;
    ASSERT_EQ(packs.size(), 1);
    levels += packs[0].levels.size();
    recovery.drop(kUnsaved.path);
  }
  EXPECT_EQ(levels, 2);
}

}  // namespace
}  // namespace sokoscope
