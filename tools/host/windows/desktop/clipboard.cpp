#include "tools/host/clipboard.h"

#include "core/text/strings.h"

namespace sokoscope {

std::string as_clipboard_text(std::string_view text) {
  return replaced(replaced(text, "\r\n", "\n"), "\n", "\r\n");
}

// Windows keeps the text itself, so no other program has to answer.
std::unique_ptr<ClipboardReader> ClipboardReader::open() { return nullptr; }

}  // namespace sokoscope
