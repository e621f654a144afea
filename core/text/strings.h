#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

// Letters, digits and letter case are those of ASCII here, whatever the locale.

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_white(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

std::string lower_case(std::string_view text);
bool equals_any_case(std::string_view a, std::string_view b);
bool contains_any_case(std::string_view text, std::string_view part);

inline bool holds(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

/// Without white space at the end, or at both ends. The result is always a view into `text`.
std::string_view trimmed_end(std::string_view text);
std::string_view trimmed(std::string_view text);

/// An empty text has no parts.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Adds `line` to lines that are joined by line feeds.
void append_line(std::string& lines, std::string_view line);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The bytes of the UTF-8 character that `text`, which is not empty, starts with.
std::string_view first_character(std::string_view text);
int character_count(std::string_view text);

/// The one of `names` that `typo` is most like; empty where none is near.
std::string_view nearest_name(std::string_view typo, std::span<const std::string_view> names);

/// Runs of digits compare as numbers, and letter case only breaks ties: level2 < Level10.
bool is_naturally_before(std::string_view a, std::string_view b);

}  // namespace sokoscope
