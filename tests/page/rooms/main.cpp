// Prints what the page's rules are held to, as JSON: a pack of random rooms with every mechanic
// and, for each room, moves with what `step` and `is_solved` make of them.
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <random>

#include "core/format/legend.h"
#include "core/model/label_marks.h"
#include "core/model/mechanics/mechanic.h"
#include "core/model/rules.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"

namespace sokoscope {
namespace {

/// As `Rig.pieces` gives them.
std::vector<std::string> pieces_of(const Board& board, const Position& position) {
  const Grid grid = board.grid_of(position);
  const LabelLetters letters = letters_of_labels(grid);
  std::vector<std::string> pieces;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Cell cell = grid.cell_at(index);
    const Flags flags = grid[cell];
    const auto add = [&](char symbol, char letter = 0) {
      pieces.push_back(fmt::format("{} {},{}", symbol, cell.row, cell.column));
      if (letter != 0) pieces.back() += letter;
    };
    if (flags & kPlayer) add(symbol_of(flags));
    if (flags & kBox) add(is_placed(flags) ? '*' : '$', letters[label_of(flags, kBox)]);
    if (flags & kHole) add('O');
    if ((flags & kDoor) && !is_door_open(board, position, board.square_of(cell))) add('D');
  }
  std::ranges::sort(pieces);
  return pieces;
}

/// The first move of a shortest win, if there is one.
std::optional<Direction> winning_move(const Board& board, const Position& position,
                                      const Exhaustive& all) {
  const auto moves_left = [&](const Position& from) -> std::optional<int> {
    for (int index = 0; index < all.count(); ++index) {
      if (all.position(index) == from) return all.fewest_moves(index);
    }
    return std::nullopt;
  };
  const std::optional<int> left = moves_left(position);
  for (const Direction direction : kDirections) {
    Position next = position;
    if (left && is_legal(step(board, next, direction)) && moves_left(next) == *left - 1) {
      return direction;
    }
  }
  return std::nullopt;
}

/// Random moves; in every other room of a game, the way to a win wherever there is one.
nlohmann::json steps_in(const Grid& room, std::uint32_t seed) {
  constexpr int kMoves = 60;
  constexpr std::uint32_t kGames = 20;
  std::mt19937 random(seed);
  Puzzle game(room);
  std::optional<Exhaustive> all;
  if (seed / kGames % 2 == 0) all.emplace(game.board, game.start);
  nlohmann::json steps = nlohmann::json::array();
  for (bool is_won = false; !is_won && steps.size() < kMoves;) {
    const Direction any = kDirections[random() % kDirections.size()];
    const Direction direction =
        all ? winning_move(game.board, game.start, *all).value_or(any) : any;
    is_won = is_legal(step(game.board, game.start, direction)) && is_solved(game.board, game.start);
    steps.push_back({{"move", std::string(1, letter_of(direction))},
                     {"pieces", pieces_of(game.board, game.start)},
                     {"isWon", is_won}});
  }
  return steps;
}

void print_rooms() {
  constexpr std::uint32_t kRooms = 120;
  std::string pack;
  nlohmann::json rooms = nlohmann::json::array();
  for (std::uint32_t seed = 0; seed < kRooms; ++seed) {
    const Grid room = random_room_with_mechanics(seed);
    const Legend legend = usual_legend(room);
    for (const std::string& row : legend.rows_of(room)) pack += row + '\n';
    pack += fmt::format("Title: Room {}\n", seed);
    if (room.rules != Ruleset{}) pack += fmt::format("Rules: {}\n", room.rules.text());
    if (!legend.empty()) pack += fmt::format("Legend: {}\n", legend.text());
    pack += '\n';
    rooms.push_back(steps_in(room, seed));
  }
  fmt::print("{}\n", nlohmann::json{{"pack", pack}, {"rooms", rooms}}.dump());
}

}  // namespace
}  // namespace sokoscope

int main() try { sokoscope::print_rooms(); } catch (...) {
  return 1;
}
