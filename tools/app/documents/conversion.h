#pragma once

#include <span>

#include "tools/app/documents/file_set.h"

namespace sokoscope {

/// The levels `ids` of `files` in one text of `format`, each with the lists of its replays. All the
/// levels of one file that is in that format already keep their text, with run lengths spelled out.
/// Arrays are written in the values of `legend`. Fails where a board would not be read back.
Result<Written> converted_text(const FileSet& files, std::span<const LevelId> ids,
                               const Format& format, const Legend& legend);

/// Whether `converted_text` keeps the text of `file`, when it is given all its levels alone.
bool keeps_own_text(const LevelFile& file, const Format& format, const Legend& legend);

}  // namespace sokoscope
