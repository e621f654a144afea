#pragma once

#include <pugixml.hpp>
#include <span>
#include <string_view>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

/// In any letter case and any name space.
bool is_named(const pugi::xml_node& node, std::string_view name);

using XmlCells = std::vector<std::vector<pugi::xml_node>>;

/// An element of a game's own XML that is a board.
struct OwnXmlBoard {
  pugi::xml_node element;

  /// Of its children that hold the rows, or the columns; empty where its own text has the rows.
  std::string_view row_name{};

  XmlCells cells{};  ///< row by row, where each cell is an element
};

/// None in a document that has rows as SLC spells them.
std::vector<OwnXmlBoard> own_boards_in(const pugi::xml_node& document);

/// Its text, or its one attribute.
std::string_view value_of_cell(const pugi::xml_node& cell);

/// For ReadOptions::keeps_values.
Pack values_of(std::span<const OwnXmlBoard> boards);

}  // namespace sokoscope
