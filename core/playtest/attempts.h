#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/level.h"

namespace sokoscope {

/// The lists that one file holds for a level.
struct PlayRecord {
  std::string tester;
  std::span<const MoveList> lists;

  /// The page wrote it: each list is an attempt, and a list whose title holds "undone" is a part of
  /// the attempt before it. Otherwise all the lists are branches of one attempt.
  bool is_from_page = false;
};

/// The proof that a line cannot be won.
struct ProvenLoss {
  int frame = 0;          ///< the first that is known to be lost
  bool is_exact = false;  ///< the frame before it can be won, so this move lost the level
  std::string reason;
};

/// One way that an attempt went, whole from the start.
struct AttemptLine {
  int list = 0;  ///< see `attempts_of`
  Moves moves;
  int first_own_move = 0;  ///< those before it are in another line of the attempt too
  std::optional<ProvenLoss> loss;
  bool is_decided = false;  ///< its end is proven to be lost, or to be winnable
};

enum class AttemptOutcome : std::uint8_t {
  Won,
  Lost,     ///< it ended in a position that is proven to be lost
  GivenUp,  ///< in any other
};

/// "won", "lost" or "given up".
std::string_view name_of(AttemptOutcome outcome);

/// One try at a level, from its start to a win, a restart, or the tester's leaving off.
struct Attempt {
  std::string tester;
  int number = 0;  ///< among this tester's attempts at the level, from 1
  bool is_won = false;
  int pushes = 0;                  ///< of the first line
  std::vector<AttemptLine> lines;  ///< where it ended, then each line that was undone

  /// Nothing is Lost before `find_losses`.
  AttemptOutcome outcome() const;
};

/// The attempts at `grid`, by tester and then in order. One that was saved twice counts once, as
/// far as it got. Lists that cannot be played on `grid` are left out. The lists are numbered from
/// `first_list` on, one record after the other.
std::vector<Attempt> attempts_of(const Grid& grid, std::span<const PlayRecord> records,
                                 int first_list = 0);

struct PlayCount {
  int plays = 0;
  int wins = 0;

  bool operator==(const PlayCount&) const = default;
};

PlayCount count_plays(std::span<const Attempt> attempts);

/// How often the player stood on each cell or slid over it, by `Grid::index_of`, over all the
/// attempts and their undone moves.
std::vector<int> visits_of(const Grid& grid, std::span<const Attempt> attempts);

}  // namespace sokoscope
