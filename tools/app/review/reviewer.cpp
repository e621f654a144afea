#include "tools/app/review/reviewer.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/format/moves/moves.h"
#include "core/lint/rules/rules.h"
#include "tools/app/check/duplicates.h"
#include "tools/app/check/parallel.h"
#include "tools/app/playtest/attempts.h"

namespace sokoscope {
namespace {

int pushes_in(std::string_view lurd) {
  return static_cast<int>(std::ranges::count_if(lurd, [](char letter) { return letter < 'a'; }));
}

/// The levels of a pack follow each other, and so do files of one level each.
std::vector<std::span<const LevelId>> sequences_of(const FileSet& files) {
  const std::span<const LevelId> all = files.levels();
  const auto is_alone = [&](LevelId id) { return files.files()[id.file].pack->levels.size() == 1; };
  std::vector<std::span<const LevelId>> sequences;
  for (std::size_t begin = 0, end = 1; begin < all.size(); ++end) {
    if (end < all.size() &&
        (all[end].file == all[begin].file || (is_alone(all[end]) && is_alone(all[begin]))))
      continue;
    sequences.push_back(all.subspan(begin, end - begin));
    begin = end;
  }
  return sequences;
}

}  // namespace

bool is_review_without_search(const RunOptions& options) {
  const auto is_selected = [&](const Rule* rule) {
    return std::ranges::count(options.select, rule->name) > 0;
  };
  return options.depth == RunDepth::Review && !options.select.empty() &&
         std::ranges::none_of(std::array{&kUnsolvableRule, &kUnprovenRule, &kShortcutRule,
                                         &kIdleBoxRule, &kIdleFloorRule, &kDifficultySpikeRule},
                              is_selected);
}

Reviewer::Reviewer(const FileSet& files, std::span<const LevelId> levels,
                   std::span<const LintSettings> settings, const RunOptions& options,
                   const SearchOptions* search, std::stop_token stop)
    : files_(files),
      levels_(levels),
      settings_(settings),
      options_(options),
      search_(search != nullptr ? *search : SearchOptions{}),
      stop_(std::move(stop)) {
  examines_ = (options.depth == RunDepth::Review && search != nullptr) || is_on(kShortcutRule) ||
              is_on(kIdleBoxRule) || is_on(kIdleFloorRule);
  rates_ = examines_ || options.depth == RunDepth::Difficulty || is_on(kDifficultySpikeRule);
  if (!is_on(kSimilarLevelRule)) return;
  std::vector<const Grid*> grids;
  grids.reserve(levels.size());
  for (const LevelId id : levels)
    grids.push_back(files.files()[id.file].is_replay() ? nullptr : &files.level(id).grid);
  likenesses_ = find_similar(grids);
}

LevelReview Reviewer::review(int index, const Known& known, LevelResult* result,
                             std::vector<Problem>& problems) const {
  const LevelId id = levels_[index];
  const Grid& grid = files_.level(id).grid;
  const auto add = [&](std::optional<Problem> found) {
    if (found) problems.push_back(std::move(*found));
  };
  const Moves stored =
      known.best_stored != nullptr ? parse_moves(*known.best_stored)->moves : Moves();
  const bool may_be_solved = known.soundness == Soundness::Sound && !stop_.stop_requested() &&
                             (result == nullptr || result->status != Status::Unsolvable);
  LevelReview review{{}, id};
  if (may_be_solved && examines_) {
    review = {examine(grid, stored, result), id};
  } else if (may_be_solved && rates_) {
    review.difficulty = difficulty_of(grid, keep_going());
  }
  if (options_.depth == RunDepth::Review) {
    const PlayCount count = count_plays(files_, id);
    review.plays = count.plays;
    review.wins = count.wins;
  }
  if (result != nullptr && search_.objective == Objective::AnySolution &&
      !review.solution.empty() && review.pushes < result->pushes) {
    result->solution = review.solution;
    result->pushes = review.pushes;
    result->is_stored = false;
  }

  if (const int pushes = pushes_in(lurd_of(grid, stored));
      !review.solution.empty() && is_shortcut(review.pushes, pushes)) {
    add(problem(kShortcutRule, id, shortcut_text(review.pushes, pushes), {},
                {.solution = review.solution}));
  }
  add(similar_problem(index, known.is_duplicate));
  if (!review.idle_boxes.empty())
    add(problem(kIdleBoxRule, id, idle_box_text(review.idle_boxes), review.idle_boxes));
  std::vector<const MoveList*> lists;
  for (const StoredList& each : files_.lists_of(id)) lists.push_back(each.list);
  review.idle_floor = unused_by_lists(review.idle_floor, files_.level(id), lists);
  if (const std::vector<Cell>& cells = review.idle_floor; !cells.empty()) {
    add(problem(kIdleFloorRule, id, idle_floor_text(cells, review.pushes), cells));
  }
  return review;
}

std::vector<std::optional<Problem>> Reviewer::mark_spikes(std::span<LevelReview> reviews) const {
  std::vector<std::optional<Problem>> problems(reviews.size());
  if (!rates_ || stop_.stop_requested()) return problems;
  std::map<LevelId, std::size_t> review_of;
  for (std::size_t index = 0; index < reviews.size(); ++index)
    review_of[reviews[index].level] = index;
  for (const std::span<const LevelId> sequence : sequences_of(files_)) {
    const int size = static_cast<int>(sequence.size());
    std::vector<std::optional<double>> figures(size);
    for_each_in_parallel(size, size > 1 ? options_.jobs : 1, 1, [&](int at) {
      const auto own = review_of.find(sequence[at]);
      std::optional<Difficulty> difficulty;
      if (own != review_of.end()) {
        difficulty = reviews[own->second].difficulty;
      } else if (std::any_of(sequence.begin() + std::max(0, at - kSpikeReach),
                             sequence.begin() + std::min(size, at + kSpikeReach + 1),
                             [&](LevelId id) { return review_of.contains(id); })) {
        difficulty = difficulty_of(files_.level(sequence[at]).grid, keep_going());
      }
      figures[at] = measured_figure(difficulty);
    });
    const std::vector<double> heights = spikes_among(figures);
    for (int at = 0; at < size; ++at) {
      const auto own = review_of.find(sequence[at]);
      if (heights[at] == 0 || own == review_of.end()) continue;
      reviews[own->second].is_spike = true;
      problems[own->second] =
          problem(kDifficultySpikeRule, sequence[at], spike_text(*figures[at], heights[at]));
    }
  }
  return problems;
}

bool Reviewer::is_on(const Rule& rule) const {
  return std::ranges::any_of(
      settings_, [&](const LintSettings& each) { return each.severity_of(rule) != Severity::Off; });
}

KeepGoing Reviewer::keep_going() const {
  return [this] { return !stop_.stop_requested(); };
}

std::optional<Problem> Reviewer::problem(const Rule& rule, LevelId id, std::string message,
                                         std::vector<Cell> cells, Evidence evidence) const {
  const Level& level = files_.level(id);
  std::optional<Finding> finding = finding_of(rule, level, settings_[id.file], std::move(message));
  if (!finding) return std::nullopt;
  if (!cells.empty()) finding->place = level.source.place_of(cells[0]);
  finding->cells = std::move(cells);
  return Problem{std::move(*finding), id.file, id, std::move(evidence)};
}

std::optional<Problem> Reviewer::similar_problem(int index, bool is_duplicate) const {
  if (likenesses_.empty() || !likenesses_[index]) return std::nullopt;
  const LevelId id = levels_[index];
  // One cause gives one finding.
  if (is_duplicate && settings_[id.file].severity_of(kDuplicateLevelRule) != Severity::Off)
    return std::nullopt;
  const Likeness& likeness = *likenesses_[index];
  const LevelId earlier = levels_[likeness.earlier];
  std::string name = fmt::format("level {}", earlier.index + 1);
  if (earlier.file != id.file) name += " of " + files_.files()[earlier.file].path.string();
  return problem(kSimilarLevelRule, id, likeness_text(likeness, name), likeness.cells,
                 {.similar = earlier, .orientation = likeness.orientation});
}

BoardReview Reviewer::examine(const Grid& grid, const Moves& stored,
                              const LevelResult* result) const {
  const bool is_solved = result != nullptr && result->status == Status::Solved;
  SearchBudget budget = search_.budget;
  if (!budget.nodes && search_.objective != Objective::FewestPushes)
    budget.nodes = search_.proof_nodes;
  // Where any solution was out of reach, so is the best.
  if (result != nullptr && !is_solved) budget.nodes = 1;
  const bool prefers_found =
      is_solved && (stored.empty() || result->pushes < pushes_in(lurd_of(grid, stored)));
  return review_board(
      grid, prefers_found ? parse_moves(result->solution)->moves : stored,
      [&] { return limits_of(budget, stop_); }, keep_going());
}

}  // namespace sokoscope
