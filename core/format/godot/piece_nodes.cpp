#include "core/format/godot/piece_nodes.h"

#include <array>
#include <set>
#include <span>

#include "core/format/godot/bodies.h"
#include "core/format/layers/meanings.h"
#include "core/format/layers/vocabulary.h"
#include "core/format/reading/words.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

bool has_position(const GodotNode& node) { return !node.property("position").text.empty(); }

bool is_plain_node(const GodotNode& node) {
  return node.type == "Node" || node.type == "Node2D" || node.type == "YSort" ||
         node.type == "CanvasGroup";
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
  if (has_own_shapes(node, nodes)) return false;
  if (is_plural_name(node.name)) {
    return is_plain_node(node) || !node.children.empty() || !has_position(node);
  }
  if (!node.scenes.empty() || !(is_plain_node(node) || node.is_panel() || node.type.empty()))
    return false;
  const auto placed = std::ranges::count_if(node.children, [&](const auto& child) {
    const GodotNode& inner = nodes[child.second];
    return can_be_piece(inner) && (has_position(inner) || !inner.scenes.empty());
  });
  const std::vector<std::string> parts = parts_of_name(node.name);
  const bool ends_in_word = !parts.empty() && meaning_of_name(parts.back());
  return has_position(node) ? placed > 1 && !ends_in_word : placed > 0 || !ends_in_word;
}

/// Godot's own properties that say where a node is, how it is drawn or how smoothly it moves, and
/// not what it is.
bool is_about_drawing(std::string_view key) {
  static const std::vector<std::string_view> beginnings = split(
      "position rotation scale skew transform z_ y_sort visible flip_ offset centered top_level "
      "editor_ unique_name _ metadata/_ lock_rotation gravity process_ pause_mode physics_ input_ "
      "monitor motion_mode motion/ collision/ collision_priority safe_margin platform_ "
      "moving_platform floor_s floor_max floor_block floor_constant wall_min_ slide_on_ max_slides "
      "up_direction sync_to_ freeze can_sleep linear_damp angular_damp contact max_contacts "
      "continuous_cd show_ clip_children use_parent hframes vframes playing autoplay speed_scale "
      "gizmo_ polygon uv antialiased audio_bus normal_map priority disable_mode",
      ' ');
  return std::ranges::any_of(beginnings,
                             [&](std::string_view start) { return key.starts_with(start); });
}

/// Whether a script, or a property that is not for looks, makes it more than a picture or a place.
bool has_behaviour(const GodotNode& node) {
  return std::ranges::any_of(node.parts, [](const GodotNode::Part& part) {
    return std::ranges::any_of(part.section->properties, [](const auto& property) {
      const auto& [key, text] = property;
      if (key == "script") return text != "null";
      return !is_about_drawing(key) &&
             property_bears_on_play(key.substr(key.find('/') + 1), godot_string(text), kFloor);
    });
  });
}

/// Whether `node` comes with the scene that `piece` is an instance of.
bool comes_with(const GodotNode& node, const GodotNode& piece) {
  const auto last_to_make = [](const GodotNode& made) {
    std::size_t last = 0;
    for (std::size_t at = 0; at < made.parts.size(); ++at) {
      const GodotSection::Values& heading = made.parts[at].section->attributes;
      if (heading.contains("type") || heading.contains("instance")) last = at;
    }
    return last;
  };
  if (node.parts.empty()) return true;
  const GodotFile* file = node.parts[last_to_make(node)].file;
  return std::ranges::count(std::span(piece.parts).first(last_to_make(piece)), file,
                            &GodotNode::Part::file) > 0;
}

/// Whether a node under a piece is a thing of its own, and not the piece's body, picture or sensor.
/// `meaning` is by the node's own names.
bool is_other_thing(const GodotNode& node, std::optional<Flags> meaning, const PieceNode& piece) {
  const GodotNode& above = *piece.node;
  if (!can_be_piece(node) || comes_with(node, above)) return false;
  const GodotPoint at = node.transform.origin;
  const bool is_apart = at.x != above.transform.origin.x || at.y != above.transform.origin.y;
  const bool is_solid = is_body(node) && node.type != "Area2D";
  const bool is_goal = piece.meaning == kGoal;
  if (names_a_part(node.name)) return is_goal && is_apart && node.type == "StaticBody2D";
  if (meaning == piece.meaning) {
    return is_apart && (node.type == above.type || (is_body(node) && is_body(above)));
  }
  const bool is_named = meaning.value_or(kFloor) != kFloor || names_a_mechanic(node.name);
  const bool is_whole = is_solid || (is_named && !node.scenes.empty());
  if (piece.meaning & (kBox | kPlayer)) {
    const bool is_hazard = is_body(node) && names_a_mechanic(node.name);
    return is_apart && (is_whole || is_hazard) && (is_named || is_body(above));
  }
  if (is_named) return is_apart || (is_goal && is_whole);
  return is_apart && is_body(node) && (is_goal || is_body(above));
}

