#include "core/format/reading/guesses.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/format/array/arrays.h"
#include "core/format/pieces/pieces.h"
#include "core/format/reading/declarations.h"
#include "core/format/reading/words.h"
#include "core/model/mechanics/mechanic.h"
#include "core/model/region.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The room that the player has, and the pieces.
auto playing_field_of(const Grid& grid) {
  return std::tuple(std::ranges::count(flooded(grid, grid.find(kPlayer)), true),
                    grid.count(kPlayer), grid.count(kBox), grid.count(kGoal));
}

bool plays_alike(const Grid& a, const Grid& b) {
  // Where the player is missing, any value may be the one that stands for it.
  return a.count(kPlayer) == 0 ? a == b : playing_field_of(a) == playing_field_of(b);
}

std::string guess_message(const Legend::Entry& entry) {
  const std::string value = shortened(entry.value, 40);
  const std::string kind = describe(entry.flags);
  if (entry.other_name.empty()) {
    return fmt::format("the meaning of \"{}\" is a guess: it is shown as {}", value, kind);
  }
  return fmt::format("\"{}\" is shown as {}, but the game calls it {}{}", value, kind,
                     shortened(entry.other_name, 40),
                     entry.file.empty() ? "" : fmt::format(" ({}:{})", entry.file, entry.line));
}

// The text is read once more with the opposite meaning, which works alike in every format.
std::vector<ValueUse> uses_under(const Pack& pack, const Legend& legend,
                                 const Legend::Entry& entry) {
  std::vector<Legend::Entry> entries = legend.confirmed().entries();
  for (Legend::Entry& each : entries) {
    if (each.value == entry.value) each = {each.value, each.flags == kWall ? kFloor : kWall};
  }
  ReadOptions options = pack.options;
  options.legend = Legend(std::move(entries), legend.labels());
  const Result<Pack> other = read_pack(pack.text, options);
  const bool has_same_levels = other && other->levels.size() == pack.levels.size();
  std::vector<ValueUse> uses;
  for (int level = 0; level < std::ssize(pack.levels); ++level) {
    const Grid& grid = pack.levels[level].grid;
    if (!has_same_levels) {
      uses.push_back({level});
    } else if (const Grid& changed = other->levels[level].grid; !plays_alike(grid, changed)) {
      const bool is_aligned = changed.height() == grid.height() && changed.width() == grid.width();
      uses.push_back({level, is_aligned ? changed_cells(changed, grid) : std::vector<Cell>()});
    }
  }
  return uses;
}

/// By usual symbol, the name under which the code declares it as something else.
std::map<std::string, std::string_view> renamed_symbols(const Pack& pack) {
  std::map<std::string, std::string_view> as_things;
  std::map<std::string, std::string_view> as_kinds;
  std::set<std::string> agreed;
  for (const NamedValue& named :
       named_values_in(pack.text, syntax_of(pack.text, pack.options.file_name))) {
    const Flags usual = named.value.size() == 1 ? flags_of(named.value[0]) : kUnknown;
    if (usual == kUnknown || named.form == NamedValue::Form::Loose) continue;
    if (std::ranges::count(pack.legend.entries(), named.value, &Legend::Entry::value) > 0) continue;
    const std::optional<Flags> meaning = meaning_of_name(named.name);
    if (!meaning) {
      if (declares_other_thing(named) && !is_keyboard_key(named.name))
        as_things.try_emplace(named.value, named.name);
    } else if (*meaning == usual || (*meaning & usual) != 0) {  // `*` is drawn as a box, too
      agreed.insert(named.value);
    } else {
      as_kinds.try_emplace(named.value, named.name);
    }
  }
  // A second table may well say what lies under a piece.
  for (const std::string& symbol : agreed) as_kinds.erase(symbol);
  as_things.merge(as_kinds);
  return as_things;
}

