#include "core/format/write.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/formats.h"
#include "core/format/moves/spelling.h"
#include "core/format/saving/checks.h"
#include "core/format/text/writer.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// A new file has only the board, so it no longer shows what the reader was unsure of.
void add_loss_of_doubts(const std::vector<Level>& levels, std::vector<std::string>& losses) {
  const auto has_doubts = [](const Level& level) { return !level.source.doubts.empty(); };
  const auto first = std::ranges::find_if(levels, has_doubts);
  if (first == levels.end()) return;
  const auto others = std::ranges::count_if(levels, has_doubts) - 1;
  losses.push_back(
      fmt::format("level {}{} may not be as in the game, and the new file does not show that: {}",
                  first - levels.begin() + 1, others > 0 ? " and " + counted(others, "other") : "",
                  first->source.doubts[0].message));
}

Result<> check_holds_kinds(const std::vector<Level>& levels, const Format& format) {
  for (std::size_t index = 0; index < levels.size() && !format.holds.other_kinds; ++index) {
    const Grid& grid = levels[index].grid;
    const auto cell =
        std::ranges::find_if(grid.cells(), [](Flags flags) { return flags & kBeyondClassic; });
    if (cell == grid.cells().end()) continue;
    return Error{
        fmt::format("{} has no symbol for \"{}\", which level {} has; a .sok file holds it",
                    format.description, describe(*cell, grid.labels), index + 1)};
  }
  return {};
}

/// The user's keys go before the file's, so an edit to one of them would not last.
Result<> check_rules_can_be_stated(const Pack& pack, const std::vector<Level>& levels) {
  for (int index = 0; index < std::ssize(levels) && !pack.options.rules.empty(); ++index) {
    const Ruleset& rules = levels[index].grid.rules;
    if (*rules.with(pack.options.rules) == rules) continue;
    return level_not_saved(index,
                           {fmt::format("its rules differ from {}, which the file was opened with",
                                        printable(pack.options.rules))});
  }
  return {};
}

}  // namespace

Result<Written> write_levels(const Collection& collection, const Format& format,
                             const Legend& legend) {
  if (format.write == nullptr) {
    return Error{.message = fmt::format("a new file cannot be written as {}", format.description),
                 .kind = ErrorKind::UnknownFormat};
  }
  const std::string_view extension = format.extension_list()[0];
  if (!format.holds.many_levels && collection.levels.size() != 1) {
    return Error{.message = fmt::format("a {} file holds exactly one level", extension),
                 .kind = ErrorKind::OneLevelOnly};
  }
  const ReadOptions options{format.writes_with_legend ? legend : Legend(), std::string(extension)};
  const Result<> covered = format.writes_with_legend
                               ? check_legend_covers(collection.levels, options.legend)
                               : check_holds_kinds(collection.levels, format);
  if (!covered) return covered.error();
  Written written = format.write(collection, options.legend);
  add_loss_of_doubts(collection.levels, written.losses);
  if (format.read == nullptr) return written;
  const Result<> whole = check_has_boards(read_pack(written.text, options), collection.levels);
  if (!whole) return whole.error();
  return written;
}

Result<Written> rewrite_pack(const Pack& pack, const std::vector<Level>& levels,
                             const std::map<int, Respelling>& respellings) {
  const auto is_same = [](const Level& level, const Level& old) {
    return level.source.index == old.source.index && level == old;
  };
  if (respellings.empty() && std::ranges::equal(levels, pack.levels, is_same)) {
    return Written{pack.text};
  }
  const Format& format = format_of(pack);
  if (format.rewrite == nullptr) {
    return export_only(
        fmt::format("changes cannot be saved in this format ({})", format.description));
  }
  if (const Result<> allowed = check_doubts_allow(pack, levels); !allowed) return allowed.error();
  if (const Result<> may = check_rules_can_be_stated(pack, levels); !may) return may.error();
  Result<Written> written = format.rewrite(pack, levels, respellings);
  if (!written) return written;
  const Result<Pack> back = read_again(pack, written->text);
  if (const Result<> whole = check_has_boards(back, levels); !whole) {
    return export_only(whole.error().message);
  }
  if (back->levels.size() != levels.size()) {
    return export_only("the file would not be read back with the same number of levels");
  }
  if (const Result<> sure = check_no_guess_is_written(pack, levels, *back); !sure)
    return sure.error();
  written->losses = dropped_edits(pack, levels, *back);
  return written;
}

std::string board_text(const Grid& grid) { return text_level({.grid = grid}, {}, false); }

}  // namespace sokoscope
