#include "tools/app/documents/save.h"

#include <unordered_map>

#include "core/format/text/game_splice.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

Error refusal(std::string message, const std::filesystem::path& path, ErrorKind kind) {
  return {.message = std::move(message), .file = path.string(), .kind = kind};
}

Error changed_on_disk(const LevelFile& file) {
  return refusal("nothing was saved, because the file has changed since it was read", file.path,
                 ErrorKind::ChangedOnDisk);
}

/// Shift-JIS and Big5 have two spellings of some characters, so encoding a text again may not give
/// the bytes that it was read from. Where it does not, lines that stay are copied from the file.
Result<std::string> bytes_keeping_lines(const LevelFile& file, std::string_view text) {
  const Encoding& encoding = file.encoding;
  Result<std::string> bytes = encode(text, encoding);
  if (!bytes || encoding.name.starts_with("UTF") || encoding.is_gzip) return bytes;
  const Result<std::string> old_bytes = read_bytes(file.path);
  const Result<std::string> respelled = encode(file.pack->text, encoding);
  if (!old_bytes || !respelled || *old_bytes == *respelled) return bytes;
  const std::vector<std::string_view> old_lines = split(*old_bytes, '\n');
  const std::vector<std::string_view> respelled_lines = split(*respelled, '\n');
  if (old_lines.size() != respelled_lines.size() || has_changed_on_disk(file)) return bytes;
  std::unordered_map<std::string_view, std::string_view> originals;
  for (std::size_t line = 0; line < old_lines.size(); ++line) {
    originals.emplace(respelled_lines[line], old_lines[line]);
  }
  std::string kept;
  for (const std::string_view line : split(*bytes, '\n')) {
    const auto original = originals.find(line);
    kept.append(original != originals.end() ? original->second : line) += '\n';
  }
  kept.pop_back();
  return kept;
}

/// What `written` reads as, were it saved under `path`.
Result<SavedFile> read_back(const LevelFile& source, const std::filesystem::path& path,
                            Written written, const Encoding& encoding, const Legend& legend) {
  ReadOptions options = source.pack->options;
  options.legend = legend;
  options.file_name = path.filename().string();
  Result<LevelFile> file = parse_level_file(path, {std::move(written.text), encoding}, options);
  if (!file) return file.error();
  file->settings = source.settings;
  return SavedFile{std::move(*file), std::move(written.losses)};
}

/// `file` as it is on disk, but to be read with the options of `pack`.
LevelFile read_like(LevelFile file, const Pack& pack) {
  auto own = std::make_shared<Pack>(*file.pack);
  own->legend = pack.legend;
  own->options = pack.options;
  file.pack = std::move(own);
  return file;
}

/// A `.txt` of bare levels may be what a game loads, so it gets no line that the edit does not
/// need.
bool may_state_game(const LevelFile& file, const std::vector<Level>& levels) {
  const std::string extension = extension_of(file.path);
  if (extension == ".sok" || extension == ".xsb" || extension == ".way") return true;
  return std::ranges::any_of(levels, [&](const Level& level) {
    const Result<Ruleset> as_read = level.grid.rules.with(file.pack->options.rules);
    return !level.lists.empty() || (as_read && *as_read != level.grid.rules);
  });
}

/// Whether the file's own text can go under the new name. `format` is the one that the name asks
/// for, if a new file can be written in it.
bool can_keep_text(const LevelFile& file, const std::filesystem::path& path, const Format* format,
                   const Legend& legend) {
  const bool asks_other_values =
      format != nullptr && format->writes_with_legend && legend != file.pack->legend;
  if (extension_of(path) == extension_of(file.path) && !file.is_from_reader &&
      file.origin != Origin::Pasted) {
    return !asks_other_values;
  }
  return format != nullptr && is_written_in(*file.pack, *format, legend);
}

Result<SavedFile> write_copy(const LevelFile& source, const std::filesystem::path& path,
                             Written written, Encoding encoding, const Legend& legend) {
  encoding.is_gzip = is_gzip_name(path);
  Result<SavedFile> saved = read_back(source, path, std::move(written), encoding, legend);
  const Result<> done = saved ? write_text(path, saved->file.pack->text, encoding) : saved.error();
  if (!done) return done.error();
  saved->is_export = !saved->losses.empty();
  return saved;
}

}  // namespace

bool has_changed_on_disk(const LevelFile& file) {
  const Result<DecodedText> now = read_text(file.path, file.encoding.name);
  return now ? now->text != file.pack->text : path_exists(file.path);
}

Result<> replace_file(const LevelFile& file, std::string_view bytes, IfChanged if_changed) {
  if (file.path == "-" || file.origin == Origin::Pasted) {
    return in_file({"these levels are not in a file yet; save them under a name"}, file.path);
  }
  if (file.is_from_reader) {
    return refusal(
        "these levels were printed by your reader program, and cannot be saved in the file that it "
        "read",
        file.path, ErrorKind::ExportOnly);
  }
  return write_atomically(file.path, bytes, [&] {
    const bool refuses = if_changed == IfChanged::Refuse && has_changed_on_disk(file);
    return refuses ? changed_on_disk(file) : Result<>();
  });
}

