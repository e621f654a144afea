#pragma once

#include <optional>
#include <vector>

#include "core/playtest/losses.h"
#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

/// What the attempts at one level add up to.
struct LevelAttempts {
  std::vector<Attempt> attempts;  ///< as the AttemptBook gives them
  std::vector<int> visits;        ///< by Grid::index_of
  std::vector<LosingPush> losing_pushes;
  int outdated = 0;  ///< attempts at an earlier board of this title
};

/// The page for testers, and what comes back from it.
class Playtests {
 public:
  Playtests(const Library& library, const Analysis& analysis, BoardState& board,
            Navigator& navigator, Shell& shell)
      : library_(library),
        analysis_(analysis),
        board_(board),
        navigator_(navigator),
        shell_(shell) {}

  /// Of the level on the board. Losses are found in the background, and come in as they are proven.
  const LevelAttempts& current() const { return current_; }
  bool is_up_to_date() const { return followed_ == std::pair(library_.revision(), board_.level()); }
  bool is_judging() const { return judging_.is_running(); }
  bool shows_heat_map() const { return shows_heat_map_; }

  /// Goes up whenever `current` changes.
  int revision() const { return revision_; }

  /// Opens one line of an attempt at the move that lost it, else at its start. The attempt's other
  /// lines are its branches.
  void show_attempt(int attempt, int line);

  /// What the session of an attempt has for its source.
  std::string name_of_attempt(int attempt) const;

  /// Follows the level on the board, and says whether anything has changed.
  bool update();

  static ActionsOn<Playtests> actions();

 private:
  void start_judging();
  void ask_to_export_page();
  void export_page(DocumentId id, const std::filesystem::path& path);

  const Library& library_;
  const Analysis& analysis_;
  BoardState& board_;
  Navigator& navigator_;
  Shell& shell_;
  LevelAttempts current_;
  std::pair<int, std::optional<LevelRef>> followed_;  ///< the library's revision, and the level
  Job judging_;
  int revision_ = 0;
  bool shows_heat_map_ = false;
};

}  // namespace sokoscope
