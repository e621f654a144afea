#include "core/format/text/game_splice.h"

#include <fmt/core.h>

#include "core/format/reading/stated_rules.h"
#include "core/format/text/writer.h"

namespace sokoscope {

std::string restate(Splice& splice, std::span<const StatedGame::Line> lines, std::string_view key,
                    const std::string& value) {
  if (lines.empty()) return value.empty() ? "" : fmt::format("{}: {}\n", key, value);
  for (const StatedGame::Line& line : lines) {
    const bool stays = &line == lines.data() && !value.empty();
    stays ? splice.replace(line.value, value) : splice.replace(line.whole, "");
  }
  return {};
}

bool overrules_stated_game(const Pack& pack) {
  const Legend given = pack.given_legend();
  if (format_of(pack).rewrite != rewrite_text_pack || pack.levels.empty()) return false;
  if (pack.options.rules.empty() && given.empty()) return false;
  const auto is_overruled = [&](const StatedGame& stated) {
    const auto differs = [&](const Legend::Entry& entry) {
      return std::ranges::count(given.entries(), entry.value, &Legend::Entry::value) > 0 &&
             kinds_text(entry.flags, stated.legend.labels()) !=
                 kinds_text(given.meaning_of(entry.value), given.labels());
    };
    return rules_under({}, merged_rules(stated.rules, pack.options.rules)) !=
               rules_under({}, merged_rules(pack.options.rules, stated.rules)) ||
           std::ranges::any_of(stated.legend.entries(), differs);
  };
  const Lines lines(pack.text);
  const GameLines game(lines);
  return is_overruled(game.of_pack(pack)) ||
         std::ranges::any_of(pack.spans, [&](const LevelSpans& spans) {
           return is_overruled(game.within(spans.whole));
         });
}

std::optional<Pack> with_game_stated(const Pack& pack, GameFrom from) {
  if (format_of(pack).rewrite != rewrite_text_pack || pack.levels.empty() ||
      !only_adds_kinds(pack.legend)) {
    return std::nullopt;
  }
  ReadOptions options = pack.options;
  options.legend = pack.legend;
  const bool takes_project = from == GameFrom::UserAndProject;
  const std::string first_rules = std::exchange(options.rules, {});
  const std::string last_rules = takes_project ? options.project_rules : "";
  const Legend first_legend = options.given_legend();
  const Legend last_legend = takes_project ? options.project_legend : Legend();
  if (first_rules.empty() && last_rules.empty() && first_legend.empty() && last_legend.empty())
    return std::nullopt;
  options.legend = {};

  const Lines lines(pack.text);
  const GameLines game(lines);
  Splice splice;
  std::string new_lines;
  const auto state = [&](const StatedGame& old, bool is_of_pack) {
    const std::string rules =
        merged_rules(merged_rules(is_of_pack ? last_rules : "", old.rules), first_rules);
    if (rules != old.rules && (is_of_pack || !old.rules.empty()))
      new_lines += restate(splice, old.rules_lines, kRulesKey, rules);
    Result<Legend> legend = first_legend.before(old.legend);
    if (legend && is_of_pack) legend = legend->before(last_legend);
    const bool is_news =
        legend && std::ranges::any_of(legend->entries(), [&](const Legend::Entry& entry) {
          return kinds_text(entry.flags, legend->labels()) !=
                 kinds_text(old.legend.meaning_of(entry.value), old.legend.labels());
        });
    if (is_news && (is_of_pack || !old.legend.empty()))
      new_lines += restate(splice, old.legend_lines, kLegendKey, legend->text());
  };
  state(game.of_pack(pack), true);
  for (const LevelSpans& spans : pack.spans) state(game.within(spans.whole), false);
  if (!new_lines.empty()) {
    int top = 0;
    while (&format_of(pack) == &kWayFormat && !holds(lines[top++], ':')) continue;
    const bool has_gap = trimmed(lines[top]).empty();
    splice.insert(
        lines.span_of(lines[top]).begin,
        replaced(has_gap ? '\n' + new_lines : new_lines + '\n', "\n", line_end_of(pack.text)));
  }
  Result<Pack> stated = read_pack(splice.applied_to(pack.text, {0, pack.text.size()}), options);
  if (!stated || stated->levels != pack.levels) return std::nullopt;
  return std::move(*stated);
}

}  // namespace sokoscope
