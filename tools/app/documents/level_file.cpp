#include "tools/app/documents/level_file.h"

#include <fmt/core.h>

#include <set>

#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/project/project_settings.h"
#include "tools/app/text/files.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

void doubt_allowed_rules(Pack& pack) {
  for (const Level& level : pack.levels) {
    for (const std::string& name : allowed_rules(level)) {
      const Result<const Rule*> rule = find_rule(name);
      if (rule) continue;
      pack.doubts.push_back({"in this level's Allow line, " + rule.error().message,
                             level.source.corner,
                             {},
                             ErrorKind::UnknownRule});
    }
  }
}

Result<LevelFile> parsed_file(const fs::path& path, DecodedText decoded, const Legend& legend) {
  Result<Pack> pack = read_pack(std::move(decoded.text), {legend, path.filename().string()});
  if (!pack) return in_file(pack.error(), path);
  doubt_allowed_rules(*pack);
  return LevelFile{path, std::make_shared<const Pack>(std::move(*pack)), decoded.encoding};
}

class Loader {
 public:
  explicit Loader(const LoadOptions& options) : options_(options) {}

  Result<LevelFile> load(const fs::path& path, Origin origin) {
    const Result<ProjectSettings> none;
    const Result<ProjectSettings>& settings =
        options_.use_settings ? settings_.settings_for(path) : none;
    if (!settings) return settings.error();
    Result<std::string> bytes = read_bytes(path);
    if (!bytes) return bytes.error();
    Result<DecodedText> decoded = decode(std::move(*bytes), options_.encoding);
    Result<LevelFile> file =
        decoded ? parsed_file(path, std::move(*decoded),
                              options_.legend.empty() ? settings->legend : options_.legend)
                : in_file(decoded.error(), path);
    if (!file) {
      const ErrorKind kind = file.error().kind;
      const bool is_foreign = kind == ErrorKind::NeedsLegend || kind == ErrorKind::Binary;
      if (!is_foreign || !may_hold_anything(path, origin)) return file;
      Pack skipped;
      skipped.why_empty = file.error();
      file = LevelFile{path, std::make_shared<const Pack>(std::move(skipped))};
    }
    file->origin = origin;
    file->settings = settings->lint;
    return file;
  }

  LoadedFiles load_all(const std::vector<fs::path>& paths) && {
    for (const fs::path& path : paths) {
      std::error_code error;
      if (path == "-" || !fs::is_directory(path, error)) {
        add(path, Origin::Named);
        continue;
      }
      for (const fs::path& each : files_below(path, options_.include, loaded_.errors)) {
        add(each, Origin::InFolder);
      }
    }
    add_companions();
    return std::move(loaded_);
  }

 private:
  void add(const fs::path& path, Origin origin) {
    if (!seen_.insert(identity_of(path)).second) return;
    Result<LevelFile> file = load(path, origin);
    if (file) {
      loaded_.files.push_back(std::move(*file));
    } else if (reported_.insert(file.error().text())
                   .second) {  // bad settings fail every file alike
      loaded_.errors.push_back(file.error());
    }
  }

  /// The moves-only files beside levels, and the levels beside moves-only files.
  void add_companions() {
    std::set<fs::path> stems_with_levels;
    for (const LevelFile& file : loaded_.files) {
      if (!file.pack->levels.empty()) stems_with_levels.insert(stem_path(identity_of(file.path)));
    }
    const std::vector<LevelFile> named = loaded_.files;  // more are added on the way
    for (const LevelFile& file : named) {
      if (file.path == "-") continue;
      if (!file.is_replay() && !file.pack->levels.empty()) {
        for (const fs::path& path : move_files_beside(file.path)) add_moves(path);
      } else if (file.pack->format == PackFormat::MovesOnly &&
                 !stems_with_levels.contains(stem_path(identity_of(file.path)))) {
        add_level_beside(file.path);
      }
    }
  }

  void add_moves(const fs::path& path) {
    if (extension_of(path) == ".way" && !seen_.contains(identity_of(path))) {
      const Result<LevelFile> file = load(path, Origin::BesideLevel);
      if (file && !file->pack->levels.empty()) return;  // it has its own board, and was not named
    }
    add(path, Origin::BesideLevel);
  }

  void add_level_beside(const fs::path& moves) {
    for (const fs::path& path : level_files_beside(moves)) {
      const Result<LevelFile> file = load(path, Origin::BesideLevel);
      if (!file || !file->pack->levels.empty()) return add(path, Origin::BesideLevel);
    }
  }

