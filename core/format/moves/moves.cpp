#include "core/format/moves/moves.h"

#include <fmt/core.h>

#include "core/format/moves/actions.h"
#include "core/format/moves/run_lengths.h"
#include "core/format/reading/lines.h"
#include "core/model/limits.h"
#include "core/model/rules.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kBetweenMoves = " \t\r\n\v\f,*";

Place place_within(std::string_view text, std::size_t offset, Place start) {
  return place_after(text.substr(0, offset), start);
}

/// Each word for a direction becomes its first letter and spaces, so that offsets stay as they are.
std::string words_as_letters(std::string_view text) {
  std::string letters(text);
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    for (end = begin; end < text.size() && is_letter(text[end]);) ++end;
    for (const Direction direction : kDirections) {
      if (!equals_any_case(text.substr(begin, end - begin), name_of(direction))) continue;
      std::fill(letters.data() + begin + 1, letters.data() + end, ' ');
    }
  }
  return letters;
}

/// `letters` is `text` after `words_as_letters`.
Result<RunLengths> measure_moves(std::string_view letters, Place start) {
  const auto error_at = [&](std::size_t offset, std::string message, ErrorKind kind) {
    return Error{std::move(message), place_within(letters, offset, start), {}, kind};
  };
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const char c = letters[at];
    if (direction_of(c) || is_digit(c) || c == '(' || c == ')' || holds(kBetweenMoves, c)) continue;
    if (const std::size_t size = action_size(letters.substr(at))) {
      return error_at(at,
                      fmt::format("{} is an action of a game's own, which only that game can play",
                                  shortened(letters.substr(at, size), 40)),
                      ErrorKind::Other);
    }
    return error_at(at,
                    c == '[' ? "this list is for reverse mode, which is kept but not played"
                             : fmt::format("\"{}\" is not a move; the moves are l, u, r and d",
                                           first_character(letters.substr(at))),
                    ErrorKind::Other);
  }
  const RunLengths runs(letters, kBetweenMoves);
  if (const auto& fault = runs.fault()) {
    return error_at(fault->offset, std::string(fault->message), fault->kind);
  }
  if (runs.size() > kMaxMoves) {
    return error_at(0, fmt::format("the list is past the limit of {} moves", grouped(kMaxMoves)),
                    ErrorKind::OverLimit);
  }
  return runs;
}

}  // namespace

Result<int> count_moves(std::string_view text, Place start) {
  const std::string letters = words_as_letters(text);
  const Result<RunLengths> runs = measure_moves(letters, start);
  if (!runs) return runs.error();
  return static_cast<int>(runs->size());
}

Result<ParsedMoves> parse_moves(std::string_view text, Place start) {
  const std::string letters = words_as_letters(text);
  const Result<RunLengths> runs = measure_moves(letters, start);
  if (!runs) return runs.error();
  ParsedMoves parsed;
  parsed.moves.reserve(runs->size());
  for (const char letter : runs->expanded()) parsed.moves.push_back(*direction_of(letter));
  if (runs->before_star()) parsed.current = static_cast<int>(*runs->before_star());
  return parsed;
}

Place place_of_move(const MoveList& list, int number) {
  if (list.place.line == 0) return {};
  const std::string letters = words_as_letters(list.text);
  return place_within(letters, RunLengths(letters, kBetweenMoves).offset_of(number - 1),
                      list.place);
}

std::string lurd_of(const Grid& grid, const Moves& moves) {
  const Board board(grid);
  const std::optional<Position> start = board.position_of(grid);
  std::string letters = start ? play(board, *start, moves).lurd : std::string();
  while (letters.size() < moves.size()) letters += letter_of(moves[letters.size()]);
  return letters;
}

}  // namespace sokoscope
