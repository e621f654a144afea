#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/app/check/run.h"

namespace sokoscope {

/// What Check Pack found out about one level.
struct CheckedLevel {
  LevelResult result;
  std::vector<Problem> problems;  ///< those that lint alone cannot find
};

/// The open files, what lint and the solver say of their levels, and which of those are listed.
class Library {
 public:
  const FileSet& files() const { return files_; }
  const LevelFile& file(int index) const { return files_.files()[index]; }
  bool has(LevelId id) const;

  /// Every change to the files leaves the lint stale until `set_lint`. What the solver said of a
  /// board is kept while that board stays in its place.
  void put(std::vector<LevelFile> files);
  void remove(int file);

  /// `report` must be of the files as they are now.
  void set_lint(Report report);
  bool is_linted() const { return is_linted_; }
  void add_checked(std::vector<CheckedLevel> levels);

  /// By file and level.
  const std::vector<Problem>& problems() const { return problems_; }
  int count(Severity severity) const { return counts_[static_cast<int>(severity)]; }
  /// The first of the level's gravest problems, if it has any.
  const Problem* worst_problem(LevelId id) const;
  const LevelResult* result(LevelId id) const;

  /// Lists the levels whose number, title, file name or broken rules hold every word.
  void set_filter(std::string filter);
  const std::string& filter() const { return filter_; }
  const std::vector<LevelId>& listed() const { return listed_; }
  std::optional<int> row_of(LevelId id) const;

  /// The listed level after (+1) or before (-1) `id`, which need not be listed itself.
  std::optional<LevelId> beside(LevelId id, int step) const;

  /// Its own title without its number, else its file's name where it is alone there, else "Level
  /// 7".
  std::string title_of(LevelId id) const;

  /// Goes up with every change to the files.
  int revision() const { return revision_; }

 private:
  std::span<const Problem> problems_of(LevelId id) const;
  void files_changed();
  void gather_problems();
  void apply_filter();

  FileSet files_;
  bool is_linted_ = true;
  std::vector<Problem> linted_;
  std::map<LevelId, CheckedLevel> checked_;
  std::vector<Problem> problems_;
  std::array<int, 4> counts_{};
  std::string filter_;
  std::vector<LevelId> listed_;
  int revision_ = 0;
};

/// Whether `text` holds every word of `filter`. ASCII letters match in either case.
bool holds_words(std::string text, std::string filter);

}  // namespace sokoscope
