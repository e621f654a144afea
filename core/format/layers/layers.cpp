#include "core/format/layers/layers.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {

CellRange CellRange::of_size(Cell corner, int height, int width) {
  return {corner.row, corner.column, corner.row + height - 1, corner.column + width - 1};
}

bool CellRange::contains(Cell cell) const {
  return cell.row >= top && cell.row <= bottom && cell.column >= left && cell.column <= right;
}

void CellRange::include(Cell cell) {
  top = std::min(top, cell.row);
  bottom = std::max(bottom, cell.row);
  left = std::min(left, cell.column);
  right = std::max(right, cell.column);
}

void CellRange::include(const CellRange& other) {
  if (other.empty()) return;
  include(other.corner());
  include(Cell{other.bottom, other.right});
}

std::string with_layer(int layer, std::string_view value) {
  return "layer" + std::to_string(layer + 1).append(":").append(value);
}

std::string_view without_layer(std::string_view value) {
  const std::size_t end = value.find_first_not_of("0123456789", std::string_view("layer").size());
  const bool has_layer =
      value.starts_with("layer") && end != std::string_view::npos && value[end] == ':';
  return has_layer ? value.substr(end + 1) : value;
}

int cell_along(double position, double cell_size) {
  constexpr double kSlack = 1.0 / 64;
  const double cell = std::floor(position / cell_size + kSlack);
  return std::isnan(cell) ? 0 : static_cast<int>(std::clamp<double>(cell, -kFarthest, kFarthest));
}

}  // namespace sokoscope
