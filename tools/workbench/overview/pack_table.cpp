#include "tools/workbench/overview/pack_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/moves/actions.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

using SortKey = PackColumn::SortKey;
using Count = std::optional<int>;

Count number_of(const LevelFacts& facts) { return facts.place.index + 1; }
Count boxes_of(const LevelFacts& facts) { return facts.level().grid.count(kBox); }

Count moves_of(const LevelFacts& facts) {
  const BoardVerdict& verdict = facts.verdict();
  return verdict.status == Status::Solved ? Count(move_count(verdict.solution)) : std::nullopt;
}

Count pushes_of(const LevelFacts& facts) {
  return facts.verdict().status == Status::Solved ? Count(facts.verdict().pushes) : std::nullopt;
}

template <int PlayCount::*part>
Count plays_of(const LevelFacts& facts) {
  const PlayCount count = facts.analysis.attempts().count(facts.place);
  return count.plays > 0 ? Count(count.*part) : std::nullopt;
}

template <Count (*count)(const LevelFacts&)>
PackColumn count_column(std::string_view title, float width) {
  return {
      title, width, true,
      [](const LevelFacts& facts) { return Remark{count(facts) ? grouped(*count(facts)) : ""}; },
      [](const LevelFacts& facts) {
        return count(facts) ? SortKey(1.0 * *count(facts)) : std::nullopt;
      }};
}

Remark title_cell(const LevelFacts& facts) { return {facts.library.title_of(facts.place)}; }
SortKey title_key(const LevelFacts& facts) { return lower_case(title_cell(facts).text); }

Remark verdict_cell(const LevelFacts& facts) {
  const std::optional<Status> status = facts.verdict().status;
  if (!status) return {"not checked"};
  if (status == Status::Solved) return {"solvable", Tone::Good};
  return {std::string(name_of(*status)), status == Status::Unknown ? Tone::Warning : Tone::Bad};
}

SortKey verdict_key(const LevelFacts& facts) {
  const std::optional<Status> status = facts.verdict().status;
  return status ? SortKey(static_cast<double>(*status)) : std::nullopt;
}

Remark size_cell(const LevelFacts& facts) {
  return {fmt::format("{}×{}", facts.level().grid.width(), facts.level().grid.height())};
}

SortKey size_key(const LevelFacts& facts) {
  return 1.0 * facts.level().grid.width() * facts.level().grid.height();
}

Remark findings_cell(const LevelFacts& facts) {
  const std::optional<LevelFinding> worst = facts.analysis.worst_finding(facts.place);
  if (!worst) return {};
  const std::size_t others = facts.analysis.findings(facts.place).size() - 1;
  return {std::string(worst->rule) + (others > 0 ? " +" + grouped(others) : ""),
          tone_of(worst->severity)};
}

/// The most severe first, and findings of one rule together.
SortKey findings_key(const LevelFacts& facts) {
  const std::optional<LevelFinding> worst = facts.analysis.worst_finding(facts.place);
  if (!worst) return std::nullopt;
  return fmt::format("{} {}", static_cast<int>(Severity::Error) - static_cast<int>(worst->severity),
                     worst->rule);
}

Remark difficulty_cell(const LevelFacts& facts) {
  const std::optional<Difficulty> difficulty = facts.difficulty();
  if (!difficulty) return {facts.analysis.awaits_review(facts.place) ? "" : "–"};
  if (facts.is_spike()) return {"spike " + figure_text(difficulty), Tone::Warning};
  return {figure_text(difficulty)};
}

SortKey difficulty_key(const LevelFacts& facts) {
  return facts.difficulty() ? SortKey(facts.difficulty()->figure) : std::nullopt;
}

bool is_any_level(const LevelFacts& /*facts*/) { return true; }
bool is_not_proven_solvable(const LevelFacts& facts) {
  return facts.verdict().status != Status::Solved;
}
bool has_findings(const LevelFacts& facts) { return !facts.analysis.findings(facts.place).empty(); }
bool lacks_solution(const LevelFacts& facts) {
  return !facts.analysis.has_stored_solution(facts.place);
}

bool is_not_won(const LevelFacts& facts) {
  return std::ranges::all_of(facts.records.of(facts.level().grid), &Record::by_solver);
}

bool is_key_before(const SortKey& one, const SortKey& other) {
  const auto* const text = std::get_if<std::string>(&*one);
  return text != nullptr ? is_naturally_before(*text, std::get<std::string>(*other))
                         : std::get<double>(*one) < std::get<double>(*other);
}

}  // namespace

std::span<const PackColumn> pack_columns() {
  static const std::vector<PackColumn> table{
      count_column<number_of>("#", 56),
      {"Title", 0, false, title_cell, title_key},
      {"Verdict", 100, false, verdict_cell, verdict_key},
      {"Difficulty", 84, true, difficulty_cell, difficulty_key},
      {"Size", 62, true, size_cell, size_key},
      count_column<boxes_of>("Boxes", 62),
      count_column<moves_of>("Moves", 66),
      count_column<pushes_of>("Pushes", 70),
      {"Problems", 150, false, findings_cell, findings_key},
      count_column<plays_of<&PlayCount::plays>>("Plays", 58),
      count_column<plays_of<&PlayCount::wins>>("Wins", 56),
  };
  return table;
}

std::span<const PackFilter> pack_filters() {
  static const std::vector<PackFilter> table{
      {"All", is_any_level},
      {"No stored solution", lacks_solution},
      {"Not proven solvable", is_not_proven_solvable},
      {"With problems", has_findings},
      {"Not won yet", is_not_won},
  };
  return table;
}

std::vector<int> pack_rows(LevelFacts pack, const PackViewOptions& options) {
  const int count = pack.library.document(pack.place.document).level_count();
  std::vector<int> rows;
  std::vector<SortKey> keys(options.is_in_pack_order() ? 0 : count);
  for (int index = 0; index < count; ++index) {
    pack.place.index = index;
    if (!pack_filters()[options.filter].keeps(pack)) continue;
    rows.push_back(index);
    if (!keys.empty()) keys[index] = pack_columns()[options.column].key(pack);
  }
  if (keys.empty()) return rows;
  std::ranges::stable_sort(rows, [&](int one, int other) {
    if (!keys[one] || !keys[other]) return keys[one] && !keys[other];
    return options.is_descending ? is_key_before(keys[other], keys[one])
                                 : is_key_before(keys[one], keys[other]);
  });
  return rows;
}

}  // namespace sokoscope
