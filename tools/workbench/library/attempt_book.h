#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "core/playtest/attempts.h"
#include "tools/workbench/library/library.h"
#include "tools/workbench/shell/shell.h"

namespace sokoscope {

/// The attempts at the open levels: one for each replay, and those of testers' files. The latter
/// belong to a board, so they leave a level when it is edited and return with an undo. They are
/// judged by our rules, so there are none while a game's own program makes the moves.
class AttemptBook {
 public:
  AttemptBook(const Library& library, const Shell& shell) : library_(library), shell_(shell) {}

  /// `AttemptLine::list` is an index into `Library::lists_of`, or past those for a tester's file.
  std::vector<Attempt> at(LevelRef level) const;

  /// Cached until the library changes.
  PlayCount count(LevelRef level) const;

  /// Some of them came from the page for testers.
  bool is_tested(LevelRef level) const;

  /// How many were made at an earlier board of the level's title.
  int count_outdated(LevelRef level) const;

 private:
  /// One level of a tester's file.
  struct TesterLevel {
    const Document* file = nullptr;
    const Level* level = nullptr;
    Grid key;
  };
  struct Index {
    int revision = -1;  ///< of the library
    std::unordered_map<std::size_t, std::vector<TesterLevel>> by_board;
    std::map<LevelRef, PlayCount> counts;
  };

  Index& index() const;
  std::vector<PlayRecord> records_of(LevelRef level) const;

  const Library& library_;
  const Shell& shell_;
  mutable Index index_;
};

}  // namespace sokoscope
