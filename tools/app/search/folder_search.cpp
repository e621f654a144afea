#include "tools/app/search/folder_search.h"

#include <map>
#include <optional>
#include <set>

#include "core/format/reading/words.h"
#include "core/legend/usual_symbols.h"
#include "core/lint/pack_findings.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/output.h"
#include "tools/app/documents/unity_project.h"
#include "tools/app/search/file_choice.h"
#include "tools/app/search/file_roles.h"
#include "tools/app/search/level_signs.h"
#include "tools/host/byte_stream.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

/// A larger file is read only if a part of it looks like levels.
constexpr std::uintmax_t kLargestReadBlindly = 1 << 20;

/// Of all such files together, how much is looked at beyond their starts.
constexpr std::uintmax_t kMostBytesSkimmed = 32 << 20;

/// A file up to this size is read at once; of another, the start is looked at first.
constexpr std::uintmax_t kStartBytes = 1 << 16;

std::string start_of_file(const fs::path& path) {
  std::string bytes;
  const Result<std::unique_ptr<ByteStream>> stream = ByteStream::open(path);
  if (!stream || !(*stream)->next(bytes, std::chrono::milliseconds())) bytes.clear();
  return bytes;
}

/// Reports, logs and pages of earlier runs show boards, but hold no levels.
bool is_earlier_output(std::string_view text) {
  const bool is_from_info = text.starts_with('{') && text.find("\n  \"meanings\": [") != text.npos;
  return is_from_info || shows_purpose(text, Purpose::Report) ||
         shows_purpose(text, Purpose::FaultLog) || shows_purpose(text, Purpose::Page);
}

bool names_extension(const std::vector<std::string>& globs, const fs::path& relative) {
  return std::ranges::any_of(globs, [&](const std::string& glob) {
    return extension_of(glob) == extension_of(relative) && is_included(relative, {glob});
  });
}

/// Most of a Unity project's prefabs and assets are single things, and too many to read them all.
bool places_many_things(std::string_view text) {
  constexpr int kFewestThings = 4;
  int count = 0;
  for (std::size_t at = 0; count < kFewestThings; ++count, ++at) {
    at = text.find("m_LocalPosition", at);
    if (at == std::string_view::npos) return text.find("m_Tiles:") != std::string_view::npos;
  }
  return true;
}

/// Rust keeps a file's tests at its end.
std::string_view before_own_tests(std::string_view text, const fs::path& path) {
  return extension_of(path) == ".rs" ? text.substr(0, text.find("\nmod test")) : text;
}

bool has_strays(const Pack& pack) {
  return std::ranges::any_of(pack.levels,
                             [](const Level& level) { return !level.source.strays.empty(); });
}

bool is_sound_as_usual(const Pack& pack) {
  return pack.legend.empty() && format_of(pack).holds.many_levels && !may_need_legend(pack);
}

void report_encoded_levels(LevelFile& file) {
  const Error encoded{"its name speaks of levels, but they seem to be encoded, and were not read",
                      {1, 1},
                      {},
                      ErrorKind::UnreadBoard};
  Pack pack = *file.pack;
  // A board beside them is a default, unless there are enough for a game.
  if (pack.levels.size() >= kFewestLevelsOfGame) return;
  (pack.levels.empty() ? pack.why_empty : pack.unread.emplace_back()) = encoded;
  file.pack = std::make_shared<const Pack>(std::move(pack));
}

class FolderSearch {
 public:
  FolderSearch(const FolderQuery& query, SearchNotes& notes) : query_(query), notes_(notes) {}

  FolderFinds run() && {
    list_files();
    for (int done = 0; SearchedFile & file : files_) {
      if (query_.progress && !query_.progress(done++, std::ssize(files_))) return {};
      look_at(file);
    }
    choose_level_files(files_, query_, is_project_, notes_);
    for (const SearchedFile& file : files_) {
      if (file.taken && file.why_left_out.empty() && file.pack() && is_sound_as_usual(*file.pack()))
        usual_kinds_.insert(is_project_ ? file.kind() : fs::path());
    }
    for (const FileRole worst : {FileRole::Built, FileRole::Spare}) {
      if (!finds_.source_files.empty()) break;
      for (const SearchedFile& file : files_) {
        if (is_source_code(file.path) && role_of(file.relative) <= worst)
          finds_.source_files.push_back(file.path);
      }
    }
    for (SearchedFile& file : files_) hand_over(file);
    if (finds_.files.empty()) std::ranges::move(empty_scenes_, std::back_inserter(notes_.not_read));
    notes_.is_project |= is_project_;
    return std::move(finds_);
  }

