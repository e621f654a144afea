#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/format/reading/lines.h"

namespace sokoscope {

// The lines `Rules: win=all-goals` and `Legend: hole=O` of a text pack. They belong to the level or
// the pack that a note in their place would belong to, but are no notes: readers put what they say
// into the grids, and writers make them anew from those.

inline constexpr std::string_view kRulesKey = "Rules";
inline constexpr std::string_view kLegendKey = "Legend";

/// False for prose under one of the two keys, and for a line that is mistyped.
bool is_game_line(std::string_view line);

/// For a format whose reader knows no such lines: takes those with rules out of the notes.
void take_rules_from_notes(Pack& pack);

/// Each with a line feed. What is empty gets no line.
std::string game_lines_text(std::string_view rules, const Legend& legend);

/// It only gives free symbols to kinds that classic Sokoban lacks.
bool only_adds_kinds(const Legend& legend);

/// What the lines of one level, or those of the pack, say. Of two lines the later wins.
struct StatedGame {
  struct Line {
    Span whole;  ///< with its line end
    Span value;
  };

  std::string rules;
  Legend legend;
  std::vector<Line> rules_lines;
  std::vector<Line> legend_lines;
  std::optional<Doubt> about_rules;   ///< of the first line that is mistyped
  std::optional<Doubt> about_legend;  ///< likewise; it matters where a symbol is unknown
};

class GameLines {
 public:
  explicit GameLines(const Lines& lines);

  bool empty() const { return found_.empty(); }
  StatedGame within(Span span) const;

  /// Of a pack that was read from these lines, and has a level.
  StatedGame of_pack(const Pack& pack) const { return within({0, pack.spans[0].whole.begin}); }

  /// For finding the boards, before it is known which line belongs to which: each symbol that any
  /// line names, with one label for all; and whether any line makes the edge a wall.
  Legend all_symbols() const;
  bool may_wall_edge() const;

 private:
  struct Found {
    StatedGame::Line line;
    std::string_view value;
    bool is_legend = false;
    std::optional<Doubt> doubt{};
  };

  std::vector<Found> found_;
};

/// The user's legend, then the level's, the pack's and the project's, value by value.
Result<Legend> legend_under(const ReadOptions& options, const Legend& of_pack,
                            const Legend& of_level = {});

}  // namespace sokoscope
