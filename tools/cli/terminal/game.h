#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/model/history.h"
#include "tools/app/solve/budget.h"
#include "tools/app/store/play_timer.h"
#include "tools/app/store/records.h"
#include "tools/cli/terminal/keys.h"

namespace sokoscope {

struct GameLevel {
  const Level* level = nullptr;
  std::string pack_name;
  int number = 1;  ///< in its pack
};

/// Playing through levels, with each win put on record. A level keeps its game while others are
/// played.
class TerminalGame {
 public:
  /// There must be a level. With no `first`, play starts at the first that is not yet solved.
  TerminalGame(std::vector<GameLevel> levels, std::optional<int> first, std::string player,
               Records& records);

  void press(GameKey key);

  const GameLevel& level() const { return levels_[current_]; }
  int level_count() const { return static_cast<int>(levels_.size()); }
  int solved_count() const { return solved_count_; }

  /// Null where the level has not exactly one player.
  const History* history() const;

  /// The player's best by moves; null if there is none.
  const Record* best() const { return best_ ? &*best_ : nullptr; }
  const std::string& message() const { return message_; }

  /// What must not be missed once the screen is gone, such as a win that could not be saved.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  struct Attempt {
    History history;
    PlayTimer timer;
  };

  void open(int index);
  void play(GameKey key, Attempt& attempt);
  void record_win(Attempt& attempt);
  void read_records();
  bool is_solved(int index);

  std::vector<GameLevel> levels_;
  std::string player_;
  Records& records_;
  int current_ = 0;
  int solved_count_ = 0;
  std::map<int, Attempt> attempts_;
  Stopwatch clock_;
  std::optional<Record> best_;
  std::string message_;
  std::vector<std::string> warnings_;
};

}  // namespace sokoscope