  const LoadOptions& options_;
  SettingsFinder settings_;
  std::set<fs::path> seen_;
  std::set<std::string> reported_;
  LoadedFiles loaded_;
};

Result<SavedFile> store(const LevelFile& like, const fs::path& path, Written written,
                        const Encoding& encoding, const Legend& legend) {
  Result<LevelFile> file = parsed_file(path, {std::move(written.text), encoding}, legend);
  if (!file) return file.error();
  if (const Result<> done = write_text(path, file->pack->text, encoding); !done)
    return done.error();
  file->settings = like.settings;
  return SavedFile{std::move(*file), std::move(written.losses)};
}

}  // namespace

bool LevelFile::is_replay() const {
  if (pack->format == PackFormat::MovesOnly) return true;
  return pack->levels.size() == 1 &&
         (pack->format == PackFormat::Way || extension_of(path) == ".way");
}

bool may_hold_anything(const fs::path& path, Origin origin) {
  if (origin != Origin::InFolder && origin != Origin::BesideLevel) return false;
  const std::string extension = extension_of(path);
  if (extension == ".way") return origin == Origin::BesideLevel;
  return extension != ".xsb" && extension != ".sok" && extension != ".slc";
}

Result<LevelFile> load_file(const fs::path& path, const LoadOptions& options) {
  return Loader(options).load(path, Origin::Named);
}

Result<LevelFile> file_from_text(std::string name, std::string text, const Legend& legend) {
  Result<LevelFile> file = parsed_file(std::move(name), {std::move(text)}, legend);
  if (file) file->origin = Origin::Pasted;
  return file;
}

LoadedFiles load_files(const std::vector<fs::path>& paths, const LoadOptions& options) {
  return Loader(options).load_all(paths);
}

Result<SavedFile> save_file(const LevelFile& file, const std::vector<Level>& levels) {
  if (file.path == "-" || file.origin == Origin::Pasted) {
    return in_file({"this text is in no file yet; save it under a name"}, file.path);
  }
  Result<Written> written = rewrite_pack(*file.pack, levels);
  if (!written) return in_file(written.error(), file.path);
  Result<SavedFile> saved =
      store(file, file.path, std::move(*written), file.encoding, file.pack->legend);
  if (saved) saved->file.origin = file.origin;
  return saved;
}

bool is_own_format(const LevelFile& file, TargetFormat format, const Legend& legend) {
  const Pack& pack = *file.pack;
  if (pack.levels.empty()) return false;
  switch (format) {
    case TargetFormat::Xsb:
    case TargetFormat::Sok: return pack.format == PackFormat::Text && pack.legend.empty();
    case TargetFormat::Way: return pack.format == PackFormat::Way;
    case TargetFormat::Slc: return pack.format == PackFormat::Slc && pack.legend.empty();
    default:
      return pack.format == PackFormat::Array && pack.legend == legend &&
             target_format_of(file.path.filename().string()) == format;
  }
}

Result<SavedFile> save_file_as(const LevelFile& file, const std::vector<Level>& levels,
                               const fs::path& path, const Legend& legend) {
  const std::optional<TargetFormat> format = target_format_of(path.filename().string());
  if (!format) {
    return in_file({fmt::format("the name must end in one of {}", kTargetExtensions)}, path);
  }
  if (format == TargetFormat::Way && levels.size() != 1) {
    return in_file({"a .way holds exactly one level"}, path);
  }
  const Pack& pack = *file.pack;
  const bool is_zipped = equals_any_case(path.extension().string(), ".gz");
  if (is_own_format(file, *format, legend)) {
    Encoding encoding = file.encoding;
    encoding.is_gzip = is_zipped;
    Result<Written> written = rewrite_pack(pack, levels);
    if (written && encode(written->text, encoding)) {
      return store(file, path, std::move(*written), encoding, pack.legend);
    }
    // The old encoding cannot hold the new text; only XML names its encoding within.
    if (written && pack.format != PackFormat::Slc) {
      return store(file, path, std::move(*written), {.is_gzip = is_zipped}, pack.legend);
    }
  }
  Written written = write_pack({pack.title, pack.author, pack.notes, levels}, *format, legend);
  const Legend reading = is_array(*format) ? legend : Legend();
  if (const Result<> whole = check_reads_back(written.text, levels, reading); !whole) {
    return in_file(whole.error(), path);
  }
  return store(file, path, std::move(written), {.is_gzip = is_zipped}, reading);
}

}  // namespace sokoscope
