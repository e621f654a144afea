#include "core/screen/locator.h"

#include <algorithm>

namespace sokoscope::screen {
namespace {

// Each vertical shift of the board scores for the glyphs of the first screen that it finds again.
constexpr int kTextScore = 1;
constexpr int kRepeatedScore = 12;

/// For another of the board's glyphs in the place, as where a piece has come or gone.
constexpr int kReplacedScore = 9;

/// A bonus for no shift, so that a few moved pieces do not make another shift win.
constexpr int kStayingScore = 3;

constexpr std::size_t kLeastLandmarks = 12;
constexpr int kLeastBoardRows = 3;

/// A copy of the board further down counts if it scores so many percent of the best.
constexpr int kLaterCopyPercent = 70;

}  // namespace

void CellArea::include(Cell cell) {
  const Cell end{std::max(corner.row + height, cell.row + 1),
                 std::max(corner.column + width, cell.column + 1)};
  corner = {std::min(corner.row, cell.row), std::min(corner.column, cell.column)};
  height = end.row - corner.row;
  width = end.column - corner.column;
}

std::vector<Cell> CellArea::cells() const {
  std::vector<Cell> cells;
  cells.reserve(static_cast<std::size_t>(height) * width);
  for (int index = 0; index < height * width; ++index) {
    cells.push_back({corner.row + index / width, corner.column + index % width});
  }
  return cells;
}

template <typename Wanted>
void BoardLocator::take_landmarks(const Screen& first, Wanted wanted) {
  landmarks_.clear();
  for (int row = 0; row < first.height(); ++row) {
    for (int column = 0; column < std::ssize(first.rows[row]); ++column) {
      const Glyph& glyph = first.rows[row][column];
      if (glyph.is_blank() || !wanted(Cell{row, column})) continue;
      const auto is_at = [&](int rows) { return first.at({row + rows, column}) == glyph; };
      // Three in a column, in the next rows or, where lines divide the rows, in every second one.
      const auto has_one = [&](int way) { return is_at(way) || is_at(2 * way); };
      const auto has_two = [&](int way) {
        return is_at(2 * way) && (is_at(way) || is_at(4 * way));
      };
      const bool is_repeated = (has_one(-1) && has_one(1)) || has_two(-1) || has_two(1);
      landmarks_.push_back({{row, column}, glyph, is_repeated});
      codes_.insert(glyph.code);
    }
  }
}

BoardLocator::BoardLocator(const Screen& first) {
  take_landmarks(first, [](Cell) { return true; });
}

BoardLocator::BoardLocator(const Screen& first, const CellArea& board) {
  take_landmarks(first, [&](Cell place) { return board.contains(place); });
  const auto repeated = std::ranges::count(landmarks_, true, &Landmark::is_repeated);
  const int side_walls = 2 * (board.height - 2);
  if (landmarks_.size() >= kLeastLandmarks && repeated >= side_walls) {
    least_score_ = score(first, 0) / 2;
  } else {
    take_landmarks(first, [&](Cell place) { return !board.contains(place); });
  }
}

int BoardLocator::score(const Screen& screen, int shift) const {
  int score = 0;
  for (const Landmark& landmark : landmarks_) {
    const Glyph& glyph = screen.at({landmark.place.row + shift, landmark.place.column});
    if (glyph.code == landmark.glyph.code && glyph.paper == landmark.glyph.paper) {
      score += landmark.is_repeated ? kRepeatedScore : kTextScore;
    } else if (least_score_ > 0 && landmark.is_repeated && !glyph.is_blank() &&
               codes_.contains(glyph.code)) {
      score += kReplacedScore;
    }
  }
  return score;
}

int BoardLocator::height_matched(const Screen& screen, int shift) const {
  std::vector<int> rows;
  std::vector<int> repeated_rows;
  for (const Landmark& landmark : landmarks_) {
    if (screen.at({landmark.place.row + shift, landmark.place.column}) != landmark.glyph) continue;
    (landmark.is_repeated ? repeated_rows : rows).push_back(landmark.place.row);
  }
  if (!repeated_rows.empty()) rows = std::move(repeated_rows);
  return rows.empty() ? screen.height() : rows.back() - rows.front() + 1;
}

std::optional<int> BoardLocator::find(const Screen& screen) const {
  if (landmarks_.empty()) return 0;
  const int first_row = static_cast<int>(
      std::ranges::find_if_not(screen.rows, [](const auto& row) { return row.empty(); }) -
      screen.rows.begin());
  // A board that is known must be on the screen whole.
  const bool is_whole = least_score_ > 0;
  const int top = landmarks_.front().place.row;
  const int bottom = landmarks_.back().place.row;
  const int lowest = first_row - (is_whole ? top : bottom);
  std::vector<int> scores;
  for (int shift = lowest; shift + (is_whole ? bottom : top) < screen.height(); ++shift) {
    scores.push_back(score(screen, shift) + (shift == 0 ? kStayingScore : 0));
  }
  auto found = std::ranges::max_element(scores);
  if (found == scores.end() || *found < std::max(least_score_, 1)) return std::nullopt;
  const int good_enough = *found * kLaterCopyPercent / 100;
  for (;;) {
    const int shift = lowest + static_cast<int>(found - scores.begin());
    const int height =
        is_whole ? bottom - top + 1 : std::max(height_matched(screen, shift), kLeastBoardRows);
    if (scores.end() - found <= height) return shift;
    found = std::max_element(found + height, scores.end());
    if (*found <= std::max(good_enough, kStayingScore)) return shift;
  }
}

}  // namespace sokoscope::screen
