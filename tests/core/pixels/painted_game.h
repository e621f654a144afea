#pragma once

#include <set>

#include "core/model/grid.h"
#include "core/pixels/window.h"

namespace sokoscope::pixels {

/// How a painted game looks and takes its keys.
struct Manner {
  double cell_width = 20;
  double cell_height = 20;
  int margin = 0;
  int chequer = 0;  ///< how much darker every other floor cell is
  int shade = 0;    ///< how much darker the floor gets with each column
  int glide_ms = 0;
  int opening_ms = 0;  ///< for which the title's button stays pressed
  int move_limit = 0;
  bool faces = false;
  bool covers_goals = false;
  bool is_tall = false;  ///< the player reaches into the cell above
  bool bobs = false;     ///< the player moves a little while it stands
  bool has_clock = false;
  bool polls = false;  ///< it reads the keys' state 15 times a second
  bool has_title = false;
  bool has_form = false;  ///< a title with a button, which only the first Tab reaches
  bool has_walls = true;  ///< else they look as floor
  bool has_wasd = false;
  bool scrolls = false;
  bool shows_win = true;
  bool goes_on = false;  ///< to the next level, with no key
};

enum class Slip : std::uint8_t {
  None,
  EatsGoal,
  StuckOnGoal,
  BoxIntoBox,
  BoxIntoWall,
  WalksIntoWall,
  UndoLeavesBox,
  Crashes,
  WinsEarly,
};

/// A Sokoban that paints itself, in a time of its own. `u` undoes, `r` restarts, and Enter goes on
/// after a win. In its levels `~` is a floor of another colour.
class PaintedGame final : public GameWindow {
 public:
  PaintedGame(std::vector<std::vector<std::string>> levels, Manner manner, Slip slip = Slip::None)
      : levels_(std::move(levels)), manner_(manner), slip_(slip) {}

  Result<> start() override;
  Result<> set_key(std::string_view stroke, bool is_down) override;
  WindowView look() override;

  /// Over all starts.
  int total_ms() const { return total_ms_; }
  int starts() const { return starts_; }

 private:
  void load(std::size_t level);
  void take(const std::string& key);
  void move(Direction direction);
  bool is_won() const;
  void paint_ground();
  Image painted() const;
  void blot(Image& image, double row, double column, double size, Colour colour,
            bool is_round = false) const;

  std::vector<std::vector<std::string>> levels_;
  Manner manner_;
  Slip slip_;

  std::size_t level_ = 0;
  Grid grid_;
  std::vector<Grid> past_;
  Cell came_from_;
  Direction facing_ = Direction::Down;
  bool is_at_title_ = false;
  bool has_crashed_ = false;
  std::set<std::string> down_;
  std::set<std::string> polled_;
  int opened_ms_ = 0;
  int focus_ = 0;
  int starts_ = 0;
  int now_ms_ = 0;
  int total_ms_ = 0;
  int glide_end_ms_ = 0;
  Image ground_;
  Screenshot picture_;
};

}  // namespace sokoscope::pixels
