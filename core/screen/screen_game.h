#pragma once

#include "core/probe/report.h"
#include "core/screen/board_reader.h"
#include "core/screen/hints.h"
#include "core/screen/usual_screens.h"

namespace sokoscope::screen {

/// For a game that no longer shows its level. `news` are the lines that the last key brought.
probe::Sight ending_of(const ConsoleView& view, bool is_hung, const std::vector<std::string>& news);

/// A game on a terminal, once its keys and its board are known.
class ScreenGame final : public probe::ProbedGame {
 public:
  /// `hints` has the keys that were found to work.
  ScreenGame(ConsoleSession session, BoardReader reader, GameHints hints,
             std::vector<std::string> notes);

  bool has_input(Input input) const override { return !key_of(input).empty(); }
  Result<probe::Sight> start(const Grid& level, probe::Pace pace) override;
  probe::Sight play(Input input, const Grid& expected, bool may_win) override;
  std::string key_for(Input input) const override { return key_of(input).text(); }
  std::vector<Cell> doubtful_cells() const override { return reader_.level().doubtful; }
  std::vector<probe::Tile> tiles() const override;
  int level_number() const override { return hints_.lead.levels_won + 1; }
  std::string keys_to_level() const override;
  probe::NextLevel next_level(std::span<const Input> win) override;

  /// Adds what was learned of the game to the report of its probe.
  void describe(probe::Report& report) const;

 private:
  TypedKey key_of(Input input) const;
  std::size_t menu_key_count() const;
  Legend legend_so_far() const;

  /// Reads the latest frame, unless it has been read. A game that never clears its screen may
  /// answer with a message alone; then the board is as it was.
  std::optional<BoardReader::Reading>& reading(bool expects_change);

  bool shows(const Grid& grid);
  std::vector<std::string> news();
  probe::WinClaim claim_in(const std::vector<std::string>& news, bool is_solved);

  ConsoleSession session_;
  BoardReader reader_;
  GameHints hints_;
  std::vector<std::string> notes_;
  std::set<std::string> usual_words_;  ///< seen while the level was not solved
  UsualScreens usual_screens_;
  BoardReader::Reading last_;  ///< before the key
  std::optional<BoardReader::Reading> reading_;
  int frame_read_ = -1;
};

}  // namespace sokoscope::screen
