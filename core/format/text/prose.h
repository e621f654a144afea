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

/// `Comment:` and `Comment-End:`; all between them is notes, whatever it looks like.
bool opens_comment_block(std::string_view line);
bool closes_comment_block(std::string_view line);

/// It holds a word such as "solution" or "snapshot".
bool names_a_list(std::string_view title);

enum class MovesLook : std::uint8_t {
  No,
  Mostly,  ///< moves with a stray character or a few
  Codes,   ///< only counts, parentheses or `*`, as a wrapped list can leave on a line
  Yes,
};

MovesLook moves_look_of(std::string_view line);

/// `Solution: rrU` or `Snapshot 2: r*R`.
std::optional<KeyValue> inline_list_of(std::string_view line);

/// The N of `:: way N`.
std::optional<std::string_view> way_version_of(std::string_view line);

}  // namespace sokoscope
