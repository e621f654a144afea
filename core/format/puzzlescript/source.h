#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

enum class ScriptSection : std::uint8_t {
  Prelude,
  Objects,
  Legend,
  Sounds,
  CollisionLayers,
  Rules,
  WinConditions,
  Levels,
};

/// A PuzzleScript game, cut into its sections.
class PuzzleScriptSource {
 public:
  explicit PuzzleScriptSource(std::string_view text);
  PuzzleScriptSource(const PuzzleScriptSource&) = delete;
  PuzzleScriptSource& operator=(const PuzzleScriptSource&) = delete;

  /// Trimmed and without comments. A blank line is empty, and so is a message between levels. A
  /// line of only a comment is left out.
  const std::vector<std::string_view>& lines(ScriptSection section) const {
    return lines_[static_cast<int>(section)];
  }

  /// Where the section's heading is; 0 if it has none.
  std::size_t offset_of(ScriptSection section) const { return offsets_[static_cast<int>(section)]; }

  /// `part` is a view into one of the lines.
  std::size_t offset_of(std::string_view part) const { return part.data() - text_.data(); }

  /// What follows `key` on a line of the prelude.
  std::string_view setting(std::string_view key) const;

  /// A name as the game compares it.
  std::string folded(std::string_view name) const;

 private:
  static constexpr int kSections = 8;

  std::string text_;  ///< with spaces for its comments
  std::array<std::vector<std::string_view>, kSections> lines_;
  std::array<std::size_t, kSections> offsets_{};
  bool is_case_sensitive_ = false;
};

/// Whether `text` has the headings that every game needs.
bool has_puzzlescript_sections(std::string_view text);

/// What stands between white space and commas. Each of `marks` is a word by itself.
std::vector<std::string_view> script_words(std::string_view line, std::string_view marks = {});

}  // namespace sokoscope
