#pragma once

#include <set>
#include <string>
#include <tuple>

#include "core/screen/board_reader.h"

namespace sokoscope::screen {

/// What a game has shown while its level was not solved. Anything else on a solved board may be its
/// way to show a win: a banner, a colour, a smiling player. Other numbers are nothing new.
class UsualScreens {
 public:
  void add(const BoardReader::Reading& reading);
  bool has_something_new(const BoardReader::Reading& reading) const;

 private:
  struct Features {
    std::set<std::tuple<char32_t, ScreenColour, ScreenColour, std::uint8_t>> glyphs;
    std::set<std::string> lines;  ///< those with a word
    int row_count = 0;            ///< of rows beside the board that show something
    std::set<LookId> box_looks;   ///< on goals
    std::set<LookId> other_looks;
  };

  static Features features_of(const BoardReader::Reading& reading);

  Features usual_;
};

}  // namespace sokoscope::screen
