#pragma once

#include <string>

#include "core/format/pack.h"

namespace sokoscope {

/// What is said of a pack as a whole.
struct PackTexts {
  std::string title;
  std::string author;
  std::string notes;

  static PackTexts of(const Collection& pack) { return {pack.title, pack.author, pack.notes}; }
  bool operator==(const PackTexts&) const = default;
};

/// `pack` with other texts, and the same levels. Only what stands before its first level is written
/// anew, unless that would change how the level is read. Fails (ErrorKind::ExportOnly) for a game's
/// own file, which has no place for them.
Result<Pack> with_texts(const Pack& pack, const PackTexts& texts);

}  // namespace sokoscope
