#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sokoscope {

// Dear ImGui edits text as 16-bit characters, and ends it at a NUL. So a text field is given a
// stand-in for each character above U+FFFF, NUL, or byte that is not UTF-8, and the stand-ins are
// changed back in what it returns. Like ImGui's own state, the table of them is global.

/// None where the text has more different characters of that kind than there are stand-ins, which
/// is about 3,000.
std::optional<std::string> with_stand_ins(std::string_view text);
std::string without_stand_ins(std::string_view text);

/// The character itself, where it needs none.
std::optional<char32_t> stand_in_for(char32_t character);

/// Stand-ins are taken from scripts that few fonts have, and must never be drawn as those.
bool is_stand_in(char32_t character);

/// Frees them all. No field may be active.
void forget_stand_ins();

}  // namespace sokoscope
