#include "core/format/godot/piece_nodes.h"

#include <array>

#include "core/format/layers/meanings.h"
#include "core/format/words.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

bool has_position(const GodotNode& node) { return !node.property("position").text.empty(); }

bool is_body(const GodotNode& node) {
  return node.type.ends_with("Body2D") || node.type == "Area2D";
}

bool is_plain_node(const GodotNode& node) {
  return node.type == "Node" || node.type == "Node2D" || node.type == "YSort";
}

bool can_be_piece(const GodotNode& node) {
  constexpr std::array<std::string_view, 8> kTypes{"Node2D",         "Sprite",           "Sprite2D",
                                                   "AnimatedSprite", "AnimatedSprite2D", "Marker2D",
                                                   "Position2D",     "Polygon2D"};
  if (node.type.empty()) return has_position(node);
  return is_body(node) || std::ranges::count(kTypes, node.type) > 0;
}

GameTile tile_of_node(const GodotNode& node) {
  std::string name = node.name;
  while (name.size() > 1 && (is_digit(name.back()) || holds(" _", name.back()))) name.pop_back();
  GameTile tile{.values = {name, node.name}, .names = {node.name}};
  tile.names.insert(tile.names.end(), node.scenes.begin(), node.scenes.end());
  for (const GodotNode::Part& part : node.parts) {
    const std::string groups = part.section->attribute("groups");
    for (const std::string_view group : godot_arguments(groups)) {
      tile.names.push_back(godot_string(group));
    }
  }
  for (const std::string_view key : {"script", "texture"}) {
    const GodotValue value = node.property(key);
    if (value.file != nullptr) tile.hints.push_back(value.file->stem_of(value.text));
  }
  return tile;
}

/// `Boxes`, and `BoxContainer` too, are no box but hold some.
bool is_group_of_pieces(const GodotNode& node, const std::vector<GodotNode>& nodes) {
  if (is_plural_name(node.name)) {
    return is_plain_node(node) || !node.children.empty() || !has_position(node);
  }
  if (!node.scenes.empty() || !(is_plain_node(node) || node.type.empty())) return false;
  const auto placed = std::ranges::count_if(node.children, [&](const auto& child) {
    const GodotNode& inner = nodes[child.second];
    return can_be_piece(inner) && (has_position(inner) || !inner.scenes.empty());
  });
  const std::vector<std::string> parts = parts_of_name(node.name);
  const bool ends_in_word = !parts.empty() && meaning_of_name(parts.back());
  return has_position(node) ? placed > 1 && !ends_in_word : placed > 0 || !ends_in_word;
}

}  // namespace

std::vector<PieceNode> piece_nodes_of(const std::vector<GodotNode>& nodes, const Legend& legend) {
  struct Visit {
    bool holds_tiles = false;
    bool holds_pieces = false;  ///< by their own names
    bool is_closed = false;     ///< nothing below it stands on the board by itself
    std::string group;
  };
  std::vector<Visit> visits(nodes.size());
  std::vector<GameTile> tiles;
  tiles.reserve(nodes.size());
  for (const GodotNode& node : nodes) tiles.push_back(tile_of_node(node));
  for (int index = static_cast<int>(nodes.size()) - 1; index > 0; --index) {
    Visit& visit = visits[index];
    visit.holds_tiles |= nodes[index].is_tile_map();
    Visit& above = visits[nodes[index].parent];
    above.holds_tiles |= visit.holds_tiles;
    above.holds_pieces |=
        visit.holds_pieces ||
        (can_be_piece(nodes[index]) && own_meaning(tiles[index], legend).value_or(kFloor));
  }
  std::vector<PieceNode> pieces;
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    const GodotNode& node = nodes[index];
    Visit& visit = visits[index];
    const Visit& above = visits[node.parent];
    visit.group = above.group;
    visit.is_closed =
        above.is_closed || !(node.is_2d() || is_plain_node(node) || visit.holds_tiles);
    if (visit.is_closed || visit.holds_tiles) continue;
    const std::optional<Flags> own = own_meaning(tiles[index], legend);
    if (own == kFloor || (own && is_group_of_pieces(node, nodes))) {
      visit.group = node.name;
      continue;
    }
    if (!can_be_piece(node) || (!own && is_plain_node(node) && visit.holds_pieces)) continue;
    std::optional<Flags> meaning = own ? own : meaning_of_names({&above.group, 1}, legend);
    if (!meaning && has_position(node)) meaning = meaning_of_names(tiles[index].hints, legend);
    const bool takes_part = is_body(node) || !node.scenes.empty();
    if (meaning == kFloor || (!meaning && !(takes_part && has_position(node)))) continue;
    visit.is_closed = true;
    pieces.push_back({&node, std::move(tiles[index]), above.group, meaning.value_or(kUnknown)});
  }
  return pieces;
}

}  // namespace sokoscope
