#pragma once

#include <algorithm>
#include <vector>

#include "tools/workbench/board/board_state.h"
#include "tools/workbench/shell/remark.h"

namespace sokoscope {

/// Check Pack: has the solver judge every level that has no verdict yet. The verdicts go to the
/// Analysis, so they outlast this.
class PackCheck {
 public:
  PackCheck(const Library& library, const BoardState& board, Analysis& analysis, Shell& shell)
      : library_(library), board_(board), analysis_(analysis), shell_(shell) {}

  bool is_running() const { return job_.is_running(); }
  float share_done() const { return static_cast<float>(done_) / std::max(1, to_do_); }
  void cancel() const { job_.cancel(); }

  /// How many levels can be solved: of all packs after they were checked together, else of the
  /// current one. Empty while nothing is known.
  Remark tally() const;

  /// Of the current pack, or of all that are open.
  void start(bool is_of_all_packs);

  static ActionsOn<PackCheck> actions();

 private:
  std::vector<DocumentId> chosen_packs() const;

  const Library& library_;
  const BoardState& board_;
  Analysis& analysis_;
  Shell& shell_;
  Job job_;
  bool is_of_all_packs_ = false;
  int to_do_ = 0;
  int done_ = 0;
};

}  // namespace sokoscope
