#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sokoscope {

// What one line of a text pack is, where it is not a row. Results are views into the line.

/// Without white space and leading semicolons; empty for a blank line.
std::string_view content_of_line(std::string_view line);

bool starts_with_semicolon(std::string_view line);

/// `:: anything`.
bool is_comment_line(std::string_view line);

/// `-----`, `=====` or a Markdown fence, which is text but titles nothing.
bool is_rule_line(std::string_view content);

struct KeyValue {
  std::string_view key;
  std::string_view value;
};

/// A key is words without digits, so that `Level 1: The start` is none.
std::optional<KeyValue> key_value_of(std::string_view content);

/// One that Sokoscope or the SOK specification gives a meaning. With any other, a line that stands
/// alone before a board may be its title.
bool is_known_key(std::string_view key);

/// One that tells Sokoscope something about a level, wherever in the level's text it stands.
bool is_key_of_level(std::string_view key);

/// `Comment:` and `Comment-End:`; all between them is notes, whatever it looks like.
bool opens_comment_block(std::string_view line);
bool closes_comment_block(std::string_view line);

/// It holds a word such as "solution" or "snapshot".
bool names_a_list(std::string_view title);

/// It names a list and says little else, as `Solution:` and `Best solution (12/3)` do.
bool is_list_heading(std::string_view line);

struct RemarkedMoves {
  std::string_view moves;
  std::string_view remark;  ///< empty where there is none
};

/// Takes what people write behind moves off a line: `(3 moves, 2 pushes)`, `3/2`, `(optimal)`.
RemarkedMoves split_remark(std::string_view line);

enum class MovesLook : std::uint8_t {
  No,
  Mostly,  ///< moves with a stray character or a few
  Codes,   ///< only counts, parentheses or `*`, as a wrapped list can leave on a line
  Yes,
};

MovesLook moves_look_of(std::string_view line);

/// `Solution: rrU` or `Snapshot 2: r*R`. The value may have a remark behind it.
std::optional<KeyValue> inline_list_of(std::string_view line);

/// The title line of a level without a title, where other programs would take a note for one.
inline constexpr std::string_view kUntitled = "Untitled";

/// Whether a line's content is the title, the title in quotation marks, or kUntitled for none.
bool is_title_line_for(std::string_view content, std::string_view title);

/// The N of `:: way N`.
std::optional<std::string_view> way_version_of(std::string_view line);

}  // namespace sokoscope
