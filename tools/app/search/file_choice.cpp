#include "tools/app/search/file_choice.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/format/formats.h"
#include "core/lint/pack_findings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/search/file_roles.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

/// A web page that shows its boards, and does not have them in a script.
bool is_page_of_boards(const SearchedFile& file) {
  return extension_of(file.path).starts_with(".htm") && file.pack() &&
         format_of(*file.pack()).read == kXsbFormat.read;
}

class FileChooser {
 public:
  FileChooser(std::span<SearchedFile> files, const FolderQuery& query, bool is_project,
              SearchNotes& notes)
      : files_(files), query_(query), is_project_(is_project), notes_(notes) {}

  /// A file is taken for what it holds, or for its name and its neighbours: a broken level must
  /// not go missing from among the sound ones.
  void choose() {
    std::set<std::string> series;
    std::set<fs::path> kinds;
    std::set<fs::path> stems;
    std::set<fs::path> names;
    std::size_t levels = 0;
    for (const SearchedFile& file : files_) {
      if (file.evidence.sign < LevelSign::Walled && !(file.taken && file.has_board())) continue;
      stems.insert(stem_path(file.relative));
      names.insert(stem_path(file.relative.filename()));
      if (role_in_search(file) <= FileRole::Built)
        levels += std::max<std::size_t>(
            {1, file.evidence.boards, file.pack() ? file.pack()->levels.size() : 0});
      if (is_source_code(file.path)) continue;
      series.insert(series_of(file.relative));
      kinds.insert(file.kind());
    }
    std::vector<SearchedFile*> unread;
    for (SearchedFile& file : files_) {
      const LevelSign sign = file.evidence.sign;
      const bool must_hold_levels =
          sign >= LevelSign::Walled || series.contains(series_of(file.relative));
      if (file.taken && (must_hold_levels || is_numbered_level(file.relative)))
        file.taken = Origin::InFolder;
      if (file.taken || query_.has_reader) continue;
      const bool is_text_pack = is_text_pack_name(file.path);
      const LevelSign least_sign = is_source_code(file.path) ? LevelSign::Grid : LevelSign::Lines;
      // Beside levels, `GameMap.java` is more likely the code that plays them.
      const bool has_telling_name =
          is_named_for_levels(file.relative) && (levels == 0 || !is_source_code(file.path));
      const bool is_vouched_for =
          file.has_board() && (sign >= least_sign || is_text_pack) &&
          (has_telling_name || kinds.contains(file.kind()) || (is_text_pack && !is_project_));
      if (must_hold_levels || is_vouched_for || file.has_encoded_levels) {
        file.taken = Origin::InFolder;
      } else if (is_numbered_level(file.relative, file.is_binary) && !file.is_prose &&
                 !is_of_built_unity_game(file.path) &&
                 !names.contains(stem_path(file.path.filename()))) {
        unread.push_back(&file);
      } else if (file.is_blank && kinds.contains(file.kind()) && file.relative.has_extension()) {
        file.taken = Origin::Included;
      } else if (sign != LevelSign::None) {
        file.taken = Origin::InFolder;
        file.is_tentative = true;
      } else if (is_unread_level_data(file)) {
        if (levels < kFewestLevelsOfGame || file.has_levels_as_numbers) {
          file.taken = Origin::InFolder;
        } else {
          notes_.not_read.push_back(
              in_file({"its name speaks of levels, but it shows no board"}, file.path));
        }
      } else if (is_text_pack && stems.contains(stem_path(file.relative))) {
        file.reading = query_.read(file.path, Origin::InFolder, nullptr);
        if (file.pack() && file.reading->file->is_moves_only()) file.taken = Origin::InFolder;
      }
    }
    // `level1.dat` may hold a solution or a score, unless there are more such files than levels.
    const bool are_levels = unread.size() > levels;
    for (SearchedFile* file : unread)
      file->taken = are_levels ? Origin::InFolder : Origin::Included;
  }

  void leave_out_by_role() {
    std::vector<FileRole> roles(files_.size());
    std::multimap<fs::path, const SearchedFile*> own;  // by name
    bool has_own = false;
    for (std::size_t index = 0; index < files_.size(); ++index) {
      SearchedFile& file = files_[index];
      if (!file.taken || !file.why_left_out.empty()) continue;
      roles[index] = role_in_search(file);
      if (roles[index] != FileRole::Game) continue;
      if (is_project_ && !file.is_included && is_copy(file, own)) file.why_left_out = "a copy";
      own.emplace(file.path.filename(), &file);
      has_own |= !file.is_tentative && !is_replay_name(file.path);
    }
    std::set<fs::path> built;
    for (std::size_t index = 0; index < files_.size(); ++index) {
      SearchedFile& file = files_[index];
      if (roles[index] == FileRole::Document) file.why_left_out = "documentation";
      if (roles[index] == FileRole::Sample) file.why_left_out = "tests and examples";
      if (roles[index] == FileRole::Spare && has_own) file.why_left_out = "saved or trial levels";
      if (roles[index] != FileRole::Built) continue;
      const bool is_bundle = has_own && extension_of(file.path) == ".js";
      if (is_bundle || own.contains(file.path.filename()) ||
          !built.insert(path_in_build(file.relative)).second)
        file.why_left_out = "build output";
    }
  }

 private:
  /// Such as a `levels.json` whose boards are encoded. A small one is more likely an index.
  static bool is_unread_level_data(const SearchedFile& file) {
    constexpr std::uintmax_t kLargestIndex = 4 << 10;
    return !file.is_prose && file.why_left_out.empty() && !is_source_code(file.path) &&
           is_named_for_many_levels(file.path) && role_of(file.relative) <= FileRole::Spare &&
           stamp_of(file.path).size > kLargestIndex;
  }

  /// In a folder of packs alone, a folder called "test" or "out" holds packs like any other.
  FileRole role_in_search(const SearchedFile& file) const {
    if (file.is_included || is_replay_name(file.path)) return FileRole::Game;
    FileRole role = file.has_levels_only_in_tests ? FileRole::Sample : role_of(file.relative);
    if (file.has_encoded_levels && role == FileRole::Spare) return FileRole::Game;
    if (is_page_of_boards(file)) role = std::max(role, FileRole::Spare);
    const bool is_illustration = role == FileRole::Document && !is_text_pack_name(file.path);
    return is_project_ || is_illustration ? role : FileRole::Game;
  }

  static bool is_copy(const SearchedFile& file,
                      const std::multimap<fs::path, const SearchedFile*>& others) {
    const auto text_of = [](const SearchedFile& each) -> const std::string& {
      return each.pack() ? each.pack()->text : each.reading->refused_text.text;
    };
    const auto [first, last] = others.equal_range(file.path.filename());
    return file.reading && !is_replay_name(file.path) &&
           std::any_of(first, last, [&](const auto& other) {
             return other.second->reading && text_of(*other.second) == text_of(file);
           });
  }

  std::span<SearchedFile> files_;
  const FolderQuery& query_;
  bool is_project_;
  SearchNotes& notes_;
};

}  // namespace

bool SearchedFile::has_board() const {
  if (evidence.sign != LevelSign::None) return true;
  return reading && (!pack() || !pack()->levels.empty() || holds_unread_board(*pack()));
}

fs::path SearchedFile::kind() const { return relative.parent_path() / extension_of(relative); }

void choose_level_files(std::span<SearchedFile> files, const FolderQuery& query, bool is_project,
                        SearchNotes& notes) {
  FileChooser chooser(files, query, is_project, notes);
  chooser.choose();
  chooser.leave_out_by_role();
}

}  // namespace sokoscope
