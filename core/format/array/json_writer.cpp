#include <fmt/format.h>

#include "core/format/array/arrays.h"
#include "core/format/array/literals.h"
#include "core/format/moves/spelling.h"
#include "core/format/reading/stated_rules.h"
#include "core/model/rules.h"

// The text is put together here and not by the JSON library, so that a row stays on one line.

namespace sokoscope {
namespace {

std::string json_member(std::string_view key, std::string_view text) {
  return fmt::format("\"{}\": {}", key, quoted_literal(text));
}

/// Each part on a line of its own, between brackets that are indented by `indent`.
std::string json_block(std::string_view brackets, const std::vector<std::string>& parts,
                       int indent) {
  const std::string line_break = '\n' + std::string(indent + 2, ' ');
  return fmt::format("{}{}{}\n{}{}", brackets[0], parts.empty() ? "" : line_break,
                     fmt::join(parts, ',' + line_break), std::string(indent, ' '), brackets[1]);
}

std::string json_board(const Level& level, const Legend& legend) {
  std::vector<std::string> rows = legend.empty() ? spelled_rows(level, {.is_padded = true})
                                                 : CellLiterals(legend, false).rows(level);
  for (std::string& row : rows)
    row = legend.empty() ? quoted_literal(row) : fmt::format("[{}]", row);
  return "\"board\": " + json_block("[]", rows, 6);
}

/// A list that solves the level is written as plain letters, which a game can play one by one.
void add_json_lists(const Level& level, std::vector<std::string>& members) {
  const Board board(level.grid);
  const std::optional<Position> start = board.position_of(level.grid);
  std::vector<std::string> lists;
  std::optional<int> best_moves;
  std::optional<int> best_pushes;
  for (const MoveList& list : level.lists) {
    std::string lurd = list.text;
    const Result<ParsedMoves> parsed = parse_moves(list);
    const Playback played = parsed && start ? play(board, *start, parsed->moves) : Playback{};
    if (played.solved && !played.illegal) {
      const auto moves = static_cast<int>(played.lurd.size());
      best_moves = std::min(best_moves.value_or(moves), moves);
      best_pushes = std::min(best_pushes.value_or(played.pushes), played.pushes);
      if (!parsed->current) lurd = played.lurd;
    }
    lists.push_back(fmt::format("{{{}, {}{}}}", json_member("title", list.title),
                                json_member("lurd", lurd),
                                list.notes.empty() ? "" : ", " + json_member("notes", list.notes)));
  }
  members.push_back("\"solutions\": " + json_block("[]", lists, 6));
  if (!best_moves || !best_pushes) return;
  members.push_back(fmt::format("\"best_moves\": {}", *best_moves));
  members.push_back(fmt::format("\"best_pushes\": {}", *best_pushes));
}

std::vector<std::string> json_heading(std::string_view title, std::string_view author,
                                      std::string_view notes) {
  std::vector<std::string> members{json_member("title", title), json_member("author", author)};
  if (!notes.empty()) members.push_back(json_member("notes", notes));
  return members;
}

}  // namespace

Written write_json(const Collection& collection, const Legend& legend) {
  Written written;
  std::vector<std::string> levels;
  for (const Level* level : writable_levels(collection, written.losses)) {
    std::vector<std::string> members = json_heading(level->title, level->author, level->notes);
    if (const std::string rules = rules_to_state(*level); !rules.empty())
      members.push_back(json_member("rules", rules));
    members.push_back(json_board(*level, legend));
    if (!level->lists.empty()) add_json_lists(*level, members);
    levels.push_back(json_block("{}", members, 4));
  }
  std::vector<std::string> members =
      json_heading(collection.title, collection.author, collection.notes);
  members.push_back("\"levels\": " + json_block("[]", levels, 2));
  written.text = json_block("{}", members, 0) + '\n';
  return written;
}

}  // namespace sokoscope
