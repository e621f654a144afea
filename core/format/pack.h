#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/format/legend.h"
#include "core/model/level.h"

namespace sokoscope {

enum class PackFormat : std::uint8_t {
  Text,       ///< XSB, SOK or Boxoban, also in a legend's values
  Way,        ///< a text that starts with `:: way N`
  MovesOnly,  ///< no board, and one list
  Slc,
  Array,  ///< boards in source code or JSON
};

/// Bytes of a pack's text.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool empty() const { return begin == end; }
  std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
};

struct LevelSpans {
  Span whole;  ///< all that belongs to the level
  Span board;
  Span title;   ///< of its text alone; empty where there is none
  Span author;  ///< likewise
};

/// The levels of one file, with the text that they were read from, so that nothing is lost.
struct Pack : Collection {
  PackFormat format = PackFormat::Text;
  std::string text;               ///< UTF-8, with its own line ends
  Legend legend;                  ///< as it was read with
  std::vector<LevelSpans> spans;  ///< one a level
  MoveList moves;                 ///< of a MovesOnly file, titled "Solution"
  Error why_empty;                ///< where there is no level: what the text holds instead
  std::vector<Error> doubts;      ///< lines that look like part of a level, but were read as text
};

struct ReadOptions {
  Legend legend;
};

/// Reads UTF-8 text of any format, which is told by its content. A bad level is still a level, and
/// a text with no board is a pack with no levels. Fails on broken XML, a `.way` of a later version,
/// and a number grid that the legend does not explain (ErrorKind::NeedsLegend).
Result<Pack> read_pack(std::string text, const ReadOptions& options = {});

}  // namespace sokoscope
