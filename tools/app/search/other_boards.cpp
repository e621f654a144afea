#include "tools/app/search/other_boards.h"

#include <algorithm>
#include <functional>

#include "core/format/reading/words.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/search/file_roles.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

/// It lacks its boxes, and its player or its goals too: more than a slip would take.
bool is_bare(const Grid& grid) {
  return !(grid.kinds() & (kBox | kUnknown)) &&
         (grid.count(kPlayer) == 0 || grid.count(kGoal) == 0);
}

/// By the file's name, or by the few lines above each board.
bool has_only_other_boards(const FirstReading& reading) {
  constexpr std::size_t kMostBoards = 3;
  constexpr std::size_t kFewestCells = 15;
  constexpr std::size_t kNearBytes = 160;
  constexpr std::string_view kWords =
      "default fallback placeholder test check benchmark dummy sample example lobby menu logo "
      "splash blueprint template";
  if (!reading.file || !is_source_code(reading.path)) return false;
  const Pack& pack = *reading.file->pack;
  if (pack.levels.empty()) return false;
  const std::string name = reading.path.stem().string();
  if (has_part_among(name, "solve solver verify validate benchmark")) return true;
  if (pack.levels.size() > kMostBoards) return false;
  if (std::ranges::any_of(split("lobby home menu title screen editor demo", ' '),
                          [&](std::string_view word) { return contains_any_case(name, word); }))
    return true;
  return std::ranges::all_of(pack.levels, [&](const Level& level) {
    const std::size_t begin = pack.spans[level.source.index].board.begin;
    const Span above{begin - std::min(begin, kNearBytes), begin};
    // The arguments of a few calls make a tiny board, if their names may be guessed.
    const bool is_chance = level.is_in_doubt() && level.grid.cells().size() < kFewestCells;
    return has_part_among(above.of(pack.text), kWords) || is_bare(level.grid) || is_chance;
  });
}

std::size_t level_count(const FirstReading& reading) {
  return reading.file && !reading.file->is_replay() ? reading.file->pack->levels.size() : 0;
}

/// Whether `word` stands in `text` with no letter or digit before or behind it.
bool has_whole_word(std::string_view text, std::string_view word) {
  const auto is_of_word = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]));
  };
  for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
    if (!is_of_word(at - 1) && !is_of_word(at + word.size())) return true;
  }
  return false;
}

/// It, or any folder above it, is named for levels.
bool lies_among_levels(const FirstReading& reading) {
  return is_named_for_levels(reading.path) ||
         std::ranges::any_of(reading.path.parent_path(), is_named_for_levels);
}

class OtherBoards {
 public:
  OtherBoards(std::vector<FirstReading>& readings, const std::map<fs::path, FoundSigns>& signs,
              std::span<const fs::path> source_files, std::vector<LeftOut>& left_out)
      : readings_(readings), signs_(signs), source_files_(source_files), left_out_(left_out) {}

  void leave_out() && {
    take_out("a default, a trial or a lobby in the code", has_only_other_boards,
             [](const FirstReading&) { return true; });
    for (const FirstReading& reading : readings_) {
      ++files_by_folder_[reading.path.parent_path()];
      if (level_count(reading) >= kFewestLevelsOfGame)
        by_first_board_[reading.file->pack->levels[0].grid.hash()].push_back(&reading);
    }
    take_out("a copy", std::bind_front(&OtherBoards::is_copy, this),
             [](const FirstReading&) { return true; });
    take_out("the game's code does not name it", std::bind_front(&OtherBoards::is_stray, this),
             lies_among_levels);
  }

 private:
  using Test = std::function<bool(const FirstReading&)>;

