#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "tools/workbench/library/attempt_book.h"
#include "tools/workbench/library/pack_lint.h"
#include "tools/workbench/shell/shell.h"

namespace sokoscope {

class GameAnalysis;

/// A finding in an open document.
struct LevelFinding : Finding {
  std::optional<LevelRef> level;  ///< none for a finding about the text of a file
  DocumentId holder{};            ///< that `place` is in: for a broken list, the file that holds it
};

/// What is known of one pack, its replays included.
struct PackSummary {
  std::vector<LevelFinding> findings;  ///< those about the text, then by level
  std::array<int, 4> severities{};     ///< how many findings have each Severity
  std::array<int, 4> statuses{};       ///< how many levels have each Status; the rest are unchecked
  bool is_linted = false;

  int count(Severity severity) const { return severities[static_cast<int>(severity)]; }
  int count(Status status) const { return statuses[static_cast<int>(status)]; }
};

/// The one place that knows what lint and the solver say of each level; every panel asks it. Lint
/// runs in the background, and only on the levels that have changed.
class Analysis {
 public:
  Analysis(const Library& library, Shell& shell);
  ~Analysis();

  /// Null unless a game's own program makes the moves. Every answer here is then that game's, and
  /// what is learned by our rules is never shown.
  const GameAnalysis* game() const { return shell_.game_command.empty() ? nullptr : game_.get(); }
  GameAnalysis* game() { return shell_.game_command.empty() ? nullptr : game_.get(); }

  /// Goes up each time that program is started.
  int game_version() const;

  /// Lint has seen the level and its replays as they are now.
  bool is_linted(LevelRef level) const;

  /// Those of lint, then the solver's, then duplicates within the pack.
  std::vector<LevelFinding> findings(LevelRef level) const;

  /// The first of the most severe.
  std::optional<LevelFinding> worst_finding(LevelRef level) const;

  /// Unknown for a level that is in doubt, whatever has been learned of its grid.
  const BoardVerdict& verdict(LevelRef level) const;

  /// The pack or a replay holds a list that is called a solution, and is one.
  bool has_stored_solution(LevelRef level) const;

  /// The best of those; null where there is none.
  const BoardVerdict* stored_solution(LevelRef level) const;

  /// It has no review yet, and nothing shows that it cannot have one.
  bool awaits_review(LevelRef level) const;

  /// None until it is reviewed, and for a level that is known to have no solution.
  std::optional<Difficulty> difficulty(LevelRef level) const;

  /// By how much it is harder than the levels around it, where that makes it a spike; else 0.
  double spike_height(LevelRef level) const;

  const AttemptBook& attempts() const { return attempts_; }

  /// Cached until something changes.
  const PackSummary& summary(DocumentId pack) const;

  /// Goes up whenever an answer may have changed.
  int revision() const { return library_.revision() + learned_revision() + lint_revision_; }

  /// How many times a level has been linted so far.
  int lint_count() const { return lint_count_; }

  /// Takes in what a search, a win or the optimizer has shown.
  void learn(const Grid& grid, const BoardVerdict& verdict) { verdicts_.learn(grid, verdict); }

  /// Starts lint on what has changed.
  void update();

 private:
  struct LevelState {
    std::shared_ptr<const LintedLevel> linted;
    const BoardVerdict* verdict = nullptr;
    std::vector<Finding> duplicates;
  };
  struct PackState {
    std::vector<LevelState> levels;  ///< by DraftLevel::key
    int linted_revision = -1;        ///< of the document
    PackSummary summary;
    std::tuple<int, int, int> summary_key{-1, -1, -1};
  };

  /// Null unless lint has seen this board.
  const LevelState* state_of(LevelRef level) const;
  int learned_revision() const;
  PackLint plan_lint(const Document& pack) const;
  void take_lint(PackLint& lint);

  const Library& library_;
  Shell& shell_;
  std::unique_ptr<GameAnalysis> game_;
  AttemptBook attempts_{library_, shell_};
  mutable Verdicts verdicts_;
  mutable std::map<DocumentId, PackState> packs_;
  Job linting_;
  int planned_revision_ = 0;  ///< of the library
  int lint_revision_ = 0;
  int lint_count_ = 0;
};

}  // namespace sokoscope
