#include "tests/core/pixels/painted_game.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sokoscope::pixels {
namespace {

constexpr int kFrameMs = 20;
constexpr int kPollMs = 60;
constexpr int kTickMs = 200;
constexpr int kLoadingMs = 100;
constexpr Colour kWhitePaint = Colour::rgb(0xffffff);

}  // namespace

Result<> PaintedGame::start() {
  ++starts_;
  now_ms_ = glide_end_ms_ = focus_ = opened_ms_ = 0;
  has_crashed_ = false;
  is_at_title_ = manner_.has_title || manner_.has_form;
  load(0);
  return {};
}

void PaintedGame::load(std::size_t level) {
  level_ = level;
  grid_ = Grid::from_rows(levels_[level]);
  for (const Cell cell : grid_.find(kUnknown)) grid_[cell] = kFloor;
  past_.clear();
  facing_ = Direction::Down;
  paint_ground();
}

bool PaintedGame::is_won() const {
  const int placed = grid_.count(kBox | kGoal);
  return slip_ == Slip::WinsEarly ? placed > 0 : placed == grid_.count(kBox);
}

Result<> PaintedGame::set_key(std::string_view stroke, bool is_down) {
  const std::string key(stroke);
  if (key == "click:Play" || key == "click:Start") return Error{"there is no such text"};
  is_down ? void(down_.insert(key)) : void(down_.erase(key));
  if (is_down && !manner_.polls) take(key);
  return {};
}

void PaintedGame::take(const std::string& key) {
  picture_ = nullptr;
  if (is_at_title_) {
    const bool is_click = key.starts_with("click:");
    focus_ += is_click || key == "Tab";
    is_at_title_ = manner_.has_form ? key != "Space" || focus_ != 1 : !is_click;
    if (!is_at_title_ && manner_.opening_ms > 0) opened_ms_ = now_ms_ + manner_.opening_ms;
    return;
  }
  if (key == "r") return load(level_);
  if (is_won() && key == "Enter" && level_ + 1 < levels_.size()) return load(level_ + 1);
  const bool is_over = manner_.move_limit > 0 && std::ssize(past_) >= manner_.move_limit;
  if (now_ms_ < glide_end_ms_ || (is_won() && manner_.shows_win) || is_over) return;
  const std::array<std::string_view, 8> keys{"Up", "Right", "Down", "Left", "w", "d", "s", "a"};
  for (const Direction direction : kDirections) {
    if (key == keys[static_cast<int>(direction) + 4 * manner_.has_wasd]) move(direction);
  }
  if (is_won() && manner_.goes_on && level_ + 1 < levels_.size()) return load(level_ + 1);
  if (key != "u" || past_.empty()) return;
  for (int index = 0; index < std::ssize(grid_.cells()); ++index) {
    const Flags undone = slip_ == Slip::UndoLeavesBox ? kPlayer : kPlayer | kBox;
    Flags& cell = grid_[grid_.cell_at(index)];
    cell = (cell & ~undone) | (past_.back().cells()[index] & undone);
  }
  past_.pop_back();
}

void PaintedGame::move(Direction direction) {
  facing_ = direction;
  const Cell from = grid_.find(kPlayer)[0];
  const Cell to = neighbour(from, direction);
  const Cell beyond = neighbour(to, direction);
  const bool enters_wall = slip_ == Slip::WalksIntoWall;
  if (!grid_.contains(to) || ((grid_[to] & kWall) != 0 && !enters_wall)) return;
  const bool is_push = (grid_[to] & kBox) != 0;
  if (is_push) {
    if (!grid_.contains(beyond)) return;
    has_crashed_ = slip_ == Slip::Crashes && (grid_[beyond] & kWall) != 0;
    if (((grid_[beyond] & kWall) != 0 && slip_ != Slip::BoxIntoWall) ||
        ((grid_[beyond] & kBox) != 0 && slip_ != Slip::BoxIntoBox) ||
        ((grid_[to] & kGoal) != 0 && slip_ == Slip::StuckOnGoal)) {
      return;
    }
  }
  past_.push_back(grid_);
  if (is_push) grid_[beyond] |= kBox;
  grid_[to] = (grid_[to] & ~kBox) | kPlayer;
  grid_[from] &= ~kPlayer;
  if (slip_ == Slip::EatsGoal && std::exchange(grid_[from], kFloor) == kGoal) paint_ground();
  came_from_ = from;
  glide_end_ms_ = now_ms_ + manner_.glide_ms;
}

