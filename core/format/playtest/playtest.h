#pragma once

#include "core/format/formats.h"

namespace sokoscope {

/// One web page on which a pack can be played. It holds boards, titles and authors, and neither
/// lists nor notes, which may give a solution away.
extern const Format kPageFormat;

/// What a tester saves from that page: a SOK pack that starts with `:: playtest 1`, also as the
/// body of a mail. It is a record, and is never written to.
extern const Format kPlaytestFormat;

// The notes that the page gives each level of such a file, and a `.way` that is copied from it.
inline constexpr std::string_view kTesterKey = "Tester";
inline constexpr std::string_view kCollectionKey = "Collection";  ///< the title of the page

/// The same for a level's board and for that board as it comes back from the page, where unknown
/// symbols have become floor and margins may be gone.
Grid playtest_key(const Grid& grid);

}  // namespace sokoscope