/// Adds what may tell two boxes apart: a piece's own properties, and the colours and pictures of
/// its children.
void add_traits(const GodotNode& piece, const std::vector<GodotNode>& nodes,
                const std::set<const GodotNode*>& others, GameTile& tile) {
  const auto add = [&](const GodotNode& node, std::string_view key) {
    const GodotValue value = node.property(key);
    // Each node may have its own copy of a resource, so those cannot be compared.
    if (value.text.empty() || value.text.starts_with("SubResource")) return;
    const GodotSection* file = value.file->resource(value.text);
    tile.properties[std::string(
        key.substr(key.starts_with("metadata/") ? key.find('/') + 1 : 0))] +=
        file != nullptr ? file->attribute("path") : godot_string(value.text);
  };
  std::set<std::string_view> keys;
  for (const GodotNode::Part& part : piece.parts) {
    for (const auto& [key, text] : part.section->properties) keys.insert(key);
  }
  for (const std::string_view key : keys) {
    if (!is_about_drawing(key)) add(piece, key);
  }
  for (const auto& [name, child] : piece.children) {
    if (others.contains(&nodes[child])) continue;
    for (const std::string_view key :
         {"modulate", "self_modulate", "color", "texture", "frame", "region_rect", "animation"}) {
      add(nodes[child], key);
    }
  }
  if (!piece.scenes.empty()) tile.looks["scene"] = piece.scenes[0];
}

/// How much of what is under a node may stand on the board.
enum class NodeScope : std::uint8_t {
  Board,    ///< everything
  Panel,    ///< what is named as a piece or has a body; the rest may be a menu's pictures
  Overlay,  ///< only bodies: the pictures of a score display are often named as pieces
};

NodeScope scope_under(const GodotNode& node) {
  if (node.is_2d() || is_plain_node(node)) return NodeScope::Board;
  constexpr std::array<std::string_view, 4> kDisplays{"hud", "ui", "gui", "menu"};
  const bool is_display = std::ranges::any_of(parts_of_name(node.name), [&](const auto& part) {
    return std::ranges::count(kDisplays, part) > 0;
  });
  return node.is_panel() && !is_display ? NodeScope::Panel : NodeScope::Overlay;
}

class PieceFinder {
 public:
  PieceFinder(const std::vector<GodotNode>& nodes, const Legend& legend)
      : nodes_(nodes), legend_(legend), visits_(nodes.size()) {
    for (int index = static_cast<int>(nodes.size()) - 1; index > 0; --index) {
      const GodotNode& node = nodes[index];
      Visit& visit = visits_[index];
      visit.tile = tile_of_node(node);
      visit.own = own_meaning(visit.tile, legend);
      visit.holds_tiles |= node.is_tile_map();
      Visit& above = visits_[node.parent];
      above.holds_tiles |= visit.holds_tiles;
      above.holds_pieces |=
          visit.holds_pieces || (can_be_piece(node) && visit.own.value_or(kFloor) != kFloor);
      if (!has_own_shapes(node, nodes)) continue;
      visit.body = &node;
      // A picture is one thing with the body under it.
      const GodotNode& parent = nodes[node.parent];
      if (can_be_piece(parent) && !is_plain_node(parent)) above.body = &node;
    }
  }

