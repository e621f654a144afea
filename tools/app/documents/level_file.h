#pragma once

#include <filesystem>
#include <memory>

#include "core/format/formats.h"
#include "core/lint/lint.h"
#include "tools/app/text/files.h"

namespace sokoscope {

/// How a file came to be read.
enum class Origin : std::uint8_t {
  Named,
  InFolder,  ///< a search took it for a level file
  Included,  ///< by a glob or by its extension, whatever it holds
  BesideLevel,
  Pasted,
};

inline bool is_from_search(Origin origin) {
  return origin == Origin::InFolder || origin == Origin::Included;
}

/// A pack or a replay as it was read; see open.h and save.h. Copies are cheap and share the pack.
struct LevelFile {
  std::filesystem::path path;        ///< as the user gave it; for pasted text, just a name
  std::shared_ptr<const Pack> pack;  ///< never null
  Encoding encoding;
  Origin origin = Origin::Named;
  LintSettings settings;        ///< from the nearest `sokoscope.toml`
  bool is_from_reader = false;  ///< the pack is what a program printed, not the file's own text
  bool has_inferred_legend = false;
  std::string suggested_legends;  ///< one a line, that would make more of its levels playable

  /// A `.way` by content or by name, or a file of only moves.
  bool is_replay() const;

  /// Attempts that the page for testers saved, or copied as a `.way`.
  bool is_from_tester() const;

  /// A file of only moves: they are `pack->moves`.
  bool is_moves_only() const { return &format_of(*pack) == &kMovesOnlyFormat; }

  /// It holds neither a level nor moves; `pack->why_empty` says what it holds instead.
  bool is_empty() const { return pack->levels.empty() && !is_moves_only(); }

  /// Nothing promised a level in it, and nothing in it looks like one.
  bool may_lack_levels() const;
};

/// A file that was not named and whose extension promises no level. Where it holds no board, that
/// is a finding, and does not stop the run.
bool may_hold_anything(const std::filesystem::path& path, Origin origin);

/// `read_pack`, with what the lint rules have to say of the text added to the pack's doubts.
Result<LevelFile> parse_level_file(const std::filesystem::path& path, DecodedText decoded,
                                   const ReadOptions& options);

}  // namespace sokoscope
