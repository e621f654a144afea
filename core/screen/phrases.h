#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::screen {

// What a line of a game's own text says, in the languages that such games are mostly written in.
// A line that is not understood says nothing, so these can miss but should not mistake.

bool announces_win(std::string_view line);
bool announces_defeat(std::string_view line);

/// As a program's runtime does when the program fails.
bool reports_error(std::string_view line);

/// "Press any key to continue".
bool asks_to_continue(std::string_view line);

/// Runs of two letters or more, in lower case. All that is not ASCII counts as letters.
std::vector<std::string> words_in(std::string_view line);

/// What stays of a line with a counter in it: no digits and no spaces.
std::string without_numbers(std::string_view line);

}  // namespace sokoscope::screen
