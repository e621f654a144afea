#include "core/lint/inspection.h"

#include <algorithm>
#include <utility>

#include "core/analysis/reach.h"
#include "core/lint/corral_screen.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {

Inspection::Inspection(const Level& level, std::span<const MoveList* const> lists,
                       const LintSettings& settings)
    : level_(level),
      lists_(lists),
      settings_(settings),
      board_(level.grid),
      boxes_(level.grid.count(kBox)),
      goals_(board_.goals().size()),
      start_(board_.position_of(level.grid)) {
  if (start_) area_ = play_area(board_, start_->player);
}

bool Inspection::should_run(Stage stage) const {
  switch (stage) {
    case Stage::Reading: return true;
    case Stage::Structure: return is_readable_;
    case Stage::Deadlock: return has_sound_structure_;
    case Stage::Lists: return is_readable_ && start_;
    case Stage::Style: return !grid().empty();
    case Stage::Run:
    case Stage::Review: break;
  }
  return false;
}

LevelLint Inspection::run() && {
  for (const Rule* rule : all_rules()) {
    rule_ = rule;
    if (should_run(rule->stage)) rule->check(*this);
  }
  return std::move(result_);
}

std::vector<Cell> Inspection::outside_area(Flags flags) const {
  std::vector<Cell> cells;
  if (!start_) return cells;
  (flags & kBox ? start_->boxes : board_.goals()).for_each([&](Square square) {
    if (area_.contains(square)) return;
    if (const Cell cell = board_.cell_of(square); grid()[cell] == flags) cells.push_back(cell);
  });
  return cells;
}

void Inspection::report_deadlock(DeadlockKind kind) {
  if (!std::exchange(has_sought_deadlock_, true)) {
    DeadlockFinder finder(board_, *start_);
    const bool is_open = corrals_plainly_open(board_, *start_, area_, finder.dead_squares());
    deadlock_ = finder.find(*start_, is_open ? DeadlockKind::Unmatchable : DeadlockKind::Corral);
  }
  if (!deadlock_ || deadlock_->kind != kind) return;
  std::vector<Cell> cells = deadlock_->boxes;
  for (const Cell cell : deadlock_->area) {
    if (!std::binary_search(deadlock_->boxes.begin(), deadlock_->boxes.end(), cell)) {
      cells.push_back(cell);
    }
  }
  report(deadlock_->reason, std::move(cells));
}

void Inspection::report_doubts(Doubt::Kind kind) {
  for (const Doubt& doubt : level_.source.doubts) {
    if (doubt.kind != kind) continue;
    // The board may have been edited since it was read.
    std::vector<Cell> cells = doubt.cells;
    std::erase_if(cells, [&](Cell cell) { return !grid().contains(cell); });
    silences_errors_ = false;  // each doubt has a cause of its own
    report(Finding{.message = doubt.message,
                   .cells = std::move(cells),
                   .place = level_.source.place_of_doubt(doubt),
                   .kind = doubt.advice,
                   .suggestion = doubt.suggestion});
    result_.soundness = Soundness::Unknown;
  }
}

void Inspection::report(std::string message, std::vector<Cell> cells) {
  const Place place = level_.source.place_of(cells.empty() ? Cell{} : cells[0]);
  report(Finding{.message = std::move(message), .cells = std::move(cells), .place = place});
}

void Inspection::report(Finding finding) {
  finding.rule = rule_->name;
  finding.severity = settings_.severity_of(*rule_, level_);
  const bool is_error = finding.severity == Severity::Error;
  const bool is_shown = finding.severity != Severity::Off && !(is_error && silences_errors_);
  const Stage stage = rule_->stage;
  silences_errors_ |= stage == Stage::Reading;

  if (stage <= Stage::Deadlock && finding.list < 0) {
    is_readable_ &= stage != Stage::Reading;
    has_sound_structure_ &= stage == Stage::Deadlock;
    if (rule_ != &kOpenBorderRule) {
      if (result_.soundness == Soundness::Sound) result_.fault = finding.message;
      result_.soundness = stage == Stage::Deadlock ? Soundness::Deadlocked : Soundness::Invalid;
      result_.is_fault_shown |= is_shown && is_error;
    }
  }
  if (is_shown) result_.findings.push_back(std::move(finding));
}

void Inspection::verify(int index, int pushes, int moves) {
  if (result_.solutions_verified++ > 0 && std::pair(pushes, moves) >= best_cost_) return;
  best_cost_ = {pushes, moves};
  result_.best_list = index;
}

}  // namespace sokoscope
