#pragma once

#include <optional>
#include <string>

#include "core/model/rules.h"
#include "tools/app/documents/replay_file.h"
#include "tools/cli/parsing/arguments.h"

namespace sokoscope {

/// A level that can be played, with the moves to play on it.
struct ChosenReplay {
  Replay replay;
  Board board;
  Position start;
  Moves moves;

  /// Otherwise the game may answer the moves differently, and nothing is proven by them.
  bool is_understood() const {
    return replay.level.source.doubts.empty() && replay.level.source.strays.empty();
  }
};

/// `[FILE] --pack --level --list --moves`, with `--legend` and `--encoding`.
class ReplayChoice {
 public:
  explicit ReplayChoice(Arguments& arguments);
  ReplayChoice(const ReplayChoice&) = delete;
  ReplayChoice& operator=(const ReplayChoice&) = delete;

  /// After parsing. The lists of a level in a pack include the moves-only file beside it.
  Result<ChosenReplay> load() const;

  /// The level alone, which need not be playable nor have moves.
  Result<Replay> load_level() const;

  /// The moves that were asked for, and an error of theirs with the name of where they are from.
  Result<MoveList> list_of(const Replay& replay) const;
  Error in_list(Error error) const;

  const std::string& file() const { return file_; }
  const std::string& pack() const { return pack_; }
  std::optional<int> level() const { return level_; }
  bool names_moves() const { return list_ || moves_; }
  bool names_a_level() const { return level_ || list_ || moves_ || !pack_.empty(); }

  LoadOptions options;
  bool is_for_game = false;  ///< its lists may hold that game's actions

 private:
  std::string file_;
  std::string pack_;
  std::optional<int> level_;
  std::optional<int> list_;
  std::optional<std::string> moves_;
};

}  // namespace sokoscope
