#pragma once

#include <gtest/gtest.h>

#include "tests/support/scratch.h"
#include "tools/app/text/files.h"

namespace sokoscope {

class Store : public testing::Test {
 protected:
  const std::filesystem::path& folder() const { return scratch_.path(); }

  static void put(const std::filesystem::path& file, std::string_view text) {
    ASSERT_TRUE(write_atomically(file, text));
  }
  static std::string content(const std::filesystem::path& file) { return *read_bytes(file); }

  /// What the first release stored. These files never change.
  void copy_version_1() const {
    std::filesystem::copy(source_path("tests/tools/app/store/version-1"), folder(),
                          std::filesystem::copy_options::recursive);
  }

 private:
  Scratch scratch_;
};

}  // namespace sokoscope