Result<SavedFile> replace_text(const LevelFile& file, Written written, IfChanged if_changed) {
  if (!written.losses.empty()) return refusal(written.losses[0], file.path, ErrorKind::ExportOnly);
  const Result<std::string> bytes = bytes_keeping_lines(file, written.text);
  if (!bytes) return in_file(bytes.error(), file.path);
  Result<SavedFile> saved =
      read_back(file, file.path, std::move(written), file.encoding, file.pack->legend);
  if (!saved) return saved;
  saved->file.origin = file.origin;
  const Result<> done = replace_file(file, *bytes, if_changed);
  return done ? saved : done.error();
}

Result<SavedFile> save_file(const LevelFile& file, const std::vector<Level>& levels,
                            IfChanged if_changed) {
  if (overrules_stated_game(*file.pack)) {
    return in_file(Error{"not saved: the rules or the legend that were given differ from the "
                         "file's own Rules: or Legend: line, which a save would replace; change "
                         "that line, or write a new file"},
                   file.path);
  }
  const std::optional<Pack> stated =
      may_state_game(file, levels) ? with_game_stated(*file.pack, GameFrom::User) : std::nullopt;
  Result<Written> written = rewrite_pack(stated ? *stated : *file.pack, levels);
  if (!written) return in_file(written.error(), file.path);
  return replace_text(stated ? read_like(file, *stated) : file, std::move(*written), if_changed);
}

Result<SavedFile> save_file_as(const LevelFile& file, const std::vector<Level>& levels,
                               const std::filesystem::path& path, const Legend& legend) {
  const std::optional<Pack> stated = with_game_stated(*file.pack, GameFrom::UserAndProject);
  const Pack& pack = stated ? *stated : *file.pack;
  const bool is_same_file =
      file.origin != Origin::Pasted && identity_of(path) == identity_of(file.path);
  const Result<const Format*> named = writable_format_of_file(path.filename().string());
  const Format* const format = named ? *named : nullptr;
  const bool fits = format == nullptr || format->holds.many_levels || levels.size() == 1;
  if (fits && can_keep_text(file, path, format, legend)) {
    if (is_same_file) return save_file(file, levels, IfChanged::Refuse);
    Result<Written> kept = rewrite_pack(pack, levels);
    if (!kept && format == nullptr) return in_file(kept.error(), path);
    const bool keeps_encoding = kept && encode(kept->text, file.encoding);
    if (kept && (keeps_encoding || !format_of(pack).names_encoding)) {
      return write_copy(read_like(file, pack), path, std::move(*kept),
                        keeps_encoding ? file.encoding : Encoding(), pack.legend);
    }
  }
  if (format == nullptr) return in_file(named.error(), path);
  if (is_same_file) {
    if (const Result<> may = check_holds_only_levels(file); !may) return may.error();
    if (has_changed_on_disk(file)) return changed_on_disk(file);
  }
  Result<Written> written =
      write_levels({pack.title, pack.author, pack.notes, levels}, *format, legend);
  if (!written) return in_file(written.error(), path);
  if (is_same_file && !written->losses.empty()) {
    return refusal(written->losses[0], path, ErrorKind::WouldLoseData);
  }
  if (format->read == nullptr) {
    const Result<> done = write_text(path, written->text, {.is_gzip = is_gzip_name(path)});
    return done ? Result<SavedFile>(SavedFile{file, std::move(written->losses), true})
                : done.error();
  }
  Pack unaided;  // a new file says all that it needs
  unaided.options = pack.options;
  unaided.options.rules.clear();
  unaided.options.project_legend = {};
  Result<SavedFile> saved = write_copy(read_like(file, unaided), path, std::move(*written), {},
                                       format->writes_with_legend ? legend : Legend());
  if (saved) saved->is_export |= format->is_export;
  return saved;
}

Result<> check_holds_only_levels(const LevelFile& file) {
  const Pack& pack = *file.pack;
  const Format& format = format_of(pack);
  bool is_bare = !file.is_from_reader && !pack.levels.empty() && format.write != nullptr;
  // Where a format holds notes, all other text is in them. Else only a file as we write it is bare.
  if (is_bare && (!format.holds.notes || format.is_export)) {
    is_bare = format.write(pack, pack.legend).text == pack.text;
  }
  if (is_bare) return {};
  return refusal("the file holds more than levels, and replacing it would erase the rest",
                 file.path, ErrorKind::WouldLoseData);
}

bool is_game_file(const LevelFile& file) {
  const Format& format = format_of(*file.pack);
  if (file.is_replay() || format.rewrite == nullptr) return false;
  return format.write == nullptr || (format.is_export && !check_holds_only_levels(file));
}

Result<> write_new_file(const std::filesystem::path& path, std::string_view bytes) {
  return write_atomically(path, bytes, [&]() -> Result<> {
    if (!path_exists(path)) return {};
    return refusal("the file exists already", path, ErrorKind::WouldLoseData);
  });
}

}  // namespace sokoscope
