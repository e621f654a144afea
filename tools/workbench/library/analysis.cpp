#include "tools/workbench/library/analysis.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/lint/pack_findings.h"
#include "core/lint/rules/rules.h"
#include "tools/app/check/duplicates.h"
#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {

Analysis::Analysis(const Library& library, Shell& shell)
    : library_(library), shell_(shell), game_(std::make_unique<GameAnalysis>(library, shell)) {}

Analysis::~Analysis() = default;

int Analysis::game_version() const { return game_->program().version(); }

int Analysis::learned_revision() const { return verdicts_.revision() + game_->revision(); }

const Analysis::LevelState* Analysis::state_of(LevelRef level) const {
  const DraftLevel& entry = library_.document(level.document).draft().entries()[level.index];
  const std::vector<LevelState>& states = packs_[level.document].levels;
  if (entry.key >= std::ssize(states) || !states[entry.key].linted) return nullptr;
  const std::shared_ptr<const Level>& seen = states[entry.key].linted->input.level;
  const bool is_same_board =
      seen == entry.level ||
      (seen->grid == entry.level->grid && seen->is_in_doubt() == entry.level->is_in_doubt());
  return is_same_board ? &states[entry.key] : nullptr;
}

bool Analysis::is_linted(LevelRef level) const {
  if (game() != nullptr) return game_->is_judged(level);
  const LevelState* const state = state_of(level);
  return state != nullptr && state->linted->input == lint_input_of(library_, level);
}

const BoardVerdict& Analysis::verdict(LevelRef level) const {
  if (game() != nullptr) return game_->verdict(level);
  static const BoardVerdict in_doubt{.status = Status::Unknown,
                                     .reason = "the level is not fully understood"};
  const LevelState* const state = state_of(level);
  if (state == nullptr) {
    const Level& content = library_.level(level);
    return content.is_in_doubt() ? in_doubt : verdicts_.of(content.grid);
  }
  return state->linted->lint.soundness == Soundness::Sound ? *state->verdict
                                                           : state->linted->verdict;
}

std::vector<LevelFinding> Analysis::findings(LevelRef level) const {
  std::vector<LevelFinding> all;
  if (game() != nullptr) {
    for (const auto& [finding, holder] : game_->findings(level))
      all.push_back({finding, level, holder});
    return all;
  }
  const LevelState* const state = state_of(level);
  if (state == nullptr) return all;
  const LintedLevel& linted = *state->linted;
  for (const Finding& finding : linted.lint.findings) {
    const DocumentId holder =
        finding.list >= 0 ? linted.list_holders[finding.list] : level.document;
    if (library_.find(holder) != nullptr) all.push_back({finding, level, holder});
  }
  // As in `check`, a fault that the settings hide still leaves the level without a solution.
  if (const BoardVerdict& known = verdict(level);
      known.status && known.status != Status::Solved && !linted.lint.is_fault_shown) {
    const Rule& rule = known.status == Status::Unsolvable ? kUnsolvableRule : kUnprovenRule;
    const LintSettings& settings = library_.document(level.document).file().settings;
    if (const auto finding = finding_of(rule, library_.level(level), settings, known.reason)) {
      all.push_back({*finding, level, level.document});
    }
  }
  for (const Finding& finding : state->duplicates) all.push_back({finding, level, level.document});
  return all;
}

std::optional<LevelFinding> Analysis::worst_finding(LevelRef level) const {
  const std::vector<LevelFinding> all = findings(level);
  if (all.empty()) return std::nullopt;
  return *std::ranges::max_element(all, {}, &Finding::severity);
}

bool Analysis::has_stored_solution(LevelRef level) const {
  if (game() != nullptr) return game_->has_stored_solution(level);
  const LevelState* const state = state_of(level);
  if (state == nullptr || state->linted->lint.solutions_verified == 0) return false;
  const std::vector<DocumentList> lists = library_.lists_of(level);
  for (int index = 0; index < std::ssize(lists); ++index) {
    const bool is_broken =
        std::ranges::any_of(state->linted->lint.findings, [&](const Finding& finding) {
          return finding.list == index && finding.severity == Severity::Error;
        });
    if (lists[index].list->is_solution() && !is_broken) return true;
  }
  return false;
}

const BoardVerdict* Analysis::stored_solution(LevelRef level) const {
  if (game() != nullptr || !is_linted(level)) return nullptr;
  const BoardVerdict& stored = state_of(level)->linted->verdict;
  return stored.status == Status::Solved ? &stored : nullptr;
}

