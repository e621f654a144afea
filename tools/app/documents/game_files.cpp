#include "tools/app/documents/game_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/format/formats.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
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

std::optional<Error> lack_of_include(std::string_view text, const ReadOptions& options) {
  for (const Format* format : all_formats()) {
    if (!format->needs_include || format->recognise(text, options) == Recognition::No) continue;
    return Error{.message = fmt::format("this is a {}, which a folder search does not take unasked",
                                        format->description),
                 .place = {1, 1},
                 .kind = ErrorKind::NeedsInclude};
  }
  return std::nullopt;
}

std::vector<GameFiles> game_files_below(const std::filesystem::path& folder) {
  const std::vector<std::string_view> searched = searched_extensions();
  std::vector<std::string> globs;
  for (const std::string_view extension : readable_extensions()) {
    globs.push_back(fmt::format("*{}", extension));
  }
  std::vector<Error> errors;
  std::map<std::string, int> counts;
  for (const std::filesystem::path& file : files_below(folder, globs, errors)) {
    if (std::ranges::count(searched, extension_of(file)) == 0) ++counts[extension_of(file)];
  }
  std::vector<GameFiles> files;
  files.reserve(counts.size());
  for (const auto& [extension, count] : counts) files.push_back({"*" + extension, count});
  std::ranges::stable_sort(files, std::greater(), [](const GameFiles& each) {
    const Format* format = format_of_file(each.glob);
    return std::pair(format != nullptr && format->needs_include, each.count);
  });
  return files;
}

Error only_game_files(const std::vector<GameFiles>& files) {
  constexpr std::size_t kMostKinds = 3;
  Error error{.kind = ErrorKind::NeedsInclude};
  std::string kinds;
  for (std::size_t index = 0; index < std::min(files.size(), kMostKinds); ++index) {
    kinds += fmt::format("{}{}", index > 0 ? ", " : "",
                         counted(files[index].count, files[index].glob.substr(1) + " file"));
    append_line(error.suggestion, files[index].glob);
  }
  error.message = fmt::format("no level file was found, only what may be a game's own ({})", kinds);
  return error;
}

}  // namespace sokoscope
