#include "core/screen/looks.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/text/strings.h"

namespace sokoscope::screen {
namespace {

constexpr std::size_t kLeastWalls = 8;
constexpr std::size_t kLeastRoom = 3;

std::string colour_name(ScreenColour colour) {
  constexpr std::array<std::string_view, 8> kNames{"black", "red",     "green", "yellow",
                                                   "blue",  "magenta", "cyan",  "white"};
  if (colour >= kRgbColour) return fmt::format("{:06x}", colour - kRgbColour);
  const std::size_t index = colour - kIndexedColour;
  if (index >= 2 * kNames.size()) return fmt::format("colour{}", index);
  return (index < kNames.size() ? "" : "bright-") + std::string(kNames[index % kNames.size()]);
}

std::string style_name(const Glyph& glyph) {
  std::string name;
  const auto add = [&](bool applies, const std::string& part) {
    if (applies) name.append(name.empty() ? "" : "-") += part;
  };
  add((glyph.effects & Glyph::kBold) != 0, "bold");
  add((glyph.effects & Glyph::kUnderline) != 0, "underlined");
  add((glyph.effects & Glyph::kReverse) != 0, "reversed");
  if (glyph.ink != 0) add(true, colour_name(glyph.ink));
  if (glyph.paper != 0) add(true, "on-" + colour_name(glyph.paper));
  return name;
}

std::optional<Enclosure> enclosure_by(const LookGrid& grid, Cell player, LookId wall) {
  Enclosure room{wall, {player}, CellArea::around(player)};
  LookGrid open = grid;
  open[player] = wall;
  for (std::size_t next = 0; next < room.inside.size(); ++next) {
    for (const Direction direction : kDirections) {
      const Cell cell = neighbour(room.inside[next], direction);
      if (!grid.area().contains(cell) || grid[cell] == LookTable::kUnruled) return std::nullopt;
      room.bounds.include(cell);
      if (std::exchange(open[cell], wall) != wall) room.inside.push_back(cell);
    }
  }
  return room;
}

}  // namespace

bool is_rule_glyph(const Glyph& glyph) {
  const bool is_box_drawing = glyph.code >= U'─' && glyph.code <= U'╿';
  return is_box_drawing ||
         (glyph.code < 0x80 && holds("|-+_:,'\"[]", static_cast<char>(glyph.code)));
}

LookTable::LookTable(CellLattice lattice) : lattice_(std::move(lattice)), entries_(2) {}

LookId LookTable::read(const Screen& screen, int shift, Cell cell) {
  const Cell corner = lattice_.place_of(cell);
  glyphs_.clear();
  for (int row = 0; row < lattice_.cell_height; ++row) {
    for (int column = 0; column < lattice_.cell_width; ++column) {
      glyphs_.push_back(screen.at({corner.row + shift + row, corner.column + column}));
    }
  }
  for (const Cell rule : lattice_.rules) {
    Glyph& glyph = glyphs_[rule.row * lattice_.cell_width + rule.column];
    if (glyph.is_blank()) return kUnruled;
    if (is_rule_glyph(glyph)) glyph = {};
  }
  const auto shown = std::ranges::find_if_not(glyphs_, &Glyph::is_blank);
  if (shown == glyphs_.end()) return kBlank;
  key_.clear();
  for (const Glyph& glyph : glyphs_) {
    key_.append({glyph.code, static_cast<char32_t>(glyph.ink),
                 static_cast<char32_t>(glyph.paper | glyph.effects << 28)});
  }
  const auto [known, is_new] = ids_.try_emplace(key_, entries_.size());
  if (is_new) {
    std::string text;
    for (const Glyph& glyph : glyphs_) append_text(text, glyph);
    const auto inked =
        std::find_if(shown, glyphs_.end(), [](const Glyph& glyph) { return glyph.code != ' '; });
    entries_.push_back(
        {std::string(trimmed(text)), style_name(inked == glyphs_.end() ? *shown : *inked)});
  }
  return known->second;
}

std::vector<std::string> LookTable::names(LookId look) const {
  const Entry& entry = entries_[look];
  if (entry.text.empty()) return {entry.style.empty() ? " " : entry.style};
  // A legend has its own use for commas, and for an equals sign that does not stand alone.
  const std::string text = replaced(replaced(entry.text, ",", "comma"), "=", "equals");
  const std::string first(first_character(entry.text));
  std::vector<std::string> names;
  if (first != "," && trimmed(replaced(entry.text, first, "")).empty()) names.push_back(first);
  names.push_back(text);
  if (!entry.style.empty()) {
    names.push_back(text + "/" + entry.style);
  } else {
    names.push_back(text + "/plain");
  }
  return names;
}

LookGrid::LookGrid(LookTable& looks, const Screen& screen, int least_height, int least_width) {
  std::size_t columns = 0;
  for (const std::vector<Glyph>& row : screen.rows) columns = std::max(columns, row.size());
  const Cell last = looks.lattice().cell_at({screen.height(), static_cast<int>(columns)});
  area_ = {{}, std::max(last.row + 2, least_height), std::max(last.column + 2, least_width)};
  for (const Cell cell : area_.cells()) looks_.push_back(looks.read(screen, 0, cell));
}

std::optional<Enclosure> find_enclosure(const LookGrid& grid, Cell player,
                                        const std::vector<Cell>& visited) {
  std::map<LookId, std::size_t> counts;
  for (const Cell cell : grid.area().cells()) ++counts[grid[cell]];
  std::map<LookId, std::size_t> steps;
  std::size_t all_steps = 0;
  for (const Cell cell : visited) {
    if (!grid.area().contains(cell) || cell == player) continue;
    ++steps[grid[cell]];
    ++all_steps;
  }
  const auto doubt = [&](const Enclosure& room) {
    return std::pair(steps[room.wall], room.inside.size());
  };
  std::optional<Enclosure> best;
  for (const auto& [look, count] : counts) {
    if (look <= LookTable::kUnruled || count < kLeastWalls) continue;
    std::optional<Enclosure> room = enclosure_by(grid, player, look);
    if (!room || room->inside.size() < kLeastRoom) continue;
    // Floor can enclose a cluster of boxes and goals too. So a look that the player has walked on
    // is
    // taken for floor if it has many more cells than it encloses.
    const bool is_walked_most = steps[look] * 2 > all_steps;
    const std::size_t most_walls = room->inside.size() * (is_walked_most ? 2 : 4);
    if (steps[look] > 0 && count > most_walls) continue;
    if (!best || doubt(*room) < doubt(*best)) best = std::move(room);
  }
  return best;
}

}  // namespace sokoscope::screen
