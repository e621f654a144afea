#include "core/format/layers/single_level.h"
#include "core/format/literal/level_keys.h"
#include "core/format/literal/other_keys.h"
#include "core/format/tiled/elements.h"
#include "core/format/tiled/map.h"
#include "core/format/tiled/tiled.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

Recognition recognise_tiled(std::string_view text, const ReadOptions& /*options*/) {
  const auto has = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
  text = trimmed(text);
  if (text.starts_with('<')) {
    text = text.substr(0, 4096);
    return has("<map") && has("tilewidth") ? Recognition::Certain : Recognition::No;
  }
  const bool may_be_map = text.starts_with('{') || text.starts_with("return");
  return may_be_map && has("layers") && has("tilewidth") ? Recognition::Certain : Recognition::No;
}

Result<Pack> read_tiled(std::string_view text, const ReadOptions& options) {
  const Literals file = parse_tiled(text);
  if (file.fault) return *file.fault;
  PlaceIndex places(text);
  Result<TiledMap> map = read_tiled_map(file.root, options, places);
  if (!map) return map.error();
  Result<Pack> pack = pack_of_one_level(
      {map->level, map->over_limit, std::move(map->doubts), map->absences, "map"}, options, places);
  if (!pack || pack->levels.empty()) return pack;
  const Literal properties{.kind = Literal::Kind::Group, .items = tiled_properties(file.root)};
  read_level_keys(properties, options, places, {pack->levels[0], pack->spans[0], pack->unread});
  for (const Literal& item : properties.items) take_rules_key(item, places, pack->levels);
  return pack;
}

Result<Written> rewrite_tiled(const Pack& pack, const std::vector<Level>& levels,
                              const Respellings& /*respellings*/) {
  const ReadOptions options = options_of(pack);
  const auto edit_board = [&](int /*index*/, const Grid& board, TextEdits& edits) -> Result<> {
    const Literals file = parse_tiled(pack.text);
    PlaceIndex places(pack.text);
    const Result<TiledMap> map = read_tiled_map(file.root, options, places);
    if (!map) return map.error();
    return edit_tiled_map(file.root, *map, board, options, edits);
  };
  return rewrite_in_place(pack, levels, edit_board);
}

}  // namespace

const Format kTiledFormat{
    .name = "tiled",
    .description = "Tiled map",
    .extensions = ".tmx .tmj",
    .recognise = recognise_tiled,
    .read = read_tiled,
    .rewrite = rewrite_tiled,
    .holds = {.many_levels = false, .notes = false, .lists = false},
    .names_encoding = true,
};

}  // namespace sokoscope
