#include "tests/support/published.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "core/format/moves/moves.h"
#include "core/format/pack.h"
#include "core/model/rules.h"

namespace sokoscope {
namespace {

std::string published_text(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

std::vector<Position> PublishedLevel::positions() const {
  std::vector<Position> positions{puzzle.start};
  Position position = puzzle.start;
  for (const Direction direction : solution) {
    if (step(puzzle.board, position, direction) == StepResult::Pushed)
      positions.push_back(position);
  }
  return positions;
}

bool examines_every_position() {
#ifdef NDEBUG
  return std::getenv("CI") != nullptr;
#else
  return false;
#endif
}

std::vector<PublishedLevel> published_levels(std::string_view prefix) {
  std::vector<std::filesystem::path> paths;
  for (const auto& file : std::filesystem::directory_iterator("/usr/share/games/cavepacker/maps")) {
    const std::filesystem::path& path = file.path();
    if (path.extension() == ".sol" && path.stem().string().starts_with(prefix))
      paths.push_back(path);
  }
  std::sort(paths.begin(), paths.end());
  std::vector<PublishedLevel> levels;
  for (std::filesystem::path& path : paths) {
    Moves solution = parse_moves(published_text(path))->moves;
    const Result<Pack> pack = read_pack(published_text(path.replace_extension(".sok")));
    levels.push_back({path.stem().string(), Puzzle(pack->levels.at(0).grid), std::move(solution)});
  }
  return levels;
}

}  // namespace sokoscope
