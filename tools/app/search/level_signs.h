#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "tools/app/documents/legend_fit.h"

namespace sokoscope {

// Whether a file that nobody named holds levels, by its content.

/// By the first bytes of a file. UTF-16 and zipped text are not binary.
bool looks_binary(std::string_view start);

/// Sentences, as of a level's story: much of the alphabet in words, and hardly a digit.
bool is_prose(std::string_view text);

/// More digits than letters, as coordinates have, and an index of titles has not.
bool is_rich_in_digits(std::string_view text);

/// Several long words in which capitals, small letters and digits take turns, as in base64.
bool has_encoded_data(std::string_view text);

/// A glance at a text, some fifty times as quick as reading it, so that a search need not read most
/// of a project. It errs on the side of yes.
class LevelSniffer {
 public:
  bool may_hold_levels(std::string_view text, bool is_code);

 private:
  Flags kind_named(std::string_view word);

  std::unordered_map<std::size_t, Flags> kinds_;  ///< by the hash of a word
};

/// A map or a scene of an editor or an engine.
bool is_scene(std::string_view text, const ReadOptions& options);

/// In rising order of certainty.
enum class LevelSign : std::uint8_t {
  None,
  Lines,   ///< lines of a few characters, as a level has, but so has a comment or a list
  Grid,    ///< an array of a few values, as a level is, but so is a sprite or a table
  Walled,  ///< such rows with one value all around
  Level,   ///< a player, a box, and something to reach
};

struct LevelEvidence {
  LevelSign sign = LevelSign::None;
  Place place;
  std::size_t boards = 0;  ///< of the file, whatever their values mean
};

bool holds_a_level(const Pack& pack);

/// Reads the text once more, without a legend, where it has no level as it was read.
LevelEvidence evidence_of(const FirstReading& reading);

}  // namespace sokoscope
