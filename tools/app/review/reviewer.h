#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include "core/review/similar.h"
#include "tools/app/check/run.h"

namespace sokoscope {

/// A review whose `select` names no rule that needs a search.
bool is_review_without_search(const RunOptions& options);

/// The part of a run that judges the rules of Stage::Review, and rates levels. It does only what
/// the run's depth and the rules that are on call for.
class Reviewer {
 public:
  /// What the run knows of a level by the time it is reviewed.
  struct Known {
    Soundness soundness = Soundness::Sound;
    const MoveList* best_stored = nullptr;
    bool is_duplicate = false;
  };

  /// `levels` are those of all shards, and `settings` are by file. `search` may be null. All must
  /// outlive this.
  Reviewer(const FileSet& files, std::span<const LevelId> levels,
           std::span<const LintSettings> settings, const RunOptions& options,
           const SearchOptions* search, std::stop_token stop);

  bool is_needed() const {
    return rates_ || !likenesses_.empty() || options_.depth != RunDepth::Faults;
  }

  /// Of `levels[index]`; several threads may call it at once. Adds to `problems`, and where it
  /// finds fewer pushes than `result` has, which may be null, puts its solution there.
  LevelReview review(int index, const Known& known, LevelResult* result,
                     std::vector<Problem>& problems) const;

  /// Sets `is_spike`, and gives the finding for each review that has one. Neighbours that are not
  /// among the reviews are rated here, so that a shard finds what the whole run would.
  std::vector<std::optional<Problem>> mark_spikes(std::span<LevelReview> reviews) const;

 private:
  bool is_on(const Rule& rule) const;
  KeepGoing keep_going() const;
  std::optional<Problem> problem(const Rule& rule, LevelId id, std::string message,
                                 std::vector<Cell> cells = {}, Evidence evidence = {}) const;
  std::optional<Problem> similar_problem(int index, bool is_duplicate) const;
  BoardReview examine(const Grid& grid, const Moves& stored, const LevelResult* result) const;

  const FileSet& files_;
  std::span<const LevelId> levels_;
  std::span<const LintSettings> settings_;
  const RunOptions& options_;
  SearchOptions search_;
  std::stop_token stop_;
  bool examines_ = false;  ///< it seeks the fewest pushes, and what is idle
  bool rates_ = false;
  std::vector<std::optional<Likeness>> likenesses_;  ///< by level, where the rule is on
};

}  // namespace sokoscope
