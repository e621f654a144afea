#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/review/similar.h"
#include "tools/workbench/navigation/navigator.h"
#include "tools/workbench/review/side_by_side.h"

namespace sokoscope {

/// The findings that `review` adds to those of `check`. It begins when a pack is shown whole, and
/// follows that pack's edits for as long as one of its levels is on the board.
class PackReview {
 public:
  PackReview(Library& library, const Analysis& analysis, const BoardState& board,
             Navigator& navigator, SideBySide& side_by_side, Shell& shell)
      : library_(library),
        analysis_(analysis),
        board_(board),
        navigator_(navigator),
        side_by_side_(side_by_side),
        shell_(shell) {}

  bool has_pack() const { return pack_.has_value(); }

  /// By level, as far as the levels have been reviewed.
  const std::vector<LevelFinding>& findings() const { return findings_; }

  /// How many levels have yet to be reviewed, and whether near copies are still sought.
  int awaited() const { return awaited_; }
  bool is_comparing() const { return comparing_.is_running(); }

  /// What could not be told of some levels; empty where nothing was left out.
  const std::string& gaps() const { return gaps_; }

  /// A shortcut or a near copy opens side by side; idle cells open in the editor.
  void show(const LevelFinding& finding);

  /// Says whether the findings may have changed.
  bool update();

  static ActionsOn<PackReview> actions();

 private:
  void compare_levels();
  void refresh();
  void add_findings(LevelRef level);
  void show_shortcut(const LevelFinding& finding);
  void show_similar(const LevelFinding& finding);
  Question::Answer edit_answer(LevelRef level);
  Moves solution_of(LevelRef level) const;

  Library& library_;
  const Analysis& analysis_;
  const BoardState& board_;
  Navigator& navigator_;
  SideBySide& side_by_side_;
  Shell& shell_;
  std::optional<DocumentId> pack_;
  int pack_revision_ = -1;
  std::vector<std::optional<Likeness>> likenesses_;  ///< by level; empty until they are found
  std::vector<LevelFinding> findings_;
  std::string gaps_;
  int awaited_ = 0;
  int refreshed_revision_ = -1;  ///< of the analysis
  double refreshed_at_ = 0;
  Job comparing_;
};

}  // namespace sokoscope
