#include "tools/host/program.h"

#include <cstdio>

namespace sokoscope {

std::vector<std::string> start_program(ProgramKind /*kind*/, int count, char** words) {
  return {words + 1, words + count};
}

void write_text_to(std::FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
}

void show_fatal_error(const std::string& message) { std::fprintf(stderr, "%s\n", message.c_str()); }

}  // namespace sokoscope