 private:
  void list_files() {
    const fs::path& folder = query_.folder;
    FolderWalk walk = walk_project(folder);
    finds_.errors = std::move(walk.errors);
    notes_.folders.push_back(folder);
    if (!walk.git_failure.empty()) notes_.git_failure = walk.git_failure;

    std::vector<std::string> globs = query_.include;
    const Result<ProjectSettings>& own = query_.settings_for(folder / kSettingsFileName);
    if (own && own->folder == absolute_path(folder))
      std::ranges::copy(own->all_included(), std::back_inserter(globs));
    for (const LeftOut& each : walk.left_out) {
      const bool is_of_no_interest = !each.is_folder && is_never_a_level(each.path);
      if (!take_back(each, globs, walk.files) && !is_of_no_interest)
        notes_.left_out.push_back(each);
    }
    sort_naturally(walk.files);
    sort_scenes_as_built(walk.files);
    std::set<std::string> matched;
    for (fs::path& path : walk.files) {
      const fs::path relative = path.lexically_relative(folder);
      SearchedFile file{std::move(path), relative};
      for (const std::string& glob : globs) {
        if (!is_included(relative, {glob})) continue;
        matched.insert(glob);
        file.is_included |= std::ranges::count(query_.include, glob) > 0;
      }
      if (is_source_code(relative)) is_project_ = true;
      if (!file.is_included && is_never_a_level(relative) && !names_extension(globs, relative)) {
        if (is_archive(relative)) notes_.left_out.push_back({file.path, "archives are not opened"});
        continue;
      }
      const Result<ProjectSettings>& settings = query_.settings_for(file.path);
      if (!settings) {
        finds_.errors.push_back(settings.error());
        continue;
      }
      if (!file.is_included) apply_settings(*settings, file);
      files_.push_back(std::move(file));
    }
    for (const std::string& glob : std::span(globs).subspan(query_.include.size())) {
      if (matched.contains(glob)) continue;
      finds_.errors.push_back(in_file(unmatched_pattern(glob), folder / kSettingsFileName));
    }
    finds_.matched.assign(matched.begin(), matched.end());
  }

  /// A glob reaches a folder that the walk left out only if it starts with that folder's path.
  bool take_back(const LeftOut& left_out, const std::vector<std::string>& globs,
                 std::vector<fs::path>& files) const {
    const fs::path relative = left_out.path.lexically_relative(query_.folder);
    const auto names_folder = [&](std::string_view glob) {
      if (glob.starts_with("./")) glob.remove_prefix(2);
      return (std::string(glob) + '/').starts_with(relative.generic_string() + '/');
    };
    if (left_out.is_folder && std::ranges::none_of(globs, names_folder)) return false;
    const std::size_t before = files.size();
    for (const fs::path& file :
         left_out.is_folder ? walk_folder(left_out.path).files : std::vector{left_out.path}) {
      if (is_included(file.lexically_relative(query_.folder), globs)) files.push_back(file);
    }
    return files.size() > before;
  }

  /// Settings above the folder cannot leave out the folder itself, since the user named it.
  void apply_settings(const ProjectSettings& settings, SearchedFile& file) const {
    if (settings.exclude.empty() && settings.all_included().empty()) return;
    const fs::path from_settings = absolute_path(file.path).lexically_relative(settings.folder);
    const fs::path searched = absolute_path(query_.folder).lexically_relative(settings.folder);
    const bool is_above = searched != "." && *searched.begin() != "..";
    if (is_included(from_settings, settings.exclude) &&
        !(is_above && is_included(searched / "", settings.exclude))) {
      file.why_left_out = "excluded by sokoscope.toml";
    } else if (is_included(from_settings, settings.all_included())) {
      file.is_included = true;
    } else if (!is_above && !settings.include.empty() && !query_.looks_past_include &&
               !is_replay_name(file.path)) {
      file.why_left_out = "not included by sokoscope.toml";
    }
  }

  void look_at(SearchedFile& file) {
    const bool is_asked_for =
        file.is_included || is_pack_name(file.path) ||
        (query_.has_reader && query_.include.empty() && is_text_pack_name(file.path));
    if (is_asked_for) {
      file.reading = query_.read(file.path, Origin::Included, nullptr);
      const Pack* pack = file.pack();
      const bool is_readme = is_accompanying_text(file.path) && pack && pack->levels.empty();
      if (is_readme || (pack && is_earlier_output(pack->text))) return file.reading.reset();
      file.taken = Origin::Included;
      file.evidence = evidence_of(*file.reading);
    } else if (!query_.has_reader) {
      look_into(file);
    }
  }

