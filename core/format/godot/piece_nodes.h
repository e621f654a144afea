#pragma once

#include <string>
#include <vector>

#include "core/format/godot/node_tree.h"
#include "core/format/layers/layers.h"

namespace sokoscope {

/// A node that stands on the board.
struct PieceNode {
  const GodotNode* node = nullptr;
  GameTile tile;
  std::string group;  ///< the name of the node above it that says what it is, as "Boxes" does
  Flags meaning = kUnknown;
  std::vector<const GodotNode*> shapes{};  ///< of its body, for collisions
};

/// The nodes that are pieces or walls by their names, and those that take part in the game but
/// mean nothing to us. Cameras, menus, sounds and the parts of a piece are passed over.
std::vector<PieceNode> piece_nodes_of(const std::vector<GodotNode>& nodes, const Legend& legend);

}  // namespace sokoscope
