#include "core/trace/screen_frames.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/trace/diagnosis.h"

namespace sokoscope::trace {

ScreenFrames::ScreenFrames(const TraceOptions& options, OnScreen on_screen)
    : hides_goals_(options.hidden_goals),
      on_screen_(std::move(on_screen)),
      cutter_(
          options,
          [this](LoggedFrame frame) {
            if (!found_ || frame.grid.count(kWall) > found_->grid.count(kWall)) {
              found_ = std::move(frame);
            }
          },
          [](UncheckedKind, int) {}) {}

void ScreenFrames::take(std::vector<std::string> lines, int line) {
  if (lines == last_lines_) return;
  last_lines_ = lines;
  found_.reset();
  for (int row = 0; row < std::ssize(lines); ++row) cutter_.take({lines[row], row});
  cutter_.end_frame();
  if (!found_) return;
  Candidate screen{std::move(lines), line, std::move(found_->grid), found_->line};
  for (const Cell cell : screen.grid.find(kPlayer)) {
    screen.players.push_back({screen.top + cell.row, found_->indent + cell.column});
  }
  if (screen.grid == frame_) {
    crowded_.reset();
    // Counters below the board are drawn after it; those above it belong to the next frame.
    const int bottom = screen.top + screen.grid.height();
    if (accepted_ && accepted_->top == screen.top) {
      accepted_->lines.resize(bottom);
      accepted_->lines.insert(accepted_->lines.end(), screen.lines.begin() + bottom,
                              screen.lines.end());
    }
    return;
  }
  if (screen.players.size() != 1) {
    // A move shows two players for a moment at most. A third proves that the second has stayed.
    if (crowded_ && crowded_->players.size() > 1 &&
        screen.players.size() > crowded_->players.size()) {
      if (best_) accept(*std::exchange(best_, std::nullopt));
      accept(std::move(*crowded_));
    }
    crowded_ = std::move(screen);
    return;
  }
  crowded_.reset();
  if (best_ && best_->players != screen.players) {
    if (second_best_ && has_begun_push(screen.players[0])) best_ = std::move(second_best_);
    accept(*std::exchange(best_, std::nullopt));
  }
  if (is_allowed(screen.grid)) {
    best_.reset();
    accept(std::move(screen));
  } else if (screen.players != frame_players_ ||
             cells_differing(screen.grid, frame_, kWall).size() > kMostSpoiledWalls) {
    if (!best_ || !is_more_complete(best_->grid, screen.grid)) {
      second_best_ = std::exchange(best_, std::move(screen));
    }
  }
}

void ScreenFrames::flush() {
  if (best_) accept(*std::exchange(best_, std::nullopt));
  if (crowded_ && crowded_->grid.count(kWall) >= frame_.count(kWall)) accept(std::move(*crowded_));
  crowded_.reset();
  deliver();
}

/// With hidden goals, it is the same for frames that differ only in which goals are shown.
std::size_t ScreenFrames::key_of(const Grid& grid) const {
  std::size_t key = grid.width();
  const Flags shown = ~kBeyondClassic & ~(hides_goals_ ? kGoal : kFloor);
  for (const Flags flags : grid.cells()) key = key * 1'000'003 + (flags & shown);
  return key;
}

bool ScreenFrames::is_allowed(const Grid& grid) const {
  const std::size_t key = key_of(grid);
  return earlier_.contains(key) || std::ranges::any_of(kDirections, [&](Direction direction) {
           const std::optional<Successor> next = successor(frame_, direction);
           return next && key_of(next->grid) == key;
         });
}

bool ScreenFrames::is_more_complete(const Grid& grid, const Grid& than) const {
  const auto completeness = [&](const Grid& each) {
    const bool is_same_level =
        cells_differing(each, frame_, kWall).size() <= kMostSpoiledWalls && !frame_.empty();
    const int boxes = is_same_level ? frame_.count(kBox) : each.count(kGoal);
    return std::tuple(each.count(kWall), each.count(kBox) == boxes);
  };
  return completeness(grid) > completeness(than);
}

/// Whether all that `best_` adds to the screen before is the box of the next push, which takes the
/// player to `next`.
bool ScreenFrames::has_begun_push(Cell next) const {
  const Cell from = best_->players[0];
  const Cell player = best_->grid.find(kPlayer)[0];
  const Cell beyond{player.row + 2 * (next.row - from.row),
                    player.column + 2 * (next.column - from.column)};
  return cells_differing(second_best_->grid, best_->grid, kBox) == std::vector{beyond};
}

void ScreenFrames::accept(Candidate screen) {
  second_best_.reset();
  // With hidden goals, a goal may be drawn after the piece that has left it.
  if (accepted_ && key_of(accepted_->grid) == key_of(screen.grid)) accepted_.reset();
  deliver();
  frame_ = screen.grid;
  frame_players_ = screen.players;
  earlier_.insert(key_of(frame_));
  accepted_ = std::move(screen);
}

void ScreenFrames::deliver() {
  if (accepted_) on_screen_(accepted_->lines, accepted_->line);
  accepted_.reset();
}

}  // namespace sokoscope::trace
