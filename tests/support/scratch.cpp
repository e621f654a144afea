#include "tests/support/scratch.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "tools/host/folders.h"

namespace sokoscope {

Scratch::Scratch() {
  const Result<std::filesystem::path> folder =
      make_unique_folder(std::filesystem::temp_directory_path());
  if (!folder) throw std::runtime_error(folder.error().text());
  root_ = *folder;
  path_ = root_ / "here";
  std::filesystem::create_directory(path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::filesystem::path Scratch::write(const std::filesystem::path& name,
                                     std::string_view bytes) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::string Scratch::read(const std::filesystem::path& name) const {
  return bytes_of(path_ / name);
}

std::string bytes_of(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::filesystem::path source_path(const std::filesystem::path& relative) {
  return SOKOSCOPE_SOURCE_DIR / relative;
}

}  // namespace sokoscope