/// A square or a disc in the middle of a cell, with soft edges.
void PaintedGame::blot(Image& image, double row, double column, double size, Colour colour,
                       bool is_round) const {
  const double middle_x = manner_.margin + (column + 0.5) * manner_.cell_width;
  const double middle_y = manner_.margin + (row + 0.5) * manner_.cell_height;
  const double wide = size * manner_.cell_width / 2;
  const double high = size * manner_.cell_height / 2;
  for (int y = std::max(0.0, middle_y - high); y < middle_y + high && y < image.height(); ++y) {
    for (int x = std::max(0.0, middle_x - wide); x < middle_x + wide && x < image.width(); ++x) {
      const double across = std::abs(x + 0.5 - middle_x);
      const double down = std::abs(y + 0.5 - middle_y);
      const double depth = is_round ? (1 - std::hypot(across / wide, down / high)) * wide
                                    : std::min(wide - across, high - down);
      image.at(x, y) = over(colour.faded(std::clamp(depth + 0.5, 0.0, 1.0)), image.at(x, y));
    }
  }
}

void PaintedGame::paint_ground() {
  picture_ = nullptr;
  ground_ = Image(static_cast<int>(grid_.width() * manner_.cell_width) + 2 * manner_.margin,
                  static_cast<int>(grid_.height() * manner_.cell_height) + 2 * manner_.margin,
                  Colour::rgb(0x14161c));
  for (int index = 0; index < std::ssize(grid_.cells()); ++index) {
    const auto [row, column] = grid_.cell_at(index);
    const auto grey = static_cast<std::uint8_t>(220 - manner_.chequer * ((row + column) % 2) -
                                                manner_.shade * column);
    const std::string& text = levels_[level_][row];
    const bool is_odd = column < std::ssize(text) && text[column] == '~';
    blot(ground_, row, column, 1.05, {grey, grey, is_odd ? std::uint8_t{90} : grey, 255});
  }
  for (const Cell cell : grid_.find(kWall)) {
    if (manner_.has_walls) blot(ground_, cell.row, cell.column, 0.92, Colour::rgb(0x46506e));
  }
  for (const Cell cell : grid_.find(kGoal))
    blot(ground_, cell.row, cell.column, manner_.covers_goals ? 0.25 : 0.95, Colour::rgb(0xc83c5a),
         true);
}

Image PaintedGame::painted() const {
  Image image = ground_;
  const double middle_row = (grid_.height() - 1) / 2.0;
  const double middle_column = (grid_.width() - 1) / 2.0;
  if (is_at_title_ || now_ms_ < opened_ms_) {
    image = Image(image.width(), image.height(), Colour::rgb(0x14161c));
    blot(image, middle_row, middle_column, 2, kWhitePaint);
    if (!is_at_title_) blot(image, middle_row + 0.25, middle_column + 0.2, 0.1, Colour::rgb(0));
    return image;
  }
  for (const Cell cell : grid_.find(kBox))
    blot(image, cell.row, cell.column, 0.7, Colour::rgb(0x3c9682));
  const Cell player = grid_.find(kPlayer)[0];
  const double left = std::max(0, glide_end_ms_ - now_ms_) / (manner_.glide_ms + 1.0);
  const double row = std::lerp(player.row, came_from_.row, left) -
                     (manner_.bobs && now_ms_ / kTickMs % 2 == 1 ? 0.1 : 0);
  const double column = std::lerp(player.column, came_from_.column, left);
  blot(image, row, column, 0.75, Colour::rgb(0x7846be), true);
  if (manner_.is_tall) blot(image, row - 0.55, column, 0.6, Colour::rgb(0xe09040), true);
  const Cell nose = neighbour({}, facing_);
  if (manner_.faces)
    blot(image, row + nose.row * 0.2, column + nose.column * 0.2, 0.2, kWhitePaint);
  if (manner_.has_clock) {
    blot(image, -1, now_ms_ / kTickMs % 3 * 0.3, 0.3, kWhitePaint);
    blot(image, -1, 3 + past_.size() % 7 * 0.2, 0.3, kWhitePaint);
  }
  if (is_won() && manner_.shows_win) blot(image, middle_row, middle_column, 3, kWhitePaint);
  if (!manner_.scrolls) return image;
  return image.part(static_cast<int>((column - middle_column) * manner_.cell_width),
                    static_cast<int>((row - middle_row) * manner_.cell_height), image.width(),
                    image.height());
}

WindowView PaintedGame::look() {
  const bool was_moving = now_ms_ < std::max(glide_end_ms_, opened_ms_);
  now_ms_ += kFrameMs;
  total_ms_ += kFrameMs;
  if (manner_.polls && now_ms_ % kPollMs == 0) {
    for (const std::string& key : down_) {
      if (!polled_.contains(key)) take(key);
    }
    polled_ = down_;
  }
  if (has_crashed_) return {nullptr, 0, {"IndexError"}, screen::Attention::Ended, kFrameMs, 1};
  if (now_ms_ < kLoadingMs) return {.windows = 0, .waited_ms = kFrameMs};
  const bool ticks = (manner_.has_clock || manner_.bobs) && now_ms_ % kTickMs == 0;
  if (!picture_ || was_moving || ticks) picture_ = std::make_shared<const Image>(painted());
  return {.picture = picture_, .waited_ms = kFrameMs};
}

}  // namespace sokoscope::pixels
