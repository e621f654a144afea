#include "tools/host/charset.h"

#include <iconv.h>

#include <array>
#include <cstdint>
#include <memory>

#include "core/text/strings.h"

namespace sokoscope {

std::optional<Recoded> recode(std::string_view bytes, const std::string& from,
                              const std::string& to) {
  if (holds(from + to, '/')) return std::nullopt;  // a suffix such as //IGNORE would hide losses
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> closer(opened, iconv_close);
  std::string text;
  std::string_view rest = bytes;
  for (std::size_t taken = 1; taken > 0; rest.remove_prefix(taken)) {
    std::array<char, 1 << 15> chunk;
    char* in = const_cast<char*>(rest.data());
    char* out = chunk.data();
    std::size_t left = std::min(rest.size(), chunk.size() / 8);
    std::size_t room = chunk.size();
    iconv(opened, rest.empty() ? nullptr : &in, &left, &out, &room);  // the last call flushes
    text.append(chunk.data(), out);
    taken = in - rest.data();
  }
  return Recoded{std::move(text), bytes.size() - rest.size()};
}

}  // namespace sokoscope