  void look_into(SearchedFile& file) {
    const std::uintmax_t size = stamp_of(file.path).size;
    file.is_blank = size == 0;
    if (file.is_blank) return;
    const std::string extension = extension_of(file.path);
    if (extension == ".unity" && looks_binary(start_of_file(file.path))) {
      const Error binary = with_unity_advice({.kind = ErrorKind::Binary}, file.path);
      return notes_.not_read.push_back(in_file(binary, file.path));
    }
    if (size > kStartBytes) {
      if (file.path.filename().string().ends_with(".min.js"))
        return notes_.left_out.push_back({file.path, "minified"});
      std::string start = start_of_file(file.path);
      file.is_binary = looks_binary(start);
      if (file.is_binary) return;
      const bool is_zipped_pack = is_gzip_name(file.path) && is_text_pack_name(file.path);
      if (size > kLargestReadBlindly && !is_zipped_pack && !skim(file, size, start)) return;
    }
    Result<std::string> bytes = read_bytes(file.path);
    if (!bytes && file.why_left_out.empty()) finds_.errors.push_back(bytes.error());
    file.is_binary = bytes && looks_binary(*bytes);
    if (!bytes || file.is_binary) return;
    const Result<DecodedText> text = query_.decode(file.path, std::move(*bytes));
    if (!text) return;
    const bool is_a_scene = is_scene(text->text, {.file_name = file.path.filename().string()});
    if (is_named_for_many_levels(file.path)) {
      file.has_encoded_levels = has_encoded_data(text->text);
      file.has_levels_as_numbers = is_rich_in_digits(text->text);
    }
    const bool is_asset = extension == ".prefab" || extension == ".asset";
    const bool is_worth_reading = is_a_scene && (!is_asset || places_many_things(text->text));
    if (!is_worth_reading && !sniffer_.may_hold_levels(text->text, is_source_code(file.path))) {
      file.is_prose = is_prose(text->text);
      file.is_blank = trimmed(text->text).empty();
      return;
    }
    if (is_earlier_output(text->text)) return;
    is_project_ |= is_a_scene && !is_replay_name(file.path);
    file.reading = query_.read(file.path, Origin::InFolder, &*text);
    file.evidence = evidence_of(*file.reading);
    if (const std::string_view own = before_own_tests(text->text, file.path); own != text->text)
      file.has_levels_only_in_tests = sign_in(file, std::string(own)) == LevelSign::None;
    if (file.has_board()) return;
    if (is_a_scene && !is_asset)
      empty_scenes_.push_back(in_file(file.pack()->why_empty, file.path));
    file.reading.reset();
  }

  LevelSign sign_in(const SearchedFile& file, std::string part) {
    part.resize(std::min(part.size(), part.rfind('\n')) / 2 * 2);  // even, for UTF-16
    const Result<DecodedText> text = query_.decode(file.path, std::move(part));
    if (!text) return LevelSign::None;
    if (is_scene(text->text, {.file_name = file.path.filename().string()})) return LevelSign::Level;
    if (!sniffer_.may_hold_levels(text->text, is_source_code(file.path))) return LevelSign::None;
    ++parts_read_;
    return evidence_of(query_.read(file.path, Origin::InFolder, &*text)).sign;
  }

  /// Whether a large file shows levels, part by part. One that is not seen whole is named.
  bool skim(const SearchedFile& file, std::uintmax_t size, const std::string& start) {
    constexpr int kMostPartsRead = 4;
    parts_read_ = 0;
    if (sign_in(file, start) >= LevelSign::Walled) return true;
    if (bytes_skimmed_ + size <= kMostBytesSkimmed) {
      bytes_skimmed_ += size;
      const Result<std::string> bytes = read_bytes(file.path);
      // The parts overlap, so that no board is cut in two.
      constexpr std::size_t kStep = kStartBytes * 7 / 8;
      for (std::size_t at = kStep; bytes && parts_read_ < kMostPartsRead; at += kStep) {
        if (at >= bytes->size()) return false;
        if (sign_in(file, bytes->substr(at, kStartBytes)) >= LevelSign::Walled) return true;
      }
    }
    if (file.why_left_out.empty())
      notes_.left_out.push_back({file.path, "over 1 MiB, with no level near the start"});
    return false;
  }

  void hand_over(SearchedFile& file) {
    if (!file.taken) return;
    if (!file.why_left_out.empty()) {
      if (file.is_tentative || !file.has_board()) return;
      notes_.left_out.push_back({file.path, file.why_left_out});
      notes_.with_levels.push_back(file.path);
      return;
    }
    if (!file.reading) file.reading = query_.read(file.path, *file.taken, nullptr);
    file.reading->origin = *file.taken;
    if (file.has_encoded_levels && file.pack()) report_encoded_levels(*file.reading->file);
    const bool is_among_usual = usual_kinds_.contains(is_project_ ? file.kind() : fs::path());
    // A folder of packs is no game with symbols of its own, unless it shows that it is.
    const bool is_usual_pack = !is_project_ && file.pack() && !file.pack()->levels.empty() &&
                               (is_among_usual || !has_strays(*file.pack()));
    file.reading->infers_legend |= file.reading->options.legend.empty() && !is_usual_pack;
    finds_.files.push_back({std::move(*file.reading),
                            {file.evidence, file.is_tentative, is_among_usual, file.is_included}});
  }

  const FolderQuery& query_;
  SearchNotes& notes_;
  LevelSniffer sniffer_;
  std::vector<SearchedFile> files_;
  std::vector<Error> empty_scenes_;
  std::set<fs::path> usual_kinds_;
  bool is_project_ = false;
  std::uintmax_t bytes_skimmed_ = 0;
  int parts_read_ = 0;  ///< of the file that is being skimmed
  FolderFinds finds_;
};

}  // namespace

FolderFinds search_folder(const FolderQuery& query, SearchNotes& notes) {
  return FolderSearch(query, notes).run();
}

}  // namespace sokoscope
