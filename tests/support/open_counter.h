#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace sokoscope {

/// Counts how often each file of a folder is opened, by any thread or program. Not on Windows.
class OpenCounter {
 public:
  explicit OpenCounter(const std::filesystem::path& folder);
  OpenCounter(const OpenCounter&) = delete;
  OpenCounter& operator=(const OpenCounter&) = delete;
  ~OpenCounter();

  /// Since this was made.
  int count(const std::string& file_name);

 private:
  int events_;
  std::map<std::string, int> counts_;
};

}  // namespace sokoscope