  std::vector<PieceNode> find() && {
    std::set<const GodotNode*> others;  // under a piece, and no part of it
    for (std::size_t index = 1; index < nodes_.size(); ++index) {
      const GodotNode& node = nodes_[index];
      Visit& visit = visits_[index];
      const Visit& above = visits_[node.parent];
      visit.group = above.group;
      visit.scope = visit.holds_tiles ? above.scope : std::max(above.scope, scope_under(node));
      if (visit.holds_tiles) continue;
      if (above.piece) {
        if (!is_other_thing(node, visit.own, pieces_[*above.piece])) {
          visit.piece = above.piece;
          continue;
        }
        others.insert(&node);
        visit.group.clear();
      }
      if (is_group(node, visit)) {
        visit.group = node.name;
      } else if (const std::optional<Flags> meaning = meaning_of(node, visit)) {
        visit.piece = pieces_.size();
        pieces_.push_back({&node, std::move(visit.tile), visit.group, *meaning});
      }
    }
    for (PieceNode& piece : pieces_) {
      add_traits(*piece.node, nodes_, others, piece.tile);
      piece.shapes = collision_shapes_of(*piece.node, nodes_, others);
      if (piece.shapes.empty() && is_disabled_body(*piece.node, nodes_))
        piece.tile.is_solid = false;
    }
    return std::move(pieces_);
  }

 private:
  struct Visit {
    GameTile tile;
    std::optional<Flags> own;
    const GodotNode* body = nullptr;  ///< itself or a child, with collision shapes
    bool holds_tiles = false;
    bool holds_pieces = false;  ///< by their own names
    NodeScope scope = NodeScope::Board;
    std::string group;
    std::optional<std::size_t> piece;  ///< that it is, or is a part of
  };

  /// Whether its name says what the nodes under it are.
  bool is_group(const GodotNode& node, const Visit& visit) const {
    if (!node.is_2d() && !is_plain_node(node) && !node.is_panel()) return false;
    if (names_an_effect(node.name)) return is_plain_node(node);
    const bool is_mechanic = names_a_mechanic(node.name);
    if (visit.own == kFloor && !is_mechanic) return !has_own_shapes(node, nodes_);
    if (visit.own) return is_group_of_pieces(node, nodes_);
    return is_mechanic && is_plain_node(node) && !has_position(node) && node.scenes.empty();
  }

  /// None for a node that does not stand on the board.
  std::optional<Flags> meaning_of(const GodotNode& node, Visit& visit) const {
    const bool only_holds = is_plain_node(node) || (!is_body(node) && node.scenes.empty());
    if (!can_be_piece(node) || (!visit.own && only_holds && visit.holds_pieces))
      return std::nullopt;
    if (visit.scope == NodeScope::Overlay && !is_body(node)) return std::nullopt;
    GameTile& tile = visit.tile;
    const bool is_told = meaning_by_legend(tile.values, legend_) ||
                         meaning_by_legend(tile.names, legend_) ||
                         (!visit.own && meaning_by_legend({&visit.group, 1}, legend_));
    const bool is_on_board =
        visit.scope == NodeScope::Board || visit.body != nullptr || is_body(node);
    const bool is_solid = visit.body != nullptr && visit.body->type != "Area2D";
    if (!is_told && !is_solid && is_only_an_effect(tile, {&visit.group, 1})) return std::nullopt;
    std::optional<Flags> meaning = visit.own;
    if (!meaning) meaning = meaning_of_names({&visit.group, 1}, legend_);
    if (!meaning && is_on_board && has_position(node)) {
      meaning = meaning_of_names(tile.hints, legend_);
    }
    if (meaning.value_or(kFloor) != kFloor) return meaning;
    if (is_told || !is_on_board) return std::nullopt;
    if (visit.body != nullptr && visit.body->type == "StaticBody2D") {
      tile.type = tile.values[0];
      return kWall;
    }
    const bool is_mechanic =
        std::ranges::any_of(tile.names, names_a_mechanic) || names_a_mechanic(visit.group);
    // Only a script could switch a disabled body on.
    const bool is_thing = is_disabled_body(node, nodes_)
                              ? visit.body != nullptr
                              : is_body(node) || !node.scenes.empty() || visit.body != nullptr;
    const bool takes_part = is_mechanic || (!meaning && (is_thing || has_behaviour(node)));
    if (!takes_part || (!has_position(node) && visit.body == nullptr)) return std::nullopt;
    return meaning.value_or(kUnknown);
  }

  const std::vector<GodotNode>& nodes_;
  const Legend& legend_;
  std::vector<Visit> visits_;
  std::vector<PieceNode> pieces_;
};

}  // namespace

std::vector<PieceNode> piece_nodes_of(const std::vector<GodotNode>& nodes, const Legend& legend) {
  return PieceFinder(nodes, legend).find();
}

}  // namespace sokoscope
