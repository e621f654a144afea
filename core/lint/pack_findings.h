#pragma once

#include <vector>

#include "core/format/pack.h"
#include "core/lint/lint.h"

namespace sokoscope {

/// The findings that are about a file and not about one of its levels: its `unread-lines`, in the
/// order of the text. A pack with no level has none, since its `why_empty` says more.
std::vector<Finding> lint_pack_text(const Pack& pack, const LintSettings& settings = {});

/// Whether a pack with no levels has something that looks like a board.
bool holds_unread_board(const Pack& pack);

}  // namespace sokoscope
