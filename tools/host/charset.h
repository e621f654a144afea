#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sokoscope {

struct Recoded {
  std::string text;
  std::size_t taken = 0;  ///< how many of the bytes it stands for
};

/// Goes as far as the first character that is not valid in `from`, or that `to` cannot hold. The
/// names are those of iconv. None where the system does not know one of them.
std::optional<Recoded> recode(std::string_view bytes, const std::string& from,
                              const std::string& to);

}  // namespace sokoscope
