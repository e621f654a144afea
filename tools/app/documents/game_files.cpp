#include "tools/app/documents/game_files.h"

#include "core/text/strings.h"
#include "tools/app/text/encoding.h"
#include "tools/host/files.h"
#include "tools/host/paths.h"

namespace sokoscope {

std::function<Result<std::string>(std::string_view)> neighbour_reader(
    const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::path folder = std::filesystem::absolute(path, ignored).parent_path();
  return [folder](std::string_view name) -> Result<std::string> {
    const std::string portable = replaced(name, "\\", "/");
    const std::filesystem::path file = folder / path_from(portable);
    if (!path_exists(file)) {
      return Error{.message = "there is no such file", .kind = ErrorKind::NoSuchFile};
    }
    if (!is_plain_file(file)) return Error{"it is not a plain file"};
    // The files of /proc pass for plain ones of no size, and some never end.
    if (stamp_of(file).size == 0) return std::string();
    Result<std::string> bytes = read_bytes(file);
    Result<DecodedText> decoded = bytes ? decode(std::move(*bytes)) : bytes.error();
    if (!decoded) return decoded.error();
    return std::move(decoded->text);
  };
}

}  // namespace sokoscope
