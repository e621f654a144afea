#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sokoscope {

/// What came of a command.
struct Ran {
  int status = 0;  ///< 128 and the signal's number, where one ended it
  std::string out;
  std::string err;
  double cpu_seconds = 0;
  double peak_mebibytes = 0;
};

/// An empty folder that is removed with this.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

  /// Makes the folders that `name` needs. Returns the file's whole path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
  std::string read(const std::filesystem::path& name) const;

  /// Runs a line of bash here. The built programs are first on its PATH, standard input is empty,
  /// and user data and settings go to a folder of their own. Not on Windows.
  Ran run(const std::string& command) const;

 private:
  std::filesystem::path root_;
  std::filesystem::path path_;
};

/// All the bytes of a file that must exist.
std::string bytes_of(const std::filesystem::path& path);

/// A path in the checkout, such as "tests/examples".
std::filesystem::path source_path(const std::filesystem::path& relative);

}  // namespace sokoscope
