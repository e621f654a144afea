#include "tools/workbench/review/pack_review.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/format/moves/moves.h"
#include "core/lint/rules/rules.h"
#include "core/model/mechanics/mechanic.h"
#include "core/review/search/normal_form.h"
#include "core/text/display.h"
#include "tools/app/check/duplicates.h"
#include "tools/workbench/review/idle_cells.h"

namespace sokoscope {

bool PackReview::update() {
  const Document* const shown = board_.document();
  if (shown == nullptr || (pack_ != shown->id() && navigator_.mode() != Mode::Pack)) {
    comparing_ = {};
    findings_.clear();
    return std::exchange(pack_, std::nullopt).has_value();
  }
  const bool is_changed = pack_ != shown->id() || pack_revision_ != shown->revision();
  pack_ = shown->id();
  pack_revision_ = shown->revision();
  if (is_changed) compare_levels();
  // While verdicts pour in, going through a large pack at each would make the window stutter.
  constexpr double kLeastPause = 0.5;
  const bool must_wait = shell_.background.is_busy() && shell_.now - refreshed_at_ < kLeastPause;
  if (!is_changed && (refreshed_revision_ == analysis_.revision() || must_wait)) return false;
  refresh();
  return true;
}

void PackReview::compare_levels() {
  likenesses_.clear();
  comparing_ = shell_.background.start([this,
                                        entries = library_.document(*pack_).draft().entries()](
                                           const Background::Worker& worker) {
    std::vector<const Grid*> grids;
    grids.reserve(entries.size());
    for (const DraftLevel& entry : entries) grids.push_back(&entry.level->grid);
    worker.post([this, found = find_similar(grids, [&] { return !worker.stop.stop_requested(); })] {
      likenesses_ = found;
      refreshed_revision_ = -1;
    });
  });
}

void PackReview::refresh() {
  refreshed_revision_ = analysis_.revision();
  refreshed_at_ = shell_.now;
  findings_.clear();
  awaited_ = 0;
  int unproven = 0;
  int not_classic = 0;
  int in_doubt = 0;
  for (LevelRef level{*pack_, 0}; level.index < library_.document(*pack_).level_count();
       ++level.index) {
    add_findings(level);
    awaited_ += analysis_.awaits_review(level);
    in_doubt += library_.level(level).is_in_doubt();
    const BoardReview* const review = analysis_.verdict(level).review.get();
    if (review == nullptr) continue;
    unproven += !review->is_proven_fewest;
    not_classic += !review->difficulty && mechanics_of(library_.level(level).grid) != kClassic;
  }
  if (analysis_.game() != nullptr) {
    gaps_ = "Only near copies are sought while your game's own code makes the moves.";
    return;
  }
  gaps_.clear();
  const auto add_gap = [&](int levels, std::string_view before, std::string_view after) {
    if (levels > 0)
      gaps_ += fmt::format("{}{} {}{}", gaps_.empty() ? "" : " ", before, counted(levels, "level"),
                           after);
  };
  add_gap(unproven, "A shortcut or idle cells may have been missed in",
          " whose fewest pushes are not proven.");
  add_gap(not_classic, "Difficulty and idle cells are left out for", " with a game's own rules.");
  add_gap(in_doubt, "Only near copies are sought for", " not fully understood.");
}

void PackReview::add_findings(LevelRef level) {
  const auto add = [&](const Rule& rule, std::string message, std::vector<Cell> cells = {}) {
    std::optional<Finding> finding =
        finding_of(rule, library_.level(level), library_.document(level.document).file().settings,
                   std::move(message));
    if (!finding) return;
    finding->cells = std::move(cells);
    findings_.push_back({std::move(*finding), level, level.document});
  };
  const BoardVerdict& best = analysis_.verdict(level);
  if (const BoardVerdict* const stored = analysis_.stored_solution(level);
      stored != nullptr && is_shortcut(best.pushes, stored->pushes)) {
    add(kShortcutRule, shortcut_text(best.pushes, stored->pushes));
  }
  if (level.index < std::ssize(likenesses_) && likenesses_[level.index]) {
    const Likeness& likeness = *likenesses_[level.index];
    // One cause gives one finding.
    if (std::ranges::count(analysis_.findings(level), kDuplicateLevelRule.name, &Finding::rule) ==
        0) {
      add(kSimilarLevelRule, likeness_text(likeness, fmt::format("level {}", likeness.earlier + 1)),
          likeness.cells);
    }
  }
  const IdleCells idle = idle_cells_of(level, library_, analysis_);
  if (!idle.boxes.empty()) add(kIdleBoxRule, idle_box_text(idle.boxes), idle.boxes);
  if (!idle.floor.empty())
    add(kIdleFloorRule, idle_floor_text(idle.floor, best.pushes), idle.floor);
  if (const double height = analysis_.spike_height(level); height > 0)
    add(kDifficultySpikeRule, spike_text(analysis_.difficulty(level)->figure, height));
}

void PackReview::show(const LevelFinding& finding) {
  const LevelRef level = finding.level.value();
  if (pack_ != level.document || !library_.has(level) ||
      library_.document(level.document).revision() != pack_revision_)
    return;
  const bool is_idle = finding.rule == kIdleBoxRule.name || finding.rule == kIdleFloorRule.name;
  navigator_.show_level(level, is_idle ? Mode::Edit : Mode::Pack);
  if (finding.rule == kShortcutRule.name) show_shortcut(finding);
  // The boards side by side are played by our rules.
  if (finding.rule == kSimilarLevelRule.name && analysis_.game() == nullptr) show_similar(finding);
}

Moves PackReview::solution_of(LevelRef level) const {
  const std::string& lurd = analysis_.verdict(level).solution;
  return lurd.empty() ? Moves() : parse_moves(lurd)->moves;
}

Question::Answer PackReview::edit_answer(LevelRef level) {
  return {fmt::format("Edit Level {}", level.index + 1), [this, level] {
            if (library_.has(level)) navigator_.show_level(level, Mode::Edit);
          }};
}

void PackReview::show_shortcut(const LevelFinding& finding) {
  const LevelRef level = *finding.level;
  const BoardVerdict* const stored = analysis_.stored_solution(level);
  if (stored == nullptr) return;
  const Grid& grid = library_.level(level).grid;
  const auto store = [this, level, shown = library_.level(level),
                      lurd = analysis_.verdict(level).solution]() mutable {
    if (!library_.has(level) || library_.level(level).grid != shown.grid) return;
    shown.lists.push_back({"Solution (the shorter way)", lurd});
    navigator_.edit_pack(level.document, ReplaceLevel{level.index, shown});
    shell_.messages.notify("Stored the shorter way with the level.");
  };
  side_by_side_.open({"A shortcut in " + library_.title_of(level),
                      fmt::format("Level {}: {}.", level.index + 1, finding.message),
                      {edit_answer(level), {"Store the Shorter Way", store}}},
                     {"The stored solution", grid, parse_moves(stored->solution)->moves},
                     {"The shorter way", grid, solution_of(level)});
}

void PackReview::show_similar(const LevelFinding& finding) {
  const LevelRef level = *finding.level;
  if (level.index >= std::ssize(likenesses_) || !likenesses_[level.index]) return;
  const Likeness& likeness = *likenesses_[level.index];
  const LevelRef earlier{level.document, likeness.earlier};
  Moves turned_solution = solution_of(earlier);
  for (Direction& move : turned_solution) move = oriented(move, likeness.orientation);
  const auto caption = [&](LevelRef each) {
    const std::string number = fmt::format("Level {}", each.index + 1);
    return library_.title_of(each) == number ? number : number + ", " + library_.title_of(each);
  };
  const auto remove = [this, level, revision = pack_revision_] {
    if (!library_.has(level) || library_.document(level.document).revision() != revision) return;
    const std::optional<int> next = library_.edit(level.document, RemoveLevel{level.index});
    navigator_.show_level({level.document, next.value_or(0)}, Mode::Pack);
    shell_.messages.notify("Deleted 1 level. Undo brings it back.");
  };
  side_by_side_.open(
      {"Two levels are alike",
       fmt::format("Level {}: {}.", level.index + 1, finding.message),
       {edit_answer(level), {fmt::format("Delete Level {}", level.index + 1), remove}}},
      {caption(earlier) + (likeness.orientation != 0 ? " (turned to match)" : ""),
       oriented(library_.level(earlier).grid, likeness.orientation), std::move(turned_solution)},
      {caption(level), library_.level(level).grid, solution_of(level), likeness.cells});
}

ActionsOn<PackReview> PackReview::actions() {
  const auto review = [](PackReview& self) {
    self.navigator_.set_mode(Mode::Pack);
    self.shell_.view.show_panel(PanelId::Review);
  };
  const auto has_level = [](const PackReview& self) { return self.board_.has_level(); };
  return {{ActionId::ReviewPack, "Review Pack", {"Ctrl+F7"}, review, has_level}};
}

}  // namespace sokoscope
