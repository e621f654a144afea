#pragma once

#include <tuple>

#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

/// Reviews in the background what is being looked at: the level in the editor, or the whole pack in
/// its table. What it finds goes to the Analysis.
class AutoReview {
 public:
  AutoReview(const Library& library, const BoardState& board, const Navigator& navigator,
             Analysis& analysis, Shell& shell)
      : library_(library),
        board_(board),
        navigator_(navigator),
        analysis_(analysis),
        shell_(shell) {}

  bool is_running() const { return job_.is_running(); }

  void update();

 private:
  const Library& library_;
  const BoardState& board_;
  const Navigator& navigator_;
  Analysis& analysis_;
  Shell& shell_;
  Job job_;

  /// What the job was started for: the pack, the library's revision, and the level or -1 for all.
  std::optional<std::tuple<DocumentId, int, int>> subject_;
};

}  // namespace sokoscope
