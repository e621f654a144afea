#pragma once

#include <gmock/gmock.h>

#include "tests/support/boards.h"
#include "tests/tools/app/store/store_test.h"
#include "tools/app/store/records.h"
#include "tools/app/store/recovery.h"
#include "tools/app/store/resume.h"
#include "tools/app/store/settings.h"
#include "tools/host/paths.h"

namespace sokoscope {

/// `RR` wins with two pushes.
inline Level practice_level() {
  return {.grid = grid_from("#######\n#     #\n#@$ . #\n#     #\n#######"), .title = "Practice"};
}

inline Win win_by(std::string_view lurd, std::string player = "Ada") {
  return {.moves = moves_from(lurd), .player = std::move(player), .seconds = 4.5};
}

inline std::vector<int> moves_on_record(const std::filesystem::path& folder) {
  Records records(folder);
  std::vector<int> counts;
  for (const Record& record : records.of(board_key(practice_level().grid))) {
    counts.push_back(record.moves);
  }
  EXPECT_THAT(records.take_messages(), testing::IsEmpty());
  return counts;
}

// What the files of version 1 hold.
inline const Settings kSettings{"Zoë \"Z\"",        "/packs", 32,    1.5,
                                ColourTheme::Light, false,    false, path_from("/\xff")};
inline const Resume kResume{
    {{"/packs/a.xsb", "wall=1", "GB18030"}},
    "/packs/a.xsb",
    7,
    3,
    "play",
    trace::TraceOptions{*Legend::parse("wall=1"), 5, 2, true, 10},
    {{":: way 1\n\n#####\n#@$.#\n#####\n\nSnapshot\n*R\n", "/b.way", "123", 12.25, true}},
    true,
    {"/b.way", "/packs"}};
inline const UnsavedPack kUnsaved{"/packs/a.xsb",
                                  {{Grid::from_rows({"", " @$?  "}),
                                    "Draft",
                                    "Ada",
                                    "one\ntwo",
                                    {{"Solution", "2r\nU"}},
                                    {.index = 4}},
                                   {}},
                                  1};

/// On Windows, the paths above get a drive when they are saved.
inline Resume with_whole_paths(Resume resume) {
  for (auto& file : resume.open_files) file.path = absolute_path(file.path);
  for (auto& game : resume.games) game.source = absolute_path(game.source);
  for (auto& file : resume.recent_files) file = absolute_path(file);
  resume.current_file = absolute_path(resume.current_file);
  return resume;
}

inline void expect_everything_in(const std::filesystem::path& folder) {
  EXPECT_EQ(load_settings(folder).value, kSettings);
  EXPECT_EQ(with_whole_paths(load_resume(folder).value), with_whole_paths(kResume));
  const auto recovered = Recovery(folder).recover();
  EXPECT_THAT(recovered.messages, testing::IsEmpty());
  ASSERT_EQ(recovered.value.size(), 1);
  const UnsavedPack& pack = recovered.value[0];
  EXPECT_EQ(pack.path, kUnsaved.path);
  EXPECT_EQ(pack.levels, kUnsaved.levels);
  EXPECT_EQ(pack.levels[0].source.index, 4);
  EXPECT_EQ(pack.current, 1);
}

}  // namespace sokoscope
