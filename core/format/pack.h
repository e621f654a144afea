#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/format/legend.h"
#include "core/format/moves/moves.h"
#include "core/model/level.h"

namespace sokoscope {

struct Format;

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

/// How a bare pair of coordinates, such as `[3, 1]`, is read.
enum class PairOrder : std::uint8_t {
  Either,  ///< in the order that makes a sound level
  ColumnRow,
  RowColumn,
};

struct ReadOptions {
  Legend legend;
  std::string file_name{};  ///< without folders; empty for a text that is in no file

  /// Gives the UTF-8 text of a file that this one names, such as a tile set, by its path from this
  /// one's folder. May be empty. The pack keeps a copy, so it must own what it uses.
  std::function<Result<std::string>(std::string_view path)> read_neighbour{};

  PairOrder pairs = PairOrder::Either;
  MoveSpelling directions{};  ///< for files of moves alone, and for lists in JSON or code

  /// Keys as `Ruleset::with` takes them. Like `legend`, these go before what a file says.
  std::string rules{};

  /// A project's settings, which go after what a file says. Its legend stands in for an empty
  /// `legend`.
  std::string project_rules{};
  Legend project_legend{};

  /// For working a legend out. Each value that would need a legend becomes a stray of its cell,
  /// which has several where layers overlap, and no file is refused for the lack of a legend.
  bool keeps_values = false;

  /// Gives the path, as `read_neighbour` takes it, of the file in a Unity project that has this
  /// GUID; empty where there is none. May be empty, and must own what it uses.
  std::function<std::string(std::string_view guid)> find_asset{};

  /// `legend`, unless that is only the project's.
  Legend given_legend() const { return legend == project_legend ? Legend() : legend; }
};

/// The levels of one file, with the text that they were read from, so that nothing is lost.
struct Pack : Collection {
  std::string text;               ///< UTF-8, with its own line ends
  Legend legend;                  ///< as it was read with; never the file's own
  std::vector<LevelSpans> spans;  ///< one a level
  MoveList moves;                 ///< of a MovesOnly file, titled "Solution"
  Error why_empty;                ///< where there is no level: what the text holds instead
  std::vector<Error> unread;      ///< lines that look like a board or a solution, but were not read
  const Format* format = nullptr;  ///< of the table of formats; ask `format_of`
  ReadOptions options{};           ///< as it was read with; `legend` above overrules this one's

  /// `legend`, unless that is only the project's.
  Legend given_legend() const { return legend == options.project_legend ? Legend() : legend; }
};

/// Reads UTF-8 text of any format, which is told by its content. A bad level is still a level, and
/// a text with no board is a pack with no levels. Fails on broken XML, a `.way` of a later version,
/// and a number grid that the legend does not explain (ErrorKind::NeedsLegend).
Result<Pack> read_pack(std::string text, const ReadOptions& options = {});

}  // namespace sokoscope
