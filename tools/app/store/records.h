#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/model/level.h"
#include "tools/host/folders.h"
#include "tools/host/paths.h"

namespace sokoscope {

/// What records are filed under. It depends on the board, margins aside, and on its rules unless
/// play under them is classic. It costs a pass over the grid.
using BoardKey = std::uint64_t;
BoardKey board_key(const Grid& grid);

/// A win to be put on record.
struct Win {
  Moves moves;
  std::string player;
  double seconds = 0;  ///< spent on it
  bool by_solver = false;
  std::string pack_name;  ///< as for `write_way`
  int level_number = 0;
};

/// A win on record. Its counts come from replaying it.
struct Record {
  std::filesystem::path file;  ///< a `.way`
  std::string player;
  int moves = 0;
  int pushes = 0;
  double seconds = 0;
  std::string date;  ///< local time: "2025-03-14 15:09"
  bool by_solver = false;

  bool operator==(const Record&) const = default;
};

enum class Progress : std::uint8_t { Unsolved, SolvedBySolver, Solved };

enum class Measure : std::uint8_t { ByMoves, ByPushes };

/// The best by one count, then by the other, then the player's own, then the quickest; null if
/// none.
const Record* best_of(std::span<const Record> records, Measure measure);

struct SavedWin {
  Record record;
  bool is_first = false;  ///< these three compare a player with players, the solver with itself
  bool is_best_by_moves = false;
  bool is_best_by_pushes = false;
};

/// Every win, each in a file of its own that is never changed or removed, so that neither a worse
/// win, a crash nor a second running copy can lose one. For one thread.
class Records {
 public:
  /// Lists the boards that have records; their files are read when first asked for.
  explicit Records(const std::filesystem::path& folder = data_folder());

  /// Saves at once. Fails if the moves do not solve the level, or the file cannot be written. The
  /// disk is asked only for this board's records, and only if another running copy has added one.
  Result<SavedWin> add(const Level& level, const Win& win);

  /// Best by moves first. For a board with no record this is one look-up in memory. The span lasts
  /// until the next `add` or `refresh`.
  std::span<const Record> of(BoardKey key);
  Progress progress(BoardKey key);

  /// Takes in what other running copies have saved. It lists all boards, and `add` needs none.
  void refresh();

  /// What the user has not yet been told, such as a damaged file that was set aside.
  std::vector<std::string> take_messages();

 private:
  struct BoardRecords {
    bool is_read = false;
    FileStamp folder_stamp;  ///< of the last change that we know of
    std::vector<Record> records;
  };

  void read_board(BoardKey key, BoardRecords& board);

  std::filesystem::path folder_;
  std::unordered_map<BoardKey, BoardRecords> boards_;
  std::set<std::filesystem::path> passed_over_;
  std::vector<std::string> messages_;
};

}  // namespace sokoscope
