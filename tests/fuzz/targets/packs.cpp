#include <algorithm>
#include <array>

#include "core/format/formats.h"
#include "core/format/moves/moves.h"
#include "core/format/slc/slc.h"
#include "core/lint/lint.h"
#include "core/lint/shape.h"
#include "core/text/display.h"
#include "tests/fuzz/targets/targets.h"

namespace sokoscope {
namespace {

/// Run lengths can spell much in little, and that would only slow the fuzzer down.
bool is_small(const Level& level) {
  return level.grid.cells().size() <= 2'000 &&
         std::ranges::all_of(level.lists, [](const MoveList& list) {
           const Result<int> count = count_moves(list.text);
           return !count || *count <= 2'000;
         });
}

void judge_levels(const Pack& pack) {
  std::size_t last_end = 0;
  for (std::size_t index = 0; index < pack.levels.size(); ++index) {
    const Span whole = pack.spans[index].whole;
    require(last_end <= whole.begin && whole.begin <= whole.end && whole.end <= pack.text.size(),
            "levels follow each other within the text");
    last_end = whole.end;
    const Level& level = pack.levels[index];
    shape_hash(level.grid);
    for (const Finding& finding : lint_level(level).findings) {
      require(finding.place.line > 0 && finding.place.column > 0, "a finding has a place");
      for (const Cell cell : finding.cells)
        require(level.grid.contains(cell), "cells are on the board");
    }
  }
}

void write_afresh(const Pack& pack) {
  for (const Format* format : {&kSokFormat, &kSlcFormat}) {
    const Written written = format->write(pack, {});
    const bool is_plain = std::ranges::all_of(pack.levels, [&](const Level& level) {
      const bool fits = format != &kSlcFormat ||
                        (level.grid.rules == Ruleset() && !(level.grid.kinds() & kBeyondClassic));
      return fits && level.grid.height() >= 3 && level.grid.count(kUnknown) == 0 &&
             level.grid.count(kWall) > 0;
    });
    if (!is_plain) continue;
    const Result<Pack> back = read_pack(written.text);
    require(back && back->levels.size() == pack.levels.size(), "every level is read back");
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
      const Level& got = back->levels[index];
      const Level& wanted = pack.levels[index];
      // Without a player no floor is reachable, so margins are trimmed by a reader.
      require(got.grid == wanted.grid || wanted.grid.count(kPlayer) != 1, "a board is read back");
    }
  }
}

void edit_and_save(const Pack& pack) {
  const Result<Written> same = rewrite_pack(pack, pack.levels);
  require(same && same->text == pack.text, "saving an unchanged pack changes no byte");
  std::vector<Level> levels = pack.levels;
  std::ranges::reverse(levels);
  levels[0].title = "Changed";
  if (!levels[0].grid.empty()) levels[0].grid[{0, 0}] = kWall;
  const Result<Written> saved = rewrite_pack(pack, levels);
  if (!saved) return;
  const Result<Pack> back = read_pack(saved->text, {pack.legend, pack.options.file_name});
  require(back && back->levels.size() == levels.size(), "a save keeps every level");
}

void exercise_pack(std::string_view bytes, const Legend& legend,
                   const std::string& file_name = {}) {
  const Result<Pack> pack = read_pack(valid_utf8(bytes), {legend, file_name});
  if (!pack) return require(!pack.error().message.empty(), "a refusal has a cause");
  require(pack->spans.size() == pack->levels.size(), "each level has its spans");
  if (pack->levels.empty())
    return require(!pack->why_empty.message.empty(), "no level has a cause");
  if (!std::ranges::all_of(pack->levels, is_small)) return;
  judge_levels(*pack);
  write_afresh(*pack);
  edit_and_save(*pack);
}

}  // namespace

void fuzz_text(std::string_view bytes) { exercise_pack(bytes, {}); }

void fuzz_slc(std::string_view bytes) {
  exercise_pack("<?xml version=\"1.0\"?>" + std::string(bytes), {});
}

void fuzz_array(std::string_view bytes) {
  constexpr std::array kNames{"", "a.c", "a.cs", "a.js", "a.py", "a.lua", "a.rs", "a.go", "a.kt"};
  exercise_pack(bytes, bytes.size() % 2 == 0 ? Legend() : *Legend::parse(kExampleLegend),
                kNames[bytes.size() % kNames.size()]);
}

void fuzz_legend(std::string_view bytes) {
  const std::string_view first_line = bytes.substr(0, bytes.find('\n'));
  const Result<Legend> legend = Legend::parse(valid_utf8(first_line));
  if (!legend) return;
  const Result<Legend> again = Legend::parse(legend->text());
  require(again && *again == *legend, "a legend's text gives the legend");
  exercise_pack(bytes.substr(first_line.size()), *legend);
}

}  // namespace sokoscope
