#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

enum class ProgramKind : std::uint8_t { Console, Windowed };

/// The first call of `main`. After it the standard streams pass bytes unchanged, and a console
/// shows them as UTF-8. Returns the arguments after the program's name, in UTF-8.
std::vector<std::string> start_program(ProgramKind kind, int count, char** words);

/// To `stdout` or `stderr`. A console gets the text in one piece.
void write_text_to(std::FILE* stream, std::string_view text);

/// Says why the program cannot run: on standard error or, where it has none, in a message box.
void show_fatal_error(const std::string& message);

}  // namespace sokoscope
