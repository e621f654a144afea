#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "tests/support/scratch.h"
#include "tools/app/check/run.h"
#include "tools/app/documents/open.h"
#include "tools/app/search/search_summary.h"

namespace sokoscope {

/// A game's folder, with a source file in it.
class SearchedFolder : public testing::Test, public Scratch {
 protected:
  SearchedFolder() { write("main.c", "int main() {}\n"); }

  LoadedFiles load(std::vector<std::string> include = {}) const {
    return load_files({path()}, {.include = std::move(include)});
  }

  std::vector<std::string> found(std::vector<std::string> include = {}) const {
    std::vector<std::string> names;
    for (const LevelFile& file : load(std::move(include)).files)
      names.push_back(file.path.lexically_relative(path()).generic_string());
    return names;
  }

  std::vector<std::string> left_out() const { return left_out_lines(load().search, path()); }

  std::vector<std::string> rows_in(const std::string& name) const {
    const std::vector<LevelFile> files = load().files;
    const auto file = std::ranges::find(files, path() / name, &LevelFile::path);
    return file == files.end() ? std::vector<std::string>() : file->pack->levels.at(0).grid.rows();
  }

  /// The messages of the first level of each file.
  std::vector<std::string> doubts() const {
    std::vector<std::string> messages;
    for (const LevelFile& file : load().files) {
      for (const Doubt& doubt : file.pack->levels.at(0).source.doubts)
        messages.push_back(doubt.message);
    }
    return messages;
  }

  int errors() const { return lint_files(FileSet(load().files)).count(Severity::Error); }
};

}  // namespace sokoscope
