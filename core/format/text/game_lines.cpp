#include "core/format/text/game_lines.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "core/format/reading/stated_rules.h"
#include "core/format/text/prose.h"
#include "core/format/text/wrapping.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// Legends are searched entry by entry, so their size is bounded.
constexpr std::size_t kMostStatedSymbols = 1'000;

std::optional<KeyValue> game_key_of(std::string_view line) {
  if (!holds(line, ':')) return std::nullopt;
  const std::optional<KeyValue> pair = key_value_of(content_of_line(unwrapped(line)));
  const bool is_ours =
      pair && (equals_any_case(pair->key, kRulesKey) || equals_any_case(pair->key, kLegendKey));
  return is_ours ? pair : std::nullopt;
}

Result<Legend> stated_legend(std::string_view value) {
  if (std::cmp_greater(std::ranges::count(value, '='), kMostStatedSymbols)) {
    return Error{fmt::format("it has more than {} entries", grouped(kMostStatedSymbols))};
  }
  return Legend::parse(value);
}

/// People also explain the usual symbols to a reader, as in `wall = #, floor = space`.
bool tells_news(const Legend::Entry& entry) {
  const bool is_symbol = entry.value.size() == 1 || !is_ascii(entry.value[0]);
  if (!is_symbol) return (entry.flags & kBeyondClassic) || is_digit(entry.value[0]);
  return Legend().meaning_of(entry.value) != entry.flags;
}

bool states_legend(std::string_view value) {
  const Result<Legend> legend = stated_legend(value);
  return legend && std::ranges::any_of(legend->entries(), tells_news);
}

/// Without it, a board would have no unknown symbol and yet be another.
bool changes_usual_symbol(std::string_view value) {
  return std::ranges::any_of(split(value, ','), [](std::string_view part) {
    Result<Legend> alone = Legend::parse(part);
    if (const std::size_t equals = part.rfind('='); !alone && equals != std::string_view::npos)
      alone = Legend::parse(fmt::format("{}={}", part.substr(equals + 1), part.substr(0, equals)));
    return alone && !alone->empty() && tells_news(alone->entries()[0]) &&
           Legend().meaning_of(alone->entries()[0].value) != kUnknown;
  });
}

/// As `Rules = push=any` does, and the second line of rules that were wrapped.
bool holds_rules_without_key(std::string_view line) {
  if (!holds(line, '=')) return false;
  line = content_of_line(unwrapped(line));
  if (equals_any_case(line.substr(0, kRulesKey.size()), kRulesKey))
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t=-", kRulesKey.size())));
  return !line.empty() && is_letter(line[0]) && states_rules(line);
}

}  // namespace

bool is_game_line(std::string_view line) {
  const std::optional<KeyValue> pair = game_key_of(line);
  if (!pair) return false;
  return equals_any_case(pair->key, kRulesKey) ? states_rules(pair->value)
                                               : states_legend(pair->value);
}

void take_rules_from_notes(Pack& pack) {
  const auto take = [](std::string& notes, std::span<Level> levels) {
    if (!contains_any_case(notes, kRulesKey)) return;
    std::string rest;
    bool has_taken = false;
    for (const std::string_view line : split(notes, '\n')) {
      const std::optional<KeyValue> pair = game_key_of(line);
      const bool is_taken = pair && equals_any_case(pair->key, kRulesKey) &&
                            take_rules(pair->value, {}, levels) && states_rules(pair->value);
      has_taken |= is_taken;
      if (!is_taken) append_line(rest, line);
    }
    if (has_taken) notes = std::move(rest);
  };
  std::vector<std::string> own;
  own.reserve(pack.levels.size());
  for (Level& level : pack.levels) own.push_back(std::exchange(level.source.rules, {}));
  take(pack.notes, pack.levels);
  for (std::size_t index = 0; index < own.size(); ++index) {
    Level& level = pack.levels[index];
    level.source.rules = merged_rules(level.source.rules, own[index]);
    take(level.notes, {&level, 1});
  }
}