void doubt_renamed_symbols(Pack& pack) {
  const Format& format = format_of(pack);
  const bool is_code = format.read == kSourceFormat.read || &format == &kPiecesFormat;
  if (!is_code || pack.options.keeps_values || pack.levels.empty()) return;
  const std::map<std::string, std::string_view> renamed = renamed_symbols(pack);
  std::vector<Legend::Entry> as_read = pack.legend.entries();
  std::vector<Legend::Entry> as_declared = pack.legend.confirmed().entries();
  for (const auto& [symbol, name] : renamed) {
    as_read.push_back(
        {.value = symbol, .flags = flags_of(symbol[0]), .other_name = std::string(name)});
    if (const std::optional<Flags> kind = meaning_of_name(name))
      as_declared.push_back({symbol, *kind});
  }
  for (const Legend::Entry& entry : std::span(as_read).last(renamed.size())) {
    std::vector<Legend::Entry> suggested = as_declared;
    if (!meaning_of_name(entry.other_name)) suggested.push_back(entry);
    for (ValueUse& use : uses_under(pack, Legend(as_read, pack.legend.labels()), entry)) {
      pack.levels[use.level].source.doubts.push_back(
          {.kind = Doubt::Kind::Guess,
           .message = guess_message(entry),
           .cells = std::move(use.cells),
           .advice = ErrorKind::GuessedLegend,
           .suggestion = Legend(suggested, pack.legend.labels()).text()});
    }
  }
}

void note_named_kinds(Pack& pack) {
  for (const Legend::Entry& entry : pack.legend.entries()) {
    const bool is_by_name =
        entry.source == Legend::Source::Name || entry.source == Legend::Source::Code;
    const Flags kinds = entry.flags & kBeyondClassic & ~(entry.flags & kBox ? kFloor : kAllLabels);
    if (!is_by_name || kinds == kFloor) continue;
    Doubt assumption = assumption_about(entry, pack.legend.labels(), pack.legend);
    for (Level& level : pack.levels) {
      assumption.cells = level.grid.find(kinds);
      if (!assumption.cells.empty()) level.source.assumptions.push_back(assumption);
    }
  }
}

}  // namespace

std::vector<ValueUse> uses_of_value(const Pack& pack, const Legend::Entry& entry) {
  return uses_under(pack, pack.legend, entry);
}

Doubt assumption_about(const Legend::Entry& entry, const Labels& labels, const Legend& legend) {
  std::string rule;
  for (const Mechanic* mechanic : all_mechanics()) {
    if (entry.flags & mechanic->kinds & ~(entry.flags & kBox ? kFloor : kAllLabels))
      rule = mechanic->summary;
  }
  if (rule.ends_with('.')) rule.pop_back();
  if (entry.flags & kIce) rule += ", the player too unless the rules say ice=boxes";
  const Result<Legend> both = legend.before(Legend({{entry.value, entry.flags}}, labels));
  const std::string& name = entry.other_name.empty() ? entry.value : entry.other_name;
  return {.message = fmt::format("\"{}\" is taken for {} by its name. {}", shortened(name, 40),
                                 kinds_text(entry.flags, labels), rule),
          .advice = ErrorKind::GuessedLegend,
          .suggestion = both ? both->text() : ""};
}

void doubt_guessed_values(Pack& pack) {
  doubt_renamed_symbols(pack);
  note_named_kinds(pack);
  for (const Legend::Entry& entry : pack.legend.entries()) {
    // What lay outside the walls of the levels that were sampled may lie inside in another.
    if (!entry.is_guess() && entry.source != Legend::Source::OutsideWalls) continue;
    for (ValueUse& use : uses_of_value(pack, entry)) {
      Level& level = pack.levels[use.level];
      const bool has_leak = std::ranges::any_of(
          edge_of(level.grid), [&, reach = flooded(level.grid, level.grid.find(kPlayer))](
                                   Cell cell) { return reach[level.grid.index_of(cell)]; });
      if (has_leak && !entry.is_guess()) continue;  // an open border, which is a fault of its own
      level.source.doubts.push_back({.kind = Doubt::Kind::Guess,
                                     .message = guess_message(entry),
                                     .cells = std::move(use.cells),
                                     .advice = ErrorKind::GuessedLegend,
                                     .suggestion = pack.legend.confirmed().text(),
                                     .value = entry.value});
    }
  }
}

}  // namespace sokoscope