bool Analysis::awaits_review(LevelRef level) const {
  if (game() != nullptr) return false;
  const BoardVerdict& known = verdict(level);
  return !known.review && known.status != Status::Invalid && known.status != Status::Unsolvable &&
         !library_.level(level).is_in_doubt();
}

std::optional<Difficulty> Analysis::difficulty(LevelRef level) const {
  const BoardVerdict& known = verdict(level);
  return known.review && known.status != Status::Unsolvable ? known.review->difficulty
                                                            : std::nullopt;
}

double Analysis::spike_height(LevelRef level) const {
  if (!difficulty(level)) return 0;
  const int first = std::max(0, level.index - kSpikeReach);
  const int end =
      std::min(library_.document(level.document).level_count(), level.index + kSpikeReach + 1);
  std::vector<std::optional<double>> figures;
  for (int index = first; index < end; ++index)
    figures.push_back(measured_figure(difficulty({level.document, index})));
  return spikes_among(figures)[level.index - first];
}

const PackSummary& Analysis::summary(DocumentId pack) const {
  const Document& document = library_.document(pack);
  PackState& state = packs_[pack];
  const std::tuple key(document.revision(), state.linted_revision, learned_revision());
  PackSummary& summary = state.summary;
  if (std::exchange(state.summary_key, key) == key) return summary;
  summary = {.is_linted = game() != nullptr || state.linted_revision == document.revision()};
  std::vector<DocumentId> files = library_.replays_of(pack);
  files.insert(files.begin(), pack);
  for (const DocumentId id : files) {
    const LevelFile& file = library_.document(id).file();
    for (const Finding& finding : lint_pack_text(*file.pack, file.settings)) {
      summary.findings.push_back({finding, std::nullopt, id});
    }
  }
  for (LevelRef level{pack, 0}; level.index < document.level_count(); ++level.index) {
    const bool is_seen = game() != nullptr ? game_->is_judged(level) : state_of(level) != nullptr;
    summary.is_linted &= is_seen || game() == nullptr;
    if (!is_seen) continue;
    if (const auto status = verdict(level).status) ++summary.statuses[static_cast<int>(*status)];
    std::ranges::move(findings(level), std::back_inserter(summary.findings));
  }
  for (const Finding& finding : summary.findings) {
    ++summary.severities[static_cast<int>(finding.severity)];
  }
  return summary;
}

PackLint Analysis::plan_lint(const Document& pack) const {
  PackLint lint{pack.id(), pack.revision(), pack.file().settings};
  lint.entries.reserve(pack.level_count());
  for (LevelRef level{pack.id(), 0}; level.index < pack.level_count(); ++level.index) {
    PackLint::Entry entry{pack.draft().entries()[level.index].key, lint_input_of(library_, level)};
    const LevelState* const state = state_of(level);
    if (state != nullptr && state->linted->input == entry.input) entry.linted = state->linted;
    lint.entries.push_back(std::move(entry));
  }
  return lint;
}

void Analysis::take_lint(PackLint& lint) {
  if (library_.find(lint.document) == nullptr) return;
  PackState& pack = packs_[lint.document];
  for (PackLint::Entry& entry : lint.entries) {
    if (entry.key >= std::ssize(pack.levels)) pack.levels.resize(entry.key + 1);
    LevelState& state = pack.levels[entry.key];
    state.duplicates = std::move(entry.duplicates);
    if (std::exchange(state.linted, entry.linted) == entry.linted) continue;
    ++lint_count_;
    const Grid& grid = entry.input.level->grid;
    state.verdict = &verdicts_.of(grid);
    if (entry.linted->verdict.status == Status::Solved) learn(grid, entry.linted->verdict);
  }
  pack.linted_revision = lint.revision;
  ++lint_revision_;
}

void Analysis::update() {
  if (game() != nullptr) return game_->update();
  if (linting_.is_running()) return;
  if (std::exchange(planned_revision_, library_.revision()) == library_.revision()) return;
  std::erase_if(packs_, [&](const auto& entry) { return library_.find(entry.first) == nullptr; });
  std::vector<std::shared_ptr<PackLint>> lints;
  for (const auto& [id, document] : library_.documents()) {
    if (!Library::is_listed(document) || packs_[id].linted_revision == document.revision())
      continue;
    lints.push_back(std::make_shared<PackLint>(plan_lint(document)));
  }
  if (lints.empty()) return;
  linting_ = shell_.background.start([this, lints](const Background::Worker& worker) {
    for (const std::shared_ptr<PackLint>& lint : lints) {
      lint->run(worker.stop);
      if (!worker.stop.stop_requested()) worker.post([this, lint] { take_lint(*lint); });
    }
  });
}

}  // namespace sokoscope
