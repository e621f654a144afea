#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sokoscope {

/// One line that is safe to show: control characters, line ends, bidirectional overrides and bytes
/// that are not UTF-8 are spelled out, as in `\x1b`.
std::string printable(std::string_view text);

/// `text` with U+FFFD in the place of each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

bool is_utf8(std::string_view text);

/// How many columns of a terminal the text takes.
int display_width(std::string_view text);

/// `text`, cut with an ellipsis where it is wider than `width`.
std::string shortened(std::string_view text, int width);

/// `text`, filled with spaces up to `width`.
std::string padded(std::string_view text, int width);

/// "12,345".
std::string grouped(std::int64_t number);

/// "1 box", "1,200 boxes". The plural is by the rule of English: -es after s, x, sh and ch.
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace sokoscope
