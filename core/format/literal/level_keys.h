#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/format/layers/place_index.h"
#include "core/format/literal/literal.h"
#include "core/format/pack.h"

namespace sokoscope {

// What a game keeps beside a board, under the keys that games usually give it.

/// A key in small letters, without its separators or what owns it: `this.Level_Name` is
/// "levelname".
std::string plain_key(std::string_view key);

/// The key is one that holds moves.
bool is_key_of_moves(std::string_view key);

/// The key is one that holds a title, an author or notes.
bool is_key_of_text(std::string_view key);

struct LevelTarget {
  Level& level;
  LevelSpans& spans;
  std::vector<Error>& unread;
};

/// Takes the title, author, notes and solutions from the items of `object`.
void read_level_keys(const Literal& object, const ReadOptions& options, PlaceIndex& places,
                     LevelTarget target);

/// Takes the title, author and notes of a pack from the items of `object`.
void read_pack_keys(const Literal& object, Pack& pack);

/// For boards that were found in `text` without regard to its structure: reads the keys beside each
/// of them, and those of the whole.
void add_level_keys(std::string_view text, const ReadOptions& options, Pack& pack);

}  // namespace sokoscope