  /// Only if enough levels stay in the files that `vouch`.
  void take_out(std::string_view reason, const Test& is_other, const Test& vouch) {
    std::vector<FirstReading> kept;
    std::vector<bool> goes;
    std::size_t levels = 0;
    for (const FirstReading& reading : readings_) {
      const auto found = signs_.find(reading.path);
      goes.push_back(found != signs_.end() && !found->second.is_included && is_other(reading));
      if (!goes.back() && vouch(reading)) levels += level_count(reading);
    }
    if (levels < kFewestLevelsOfGame || std::ranges::count(goes, true) == 0) return;
    for (std::size_t index = 0; index < goes.size(); ++index) {
      if (goes[index]) {
        left_out_.push_back({readings_[index].path, reason});
      } else {
        kept.push_back(std::move(readings_[index]));
      }
    }
    readings_ = std::move(kept);
  }

  /// By its name, or in quotation marks by that without the extension or by its folder's. Where
  /// the code cannot all be read, it may be.
  bool is_named_by_code(const fs::path& path) {
    constexpr std::uintmax_t kMostBytes = 8 << 20;
    constexpr std::size_t kShortestName = 3;
    for (const fs::path& source : std::exchange(source_files_, {})) {
      const bool fits = code_.size() + stamp_of(source).size <= kMostBytes;
      const Result<std::string> text = fits ? read_bytes(source) : Error();
      has_all_code_ &= bool(text);
      if (!text) continue;
      for (const char c : *text) code_ += holds("'`/\\", c) ? '"' : lower_case(c);
    }
    const auto is_quoted = [&](const fs::path& part) {
      const std::string name = lower_case(part.string());
      return name.size() >= kShortestName && code_.find('"' + name + '"') != std::string::npos;
    };
    return !has_all_code_ || has_whole_word(code_, lower_case(path.filename().string())) ||
           is_quoted(path.stem()) || is_quoted(path.parent_path().filename());
  }

  /// Of files with the same boards and no solutions, the one that the code names stays, else the
  /// first.
  bool is_copy(const FirstReading& reading) {
    if (level_count(reading) < kFewestLevelsOfGame) return false;
    const std::vector<Level>& levels = reading.file->pack->levels;
    if (!std::ranges::all_of(levels, [](const Level& level) { return level.lists.empty(); }))
      return false;
    const auto rank = [&](const FirstReading* each) {
      return std::pair(!is_source_code(each->path) && !is_named_by_code(each->path), each);
    };
    return std::ranges::any_of(by_first_board_[levels[0].grid.hash()], [&](const auto* other) {
      return other != &reading && extension_of(other->path) != extension_of(reading.path) &&
             std::ranges::equal(levels, other->file->pack->levels, {}, &Level::grid,
                                &Level::grid) &&
             rank(other) < rank(&reading);
    });
  }

  /// A board or two alone in a folder, as a saved game is. Code and scenes are part of a game
  /// without being named.
  bool is_stray(const FirstReading& reading) {
    const fs::path& path = reading.path;
    const std::size_t levels = level_count(reading);
    return levels > 0 && levels < kFewestLevelsOfGame &&
           files_by_folder_[path.parent_path()] == 1 && !lies_among_levels(reading) &&
           !is_pack_name(path) && !is_source_code(path) &&
           !is_scene(reading.file->pack->text, reading.options) && !is_named_by_code(path);
  }

  std::vector<FirstReading>& readings_;
  const std::map<fs::path, FoundSigns>& signs_;
  std::span<const fs::path> source_files_;  ///< until they are read into `code_`
  std::vector<LeftOut>& left_out_;
  std::string code_;  ///< in small letters, with `"` for each quotation mark and slash
  bool has_all_code_ = true;
  std::map<fs::path, int> files_by_folder_;
  std::map<std::size_t, std::vector<const FirstReading*>> by_first_board_;
};

}  // namespace

void leave_out_other_boards(std::vector<FirstReading>& readings,
                            const std::map<fs::path, FoundSigns>& signs,
                            std::span<const fs::path> source_files,
                            std::vector<LeftOut>& left_out) {
  OtherBoards(readings, signs, source_files, left_out).leave_out();
}

}  // namespace sokoscope
