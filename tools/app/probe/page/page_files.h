#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace sokoscope {

/// The browser is told that the page is here. Nothing listens there: we answer for it.
inline constexpr std::string_view kPageOrigin = "http://localhost/";

/// The address of a file at the top of the served folder.
std::string page_address(const std::string& name);

struct ServedFile {
  std::string bytes;
  std::string_view type;
};

/// None unless the address is of kPageOrigin, and names a file that truly lies below `folder`,
/// which is a real path. Hidden files, such as `.env` and those in `.git`, are not served.
std::optional<ServedFile> served_file(const std::filesystem::path& folder,
                                      std::string_view address);

}  // namespace sokoscope
