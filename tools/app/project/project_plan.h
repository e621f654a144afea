#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/app/documents/open.h"

namespace sokoscope {

/// Found files that are read in one way.
struct FileGroup {
  std::vector<LevelFile> files;
  Legend legend;                        ///< that was worked out or answered; it may hold guesses
  std::string rules;                    ///< likewise, as `Ruleset::with` takes them
  PairOrder pairs = PairOrder::Either;  ///< unless it was given or answered
};

/// A question for the user, with a level to see it on.
struct OpenGuess {
  int group = 0;
  int file = 0;  ///< of that group
  int level = 0;
  std::vector<Cell> cells{};

  std::string value{};       ///< whose meaning is asked for; empty for the order of pairs
  std::string shown_as{};    ///< as an answer is given: "box-on-goal", or "xy"
  std::string other_name{};  ///< what the game calls the value, if it does
  bool is_settled = false;

  bool is_about_pairs() const { return value.empty(); }
};

/// What a search of a folder found, on its way to `sokoscope.toml`.
class ProjectPlan {
 public:
  ProjectPlan() = default;

  /// `loaded` is what `load_files` gave for `folder` alone, with `options`.
  ProjectPlan(std::filesystem::path folder, const LoadedFiles& loaded, const LoadOptions& options);

  const std::filesystem::path& folder() const { return folder_; }
  const std::vector<FileGroup>& groups() const { return groups_; }
  const std::vector<OpenGuess>& guesses() const { return guesses_; }

  /// Files that should hold levels and gave none. They stay in the project, and fail its check.
  const std::vector<Error>& unread() const { return unread_; }

  /// The level of a guess as it is read now; null if an answer has made it unreadable.
  const Level* level_of(const OpenGuess& guess) const;

  /// Such as `What is "7"?`.
  static std::string question_of(const OpenGuess& guess);

  /// Takes kinds as a legend names them, or `xy` or `rc`, and reads the group's files again. An
  /// answer by which one of them has no level is refused, and changes nothing.
  Result<> settle(int guess, std::string_view answer);

 private:
  void add(const LevelFile& file);
  void add_guesses(int group, int file);
  bool has_guess(int group, std::string_view value) const;

  std::filesystem::path folder_;
  std::vector<FileGroup> groups_;
  std::vector<OpenGuess> guesses_;
  std::vector<Error> unread_;
};

}  // namespace sokoscope
