#include "core/format/saving/surroundings.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/format/array/tokens.h"
#include "core/format/literal/literal.h"
#include "core/format/reading/lines.h"
#include "core/format/saving/checks.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// `x: 2, "y": 1` has three between its numbers, and `x = 2; const int y = 1` five.
constexpr int kMostTokensWithinPair = 5;

bool key_has_any(std::string_view key, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return contains_any_case(key, word); });
}

bool names_size(std::string_view key) {
  return key_has_any(key, {"width", "height", "rows", "cols", "columns", "size"});
}

/// The number under such a key is neither a size nor a coordinate.
bool names_count(std::string_view key) {
  return !names_size(key) &&
         (equals_any_case(key, "id") || equals_any_case(key, "par") ||
          equals_any_case(key, "level") ||
          (contains_any_case(key, "level") &&
           key_has_any(key, {"count", "num", "levels", "last"})) ||
          key_has_any(key, {"levelid", "level_id", "number", "moves", "pushes", "steps", "time",
                            "score", "stars", "difficulty", "version", "speed"}));
}

const char* end_of_view(std::string_view part) { return part.data() + part.size(); }

}  // namespace

Surroundings::Surroundings(std::string_view text, const Syntax& syntax, std::string_view scope,
                           std::vector<std::string_view> boards)
    : text_(text), boards_(std::move(boards)), comments_(boards_.size()) {
  std::ranges::sort(boards_, {}, &std::string_view::data);
  SourceTokens tokens(scope, syntax);
  std::array<SourceToken, 2> last{};  // the latest first
  int passed = 0;
  int open = 0;
  const char* board_end = text.data();
  const char* line_end = text.data();
  bool is_in_board_statement = false;
  int since_number = kMostTokensWithinPair + 1;
  for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
       token = tokens.next()) {
    for (; passed < std::ssize(boards_) && boards_[passed].data() < end_of_view(token.text);
         ++passed) {
      board_end = std::max(board_end, end_of_view(boards_[passed]));
      if (line_end < board_end) line_end = std::find(board_end, end_of_view(text), '\n');
      is_in_board_statement = true;
    }
    if (token.kind == SourceToken::Kind::Comment) {
      const bool is_beside_rows = token.text.data() < line_end && !token.text.starts_with(';');
      if (is_beside_rows) comments_[passed - 1] = token.text;
      continue;
    }
    if (token.kind == SourceToken::Kind::Open) {
      brackets_.push_back({open, passed, passed});
      open = static_cast<int>(brackets_.size()) - 1;
    } else if (token.kind == SourceToken::Kind::Close && open > 0) {
      brackets_[open].end_board = passed;
      open = brackets_[open].outer;
    }
    is_in_board_statement &= token.text != ";";
    has_c_strings_ |= token.text == "char";
    const bool is_named = last[0].text == "=" || last[0].text == ":";
    const std::string_view key =
        is_named ? last[1].value : (last[1].text == "define" ? last[0].text : "");
    const bool may_matter = token.kind == SourceToken::Kind::Word &&
                            token.text.data() >= board_end && !names_count(key);
    const std::optional<int> value = may_matter ? whole_number_in(token.text) : std::nullopt;
    if (value) {
      const bool is_in_pair = last[0].text == "," || (!key.empty() && !names_size(key));
      numbers_.push_back({token.text, *value, key, passed, is_in_board_statement,
                          is_in_pair && since_number <= (key.empty() ? 1 : kMostTokensWithinPair),
                          open});
    }
    since_number = value ? 0 : since_number + 1;
    last = {token, last[0]};
  }
  // Brackets without a board belong to those around them.
  for (Brackets& each : brackets_) {
    if (each.first_board == each.end_board) each = brackets_[each.outer];
  }
}

bool Surroundings::is_of_others(const Number& number, int board) const {
  const Brackets& around = brackets_[number.brackets];
  return around.first_board < around.end_board &&
         (board < around.first_board || board >= around.end_board);
}

const Surroundings::Number* Surroundings::outgrown_size(int board, const Reshaping& change) const {
  const auto found = std::ranges::find_if(numbers_, [&](const Number& number) {
    if (is_of_others(number, board)) return false;
    const bool is_own = number.boards_before == board ||
                        (number.boards_before == board + 1 && number.is_in_board_statement);
    const bool may_be_shared = number.boards_before == 0 || !number.key.empty();
    const auto is_outgrown = [&](int side, int new_side, int largest, int spare) {
      const bool may_be_size = is_own || (may_be_shared && number.value >= largest);
      if (side == new_side || !may_be_size) return false;
      return number.value == side || (number.value > side && number.value < new_side + spare);
    };
    const auto cells = [](Cell size) { return size.row * size.column; };
    const bool is_cell_count = number.value == cells(change.size);
    return is_outgrown(change.size.row, change.new_size.row, change.largest.row, 0) ||
           is_outgrown(change.size.column, change.new_size.column, change.largest.column,
                       change.are_strings && has_c_strings_) ||
           (is_cell_count &&
            is_outgrown(cells(change.size), cells(change.new_size), cells(change.largest), 0));
  });
  return found == numbers_.end() ? nullptr : &*found;
}

const Surroundings::Number* Surroundings::coordinates_within(int board, Cell size) const {
  const auto found = std::ranges::adjacent_find(numbers_, [&](const Number& a, const Number& b) {
    // Row and column 0 are wall, while 0 is in every direction and offset.
    if (!b.pairs_with_last || a.value < 1 || b.value < 1 || is_of_others(b, board)) return false;
    const bool may_be_pixels = a.key == "x" && b.key == "y";
    return may_be_pixels || (a.value < size.row && b.value < size.column) ||
           (b.value < size.row && a.value < size.column);
  });
  return found == numbers_.end() ? nullptr : &*found;
}

Error Surroundings::refusal_at(std::string_view part, std::string_view message) const {
  Error error = export_only(std::string(message));
  error.place = PlaceFinder(text_).at(part.data() - text_.data());
  return error;
}

Result<> Surroundings::check(std::string_view board, const Reshaping& change) const {
  const int index = static_cast<int>(
      std::ranges::lower_bound(boards_, board.data(), {}, &std::string_view::data) -
      boards_.begin());
  if (const Number* point = change.moves_cells ? coordinates_within(index, change.size) : nullptr) {
    return refusal_at(point->text,
                      "its cells would move, and these numbers, which look like the coordinates "
                      "of something on it, would not");
  }
  if (const Number* size =
          change.size != change.new_size ? outgrown_size(index, change) : nullptr) {
    return refusal_at(
        size->text,
        fmt::format("it would have {} rows and {} columns instead of {} and {}, and this {} looks "
                    "like a declared size; change that first",
                    change.new_size.row, change.new_size.column, change.size.row,
                    change.size.column, size->value));
  }
  const bool moves_rows = change.moves_cells || change.size.row != change.new_size.row;
  if (moves_rows && !comments_[index].empty()) {
    return refusal_at(comments_[index],
                      "its rows would move, and the comments beside them would not");
  }
  return {};
}

}  // namespace sokoscope
