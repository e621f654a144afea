#pragma once

#include "core/pixels/board_reader.h"
#include "core/probe/report.h"
#include "core/screen/hints.h"

namespace sokoscope::pixels {

/// A game in a window or on a page, once its keys and its board are known.
class WindowGame final : public probe::ProbedGame {
 public:
  /// `hints` has the keys that were found to work. `noise` is what changes with no key.
  WindowGame(WindowSession session, PictureReader reader, screen::GameHints hints,
             std::vector<StartKey> start_keys, ChangeMap noise);

  /// A win may be told by a sound, or in a place where a counter is.
  bool must_show_wins() const override { return false; }

  bool has_input(Input input) const override { return !key_of(input).empty(); }
  Result<probe::Sight> start(const Grid& level, probe::Pace pace) override;
  probe::Sight play(Input input, const Grid& expected, bool may_win) override;
  std::string key_for(Input input) const override { return key_of(input).text(); }
  std::vector<probe::Tile> tiles() const override { return reader_.level().special_tiles; }
  int level_number() const override { return hints_.lead.levels_won + 1; }
  std::string keys_to_level() const override { return to_string(lead_.keys); }
  probe::NextLevel next_level(std::span<const Input> win) override;

  GameWindow& window() const { return session_.window(); }

  /// Adds what was learned of the game to the report of its probe.
  void describe(probe::Report& report) const;

 private:
  /// What is known of the key that is being played.
  struct Turn {
    const Grid& expected;
    std::set<Cell> concerned;
    bool is_win = false;
    PictureReader::Reading reading{};
  };

  /// The way to a later level.
  struct Lead {
    std::shared_ptr<GameWindow> window;  ///< the session's
    std::vector<screen::TypedKey> keys;
    std::vector<Grid> levels;  ///< that are won first
  };

  const screen::TypedKey& key_of(Input input) const;
  std::set<Cell> cells_concerned(Input input, const Grid& expected) const;
  int patience_ms() const;
  void press(Input input, Turn& turn);
  void await_board(Turn& turn, int patience_ms);
  bool shows_plain_win(const Turn& turn) const;
  probe::WinClaim await_win(const Turn& turn, const Screenshot& before);
  bool takes_other_moves(Input refused);
  probe::Sight judge(Input input, const Turn& turn);
  probe::Sight ending(const Turn& turn) const;
  probe::Sight doubt(std::string what) const;

  WindowSession session_;
  PictureReader reader_;
  screen::GameHints hints_;
  std::vector<StartKey> start_keys_;
  ChangeMap usual_changes_;  ///< where the picture has changed while the level was not solved
  int windows_ = 1;          ///< at the start
  bool has_won_ = false;
  std::string error_output_;
  Lead lead_;
};

}  // namespace sokoscope::pixels
