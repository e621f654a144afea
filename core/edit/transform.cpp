#include "core/edit/transform.h"

#include "core/text/strings.h"

namespace sokoscope {
namespace {

bool is_capital(char letter) { return letter != lower_case(letter); }

/// The direction whose name, in any letter case, `text` starts with.
std::optional<Direction> word_at_start(std::string_view text) {
  for (const Direction direction : kDirections) {
    const std::string_view name = name_of(direction);
    if (equals_any_case(text.substr(0, name.size()), name)) return direction;
  }
  return std::nullopt;
}

std::string transformed_moves(std::string_view text, Transform transform) {
  std::string result;
  while (!text.empty()) {
    std::size_t length = 1;
    if (const auto word = word_at_start(text)) {
      length = name_of(*word).size();
      const std::string_view name = name_of(transformed(*word, transform));
      for (std::size_t i = 0; i < name.size(); ++i) {
        result += is_capital(text[i == 0 ? 0 : 1]) ? static_cast<char>(name[i] & ~0x20) : name[i];
      }
    } else if (const auto direction = direction_of(text[0])) {
      result += letter_of(transformed(*direction, transform), is_capital(text[0]));
    } else {
      result += text[0];
    }
    text.remove_prefix(length);
  }
  return result;
}

}  // namespace

Direction transformed(Direction direction, Transform transform) {
  const bool is_upright = direction == Direction::Up || direction == Direction::Down;
  switch (transform) {
    case Transform::RotateRight: return turned(direction, 1);
    case Transform::RotateLeft: return turned(direction, 3);
    case Transform::MirrorLeftRight: return is_upright ? direction : opposite(direction);
    case Transform::MirrorUpDown: break;
  }
  return is_upright ? opposite(direction) : direction;
}

Grid transformed(const Grid& grid, Transform transform) {
  const bool rotates = transform == Transform::RotateRight || transform == Transform::RotateLeft;
  Grid result = rotates ? grid.blank(grid.width(), grid.height()) : grid;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    Cell cell = grid.cell_at(index);
    if (rotates) std::swap(cell.row, cell.column);
    if (transform == Transform::RotateRight || transform == Transform::MirrorLeftRight) {
      cell.column = result.width() - 1 - cell.column;
    } else {
      cell.row = result.height() - 1 - cell.row;
    }
    result[cell] = grid.cells()[index];
  }
  return result;
}

Level transformed(Level level, Transform transform) {
  level.grid = transformed(level.grid, transform);
  for (MoveList& list : level.lists) list.text = transformed_moves(list.text, transform);
  return level;
}

}  // namespace sokoscope
