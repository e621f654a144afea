#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/trace/frame_cutter.h"

namespace sokoscope::trace {

/// Picks the frames among the screens of a game that redraws single cells. A log does not say when
/// a redraw is complete, so most screens are half drawn.
///
/// A screen that the rules allow after the last frame is a frame. Of the other screens with the
/// player in one place, the most complete is a frame, unless one of them was allowed.
class ScreenFrames {
 public:
  using OnScreen = std::function<void(const std::vector<std::string>& lines, int line)>;

  ScreenFrames(const TraceOptions& options, OnScreen on_screen);
  ScreenFrames(const ScreenFrames&) = delete;

  /// `line` is the place in the log.
  void take(std::vector<std::string> lines, int line);

  /// The game has stopped drawing, for now or for good.
  void flush();

 private:
  struct Candidate {
    std::vector<std::string> lines;
    int line = 0;
    Grid grid;
    int top = 0;                ///< the screen's row of the grid's first
    std::vector<Cell> players;  ///< on the screen
  };

  bool is_allowed(const Grid& grid) const;
  std::size_t key_of(const Grid& grid) const;
  bool is_more_complete(const Grid& grid, const Grid& than) const;
  bool has_begun_push(Cell next) const;
  void accept(Candidate screen);
  void deliver();

  bool hides_goals_;
  OnScreen on_screen_;
  FrameCutter cutter_;
  std::optional<LoggedFrame> found_;  ///< by `cutter_`, on the screen that is being taken
  std::vector<std::string> last_lines_;

  Grid frame_;                         ///< the last that was accepted
  std::vector<Cell> frame_players_;    ///< its players, on the screen
  std::optional<Candidate> accepted_;  ///< until the text below its board is drawn too
  std::optional<Candidate> best_;      ///< with one player, in another place than in `frame_`
  std::optional<Candidate> second_best_;
  std::optional<Candidate> crowded_;  ///< the last screen, if it has no player or several
  std::unordered_set<std::size_t> earlier_;
};

}  // namespace sokoscope::trace
