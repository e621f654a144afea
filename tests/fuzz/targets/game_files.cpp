#include <algorithm>

#include "core/format/formats.h"
#include "core/text/display.h"
#include "tests/fuzz/targets/targets.h"

namespace sokoscope {
namespace {

void require_places(const Pack& pack) {
  require(pack.spans.size() == pack.levels.size(), "each level has its spans");
  require(!pack.levels.empty() || !pack.why_empty.message.empty(), "no level has a cause");
  for (const Error& doubt : pack.unread) require(doubt.place.line > 0, "a doubt has a place");
  for (const Level& level : pack.levels) {
    require(level.source.corner.line > 0, "a level has a place");
    for (const Cell cell : level.grid.find(kUnknown)) {
      require(level.source.place_of(cell).column > 0, "an unknown cell has a place");
    }
  }
}

/// Puts a copy of the last level first.
void rearrange_game_file(const Pack& pack) {
  std::vector<Level> levels = pack.levels;
  levels.insert(levels.begin(), pack.levels.back());
  const Result<Written> saved = rewrite_pack(pack, levels);
  require(saved || !saved.error().message.empty(), "a refusal has a cause");
}

/// Gives the first board another column of wall, and puts its cells in reverse order.
void edit_game_file(const Pack& pack) {
  std::vector<Level> levels = pack.levels;
  const Grid& old = pack.levels[0].grid;
  Grid& grid = levels[0].grid = Grid(old.height(), old.width() + 1);
  for (int row = 0; row < grid.height(); ++row) {
    grid[{row, 0}] = kWall;
    for (int column = 0; column < old.width(); ++column) {
      grid[{row, old.width() - column}] = old[{row, column}];
    }
  }
  const Result<Written> saved = rewrite_pack(pack, levels);
  if (!saved) return require(!saved.error().message.empty(), "a refusal has a cause");
  const Result<Pack> back = read_again(pack, saved->text);
  require(back && back->levels.size() == levels.size(), "a save keeps every level");
}

}  // namespace

void fuzz_game_file(std::string_view bytes) {
  const std::string all = valid_utf8(bytes);
  const std::size_t mark = std::min(all.find("\n%%\n"), all.size());
  const std::string other = all.substr(std::min(mark + 4, all.size()));
  ReadOptions options{
      .read_neighbour = [other](std::string_view /*path*/) { return Result<std::string>(other); },
      .find_asset = [](std::string_view guid) { return std::string(guid) + ".prefab"; }};
  for (const std::string_view legend : {std::string_view(), kExampleLegend}) {
    options.legend = *Legend::parse(legend);
    const Result<Pack> pack = read_pack(all.substr(0, mark), options);
    if (!pack) {
      require(!pack.error().message.empty(), "a refusal has a cause");
      continue;
    }
    require_places(*pack);
    if (pack->levels.empty() || pack->levels[0].grid.cells().size() > 2'000) continue;
    edit_game_file(*pack);
    rearrange_game_file(*pack);
  }
}

}  // namespace sokoscope