std::string game_lines_text(std::string_view rules, const Legend& legend) {
  return (rules.empty() ? "" : fmt::format("{}: {}\n", kRulesKey, rules)) +
         (legend.empty() ? "" : fmt::format("{}: {}\n", kLegendKey, legend.text()));
}

bool only_adds_kinds(const Legend& legend) {
  return std::ranges::all_of(legend.entries(), [](const Legend::Entry& entry) {
    const Flags usual = Legend().meaning_of(entry.value);
    return usual == kUnknown ? (entry.flags & kBeyondClassic) != 0 : usual == entry.flags;
  });
}

GameLines::GameLines(const Lines& lines) {
  for (int index = 0; index < lines.size(); ++index) {
    const std::optional<KeyValue> pair = game_key_of(lines[index]);
    if (!pair && holds_rules_without_key(lines[index])) {
      const Span span = lines.span_of(lines[index]);
      found_.push_back({{span, span},
                        lines[index],
                        false,
                        Doubt{.message = "these rules were not read: write all of them on one line "
                                         "that starts with \"Rules:\"",
                              .place = {index + 1, 1}}});
    }
    if (!pair) continue;
    const Span value = lines.span_of(pair->value);
    Found found{{{lines.span_of(lines[index]).begin, lines.offset_of(index + 1)}, value},
                pair->value,
                equals_any_case(pair->key, kLegendKey)};
    if (!is_game_line(lines[index])) {
      const Place place{
          index + 1,
          1 + character_count(Span{found.line.whole.begin, value.begin}.of(lines.text()))};
      if (!found.is_legend) {
        found.doubt = doubt_about_rules(pair->value, place);
      } else if (const Result<Legend> legend = stated_legend(pair->value);
                 !legend && holds(pair->value, '=')) {
        found.doubt = {.message = "this legend was not read: " + legend.error().message,
                       .place = place};
      }
      if (!found.doubt) continue;
    }
    found_.push_back(std::move(found));
  }
}

StatedGame GameLines::within(Span span) const {
  StatedGame game;
  auto each = std::ranges::lower_bound(found_, span.begin, {},
                                       [](const Found& found) { return found.line.value.begin; });
  for (; each != found_.end() && each->line.value.begin < span.end; ++each) {
    if (each->doubt) {
      const bool always_matters = !each->is_legend || changes_usual_symbol(each->value);
      std::optional<Doubt>& first = always_matters ? game.about_rules : game.about_legend;
      if (!first) first = each->doubt;
    } else if (each->is_legend) {
      game.legend_lines.push_back(each->line);
      Result<Legend> both = Legend::parse(each->value)->before(game.legend);
      if (both && both->entries().size() <= kMostStatedSymbols) game.legend = std::move(*both);
    } else {
      game.rules_lines.push_back(each->line);
      game.rules = merged_rules(game.rules, each->value);
    }
  }
  return game;
}

Legend GameLines::all_symbols() const {
  std::vector<Legend::Entry> entries;
  std::set<std::string> values;
  for (const Found& found : found_) {
    if (!found.is_legend || found.doubt) continue;
    const Result<Legend> legend = Legend::parse(found.value);
    for (const Legend::Entry& entry : legend->entries()) {
      if (values.size() == kMostStatedSymbols || !values.insert(entry.value).second) continue;
      Flags flags = entry.flags & ~kAllLabels;
      for (const Flags kind : {kBox, kGoal}) {
        if (label_of(entry.flags, kind) != 0) flags |= labelled(kind, 1);
      }
      entries.push_back({entry.value, flags, entry.is_outside});
    }
  }
  return Legend(std::move(entries));
}

bool GameLines::may_wall_edge() const {
  return std::ranges::any_of(found_, [](const Found& found) {
    return !found.is_legend && !found.doubt && rules_under({}, found.value).edge == EdgeRule::Wall;
  });
}

Result<Legend> legend_under(const ReadOptions& options, const Legend& of_pack,
                            const Legend& of_level) {
  if (of_pack.empty() && of_level.empty()) return options.legend;
  Result<Legend> legend = options.given_legend();
  for (const Legend* later : {&of_level, &of_pack, &options.legend}) {
    if (legend) legend = legend->before(*later);
  }
  return legend;
}

}  // namespace sokoscope
