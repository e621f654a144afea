#pragma once

#include <map>

#include "tools/app/external/game_judge.h"
#include "tools/workbench/library/game_program.h"
#include "tools/workbench/library/pack_lint.h"
#include "tools/workbench/shell/remark.h"

namespace sokoscope {

/// The finding about a stored list that ends otherwise than it did before the game changed.
inline constexpr std::string_view kReplayChanged = "replay-changed";

/// The rows that the game is given for a level.
external::LevelText text_for_game(const Library& library, LevelRef level);

/// What the game's own program says of each open level. It stands in for lint and the solver in the
/// Analysis, and forgets all that it knows when the program changes.
class GameAnalysis {
 public:
  GameAnalysis(const Library& library, Shell& shell)
      : library_(library), shell_(shell), program_(library, shell) {}

  const GameProgram& program() const { return program_; }
  GameProgram& program() { return program_; }
  int revision() const { return revision_; }

  /// The game as it is now has played the level's lists as they are now.
  bool is_judged(LevelRef level) const { return judged(level) != nullptr; }

  /// Each with the document that its place is in.
  std::vector<std::pair<Finding, DocumentId>> findings(LevelRef level) const;
  const BoardVerdict& verdict(LevelRef level) const;
  bool has_stored_solution(LevelRef level) const;

  /// Why the game cannot be asked about the level; else empty.
  std::string refusal(LevelRef level) const;

  /// Of one of `Library::lists_of`.
  Remark outcome(LevelRef level, int list) const;

  /// The state of the program, and how many stored lists end differently since it changed.
  Remark status() const;
  bool has_changes() const { return changed_lists_ > 0; }

  /// From now on, lists are held against how they end in this version.
  void accept_changes();

  /// Takes in what a search or a win has shown in the game's current version.
  void learn(const external::LevelText& level, const BoardVerdict& verdict, bool is_fault = false);

  /// Work that searches the levels through the game. `on_level` is posted after each.
  Background::Work search_work(const std::vector<LevelRef>& levels, const Callback& on_level);

  /// Has the game play what has changed.
  void update();

 private:
  struct Task {
    std::pair<DocumentId, int> id;  ///< with its DraftLevel::key
    LintInput input;
    std::shared_ptr<const Pack> pack;
    std::shared_ptr<const LintSettings> settings;
  };
  struct StoredList {
    DocumentId holder{};
    const MoveList* list = nullptr;  ///< in `Judged::input`
  };
  struct Judged {
    LintInput input;
    external::LevelText text{};
    std::vector<StoredList> lists{};
    GameVerdict said{};
    BoardVerdict verdict{};  ///< from a refusal, a stored list or an earlier version's solution
    std::vector<Finding> changes{};
  };
  struct Found {
    BoardVerdict verdict;
    bool is_fault = false;
  };
  using Rows = std::vector<std::string>;
  using Solutions = std::map<Rows, std::string>;

  /// Without a game, only the rows and lists are filled in.
  static Judged judge(external::Game* game, const Task& task, const Solutions& earlier);
  const Judged* judged(LevelRef level) const;
  std::vector<Task> tasks_for(const std::vector<LevelRef>& levels) const;
  void take_judged(const Task& task, Judged fresh);
  void start_version();
  void count_changes();

  const Library& library_;
  Shell& shell_;
  GameProgram program_;
  std::map<std::pair<DocumentId, int>, Judged> levels_;
  mutable std::map<Rows, Found> found_;
  Solutions earlier_solutions_;  ///< that won in earlier versions, and are worth a try

  /// By rows and moves: how each list ended when it was first played, or last accepted.
  std::map<std::pair<Rows, std::string>, external::GameReplay> endings_;

  Job judging_;
  int version_ = 0;            ///< of the program
  int reported_version_ = 1;   ///< the first is no change
  int planned_revision_ = -1;  ///< of the library
  int revision_ = 0;
  int played_lists_ = 0;
  int changed_lists_ = 0;
};

}  // namespace sokoscope
