#include "core/format/layers/neighbours.h"

#include <fmt/core.h>

#include "core/text/display.h"

namespace sokoscope {

Result<std::optional<std::string>> neighbour_text(const ReadOptions& options,
                                                  const std::string& path, std::string_view what,
                                                  Place place) {
  if (!options.read_neighbour) return std::optional<std::string>();
  Result<std::string> text = options.read_neighbour(path);
  if (text) return std::optional(std::move(*text));
  if (text.error().kind == ErrorKind::NoSuchFile) return std::optional<std::string>();
  return Error{fmt::format("the {} \"{}\" cannot be read: {}", what, shortened(path, 200),
                           text.error().message),
               place};
}

std::string stem_of_path(std::string_view path) {
  path.remove_prefix(folder_of_path(path).size());
  return std::string(path.substr(0, path.rfind('.')));
}

std::string folder_of_path(std::string_view path) {
  return std::string(path.substr(0, path.find_last_of("/\\") + 1));
}

}  // namespace sokoscope
