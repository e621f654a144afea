#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/write.h"

namespace sokoscope {

/// How sure a format is, at a glance, that a text is its own.
enum class Recognition : std::uint8_t {
  No,
  Fallback,  ///< it is read only if no other format finds a level
  Possible,  ///< all such formats read it; the most levels with a player win, then the later row
  Certain,   ///< the first such format reads it, and its error is final
};

/// What a file can hold besides boards.
struct FormatCapacity {
  bool boards = true;  ///< false for a file of moves alone
  bool many_levels = true;
  bool notes = true;
  bool lists = true;
  bool other_kinds = true;  ///< holes, ice, labels and the like, in a new file
};

using Respellings = std::map<int, Respelling>;

/// One file format: a row of the table in formats.cpp, defined in the format's own folder. Each
/// function may be null, where the format cannot do that.
struct Format {
  std::string_view name;         ///< one word in small letters, by which a user asks for it
  std::string_view description;  ///< for help and dialogs: "SOK pack"
  std::string_view extensions;   ///< ".slc .xml": in small letters, the usual one first

  /// Null where another row with the same `read` recognises the text; the file's extension then
  /// chooses between them. It sees every file, so it must be quick.
  Recognition (*recognise)(std::string_view text, const ReadOptions& options) = nullptr;

  /// Gives the levels with one LevelSpans each. `read_pack` fills in the pack's text, format,
  /// options and the levels' indexes. A pack with no level and no `why_empty` declines the text,
  /// and leaves it to the other formats. Report what is not read with `report_unread` (unread.h).
  Result<Pack> (*read)(std::string_view text, const ReadOptions& options) = nullptr;

  /// Writes a new file.
  Written (*write)(const Collection& collection, const Legend& legend) = nullptr;

  /// Changes the levels in a file's own text, as `rewrite_pack` describes. It is not called when
  /// nothing has changed. Fails with ErrorKind::ExportOnly for an edit that cannot be made in
  /// place.
  Result<Written> (*rewrite)(const Pack& pack, const std::vector<Level>& levels,
                             const Respellings& respellings) = nullptr;

  FormatCapacity holds;
  bool reads_with_legend = true;    ///< if not, a legend only adds kinds that the file lacks
  bool writes_with_legend = false;  ///< otherwise a new file is in the usual symbols
  bool is_export = false;           ///< made for a game to load, and not to go on working in
  bool names_encoding = false;      ///< as XML does, so that its text cannot change encoding

  std::vector<std::string_view> extension_list() const;
};

// The rows that callers ask for by name.
extern const Format kXsbFormat;
extern const Format kSokFormat;
extern const Format kWayFormat;
extern const Format kMovesOnlyFormat;

std::span<const Format* const> all_formats();

/// Those that a new file can be written in.
std::vector<const Format*> writable_formats();

/// The row that `pack` was read by; XSB for one that was not read.
const Format& format_of(const Pack& pack);

/// By the extension of a file name, in any letter case; a last `.gz` is looked through. Null where
/// no format has it.
const Format* format_of_file(std::string_view file_name);

/// The format to write a file of this name in. The error lists the extensions that there are.
Result<const Format*> writable_format_of_file(std::string_view file_name);

/// By its name, or by one of its extensions without the dot. The error lists the names.
Result<const Format*> writable_format_named(std::string_view name);

/// For help and completion: "xsb", "sok", ...
std::vector<std::string_view> writable_format_names();

/// The usual extension of each format that can be written.
std::vector<std::string_view> writable_extensions();

/// Every extension that some format reads.
std::vector<std::string_view> readable_extensions();

/// Whether the pack's text, as it is, is a file in `format` in the values of `legend`, so that
/// `rewrite_pack` can stand in for `write_levels` and lose less.
bool is_written_in(const Pack& pack, const Format& format, const Legend& legend);

/// Writes a new file and reads it back. Fails where the format cannot be written or holds one level
/// only (ErrorKind::OneLevelOnly), where the legend has no value for a cell (LegendLacksValue), and
/// where a board would not be read back.
Result<Written> write_levels(const Collection& collection, const Format& format,
                             const Legend& legend = {});

/// Reads `text`, a changed text of `pack`, with the options that `pack` was read with.
Result<Pack> read_again(const Pack& pack, std::string text);

}  // namespace sokoscope
